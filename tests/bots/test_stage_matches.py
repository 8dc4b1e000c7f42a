"""The match that ends a stage, against a made-up child who is slow and often stuck."""

import pytest

from dicemath.bots.powers import think
from dicemath.bots.protocol import BotContext
from dicemath.coach.record.journey import bot_of, match_settings
from dicemath.games.curriculum import stages
from dicemath.games.powers import moves
from dicemath.maths.show import show_number, unraised
from dicemath.words import DiceMathError
from tests.games.powers.game import PowersGame


def play(stage, seconds, stuck_on):
    """The child takes that long over each answer, and passes on the rolls of those numbers."""
    game = PowersGame(**match_settings(stage).model_dump())
    while (state := game.state).phase != "finished":
        assert len(state.past) < 12
        if state.phase == "scored":
            game.do(0, moves.NextPoint())
        elif state.phase != "calling":
            game.do(state.roller, moves.RollDice())
        else:
            take_a_turn(game, bot_of(stage), seconds, len(state.past) in stuck_on)
    return game


def take_a_turn(game, level, seconds, is_stuck):
    point, plans = game.point, []
    if 0 in point.challengers - point.passed:
        way = point.dealt.ways[0]
        is_beaten = point.lead and point.distance(point.lead.value) == point.dealt.best
        call = moves.Call(text=f"{unraised(way.typeset)} = {show_number(way.value)}")
        at = game.view(0).opened_at + 1000 * seconds
        plans.append((max(at, game.now), 0, moves.Pass() if is_stuck or is_beaten else call))
    if plan := think(game.view(1), BotContext(1, level, "seed", game.now)):
        plans.append((plan.at, 1, plan.move))
    at, seat, move = min(plans, key=lambda each: each[:2])
    before = game.state
    game.wait((at - game.now) / 1000)
    if game.state == before:
        try:
            game.do(seat, move)
        except DiceMathError as refusal:
            assert seat == 1, refusal  # a bot may slip


@pytest.mark.parametrize("stage", stages.ORDER)
def test_a_child_who_takes_most_of_a_minute_and_is_stuck_twice_wins(stage):
    game = play(stage, seconds=55, stuck_on=(0, 2))
    assert game.state.scores[0] == 3
    rolls = [(p.dealt.target, tuple(sorted(p.dealt.dice))) for p in game.state.past]
    assert len(set(rolls)) == len(rolls)
    assert all(stages.ways_to_teach(stage, *roll) for roll in rolls)


@pytest.mark.parametrize("stage", stages.ORDER)
def test_a_child_who_only_passes_loses_and_is_not_kept_waiting(stage):
    game = play(stage, seconds=1, stuck_on=range(12))
    assert game.state.scores == {0: 0, 1: 3}
    assert game.now / (len(game.state.past) + 1) < 62_000
