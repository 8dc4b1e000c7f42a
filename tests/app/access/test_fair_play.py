"""An open round's roll is refused to all but its teacher, in whichever process they ask."""

import json
from base64 import b64decode

import pytest

from dicemath import DiceMathError
from dicemath.app.access.fair_play import Closed
from dicemath.app.classes import weeks
from dicemath.app.homework.papers import slip_pdf
from dicemath.app.homework.setting import set_check
from dicemath.app.learners.export import make_learner_export
from dicemath.app.play import explore
from dicemath.app.play.rooms import open_room
from dicemath.app.practice.daily import begin_daily
from dicemath.app.practice.goes import begin_practice
from dicemath.app.practice.levels import begin_level
from dicemath.app.printing import orders
from dicemath.games.kit.protocol import OpenRoll
from tests.app.access.test_grants import cover
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    give_card,
    open_lesson,
    open_round,
    save_class,
)
from tests.app.homework.goes import DAY, begin, class_with_cards, due_in
from tests.app.homework.test_homework import set_homework
from tests.support import act, call, open_game, powers_game, quiet_engine, refusal

pytestmark = pytest.mark.anyio


async def refused(engine, person, dice=(4, 2, 3), target="49", **more):
    asks = [
        (explore.every_way, {}),
        (explore.settle_argument, {"text": "2+3+4"}),
        (explore.number_line, {}),
    ]
    codes = []
    for use_case, fields in asks:
        try:
            await call(engine, person, use_case, dice=dice, target=target, **fields, **more)
            codes.append(False)
        except DiceMathError as error:
            assert error.code == "round_open"
            codes.append(True)
    return codes


async def test_explore_refuses_the_roll_and_not_the_device(engine, database, wall):
    room, elsewhere = await open_lesson(engine, "Ann"), quiet_engine(database, wall)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        for person in ("Ann", "a private window"):
            assert all(await refused(elsewhere, person))
            assert not any(await refused(elsewhere, person, dice=(2, 3, 5)))
            assert not any(await refused(elsewhere, person, target="144"))
        assert not any(await refused(elsewhere, TEACHER))
        assert all(await refused(elsewhere, "Ann", target="48.9"))
        assert all(await refused(elsewhere, "Ann", dice=(1, 2, 3, 4)))
        assert await refused(elsewhere, "Ann", target="24") == [False, False, True]
        assert room.header.id not in elsewhere  # no log was read
        await act(engine, room, TEACHER, "CloseRound")
        assert not any(await refused(elsewhere, "Ann"))


async def test_a_lesson_that_was_left_keeps_nothing_back_for_long(engine, wall):
    room = await open_lesson(engine, "Ann")
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
    wall.now += 3 * 60_000
    assert not any(await refused(engine, "Ann"))


async def test_the_roll_cannot_be_typed_into_a_game_of_powers(engine):
    room, game = await open_lesson(engine, "Ann"), await powers_game(engine)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await act(engine, game, "ana", "RollDice", faces=(7, 2))
        typing = act(engine, game, "ana", "RollDice", faces=(3, 4, 2))
        assert (await refusal(typing)).code == "round_open"
        await act(engine, game, "ana", "RollDice", faces=(3, 4, 5))


async def test_cover_may_explore_the_roll_and_a_pupil_may_print_no_answer_key(engine):
    saved = await save_class(engine, "Ann", real_dice=True)
    room, _ = await class_lesson(engine, saved), await cover(engine, saved)
    await arrive(engine, room, "Ann", seat=0)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        assert not any(await refused(engine, "colleague"))
        for use_case, fields in (
            (slip_pdf, {"slip": "power_as_product"}),
            (weeks.week_pdf, {"week": 1, "file": "note.pdf"}),
            (orders.print_sheet, {"name": "worksheet", "wanted": "pdf", "choices": {}}),
        ):
            assert (await refusal(call(engine, "Ann", use_case, **fields))).code == "round_open"


async def test_a_lesson_closes_its_roll_once_somebody_has_joined_whoever_leads_it(engine):
    alone = await open_lesson(engine)
    async with connected(engine, alone, TEACHER):
        await open_round(engine, alone)
        assert not any(await refused(engine, "a stranger"))
        await act(engine, alone, TEACHER, "CloseRound")
    saved = await save_class(engine, "Sam")
    room = await open_lesson(engine, "Bob")
    await give_card(engine, saved, "Sam", TEACHER)  # as a teacher who has tried one has
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        assert all(await refused(engine, "a stranger"))


