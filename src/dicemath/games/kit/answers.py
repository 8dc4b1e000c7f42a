"""Judging what players type, where games do it alike."""

from collections.abc import Sequence

from dicemath.games.kit.protocol import Mistake
from dicemath.maths.calls import Call
from dicemath.maths.equation import Equation
from dicemath.maths.parser import parse
from dicemath.maths.referee import judge
from dicemath.maths.rules import Rules
from dicemath.words import DiceMathError, msg

# Text that could not be read costs nothing: the player just types it again.
UNREADABLE = frozenset({"too_long", "syntax", "ambiguous", "no_result"})
# Nor does an answer that was never judged.
UNJUDGED = UNREADABLE | {"not_on_board", "no_tries"}
# After this many wrong results a player is out, or they could guess results until one is accepted.
STRIKES = 3


def judge_answer(text: str, dice: Sequence[int], rules: Rules | str) -> Equation:
    """An equation together with the result that the player worked out."""
    stated_result(text, dice)
    return judge(text, dice, rules).equation


def stated_result(text: str, dice: Sequence[int] = ()) -> Call:
    """The number beside an equation's `=`, or a refusal if there is none."""
    if stated := parse(text, dice).stated:
        return stated
    raise DiceMathError("no_result", msg("Finish with = and the number that it makes."))


def mistake(seat: int, text: str, refusal: DiceMathError) -> Mistake:
    """The record of a wrong answer. One that was not judged is only refused."""
    if refusal.code in UNJUDGED:
        raise refusal
    return Mistake(
        seat=seat, text=text, code=refusal.code, message=refusal.words, span=refusal.span
    )
