"""A class list as a teacher has it: pasted from a register or a message, or in a CSV or xlsx file.

`read_list` gives its table as it is best read, and any other readings that are nearly as likely.
The teacher chooses, and may correct it, before anything is saved.
"""

from collections.abc import Sequence, Sized

from dicemath.games.classroom.settings import SEATS
from dicemath.rooms import names
from dicemath.sheets.classes.lists.reading import readings
from dicemath.sheets.classes.lists.splitting import CODE, Grid, grid_of, split, unusable
from dicemath.sheets.classes.lists.table import ClassList
from dicemath.sheets.classes.lists.workbooks import joined
from dicemath.sheets.core import cells
from dicemath.words import DiceMathError, msg, msg_n

__all__ = ["MOST_LISTED", "ClassList", "admitted", "read_list"]

MOST_LISTED = 4000  # rows, which is a large school


def read_list(source: bytes | str) -> list[ClassList]:
    if len(source) > cells.MOST_BYTES:
        too_big = msg("That is too big for a class list: the limit is 1 MB. Copy just the names.")
        raise DiceMathError(CODE, too_big)
    if isinstance(source, bytes) and cells.is_workbook(source):
        found = _from_workbook(source)
    else:
        found = _read(split(source if isinstance(source, str) else cells.decoded(source, CODE)))
    if not found:
        raise DiceMathError(CODE, msg("There are no names in that list."))
    return found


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


def _read(grid: Grid) -> list[ClassList]:
    _refuse_too_many(grid.rows)
    return readings(grid)


def _refuse_too_many(rows: Sized) -> None:
    if len(rows) > MOST_LISTED:
        too_long = msg("A list can have up to {most} rows. Divide it in two.", most=MOST_LISTED)
        raise DiceMathError("too_many", too_long)


def _from_workbook(workbook: bytes) -> list[ClassList]:
    sheets = cells.sheets_in(workbook, CODE)
    lists = {title: found for title, rows in sheets.items() if (found := _read(_grid(rows)))}
    if len(lists) <= 1:
        return next(iter(lists.values()), [])
    # Sheets that are alike are in the same doubt, so each one's second reading goes together.
    ways: dict[tuple[str, ...], ClassList] = {}
    for choice in range(max(map(len, lists.values()))):
        way = joined({title: each[min(choice, len(each) - 1)] for title, each in lists.items()})
        _refuse_too_many(way.names)
        ways.setdefault(tuple(way.names), way)
    return list(ways.values())


def _grid(rows: cells.Cells) -> Grid:
    """A list that was pasted into one column is still divided by its own signs."""
    grid = grid_of(rows)
    return (
        split("\n".join(row[0] for row in grid.rows))
        if grid.rows and not grid.rows[0][1:]
        else grid
    )


def _too_many() -> DiceMathError:
    return DiceMathError(
        "too_many",
        msg_n(
            "A class can have up to {count} pupil.",
            "A class can have up to {count} pupils.",
            SEATS[-1],
        ),
    )
