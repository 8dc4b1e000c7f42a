"""The quick questions of one go at a level."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from dicemath.games.curriculum.facts import HARDNESS, Fact
from dicemath.games.curriculum.levels import PATH, Level
from dicemath.games.curriculum.questions import Blank, Question
from dicemath.games.curriculum.stages import FAR_STRETCHED, GENTLE, STRETCHED
from dicemath.games.curriculum.units import Sum, Unit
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


def questions_for(level: Level, pitch: float, seed: str) -> list[Question]:
    """`pitch` is from 0, for the level's easiest questions with pictures, to 1 for its hardest.

    Above that, more and more of them have bigger numbers than its unit's.
    """
    luck, place = Luck(seed, "level", level.id), _UNITS.index(level.unit)
    earlier = [unit for unit in _UNITS[:place][-_LOOKS_BACK:] if unit.sums[0][1] != "count"]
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
    """The same fact inside a bigger one: 7 × 8 becomes 17 × 8, and further on 47 × 8."""
    left, op, right = sum_
    far = pitch > FAR_STRETCHED
    tens = 10 * (2 + luck.below(7) if far else 1)
    if op == "^":
        base = left + 1 + luck.below(5 if far else 2)
        grown = (left, op, right + 1) if right > 3 else (base, op, right)
        return grown if grown[0] ** grown[2] <= _BIGGEST_POWER else sum_
    if op == "/":
        return left + tens * right, op, right
    if op == "*":
        return left + tens, op, right
    return (left + tens + 10, op, right + 10) if far else (left + tens, op, right)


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
    grows = unit.plain and sum_[1] != "count" and luck.below(10) < 10 * (pitch - STRETCHED)
    left, op, right = _grown(sum_, pitch, luck) if grows else sum_
    blank: Blank = "result"
    is_own = unit is level.unit and level.kind in ("facts", "missing")
    mixed_in = unit.missing and pitch >= (1 if is_own else _TURNED_FROM) and luck.below(2)
    if not unit.plain or (is_own and level.kind == "missing") or mixed_in:
        blank = _blank(unit, sum_, pitch, luck)
    pictured = pitch < _PICTURES_BELOW[level.island]
    is_first = _UNITS.index(level.unit) < _CHOICES_UNTIL
    is_bond = not (unit.plain or level.island)
    picture = op == "count" or is_first or is_bond or (pictured and level.kind != "test")
    question = Question.model_validate(
        {"left": left, "op": op, "right": right, "blank": blank, "picture": picture}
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
    usual: Blank = "right" if len({each[2] for each in unit.sums}) > 2 else "left"
    return "left" if op in "+*" and pitch >= _TURNED_FROM and luck.below(2) else usual
