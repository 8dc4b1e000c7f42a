"""The quick questions of one go at a level."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from dicemath.games.curriculum.facts import HARDNESS, Fact
from dicemath.games.curriculum.levels import PATH, Level
from dicemath.games.curriculum.questions import Blank, Question
from dicemath.games.curriculum.units import Sum, Unit
from dicemath.maths.codes import Luck

T = TypeVar("T")

_UNITS = tuple(dict.fromkeys(level.unit for level in PATH))
_BROUGHT_BACK = 2  # questions of each go
_LOOKS_BACK = 8  # units
_TESTED = 6  # the last units of a stage
_CHOICES_UNTIL = 4  # the first units have three answers to tap, in place of a keypad
_FEWEST = 4
_PICTURES_BELOW = (0.7, 0.3)  # the pitch, on the first island and the second
_TURNED_FROM = 0.6


def questions_for(level: Level, pitch: float, seed: str) -> list[Question]:
    """`pitch` is from 0, for the level's easiest questions with pictures, to 1 for its hardest."""
    luck, place = Luck(seed, "level", level.id), _UNITS.index(level.unit)
    earlier = [unit for unit in _UNITS[:place][-_LOOKS_BACK:] if unit.sums[0][1] != "count"]
    if level.kind == "test":
        units = _drawn(luck, [*earlier, level.unit][-_TESTED:], level.length)
    elif level.kind == "review":
        units = _drawn(luck, [*earlier, level.unit], level.length)
    else:
        brought_back = _drawn(luck, earlier, _BROUGHT_BACK) if earlier else []
        units = [*[level.unit] * (level.length - len(brought_back)), *brought_back]
    sums = {
        unit: _drawn(luck, _within(unit, pitch), units.count(unit)) for unit in dict.fromkeys(units)
    }
    return [_question(level, unit, sums[unit].pop(), pitch, luck) for unit in units]


def _within(unit: Unit, pitch: float) -> list[Sum]:
    """The half of its sums that suits the pitch."""
    sums = _easiest_first(unit)
    width = max(len(sums) // 2, min(len(sums), _FEWEST + 1))
    first = round(pitch * (len(sums) - width))
    return sums[first : first + width]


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
    left, op, right = sum_
    blank: Blank = "result"
    is_own = unit is level.unit and level.kind in ("facts", "missing")
    mixed_in = unit.missing and pitch >= (1 if is_own else _TURNED_FROM) and luck.below(2)
    if not unit.plain or (is_own and level.kind == "missing") or mixed_in:
        blank = _blank(unit, sum_, pitch, luck)
    pictured = level.island < len(_PICTURES_BELOW) and pitch < _PICTURES_BELOW[level.island]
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
