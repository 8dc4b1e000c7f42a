"""Nothing is lost, and nothing counts twice."""

import asyncio

import pytest
from sqlalchemy import event, update

from dicemath.rooms import doors
from dicemath.rooms.hall import IDLE_FOR
from dicemath.storage import log
from dicemath.storage.database import Database
from dicemath.storage.tables import events
from tests.postgres import Postgres
from tests.support import act, pass_time, powers_game, quiet_hall, refusal, roll

pytestmark = pytest.mark.anyio


@pytest.fixture
async def room(hall):
    room = await powers_game(hall)
    async with hall.watch(room.header.id, "ana"):
        await roll(hall, room)
        yield room


async def elsewhere(hall, room):
    """The same room, in another process or after a restart."""
    other = quiet_hall(hall.database, hall.wall)
    return other, await other.room(room.header.id)


async def test_an_action_is_committed_before_anyone_hears_of_it(hall, room):
    class Listener:
        person = "ben"

        def nudge(self, seats=None):
            with hall.database.transaction(writing=False) as connection:
                logged.append(log.read_entries(connection, room.header.id)[-1].kind)

    logged = []
    room.listeners.add(Listener())
    await act(hall, room, "ana", "Call", text="48")
    assert logged == ["Called"]


async def test_an_action_sent_twice_counts_once_wherever_it_arrives(hall, room):
    other, copy = await elsewhere(hall, room)
    sent = ("ana", "first", "Call", {"text": "48"})
    await asyncio.gather(*(doors.act(h, r, *sent) for h, r in ((hall, room), (other, copy)) * 2))
    await doors.act(*await elsewhere(hall, room), *sent)
    await room.catch_up()
    assert [call.text for call in room.state.point.calls] == ["48"]

    await doors.act(hall, room, "ben", "first", "Call", {"text": "49"})
    assert room.state.point.lead.seat == 1


async def test_a_wrong_answer_sent_twice_gets_the_same_refusal(hall, room):
    await act(hall, room, "ana", "Call", text="49")
    sent = ("ana", "proof", "Prove", {"text": "2+3+4"})
    first = await refusal(doors.act(hall, room, *sent))
    again = await refusal(doors.act(*await elsewhere(hall, room), *sent))
    assert (first.code, first.message) == ("wrong_result", again.message)
    assert len(room.state.point.mistakes) == 1


async def test_calls_that_race_are_judged_one_after_the_other(hall, room):
    other, copy = await elsewhere(hall, room)
    await act(hall, room, "ana", "Call", text="48")
    assert (await refusal(act(other, copy, "ben", "Call", text="50"))).code == "not_closer"


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_process_that_is_behind_catches_up_before_it_refuses(hall, room):
    await act(hall, room, "ana", "Call", text="62")
    other, copy = await elsewhere(hall, room)
    await act(hall, room, "ben", "Call", text="48")
    await act(other, copy, "ana", "Call", text="49")
    assert [call.text for call in copy.state.point.calls] == ["62", "48", "49"]


async def test_an_idle_room_leaves_memory_and_comes_back_whole(hall, wall):
    room = await powers_game(hall)
    async with hall.watch(room.header.id, "ana"):
        await roll(hall, room)
        wall.now += 2 * IDLE_FOR
        await pass_time(1, hall)
        assert room.header.id in hall
    await pass_time(1, hall)
    wall.now += IDLE_FOR
    await pass_time(1, hall)
    assert room.header.id not in hall
    assert (await hall.room(room.header.id)).state == room.state


async def test_a_game_saved_by_a_newer_release_is_refused(hall, room):
    await hall.database.write(
        lambda connection: connection.execute(update(events), {"version": 99})
    )
    assert (await refusal(elsewhere(hall, room))).code == "newer_release"


async def test_a_full_disk_refuses_the_action_and_play_goes_on_afterwards(tmp_path, wall):
    def limit_size(connection, *_):
        connection.execute(f"PRAGMA max_page_count={most_pages}")

    with Database(str(tmp_path / "dicemath.db")) as database:
        hall, most_pages = quiet_hall(database, wall), 10**6
        event.listen(database.engine, "checkout", limit_size)
        room = await powers_game(hall, mode="equal_or_better")
        async with hall.watch(room.header.id, "ana"):
            await roll(hall, room)
            most_pages = 1  # it stays at the size that it has
            for _ in range(500):
                before = room.state
                full = await refusal(act(hall, room, "ana", "Call", text="7^2 = 49"))
                if full.code != "wrong_dice":
                    break
            assert "disk is full" in full.message
            assert room.state == before
            most_pages = 10**6
            await act(hall, room, "ana", "Call", text="(3+4)^2 = 49")
            assert (await elsewhere(hall, room))[1].state == room.state


async def test_a_lost_database_refuses_the_action_and_stops_the_clock(postgres, wall):
    with Postgres() as server, Database(server.new_database()) as database:
        hall = quiet_hall(database, wall)
        room = await powers_game(hall)
        async with hall.watch(room.header.id, "ana"):
            await roll(hall, room)
            await act(hall, room, "ana", "Call", text="62")
            server.stop()
            assert (await refusal(act(hall, room, "ben", "Call", text="48"))).code == "unavailable"
            await pass_time(60, hall)
            server.start()
            await pass_time(2, hall)
            assert room.ticking
            await act(hall, room, "ben", "Call", text="48")
            assert [call.text for call in room.state.point.calls] == ["62", "48"]
