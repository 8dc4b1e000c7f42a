"""Tournaments whose players are on devices."""

import asyncio

import pytest
from sqlalchemy import func, select

from dicemath.app.classes import classes, leavers
from dicemath.app.core.registry import GAMES
from dicemath.app.lessons import corrections, next_lesson
from dicemath.app.play import joining
from dicemath.app.tournaments import devices, entries, records, rounds, screens
from dicemath.games.classroom.settings import Settings
from dicemath.storage import upkeep
from dicemath.storage.schema import rooms
from tests.app.classroom import TEACHER, class_lesson, connected, open_lesson, really, save_class
from tests.app.tournaments.test_tournaments import NAMES, QUICK, Cup, win_a_point
from tests.support import call, new_person, quiet_engine

pytestmark = pytest.mark.anyio
WEEK = 7 * 24 * 3600_000


async def another(engine, **plan):
    cup = Cup()
    cup.engine, plan = engine, {"name": "Other", "game": "powers", **plan}
    cup.id = (await call(engine, TEACHER, entries.start_tournament, **plan)).id
    return cup


def tables(lesson):
    return [table.room for table in devices.tables_in(lesson)]


async def test_players_whose_names_were_typed_tap_them_and_are_seated_even_a_week_later(engine):
    for person in (TEACHER, *NAMES):
        await new_person(engine, person)
    cup = await another(engine, names=NAMES[:3], settings=QUICK)
    await cup.ask(devices.gather_devices)
    await cup.ask(entries.add_entrants, names=NAMES[3:])
    engine.wall.now += WEEK
    assert (await cup.view()).code is None
    await cup.ask(devices.gather_devices)
    code = (await cup.view()).code
    for name in NAMES:
        offered = (await call(engine, name, joining.invitation, code=code)).seats
        [seat] = (each.seat for each in offered if each.name == name and each.listed)
        joined = await call(engine, name, joining.join, code=code, seat=seat)
    async with connected(engine, lesson := await engine.room(joined.id), *NAMES):
        match, other = await cup.pair()
    assert tables(lesson) == [match.room, other.room]
    for _ in range(2):
        winner = await win_a_point(engine, await engine.room(match.room))
    view = await cup.view()
    assert (view.matches[0].outcome, view.entrants[match.first].name) == ("first", winner)


async def test_a_second_tournament_leaves_the_first_one_s_players_at_their_tables(engine):
    first = await Cup.start(engine, "swiss")
    lesson = await first.gather()
    pupils = [pupil.id for pupil in first.saved.pupils]
    engine.wall.now += 1000
    second = await another(engine, game="rows", class_id=first.saved.id, learners=pupils)
    async with connected(engine, lesson, *NAMES):
        match, other = await first.pair()
        await second.pair()
        await second.ask(devices.gather_devices)
        assert tables(lesson) == [match.room, other.room] and not (await second.view()).to_seat
        player = (await first.view()).entrants[match.first].name
        own = await call(engine, player, records.own_place, room_id=match.room)
        assert own.tournament == "Cup"
        await first.ask(rounds.type_result, round=1, table=other.table, outcome="draw")
        await second.ask(rounds.unpair_round, round=1)
        away = (await first.view()).entrants
        busy = {away[match.first].name, away[match.second].name}
        marks = {n: "away" for n, e in enumerate((await second.view()).entrants) if e.name in busy}
        await second.ask(entries.take_register, attendance=marks)
        await second.pair()
        assert [table.game for table in devices.tables_in(lesson)] == ["powers", "rows"]
        await second.ask(entries.delete_tournament)
    assert tables(lesson) == [match.room]
    assert (await engine.room(match.room)).header.successor is None


@pytest.mark.parametrize("how", ["withdrawn", "archived", "moved"])
async def test_one_whose_opponent_leaves_is_called_back_and_told_and_nobody_else_moves(engine, how):
    cup = await Cup.start(engine, "knockout")
    async with connected(engine, lesson := await cup.gather(), *NAMES):
        match, other = await cup.pair()
    names = [entrant.name for entrant in (await cup.view()).entrants]
    [leaver] = (pupil.id for pupil in cup.saved.pupils if pupil.name == names[match.first])
    who = {"class_id": cup.saved.id, "learner": leaver}
    if how == "withdrawn":
        await cup.ask(entries.take_register, attendance={match.first: "withdrawn"})
    elif how == "archived":
        await call(engine, TEACHER, leavers.archive_pupil, **who)
    else:
        to = await save_class(engine, "Zed")
        await call(engine, TEACHER, leavers.move_pupil, **who, to=to.id)
    assert (await engine.room(match.room)).header.successor == lesson.header.id
    assert tables(lesson) == [other.room]
    own = await call(engine, names[match.second], records.own_place, room_id=lesson.header.id)
    assert (own.walkover_from, own.won) == (names[match.first], 0)


