"""A simulated child, for `journey.py`. It sees only the numbers, as a child does.

It knows nothing of the journey's order, its pitch or the solver's difficulty. What a step demands
is the age at which England's curriculum teaches such a step. The figures are reasoned, not fitted.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from math import exp, log, log10, prod

from dicemath.games.curriculum.questions import Question
from dicemath.maths.equation import Equation
from dicemath.maths.expression import Operation, operations

SCHOOL_YEAR = 190  # days
CARELESS = 0.04  # of steps that are known
SHARPNESS = 1.5  # log-odds for each year ahead of a step's demand
ON_TIME = 0.8  # log-odds at the very age at which a step is taught: 69%
HALF_LIFE = 60  # days, of what practice has added
_TAUGHT = {1: 5.5, 2: 6.5, 5: 6.7, 10: 6.3, 3: 7.5, 4: 7.7, 8: 8, 11: 8}
# The age at which a child would think of an answer of this shape.
_THOUGHT_OF = {
    "one step": 5.8,
    "sums": 6.8,
    "mixed": 8,
    "brackets": 9.5,
    "power": 10.5,
    "base": 11.3,
    "equation": 11.5,  # undoing two steps or more, to find a missing number: Year 7
    "exponent": 12,
    "near": 12,
}


def demand(left: Fraction, op: str, right: Fraction, value: Fraction) -> float:
    """In years of age."""
    if any(number.denominator > 1 or number < 0 for number in (left, right, value)):
        return 11.5
    a, b = (int(right), int(value)) if op in "-/" else (int(left), int(right))
    small, big = sorted((a, b))
    undoing = 0.4 * (op in "-/")
    if op in "+-":
        carries = a % 10 + b % 10 > 10
        if a % 10 == b % 10 == 0 and a + b > 20:
            return 6.5 + (a + b > 100) + undoing
        size = next(age for most, age in _SUMS if a + b <= most)
        return size + 0.5 * carries + 0.6 * (small > 10) - 0.3 * (small <= 1) + undoing
    if op in "*/":
        if big <= 12 or small <= 1:
            return min(_TAUGHT.get(a, 8.5), _TAUGHT.get(b, 8.5)) + min(a * b, 100) / 150 + undoing
        return 7 + log10(a * b) + 0.8 * (big % 10 > 0) + 0.8 * (small > 5) + undoing
    return 8.6 + 0.7 * min(b - 2, 2) + 0.8 * log10(max(value, 1)) + 1.2 * (a > 12)


_SUMS = ((5, 5), (10, 5.5), (20, 6), (100, 6.8), (10**9, 8))


def shape(way: Equation, target: int) -> str:
    steps = list(operations(way.expression))
    powers = [step for step in steps if step.op == "^"]
    if way.value != target:
        return "near"
    if any(isinstance(step.right, Operation) for step in powers):
        return "exponent"
    if powers:
        return "base" if any(isinstance(step.left, Operation) for step in powers) else "power"
    if len(steps) < 2:
        return "one step"
    if "(" in way.typeset:
        return "brackets"
    return "sums" if all(step.op in "+-" for step in steps) else "mixed"


@dataclass
class Child:
    age: float  # in maths, on the first day
    quickness: float  # to learn, where 1 is usual
    day: int = 0
    met: dict[object, tuple[float, int]] = field(default_factory=dict)  # how often, and when last

    def at_question(self, question: Question) -> float:
        """The chance of being right. Asking is practice too, since a wrong answer is put right."""
        if question.op == "count":
            chance = self._at(3.5 + question.left / 8, "count", question.left)
        elif question.then:
            chance = self._at_long(question)
        else:
            numbers = [Fraction(n) for n in (question.left, question.right, question.result)]
            is_countable = question.picture and max(numbers) <= 30
            harder = 0.5 * (question.blank != "result") - 0.7 * is_countable
            chance = self._at_step(numbers[0], question.op, numbers[1], numbers[2], harder)
        return chance + (1 - chance) / len(question.choices) if question.choices else chance

    def _at_long(self, question: Question) -> float:
        """As at a roll, they must see what to do, and then get each step right."""
        is_missing = question.blank != "result"
        kind = "equation" if is_missing else "brackets" if "(" in question.typeset(0) else "mixed"
        sees = self._chance(_THOUGHT_OF[kind] - self._practised(kind, 0.35, 3))
        steps = question.steps
        return sees * prod(
            self._at_step(s.left, s.op, s.right, s.value, 0.5 * is_missing) for s in steps
        )

    def at_roll(self, ways: Iterable[tuple[Equation, int]], dice: int, hints: int = 0) -> float:
        """The chance of thinking of one of these ways to their targets, and working it out."""
        by_age = sorted(ways, key=lambda each: _THOUGHT_OF[shape(*each)])[:3]
        first, target = by_age[0]
        size = 0.8 * log10(max(target, 10) / 10) + 0.3 * (dice - 3)
        ages = [_THOUGHT_OF[shape(*each)] + size for each in by_age]
        if hints > 1:  # the last step is given away, and with a third hint the first is too
            ages[0] = min(ages[0], _THOUGHT_OF["one step"] + (1.5 if hints == 2 else 0) + size)
        skill = self._practised(shape(first, target), 0.35, 3)
        misses = prod(1 - self._chance(age - skill) / (1 + n) for n, age in enumerate(ages))
        steps = (self._at_step(s.left, s.op, s.right, s.value) for s in first.steps)
        return (1 - misses) * prod(steps)

    def _at_step(
        self, left: Fraction, op: str, right: Fraction, value: Fraction, harder: float = 0
    ) -> float:
        age = demand(left, op, right, value)
        parts = (right, value) if op in "-/" else (left, right)
        item = (op, *(parts if op == "^" else sorted(parts)))
        return self._at(age + harder, (op, round(age)), item)

    def _at(self, age: float, kind: object, item: object) -> float:
        gained = self._practised(kind, 0.25, 10) + self._practised(item, 0.4, 1)
        return (1 - CARELESS) * self._chance(age - gained)

    def _chance(self, age: float) -> float:
        ahead = self.age + self.day / SCHOOL_YEAR - age
        return 1 / (1 + exp(-SHARPNESS * ahead - ON_TIME))

    def _practised(self, what: object, years: float, tries: int) -> float:
        """The years that practice has added so far; and this is one try more."""
        count, last = self.met.get(what, (0, self.day))
        count *= 0.5 ** ((self.day - last) / HALF_LIFE)
        self.met[what] = count + 1, self.day
        return self.quickness * years * log(1 + count / tries)
