"""Games, lessons and practice all add to one record, which the log can always rebuild."""

import pytest
from sqlalchemy import delete, func, select, update

from dicemath.app.core.registry import GAMES
from dicemath.app.learners import record
from dicemath.app.learners.progress import learner_progress
from dicemath.app.lessons import corrections
from dicemath.app.play import joining, rooms
from dicemath.app.practice.goes import begin_practice
from dicemath.coach.record.record import STORED, VERSION, Played, Record
from dicemath.storage import log, results, schema
from tests.app.classroom import (
    TEACHER,
    class_lesson,
    connected,
    give_card,
    open_round,
    really,
    save_class,
)
from tests.app.homework.goes import best_answer
from tests.games.classroom.lesson import EXACT
from tests.games.clear import driver as clear_driver
from tests.games.harness import play_at_random
from tests.games.powers import driver as powers_driver
from tests.games.practice import driver as practice_driver
from tests.games.rows import driver as rows_driver
from tests.games.stones import driver as stones_driver
from tests.support import act, call, new_person, refusal, roll

pytestmark = pytest.mark.anyio


@pytest.fixture
async def ann(engine):
    """A pupil whose card is on the device "ana", and her class."""
    saved = await save_class(engine, "Ann\nBob", real_dice=True)
    return await give_card(engine, saved, "Ann", await new_person(engine, "ana")), saved


async def progress_of(engine, learner):
    return await call(engine, TEACHER, learner_progress, learner_id=learner)


async def take_a_power_as_times(engine, saved, **arrival):
    room = await class_lesson(engine, saved)
    await call(engine, "ana", joining.join, code=room.header.code, **arrival)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await refusal(act(engine, room, "ana", "Answer", text="4^3-2=10"))
        await act(engine, room, "ana", "Answer", text=EXACT)
        await act(engine, room, TEACHER, "CloseRound")
    return room


async def win_a_game(engine, learner):
    settings = {"real_dice": True, "points_to_win": 1}
    opening = {"game": "powers", "players": [{"learner": learner}, {"bot": 1}], "start": True}
    room = await engine.room(
        (await call(engine, "ana", rooms.open_room, settings=settings, **opening)).id
    )
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        await act(engine, room, "ana", "Call", text="49")
        await act(engine, room, "ana", "Prove", text="(3+4)^2")
    return room


async def answer_one(engine, learner):
    engine.wall.now += 1000
    go = await call(engine, "ana", begin_practice, learner_id=learner, settings={})
    room = await engine.room(go.id)
    await act(engine, room, "ana", "Answer", text=best_answer(room))
    return room


async def test_a_lesson_a_game_and_practice_add_to_one_record(engine, ann):
    learner, saved = ann
    await take_a_power_as_times(engine, saved, learner=learner)
    engine.wall.now += 1000
    await win_a_game(engine, learner)
    memories = (await record.record_of(engine, learner)).recall.memories
    assert (memories["7^2"].right, memories["4^3"].tries, memories["4^3"].right) == (1.7, 1, 0.22)
    await answer_one(engine, learner)
    shown = await progress_of(engine, learner)
    assert (shown.lessons, shown.games, shown.wins, shown.puzzles, shown.stars) == (1, 1, 1, 1, 12)
    assert [each.game for each in shown.lately] == ["practice", "powers", "classroom"]
    assert (await record.record_of(engine, learner)).tallies.slips == {"power_as_product": 1}

    stored = await engine.database.read(results.where)
    await engine.database.write(lambda connection: connection.execute(delete(schema.results)))
    older = update(schema.rooms).values(results_version=0)
    await engine.database.write(lambda connection: connection.execute(older))
    assert await progress_of(engine, learner) == shown
    assert await engine.database.read(results.where) == stored


async def test_work_that_is_moved_or_deleted_leaves_the_record(engine, ann):
    learner, saved = ann
    room, bob = await take_a_power_as_times(engine, saved, seat=1), saved.pupils[1].id

    async def stars():
        return [(await progress_of(engine, each)).stars for each in (learner, bob)]

    assert await stars() == [0, 3]
    await really(engine, room, 1, learner=learner)
    assert await stars() == [3, 0]
    found = await engine.database.read(log.load, room.header.id)
    assert record.rebuilt(*found) == await engine.database.read(results.where)
    await call(engine, TEACHER, corrections.forget_seat, room_id=room.header.id, seat=0)
    assert await stars() == [0, 0]


async def test_a_checkpoint_spares_reading_old_results_until_one_of_them_goes(
    engine, ann, monkeypatch
):
    monkeypatch.setattr(record, "CHECKPOINT_EVERY", 2)
    learner, _ = ann
    first, *_ = [await answer_one(engine, learner) for _ in range(8)]

    async def from_scratch():
        return Record().add_all(record.played(await engine.database.read(results.where)))

    assert await record.record_of(engine, learner) == await from_scratch()
    kept, unread = await engine.database.read(results.since_checkpoint, learner, VERSION, None)
    assert kept.count + len(unread) == 8 and len(unread) <= record.LEFT_OPEN + 1
    assert await record.record_of(engine, learner) == await from_scratch()
    await call(engine, "ana", rooms.delete_room, room_id=first.header.id)
    assert await record.record_of(engine, learner) == await from_scratch()
    assert (await progress_of(engine, learner)).puzzles == 7
    count = select(func.count()).select_from(schema.records)
    assert await engine.database.read(lambda connection: connection.scalar(count)) == 1


async def test_skills_read_alone_are_the_records_on_either_side_of_a_checkpoint(
    engine, ann, monkeypatch
):
    monkeypatch.setattr(record, "LEFT_OPEN", 1)
    monkeypatch.setattr(record, "CHECKPOINT_EVERY", 1)
    learner, saved = ann
    for _ in range(3):  # the slip counts as one only the second time
        engine.wall.now += 1000
        await take_a_power_as_times(engine, saved, learner=learner)
        whole = Record().add_all(record.played(await engine.database.read(results.where)))
        for _ in range(2):
            assert await record.skills_of(engine, learner) == whole.skills != Record().skills
    kept, _ = await engine.database.read(results.since_checkpoint, learner, VERSION, None)
    assert kept.count == 2


@pytest.mark.parametrize(
    ("name", "driver"),
    [
        ("powers", powers_driver),
        ("rows", rows_driver),
        ("clear", clear_driver),
        ("stones", stones_driver),
        ("practice", practice_driver),
    ],
)
def test_any_game_gives_results_that_a_stored_record_holds_whole(name, driver):
    game, whole = GAMES[name], Record()
    for seed in range(4):
        *_, state = play_at_random(game.rules, driver, seed)
        for result in game.recorder.results(state).values():
            whole.add(Played("room", name, seed, result))
    assert any(estimate.tries for estimate in whole.skills.estimates.values())
    assert STORED.validate_json(STORED.dump_json(whole)) == whole
