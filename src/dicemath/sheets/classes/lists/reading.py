"""Reading a class list's columns: which make a name, and which give an id, a class and a year."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from dicemath.sheets.classes.lists.headings import NAME_PARTS, Heading, heading_of
from dicemath.sheets.classes.lists.pupils import headed, sifted
from dicemath.sheets.classes.lists.splitting import LIST_COMMA, Grid
from dicemath.sheets.classes.lists.table import ClassList, Rows, is_name, mostly

_MOST_TITLE_ROWS = 10
_MOST_READINGS = 4
_GENDERS = {*"mfwdxhчж男女", "male", "female", "boy", "girl"}


def readings(grid: Grid) -> list[ClassList]:
    """The likeliest first. More than one means that the teacher should be asked."""
    found: dict[tuple[str, ...], ClassList] = {}
    for table in _tables(grid) if grid.rows else ():
        for reading in sifted(table):
            found.setdefault(tuple(reading.names), reading)
    return [reading for names, reading in found.items() if names][:_MOST_READINGS]


def _tables(grid: Grid) -> list[ClassList]:
    if (top := _heading_row(grid.rows)) is not None:
        return _under_headings(grid, top)
    run = _table([], [[cell] for row in grid.rows for cell in row if cell], [0])
    if grid.separator == "," and len(grid.rows[0]) == 2 and _is_all_names(grid.rows):
        # "Lee, Ann" is one pupil and "Ann Lee, Bo Li" two, but "García López, José Luis" is one.
        joined = _table([], grid.rows, [0, 1], ", ")
        guessed = _guessed([], grid.rows, ", ")
        return [run, joined] if _is_a_run_of_names(grid) else [guessed[0], joined, run]
    if _is_a_run_of_names(grid):
        return [run]
    joiner = ", " if grid.separator == "," and (grid.typed or len(grid.rows[0]) == 2) else " "
    if _has_unknown_headings(grid.rows):
        return [*_guessed(grid.rows[0], grid.rows[1:], joiner), _guessed([], grid.rows, joiner)[0]]
    return _guessed([], grid.rows, joiner)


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
        named = [row[column] for column, heading in known.items() if heading.part in NAME_PARTS]
        is_a_surname = len(known) == 1 and [*map(str.casefold, named)] in (["last"], ["first"])
        return len(known) if named and not is_a_surname else 0

    best = max(range(min(len(rows), _MOST_TITLE_ROWS + 1)), key=score, default=None)
    return best if best is not None and score(best) else None


def _has_unknown_headings(rows: Rows) -> bool:
    """Whether a full first row has a word where all the others have a number, date or code."""
    columns = zip(*rows, strict=True)
    return all(rows[0]) and any(
        is_name(top) and sum(map(bool, rest)) > 1 and not any(map(is_name, rest))
        for top, *rest in columns
    )


def _under_headings(grid: Grid, top: int) -> list[ClassList]:
    """First name and then last, whatever the order of the columns and whatever else they hold."""
    headings, rows = grid.rows[top], grid.rows[top + 1 :]
    if grid.separator != "\t" and headings[1:] and not any(headings[1:]):
        # Under a lone heading a comma divides no columns: it is part of "Lee, Ann", or of a run.
        return _tables(replace(grid, rows=rows)) if rows else []
    rows = [row for row in rows if row != headings]  # as at the top of each printed page
    found = [
        (column, heading)
        for column, heading in enumerate(map(heading_of, headings))
        if heading and heading.part in NAME_PARTS and mostly(is_name, (r[column] for r in rows))
    ]
    if not found:
        return [*map(_with_details, _guessed(headings, rows, " "))] if rows else []
    table = _table(headings, rows, _named(rows, found))
    # Chinese, Japanese and Korean names put the family's first.
    return [_with_details(table if table.joiner else replace(table, columns=table.columns[::-1]))]


def _named(rows: list[list[str]], found: Sequence[tuple[int, Heading]]) -> list[int]:
    """The columns of a name. It fills in the cells that these lack from the others."""
    in_order = sorted(found, key=lambda each: not each[1].preferred)
    firsts, lasts, wholes = ([c for c, h in in_order if h.part == part] for part in NAME_PARTS)
    preferred = {column for column, heading in found if heading.preferred}
    if wholes and not (firsts and lasts):
        spaced = mostly(_has_a_space, (row[wholes[0]] for row in rows))
        if any(_holds(rows, wholes[0], c) for c in (*firsts, *lasts)) or (
            spaced and not lasts and preferred.issuperset(firsts)
        ):
            return [_filled(rows, wholes)]
    if not firsts:
        return [_filled(rows, columns) for columns in (wholes, lasts) if columns]
    if not lasts or preferred.issuperset(lasts):
        # In "Name, Vorname" and "Nom, Prénom", the name is the last name.
        lasts += [column for column in wholes if not _holds(rows, column, firsts[-1])]
    if not lasts:
        return [_filled(rows, firsts)]
    last, are_whole = _filled(rows, lasts), _holds(rows, firsts[0], lasts[0])
    for row in rows if firsts[0] in preferred else ():
        # A preferred name may be a whole one, even with another surname.
        if _has_part(row[firsts[0]], row[last]) or (are_whole and " " in row[firsts[0]]):
            row[last] = ""
    return [_filled(rows, firsts), last]


def _filled(rows: list[list[str]], alike: Sequence[int]) -> int:
    """The first of these columns, with its blanks filled from the others."""
    for row in rows:
        row[alike[0]] = next((row[column] for column in alike if row[column]), "")
    return alike[0]


def _with_details(table: ClassList) -> ClassList:
    """With the columns for a pupil's id, class and year."""

    def filled(columns: Sequence[int]) -> list[int]:
        return [c for c in columns if 2 * sum(bool(row[c]) for row in table.rows) > len(table.rows)]

    ids = [column for column in filled(headed(table, "id")) if _tells_apart(table, column)]
    id, form, year = (
        next(iter(columns), None)
        for columns in (ids, filled(headed(table, "class")), filled(headed(table, "year")))
    )
    table = replace(table, id_column=id, class_column=form, year_column=year)
    if form is None or year is None or not mostly(_is_a_stream, (row[form] for row in table.rows)):
        return table
    # Year 5 and class B make 5B, in a column of its own.
    rows = ((*row, _class_of(row[year], row[form])) for row in table.rows)
    headings = (*table.headings, f"{table.headings[year]} + {table.headings[form]}")
    return replace(table, headings=headings, rows=tuple(rows), class_column=len(table.headings))


