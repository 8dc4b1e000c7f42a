"""Dice, markers and clocks in characters. Colour only ever repeats what a shape says."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from dicemath.cli.terminal import carries, legible
from dicemath.games.kit.protocol import SECOND
from dicemath.maths.expression import SIGNS

MARKERS = "●▲■◆★▼♥♣"
COLOURS = ("cyan", "magenta", "green", "yellow", "red", "blue", "bright_red", "bright_green")
HURRY = 5 * SECOND

# One for one, so that a finished drawing keeps its shape.
_DRAWN, _PLAIN = f"{MARKERS}○╭╮╰╯┬┴├┤┼─│━·…", "OX#@*V%&.+++++++++-|=.."
_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
DIE_WIDTH = 9


def for_this_terminal(drawing: str) -> str:
    return drawing if carries(_DRAWN) else drawing.translate(str.maketrans(_DRAWN, _PLAIN))


def die(
    face: int | None,
    *,
    pips: bool = False,
    label: str = "",
    style: str = "",
    width: int = DIE_WIDTH,
) -> Text:
    """Five lines high. One that has not been rolled yet shows a question mark."""
    inside = width - 2
    if pips and face in _PIPS and inside >= len(_PIPS[1][0]):
        lines = _PIPS[face]
    else:
        lines = ("", "?" if face is None else str(face), "")
    drawn = Text(f"╭{'─' * inside}╮\n", style="dim" if face is None else style, no_wrap=True)
    for line in lines:
        drawn.append("│").append(line.center(inside), "" if face is None else "bold").append("│\n")
    return drawn.append(f"╰{(label if len(label) <= inside else '').center(inside, '─')}╯")


def dice_in_words(faces: Sequence[int] | None) -> str:
    return f"Dice: {' '.join(map(str, faces))}" if faces else "Dice"


def beside(*parts: RenderableType) -> Table:
    row = Table.grid(padding=(0, 1, 0, 0))
    row.add_row(*parts)
    return row


def columns(left: RenderableType, width: int, right: RenderableType) -> Table:
    """`left` in so many columns, and `right` in the rest."""
    both = Table.grid(padding=(0, 2, 0, 0), expand=True)
    both.add_column(width=width)
    both.add_column(ratio=1)
    both.add_row(left, right)
    return both


def steps(texts: Sequence[str]) -> Table:
    listed = Table.grid(padding=(0, 1, 0, 0))
    for number, text in enumerate(texts, start=1):
        listed.add_row(Text(str(number), "bold"), Text(legible(text)))
    return listed


def clock_bar(left: int, length: int, width: int) -> Text:
    """A line that drains as the time runs out."""
    figure = f" {time_left(left):>5}"
    room = width - len(figure)
    full = min(-(-room * max(left, 0) // max(length, 1)), room)
    colour = "red" if left <= HURRY else "green"
    return Text.assemble(
        ("━" * full, colour), ("─" * (room - full), "dim"), (figure, f"bold {colour}")
    )


def confetti(width: int) -> Text:
    return Text(" ").join(
        Text("·★"[place % 2], COLOURS[place // 2 % len(COLOURS)]) for place in range(width // 2)
    )


def time_left(left: int) -> str:
    minutes, seconds = divmod(-(-max(left, 0) // SECOND), 60)
    return f"{minutes}:{seconds:02}"


def signs(ops: str) -> str:
    return legible(" ".join(SIGNS[op] for op in ops))


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
