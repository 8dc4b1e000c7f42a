"""Build the equations for a value that is known to win, each way in its most natural spelling."""

from collections.abc import Iterable
from functools import lru_cache, partial

from dicemath.maths.arithmetic import Ratio
from dicemath.maths.expression import Expression, Operation
from dicemath.maths.ways import Form, Run, form_of, join, run_form
from dicemath.solver.leads import FAR
from dicemath.solver.search import Window, last_steps
from dicemath.solver.values import SMALL, Dice, LastStep, forms_of, is_small, origins
from dicemath.solver.whole import last_steps as whole_steps

Spelling = tuple[int, str, Expression, Expression]
"""(how awkward it is, op, left, right)."""

_Side = tuple[int, str, Expression, Form]
"""(how awkward it is, its last op if it has one, itself, its form)."""

# What makes a spelling awkward: 5 + 1 − 3 is kinder than 1 − 3 + 5, and 6 × 2 ÷ 4 than 6 ÷ (4 ÷ 2).
_NEGATIVE = 8
_FRACTION = 4
_BRACKETED_RUN = dict.fromkeys(["++", "+-", "-+", "--", "**", "*/", "/*", "//"], 2)
_EARLY_INVERSE = dict.fromkeys(["-+", "/*"], 1)


def spellings(
    dice: Dice, ops: str, whole: bool, value: Ratio, most: int | None
) -> dict[Run, Spelling]:
    """The ways for all these dice to make `value`. It stops soon after finding `most`."""
    sides = _small_sides if len(dice) <= SMALL + 1 else partial(_sides, most=most)
    # Without powers, moving minus signs about spells any positive way with no negative side.
    floor = 0 if value[0] > 0 and "+" in ops and "^" not in ops else -FAR
    best: dict[Run, Spelling] = {}
    for made, op, left_dice, a, right_dice, b in _steps_near(dice, ops, whole, value, floor):
        if made != value or a[0] < floor or b[0] < floor:
            continue
        rights = sides(right_dice, ops, whole, b)
        for left_cost, left_op, left, left_form in sides(left_dice, ops, whole, a):
            left_cost += _EARLY_INVERSE.get(left_op + op, 0)
            for right_cost, right_op, right, right_form in rights:
                cost = left_cost + right_cost + _BRACKETED_RUN.get(op + right_op, 0)
                run = join(op, left_form, right_form)
                if run not in best or cost < best[run][0]:
                    best[run] = cost, op, left, right
        if most and len(best) >= most:
            break
    return best


def _steps_near(
    dice: Dice, ops: str, whole: bool, value: Ratio, floor: float
) -> Iterable[LastStep]:
    if whole:
        return whole_steps(dice, ops, value[0]) if value[1] == 1 else ()
    if is_small(dice, ops):
        return origins(dice, ops).get(value, ())
    place = value[0] / value[1]
    return last_steps(dice, ops, Window(place, place), floor)


def _sides(dice: Dice, ops: str, whole: bool, value: Ratio, most: int | None = None) -> list[_Side]:
    if len(dice) == 1:
        die = forms_of(dice[0], ops)[value]
        return [(0, "", die, form_of(die))]
    own = _NEGATIVE * (value[0] < 0) + _FRACTION * (value[1] > 1)
    return [
        (own + cost, op, Operation(op, left, right), run_form(run))
        for run, (cost, op, left, right) in spellings(dice, ops, whole, value, most).items()
    ]


_small_sides = lru_cache(maxsize=4096)(_sides)
