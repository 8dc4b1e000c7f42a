"""Any dice and any target: every way, the number line, and settling an argument."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import floor

from dicemath.coach.tutor.slips import find_slip, working
from dicemath.games.rolls.target_rolls import Worked
from dicemath.maths.equation import Equation
from dicemath.maths.parser import parse
from dicemath.maths.referee import at_fault, judge
from dicemath.maths.rules import Rules
from dicemath.maths.show import show_number
from dicemath.maths.targets import checked_target
from dicemath.maths.ways import way
from dicemath.solver import closest, solve, values
from dicemath.words import Message
from dicemath.words.errors import DiceMathError, Span

WAYS_LISTED = 200
LINE_LENGTH = 50
MOST_DICE_FOR_FRACTIONS = 5  # six dice make over a million values
MOST_WITH_FREE_POWERS = 3  # and so do four with free powers
_MOST_FRACTIONS = 500


@dataclass(frozen=True)
class Hand:
    """The dice in hand, and the rules for using them."""

    dice: tuple[int, ...]
    rules: Rules = field(default_factory=Rules)


@dataclass(frozen=True)
class Explained(Worked):
    working: tuple[str, ...]


@dataclass(frozen=True)
class Ways:
    target: str
    away: str
    ways: tuple[Explained, ...]
    complete: bool


@dataclass(frozen=True)
class Mark:
    value: str
    place: float  # from the start of the stretch


@dataclass(frozen=True)
class Stretch:
    """Part of the number line. Numbers are text, since a page's own stop being exact at 2⁵³."""

    numbers: tuple[str, ...]
    made: tuple[bool, ...]  # for each of `numbers`
    fractions: tuple[Mark, ...] | None  # None where there are too many to draw
    count: int | None  # on the whole line; None, like the next two, where there are too many
    least: str | None
    most: str | None
    before: str | None  # the nearest place below this stretch that is worth a look
    after: str | None


@dataclass(frozen=True)
class Verdict:
    right: bool
    equation: Explained | None = None
    stated: str | None = None  # the result that was given, if it is wrong
    away: str | None = None
    same_as: str | None = None
    message: Message | None = None
    span: Span | None = None
    advice: Message | None = None


def every_way(hand: Hand, target: str) -> Ways:
    goal = checked_target(target)
    found = solve(hand.dice, goal, hand.rules, WAYS_LISTED)
    ways = tuple(map(_explained, found.ways))
    return Ways(show_number(goal), show_number(found.distance), ways, found.complete)


def reach(hand: Hand, target: str) -> tuple[Fraction, Fraction]:
    """The ends of the part of the number line in which the closest values lie."""
    goal = checked_target(target)
    distance = min(closest(hand.dice, goal, hand.rules), default=Fraction(0))
    return goal - distance, goal + distance


def ends_of_stretch(around: str) -> tuple[int, int]:
    start = floor(checked_target(around) / LINE_LENGTH) * LINE_LENGTH
    return start, start + LINE_LENGTH


def stretch(hand: Hand, around: str) -> Stretch:
    """The stretch of the number line on which this number lies."""
    start, end = ends_of_stretch(around)
    wholes = range(start, end)
    numbers = tuple(show_number(Fraction(number)) for number in wholes)
    if len(hand.dice) > (
        MOST_WITH_FREE_POWERS if hand.rules.free_powers else MOST_DICE_FOR_FRACTIONS
    ):
        hits = tuple(closest(hand.dice, n, hand.rules) == [0] for n in wholes)
        return Stretch(numbers, hits, None, None, None, None, str(start - 1), str(end))
    made = values(hand.dice, hand.rules)
    between = sorted(value for value in made if value.denominator > 1 and start < value < end)
    marks = tuple(Mark(show_number(value), float(value - start)) for value in between)
    return Stretch(
        numbers=numbers,
        made=tuple(number in made for number in wholes),
        fractions=marks if len(marks) <= _MOST_FRACTIONS else None,
        count=len(made),
        least=_shown(min(made, default=None)),
        most=_shown(max(made, default=None)),
        before=_shown(max((value for value in made if value < start), default=None)),
        after=_shown(min((value for value in made if value >= end), default=None)),
    )


def settle(hand: Hand, target: str, text: str, earlier: Sequence[str]) -> Verdict:
    """Is this equation right, and is it a new way beside the `earlier` ones?"""
    goal, stated, advice = checked_target(target), None, None
    try:
        equation = judge(text, hand.dice, hand.rules).equation
    except DiceMathError as refusal:
        if refusal.code == "bad_input":
            raise
        if refusal.code != "wrong_result":
            return Verdict(False, message=refusal.words, span=refusal.span)
        as_read = text, hand.dice, hand.rules.free_powers
        reading, slip = at_fault(*as_read), find_slip(*as_read)
        assert reading.stated
        equation, stated = Equation.of(reading.expression), reading.stated.text
        advice = slip.advice if slip else None
    return Verdict(
        stated is None,
        _explained(equation),
        stated,
        away=show_number(abs(equation.value - goal)),
        same_as=next((old for old in earlier if way(parse(old).expression) == equation.way), None),
        advice=advice,
    )


def _explained(equation: Equation) -> Explained:
    return Explained(equation.typeset, show_number(equation.value), working(equation))


def _shown(value: Fraction | None) -> str | None:
    return None if value is None else show_number(value)
