import pytest
from sqlalchemy import func, select

from dicemath import DiceMathError
from dicemath.app.core.app import App
from dicemath.app.core.household import playable_by
from dicemath.app.learners.record import record_of
from dicemath.app.practice import practice_room
from dicemath.app.practice.goes import begin_practice, practice_screen
from dicemath.coach.record.progress import progress
from dicemath.games.practice.again import same_rolls
from dicemath.games.practice.settings import Settings
from dicemath.ids import new_id
from dicemath.rooms import limits
from dicemath.storage import learners, lists, upkeep
from dicemath.storage.schema import events, rooms, seats
from tests.app.classes.erasing import erase_class
from tests.app.classroom import class_lesson, give_card, save_class
from tests.app.homework.goes import best_answer, work_through
from tests.support import (
    act,
    call,
    caller,
    join,
    new_person,
    open_game,
    pass_time,
    quiet_engine,
    send_act,
)

pytestmark = pytest.mark.anyio


@pytest.fixture
async def sam(engine):
    await new_person(engine, "tablet")
    return await engine.database.write(learners.add_nickname, "tablet", "Sam", engine.wall())


async def new_go(engine, learner, person="tablet"):
    engine.wall.now += 1000
    return await practice_room.begin(engine, person, learner, Settings())


async def send(engine, room, kind, action=None, person="tablet", **fields):
    await send_act(engine, room, person, action or new_id(), kind, fields)


async def refusal(doing):
    with pytest.raises(DiceMathError) as caught:
        await doing
    return caught.value.code


async def answer_rightly(engine, room, person="tablet"):
    await send(engine, room, "Answer", person=person, text=best_answer(room))


async def count_rows(engine):
    counts = [select(func.count()).select_from(table) for table in (rooms, seats, events)]
    return await engine.database.read(lambda connection: [connection.scalar(c) for c in counts])


async def test_a_wrong_answer_is_corrected_once_and_survives_a_restart(engine, sam):
    room = await new_go(engine, sam)
    wrong = "{} + {} + {} = 1".format(*room.state.turn.puzzle.roll.dice)
    for _ in range(2):
        assert await refusal(send(engine, room, "Answer", "one", text=wrong)) == "wrong_result"
    again = await quiet_engine(engine.database, engine.wall).room(room.header.id)
    assert again.state == room.state
    assert (len(again.state.turn.corrections), again.state.phase) == (1, "solving")


async def test_no_drill_begins_but_a_stored_one_can_be_finished(engine, sam):
    drill = {"mode": "drill"}
    begun = call(engine, "tablet", begin_practice, learner_id=sam.id, settings=drill)
    assert await refusal(begun) == "bad_input"

    stored = await practice_room.open_go(engine, "tablet", sam, Settings(**drill))
    await work_through(engine, stored, right=10)
    assert [turn.mark.ending for turn in stored.state.turns] == ["solved"] * 10
    with pytest.raises(DiceMathError):
        same_rolls(stored.state)


async def test_what_was_missed_in_one_go_comes_back_in_the_next(engine, sam):
    room = await new_go(engine, sam)
    missed = room.state.turn.puzzle.roll
    await send(engine, room, "GiveUp")
    room = await new_go(engine, sam)
    for _ in range(2):
        await answer_rightly(engine, room)
        await send(engine, room, "Next")
    assert (room.state.turn.puzzle.roll, room.state.turn.puzzle.again) == (missed, True)


async def test_practice_neither_piles_up_nor_meets_the_limit_on_games(engine, sam, monkeypatch):
    monkeypatch.setattr(limits, "UNFINISHED_ROOMS_OF_HOST", 1)
    await new_go(engine, sam)
    await open_game(engine, "tablet", "powers")
    latest = await new_go(engine, sam)
    assert await engine.database.read(learners.unfinished_practice, sam.id, "practice") == [
        latest.header.id
    ]
    assert await engine.database.read(lists.count_unfinished, "tablet", ["powers", "rows"]) == 1


async def test_nobody_else_gets_into_practice(engine, sam):
    room = await new_go(engine, sam)
    assert await refusal(join(room, await new_person(engine, "other"), "Kim")) == "locked"
    assert await refusal(send(engine, room, "Lock", locked=False)) == "not_now"
    assert await refusal(send(engine, room, "AskHint", person="other")) == "not_your_seat"


async def test_leaving_in_mid_puzzle_keeps_the_slip_and_the_way_back(engine, sam):
    async def ways_back(person="tablet"):
        return (await call(engine, person, practice_screen)).data.unfinished

    assert await ways_back() == {}
    room = await practice_room.begin(engine, "tablet", sam, Settings(target=1331))
    a, b, c = room.state.turn.puzzle.roll.dice
    slipped = f"({a} + {b}) * {c} = {a + b * c}"
    assert await refusal(send(engine, room, "Answer", text=slipped)) == "wrong_result"
    assert await ways_back() == {sam.id: room.header.id}
    assert await ways_back(await new_person(engine, "other")) == {}

    following = await new_go(engine, sam)
    assert await ways_back() == {sam.id: following.header.id}
    assert (await record_of(engine, sam.id)).tallies.slips == {"brackets_ignored": 1}


async def test_deleting_a_learner_deletes_their_practice(engine, sam):
    await answer_rightly(engine, await new_go(engine, sam))
    await engine.database.write(learners.erase, sam.id)
    assert await count_rows(engine) == [0, 0, 0]


async def test_a_purge_keeps_the_learner_and_all_their_practice(engine, sam):
    await answer_rightly(engine, await new_go(engine, sam))
    room = await new_go(engine, sam)
    engine.wall.now += 1000
    await answer_rightly(engine, room)
    await engine.database.write(upkeep.purge, engine.wall())
    assert await engine.database.read(learners.playable, ["tablet"]) == [sam]
    assert progress(await record_of(engine, sam.id), 0).puzzles == 2


@pytest.fixture
async def lesson(engine):
    """A lesson of a saved class, in which the tablet is Ana."""
    saved = await save_class(engine, "Ana\nBen")
    room = await class_lesson(engine, saved)
    await join(room, await new_person(engine, "tablet"), "", 0)
    await give_card(engine, saved, "Ana", "tablet")
    return saved, room


async def pupils_of(engine, person):
    return await playable_by(App(engine), await caller(engine, person))


async def test_deleting_a_class_deletes_its_pupils_practice(engine, lesson):
    [ana] = await pupils_of(engine, "tablet")
    await answer_rightly(engine, await new_go(engine, ana))
    await erase_class(engine, lesson[0])
    assert await count_rows(engine) == [0, 0, 0]


async def test_practice_is_closed_while_a_round_is_open(engine, lesson):
    [ana], (_, class_room) = await pupils_of(engine, "tablet"), lesson
    room = await new_go(engine, ana)
    async with engine.watch(class_room.header.id, "teacher"):
        await act(engine, class_room, "teacher", "Start")
        await pass_time(1, engine)
        assert await refusal(send(engine, room, "AskHint")) == "round_open"
        assert await refusal(answer_rightly(engine, room)) == "round_open"
        another = call(engine, "tablet", begin_practice, learner_id=ana.id, settings={})
        assert await refusal(another) == "round_open"
        await act(engine, class_room, "teacher", "CloseRound")
        await answer_rightly(engine, room)
    assert room.state.turn.mark.stars == 3