async def test_the_roll_cannot_be_typed_into_a_lesson_of_one_s_own(engine):
    room = await open_lesson(engine, "Ann")
    own = await open_game(engine, "a private window", "classroom", real_dice=True)
    await act(engine, own, "a private window", "Start")

    def typing():
        return act(engine, own, "a private window", "TypeRoll", dice=(4, 3, 2), target=49)

    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        assert (await refusal(typing())).code == "round_open"
        await act(engine, room, TEACHER, "CloseRound")
        await typing()


async def explored(engine, device, room):
    roll = room.state.turn.puzzle.roll
    return await refused(engine, device, dice=roll.dice, target=str(roll.target))


async def exported(engine, device, learner):
    *_, last = [
        each async for each in await call(engine, device, make_learner_export, learner_id=learner)
    ]
    return json.loads(b64decode(last["made"].files[0]))["practice"][-1]["events"]


async def test_a_check_s_roll_is_closed_in_every_key_until_it_is_marked(engine, wall):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    await give_card(engine, saved, "Ann", "her phone")
    check = await call(engine, TEACHER, set_check, class_id=saved.id, due=due_in(engine, 1))
    room = await begin(engine, "Ann", ids["Ann"], check.id)
    for device in ("Ann", "her phone", "Bob", "a private window"):
        assert all(await explored(engine, device, room))
    assert not any(await explored(engine, TEACHER, room))
    for use_case, fields in (
        (explore.tables_screen, {}),
        (orders.print_sheet, {"name": "worksheet", "wanted": "pdf", "choices": {}}),
        (open_room, {"game": "powers", "settings": {}}),
    ):
        assert "a check" in str(await refusal(call(engine, "her phone", use_case, **fields)))
    assert (await begin(engine, "her phone", ids["Ann"], check.id)).header.id == room.header.id

    wall.now += DAY  # it has been left: only that roll stays closed, and only to her
    assert all(await explored(engine, "her phone", room))
    assert not any(await explored(engine, "Bob", room))
    await call(engine, "Ann", open_room, game="powers", settings={})
    assert (await exported(engine, "Ann", ids["Ann"]))[-1]["puzzle"].keys() == {"roll"}
    await act(engine, room, room.header.host, "GiveUp")
    assert not any(await explored(engine, "Ann", room))


async def test_the_daily_roll_and_a_test_are_closed_to_their_own_player_alone(engine):
    _, ids = await class_with_cards(engine, "Ann", "Bob")
    for device, use_case, fields in (
        ("a guest", begin_daily, {"day": "2027-01-15", "level": "powers"}),
        ("Ann", begin_level, {"learner_id": ids["Ann"], "level": "squares-test"}),
    ):
        room = await engine.room((await call(engine, device, use_case, **fields)).id)
        assert all(await explored(engine, device, room))
        assert not any(await explored(engine, "Bob", room))


async def test_one_s_own_open_roll_cannot_be_typed_into_a_lesson_of_one_s_own(engine):
    lesson = await open_lesson(engine)
    go = await call(engine, TEACHER, begin_daily, day="2027-01-15", level="powers")
    roll = (await engine.room(go.id)).state.turn.puzzle.roll
    typing = act(engine, lesson, TEACHER, "TypeRoll", dice=roll.dice, target=roll.target)
    assert (await refusal(typing)).code == "round_open"


async def test_the_tables_leave_out_a_roll_that_their_reader_has_open(engine):
    _, ids = await class_with_cards(engine, "Ann")
    go = await call(engine, "Ann", begin_practice, learner_id=ids["Ann"], settings={"target": 49})
    dice = (await engine.room(go.id)).state.turn.puzzle.roll.dice

    async def hits(device):
        tables = (await call(engine, device, explore.tables_screen)).data
        return {(table.target, hit.dice) for table in tables for hit in table.hits}

    assert await hits("a stranger") - await hits("Ann") == {(49, dice)}


async def test_homework_cannot_be_begun_while_the_pupil_s_class_is_in_a_round(engine):
    saved = await save_class(engine, "Ann", real_dice=True)
    room, homework = await class_lesson(engine, saved), await set_homework(engine, saved, length=1)
    await arrive(engine, room, "Ann", seat=0)
    ann = await give_card(engine, saved, "Ann", "Ann")
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        assert (await refusal(begin(engine, "Ann", ann, homework))).code == "round_open"
        await act(engine, room, TEACHER, "CloseRound")
        assert (await begin(engine, "Ann", ann, homework)).header.learner == ann


def test_all_of_the_line_is_closed_from_a_best_answer_below_the_target_to_one_above():
    closed = Closed({OpenRoll(dice=(2, 4, 6), target=49, best=1): "why"})
    assert [n for n in range(45, 54) if closed.reason(n, n)] == [48, 49, 50]
