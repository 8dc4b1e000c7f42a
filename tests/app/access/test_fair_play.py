"""An open round's roll is refused to all but its teacher, in whichever process they ask."""

import pytest

from dicemath import DiceMathError
from dicemath.app.classes import weeks
from dicemath.app.homework.papers import slip_pdf
from dicemath.app.play import explore
from dicemath.app.printing import orders
from tests.app.access.test_grants import cover
from tests.app.school import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    open_lesson,
    open_round,
    save_class,
)
from tests.support import act, call, powers_game, quiet_engine, refusal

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
