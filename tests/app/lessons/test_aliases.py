"""What the class sees of a name, and what the teacher does."""

import pytest

from dicemath.app.play import joining
from dicemath.rooms.watching import Watcher
from tests.app.classroom import TEACHER, class_lesson, connected, open_lesson, pair, save_class
from tests.app.lessons.test_whose_work import come, command
from tests.support import call, quiet_engine

pytestmark = pytest.mark.anyio


def names(room, person=TEACHER, *, private=False):
    return [seat.name for seat in Watcher(room, person, private).fresh().room.seats]


async def test_no_typed_name_is_projected_until_the_teacher_shows_it_even_at_a_table(engine):
    room, typed = await open_lesson(engine), ["Pinto", "Cunt123", "Pau"]
    for device, name in enumerate(typed):
        await come(engine, room, f"phone{device}", name=name)
    friendly = names(room)
    assert names(room, private=True) == typed
    assert len({*friendly, *typed}) == 6
    assert names(await quiet_engine(engine.database, engine.wall).room(room.header.id)) == friendly
    offered = await call(engine, "stranger", joining.invitation, code=room.header.code)
    assert [seat.name for seat in offered.seats] == friendly
    await command(engine, room, "AllowTeams", teams=True)
    assert "Cunt" not in repr(Watcher(room, "phone0").fresh())
    async with connected(engine, room, "phone0", "phone1", "phone2"):
        await pair(engine, room, "powers", odd="team")
    table = await engine.room(room.state.pairing.tables[0].room)
    assert "Cunt" not in repr(Watcher(table, "phone0").fresh())
    await command(engine, room, "ShowNames", seats=[0])
    assert names(room) == ["Pinto", *friendly[1:]]
    await command(engine, room, "ShowNames", seats=[1, 2])
    assert names(room) == typed
    assert {*names(table, "phone0")} & {*typed}


@pytest.mark.parametrize("then", ["watches", "asks", "is removed", "loses the seat"])
async def test_nor_is_one_in_the_teacher_s_list_of_people(engine, then):
    room = await open_lesson(engine, "Ann")
    await come(engine, room, "phone", name="Rude", seat={"watches": -1, "asks": 0}.get(then))
    if then in ("is removed", "loses the seat"):
        await command(engine, room, "Remove", person="phone")
    if then == "loses the seat":
        await command(engine, room, "DropSeat", seat=1)
    members = Watcher(room, TEACHER).fresh().room.host.members
    assert len(members) == 2
    assert "Rude" not in repr(members)


async def test_one_who_is_let_back_in_is_who_they_were_and_still_waits_for_approval(engine):
    room = await open_lesson(engine)
    await come(engine, room, "phone", name="Dick")
    player = room.roster.seats[0].player
    for move in ("Remove", "Readmit"):
        await command(engine, room, move, person="phone")
    assert names(room) != names(room, private=True) == ["Dick"]
    assert room.roster.seats[0].player == player


async def test_so_does_one_whose_seat_was_given_away_meanwhile(engine):
    room = await open_lesson(engine)
    await come(engine, room, "phone", name="Rude")
    await command(engine, room, "Remove", person="phone")
    await come(engine, room, "other", seat=0)
    await command(engine, room, "HandToPerson", seat=0, person="other")
    await command(engine, room, "Readmit", person="phone")
    assert room.roster.seats_of("phone") == [1]
    assert "Rude" in names(room, private=True)[1]
    assert "Rude" not in repr(names(room))


async def test_a_saved_class_taps_its_own_names_and_goes_by_friendly_ones(engine):
    room = await class_lesson(engine, await save_class(engine, "Ann\nBob", friendly_names=True))
    offered = await call(engine, "phone", joining.invitation, code=room.header.code)
    assert [seat.name for seat in offered.seats] == names(room, private=True) == ["Ann", "Bob"]
    assert len(set(names(room)) - {"Ann", "Bob"}) == 2
    await command(engine, room, "Configure", settings={})
    assert names(room) == ["Ann", "Bob"]
