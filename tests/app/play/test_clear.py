"""Clear the Board among the other features: personal bests, fair play and tournaments."""

import pytest

from dicemath.app.play import bests, challenges
from dicemath.app.tournaments.entries import start_tournament
from dicemath.rooms.seating import NewSeat
from tests.app.classroom import TEACHER, connected, open_lesson, open_round
from tests.app.tournaments.test_tournaments import NAMES, Cup
from tests.support import act, call, open_game, pass_time, refusal

pytestmark = pytest.mark.anyio


async def make(engine, room, count, seat=0):
    [person] = (each.person for each in room.roster.members if each.seat == seat)
    async with connected(engine, room, person):
        await pass_time(1, engine)
        await act(engine, room, person, "Begin")
        for number, way in [*room.state.roll.makes.items()][:count]:
            await act(engine, room, person, "Cross", text=f"{way} = {number}")
        await act(engine, room, person, "Finish")


async def test_a_best_is_ones_own_from_earlier_games_under_the_same_rules(engine):
    async def earlier(person, count, **settings):
        room = await open_game(
            engine, person, "clear", [NewSeat("A", (person,))], start=True, **settings
        )
        await make(engine, room, count)
        return await call(engine, person, bests.earlier_bests, room_id=room.header.id)

    assert await earlier("ana", 2) == {}
    assert await earlier("ana", 5, board_seconds=120) == {}
    assert await earlier("ben", 4) == {}
    assert await earlier("ana", 3, code="WOLF-4821") == {0: 2}
    assert await earlier("ana", 5, code="WOLF-4821") == {}  # she has seen every answer
    assert await earlier("ana", 1) == {0: 3}


async def test_another_try_from_a_link_sets_no_best(engine):
    async def played(room, count):
        await make(engine, room, count)
        return await call(engine, "ana", bests.earlier_bests, room_id=room.header.id)

    seats = [NewSeat("A", ("ana",))]
    await played(first := await open_game(engine, "ana", "clear", seats, start=True), 1)
    url = (await call(engine, "ana", challenges.score_link, room_id=first.header.id)).url
    same = await call(engine, "ana", challenges.take_challenge, link=url.split("/")[-1], name="A")
    assert await played(await engine.room(same.id), 3) == {}
    assert await played(await open_game(engine, "ana", "clear", seats, start=True), 2) == {0: 1}


async def test_a_class_s_open_roll_cannot_be_typed_in(engine):
    lesson = await open_lesson(engine, "Ann")
    settings = {"real_dice": True, "numbers": (48, 49, 50)}
    game = await open_game(engine, "ana", "clear", [NewSeat("A", ("ana",))], start=True, **settings)
    async with connected(engine, lesson, TEACHER):
        await open_round(engine, lesson)
        typing = act(engine, game, "ana", "TypeDice", faces=(3, 4, 2))
        assert (await refusal(typing)).code == "round_open"
        await act(engine, game, "ana", "TypeDice", faces=(3, 4, 5))


async def test_the_higher_count_wins_a_match_of_a_tournament(engine):
    cup = await Cup.start(engine, "swiss")
    who = {"class_id": cup.saved.id, "learners": [pupil.id for pupil in cup.saved.pupils]}
    cup.id = (await call(engine, TEACHER, start_tournament, name="B", game="clear", **who)).id
    async with connected(engine, await cup.gather(), *NAMES):
        match, _ = await cup.pair()
    table = await engine.room(match.room)
    await make(engine, table, 1, seat=0)
    await make(engine, table, 2, seat=1)
    assert (await cup.view()).matches[0].outcome == "second"
