"""A class list as a teacher has it: pasted from a register or a message, or in a CSV or xlsx file.

`read_list` gives its table with a first reading, which the teacher may correct before saving.
"""

from collections.abc import Sequence

from dicemath.games.classroom.settings import SEATS
from dicemath.rooms import names
from dicemath.sheets.classes.lists.reading import ClassList, first_reading
from dicemath.sheets.classes.lists.splitting import CODE, Grid, grid_of, split, unusable
from dicemath.sheets.core import cells
from dicemath.words import DiceMathError, msg, msg_n

__all__ = ["ClassList", "admitted", "read_list", "read_names"]


def read_list(source: bytes | str) -> ClassList:
    if len(source) > cells.MOST_BYTES:
        too_big = msg("That is too big for a class list: the limit is 1 MB. Copy just the names.")
        raise DiceMathError(CODE, too_big)
    if isinstance(source, bytes) and cells.is_workbook(source):
        return _from_workbook(source)
    found = _read(split(source if isinstance(source, str) else cells.decoded(source, CODE)))
    if not found.names:
        raise _no_names()
    return found


def read_names(pasted: str) -> list[str]:
    """The first reading alone. A class may start empty."""
    return read_list(pasted).names if pasted.strip() else []


def admitted(listed: Sequence[str], taken: Sequence[str] = ()) -> list[str]:
    """The names as they are saved: tidied, and told apart from one another and from `taken`."""
    if len(taken) + len(listed) > SEATS[-1]:
        raise _too_many()
    found = list(taken)
    for name in listed:
        try:
            found.append(names.told_apart(names.tidy_name(name), found))
        except DiceMathError as refusal:
            raise unusable(name, refusal.words) from None
    return found[len(taken) :]


def _read(grid: Grid) -> ClassList:
    if len(grid.rows) >= 2 * SEATS[-1]:  # more than anybody would pick a class from
        raise _too_many()
    return first_reading(grid)


def _from_workbook(workbook: bytes) -> ClassList:
    """The sheet that was open, unless only another has a heading for names."""
    sheets = cells.sheets_in(workbook, CODE)
    read = {title: _read(_grid(rows)) for title, rows in sheets.items()}
    lists = {title: found for title, found in read.items() if found.names}
    if not lists:
        raise _no_names()
    title = max(lists, key=lambda title: bool(lists[title].headings))
    if len(lists) == 1:
        return lists[title]
    return lists[title].warned(msg("Only the sheet “{name}” was read.", name=title))


def _grid(rows: cells.Cells) -> Grid:
    """A list that was pasted into one column is still divided by its own signs."""
    grid = grid_of(rows)
    return (
        split("\n".join(row[0] for row in grid.rows))
        if grid.rows and not grid.rows[0][1:]
        else grid
    )


def _no_names() -> DiceMathError:
    return DiceMathError(CODE, msg("There are no names in that list."))


def _too_many() -> DiceMathError:
    return DiceMathError(
        "too_many",
        msg_n(
            "A class can have up to {count} pupil.",
            "A class can have up to {count} pupils.",
            SEATS[-1],
        ),
    )
