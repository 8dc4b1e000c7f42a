"""The least and the most that each move and link may hold."""

from itertools import pairwise

import pytest

from dicemath.games.classroom import moves as lesson
from dicemath.games.classroom.settings import Settings as LessonSettings
from dicemath.games.classroom.together.moves import AnswerFacts
from dicemath.games.curriculum.questions import Given
from dicemath.games.facts.moves import Reply
from dicemath.games.forms.durations import clock_label, seconds_in
from dicemath.games.forms.models import read
from dicemath.games.kit.challenge import Challenge, Score
from dicemath.games.powers.moves import ChooseLarge
from dicemath.games.rolls.target_rolls import RollSettings
from dicemath.games.rows.settings import Settings as RowsSettings
from dicemath.words import DiceMathError

GIVEN = {"place": 0, "number": 1, "ms": 1}
ROLL = {"dice": [2, 3, 4], "target": 9}
LINK = {"game": "powers", "settings": {}, "score": {"points": 1}}


def is_taken(model, fields):
    try:
        read(model, fields)
    except DiceMathError:
        return False
    return True


@pytest.mark.parametrize(
    ("model", "fields", "least", "most"),
    [
        (lesson.AddTime, lambda n: {"seconds": n}, 1, 600),
        (lesson.GiveTime, lambda n: {"seat": 0, "seconds": n}, 0, 600),
        (lesson.SendHint, lambda n: {"seats": [0] * n}, 1, 201),
        (lesson.TypeRoll, lambda n: ROLL | {"dice": [2] * n}, 3, 6),
        (lesson.TypeRoll, lambda n: ROLL | {"target": n}, 0, 10**9),
        (AnswerFacts, lambda n: {"deck": 0, "answers": [GIVEN] * n}, 1, 50),
        (Reply, lambda n: {"answers": [GIVEN] * n if n >= 0 else None}, 0, 100),
        (Given, lambda n: GIVEN | {"number": n}, 0, 99_999),
        (Given, lambda n: GIVEN | {"ms": n}, 0, 600_000),
        (ChooseLarge, lambda n: {"large": n}, 0, 4),
        (Score, lambda n: {"points": n}, 0, 100_000),
        (RowsSettings, lambda n: {"own_board": [[n] * 9]}, 1, 9999),
        (RowsSettings, lambda n: {"own_dice": [[n] * 6] * 3}, 1, 20),
        (RowsSettings, lambda n: {"own_dice": [[1] * n] * 3}, 6, 6),
        (RollSettings, lambda n: {"blue_die": [10 if n > 0 else 0], "red_die": [n]}, 1, 9),
        (RollSettings, lambda n: {"target": "range", "lowest_target": n}, 0, 100),
    ],
)
def test_a_limit_is_taken_and_one_beyond_it_is_refused(model, fields, least, most):
    taken = [is_taken(model, fields(n)) for n in (least - 1, least, most, most + 1)]
    assert taken == [False, True, True, False]


@pytest.mark.parametrize(
    ("model", "fields", "said"),
    [
        (RowsSettings, {"dice": [6] * 6}, "give at most 5 dice."),
        (RollSettings, {"blue_die": [1] * 101}, "give at most 100 numbers."),
        (Reply, {"answers": [GIVEN] * 101}, "give at most 100 entries."),
        (lesson.SendHint, {"seats": []}, "give at least 1 entry."),
        (LessonSettings, {"name": "a" * 61}, "use at most 60 letters."),
        (RollSettings, {"scoring_dice": [[1], [2], [1001]]}, "Scoring dice: the most is 1000."),
        (AnswerFacts, {"deck": 0, "answers": [GIVEN | {"ms": -1}]}, "ms: the least is 0."),
        (Score, {}, "points: this is missing."),
        *[(Score, {"points": value}, "use whole numbers only.") for value in (1.5, None, "x")],
        *[(lesson.GiveTime, {"seat": 0, "seconds": v}, "45 s or 2 min.") for v in (1.5, None)],
        (lesson.ReplyToAsker, {"asker": 0, "yes": None}, "this must be on or off."),
        (Challenge, LINK | {"settings": 1}, "this must be a set of named fields."),
        (Score, {"points": 1, "x" * 99: 1}, f" {'x' * 40}: there is no such field."),
    ],
)
def test_what_is_wrong_is_said_in_plain_words(model, fields, said):
    with pytest.raises(DiceMathError) as refused:
        read(model, fields)
    assert f" {refused.value}".endswith(said) and refused.value.code == "bad_input"


def test_every_spelling_of_seconds_and_minutes():
    assert {seconds_in(f"2 {unit}") for unit in ("s", "sec", "secs", "second", "seconds")} == {2}
    assert {seconds_in(f"2 {unit}") for unit in ("m", "min", "mins", "minute", "minutes")} == {120}
    assert [str(clock_label(length)) for length in (60, 90, 120)] == ["60 s", "90 s", "2 min"]


def test_scores_rank_by_their_ending_then_their_lead_and_then_their_turns():
    worst_first = [
        Score(points=9, against=0, ending="resigned"),
        Score(points=1, against=3, ending="lost", turns=20),
        Score(points=2, against=3, ending="lost", turns=5),
        Score(points=2, against=3, ending="lost", turns=6),
        Score(points=2),
        Score(points=3),
        Score(points=3, against=2, ending="won", turns=6),
        Score(points=3, against=2, ending="won", turns=5),
    ]
    assert all(worse.rank < better.rank for worse, better in pairwise(worst_first))
    assert Score(points=2, turns=5).rank == Score(points=2).rank
