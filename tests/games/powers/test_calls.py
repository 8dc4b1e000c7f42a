"""The standard game."""

import pytest

from dicemath.games.kit.protocol import Onlooker
from dicemath.games.powers import moves
from tests.games.powers.game import PowersGame, refusal


def test_the_leaflet_s_game():
    game = PowersGame().roll((7, 2), (2, 3, 4))
    for seat, call in ((0, "62"), (1, "40.5"), (0, "48")):
        game.call(seat, call)
        assert (game.view().leader, game.state.phase) == (seat, "calling")
    game.call(1, "49")
    assert game.view().prover == 1
    game.prove(1, "(3+4)²")
    assert game.state.scores == {0: 0, 1: 1}
    assert [call.away for call in game.view().calls] == ["13", "8.5", "1", "0"]


@pytest.mark.parametrize(
    ("call", "equation"), [("62", "4³-2"), ("40.5", "3⁴/2"), ("48", "4²x3"), ("49", "(3+4)²")]
)
def test_each_call_of_the_leaflet_can_be_proved(call, equation):
    game = PowersGame().roll()
    game.call(0, call)
    game.wait(15)
    game.prove(0, equation)
    assert game.state.scores[0] == 1


@pytest.mark.parametrize("call", ["48", "50", "47", "100/2"])
def test_a_later_call_must_be_strictly_closer(call):
    game = PowersGame().roll()
    game.call(0, "48")
    assert refusal(game.call, 1, call).code == "not_closer"


def test_the_leader_stays_quiet():
    game = PowersGame().roll()
    game.call(0, "62")
    assert refusal(game.call, 0, "49").code == "leading"
    assert refusal(game.passes, 0).code == "leading"


def test_there_is_no_clock_until_a_call_and_each_call_starts_fifteen_seconds():
    game = PowersGame().roll()
    game.wait(3600)
    game.call(0, "62")
    game.wait(14.999)
    game.call(1, "48")
    game.wait(14.999)
    assert game.state.phase == "calling"
    game.wait(0.001)
    assert game.point.prover == 1
    assert refusal(game.call, 0, "49").code == "not_now"


def test_a_pass_lasts_until_the_lead_changes_or_its_player_calls():
    game = PowersGame(4).roll()
    game.call(0, "62")
    game.passes(1, 2)
    game.call(1, "48")
    game.passes(0, 3)
    assert game.state.phase == "calling"
    game.passes(2)
    assert game.point.prover == 1


def test_if_all_pass_before_any_call_they_roll_again():
    game = PowersGame().roll()
    game.passes(0, 1)
    assert (game.view().review.reason, game.state.scores) == ("all_passed", {0: 0, 1: 0})
    assert game.roll().state.phase == "calling"


def test_calling_the_best_possible_does_not_end_the_point():
    game = PowersGame().roll((7, 2), (2, 4, 6))
    game.call(0, "48")
    assert (game.point.dealt.best, game.state.phase) == (1, "calling")


def test_a_failed_statement_falls_back_to_each_player_s_latest_call():
    game = PowersGame(3).roll()
    for seat, call in ((1, "24"), (2, "62"), (1, "40.5"), (0, "49")):
        game.call(seat, call)
    assert refusal(game.prove, 0, "4²×3").code == "wrong_result"
    assert refusal(game.prove, 0, "(3+4)²").code == "not_your_turn"
    assert refusal(game.prove, 1, "2×3×4").code == "wrong_result"
    game.prove(2, "4³-2")
    assert game.state.scores == {0: 0, 1: 0, 2: 1}


@pytest.mark.parametrize(
    ("text", "code", "still_proving"),
    [
        ("(3+4", "syntax", True),
        ("(3+4)2", "ambiguous", True),
        ("7²", "wrong_dice", False),
        ("(3+4)²=48", "wrong_result", False),
        ("2^(3/4)", "not_exact", False),
    ],
)
def test_only_text_that_cannot_be_read_may_be_typed_again(text, code, still_proving):
    game = PowersGame().roll()
    game.call(0, "49")
    game.wait(10)
    assert refusal(game.prove, 0, text).code == code
    assert (game.point.prover, game.point.deadline) == (
        (0, 30_000) if still_proving else (None, None)
    )


def test_no_statement_in_thirty_seconds_fails():
    game = PowersGame().roll()
    game.call(1, "48")
    game.call(0, "49")
    game.wait(29.999)
    assert game.point.prover == 0
    game.wait(0.001)
    assert game.point.prover == 1


