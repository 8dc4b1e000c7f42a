import pytest

from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.rolls.brackets import needs_no_brackets
from dicemath.games.rolls.chosen_rolls import deal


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