async def test_one_whose_opponent_is_deleted_is_called_back(engine):
    lesson = await open_lesson(engine, *NAMES)
    cup = await another(engine, lesson=lesson.header.id, seats=[0, 1, 2, 3])
    async with connected(engine, lesson, *NAMES):
        match, other = await cup.pair()
    (gone,), (left,) = devices.tables_in(lesson)[0].sides
    await call(engine, TEACHER, corrections.forget_seat, room_id=lesson.header.id, seat=gone)
    assert (await engine.room(match.room)).header.successor == lesson.header.id
    assert tables(lesson) == [other.room]
    own = await call(engine, NAMES[left], records.own_place, room_id=lesson.header.id)
    assert str(own.walkover_from) == "(deleted)"


async def test_a_result_on_devices_is_rated_at_once_and_can_be_played_again(engine):
    cup = await Cup.start(engine, "swiss")
    async with connected(engine, lesson := await cup.gather(), *NAMES):
        match, _ = await cup.pair()
        for _ in range(2):
            await win_a_point(engine, await engine.room(match.room))
        ratings = (await cup.ask(screens.private_standings)).ratings
        assert ratings == {match.first: 1662, match.second: 1338}
        await cup.ask(rounds.type_result, round=1, table=match.table, outcome=None)
        assert (await cup.view()).to_seat
        await cup.ask(devices.gather_devices)
    assert len(tables(lesson)) == 2 and match.room not in tables(lesson)


async def test_a_correction_asks_before_it_takes_away_a_game_that_has_begun(engine):
    cup = await Cup.start(engine, "knockout")
    await cup.play_alphabetically()
    async with connected(engine, lesson := await cup.gather(), *NAMES):
        await cup.pair()
    semi = (await cup.view()).matches[0]
    wrong = {"round": 1, "table": 1, "outcome": "second" if semi.outcome == "first" else "first"}
    upset = await cup.ask(rounds.type_result, **wrong)
    assert (len(upset.games), len(tables(lesson))) == (2, 2)
    assert await cup.ask(rounds.type_result, **wrong, agreed=upset.revision) is None
    assert tables(lesson) == []


async def test_sent_twice_at_once_each_step_is_taken_once(engine):
    cup = await Cup.start(engine, "swiss")

    async def twice(use_case, **fields):
        await asyncio.gather(cup.ask(use_case, **fields), cup.ask(use_case, **fields))

    await twice(devices.gather_devices)
    async with connected(engine, lesson := await cup.gather(), *NAMES):
        await twice(rounds.pair_round, round=0)
    view = await cup.view()
    assert view.round == 1 and tables(lesson) == [match.room for match in view.matches]
    assert await engine.database.read(lambda c: c.scalar(select(func.count(rooms.c.id)))) == 3


async def test_a_sitting_is_never_listed_as_a_lesson_and_a_lesson_always_is(engine):
    cup = await Cup.start(engine, "swiss")
    await cup.ask(devices.gather_devices)  # and nobody came
    engine.wall.now += WEEK
    for _ in range(2):
        async with connected(engine, await cup.gather(), *NAMES):
            await cup.pair()
        await cup.ask(rounds.end_round, round=(await cup.view()).round, unfinished="by_score")
        engine.wall.now += WEEK
    taught = await class_lesson(engine, cup.saved)
    for step in (devices.gather_devices, entries.delete_tournament):
        await cup.ask(step)
        described = await call(engine, TEACHER, classes.describe_class, class_id=cup.saved.id)
        assert [lesson.id for lesson in described.lessons] == [taught.header.id]


