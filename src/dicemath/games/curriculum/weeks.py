"""The rolls of each of the six weeks. Their notes and worksheets are in `sheets/classes/`."""

from dataclasses import dataclass
from typing import Literal

from dicemath.games.rolls.target_rolls import Throw
from dicemath.words import Message, msg

WeekNumber = Literal[1, 2, 3, 4, 5, 6]


@dataclass(frozen=True)
class Week:
    number: WeekNumber
    title: Message
    aim: Message
    example: str  # typeset
    throws: tuple[Throw, ...]  # each a power, and dice that hit it

    @property
    def name(self) -> Message:
        return msg("Week {number}: {title}", number=self.number, title=self.title)


WEEKS: dict[int, Week] = {
    week.number: week
    for week in (
        Week(
            1,
            msg("What a power is"),
            msg("Read 5² as 5 × 5, and see why it is called a square."),
            "5^{2} = 5 × 5",
            (
                ((3, 2), (1, 2, 3)),
                ((4, 2), (1, 3, 4)),
                ((5, 2), (2, 3, 5)),
                ((6, 2), (2, 4, 6)),
                ((7, 2), (2, 3, 4)),
            ),
        ),
        Week(
            2,
            msg("Cubes"),
            msg("Work out cubes, and say what each of a power's two numbers does."),
            "4^{3} = 4 × 4 × 4",
            (
                ((2, 3), (2, 2, 2)),
                ((3, 3), (3, 3, 3)),
                ((3, 2), (2, 3, 6)),
                ((4, 3), (1, 3, 4)),
                ((5, 3), (2, 3, 3)),
            ),
        ),
        Week(
            3,
            msg("Powers come first"),
            msg("Work out a power before multiplying, dividing, adding or subtracting."),
            "4 × 3^{2} = 36",
            (
                ((4, 2), (2, 3, 7)),
                ((3, 3), (2, 2, 5)),
                ((5, 2), (2, 3, 3)),
                ((6, 2), (2, 3, 4)),
                ((10, 2), (2, 4, 5)),
            ),
        ),
        Week(
            4,
            msg("Brackets"),
            msg("Use brackets to build a number, and then raise it to a power."),
            "(3 + 4)^{2} = 49",
            (
                ((5, 2), (1, 2, 6)),
                ((8, 2), (2, 3, 5)),
                ((9, 2), (2, 4, 5)),
                ((5, 3), (1, 3, 4)),
                ((12, 2), (2, 3, 4)),
            ),
        ),
        Week(
            5,
            msg("One number, many powers"),
            msg("Write the same number as a power in more than one way."),
            "8^{2} = 4^{3} = 2^{6}",
            (
                ((4, 2), (1, 2, 3)),
                ((8, 2), (2, 3, 3)),
                ((9, 2), (2, 3, 6)),
                ((4, 3), (2, 2, 4)),
                ((2, 8), (2, 4, 4)),
            ),
        ),
        Week(
            6,
            msg("The laws of powers"),
            msg("Explain why different powers are equal, by counting their factors."),
            "(2^{2})^{3} = 2^{2 × 3}",
            (
                ((2, 4), (2, 2, 3)),
                ((2, 5), (2, 2, 4)),
                ((3, 3), (3, 3, 4)),
                ((4, 3), (2, 2, 3)),
                ((9, 3), (2, 3, 3)),
            ),
        ),
    )
}
