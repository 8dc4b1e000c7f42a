"""What one feature leaves in another, once somebody has been deleted or signed out."""

import pytest
from sqlalchemy import select

from dicemath.app.access import grants
from dicemath.app.classes import guests
from dicemath.app.play import joining, rooms
from dicemath.app.practice.goes import begin_practice
from dicemath.app.tournaments import entries, records, rounds
from dicemath.storage import schema
from dicemath.storage.records import NO_SEAT
from tests.app.classes.erasing import erase_class, erase_pupil
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    everything_stored,
    give_card,
    pair,
    really,
    save_class,
)
from tests.app.homework.goes import class_with_cards
from tests.app.tournaments.test_tournaments import NAMES, Cup, win_a_point
from tests.support import act, call, refusal, send_act

pytestmark = pytest.mark.anyio


async def delete(engine, saved, learner):
    await erase_pupil(engine, saved, learner)


def kept_equations(engine):
    ways = (*schema.matches.c["first_way", "second_way"], schema.tournaments.c.cleverest_way)
    with engine.database.transaction(writing=False) as connection:
        return [way for column in ways for way in connection.scalars(select(column)) if way]


@pytest.mark.parametrize("deleted_first", [False, True])
async def test_a_tournament_keeps_no_equation_of_a_deleted_pupil(engine, deleted_first):
    cup = await Cup.start(engine, "swiss")
    async with connected(engine, await cup.gather(), *NAMES):
        match, _ = await cup.pair()
    table = await engine.room(match.room)
    for _ in range(2):
        await win_a_point(engine, table)
    await cup.ask(rounds.end_round, round=1, unfinished="not_played")
    await cup.ask(rounds.choose_cleverest, entrant=match.first, equation="2^5")
    if not deleted_first:
        await cup.ask(rounds.finish_tournament)
        assert len(kept_equations(engine)) == 2
    await delete(engine, cup.saved, table.roster.seats[0].learner)
    await cup.ask(rounds.finish_tournament)
    assert kept_equations(engine) == []
    assert (await cup.view()).cleverest is None


@pytest.mark.parametrize("listed", [False, True])
async def test_a_guest_who_became_a_pupil_is_deleted_from_a_tournament_too(engine, listed):
    saved = await save_class(engine, "Ann\nBob\nCat")
    lesson = await class_lesson(engine, saved)
    await arrive(engine, lesson, "Zoltan")
    plan = {"name": "Cup", "game": "powers", "lesson": lesson.header.id, "seats": [0, 1, 2, 3]}
    await call(engine, TEACHER, entries.start_tournament, **plan)
    if listed:
        await really(engine, lesson, 3, learner=(pupil := saved.pupils[0]).id)
    else:
        pupil = await call(engine, TEACHER, guests.adopt_guest, room_id=lesson.header.id, seat=3)
    own = await call(engine, TEACHER, records.learner_tournaments, learner_id=pupil.id)
    assert [place.tournament for place in own.places] == ["Cup"]
    await delete(engine, saved, pupil.id)
    assert "Zoltan" not in everything_stored(engine)


async def test_a_tournament_at_home_leaves_a_pupil_s_rating_alone(engine):
    cup = await Cup.start(engine, "all_play_all")
    await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    ann = await give_card(engine, cup.saved, "Ann", "home")

    async def rating():
        return (await call(engine, TEACHER, records.learner_tournaments, learner_id=ann)).ratings

    earned = await rating()
    plan = {"name": "Ours", "game": "powers", "learners": [ann], "names": ["Mum", "Dad"]}
    ours = {"tournament_id": (await call(engine, "home", entries.start_tournament, **plan)).id}
    await call(engine, "home", rounds.pair_round, round=0, **ours)
    assert earned and await rating() == earned
    await call(engine, "home", entries.delete_tournament, **ours)
    assert await rating() == earned


async def test_a_team_keeps_nothing_of_its_deleted_pupil_s_name_and_stays_disguised(engine):
    saved = await save_class(engine, "Bob\nZoltan", friendly_names=True)
    lesson = await class_lesson(engine, saved)
    await act(engine, lesson, TEACHER, "AllowTeams", teams=True)
    await arrive(engine, lesson, "Zoltan", seat=1)
    await arrive(engine, lesson, "tablet", seat=0)
    await send_act(engine, lesson, TEACHER, "team", "TeamUp", {"seat": 0, "joins": 1})
    async with connected(engine, lesson, "Zoltan", "tablet"):
        await pair(engine, lesson, "powers")
    await delete(engine, saved, saved.pupils[1].id)
    assert "Zoltan" not in everything_stored(engine)
    table = await engine.room(lesson.state.pairing.tables[0].room)
    assert "Bob" not in (lesson.roster.seats[0].shown, table.roster.seats[0].shown)


@pytest.mark.parametrize("seat", [NO_SEAT, 0])
async def test_one_who_only_watched_or_asked_for_a_seat_is_deleted_too(engine, seat):
    saved = await save_class(engine, "Bob\nZoltan")
    zoltan = await give_card(engine, saved, "Zoltan", "phone")
    code = (await class_lesson(engine, saved)).header.code
    await call(engine, "phone", joining.join, code=code, seat=seat, learner=zoltan)
    await delete(engine, saved, zoltan)
    assert "Zoltan" not in everything_stored(engine)


async def test_a_device_that_has_signed_out_cannot_delete_the_pupil_s_practice(engine):
    _, pupils = await class_with_cards(engine, "Ann")
    go = await call(engine, "Ann", begin_practice, learner_id=pupils["Ann"], settings={})
    await call(engine, "Ann", grants.sign_out, learner=pupils["Ann"])
    assert (
        await refusal(call(engine, "Ann", rooms.delete_room, room_id=go.id))
    ).code == "not_found"


async def test_a_deleted_class_s_pupils_are_named_in_no_game_or_tournament_at_home(engine):
    saved = await save_class(engine, "Zoltan")
    zoltan = await give_card(engine, saved, "Zoltan", "home")
    players = [{"learner": zoltan}, {"name": "Gran"}]
    game = await call(engine, "home", rooms.open_room, game="rows", players=players)
    plan = {"name": "Ours", "game": "powers", "learners": [zoltan], "names": ["Mum", "Dad"]}
    await call(engine, "home", entries.start_tournament, **plan)
    await erase_class(engine, saved)
    seats = (await engine.room(game.id)).roster.seats.values()
    assert [seat.name for seat in seats] == ["(deleted)", "Gran"]
    assert "Zoltan" not in everything_stored(engine)
