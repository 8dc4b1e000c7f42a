"""An action names the point, turn or round that its sender was looking at."""

import pytest

from dicemath.app.core.hooks import hooks_in
from dicemath.ids import new_id
from dicemath.rooms.commands import Act
from dicemath.rooms.seating import NewSeat
from tests.app.classroom import TEACHER, open_lesson, open_round
from tests.support import act, open_game, pass_time, powers_game, refusal, roll

pytestmark = pytest.mark.anyio


def looking_at(engine, room, person):
    """Gives a function that acts from the screen as it is now."""
    moment = room.game.moment(room.state)

    def send(move, seat=None, id=None, **fields):
        sent = Act(id=id or new_id(), move=move, fields=fields, seat=seat, moment=moment)
        return hooks_in(room).act(engine, room, person, sent)

    return send


async def test_a_late_call_does_not_land_on_the_next_roll_even_with_the_same_dice(engine):
    room = await powers_game(engine)
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        offline = looking_at(engine, room, "ben")
        for person, move in (("ana", "Pass"), ("ben", "Pass"), ("ana", "NextPoint")):
            await act(engine, room, person, move)
        await roll(engine, room)
        assert (await refusal(offline("Call", text="48"))).code == "moved_on"
        assert not room.state.point.calls
        await offline("Pause")  # which is the room's, and of no point
        assert room.header.paused_at is not None


async def test_a_call_on_mistyped_dice_does_not_land_on_the_right_ones(engine):
    room = await powers_game(engine)
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        slow = looking_at(engine, room, "ben")
        await act(engine, room, "ana", "Retype")
        for faces in ((7, 2), (2, 3, 5)):
            await act(engine, room, "ana", "RollDice", faces=faces)
        await pass_time(0, engine)
        assert (await refusal(slow("Call", text="48"))).code == "moved_on"


async def test_calls_that_race_within_a_point_are_taken_in_order(engine):
    room = await powers_game(engine)
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        ana, ben = (looking_at(engine, room, person) for person in ("ana", "ben"))
        await ana("Call", text="40")
        await ben("Call", text="48")
        assert [call.text for call in room.state.point.calls] == ["40", "48"]


async def test_an_action_that_counted_is_confirmed_again_after_its_moment(engine):
    room = await powers_game(engine)
    send = looking_at(engine, room, "ana")
    for _ in range(2):
        await send("RollDice", id="once", faces=(7, 2))
    assert room.state.phase == "dice"


async def test_a_late_pass_does_not_spend_the_next_turn_but_a_late_resignation_counts(engine):
    seats = [NewSeat(name, ("ana",)) for name in ("Ana", "Ben")]
    room = await open_game(engine, "ana", "rows", seats, start=True, real_dice=True)

    async def rolled():
        await pass_time(0, engine)
        await act(engine, room, "ana", "RollDice", 0, faces=(1, 2, 4))
        await pass_time(0, engine)
        return room.state.position.turn.side

    async with engine.watch(room.header.id, "ana"):
        first = await rolled()
        late = looking_at(engine, room, "ana")
        for _ in range(2):
            await act(engine, room, "ana", "Pass", room.state.position.turn.side)
            await rolled()
        assert room.state.position.turn.side == first
        assert (await refusal(late("Pass", first))).code == "moved_on"

        await act(engine, room, "ana", "Propose", first, what="end")
        assert (
            await refusal(act(engine, room, "ana", "Agree", 1 - first, what="take_back"))
        ).code == "moved_on"
        await late("Resign", first)
        assert room.state.ending.reason == "resigned"


async def test_a_lesson_s_mistyped_roll_is_typed_again_and_nothing_sent_for_it_counts(engine):
    room = await open_lesson(engine, "ana")
    async with engine.watch(room.header.id, TEACHER):
        await open_round(engine, room)
        await act(engine, room, "ana", "Answer", text="(3+4)^2=49")
        ana, phone = (looking_at(engine, room, person) for person in ("ana", TEACHER))
        assert (await refusal(act(engine, room, "ana", "Retype"))).code == "not_host"
        await act(engine, room, TEACHER, "Retype")
        await act(engine, room, TEACHER, "TypeRoll", dice=(2, 3, 4), target=(6, 2))
        await engine.settle()
        for late in (ana("Answer", text="2+3+4=9"), phone("Retype")):
            assert (await refusal(late)).code == "moved_on"
        await act(engine, room, TEACHER, "CloseRound")
        assert (await refusal(act(engine, room, TEACHER, "Retype"))).code == "not_now"
    [round] = room.state.closed_rounds
    assert (round.opening.roll.target, round.ending.stars) == (36, {0: 0})


async def test_a_second_screen_cannot_close_the_next_round_nor_a_pupil_answer_it(engine):
    room = await open_lesson(engine, "ana")
    async with engine.watch(room.header.id, TEACHER):
        await open_round(engine, room)
        phone, ana = (looking_at(engine, room, person) for person in (TEACHER, "ana"))
        await act(engine, room, TEACHER, "CloseRound")
        await open_round(engine, room)
        for late in (phone("CloseRound"), ana("Answer", text="2+3+4=9")):
            assert (await refusal(late)).code == "moved_on"
        await phone("Finish")
        assert room.state.finished
