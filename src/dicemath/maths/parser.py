"""From what a player typed to one equation, however many steps they wrote it in.

Nothing here works out a value.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from dicemath.maths.calls import WHOLE, Call, parse_call, read_whole
from dicemath.maths.expression import Expression, Operation, numbers
from dicemath.maths.free_powers import freed, refuse_other_roots
from dicemath.maths.grammar import tree_of
from dicemath.maths.keyboard import fold
from dicemath.maths.tokens import Token, tokens_in
from dicemath.words import msg
from dicemath.words.errors import DiceMathError, Span

_DIVISION = re.compile(rf" *({WHOLE}) */ *({WHOLE}) *")
_BREAK = re.compile(r"(?P<sure>;|[,.](?![0-9]))|[,.]|(?<=[0-9]) +(?=[0-9(\[{])")
_LEADING_NUMBER = re.compile(r" *-? *(?:[0-9]+ +[0-9]+/[0-9]+|[0-9.,' ¼-¾⅐-⅞]+)")
_SURELY_NO_CALL = re.compile(r"[(*^]|[0-9] *[-+]")
_NUMBERS = ("number", "part")


@dataclass(frozen=True, slots=True)
class Reading:
    """An equation as it was read, and the result that was written beside its `=`, if any."""

    expression: Expression
    stated: Call | None = None
    stated_span: Span | None = None
    earlier: tuple["Reading", ...] = ()  # the steps before the last, where it came in steps


class _Piece(NamedTuple):
    """Some of the folded text, and where that starts."""

    text: str
    start: int

    @property
    def span(self) -> Span:
        """Without the spaces around it."""
        end = self.start + len(self.text.rstrip())
        return end - len(self.text.strip()), end

    @property
    def call(self) -> Call | None:
        return _call_in(self.text)

    @property
    def tokens(self) -> list[Token]:
        return list(tokens_in(self.text, self.start))

    def before(self, place: int) -> "_Piece":
        return _Piece(self.text[:place], self.start)

    def after(self, place: int) -> "_Piece":
        return _Piece(self.text[place:], self.start + place)

    def tree(self) -> Expression:
        return tree_of(self.tokens, self.span[1])


@lru_cache(maxsize=256)  # each side is asked several times
def _call_in(text: str) -> Call | None:
    if _SURELY_NO_CALL.search(text):  # wording a refusal is slow
        return None
    try:
        return parse_call(text)
    except DiceMathError:
        return None


def parse(text: str, dice: Sequence[int] = (), free_powers: bool = False) -> Reading:
    """Read an equation, or refuse it as `too_long`, `syntax`, `ambiguous` or `negation`.

    The `dice` only settle what could be read in two ways, such as `1/2 = 3/6`.
    """
    if not free_powers:
        return _parse(text, tuple(sorted(dice)))
    refuse_other_roots(text)
    return _freed(_parse(text, tuple(sorted(dice))))


def _freed(reading: Reading) -> Reading:
    expression = freed(reading.expression)
    return replace(reading, expression=expression, earlier=tuple(map(_freed, reading.earlier)))


@lru_cache(maxsize=256)  # judging an answer reads it more than once
def _parse(text: str, dice: tuple[int, ...]) -> Reading:
    folded = fold(text)
    sides = [_Piece(side[1], side.start(1)) for side in re.finditer("([^=]*)=", f"{folded}=")]
    if len(sides) == 1 or (len(sides) == 2 and not sides[1].text.strip()):
        return Reading(sides[0].tree())
    if len(sides) == 2:
        left, right = sides
        if not left.text.strip():
            return Reading(right.tree())
        result_first = left.call and (not right.call or _fit(right, dice) > _fit(left, dice))
        if result_first and not _split(right, folded, None):
            return Reading(right.tree(), left.call, left.span)
    return _steps(sides, folded, dice)


def _fit(side: _Piece, dice: Sequence[int]) -> int:
    """How well a side that could be the result would serve as the equation."""
    division = _DIVISION.fullmatch(side.text)
    return 1 + sum(read_whole(face) in dice for face in division.groups()) if division else 0


def _steps(sides: Sequence[_Piece], text: str, dice: Sequence[int]) -> Reading:
    """`3+4=7`, `3+4=7, 7^2=49` or `3+4=7^2=49`: each result stands for its step from then on."""
    written, *rest = sides
    expression = written.tree()
    done: list[Reading] = []
    unused: list[Reading] = []
    for side in rest:
        is_last = side is rest[-1]
        if is_last and (side.call or not side.text.strip()):
            done.append(Reading(expression, side.call, side.span if side.call else None))
            break
        usable = _unspent(dice, expression, unused)
        if parts := _split(side, text, usable if dice else None):
            result, following = parts
            tokens = following.tokens
        elif is_last:
            message = msg("One side of the = must be just the number that you make.")
            raise DiceMathError("syntax", message, side.span)
        elif _restates(side, written, usable):
            written = side
            continue
        else:
            result, following = _leading_result(side), side
            carried = Token("number", "", result.span, stands_for=expression)
            tokens = [carried, *side.after(len(result.text)).tokens]
        if not isinstance(expression, Operation):
            raise DiceMathError("syntax", msg("Each step needs a sign in it."), written.span)
        done.append(Reading(expression, result.call, result.span))
        if parts:
            unused.append(done[-1])
        unused = [step for step in unused if not _put_in(step, tokens)]
        written, expression = following, tree_of(tokens, following.span[1])
    else:
        done.append(Reading(expression))
    if unused:
        message = msg("Use this result in a later step.")
        raise DiceMathError("syntax", message, unused[0].stated_span)
    return replace(done[-1], earlier=tuple(done[:-1]))


def _split(side: _Piece, text: str, usable: Counter[int] | None) -> tuple[_Piece, _Piece] | None:
    """A result and the step after it, as in `7, 7^2`.

    A space or a bare comma may be within a number (`40 1/2`, `1,5`). It ends a result only if that
    result comes again, and what follows starts with it or with one of the `usable` numbers.
    """
    for gap in sorted(_BREAK.finditer(side.text), key=lambda gap: not gap["sure"]):
        result, following = side.before(gap.start()), side.after(gap.end())
        if not ((call := result.call) and following.tokens):
            continue
        later = _Piece(text[following.start :].rsplit("=", 1)[0], following.start).tokens
        first = _meaning(following.tokens[0])
        could_start = usable is None or first in ("(", call.value, *usable)
        if gap["sure"] or (could_start and _place_of(call, later)):
            return result, following
    return None


def _leading_result(side: _Piece) -> _Piece:
    """The 96 of `96 ÷ 4`."""
    match = _LEADING_NUMBER.match(side.text)
    result = side.before(match.end() if match else 0)
    if not result.call or not side.after(len(result.text)).tokens:
        message = msg("After an =, write the result and then your next step, like 3+4=7, 7×2=14.")
        raise DiceMathError("syntax", message, side.span)
    return result


def _restates(side: _Piece, before: _Piece, unspent: Counter[int]) -> bool:
    """Is this the 7² of `(3+4)² = 7² = 49`: no new step, but the same one, partly worked out?"""
    own, earlier = ([t for t in part.tokens if t.kind in _NUMBERS] for part in (side, before))
    if not 1 < len(own) < len(earlier) or any(token.kind == "other" for token in side.tokens):
        return False
    return not Counter(map(_meaning, own[1:])) <= Counter(map(Fraction, unspent.elements()))


def _unspent(dice: Sequence[int], latest: Expression, unused: Sequence[Reading]) -> Counter[int]:
    """The numbers that a further step could use: dice, and whole results that are waiting."""
    parts = (latest, *(step.expression for step in unused))
    spent = Counter(number.face for part in parts for number in numbers(part))
    waiting = (step.stated.value for step in unused if step.stated)
    return Counter(dice) - spent + Counter(int(value) for value in waiting if not value % 1)


def _put_in(step: Reading, tokens: list[Token]) -> bool:
    """Let the first number that is this step's result stand for the step, if there is one."""
    assert step.stated
    if place := _place_of(step.stated, tokens):
        span = tokens[place][0].span[0], tokens[place][-1].span[1]
        tokens[place] = [Token("number", "", span, stands_for=step.expression)]
    return place is not None


def _place_of(result: Call, tokens: Sequence[Token]) -> slice | None:
    """The tokens that write this result. The −2 of `5 − 2` is not one: that minus subtracts."""
    wanted = [_meaning(token) for token in tokens_in(fold(result.text), 0)]
    found = [_meaning(token) for token in tokens]
    for start in range(len(tokens)):
        subtracts = wanted[0] == "-" and start and tokens[start - 1].kind in (*_NUMBERS, ")")
        if found[start] == result.value:
            return slice(start, start + 1)
        if not subtracts and found[start : start + len(wanted)] == wanted:
            return slice(start, start + len(wanted))
    return None


def _meaning(token: Token) -> Fraction | str:
    """A number's value, or else the kind of token."""
    call = _Piece(token.text, 0).call if token.kind in _NUMBERS else None
    return call.value if call else token.kind
