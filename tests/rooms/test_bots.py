"""A bot acts only on a plan that still fits what it sees."""

from dataclasses import replace

import pytest

from dicemath.app.core.registry import GAMES
from dicemath.bots.protocol import Bot, Plan
from dicemath.games.powers import moves
from dicemath.rooms.seating import NewSeat
from tests.support import act, being_written, open_game, pass_time, roll, send_act

pytestmark = pytest.mark.anyio


def think(view, context):
    """Five seconds after each change it calls 40 and its level, if nobody has called."""
    call = moves.Call(text=str(40 + context.level))
    return Plan(context.now + 5000, call) if view.phase == "calling" and not view.calls else None


@pytest.fixture
async def room(engine, monkeypatch):
    """The bot is about to call."""
    powers = GAMES["powers"]
    monkeypatch.setitem(GAMES, "powers", replace(powers, bots=Bot(powers.bot_levels, think)))
    places = [NewSeat("Ana", ("ana",)), NewSeat(bot=1)]
    room = await open_game(engine, "ana", "powers", places, start=True, real_dice=True)
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        await pass_time(4.9, engine)
        yield room


def calls(room):
    return [call.text for call in room.state.point.calls]


async def test_a_plan_is_dropped_if_somebody_acts_just_before_it(engine, room):
    last_moment = await being_written(act(engine, room, "ana", "Call", text="9"))
    engine.wall.now += 100
    await pass_time(0, engine)
    await last_moment
    assert calls(room) == ["9"]


async def test_a_bot_that_takes_over_a_seat_thinks_for_itself(engine, room):
    await send_act(engine, room, "ana", "1", "HandToBot", {"seat": 1, "level": 3})
    await pass_time(5, engine)
    assert calls(room) == ["43"]
