import pytest

from dicemath.games.registry import GAMES
from dicemath.maths.errors import DiceMathError
from dicemath.rooms import doors, lessons, pairs, seating
from tests.rooms.school import (
    TEACHER,
    arrive,
    connected,
    everything_stored,
    open_lesson,
    open_round,
)
from tests.support import act, pass_time

PUPILS = ["Ann", "Bob", "Cat", "Dan", "Eve"]


async def tables_of(hall, lesson):
    return [await hall.room(table.room) for table in lesson.state.pairing.tables]


@pytest.mark.parametrize("odd", ["bot", "team"])
@pytest.mark.parametrize("count", [1, 2, 3, 30, 31, 200])
def test_everyone_sits_at_one_table(count, odd):
    tables = pairs.split(range(count), odd, (), "seed")
    sides = [side for table in tables for side in table]
    assert sorted(seat for side in sides for seat in side) == list(range(count))
    unusual = [len(side) for side in sides if len(side) != 1]
    assert unusual == ([2 if odd == "team" and count > 1 else 0] if count % 2 else [])


def test_pairing_again_gives_new_partners():
    met = set()
    for seed in "abc":
        now = {frozenset(a + b) for a, b in pairs.split(range(8), "bot", met, seed)}
        assert not now & met
        met |= now


@pytest.mark.anyio
@pytest.mark.parametrize(("game", "odd"), [("rows", "bot"), ("powers", "team")])
async def test_those_who_are_connected_get_a_table_that_has_started(hall, game, odd):
    lesson = await open_lesson(hall, *PUPILS, "Gone")
    async with connected(hall, lesson, *PUPILS):
        await pairs.pair(hall, lesson, GAMES[game], {}, odd)
    tables = await tables_of(hall, lesson)
    assert sorted(m.person for table in tables for m in table.roster.members) == PUPILS
    assert {(t.header.game, t.header.status, t.header.host) for t in tables} == {
        (game, "playing", TEACHER)
    }
    bots = [seat for table in tables for seat in table.roster.seats.values() if seat.bot]
    assert (len(tables), len(bots)) == ((3, 1) if odd == "bot" else (2, 0))


@pytest.mark.anyio
async def test_pairing_again_and_stopping_call_everyone_back_even_from_a_rematch(hall):
    lesson, rows = await open_lesson(hall, "Ann", "Bob"), GAMES["rows"]
    async with connected(hall, lesson, "Ann", "Bob"):
        await pairs.pair(hall, lesson, rows, {"boards": 1}, "bot")
    [first] = await tables_of(hall, lesson)
    async with connected(hall, first, "Ann"):
        await pass_time(0, hall)
        await act(hall, first, "Ann", "Resign")
    rematch = await hall.room(await doors.rematch(hall, first, "Ann"))
    async with connected(hall, rematch, "Ann", "Bob"):
        await pairs.pair(hall, lesson, rows, {}, "bot")
    [second] = await tables_of(hall, lesson)
    assert (rematch.header.successor, second.header.successor) == (lesson.header.id, None)
    await pairs.stop(hall, lesson)
    assert (lesson.state.pairing, second.header.successor) == (None, lesson.header.id)
    assert second.header.paused_at is not None


@pytest.mark.anyio
async def test_one_whose_page_is_still_loading_is_paired_again_but_not_one_who_has_gone(hall):
    lesson, rows = await open_lesson(hall, "Ann", "Bob", "Gone"), GAMES["rows"]

    async def paired():
        await pairs.pair(hall, lesson, rows, {}, "bot")
        return {m.person for table in await tables_of(hall, lesson) for m in table.roster.members}

    async with connected(hall, lesson, "Ann"):
        async with connected(hall, lesson, "Bob"):
            await paired()
        await pairs.stop(hall, lesson)
        assert await paired() == {"Ann", "Bob"}
        await pass_time(pairs.WALK_LASTS // 1000, hall)
        assert await paired() == {"Ann"}


@pytest.mark.anyio
async def test_a_latecomer_gets_one_table_with_a_bot_and_the_same_rules(hall):
    lesson = await open_lesson(hall, "Ann", "Bob")
    async with connected(hall, lesson, "Ann", "Bob"):
        await pairs.pair(hall, lesson, GAMES["rows"], {"boards": 4}, "bot")
    await arrive(hall, lesson, "Cat")
    for _ in range(2):
        await pairs.seat_latecomer(hall, lesson, "Cat")
    _, late = await tables_of(hall, lesson)
    assert (late.roster.seats_of("Cat"), late.state.settings.boards) == ([0], 4)


@pytest.mark.anyio
async def test_a_deleted_pupil_s_name_leaves_their_table_too(hall):
    lesson = await open_lesson(hall, "Ann", "Bob")
    async with connected(hall, lesson, "Ann", "Bob"):
        await pairs.pair(hall, lesson, GAMES["powers"], {}, "bot")
    await lesson.change(lambda draft: seating.rename(draft, 0, "Annie"))
    await lessons.forget_seat(hall, lesson, 0)
    assert "Ann" not in everything_stored(hall)
    assert (await tables_of(hall, lesson))[0].roster.seats_of("Bob")


@pytest.mark.anyio
async def test_pairs_need_pupils_and_no_open_round(hall):
    lesson = await open_lesson(hall, "Ann")
    async with connected(hall, lesson, TEACHER):
        with pytest.raises(DiceMathError, match="Nobody is connected"):
            await pairs.pair(hall, lesson, GAMES["rows"], {}, "bot")
        for game in ("classroom", "practice"):
            with pytest.raises(DiceMathError, match="Three in a Row or Powers"):
                await pairs.pair(hall, lesson, GAMES[game], {}, "bot")
        await open_round(hall, lesson)
        with pytest.raises(DiceMathError, match="Close this round"):
            await pairs.pair(hall, lesson, GAMES["rows"], {}, "bot")
