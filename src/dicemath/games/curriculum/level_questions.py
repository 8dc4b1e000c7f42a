"""The quick questions of one go at a level."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import islice, product
from typing import TypeVar

from dicemath.games.curriculum.facts import HARDNESS, Fact
from dicemath.games.curriculum.levels import PATH, Level, leading_to
from dicemath.games.curriculum.questions import MOST_FURTHER_STEPS, Blank, Question, worked_out
from dicemath.games.curriculum.stages import FAR_STRETCHED, GENTLE, LENGTHENED, LONG_HAND, STRETCHED
from dicemath.games.curriculum.sums import Sum, to
from dicemath.games.curriculum.units import Then, Unit
from dicemath.maths.codes import Luck

T = TypeVar("T")

_UNITS = tuple(dict.fromkeys(level.unit for level in PATH))
_BROUGHT_BACK = 2  # questions of each go; of a gentle one, a third
_LOOKS_BACK = 8  # units
_TESTED = 6  # the last units of a stage
_CHOICES_UNTIL = 4  # the first units have three answers to tap, in place of a keypad
_FEWEST = 5  # sums that a go draws from
_BIGGEST_POWER = 5000
_PICTURES_BELOW = (0.7, 0.3, GENTLE, GENTLE)  # the pitch, on each island
_TURNED_FROM = 0.6
_BIGGEST = 9999  # that the keypad takes
_FEWEST_NUMBERS = 0.3  # the share of a further step's that even a gentle go draws from
_TRIES_AT_A_STEP = 5  # that has another after it
_AFTER_A_SUM: Then = ("*/", to(3, 12))
_AFTER_A_PRODUCT: Then = ("+-", to(13, 199, 3))
_IN_LONG_HAND: dict[str, Then] = {"+": ("+-", to(113, 987, 19)), "*": ("*/", to(13, 29))}


def questions_for(level: Level, pitch: float, seed: str) -> list[Question]:
    """`pitch` is from 0, for the level's easiest questions with pictures, to 1 for its hardest.

    Above that, more and more of them have bigger numbers than its unit's; then a further
    step; then two; and then more digits.
    """
    luck = Luck(seed, "level", level.id)
    met = [*dict.fromkeys(each.unit for each in leading_to(level) if each.unit is not level.unit)]
    earlier = [unit for unit in met[-_LOOKS_BACK:] if unit.sums[0][1] != "count"]
    if level.kind == "test":
        units = _drawn(luck, [*earlier, level.unit][-_TESTED:], level.length)
    elif level.kind == "review":
        units = _drawn(luck, [*earlier, level.unit], level.length)
    else:
        count = level.length // 3 if pitch < GENTLE else _BROUGHT_BACK
        brought_back = _drawn(luck, earlier, count) if earlier else []
        units = [*[level.unit] * (level.length - len(brought_back)), *brought_back]
        units[1:] = luck.shuffled(units[1:])
    sums = {
        unit: _drawn(luck, _within(unit, pitch), units.count(unit)) for unit in dict.fromkeys(units)
    }
    return [_question(level, unit, sums[unit].pop(), pitch, luck) for unit in units]


def _within(unit: Unit, pitch: float) -> list[Sum]:
    """The half of its sums that suits the pitch; or for a gentle go, its easiest few."""
    sums = _easiest_first(unit)
    if pitch < GENTLE:
        return sums[: max(len(sums) // 8, _FEWEST)]
    width = max(len(sums) // 2, min(len(sums), _FEWEST))
    first = round(min(pitch, 1) * (len(sums) - width))
    return sums[first : first + width]


def _grown(sum_: Sum, pitch: float, luck: Luck) -> Sum:
    """The same fact inside a bigger one: 7 × 8 becomes 17 × 8, further on 47 × 8, and 147 × 18."""
    left, op, right = sum_
    far = luck.below(10) < 20 * (pitch - FAR_STRETCHED)
    tens = 10 * (2 + luck.below(7) if far else 1)
    is_long_hand = luck.below(10) < 10 * (pitch - LONG_HAND)
    if op == "^":
        base = left + 1 + luck.below(5 if far else 2) + 10 * is_long_hand
        grown = (left, op, right + 1) if right > 3 else (base, op, right)
        return grown if grown[0] ** grown[2] <= _BIGGEST_POWER else sum_
    tens, more = (tens + 100, 10) if is_long_hand else (tens, 0)
    if op == "/" and not left % right:
        return (left // right + tens) * (right + more), op, right + more
    if op == "/":
        return left + tens * right, op, right
    if op == "*":
        return left + tens, op, right + more
    if op == "-" and left < right:
        return left + tens, op, right + tens + luck.below(3)
    return (left + tens + 10, op, right + 10 + 7 * more) if far else (left + tens, op, right)


def _further_steps(unit: Unit, pitch: float, luck: Luck) -> list[Then]:
    """The unit's own, or as many as the pitch asks for. Sums and products take turns."""
    steps = list(unit.then)
    wanted = int(pitch - LENGTHENED + luck.below(10) / 10)
    while len(steps) < min(wanted, MOST_FURTHER_STEPS):
        last = steps[-1][0][0] if steps else unit.sums[0][1]
        steps.append(_AFTER_A_SUM if last in "+-" else _AFTER_A_PRODUCT)
    if luck.below(10) < 10 * (pitch - LONG_HAND):
        return [_IN_LONG_HAND.get(signs[0], (signs, numbers)) for signs, numbers in steps]
    return steps


