"""Number tiles, which are drawn in place of rolling scoring dice."""

from collections import Counter
from collections.abc import Sequence

from dicemath.maths.codes import Luck
from dicemath.maths.dice import numbered
from dicemath.words import DiceMathError, msg

DRAWN = 6
SMALL = numbered(10) * 2
LARGE = (25, 50, 75, 100)


def draw(luck: Luck, large: int) -> tuple[int, ...]:
    """The large ones come first."""
    return (*luck.shuffled(LARGE)[:large], *luck.shuffled(SMALL)[: DRAWN - large])


def refuse_impossible(shown: Sequence[int]) -> None:
    """For real tiles, as typed in."""
    if len(shown) != DRAWN or not Counter(shown) <= Counter(SMALL + LARGE):
        raise DiceMathError(
            "bad_dice",
            msg("The tiles are six from: two each of 1 to 10, and one each of 25, 50, 75 and 100."),
        )
