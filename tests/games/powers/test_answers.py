"""Equal or Better, and other calls that bring their equation."""

from dicemath.games.kit.protocol import Onlooker
from dicemath.games.powers import rules
from dicemath.games.rolls.target_rolls import solved
from tests.games.powers.game import PowersGame, refusal

LEAFLET = ("64 = (2x2)³", "64 = (2²)³", "64 = 2^(2x3)", "64 = (2³)²")


def equal_or_better(players=2):
    return PowersGame(players, mode="equal_or_better").roll((4, 3), (2, 2, 3))


def test_the_leaflet_s_game():
    game = equal_or_better()
    for turn, answer in enumerate(LEAFLET):
        game.call(turn % 2, answer)
        assert (game.view().leader, game.state.phase) == (turn % 2, "calling")
    repeated = refusal(game.call, 0, "64 = 2^(3x2)")
    assert repeated.code == "same_way"
    assert "2²ˣ³" in repeated.message
    game.passes(0)
    assert game.state.scores == {0: 0, 1: 1}
    assert [way.typeset for way in game.view().review.unfound] == ["(2 + 2)^{3}"]


def test_the_point_ends_when_no_valid_answer_is_left():
    game = equal_or_better()
    for turn, answer in enumerate((*LEAFLET, "(2+2)^3 = 64")):
        game.call(turn % 2, answer)
    assert game.state.scores == {0: 1, 1: 0}


def test_each_answer_is_shown_to_all_and_starts_fifteen_seconds():
    game = equal_or_better()
    game.call(0, "2+2+3 = 7")
    game.wait(14)
    game.call(1, "2×2+3 = 7")
    assert [call.equation for call in game.view().calls] == ["2 + 2 + 3", "2 × 2 + 3"]
    game.wait(14.999)
    assert game.state.phase == "calling"
    game.wait(0.001)
    assert game.state.scores == {0: 0, 1: 1}


def test_rightness_is_checked_before_closeness_and_newness():
    game = equal_or_better()
    game.call(0, LEAFLET[0])
    assert refusal(game.call, 1, "2+2+3 = 8").code == "wrong_result"
    assert refusal(game.call, 1, "(2×2)³ = 63").code == "wrong_result"
    assert refusal(game.call, 1, "2+2+3 = 7").code == "not_closer"
    assert refusal(game.call, 1, "(2+2)³").code == "no_result"
    assert refusal(game.call, 0, LEAFLET[1]).code == "leading"


def test_a_third_wrong_result_puts_a_player_out_and_the_others_see_none_before():
    game = equal_or_better(3)
    seen = game.view(1)
    refusal(game.call, 0, "2+2 = 4")
    for guess in (10, 11):
        refusal(game.call, 0, f"2×2×3 = {guess}")
    assert (game.view(1), game.view(0).tries_left) == (seen, 1)
    refusal(game.call, 0, "2×2×3 = 13")
    assert refusal(game.call, 0, "2×2×3 = 12").code == "out"


def test_an_equation_with_the_call_is_checked_at_once_and_hidden_until_the_point_ends():
    game = PowersGame(equation_with_call=True).roll()
    assert refusal(game.call, 0, "4²×3 = 49").code == "wrong_result"
    game.call(0, "4²×3 = 48")
    assert refusal(game.call, 1, "3×4² = 48").code == "not_closer"
    shown = [game.view(viewer).calls[0].equation for viewer in (0, 1, *Onlooker)]
    assert shown == ["4^{2} × 3", None, None, None]
    game.call(1, "(3+4)² = 49")
    assert game.state.scores == {0: 0, 1: 1}
    assert game.view(1).calls[0].equation == "4^{2} × 3"


def test_the_point_goes_on_if_its_answer_key_was_cut_short(monkeypatch):
    monkeypatch.setattr(rules, "solved", lambda settings, throw, _: solved(settings, throw, 1))
    game = equal_or_better()
    game.call(0, "(2+2)^3 = 64")
    assert [way.typeset for way in game.point.dealt.ways] == ["(2 + 2)^{3}"]
    game.call(1, LEAFLET[0])
    assert game.view().leader == 1


def test_breaking_another_rule_is_never_the_third_wrong_result():
    game = equal_or_better()
    for answer in ("2×2×3 = 10", "2×2×3 = 11", "2+2 = 4"):
        refusal(game.call, 0, answer)
    game.call(0, "2×2×3 = 12")
    assert game.view().leader == 0
