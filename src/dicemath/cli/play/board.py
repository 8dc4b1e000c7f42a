"""The board of Three in a Row in characters, and the names of its squares."""

from collections.abc import Collection, Sequence
from math import isqrt

from rich.text import Text

from dicemath.cli.play.drawing import COLOURS, MARKERS
from dicemath.games.rows.lines import Boards

LETTERS = "ABCDEFGHI"
# By the number of small boards: a square's width, and the row of squares on each line of a box.
_SHAPES: dict[int, tuple[int, tuple[int | None, ...]]] = {
    9: (4, (0, 1, 2)),
    4: (6, (0, None, 1, None, 2)),
    1: (11, (None, 0, None)),
}


def place_of(boards: Boards, square: int) -> tuple[int, int]:
    """Its row and column on the whole table, from 0."""
    (down, along), (row, column) = divmod(square // 9, isqrt(len(boards))), divmod(square % 9, 3)
    return 3 * down + row, 3 * along + column


def name_of(boards: Boards, square: int) -> str:
    row, column = place_of(boards, square)
    return f"{LETTERS[column]}{row + 1}"


def draw_board(
    boards: Boards, latest: int | None, hints: Collection[int], lit: Sequence[int]
) -> list[Text]:
    narrowest, box_lines = _SHAPES[len(boards)]
    digits = len(str(max(number for small in boards for number in small.numbers)))
    width, side = max(narrowest, digits + 2), 3 * isqrt(len(boards))
    per_box = len(box_lines) - box_lines.count(None)
    boxes = [range(first, first + per_box) for first in range(0, side, per_box)]
    at = {place_of(boards, square): square for square in range(9 * len(boards))}

    def cell(row: int, column: int) -> Text:
        square = at[row, column]
        drawn = _square(boards, square, digits, square == latest, square in hints, lit)
        return _centred(drawn, width)

    def rule(left: str, between: str, right: str) -> Text:
        return Text(f"  {left}{between.join('─' * width * per_box for _ in boxes)}{right}", "dim")

    letters = [
        "".join(_centred(Text(f" {LETTERS[c]:>{digits}} "), width).plain for c in box)
        for box in boxes
    ]
    lines, wall = [Text("   " + " ".join(letters), "dim")], Text("│", "dim")
    for band in boxes:
        lines.append(rule(*("├┼┤" if band[0] else "╭┬╮")))
        for step in box_lines:
            line = Text.assemble(("  " if step is None else f"{band[step] + 1} ", "dim"), wall)
            for box in boxes:
                for column in box:
                    line.append(" " * width if step is None else cell(band[step], column))
                line.append(wall)
            lines.append(line)
    return [*lines, rule(*"╰┴╯")]


def _centred(text: Text, width: int) -> Text:
    text.align("center", width)
    return text


def _square(
    boards: Boards, square: int, digits: int, latest: bool, hinted: bool, lit: Sequence[int]
) -> Text:
    small, cell = boards[square // 9], square % 9
    side, shown = small.marks[cell], str(small.numbers[cell])
    sides, style = "  ", ""
    if side is not None:
        in_a_row = any(cell in row.cells for row in small.rows)
        sides = "()" if latest else "==" if in_a_row else "  "
        weight = "bold reverse" if in_a_row else "dim" if small.closed else "bold"
        marker = sides[0] + MARKERS[side] + sides[1], f"{weight} {COLOURS[side]}"
        return Text.assemble(" " * (digits - 1), marker)
    if small.closed:
        shown, style = "·", "dim"
    elif square in lit:
        sides, style = ("><", "bold reverse") if square == lit[0] else ("[]", "bold green")
    elif hinted and not lit:
        sides, style = " *", "bold green"
    return Text.assemble((f"{sides[0]}{shown:>{digits}}{sides[1]}", style))
