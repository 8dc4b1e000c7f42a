import pytest

from dicemath.app.lessons import corrections, lesson_room, pairs
from dicemath.rooms import seating
from dicemath.words.errors import DiceMathError
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    everything_stored,
    open_lesson,
    open_round,
    pair,
    save_class,
)
from tests.support import act, call, pass_time, rematch

PUPILS = ["Ann", "Bob", "Cat", "Dan", "Eve"]


async def tables_of(engine, lesson):
    return [await engine.room(table.room) for table in lesson.state.pairing.tables]


@pytest.mark.parametrize("odd", ["bot", "team"])
@pytest.mark.parametrize("count", [1, 2, 3, 30, 31, 200])
def test_everyone_sits_at_one_table(count, odd):
    tables = pairs.split(dict.fromkeys(range(count), 0), odd, ())
    sides = [side for table in tables for side in table]
    assert sorted(seat for side in sides for seat in side) == list(range(count))
    unusual = [len(side) for side in sides if len(side) != 1]
    assert unusual == ([2 if odd == "team" and count > 1 else 0] if count % 2 else [])


@pytest.mark.parametrize("count", [3, 8, 9])
def test_pairing_again_gives_new_partners_and_the_bot_to_somebody_else(count):
    met, seen = set(), set()
    for _ in range(3):
        now = {frozenset(a + b) for a, b in pairs.split(dict.fromkeys(range(count), 0), "bot", met)}
        assert not now & seen
        seen |= now
        met = {table for table in seen if len(table) == 2}


@pytest.mark.anyio
@pytest.mark.parametrize(("game", "odd"), [("rows", "bot"), ("powers", "team")])
async def test_those_who_are_connected_get_a_table_that_has_started(engine, game, odd):
    lesson = await open_lesson(engine, *PUPILS, "Gone")
    async with connected(engine, lesson, *PUPILS):
        await pair(engine, lesson, game, {}, odd)
    tables = await tables_of(engine, lesson)
    assert sorted(m.person for table in tables for m in table.roster.members) == PUPILS
    assert {(t.header.game, t.header.status, t.header.host) for t in tables} == {
        (game, "playing", TEACHER)
    }
    bots = [seat for table in tables for seat in table.roster.seats.values() if seat.bot]
    assert (len(tables), len(bots)) == ((3, 1) if odd == "bot" else (2, 0))


@pytest.mark.anyio
async def test_pairing_again_and_stopping_call_everyone_back_even_from_a_rematch(engine):
    lesson = await open_lesson(engine, "Ann", "Bob")
    async with connected(engine, lesson, "Ann", "Bob"):
        await pair(engine, lesson, "rows", {"boards": 1}, "bot")
    [first] = await tables_of(engine, lesson)
    async with connected(engine, first, "Ann"):
        await pass_time(0, engine)
        await act(engine, first, "Ann", "Resign")
    again = await engine.room(await rematch(engine, first, "Ann"))
    async with connected(engine, again, "Ann", "Bob"):
        await pair(engine, lesson, "rows", {}, "bot")
    [second] = await tables_of(engine, lesson)
    assert (again.header.successor, second.header.successor) == (lesson.header.id, None)
    await call(engine, TEACHER, pairs.stop_pairs, room_id=lesson.header.id)
    assert (lesson.state.pairing, second.header.successor) == (None, lesson.header.id)
    assert second.header.paused_at is not None


@pytest.mark.anyio
async def test_one_whose_page_is_still_loading_is_paired_again_but_not_one_who_has_gone(engine):
    lesson = await open_lesson(engine, "Ann", "Bob", "Gone")

    async def paired():
        await pair(engine, lesson, "rows", {}, "bot")
        return {m.person for table in await tables_of(engine, lesson) for m in table.roster.members}

    async with connected(engine, lesson, "Ann"):
        async with connected(engine, lesson, "Bob"):
            await paired()
        await call(engine, TEACHER, pairs.stop_pairs, room_id=lesson.header.id)
        assert await paired() == {"Ann", "Bob"}
        await pass_time(lesson_room.TRANSIT_LASTS // 1000, engine)
        assert await paired() == {"Ann"}


@pytest.mark.anyio
async def test_a_latecomer_gets_one_table_with_a_bot_and_the_same_rules(engine):
    lesson = await open_lesson(engine, "Ann", "Bob")
    async with connected(engine, lesson, "Ann", "Bob"):
        await pair(engine, lesson, "rows", {"boards": 4}, "bot")
    await arrive(engine, lesson, "Cat")
    for _ in range(2):
        await call(engine, "Cat", pairs.seat_latecomer, room_id=lesson.header.id)
    _, late = await tables_of(engine, lesson)
    assert (late.roster.seats_of("Cat"), late.state.settings.boards) == ([0], 4)


@pytest.mark.anyio
async def test_a_deleted_pupil_s_name_leaves_their_table_too(engine):
    lesson = await open_lesson(engine, "Ann", "Bob")
    async with connected(engine, lesson, "Ann", "Bob"):
        await pair(engine, lesson, "powers", {}, "bot")
    await lesson.change(lambda draft: seating.rename(draft, 0, "Annie"))
    await call(engine, TEACHER, corrections.forget_seat, room_id=lesson.header.id, seat=0)
    assert "Ann" not in everything_stored(engine)
    assert (await tables_of(engine, lesson))[0].roster.seats_of("Bob")


@pytest.mark.anyio
async def test_a_pupil_s_seat_at_a_table_is_their_learner_s(engine):
    saved = await save_class(engine, "Ann\nBob")
    lesson = await class_lesson(engine, saved)
    for seat, name in enumerate(("Ann", "Bob")):
        await arrive(engine, lesson, name, seat)
    async with connected(engine, lesson, "Ann", "Bob"):
        await pair(engine, lesson, "rows")
    [table] = await tables_of(engine, lesson)
    seated = {seat.name: seat.learner for seat in table.roster.seats.values()}
    assert seated == {pupil.name: pupil.id for pupil in saved.pupils}


@pytest.mark.anyio
async def test_pairs_need_pupils_and_no_open_round(engine):
    lesson = await open_lesson(engine, "Ann")
    async with connected(engine, lesson, TEACHER):
        with pytest.raises(DiceMathError, match="Nobody is connected"):
            await pair(engine, lesson, "rows", {}, "bot")
        for game in ("classroom", "practice"):
            with pytest.raises(DiceMathError, match="Tables play Powers, Three in a Row"):
                await pair(engine, lesson, game, {}, "bot")
        await open_round(engine, lesson)
        with pytest.raises(DiceMathError, match="Close this round"):
            await pair(engine, lesson, "rows", {}, "bot")
