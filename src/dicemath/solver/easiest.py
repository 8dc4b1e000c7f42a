"""With free powers a number has hundreds of ways, so its easiest is found without listing them.

Effort adds up step by step. So the easiest way to a value is a last step on the easiest ways to
its two sides, and a group of dice need keep only one way to each value.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import inf

from dicemath.maths.arithmetic import APPLY, Ratio, add, divide, multiply, subtract
from dicemath.maths.equation import value_of
from dicemath.maths.expression import BINDING, Expression, Number, Operation, binding
from dicemath.solver.values import FREE, Dice, forms_of, splits

Made = tuple[int, Expression]
"""(its effort, itself)."""
_Table = dict[Ratio, Made]

# These only put ways in order: a square before a fifth power, and whole numbers before fractions.
_STEP = {"+": 10, "-": 11, "*": 14, "/": 20}
_POWER = {0: 16, 2: 13, 3: 18, 4: 24, 5: 28, 6: 32}
_ROOT, _POWER_OF_ROOT = 22, 36
_BRACKETS, _NEGATIVE, _FRACTION, _EACH_DIGIT = 4, 40, 50, 5


def easiest(dice: Dice, ops: str, whole: bool, value: Ratio) -> Expression | None:
    """For all these dice; None if they cannot make it."""
    if len(dice) <= 2:
        made = _table(dice, ops, whole).get(value)
        return made and made[1]
    if whole and not _is_whole(value):
        return None
    best: Made | None = None
    for many, few in splits(dice):
        others = _table(many, ops, whole)
        for a, known in _table(few, ops, whole).items():
            if best and known[0] + 2 * _STEP["+"] >= best[0]:
                continue  # with the two steps that are yet to come, it cannot be easier
            for op, left, right in _last_steps(a, known, others, ops, value):
                if (total := _effort(op, left, right)) < (best[0] if best else inf):
                    best = total, Operation(op, left[1], right[1])
    return best and best[1]


def effort(expression: Expression) -> int:
    if isinstance(expression, Number) or expression.op == "^":
        return _power_effort(expression)
    left, right = ((effort(side), side) for side in (expression.left, expression.right))
    return _joined(expression.op, left, right, value_of(expression).as_integer_ratio())[0]


def _last_steps(
    a: Ratio, known: Made, others: _Table, ops: str, value: Ratio
) -> Iterator[tuple[str, Made, Made]]:
    for op, a_first, wanted in _undone(a, ops, value):
        # Only a 0 leaves the other side open, as in 0 × b.
        for b in others if value[0] == a[0] == 0 else (wanted,):
            if b and b in others and APPLY[op](*((a, b) if a_first else (b, a))) == value:
                yield (op, known, others[b]) if a_first else (op, others[b], known)


def _undone(a: Ratio, ops: str, value: Ratio) -> Iterable[tuple[str, bool, Ratio | None]]:
    """Each operation, whether `a` is on its left, and what the other side must then be."""
    every = (
        ("+", False, subtract(value, a)),
        ("-", False, add(value, a)),
        ("-", True, subtract(a, value)),
        ("*", False, divide(value, a)),
        ("/", False, multiply(value, a)),
        ("/", True, divide(a, value)),
    )
    return (each for each in every if each[0] in ops)


@lru_cache(maxsize=64)
def _table(dice: Dice, ops: str, whole: bool) -> _Table:
    found: _Table = {}
    if len(dice) == 1:
        return {value: (_power_effort(die), die) for value, die in forms_of(dice[0], ops).items()}
    for many, few in splits(dice):
        sides = (_table(part, ops, whole).items() for part in (many, few))
        for (one, other), op in product(product(*sides), ops.rstrip(FREE)):
            for (a, left), (b, right) in ((one, other), (other, one))[: 1 + (op in "-/")]:
                value = APPLY[op](a, b)
                if not value or (whole and not _is_whole(value)):
                    continue
                total = _effort(op, left, right) + _awkwardness(value)
                if value not in found or total < found[value][0]:
                    found[value] = _joined(op, left, right, value)
    return found


def _joined(op: str, left: Made, right: Made, value: Ratio) -> Made:
    return _effort(op, left, right) + _awkwardness(value), Operation(op, left[1], right[1])


def _effort(op: str, left: Made, right: Made) -> int:
    brackets = (binding(left[1]) < BINDING[op]) + (binding(right[1]) <= BINDING[op])
    return left[0] + right[0] + _STEP[op] + _BRACKETS * brackets


def _power_effort(die: Expression) -> int:
    match die:
        case Operation(left=Number(face=face), right=Number(face=power)):
            return _POWER[power] + _awkwardness((face**power, 1))
        case Operation(right=Operation(left=Number(face=top))):
            return _ROOT if top == 1 else _POWER_OF_ROOT
    return 0


def _awkwardness(value: Ratio) -> int:
    top, bottom = value
    digits = len(str(abs(top) // bottom)) - 1
    return _NEGATIVE * (top < 0) + _FRACTION * (bottom > 1) + _EACH_DIGIT * digits * digits


def _is_whole(value: Ratio) -> bool:
    return value[0] > 0 and value[1] == 1