async def test_it_goes_on_after_its_rooms_have_been_cleared_out(engine):
    cup = await Cup.start(engine, "swiss")
    async with connected(engine, await cup.gather(), *NAMES):
        done, _ = await cup.pair()
    for _ in range(2):
        await win_a_point(engine, await engine.room(done.room))
    engine.wall.now += WEEK
    await engine.database.write(upkeep.purge, engine.wall())
    cup.engine = engine = quiet_engine(engine.database, engine.wall)
    async with connected(engine, lesson := await cup.gather(), *NAMES):
        await cup.ask(devices.gather_devices)
    assert len(tables(lesson)) == 1
    await cup.ask(rounds.end_round, round=1, unfinished="not_played")
    assert len(await cup.pair()) == 2


async def test_a_name_that_was_never_shown_is_not_projected_in_a_later_lesson(engine):
    lesson = await open_lesson(engine, "Ann", "Bob")
    await call(engine, "phone", joining.join, code=lesson.header.code, name="Dick")
    cup = await another(engine, lesson=lesson.header.id, seats=[0, 1, 2])
    await next_lesson.open_lesson(engine, TEACHER, Settings(), None, lesson)
    for _ in range(2):
        names = {name for e in (await cup.view()).entrants for name in (e.name, e.own_name)}
        assert lesson.roster.seats[2].alias in names and "Dick" not in names
        await cup.ask(devices.gather_devices)


@pytest.mark.parametrize(
    ("game", "settings"),
    [("powers", GAMES["powers"].rules.presets["six"].settings), ("stones", {})],
)
async def test_a_table_plays_by_the_tournament_s_own_rules(engine, game, settings):
    for person in (TEACHER, *NAMES):
        await new_person(engine, person)
    cup = await another(engine, names=NAMES, game=game, settings=settings)
    await cup.ask(devices.gather_devices)
    code = (await cup.view()).code
    for seat, name in enumerate(NAMES):
        joined = await call(engine, name, joining.join, code=code, seat=seat)
    async with connected(engine, await engine.room(joined.id), *NAMES):
        match, _ = await cup.pair()
    table = await engine.room(match.room)
    assert table.state.settings == GAMES[game].rules.settings(**settings)
    assert table.state.phase == {"powers": "choosing", "stones": "rolling"}[game]


async def a_win_on_devices(cup, lesson):
    """Its winner's name, and those at the other table, whose game is settled by hand."""
    async with connected(cup.engine, lesson, *NAMES):
        match, other = await cup.pair()
    for _ in range(2):
        await win_a_point(cup.engine, await cup.engine.room(match.room))
    await cup.ask(rounds.type_result, round=other.round, table=other.table, outcome="first")
    names = [entrant.name for entrant in (await cup.view()).entrants]
    return names[match.first], names[other.first], names[other.second]


async def winners(cup):
    view = await cup.view()
    return {view.entrants[m.first].name for m in view.matches if m.round == 1}


@pytest.mark.parametrize("format", ["swiss", "knockout"])
async def test_a_result_goes_to_whoever_really_played(engine, format):
    cup = await Cup.start(engine, format)
    lesson = await cup.gather()
    named, other, real = await a_win_on_devices(cup, lesson)
    moved = await really(engine, lesson, NAMES.index(named), other_seat=NAMES.index(real))
    assert (await winners(cup), moved.left_in) == ({real, other}, [])
    await call(engine, TEACHER, corrections.undo_correction, room_id=lesson.header.id, number=0)
    assert await winners(cup) == {named, other}

    await really(engine, lesson, NAMES.index(named), other_seat=NAMES.index(real))
    if format == "knockout":
        view, final = await cup.view(), (await cup.pair())[0]
        assert {view.entrants[n].name for n in (final.first, final.second)} == {real, other}
    moved = await really(engine, lesson, NAMES.index(other), name="A visitor")
    assert (await winners(cup), moved.left_in) == ({real, other}, ["Cup"])


async def test_a_knockout_that_has_gone_on_keeps_its_results_and_says_so(engine):
    cup = await Cup.start(engine, "knockout")
    lesson = await cup.gather()
    named, other, real = await a_win_on_devices(cup, lesson)
    engine.wall.now += WEEK
    await cup.play_alphabetically()
    moved = await really(engine, lesson, NAMES.index(named), other_seat=NAMES.index(real))
    assert (await winners(cup), moved.left_in) == ({named, other}, ["Cup"])
