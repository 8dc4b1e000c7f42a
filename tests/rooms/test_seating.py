"""Who may come in, sit where, and do what."""

import asyncio

import pytest

from dicemath.app.core.registry import GAMES
from dicemath.app.play import rooms
from dicemath.rooms import lifecycle, limits
from dicemath.rooms.seating import NewSeat
from dicemath.storage import lists, log
from dicemath.storage.records import NO_SEAT
from tests.support import (
    act,
    call,
    new_person,
    open_game,
    pass_time,
    powers_game,
    quiet_engine,
    refusal,
    rematch,
    roll,
    send_act,
)
from tests.support import join as join_room

pytestmark = pytest.mark.anyio


async def join(engine, room, person, name="", seat=None):
    await join_room(room, await new_person(engine, person), name or person, seat)


async def resigned_game(engine):
    places = [NewSeat("Ana", ("ana",)), NewSeat(bot=1)]
    room = await open_game(engine, "ana", "rows", places, start=True)
    await resign(engine, room)
    return room


async def resign(engine, room):
    async with engine.watch(room.header.id, "ana"):
        await pass_time(0, engine)
    await act(engine, room, "ana", "Resign")


def names(room):
    return [seat.name for seat in room.roster.seats.values()]


async def test_a_code_is_found_however_it_is_typed(engine):
    room = await powers_game(engine)
    assert await lifecycle.find(engine, f" {' '.join(room.header.code.lower())} ") is room
    assert (await refusal(lifecycle.find(engine, "OOOOO\x00"))).code == "wrong_code"


async def test_an_old_game_s_code_works_only_while_somebody_has_it_open(engine, wall):
    room = await powers_game(engine)
    wall.now += limits.CODE_LASTS
    assert (await refusal(lifecycle.find(engine, room.header.code))).code == "wrong_code"
    async with engine.watch(room.header.id, "ana"):
        assert await lifecycle.find(engine, room.header.code) is room


async def test_names_are_told_apart_and_joining_twice_keeps_one_seat(engine):
    room = await open_game(engine, "ana", "powers", [NewSeat("Sam", ("ana",))])
    for person, name in (("ben", "sam "), ("ben", "Ben"), ("cy", "مریم"), ("di", "<b>; DROP--")):
        await join(engine, room, person, name)
    assert names(room) == ["Sam", "sam 2", "مریم", "<b>; DROP--"]


async def test_a_full_or_started_game_can_only_be_watched(engine):
    room = await open_game(engine, "ana", "rows", [NewSeat("Ana", ("ana",)), NewSeat(bot=1)])
    assert (await refusal(join(engine, room, "cy"))).code == "full"
    await act(engine, room, "ana", "Start")
    assert (await refusal(join(engine, room, "cy"))).code == "started"
    await join(engine, room, "cy", seat=NO_SEAT)
    async with engine.watch(room.header.id, "cy", private=True) as watcher:
        seen = (await watcher.next()).room
    assert (seen.mine, seen.host) == ((), None)


async def test_nobody_acts_for_another_seat_the_host_or_the_room(engine):
    room = await powers_game(engine)
    await join(engine, room, "cy", seat=NO_SEAT)
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
    for person, kind, fields, code in (
        ("ben", "Pass", {"seat": 0}, "not_your_seat"),
        ("ana", "Pass", {"seat": 1}, "not_your_seat"),
        ("cy", "Pass", {}, "not_your_seat"),
        ("cy", "Pause", {}, "not_host"),
        ("ben", "Lock", {"locked": True}, "not_host"),
        ("ben", "Remove", {"person": "cy"}, "not_host"),
        ("ana", "TimeUp", {}, "bad_input"),
        ("ana", "Deal", {"roll": None}, "bad_input"),
    ):
        assert (await refusal(act(engine, room, person, kind, **fields))).code == code
    assert (await refusal(engine.enter(room.header.id, "stranger"))).code == "not_member"
    assert (
        await refusal(call(engine, "ben", rooms.delete_room, room_id=room.header.id))
    ).code == "not_host"


async def test_the_host_renames_removes_readmits_and_locks(engine):
    room = await powers_game(engine)
    await send_act(engine, room, "ana", "1", "Rename", {"seat": 1, "name": "ANA"})
    assert names(room) == ["Ana", "ANA 2"]
    async with engine.watch(room.header.id, "ben") as watcher:
        await act(engine, room, "ana", "Remove", person="ben")
        assert (await refusal(watcher.next())).code == "removed"
    assert (await refusal(join(engine, room, "ben"))).code == "removed"
    await act(engine, room, "ana", "Lock", locked=True)
    assert (await refusal(join(engine, room, "cy", seat=NO_SEAT))).code == "locked"
    await act(engine, room, "ana", "Readmit", person="ben")
    assert room.roster.seats_of("ben") == [1]


async def test_a_replacement_device_only_asks_for_a_seat(engine):
    room = await powers_game(engine)
    await join(engine, room, "new phone", "Ben", seat=1)
    assert room.roster.seats_of("new phone") == []
    await send_act(engine, room, "ana", "1", "HandToPerson", {"seat": 1, "person": "new phone"})
    assert (room.roster.seats_of("new phone"), room.roster.seats_of("ben")) == ([1], [])
    await send_act(engine, room, "ana", "2", "HandToBot", {"seat": 1, "level": 2})
    assert (room.roster.seats[1].bot, room.roster.holders(1)) == (2, [])


