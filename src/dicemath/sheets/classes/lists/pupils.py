"""Which rows of a class list are pupils: not titles, staff, leavers, or the same child again."""

import re
from collections.abc import Iterator
from dataclasses import replace

from dicemath.sheets.classes.lists.headings import Kind, Part, heading_of, is_nobody, means
from dicemath.sheets.classes.lists.table import ClassList, is_name, mostly


def sifted(table: ClassList) -> list[ClassList]:
    """With the rows that are no pupil's dropped. Where that is unsure, the other way follows."""
    out = {*_nobodies(table), *_staff(table), *_leavers(table)}
    repeats, dated = _repeats(table, out), _with_leaving_dates(table) - out
    if table.id_column is not None:
        ways = [out | repeats | dated, out | repeats]
    elif 4 * len(repeats) >= len(table.rows) and len(table.headings) > len(table.columns):
        ways = [out | repeats | dated, out | dated, out | repeats]  # a row for each parent, say
    else:
        ways = [out | dated, out | repeats | dated, out] if table.headings else [out]
    return [replace(table, dropped=way) for way in dict.fromkeys(tuple(sorted(w)) for w in ways)]


def headed(table: ClassList, part: Part) -> list[int]:
    found = enumerate(map(heading_of, table.headings))
    return [column for column, heading in found if heading and heading.part == part]


def _nobodies(table: ClassList) -> Iterator[int]:
    rows = table.rows
    whole = [place for place, row in enumerate(rows) if all(row[c] for c in table.columns)]
    everyone_has = [
        c for c in range(len(rows[0]) if rows else 0) if all(rows[place][c] for place in whole)
    ]
    for place, row in enumerate(rows):
        name = table.name_in(row)
        if not name or row == table.headings or is_nobody(name) or re.fullmatch(r"\S+@\S+", name):
            yield place
        # A title, or a mark book's own row, stands apart from the pupils and lacks what they have.
        elif whole and not whole[0] <= place <= whole[-1]:
            marks = any(cell and not is_name(cell) for cell in row)
            title = place < whole[0] and sum(map(bool, row)) == 1
            if (marks or title) and sum(not row[c] for c in everyone_has) > 1:
                yield place


def _staff(table: ClassList) -> Iterator[int]:
    """Where a column says who is a pupil, those whom it calls anything else; or else staff."""
    roles = headed(table, "role")
    for column, cells in enumerate(zip(*table.rows, strict=True)):
        if column in table.columns or (table.headings and column not in roles):
            continue
        pupils = {kind for kind in set(cells) if _has_role("pupil", kind)}
        if pupils and (column in roles or mostly(pupils.__contains__, cells)):
            yield from (place for place, cell in enumerate(cells) if cell and cell not in pupils)
        elif column in roles:
            staff = {kind for kind in set(cells) if _has_role("staff", kind)}
            yield from (place for place, cell in enumerate(cells) if cell in staff)


def _has_role(role: Kind, cell: str) -> bool:
    """Moodle lists all of a person's roles in one cell."""
    return any(means(role, each) for each in re.split("[,;]", cell))


def _leavers(table: ClassList) -> Iterator[int]:
    for column in headed(table, "status"):
        yield from (place for place, row in enumerate(table.rows) if means("gone", row[column]))


def _with_leaving_dates(table: ClassList) -> set[int]:
    """A date may be still to come, and some registers give everybody the end of the year."""
    columns = headed(table, "left")
    dated = {place for place, row in enumerate(table.rows) if any(row[c] for c in columns)}
    return dated if 2 * len(dated) < len(table.rows) else set()


def _repeats(table: ClassList, dropped: set[int]) -> set[int]:
    """The later rows with the same name, id and class."""
    alike = [column for column in (table.id_column, table.class_column) if column is not None]
    seen, repeats = set(), set()
    for place, row in enumerate(table.rows):
        if place not in dropped:
            if (who := (table.name_in(row), *(row[column] for column in alike))) in seen:
                repeats.add(place)
            seen.add(who)
    return repeats
