"""What the class sees of a name, and what the teacher does."""

import pytest

from dicemath.app.play import joining
from dicemath.rooms.aliases import looks_rude
from dicemath.rooms.watching import Watcher
from tests.app.lessons.test_whose_work import come, command
from tests.app.school import TEACHER, class_lesson, connected, open_lesson, pair, save_class
from tests.support import call, quiet_engine

pytestmark = pytest.mark.anyio


def names(room, person=TEACHER, *, private=False):
    return [seat.name for seat in Watcher(room, person, private).fresh().room.seats]


async def test_a_name_that_looks_rude_waits_for_the_teacher_even_at_a_table(engine):
    room = await open_lesson(engine, "Cassandra")
    await come(engine, room, "phone", name="Dick")
    [own, alias] = names(room)
    assert (own, names(room, private=True)) == ("Cassandra", ["Cassandra", "Dick"])
    assert "Dick" not in alias
    assert names(await quiet_engine(engine.database, engine.wall).room(room.header.id))[1] == alias
    offered = await call(engine, "stranger", joining.invitation, code=room.header.code)
    assert [seat.name for seat in offered.seats] == [own, alias]
    async with connected(engine, room, "Cassandra", "phone"):
        await pair(engine, room, "powers")
    table = await engine.room(room.state.pairing.tables[0].room)
    assert "Dick" not in repr(Watcher(table, "Cassandra").fresh())
    await command(engine, room, "ApproveName", seat=1)
    assert set(names(room)) == set(names(table, "Cassandra")) == {"Cassandra", "Dick"}


async def test_one_who_is_let_back_in_is_who_they_were_and_still_waits_for_approval(engine):
    room = await open_lesson(engine)
    await come(engine, room, "phone", name="Dick")
    player = room.roster.seats[0].player
    for move in ("Remove", "Readmit"):
        await command(engine, room, move, person="phone")
    assert names(room) != names(room, private=True) == ["Dick"]
    assert room.roster.seats[0].player == player


def test_rude_words_are_known_in_each_language_and_usual_names_are_not_taken_for_them():
    rude = ["mierda", "connard", "Arschloch", "caralho", "блядь", "شرموطة", "傻逼"]
    usual = ["María José", "Chloé", "Jürgen", "João", "Олена", "فاطمة", "张秀英", "Constance"]
    assert list(filter(looks_rude, rude + usual)) == rude


async def test_a_saved_class_taps_its_own_names_and_goes_by_friendly_ones(engine):
    room = await class_lesson(engine, await save_class(engine, "Ann\nBob", friendly_names=True))
    offered = await call(engine, "phone", joining.invitation, code=room.header.code)
    assert [seat.name for seat in offered.seats] == names(room, private=True) == ["Ann", "Bob"]
    assert len(set(names(room)) - {"Ann", "Bob"}) == 2
    await command(engine, room, "Configure", settings={})
    assert names(room) == ["Ann", "Bob"]
