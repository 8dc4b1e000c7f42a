"""Nothing is lost, and nothing counts twice."""

import asyncio

import pytest
from sqlalchemy import Pool, event, text, update

from dicemath.rooms.engine import IDLE_FOR
from dicemath.storage import log
from dicemath.storage.database import Database
from dicemath.storage.schema import events, rooms
from tests.postgres import Postgres
from tests.support import (
    act,
    being_written,
    pass_time,
    powers_game,
    quiet_engine,
    refusal,
    roll,
    send_act,
)

pytestmark = pytest.mark.anyio


@pytest.fixture
async def room(engine):
    room = await powers_game(engine)
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        yield room


async def elsewhere(engine, room):
    """The same room, in another process or after a restart."""
    other = quiet_engine(engine.database, engine.wall)
    return other, await other.room(room.header.id)


async def test_an_action_is_committed_before_anyone_hears_of_it(engine, room):
    class Listener:
        person = "ben"

        def nudge(self, *, for_all):
            with engine.database.transaction(writing=False) as connection:
                logged.append(log.read_entries(connection, room.header.id)[-1].kind)

    logged = []
    room.listeners.add(Listener())
    await act(engine, room, "ana", "Call", text="48")
    assert logged == ["Called"]


async def test_an_action_sent_twice_counts_once_wherever_it_arrives(engine, room):
    other, copy = await elsewhere(engine, room)
    sent = ("ana", "first", "Call", {"text": "48"})
    await asyncio.gather(*(send_act(h, r, *sent) for h, r in ((engine, room), (other, copy)) * 2))
    await send_act(*await elsewhere(engine, room), *sent)
    await room.catch_up()
    assert [call.text for call in room.state.point.calls] == ["48"]

    await send_act(engine, room, "ben", "first", "Call", {"text": "49"})
    assert room.state.point.lead.seat == 1


async def test_a_wrong_answer_sent_twice_gets_the_same_refusal(engine, room):
    await act(engine, room, "ana", "Call", text="49")
    sent = ("ana", "proof", "Prove", {"text": "2+3+4"})
    first = await refusal(send_act(engine, room, *sent))
    again = await refusal(send_act(*await elsewhere(engine, room), *sent))
    assert (first.code, first.message) == ("wrong_result", again.message)
    assert len(room.state.point.mistakes) == 1


async def test_calls_that_race_are_judged_one_after_the_other(engine, room):
    other, copy = await elsewhere(engine, room)
    await act(engine, room, "ana", "Call", text="48")
    assert (await refusal(act(other, copy, "ben", "Call", text="50"))).code == "not_closer"


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_process_that_is_behind_catches_up_before_it_refuses(engine, room):
    await act(engine, room, "ana", "Call", text="62")
    other, copy = await elsewhere(engine, room)
    await act(engine, room, "ben", "Call", text="48")
    await act(other, copy, "ana", "Call", text="49")
    assert [call.text for call in copy.state.point.calls] == ["62", "48", "49"]


async def test_an_idle_room_leaves_memory_and_comes_back_whole(engine, wall):
    room = await powers_game(engine)
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        wall.now += 2 * IDLE_FOR
        await pass_time(1, engine)
        assert room.header.id in engine
    await pass_time(1, engine)
    wall.now += IDLE_FOR
    await pass_time(1, engine)
    assert room.header.id not in engine
    assert (await engine.room(room.header.id)).state == room.state


async def test_a_game_saved_by_a_newer_release_is_refused(engine, room):
    await engine.database.write(
        lambda connection: connection.execute(update(events), {"version": 99})
    )
    assert (await refusal(elsewhere(engine, room))).code == "newer_release"


async def test_so_is_one_with_a_setting_from_a_newer_release(engine, room):
    newer = {"settings": '{"jokers": 2}'}
    await engine.database.write(lambda connection: connection.execute(update(rooms), newer))
    assert (await refusal(elsewhere(engine, room))).code == "newer_release"


