from itertools import permutations, product

import pytest

from dicemath.coach.tutor.puzzles import candidates
from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.powers import settings as powers
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.brackets import needs_no_brackets
from dicemath.games.rolls.chosen_rolls import deal
from dicemath.games.rolls.target_rolls import throws
from dicemath.maths.equation import equation_in
from dicemath.solver import solve


@pytest.mark.parametrize(
    ("dice", "target", "plain"),
    [
        ((2, 3, 4), 14, True),  # 3 × 4 + 2
        ((2, 3, 4), 20, False),  # (2 + 3) × 4
        ((2, 3, 4), 6, True),  # 3 × 4 ÷ 2
        ((2, 3, 4), 25, True),  # 24 is as close as any
        ((2, 3, 4), 21, False),  # 20 is the closest
        ((3, 5, 8), 1, False),  # (3 + 5) ÷ 8
    ],
)
def test_a_roll_needs_brackets_if_every_best_answer_has_them(dice, target, plain):
    assert needs_no_brackets(dice, target, "+-*/") is plain


@pytest.mark.parametrize("difficulty", ["any", "easy"])
def test_rolls_can_be_dealt_without_them(difficulty):
    changes = {"difficulty": difficulty, "no_brackets": True}
    settings = TOPICS["tables"].rolls.model_copy(update=changes)
    for number in range(12):
        roll = deal(settings, "seed", number)
        assert any("(" not in way.typeset for way in roll.ways)


def test_a_game_and_practice_of_times_tables_never_need_them():
    game = powers.Settings(**powers.PRESETS["tables"].settings)
    dealt = [next(throws(game, "seed", number)) for number in range(30)]
    questions = [(game.target_of(shown), dice) for shown, dice in dealt]
    for target, dice in (*questions, *candidates(Settings(topic="tables"), "seed", 30)):
        assert needs_no_brackets(dice, target, "+-*/")


@pytest.mark.parametrize("ops", ["+-*/", "+*", "-/"])
def test_it_agrees_with_writing_out_every_equation_that_has_none(ops):
    for dice in ((2, 3, 6), (1, 4, 4), (5, 7, 9)):
        texts = (f"{a}{x}{b}{y}{c}" for a, b, c in permutations(dice) for x, y in product(ops, ops))
        values = [
            way.value
            for way in map(equation_in, texts)
            if all(step.value >= 0 and step.value.denominator == 1 for step in way.steps)
        ]
        for target in range(50):
            best = solve(dice, target, ops, limit=1).distance
            plain = best in {abs(value - target) for value in values}
            assert needs_no_brackets(dice, target, ops) == plain, (dice, target)