async def test_with_teams_on_a_newcomer_joins_a_side(engine):
    room = await powers_game(engine)
    await act(engine, room, "ana", "AllowTeams", teams=True)
    await join(engine, room, "cy", seat=1)
    assert {member.person for member in room.roster.holders(1)} == {"ben", "cy"}


async def test_the_rules_change_only_before_the_start(engine):
    room = await powers_game(engine, start=False)
    await act(engine, room, "ana", "Configure", settings={"points_to_win": 2})
    await act(engine, room, "ana", "Start")
    assert (await refusal(act(engine, room, "ana", "Configure", settings={}))).code == "started"
    assert room.state.settings.points_to_win == 2


async def test_a_rematch_is_one_game_for_all_with_new_dice_and_the_old_join_code(engine):
    room = await powers_game(engine, points_to_win=1, code="FOX-4821")
    assert (await refusal(rematch(engine, room, "ben"))).code == "not_now"
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
    await act(engine, room, "ben", "Call", text="49")
    await act(engine, room, "ben", "Prove", text="(3+4)^2")
    [next_id] = {await rematch(engine, room, person) for person in ("ben", "ana")}
    again = await lifecycle.find(engine, room.header.code)
    assert (again.header.id, again.roster, again.state.settings.code) == (
        next_id,
        room.roster,
        None,
    )


async def test_a_rematch_may_bring_a_stronger_bot_under_its_own_name(engine):
    room = await resigned_game(engine)
    assert (await refusal(rematch(engine, room, "ana", bot=9))).code == "bad_input"
    again = await engine.room(await rematch(engine, room, "ana", bot=2))
    assert (names(again), again.roster.seats[1].bot) == (
        ["Ana", GAMES["rows"].bot_levels[1].name],
        2,
    )


async def test_limits_on_people_and_rooms(engine, monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE_IN_ROOM", 2)
    monkeypatch.setattr(limits, "UNFINISHED_ROOMS_OF_HOST", 1)
    monkeypatch.setattr(limits, "ROOMS_IN_MEMORY", 1)
    room = await powers_game(engine)
    assert (await refusal(join(engine, room, "cy", seat=NO_SEAT))).code == "full"
    assert (await refusal(powers_game(engine))).code == "too_many"
    assert (await refusal(open_game(engine, "cy", "powers"))).code == "busy"


async def test_deleting_a_rematch_lets_the_game_before_it_be_played_again(engine):
    room = await resigned_game(engine)
    await call(engine, "ana", rooms.delete_room, room_id=await rematch(engine, room, "ana"))
    assert await lifecycle.find(engine, room.header.code) is room
    again = await engine.enter(await rematch(engine, room, "ana"), "ana")
    assert again.header.status == "playing"


@pytest.mark.parametrize("kept", [(0,), (0, 3), (1, 3)])
async def test_games_that_are_erased_together_leave_the_others_leading_on(engine, kept):
    run = [await resigned_game(engine)]
    for _ in range(3):
        run.append(await engine.room(await rematch(engine, run[-1], "ana")))
        await resign(engine, run[-1])
    ids = [room.header.id for room in run]
    staying = [ids[place] for place in kept]
    await engine.database.write(log.erase, *(id for id in ids if id not in staying))
    await engine.refresh()
    left = [(room.header.id, room.header.successor) for room in run if not room.erased]
    assert left == [*zip(staying, [*staying[1:], None], strict=True)]


async def test_one_who_watches_or_was_removed_has_no_part_in_the_game(engine):
    room = await powers_game(engine)
    await join(engine, room, "cy", seat=NO_SEAT)
    await act(engine, room, "ana", "Remove", person="ben")
    for person, listed in (("ana", 1), ("ben", 0), ("cy", 0)):
        found = await engine.database.read(
            lists.rooms_of, [person], ["powers"], finished=False, most=9
        )
        assert len(found) == listed
    for person, code in (("ben", "removed"), ("cy", "not_host")):
        assert (await refusal(rematch(engine, room, person))).code == code


async def test_new_rules_that_cannot_be_played_are_refused(engine):
    room = await powers_game(engine, start=False)
    hopeless = {"rolls": "exact", "ops": "+", "target": "fixed", "fixed_target": 1000}
    changing = act(engine, room, "ana", "Configure", settings=hopeless)
    assert (await refusal(changing)).code == "unplayable"


async def test_nobody_joins_a_bot_s_team_unasked(engine):
    room = await open_game(engine, "ana", "rows", [NewSeat("Ana", ("ana",)), NewSeat(bot=1)])
    await act(engine, room, "ana", "AllowTeams", teams=True)
    await join(engine, room, "cy", seat=1)
    assert room.roster.member("cy").status == "asking"


async def test_rematches_asked_for_at_once_leave_one_game(engine):
    room = await resigned_game(engine)
    opened = await asyncio.gather(*(rematch(engine, room, "ana") for _ in range(2)))
    assert opened[0] == opened[1]
    assert await engine.database.read(lists.count_unfinished, "ana", ["powers", "rows"]) == 1


@pytest.mark.parametrize(("kind", "fields"), [("DropSeat", {}), ("HandToBot", {"level": 1})])
async def test_a_head_start_goes_when_its_player_does(engine, kind, fields):
    room = await powers_game(engine, start=False, head_starts=(5, 10))
    await send_act(engine, room, "ana", "one", kind, {"seat": 1, **fields})
    reopened = await quiet_engine(engine.database, engine.wall).room(room.header.id)
    assert room.state.settings.head_starts == reopened.state.settings.head_starts == (5, 0)
