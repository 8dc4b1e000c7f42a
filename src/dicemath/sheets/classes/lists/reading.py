"""The first reading of a class list: which columns make a name, and which rows are pupils."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from dicemath.sheets.classes.lists.headings import Heading, Part, heading_of, is_nobody
from dicemath.sheets.classes.lists.splitting import LIST_COMMA, Grid
from dicemath.words import Message

Rows = Sequence[Sequence[str]]

_MOST_TITLE_ROWS = 10
_GENDERS = {*"mfwdxhчж男女", "male", "female", "boy", "girl"}
_NO_NAME = re.compile(r"[\W\d]*|\S+@\S+|\S*\d\S*")  # a sign, number, date, address or code


@dataclass(frozen=True)
class ClassList:
    headings: tuple[str, ...]  # one for each column, or none
    rows: tuple[tuple[str, ...], ...]
    columns: tuple[int, ...]  # those that make a name, in its order
    joiner: str  # what stands between them
    dropped: tuple[int, ...]  # rows that seem to be nobody's
    warnings: tuple[Message, ...] = ()

    @property
    def names(self) -> list[str]:
        kept = (row for place, row in enumerate(self.rows) if place not in self.dropped)
        return [name for row in kept if (name := _name(row, self.columns, self.joiner))]

    def warned(self, warning: Message) -> Self:
        return replace(self, warnings=(*self.warnings, warning))


def first_reading(grid: Grid) -> ClassList:
    if not grid.rows:
        return _listed([], [], [], " ")
    if (top := _heading_row(grid.rows)) is not None:
        return _under_headings(grid, top)
    if _is_a_run_of_names(grid):
        return _listed([], [[cell] for row in grid.rows for cell in row if cell], [0], " ")
    # Without headings, two cells that a comma divides are "Lee, Ann".
    one_name = grid.separator == "," and (grid.typed or len(grid.rows[0]) == 2)
    return _listed([], grid.rows, _likely_columns(grid.rows), ", " if one_name else " ")


def _heading_row(rows: Rows) -> int | None:
    """The row near the top with the most headings, if any of them is for names."""

    def score(place: int) -> int:
        row, others = rows[place], [other for other in rows if other != rows[place]]
        # "Student" beside every pupil is no heading.
        known = {
            column: heading
            for column, cell in enumerate(row)
            if (heading := heading_of(cell)) and all(other[column] != cell for other in others)
        }
        named = [row[column] for column, heading in known.items() if heading.part != "other"]
        is_a_surname = len(known) == 1 and [*map(str.casefold, named)] in (["last"], ["first"])
        return len(known) if named and not is_a_surname else 0

    best = max(range(min(len(rows), _MOST_TITLE_ROWS + 1)), key=score, default=None)
    return best if best is not None and score(best) else None


def _under_headings(grid: Grid, top: int) -> ClassList:
    """First name and then last, whatever the order of the columns and whatever else they hold."""
    headings, rows = grid.rows[top], grid.rows[top + 1 :]
    if grid.separator != "\t" and headings[1:] and not any(headings[1:]):
        # Under a lone heading a comma divides no columns: it is part of "Lee, Ann", or of a run.
        return first_reading(replace(grid, rows=rows))
    found = [
        (column, heading)
        for column, heading in enumerate(map(heading_of, headings))
        if heading and _mostly(_is_name, (row[column] for row in rows if row != headings))
    ]
    first, last, whole = (_filled(rows, found, part) for part in ("first", "last", "whole"))
    if whole is not None and any(_holds(rows, whole, part) for part in (first, last)):
        columns = [whole]
    elif first is None:
        columns = [column for column in (whole, last) if column is not None]
    else:  # in "Name, Vorname" and "Nom, Prénom", the name is the last name
        columns = [
            column for column in (first, whole if last is None else last) if column is not None
        ]
    listed = _listed(headings, rows, columns or _likely_columns(rows), " ")
    # Chinese, Japanese and Korean names put the family's first.
    return listed if listed.joiner else replace(listed, columns=listed.columns[::-1])


def _filled(rows: list[list[str]], found: Sequence[tuple[int, Heading]], part: Part) -> int | None:
    """The column for this part. If it is the preferred one, the others fill its blanks."""
    alike = sorted((not heading.preferred, c) for c, heading in found if heading.part == part)
    for row in rows if alike else ():
        row[alike[0][1]] = next((row[column] for _, column in alike if row[column]), "")
    return alike[0][1] if alike else None


def _holds(rows: Rows, whole: int, part: int | None) -> bool:
    """Whether the whole names have that part in them already."""
    pairs = [(row[part], row[whole]) for row in rows if part is not None and row[part]]
    return 2 * sum(piece in name for piece, name in pairs) > len(pairs)


def _is_a_run_of_names(grid: Grid) -> bool:
    """Whether each cell is a pupil, as in "Ada, Bo, Cy", and not each row."""
    rows = grid.rows
    cells = [cell for row in rows for cell in row if cell]
    if grid.separator == LIST_COMMA or (len(rows) == 1 and grid.separator != "\t"):
        return True
    if len(rows) == 1:
        return all(map(_is_name, cells))
    if not ((grid.typed or grid.separator == ",") and len(_name_columns(rows)) == len(rows[0])):
        return False
    return len(rows[0]) > 2 or _mostly(_has_a_space, cells)


def _name_columns(rows: Rows) -> list[int]:
    """Those that are not numbers, dates, addresses, genders, or the same for all."""

    def might_be(cells: Sequence[str]) -> bool:
        kinds = {cell.casefold() for cell in cells}
        same_for_all = len(kinds) == 1 and len(cells) > 2
        return _mostly(_is_name, cells) and not (kinds <= _GENDERS or same_for_all)

    columns = enumerate(zip(*rows, strict=True))
    return [place for place, cells in columns if might_be([cell for cell in cells if cell])]


def _likely_columns(rows: Rows) -> list[int]:
    """A whole name or two single ones, and the next column too if it looks like more of them."""
    columns = _name_columns(rows) or [0]
    sure = 1 if _mostly(_has_a_space, (row[columns[0]] for row in rows)) else 2
    return columns[:sure] + [c for c in columns[sure : sure + 1] if _is_one_word_each(rows, c)]


def _is_one_word_each(rows: Rows, column: int) -> bool:
    """And a different word for most, as a house or a teacher is not."""
    cells = [row[column] for row in rows if row[column]]
    varied = 3 * len(set(cells)) > 2 * len(cells)
    return varied and _mostly(lambda cell: len(cell) > 1 and " " not in cell, cells)


def _listed(headings: Sequence[str], rows: Rows, columns: Sequence[int], joiner: str) -> ClassList:
    if len(columns) > 1 and _mostly(_is_east_asian, (row[c] for row in rows for c in columns)):
        joiner = ""
    whole = [place for place, row in enumerate(rows) if all(row[c] for c in columns)]
    everyone_has = [
        c for c in range(len(rows[0]) if rows else 0) if all(rows[place][c] for place in whole)
    ]

    def is_a_pupil(place: int, row: Sequence[str]) -> bool:
        name = _name(row, columns, joiner)
        if not name or row == headings or is_nobody(name) or re.fullmatch(r"\S+@\S+", name):
            return False
        # A title, or a mark book's own row, stands apart from the pupils and lacks what they have.
        apart = bool(whole) and not whole[0] <= place <= whole[-1]
        marks = any(cell and not _is_name(cell) for cell in row)
        title = apart and place < whole[0] and sum(map(bool, row)) == 1
        return not (apart and (marks or title) and sum(not row[c] for c in everyone_has) > 1)

    dropped = (place for place, row in enumerate(rows) if not is_a_pupil(place, row))
    return ClassList(tuple(headings), tuple(map(tuple, rows)), tuple(columns), joiner, (*dropped,))


def _name(row: Sequence[str], columns: Sequence[int], joiner: str) -> str:
    return joiner.join(row[column] for column in columns if row[column])


def _is_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(cell)


def _has_a_space(cell: str) -> bool:
    return " " in cell


def _is_east_asian(cell: str) -> bool:
    return unicodedata.east_asian_width(cell[0]) == "W"


def _mostly(test: Callable[[str], bool], cells: Iterable[str]) -> bool:
    """Of those that are not empty."""
    results = [test(cell) for cell in cells if cell]
    return 2 * sum(results) > len(results)