async def test_a_full_disk_refuses_the_action_and_play_goes_on_afterwards(tmp_path, wall, request):
    def limit_size(most_pages):
        for connection in connections:
            connection.execute(f"PRAGMA max_page_count={most_pages}")

    def note(connection, _):
        connections.append(connection)

    connections = []
    event.listen(Pool, "connect", note)
    request.addfinalizer(lambda: event.remove(Pool, "connect", note))
    with Database(str(tmp_path / "dicemath.db")) as database:
        engine = quiet_engine(database, wall)
        room = await powers_game(engine, mode="equal_or_better")
        async with engine.watch(room.header.id, "ana"):
            await roll(engine, room)
            limit_size(1)  # it stays at the size that it has
            for value in range(500):
                before = room.state
                full = await refusal(act(engine, room, "ana", "Call", text=f"7^2 = {value}"))
                if full.code != "wrong_dice":
                    break
            assert "disk is full" in full.message
            assert room.state == before
            limit_size(10**6)
            await act(engine, room, "ana", "Call", text="(3+4)^2 = 49")
            assert (await elsewhere(engine, room))[1].state == room.state


async def test_a_lost_database_refuses_the_action_and_stops_the_clock(postgres, wall):
    with Postgres() as server, Database(server.new_database()) as database:
        engine = quiet_engine(database, wall)
        room = await powers_game(engine)
        async with engine.watch(room.header.id, "ana"):
            await roll(engine, room)
            await act(engine, room, "ana", "Call", text="62")
            server.stop()
            assert (
                await refusal(act(engine, room, "ben", "Call", text="48"))
            ).code == "unavailable"
            await pass_time(60, engine)
            server.start()
            await pass_time(2, engine)
            assert room.ticking
            await act(engine, room, "ben", "Call", text="48")
            assert [call.text for call in room.state.point.calls] == ["62", "48"]


async def test_a_pause_sent_again_does_not_undo_another_s_resume(engine, room):
    await send_act(engine, room, "ben", "pause", "Pause")
    await act(engine, room, "ana", "Resume")
    for host in ((engine, room), await elsewhere(engine, room)):
        await send_act(*host, "ben", "pause", "Pause")
        await room.catch_up()
        assert room.ticking


async def test_a_process_that_missed_a_pause_cannot_write_over_it(engine, room):
    other, copy = await elsewhere(engine, room)
    await act(engine, room, "ana", "Pause")
    assert (await refusal(act(other, copy, "ben", "Call", text="48"))).code == "paused"


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_another_process_hears_of_an_action_without_waiting_for_a_heartbeat(engine, room):
    other, _ = await elsewhere(engine, room)
    listeners = text(
        "SELECT 1 FROM pg_stat_activity "
        "WHERE query LIKE 'LISTEN%' AND state = 'idle' AND datname = current_database()"
    )
    async with asyncio.timeout(30), other.watch(room.header.id, "ben") as watcher:
        await other.settle()  # its last heartbeat, since the wall clock stands still
        async with other.running():
            while not await engine.database.read(lambda connection: connection.scalar(listeners)):
                await asyncio.sleep(0.01)
            await act(engine, room, "ana", "Call", text="48")
            while not (await watcher.next()).game.calls:
                pass
    assert watcher.room.state == room.state


async def test_an_action_whose_sender_hangs_up_is_still_shown_to_the_others(engine, room):
    sending = await being_written(act(engine, room, "ana", "Call", text="48"))
    sending.cancel()
    await room.change(lambda draft: None)  # behind it in the queue, and reads nothing
    assert room.state.point.lead.text == "48"


async def test_another_process_plays_by_the_changed_rules(engine):
    room = await powers_game(engine, start=False)
    _, copy = await elsewhere(engine, room)
    await act(engine, room, "ana", "Configure", settings={"points_to_win": 2})
    await act(engine, room, "ana", "Start")
    await copy.catch_up()
    assert copy.state == room.state
