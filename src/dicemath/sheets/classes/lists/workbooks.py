"""One list from a workbook's several sheets, as when each class has its own."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from dicemath.sheets.classes.lists.headings import means
from dicemath.sheets.classes.lists.table import ClassList
from dicemath.words import msg


def joined(sheets: Mapping[str, ClassList]) -> ClassList:
    """Given by title, beginning with the one that was open. A title names the class of each pupil
    who has none. A sheet that seems to be no class's is there too, with its rows unticked.
    """
    classes = _classes_among(sheets)
    model = max((sheets[title] for title in classes), key=lambda it: it.id_column is not None)
    taken = {name for title in classes for name in sheets[title].names}
    rows: list[tuple[str, ...]] = []
    dropped = []
    for title in dict.fromkeys([*classes, *sheets]):
        sheet = sheets[title]
        for place, row in enumerate(sheet.rows):
            if title not in classes and sheet.name_in(row) in taken:
                continue
            if title not in classes or place in sheet.dropped:
                dropped.append(len(rows))
            own = "" if sheet.class_column is None else row[sheet.class_column]
            rows.append((*_laid_out_as(model, sheet, row), own or title))
    return replace(
        model,
        headings=model.headings and (*model.headings, str(msg("Class"))),
        rows=tuple(rows),
        dropped=tuple(dropped),
        class_column=len(model.rows[0]) if classes[1:] else model.class_column,
    )


def _classes_among(sheets: Mapping[str, ClassList]) -> list[str]:
    """Not a cover, the staff, the leavers, or the same pupils again, as in a mark book."""
    any_headed = any(sheet.headings for sheet in sheets.values())
    names = {
        title: set(sheet.names)
        for title, sheet in sheets.items()
        if (sheet.headings or not any_headed)
        and not (means("staff", title) or means("gone", title))
    }

    def lumps_classes(title: str) -> bool:
        own = names[title]
        within = (
            1.5 * len(other) < len(own) and _mostly_in(other, own) for other in names.values()
        )
        return sheets[title].class_column is None and sum(within) > 1

    found, seen = list[str](), set[str]()
    for title in sorted(names, key=lumps_classes):
        own = names[title]
        # Most of a class's first names are somewhere else in a large school too.
        is_mixture = len(own & seen) > (0.5 if lumps_classes(title) else 0.9) * len(own)
        if not (is_mixture or any(_mostly_in(own, names[other]) for other in found)):
            found.append(title)
            seen |= own
    return found or [next(iter(sheets))]


def _mostly_in(some: set[str], others: set[str]) -> bool:
    return 2 * len(some & others) > len(some)


def _laid_out_as(model: ClassList, sheet: ClassList, row: tuple[str, ...]) -> Iterator[str]:
    if (sheet.headings, sheet.columns, len(row)) == (
        model.headings,
        model.columns,
        len(model.rows[0]),
    ):
        return iter(row)
    details = ((model.id_column, sheet.id_column), (model.year_column, sheet.year_column))
    cells = {to: row[source] for to, source in details if source is not None}
    cells[model.columns[0]] = sheet.name_in(row)
    return (cells.get(column, "") for column in range(len(model.rows[0])))
