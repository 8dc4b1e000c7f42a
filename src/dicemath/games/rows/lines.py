"""Small boards and their lines: what is open, what wins, what blocks.

A square is numbered 9 × its small board + its cell, both from 0 in reading order.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

Line = tuple[int, int, int]
Marks = tuple[int | None, ...]  # the side that covers each cell

MARKERS = 50
LINES: tuple[Line, ...] = (
    *((0, 1, 2), (3, 4, 5), (6, 7, 8)),
    *((0, 3, 6), (1, 4, 7), (2, 5, 8)),
    *((0, 4, 8), (2, 4, 6)),
)
# For each cell, the lines through it, each with its other two cells.
_THROUGH = [
    [
        (line, line[line.index(cell) - 1], line[line.index(cell) - 2])
        for line in LINES
        if cell in line
    ]
    for cell in range(9)
]


@dataclass(frozen=True)
class Row:
    """Three in a row that scored."""

    side: int
    cells: Line


@dataclass(frozen=True)
class SmallBoard:
    numbers: tuple[int, ...]
    marks: Marks = (None,) * 9
    rows: tuple[Row, ...] = ()
    closed: bool = False


Boards = Sequence[SmallBoard]


class Worth(NamedTuple):
    """What covering a square does. Compared in order, the greater is the greedier choice."""

    rows: int  # lines that it completes
    blocks: int  # lines that the other side would complete there
    extends: int  # lines that it brings to two of three
    starts: int  # empty lines that it enters


def number_at(boards: Boards, square: int) -> int:
    return boards[square // 9].numbers[square % 9]


def open_squares(boards: Boards, numbers: Collection[int] | None = None) -> list[int]:
    """The squares that may be covered; given `numbers`, only those that show one of them."""
    return [
        9 * place + cell
        for place, small in enumerate(boards)
        if not small.closed
        for cell, number in enumerate(small.numbers)
        if small.marks[cell] is None and (numbers is None or number in numbers)
    ]


def worth(boards: Boards, square: int, side: int) -> Worth:
    return _worth(boards[square // 9].marks, square % 9, side)


def score(boards: Boards, side: int) -> int:
    return sum(row.side == side for small in boards for row in small.rows)


def markers_left(boards: Boards, side: int) -> int:
    return MARKERS - sum(small.marks.count(side) for small in boards)


def marked(marks: Marks, cell: int, side: int) -> Marks:
    return (*marks[:cell], side, *marks[cell + 1 :])


def completed(marks: Marks, cell: int, side: int) -> list[Line]:
    """The lines that this side completes by covering the cell."""
    return [line for line, a, b in _THROUGH[cell] if marks[a] == side == marks[b]]


@cache
def markers_to_a_row(marks: Marks, side: int) -> int | None:
    """The fewest markers with which this side could make a new row; None if it never can."""
    held = [(marks[a], marks[b], marks[c]) for a, b, c in LINES]
    return min((on.count(None) for on in held if None in on and 1 - side not in on), default=None)


@cache
def _worth(marks: Marks, cell: int, side: int) -> Worth:
    others = [{marks[a], marks[b]} for _, a, b in _THROUGH[cell]]
    count = others.count
    return Worth(count({side}), count({1 - side}), count({side, None}), count({None}))
