"""Whose results a room keeps, and what their rows hold."""

from dataclasses import replace

import pytest

from dicemath.coach.games.trials import trial_of
from dicemath.coach.record.results import Recorder, Result
from dicemath.rooms.recording import added_rows, joined, recorded, result_rows
from dicemath.storage.records import Header, Roster, Saved, Seat, Teammate
from tests.shown import shown

HIT = trial_of(9, (2, 3, 4), ["2 + 3 + 4"], [], stars=3)
ROUND = HIT.model_copy(update={"marks": 2, "refused": 1, "round": 1})
# The state that it is given is the results themselves.
AS_GIVEN = Recorder(lambda results: results, id, lambda before, after: after)
ANN, GUEST = Seat(0, "Ann", learner="ann"), Seat(1, "Bob", guest="bob")


def room(*seats, teammates=(), **header):
    return Saved(
        Header("room", None, "game", "{}", "host", "", 7, 8, **header),
        Roster({seat.seat: seat for seat in seats}, teammates=teammates),
    )


def lesson(**fields):
    return Result(kind="lesson", finished=False, **fields)


def test_learners_are_recorded_and_a_class_s_guests_but_no_bot_or_deleted_seat():
    seats = [ANN, GUEST, Seat(2, "Cat", 1, "cat"), Seat(3, "", learner="dan", deleted=True)]
    seats.append(replace(ANN, seat=4))
    mates = (Teammate(1, "eve", "Eve", None, "p"), Teammate(1, "x", "Fay", "fay", "q"))
    at_home = {("ann", "ann"): [0, 4], ("fay", "fay"): [1]}
    assert recorded(room(*seats, teammates=mates)) == at_home
    assert recorded(room(*seats, teammates=mates, class_id="5b")) == at_home | {("bob", None): [1]}


def test_a_game_s_row_has_its_strongest_bot_its_level_and_its_milestones():
    game = Result(kind="game", finished=True, outcome="won", score=4, trials=[ROUND])
    against = room(ANN, Seat(1, "Zap", 3), Seat(2, "Pip", 1), level="adding-match")
    [row] = result_rows(AS_GIVEN, against, {0: game})
    assert shown(row, but="stamp data") == {
        "room": "room", "player": "ann", "learner": "ann", "game": "game", "at": 7, "bot": 3,
        "score": 4, "milestones": ["level:adding-match", "stage:adding", "badge:bullseye"],
        "finished": True, "rounds": 0, "marks": 0, "right_answers": 0, "wrong_answers": 0,
    }  # fmt: skip
    assert Result.model_validate_json(row.data).level == "adding-match" and "hints" not in row.data


def test_a_lesson_s_row_has_its_totals_and_a_guest_wins_no_badge():
    worked = lesson(score=9, trials=[ROUND] * 2, together=[ROUND])
    [row] = result_rows(AS_GIVEN, room(ANN, GUEST, class_id="5b"), {1: worked})
    assert shown(row, but="room game at stamp data") == {
        "player": "bob", "score": 9, "rounds": 2, "marks": 4,
        "right_answers": 3, "wrong_answers": 3,
    }  # fmt: skip


@pytest.mark.parametrize(("is_replay", "rows"), [("true", 0), ("false", 1)])
def test_dice_that_a_player_has_had_before_add_nothing(is_replay, rows):
    taken = room(ANN, to_beat=f'{{"points": 1, "is_replay": {is_replay}}}')
    assert len(result_rows(AS_GIVEN, taken, {0: lesson()})) == rows


def test_adding_to_a_row_gives_the_row_of_the_whole():
    def rows(ann, bob=None):
        results = {0: ann} | ({1: bob} if bob else {})
        return added_rows(AS_GIVEN, room(ANN, GUEST, class_id="5b"), None, results)

    old = lesson(score=6, trials=[ROUND], together=[HIT], bests={"race": 5, "a": 1, "b": 1})
    new = lesson(score=3, trials=[HIT], together=[ROUND], bests={"race": 4, "a": 2})
    whole = lesson(
        score=9, trials=[ROUND, HIT], together=[HIT, ROUND], bests={"race": 5, "a": 2, "b": 1}
    )
    assert joined(rows(old), rows(new, new)) == rows(whole, new)
    assert len({row.stamp for each in (old, new) for row in rows(each)}) == 2


@pytest.mark.parametrize(
    ("saved", "added"),
    [
        *[(room(ANN), None), (room(GUEST), {1: lesson()})],
        *[(room(ANN, results_version=0), {}), (room(ANN, replace(ANN, seat=1)), {})],
    ],
)
def test_when_all_rows_must_be_made_afresh(saved, added):
    assert added_rows(AS_GIVEN, saved, None, added) is None
