"""What the pitch does to a level's rolls."""

from itertools import islice

import pytest

from dicemath.games.curriculum import stages
from dicemath.games.curriculum.levels import LEVELS
from dicemath.games.rolls.fresh_rolls import question_of


@pytest.mark.parametrize(
    ("pitch", "among", "place"),
    [
        (0.1, 10, 0),
        (0.2, 5, 0),
        (0.4, 5, 0),
        (0.7, 5, 2),
        (1, 5, 4),
        (1.1, 2, 0),
        (2, 2, 1),
        (5, 2, 1),
    ],
)
def test_a_roll_is_the_easiest_of_a_few_at_first_and_then_the_hardest(pitch, among, place):
    rolls = stages.STAGES["brackets"].maths(LEVELS["brackets-seven-rolls"].dice).rolls

    def hardness(throw):
        return stages.difficulty_of(rolls.rules, question_of(rolls, throw))

    for seed in "abcd":
        few = sorted(map(hardness, islice(stages.throws("brackets", rolls, seed), among)))
        assert hardness(stages.pitched("brackets", rolls, pitch, seed)) == few[place]


def test_clues_fade_as_the_pitch_rises_and_a_go_rises_to_its_pitch():
    assert [*map(stages.clues_at, (0, 0.19, 0.2, 0.39, 0.4))] == [3, 3, 2, 2, 0]
    rising = [stages.pitch_of_roll(pitch, 2) for pitch in (0.2, 0.5, 1, 1.1)]
    assert rising == [0, 0.2, 0.7, 1.1]
