"""Each stage's rolls are checked against every equation that their dice can make."""

from fractions import Fraction
from itertools import islice, permutations, product

import pytest

from dicemath.coach.tutor.puzzles import Coach
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum import stages
from dicemath.games.practice import purposes
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.fresh_rolls import question_of

STEPS = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b if b else None,
    "^": lambda a, b: a ** int(b) if b.denominator == 1 and abs(b) < 30 and (a or b > 0) else None,
}


def equations(dice, ops):
    """Each as its shape, such as `(d+d)*d`, the same with its faces, and its value."""
    for (a, b, c), inner, outer in product(permutations(map(Fraction, dice)), ops, ops):
        if (part := STEPS[inner](a, b)) is not None:
            yield f"(d{inner}d){outer}d", f"({a}{inner}{b}){outer}{c}", STEPS[outer](part, c)
            yield f"d{outer}(d{inner}d)", f"{c}{outer}({a}{inner}{b})", STEPS[outer](c, part)


BRACKETED = {shape for i in "+-" for o in "*/" for shape in (f"(d{i}d){o}d", f"d{o}(d{i}d)")}
USES = {
    "adding": lambda shape, text, away: "+" in shape,
    "taking_away": lambda shape, text, away: "-" in shape,
    "times": lambda shape, text, away: "*" in shape,
    "sharing": lambda shape, text, away: "/" in shape,
    "brackets": lambda shape, text, away: shape in BRACKETED,
    "squares": lambda shape, text, away: "^2" in text,
    "cubes": lambda shape, text, away: "^3" in text,
    "higher_powers": lambda shape, text, away: any(f"^{n}" in text for n in range(4, 10)),
    "bases": lambda shape, text, away: ")^" in shape,
    "exponents": lambda shape, text, away: "^(" in shape,
    "near_misses": lambda shape, text, away: away > 0,
    "fractions": lambda shape, text, away: away.denominator > 1,
}


def assert_needs(idea, target, dice):
    ops = stages.STAGES[idea].maths.rolls.ops
    made = [(s, t, abs(v - target)) for s, t, v in equations(dice, ops) if v is not None]
    best = min(away for *_, away in made)
    assert [
        text for shape, text, away in made if away == best and not USES[idea](shape, text, away)
    ] == []


@pytest.mark.parametrize("idea", stages.ORDER)
def test_no_best_answer_can_do_without_the_stages_idea(idea):
    rolls = stages.STAGES[idea].maths.rolls
    asked = [question_of(rolls, throw) for throw in islice(stages.throws(idea, "seed"), 20)]
    assert len(set(asked)) == 20
    for target, dice in asked:
        assert_needs(idea, target, dice)


def test_a_roll_that_can_be_solved_another_way_is_not_dealt():
    assert stages.ways_to_teach("squares", 28, (2, 3, 5))
    assert not stages.ways_to_teach("squares", 12, (2, 2, 3))  # 2² × 3, but also 2 × 2 × 3
    assert not stages.ways_to_teach("squares", 49, (2, 3, 4))  # (3 + 4)² comes later


@pytest.mark.parametrize("idea", stages.ORDER[1:])
@pytest.mark.parametrize("purpose", [purposes.Stage, purposes.TestingOut])
def test_its_puzzles_are_such_rolls_and_their_hints_need_no_later_idea(idea, purpose):
    puzzle = Coach(Skills(), Settings.on_the_journey(purpose(idea=idea)), "seed").next_puzzle()
    roll = puzzle.roll
    assert_needs(idea, roll.target, roll.dice)
    assert stages.STAGES[idea].maths.rolls.target_of(roll.target_dice) == roll.target
    assert set(puzzle.hints) <= {w.way for w in stages.ways_to_teach(idea, roll.target, roll.dice)}


def test_rolls_that_were_just_asked_come_last():
    rolls = stages.STAGES["times"].maths.rolls
    first = question_of(rolls, next(stages.throws("times", "seed")))
    *_, last = stages.throws("times", "seed", frozenset({first}))
    assert question_of(rolls, last) == first