def _gone_on(
    value: Fraction, steps: Sequence[Then], pitch: float, luck: Luck
) -> tuple[tuple[str, int], ...] | None:
    """Steps that end on a number which the keypad can give, if there are any."""
    if not steps:
        return () if 0 < value <= _BIGGEST else None
    (signs, numbers), *later = steps
    small = max(round(len(numbers) * max(pitch, _FEWEST_NUMBERS)), 1)
    for step in islice(
        _fitting(value, signs, numbers, small, luck), _TRIES_AT_A_STEP if later else None
    ):
        made = worked_out(value, *step)
        may_be_made = made > 0 or value < 0 or pitch > LENGTHENED + 1
        if may_be_made and (rest := _gone_on(made, later, pitch, luck)) is not None:
            return step, *rest
    return None


def _fitting(
    value: Fraction, signs: str, numbers: Sequence[int], small: int, luck: Luck
) -> Iterator[tuple[str, int]]:
    """Steps that make a whole number of no great size, by the `small` first numbers if they can."""
    for some in (numbers[:small], numbers[small:]):
        options = list(product(signs, some))
        while options:
            step = options.pop(luck.below(len(options)))
            made = worked_out(value, *step)
            if made.denominator == 1 and abs(made) <= _BIGGEST:
                yield step


def _asked(unit: Unit, sum_: Sum, pitch: float, luck: Luck) -> Question:
    """As stretched as the pitch asks, unless that would outgrow the keypad."""
    if sum_[1] == "count":
        return Question(left=sum_[0], op="count")
    grows = unit.plain and luck.below(10) < 10 * (pitch - STRETCHED)
    grown, further = _grown(sum_, pitch, luck) if grows else sum_, _further_steps(unit, pitch, luck)
    for (left, op, right), steps in ((grown, further), (sum_, further), (sum_, unit.then)):
        then = _gone_on(worked_out(Fraction(left), op, right), steps, pitch, luck)
        if then is not None:
            return Question.model_validate({"left": left, "op": op, "right": right, "then": then})
    raise ValueError(f"{unit.key} cannot go on from {sum_}")


@cache
def _easiest_first(unit: Unit) -> list[Sum]:
    return sorted(unit.sums, key=_size)


def _size(sum_: Sum) -> tuple[float, int]:
    left, op, _ = sum_
    if op == "count":
        return 0, left
    fact = Fact(*sum_)
    if op in "+-":
        a, b = fact.parts
        return (a % 10 + b % 10 > 10) + min(a, b) / 100, a + b
    # The tables have a known order. Beyond them, bigger is harder.
    return HARDNESS.get(fact, 1) if op != "^" else 1, max(left, fact.answer)


def _drawn(luck: Luck, choices: Sequence[T], count: int) -> list[T]:
    """Each comes once before any comes again, and none twice running."""
    drawn: list[T] = []
    left: list[T] = []
    while len(drawn) < count:
        left = left or [each for each in choices if [each] != drawn[-1:]] or list(choices)
        drawn.append(left.pop(luck.below(len(left))))
    return drawn


def _question(level: Level, unit: Unit, sum_: Sum, pitch: float, luck: Luck) -> Question:
    question = _asked(unit, sum_, pitch, luck)
    blank: Blank = "result"
    is_own = unit is level.unit and level.kind in ("facts", "missing")
    mixed_in = unit.missing and pitch >= (1 if is_own else _TURNED_FROM) and luck.below(2)
    if not unit.plain or (is_own and level.kind == "missing") or mixed_in:
        blank = _blank(unit, sum_, pitch, luck)
    pictured = pitch < _PICTURES_BELOW[level.island]
    is_first = _UNITS.index(level.unit) < _CHOICES_UNTIL
    is_bond = not (unit.plain or level.island)
    picture = question.op == "count" or is_first or is_bond or (pictured and level.kind != "test")
    question = question.model_copy(
        update={"blank": blank, "picture": picture and not question.then}
    )
    if not is_first:
        return question
    lowest = max(question.answer - luck.below(3), 1)
    return question.model_copy(update={"choices": (lowest, lowest + 1, lowest + 2)})


def _blank(unit: Unit, sum_: Sum, pitch: float, luck: Luck) -> Blank:
    left, op, _ = sum_
    if op == "^":
        # What the unit keeps the same would be no question; and 1 to any power is 1.
        bases, exponents = (len({each[side] for each in unit.sums}) for side in (0, 2))
        return "right" if exponents > 1 and bases <= 2 * exponents and left > 1 else "left"
    if unit.then:
        return "left"
    usual: Blank = "right" if len({each[2] for each in unit.sums}) > 2 else "left"
    return "left" if op in "+*" and pitch >= _TURNED_FROM and luck.below(2) else usual
