"""Each stage's rolls are checked against every equation that their dice can make."""

from fractions import Fraction
from functools import partial
from itertools import islice, permutations, product

import pytest

from dicemath.coach.tutor.puzzles import Coach
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum import stages
from dicemath.games.curriculum.levels import LEVELS
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.fresh_rolls import question_of
from dicemath.maths.rules import Rules
from dicemath.solver import solve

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


ROLLED = [level for level in LEVELS.values() if level.dice]


def rolls_of(level):
    return stages.STAGES[level.stage].maths(level.dice).rolls


def assert_needs(idea, target, dice):
    ops = stages.STAGES[idea].ops
    made = [(s, t, abs(v - target)) for s, t, v in equations(dice, ops) if v is not None]
    best = min(away for *_, away in made)
    assert [
        text for shape, text, away in made if away == best and not USES[idea](shape, text, away)
    ] == []


@pytest.mark.parametrize("level", ROLLED, ids=lambda level: level.id)
def test_a_level_has_a_go_s_worth_of_rolls_that_cannot_do_without_its_idea(level):
    rolls = rolls_of(level)
    throws = islice(stages.throws(level.stage, rolls, "seed"), level.length + 2)
    asked = {question_of(rolls, throw) for throw in throws}
    assert len(asked) == level.length + 2
    for target, dice in asked:
        if level.dice.pick:  # a die is left over, so there is a choice
            assert any(len(way.dice) < len(dice) for way in solve(dice, target, rolls.rules).ways)
        else:
            assert_needs(level.stage, target, dice)


def test_a_roll_that_can_be_solved_another_way_is_not_dealt():
    teaches = partial(stages.ways_to_teach, "squares", Rules())
    assert teaches(28, (2, 3, 5))
    assert not teaches(12, (2, 2, 3))  # 2² × 3, but also 2 × 2 × 3
    assert not teaches(49, (2, 3, 4))  # (3 + 4)² comes later


@pytest.mark.parametrize("idea", stages.ORDER)
def test_its_puzzles_are_such_rolls_and_their_hints_need_no_later_idea(idea):
    level = next(level for level in ROLLED if level.stage == idea)
    puzzle = Coach(Skills(), Settings.at_level(level, 0.5), "seed").next_puzzle()
    roll, rolls = puzzle.roll, rolls_of(level)
    assert rolls.target_of(roll.target_dice) == roll.target
    ways = stages.ways_to_teach(idea, rolls.rules, roll.target, roll.dice)
    assert puzzle.hints and set(puzzle.hints) <= {way.way for way in ways}


@pytest.mark.parametrize("idea", stages.ORDER[2:])
def test_a_stretched_roll_has_four_dice_and_hints(idea):
    level = next(level for level in ROLLED if level.stage == idea)
    go = Settings.at_level(level, stages.top_pitch(idea))
    puzzle = Coach(Skills(), go, "seed").next_puzzle()
    assert (len(puzzle.roll.dice), puzzle.clues) == (4, 0) and puzzle.hints


def test_clues_fade_through_a_go_and_a_test_has_none():
    def clues(id, pitch):
        go = Settings.at_level(LEVELS[id], pitch)
        return [Coach(Skills(), go, "seed", n).next_puzzle().clues for n in range(go.length)]

    assert clues("times-fours-rolls", 0.6) == [3, 3, 2, 0, 0]
    assert clues("times-test", 0.7) == [0, 0, 0]


def test_rolls_that_were_just_asked_come_last():
    rolls = rolls_of(LEVELS["times-two-rolls"])
    first = question_of(rolls, next(stages.throws("times", rolls, "seed")))
    *_, last = stages.throws("times", rolls, "seed", frozenset({first}))
    assert question_of(rolls, last) == first
