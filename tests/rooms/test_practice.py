import pytest
from sqlalchemy import func, select

from dicemath import DiceMathError
from dicemath.coach.progress import progress
from dicemath.games.practice.settings import Settings
from dicemath.rooms import classes, doors, limits, practice
from dicemath.storage import learners, lists, people, upkeep
from dicemath.storage.tables import events, rooms, seats
from tests.support import act, new_person, open_game, pass_time, quiet_hall

pytestmark = pytest.mark.anyio


@pytest.fixture
async def sam(hall):
    await new_person(hall, "tablet")
    return await hall.database.write(learners.add_nickname, "tablet", "Sam", hall.wall())


async def drill(hall, learner, person="tablet"):
    hall.wall.now += 1000
    return await practice.begin(hall, person, learner, Settings(mode="drill"))


async def send(hall, room, kind, action=None, person="tablet", **fields):
    await practice.act(hall, room, person, action or people.new_id(), kind, fields)


async def refusal(doing):
    with pytest.raises(DiceMathError) as caught:
        await doing
    return caught.value.code


async def answer_rightly(hall, room, person="tablet"):
    await send(hall, room, "Answer", person=person, text=str(room.state.turn.puzzle.roll.target))


async def count_rows(hall):
    counts = [select(func.count()).select_from(table) for table in (rooms, seats, events)]
    return await hall.database.read(lambda connection: [connection.scalar(c) for c in counts])


async def test_a_wrong_answer_is_corrected_once_and_survives_a_restart(hall, sam):
    room = await drill(hall, sam)
    for _ in range(2):
        assert await refusal(send(hall, room, "Answer", "one", text="1")) == "wrong_result"
    again = await quiet_hall(hall.database, hall.wall).room(room.header.id)
    assert again.state == room.state
    assert (len(again.state.turn.corrections), again.state.phase) == (1, "marked")


async def test_what_was_missed_in_one_go_comes_back_in_the_next(hall, sam):
    room = await drill(hall, sam)
    missed = room.state.turn.puzzle.roll
    await send(hall, room, "GiveUp")
    room = await drill(hall, sam)
    for _ in range(2):
        await answer_rightly(hall, room)
        await send(hall, room, "Next")
    assert (room.state.turn.puzzle.roll, room.state.turn.puzzle.again) == (missed, True)


async def test_practice_neither_piles_up_nor_meets_the_limit_on_games(hall, sam, monkeypatch):
    monkeypatch.setattr(limits, "UNFINISHED_ROOMS_OF_HOST", 1)
    await drill(hall, sam)
    await open_game(hall, "tablet", "powers")
    latest = await drill(hall, sam)
    assert await hall.database.read(learners.unfinished_practice, sam.id) == [latest.header.id]
    assert await hall.database.read(lists.count_unfinished, "tablet") == 1


async def test_nobody_else_gets_into_practice(hall, sam):
    room = await drill(hall, sam)
    assert await refusal(doors.join(room, await new_person(hall, "other"), "Kim")) == "locked"
    assert await refusal(send(hall, room, "Lock", locked=False)) == "not_now"
    assert await refusal(send(hall, room, "AskHint", person="other")) == "not_your_seat"


async def test_deleting_a_learner_deletes_their_practice(hall, sam):
    await answer_rightly(hall, await drill(hall, sam))
    await hall.database.write(learners.erase_nickname, sam.id)
    assert await count_rows(hall) == [0, 0, 0]


async def test_a_purge_keeps_the_learner_and_their_recent_practice(hall, sam):
    await answer_rightly(hall, await drill(hall, sam))
    room = await drill(hall, sam)
    hall.wall.now += 1000
    await answer_rightly(hall, room)
    await hall.database.write(upkeep.purge, hall.wall())
    assert await hall.database.read(learners.nicknames, "tablet") == [sam]
    assert progress(await practice.marks_of(hall, sam.id)).puzzles == 1


@pytest.fixture
async def lesson(hall):
    """A lesson of a saved class, in which the tablet is Ana."""
    saved = await classes.save(hall, await new_person(hall, "teacher"), "5B", "Ana\nBen", {})
    room = await classes.open_lesson(hall, saved)
    await doors.join(room, await new_person(hall, "tablet"), "", 0)
    return saved, room


async def pupils_of(hall, person):
    return await hall.database.read(learners.pupils_played_by, person)


async def test_a_browser_is_the_pupil_that_it_was_in_the_latest_lesson(hall, lesson):
    assert [pupil.name for pupil in await pupils_of(hall, "tablet")] == ["Ana"]
    assert await pupils_of(hall, "teacher") == []
    hall.wall.now += 1000
    await doors.join(await classes.open_lesson(hall, lesson[0]), "tablet", "", 1)
    assert [pupil.name for pupil in await pupils_of(hall, "tablet")] == ["Ben"]


async def test_deleting_a_class_deletes_its_pupils_practice(hall, lesson):
    [ana] = await pupils_of(hall, "tablet")
    await answer_rightly(hall, await drill(hall, ana))
    await classes.erase(hall, lesson[0])
    assert await count_rows(hall) == [0, 0, 0]


async def test_practice_is_closed_while_a_round_is_open(hall, lesson):
    [ana], (_, class_room) = await pupils_of(hall, "tablet"), lesson
    room = await drill(hall, ana)
    async with hall.watch(class_room.header.id, "teacher"):
        await act(hall, class_room, "teacher", "Start")
        await pass_time(1, hall)
        assert await refusal(send(hall, room, "AskHint")) == "round_open"
        assert await refusal(answer_rightly(hall, room)) == "round_open"
        assert await refusal(drill(hall, ana)) == "round_open"
        await act(hall, class_room, "teacher", "CloseRound")
        await answer_rightly(hall, room)
    assert room.state.turn.mark.stars == 3
