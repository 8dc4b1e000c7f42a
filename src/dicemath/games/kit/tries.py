"""Wrong results are counted, so that nobody can guess their way to a right one."""

from collections.abc import Iterable

from dicemath.games.kit.protocol import Mistake
from dicemath.maths.keyboard import fold
from dicemath.words import DiceMathError


def refuse_repeat(wrong: Mistake, earlier: Iterable[Mistake]) -> None:
    """The same wrong answer tells its sender nothing new, so it is refused and costs no try."""
    # The message names the result, which in Three in a Row is the square's and not the text's.
    if any(each.message == wrong.message and _gist(each) == _gist(wrong) for each in earlier):
        raise DiceMathError(wrong.code, wrong.message, wrong.span)


def _gist(wrong: Mistake) -> object:
    return wrong.seat, "".join(fold(wrong.text).split())