def test_a_bluff_leaves_the_roll_to_those_who_made_no_call():
    game = PowersGame(3).roll()
    game.call(0, "49")
    game.do(0, moves.GiveUp())
    assert game.view().second_chance
    assert refusal(game.call, 0, "49").code == "out"
    game.call(1, "24")
    game.passes(2)
    game.prove(1, "2×3×4")
    assert game.state.scores == {0: 0, 1: 1, 2: 0}


def test_nobody_scores_if_everyone_called_and_failed():
    game = PowersGame().roll()
    game.call(0, "48")
    game.call(1, "49")
    game.wait(60)
    assert (game.view().review.reason, game.state.scores) == ("all_failed", {0: 0, 1: 0})


@pytest.mark.parametrize(
    ("displaced", "call", "refused"),
    [
        ("30", "21.33", None),
        ("21.34", "21.3", None),
        ("30", "21.4", "wrong_result"),
        ("30", "21", "wrong_result"),
        ("21.32", "21.3", "not_closer"),
    ],
)
def test_a_rounded_call_is_proved_by_an_exact_value_that_is_closer_too(displaced, call, refused):
    game = PowersGame().roll((4, 2), (4, 3, 3))
    game.call(1, displaced)
    game.call(0, call)
    game.passes(1)
    if refused:
        assert refusal(game.prove, 0, "4³/3").code == refused
    else:
        game.prove(0, "4³/3")
    assert game.state.scores[0] == (not refused)


@pytest.mark.parametrize("finer", ["21.33", "21 1/3"])
def test_more_decimals_of_the_same_number_do_not_beat_it(finer):
    game = PowersGame().roll((5, 2), (4, 3, 3))
    game.call(1, "21.3")
    game.call(0, finer)
    game.passes(1)
    assert "earlier call of 21.3." in refusal(game.prove, 0, "4³/3").message
    game.prove(1, "4³/3")
    assert game.state.scores == {0: 0, 1: 1}


def test_nothing_works_out_a_value_until_the_point_is_over():
    game = PowersGame(show_target=False).roll()
    game.call(1, "62")
    game.call(0, "49")
    assert "48" not in refusal(game.prove, 0, "4²×3").message
    assert "48" not in repr([game.view(viewer) for viewer in (0, 1, *Onlooker)])
    assert game.view().target is None
    game.prove(1, "4³-2")
    assert (game.view().target, game.view().review.failures[0].tried.makes) == (49, "48")


def test_after_a_point_come_the_best_answer_and_up_to_five_ways_that_nobody_found():
    game = PowersGame().roll((4, 3), (2, 2, 3))
    game.call(0, "64")
    game.prove(0, "(2+2)^3")
    review = game.view().review
    assert (review.best_away, review.best_was_found, len(review.unfound)) == ("0", True, 4)
    assert review.equation not in review.unfound

    game = PowersGame(scoring_dice=[[2, 3]] * 4).roll((2, 2), (2, 2, 3, 3))
    game.passes(0, 1)
    assert len(game.point.dealt.ways) > len(game.view().review.unfound) == 5


def test_the_first_to_four_wins():
    game = PowersGame()
    for winner in (0, 1, 1, 0, 1, 0, 1):
        assert game.state.winner is None
        game.roll().call(winner, "49")
        game.prove(winner, "(3+4)^2")
    assert (game.state.phase, game.state.winner) == ("finished", 1)
    assert refusal(game.do, 0, moves.NextPoint()).code == "not_now"


def test_the_host_may_skip_only_a_player_whom_everyone_is_waiting_for():
    game = PowersGame(call_seconds=None, equation_seconds=None).roll()
    assert refusal(game.do, None, moves.Skip(seat=1)).code == "not_now"
    game.call(0, "48")
    game.wait(3600)
    game.do(None, moves.Skip(seat=1))
    assert game.point.prover == 0
    game.do(None, moves.Skip(seat=0))
    assert game.view().second_chance


def test_nobody_cuts_short_another_s_time_to_state_an_equation():
    game = PowersGame().roll()
    game.call(0, "49")
    assert refusal(game.do, 1, moves.GiveUp()).code == "not_your_turn"
    assert refusal(game.do, None, moves.Skip(seat=0)).code == "not_your_turn"
    game.prove(0, "(3+4)^2")
    assert game.state.scores == {0: 1, 1: 0}
