import pytest
from pydantic_core import to_json

from dicemath import DiceMathError
from dicemath.games.practice import PRACTICE, moves
from dicemath.games.practice.purposes import Purpose
from dicemath.games.practice.settings import Settings
from tests.coach.simulated import Go


def refusal(go, move):
    with pytest.raises(DiceMathError) as caught:
        go.play(move)
    return caught.value.code


def test_getting_closer_until_nothing_is_closer():
    go = Go().deal(49, (2, 3, 4))
    go.answer("4^2 * 3 = 48")
    assert (go.view.phase, go.view.puzzle.away) == ("solving", "1")
    assert refusal(go, moves.Answer(text="4^3 - 2 = 62")) == "not_closer"
    assert refusal(go, moves.Answer(text="(3+4)^2")) == "no_result"
    go.answer("(3+4)^2 = 49")
    assert (go.view.phase, go.view.puzzle.mark.ending, go.view.stars) == ("marked", "solved", (3,))


def test_the_closest_possible_solves_a_roll_that_cannot_hit():
    go = Go().deal(49, (2, 4, 6))
    go.answer("2 * 4 * 6 = 48")
    assert (go.view.puzzle.mark.ending, go.view.puzzle.mark.best_away) == ("solved", "1")


def test_every_way_must_be_a_new_one_that_hits():
    go = Go(mode="ways").deal(64, (2, 2, 3))
    for text in ("(2*2)^3", "(2^2)^3", "2^(2*3)"):
        go.answer(f"{text} = 64")
    assert (len(go.view.puzzle.found), go.view.puzzle.ways_wanted) == (3, 5)
    assert refusal(go, moves.Answer(text="2^(3*2) = 64")) == "same_way"
    assert refusal(go, moves.Answer(text="2+2+3 = 7")) == "not_closer"
    go.play(moves.GiveUp())
    unfound = {way.typeset for way in go.view.puzzle.mark.unfound}
    assert unfound == {"(2^{3})^{2}", "(2 + 2)^{3}"}
    assert go.state.turn.mark.credit == pytest.approx(0.6)


def test_giving_up_on_every_way_shows_them_all():
    go = Go(mode="ways").deal(4, (2, 3, 5))
    go.play(moves.GiveUp())
    assert len(go.view.puzzle.mark.unfound) == go.view.puzzle.ways_wanted > 5


def test_hints_for_every_way_move_on_once_their_way_is_found():
    go = Go(mode="ways").deal(64, (2, 2, 3))
    for _ in range(4):
        go.play(moves.AskHint())
    go.answer(str(go.view.puzzle.hints[-1]))
    assert (go.view.puzzle.hints, go.view.puzzle.hints_left) == ((), 4)


def test_hints_come_one_at_a_time_and_nothing_leaks_before():
    go = Go().deal(49, (2, 3, 4))
    assert b"3 + 4" not in to_json(go.view)
    for shown in range(1, 5):
        go.play(moves.AskHint())
        assert len(go.view.puzzle.hints) == shown
    assert refusal(go, moves.AskHint()) == "not_now"
    go.answer("(3+4)^2 = 49")
    mark = go.state.turn.mark
    assert (mark.stars, mark.credit, mark.efforts) == (1, 0, ())


def test_giving_up_shows_how_it_is_done():
    go = Go().deal(49, (2, 3, 4))
    go.play(moves.GiveUp())
    assert list(map(str, go.view.puzzle.hints[-2:])) == [
        "Start with 3 + 4 = 7.",
        "(3 + 4)^{2} = 49",
    ]


def test_a_wrong_result_is_corrected_and_copying_it_is_no_evidence():
    go = Go().deal(49, (2, 3, 4))
    go.answer("(3+4)^2 = 14")
    shown = go.view.puzzle.correction
    assert (shown.stated, shown.tried.makes, shown.working[0]) == ("14", "49", "3 + 4 = 7")
    go.answer("(4+3)^2 = 49")
    [effort] = go.state.turn.mark.efforts
    assert (effort.steps, effort.suspects, effort.slip) == (("+", "7^2"), (1,), "power_as_product")
    assert go.view.stars == (2,)


def test_too_many_wrong_results_end_a_puzzle():
    go = Go().deal(49, (2, 3, 4))
    for guess in range(10, 10 + Purpose.wrong_results):
        go.answer(f"2+3+4 = {guess}")
    assert go.view.puzzle.mark.ending == "wrong"


@pytest.mark.parametrize(("text", "ending"), [("64", "solved"), ("12", "wrong")])
def test_the_drill_takes_one_number(text, ending):
    go = Go(mode="drill").deal(64, (4, 3))
    assert b"64" not in to_json(go.view)
    assert refusal(go, moves.Answer(text="4*4*4")) == "syntax"
    go.answer(text)
    assert (go.view.puzzle.mark.ending, go.view.puzzle.target) == (ending, 64)


def test_there_is_no_clock_unless_one_is_wanted():
    assert PRACTICE.due(Go().deal(49, (2, 3, 4)).state) is None
    go = Go(mode="drill", puzzle_seconds=10).deal(64, (4, 3))
    due = PRACTICE.due(go.state)
    go.play(due.move)
    assert (due.at, go.view.puzzle.mark.ending, PRACTICE.due(go.state)) == (10_000, "time", None)
    assert go.state.turn.mark.efforts[0].suspects == (0,)


def test_a_go_ends_after_its_last_puzzle():
    go = Go(mode="ways")
    for _ in range(3):
        go.deal(64, (2, 2, 3))
        assert refusal(go, moves.Next()) == "not_now"
        go.play(moves.GiveUp())
        go.play(moves.Next())
    assert PRACTICE.standing(go.state).status == "finished"


@pytest.mark.parametrize("settings", [{"target": 50}, {"target": 49, "mode": "six"}])
def test_only_the_targets_of_the_tables_can_be_chosen(settings):
    with pytest.raises(DiceMathError, match="a square or a cube"):
        PRACTICE.vet(Settings(**settings))


def test_each_puzzle_that_is_over_leaves_a_best_answer_to_look_back_on():
    go = Go().deal(64, (2, 2, 3))
    go.answer("2^(2*3) = 64")
    go.deal(49, (2, 3, 4)).answer("2+3+4 = 9")
    assert [answer.typeset for answer in go.view.answers] == ["2^{2 × 3}"]
    go.play(moves.GiveUp())
    assert go.view.answers[1].typeset == "(3 + 4)^{2}"
