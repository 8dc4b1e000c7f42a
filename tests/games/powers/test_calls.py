"""The standard game."""

import pytest

from dicemath.games.powers import moves
from dicemath.games.protocol import Onlooker
from tests.games.powers.table import Table, refusal


def test_the_leaflet_s_game():
    table = Table().roll((7, 2), (2, 3, 4))
    for seat, call in ((0, "62"), (1, "40.5"), (0, "48")):
        table.call(seat, call)
        assert (table.view().leader, table.state.phase) == (seat, "calling")
    table.call(1, "49")
    assert table.view().prover == 1
    table.prove(1, "(3+4)²")
    assert table.state.scores == {0: 0, 1: 1}
    assert [call.away for call in table.view().calls] == ["13", "8.5", "1", "0"]


@pytest.mark.parametrize(
    ("call", "equation"), [("62", "4³-2"), ("40.5", "3⁴/2"), ("48", "4²x3"), ("49", "(3+4)²")]
)
def test_each_call_of_the_leaflet_can_be_proved(call, equation):
    table = Table().roll()
    table.call(0, call)
    table.wait(15)
    table.prove(0, equation)
    assert table.state.scores[0] == 1


@pytest.mark.parametrize("call", ["48", "50", "47", "100/2"])
def test_a_later_call_must_be_strictly_closer(call):
    table = Table().roll()
    table.call(0, "48")
    assert refusal(table.call, 1, call).code == "not_closer"


def test_the_leader_stays_quiet():
    table = Table().roll()
    table.call(0, "62")
    assert refusal(table.call, 0, "49").code == "leading"
    assert refusal(table.passes, 0).code == "leading"


def test_there_is_no_clock_until_a_call_and_each_call_starts_fifteen_seconds():
    table = Table().roll()
    table.wait(3600)
    table.call(0, "62")
    table.wait(14.999)
    table.call(1, "48")
    table.wait(14.999)
    assert table.state.phase == "calling"
    table.wait(0.001)
    assert table.point.prover == 1
    assert refusal(table.call, 0, "49").code == "not_now"


def test_a_pass_lasts_until_the_lead_changes_or_its_player_calls():
    table = Table(4).roll()
    table.call(0, "62")
    table.passes(1, 2)
    table.call(1, "48")
    table.passes(0, 3)
    assert table.state.phase == "calling"
    table.passes(2)
    assert table.point.prover == 1


def test_if_all_pass_before_any_call_they_roll_again():
    table = Table().roll()
    table.passes(0, 1)
    assert (table.view().review.reason, table.state.scores) == ("all_passed", {0: 0, 1: 0})
    assert table.roll().state.phase == "calling"


def test_calling_the_best_possible_does_not_end_the_point():
    table = Table().roll((7, 2), (2, 4, 6))
    table.call(0, "48")
    assert (table.point.key.best, table.state.phase) == (1, "calling")


def test_a_failed_statement_falls_back_to_each_player_s_latest_call():
    table = Table(3).roll()
    for seat, call in ((1, "24"), (2, "62"), (1, "40.5"), (0, "49")):
        table.call(seat, call)
    assert refusal(table.prove, 0, "4²×3").code == "wrong_result"
    assert refusal(table.prove, 0, "(3+4)²").code == "not_your_turn"
    assert refusal(table.prove, 1, "2×3×4").code == "wrong_result"
    table.prove(2, "4³-2")
    assert table.state.scores == {0: 0, 1: 0, 2: 1}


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
    table = Table().roll()
    table.call(0, "49")
    table.wait(10)
    assert refusal(table.prove, 0, text).code == code
    assert (table.point.prover, table.point.deadline) == (
        (0, 30_000) if still_proving else (None, None)
    )


def test_no_statement_in_thirty_seconds_fails():
    table = Table().roll()
    table.call(1, "48")
    table.call(0, "49")
    table.wait(29.999)
    assert table.point.prover == 0
    table.wait(0.001)
    assert table.point.prover == 1


def test_a_bluff_leaves_the_roll_to_those_who_made_no_call():
    table = Table(3).roll()
    table.call(0, "49")
    table.do(0, moves.GiveUp())
    assert table.view().second_chance
    assert refusal(table.call, 0, "49").code == "out"
    table.call(1, "24")
    table.passes(2)
    table.prove(1, "2×3×4")
    assert table.state.scores == {0: 0, 1: 1, 2: 0}


def test_nobody_scores_if_everyone_called_and_failed():
    table = Table().roll()
    table.call(0, "48")
    table.call(1, "49")
    table.wait(60)
    assert (table.view().review.reason, table.state.scores) == ("all_failed", {0: 0, 1: 0})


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
    table = Table().roll((4, 2), (4, 3, 3))
    table.call(1, displaced)
    table.call(0, call)
    table.passes(1)
    if refused:
        assert refusal(table.prove, 0, "4³/3").code == refused
    else:
        table.prove(0, "4³/3")
    assert table.state.scores[0] == (not refused)


def test_nothing_works_out_a_value_until_the_point_is_over():
    table = Table(show_target=False).roll()
    table.call(1, "62")
    table.call(0, "49")
    assert "48" not in refusal(table.prove, 0, "4²×3").message
    assert "48" not in repr([table.view(viewer) for viewer in (0, 1, *Onlooker)])
    assert table.view().target is None
    table.prove(1, "4³-2")
    assert (table.view().target, table.view().review.failures[0].tried.makes) == (49, "48")


def test_after_a_point_come_the_best_answer_and_up_to_five_ways_that_nobody_found():
    table = Table().roll((4, 3), (2, 2, 3))
    table.call(0, "64")
    table.prove(0, "(2+2)^3")
    review = table.view().review
    assert (review.best_away, review.best_was_found, len(review.unfound)) == ("0", True, 4)
    assert review.equation not in review.unfound

    table = Table(scoring_dice=[[2, 3]] * 4).roll((2, 2), (2, 2, 3, 3))
    table.passes(0, 1)
    assert len(table.point.key.ways) > len(table.view().review.unfound) == 5


def test_the_first_to_four_wins():
    table = Table()
    for winner in (0, 1, 1, 0, 1, 0, 1):
        assert table.state.winner is None
        table.roll().call(winner, "49")
        table.prove(winner, "(3+4)^2")
    assert (table.state.phase, table.state.winner) == ("finished", 1)
    assert refusal(table.do, 0, moves.NextPoint()).code == "not_now"


def test_the_host_may_skip_only_a_player_whom_everyone_is_waiting_for():
    table = Table(call_seconds=None, equation_seconds=None).roll()
    assert refusal(table.do, None, moves.Skip(seat=1)).code == "not_now"
    table.call(0, "48")
    table.wait(3600)
    table.do(None, moves.Skip(seat=1))
    assert table.point.prover == 0
    table.do(None, moves.Skip(seat=0))
    assert table.view().second_chance


def test_nobody_cuts_short_another_s_time_to_state_an_equation():
    table = Table().roll()
    table.call(0, "49")
    assert refusal(table.do, 1, moves.GiveUp()).code == "not_your_turn"
    assert refusal(table.do, None, moves.Skip(seat=0)).code == "not_your_turn"
    table.prove(0, "(3+4)^2")
    assert table.state.scores == {0: 1, 1: 0}