def _tells_apart(table: ClassList, column: int) -> bool:
    pairs = {(row[column], table.name_in(row)) for row in table.rows if row[column]}
    return len(pairs) == len(dict(pairs))


def _is_a_stream(cell: str) -> bool:
    return len(cell) == 1


def _class_of(year: str, stream: str) -> str:
    if not (year and stream) or stream == year:
        return stream
    return f"{year}-{stream}" if stream.isdigit() else year + stream


def _holds(rows: Rows, whole: int, part: int) -> bool:
    """Whether the whole names have that part in them already."""
    pairs = [(row[whole], row[part]) for row in rows if row[whole] and row[part]]
    return 2 * sum(_has_part(*pair) for pair in pairs) > len(pairs)


def _has_part(name: str, part: str) -> bool:
    edge = "" if part and _is_east_asian(part) else r"\b"
    return bool(part) and bool(re.search(edge + re.escape(part) + edge, name, re.IGNORECASE))


def _is_a_run_of_names(grid: Grid) -> bool:
    """Whether each cell is a pupil, as in "Ada, Bo, Cy", and not each row."""
    rows = grid.rows
    cells = [cell for row in rows for cell in row if cell]
    if grid.separator == LIST_COMMA or (len(rows) == 1 and grid.separator != "\t"):
        return True
    if len(rows) == 1:
        return all(map(is_name, cells))
    if not ((grid.typed or grid.separator == ",") and _is_all_names(rows)):
        return False
    return len(rows[0]) > 2 or all(mostly(_has_a_space, c) for c in zip(*rows, strict=True))


def _is_all_names(rows: Rows) -> bool:
    return len(_name_columns(rows)) == len(rows[0])


def _name_columns(rows: Rows) -> list[int]:
    """Those that are not numbers, dates, addresses, genders, or the same for all."""

    def might_be(cells: Sequence[str]) -> bool:
        kinds = {cell.casefold() for cell in cells}
        same_for_all = len(kinds) == 1 and len(cells) > 2
        return mostly(is_name, cells) and not (kinds <= _GENDERS or same_for_all)

    columns = enumerate(zip(*rows, strict=True))
    return [place for place, cells in columns if might_be([cell for cell in cells if cell])]


def _guessed(headings: Sequence[str], rows: Rows, joiner: str) -> list[ClassList]:
    """Where no heading tells: the likeliest columns, and then others that could make a name."""
    likeliest, could_be = _likely_columns(rows), _name_columns(rows)
    others = [*map(list, pairwise(could_be))] if could_be != likeliest or could_be[2:] else []
    wholes = [[c] for c in could_be if mostly(_has_a_space, (row[c] for row in rows))]
    return [_table(headings, rows, columns, joiner) for columns in (likeliest, *wholes, *others)]


def _likely_columns(rows: Rows) -> list[int]:
    """A whole name or two single ones, and the next column too if it looks like more of them."""
    columns = _name_columns(rows) or [0]
    sure = 1 if mostly(_has_a_space, (row[columns[0]] for row in rows)) else 2
    return columns[:sure] + [c for c in columns[sure : sure + 1] if _is_one_word_each(rows, c)]


def _is_one_word_each(rows: Rows, column: int) -> bool:
    """And a different word for most, as a house or a teacher is not."""
    cells = [row[column] for row in rows if row[column]]
    varied = 3 * len(set(cells)) > 2 * len(cells)
    return varied and mostly(lambda cell: len(cell) > 1 and " " not in cell, cells)


def _table(
    headings: Sequence[str], rows: Rows, columns: Sequence[int], joiner: str = " "
) -> ClassList:
    if len(columns) > 1 and mostly(_is_east_asian, (row[c] for row in rows for c in columns)):
        joiner = ""
    return ClassList(tuple(headings), tuple(map(tuple, rows)), tuple(columns), joiner)


def _has_a_space(cell: str) -> bool:
    return " " in cell


def _is_east_asian(cell: str) -> bool:
    return unicodedata.east_asian_width(cell[0]) == "W"
