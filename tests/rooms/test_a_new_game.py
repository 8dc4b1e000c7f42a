"""A game that is only registered gets rooms, joining, saving and rematches."""

from dataclasses import dataclass, replace

import pytest

from dicemath.app.core.registry import GAMES, Registration
from dicemath.app.play.game_info import game_info
from dicemath.games.forms.models import FrozenModel, Preset
from dicemath.games.kit.protocol import Event, Game, Move, Standing
from dicemath.games.kit.seating import SEATING_EVENTS, Start, Started, decide_seating, reseated
from dicemath.rooms import lifecycle
from dicemath.rooms.seating import NewSeat
from tests.support import act, join, new_person, open_game, quiet_engine, rematch

pytestmark = pytest.mark.anyio
SEATS = range(2, 3)


class Settings(FrozenModel):
    prize: int = 1


class Snap(Move):
    pass


class Won(Event):
    seat: int


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple = ()
    status: str = "waiting"
    winner: int | None = None


def decide(state, action):
    if isinstance(action.move, Snap):
        return [Won(seat=action.seat)]
    return [decide_seating(action.move, action.at, state.seats, SEATS, state.status != "waiting")]


def apply(state, event):
    match event:
        case Started():
            return replace(state, status="playing")
        case Won(seat=seat):
            return replace(state, status="finished", winner=seat)
    return replace(state, seats=reseated(state.seats, event))


SNAP = Game(
    name="snap",
    title="Snap",
    seats=SEATS,
    settings=Settings,
    presets={"snap": Preset("Snap", "First to say it")},
    moves=(Start, Snap),
    events=(*SEATING_EVENTS, Won),
    start=State,
    decide=decide,
    apply=apply,
    view=lambda state, viewer: state,
    due=lambda state: None,
    standing=lambda state: Standing(status=state.status),
    vet=lambda settings: None,
)


async def test_one_line_registers_a_game(engine, monkeypatch, request):
    request.addfinalizer(game_info.cache_clear)
    monkeypatch.setitem(GAMES, "snap", Registration(rules=SNAP))
    assert list(game_info("snap").fields) == ["prize"]
    room = await open_game(engine, "ana", "snap", [NewSeat("Ana", ("ana",))])
    await join(
        await lifecycle.find(engine, room.header.code), await new_person(engine, "ben"), "Ben"
    )
    await act(engine, room, "ana", "Configure", settings={"prize": 3})
    await act(engine, room, "ana", "Start")
    await act(engine, room, "ben", "Snap")

    async with quiet_engine(engine.database, engine.wall).watch(room.header.id, "ana") as watcher:
        assert (await watcher.next()).game.winner == 1
    again = await engine.room(await rematch(engine, room, "ben"))
    assert again.state == State(Settings(prize=3), (0, 1), "playing")
