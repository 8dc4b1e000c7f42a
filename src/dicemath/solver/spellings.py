"""Build the equations for a value that is known to win, each way in its most natural spelling."""

from functools import lru_cache
from typing import NamedTuple

from dicemath.maths.arithmetic import Ratio
from dicemath.maths.expression import BINDING, Expression, Number, Operation, binding
from dicemath.maths.ways import Form, die_form, join_forms, key
from dicemath.solver.search import Window, last_steps
from dicemath.solver.tables import Dice


class Spelling(NamedTuple):
    expression: Expression
    form: Form
    awkwardness: int


def spellings(dice: Dice, ops: str, value: Ratio, most: int | None) -> dict[str, Spelling]:
    """The ways for all these dice to make `value`, by their keys. It stops at `most` ways."""
    if len(dice) == 1:
        return {"": Spelling(Number(dice[0]), die_form(dice[0]), 0)}
    found: dict[str, Spelling] = {}
    place = value[0] / value[1]
    # 5 − 3 + 2 is kinder than 2 − 3 + 5, and 6 × 2 ÷ 4 than 6 ÷ 4 × 2.
    unkind = 8 * (value[0] < 0) + 4 * (value[1] > 1)
    for made, op, left_dice, a, right_dice, b in last_steps(dice, ops, Window(place, place)):
        if made != value:
            continue
        rights = _side(right_dice, ops, b, most)
        for left in _side(left_dice, ops, a, most):
            for right in rights:
                form = join_forms(op, left.form, right.form)
                cost = unkind + left.awkwardness + right.awkwardness
                cost += _clumsiness(op, left.expression, right.expression)
                rival = found.get(way := key(form))
                if rival is None or cost < rival.awkwardness:
                    expression = Operation(op, left.expression, right.expression)
                    found[way] = Spelling(expression, form, cost)
                    if len(found) == most:
                        return found
    return found


def _side(dice: Dice, ops: str, value: Ratio, most: int | None) -> tuple[Spelling, ...]:
    if len(dice) > 3:
        return tuple(spellings(dice, ops, value, most).values())
    return _small_side(dice, ops, value)


@lru_cache(maxsize=8192)
def _small_side(dice: Dice, ops: str, value: Ratio) -> tuple[Spelling, ...]:
    return tuple(spellings(dice, ops, value, None).values())


def _clumsiness(op: str, left: Expression, right: Expression) -> int:
    """Runs read best without brackets, and with − and ÷ at the end."""
    if binding(right) == BINDING[op]:
        return 2
    return isinstance(left, Operation) and left.op + op in ("-+", "/*")
