"""The match that ends a stage, against a made-up child."""

import pytest

from dicemath.bots.powers import think
from dicemath.bots.protocol import BotContext
from dicemath.coach.tutor.level_games import match_settings
from dicemath.games.curriculum import stages
from dicemath.games.curriculum.ideas import ideas_in
from dicemath.games.curriculum.levels import IN_STAGE, island_of
from dicemath.games.powers import moves
from dicemath.maths.equation import equation_in
from dicemath.maths.show import show_number, unraised
from tests.games.powers.game import PowersGame

PACE = 30


def play(stage, seconds, stuck_on=(), seed="seed"):
    """The child takes that long over each answer, and passes on the rolls of those numbers."""
    game = PowersGame(
        **match_settings(
            next(level for level in IN_STAGE[stage][::-1] if level.dice), PACE
        ).model_dump()
    )
    while (state := game.state).phase != "finished":
        assert len(state.past) < 12
        if state.phase == "scored":
            game.do(0, moves.NextPoint())
        elif state.phase != "calling":
            game.do(state.roller, moves.RollDice())
        else:
            take_a_turn(game, island_of(stage) + 1, seconds, len(state.past) in stuck_on, seed)
    return game


def take_a_turn(game, level, seconds, is_stuck, seed):
    point, plans = game.point, []
    if 0 in point.challengers - point.passed:
        way = point.dealt.ways[0]
        is_beaten = point.lead and point.distance(point.lead.value) == point.dealt.best
        call = moves.Call(text=f"{unraised(way.typeset)} = {show_number(way.value)}")
        at = game.view(0).opened_at + 1000 * seconds
        plans.append((max(at, game.now), 0, moves.Pass() if is_stuck or is_beaten else call))
    if plan := think(game.view(1), BotContext(1, level, seed, game.now)):
        plans.append((plan.at, 1, plan.move))
    at, seat, move = min(plans, key=lambda each: each[:2])
    before = game.state
    game.wait((at - game.now) / 1000)
    if game.state == before:
        game.do(seat, move)


def test_a_child_who_keeps_the_bot_s_pace_has_a_close_contest():
    scores = [play("adding", PACE, seed=str(seed)).state.scores for seed in range(12)]
    assert sum(score[0] == 3 for score in scores) >= 6
    assert sum(score[1] > 0 for score in scores) >= 6


@pytest.mark.parametrize("stage", stages.ORDER)
def test_a_child_who_only_passes_loses_to_a_bot_that_uses_no_later_idea(stage):
    game = play(stage, seconds=1, stuck_on=range(12))
    assert game.state.scores == {0: 0, 1: 3}
    assert game.now / (len(game.state.past) + 1) < 45_000
    for point in game.state.past:
        for call in point.calls:
            used = ideas_in(equation_in(call.way.typeset), point.dealt.target)
            assert used <= {*stages.ideas_until(stage), "near_misses"}
