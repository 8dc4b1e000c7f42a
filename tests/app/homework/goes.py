"""Setting work for a class, and doing it as a pupil, through the use cases."""

from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from dicemath import DiceMathError
from dicemath.app.home import front_page
from dicemath.app.homework import doing
from dicemath.maths.show import show_number
from tests.app.classroom import give_card, save_class
from tests.app.practice.running import given, reply
from tests.support import act, call

HOUR = 3600_000
DAY = 24 * HOUR


def due_in(engine, days, hours_ahead=0):
    """As a teacher's device that is `hours_ahead` of UTC would send it."""
    local = datetime.fromtimestamp((engine.wall() + hours_ahead * HOUR) / 1000, UTC)
    day = local.date() + timedelta(days)
    midnight = datetime.combine(day + timedelta(1), time(), UTC).timestamp()
    return {"day": day.isoformat(), "ends_at": int(midnight) * 1000 - hours_ahead * HOUR}


async def class_with_cards(engine, *names):
    """Each pupil's device has their name for its key."""
    saved = await save_class(engine, "\n".join(names))
    return saved, {name: await give_card(engine, saved, name, name) for name in names}


async def waiting(engine, device):
    return (await call(engine, device, front_page.home_screen)).data.homework


async def begin(engine, device, learner, homework_id):
    engine.wall.now += 1000
    fields = {"learner_id": learner, "homework_id": homework_id}
    return await engine.room((await call(engine, device, doing.begin_homework, **fields)).id)


def best_answer(room):
    roll = room.state.turn.puzzle.roll
    if room.state.settings.mode == "drill":
        return str(roll.target)
    return f"{roll.ways[0].typeset} = {show_number(roll.ways[0].value)}"


async def answer(engine, room, text):
    with suppress(DiceMathError):
        await act(engine, room, room.header.host, "Answer", text=text)


async def work_through(engine, room, right, most=None):
    """Solve the first `right` puzzles that are left, and give up on the others."""
    if room.header.game == "facts":
        for number in range(most or len(room.state.to_come)):
            await reply(engine, room, given(room, room.state.to_come[0], right=number < right))
        return
    for number in range(most or room.state.settings.length):
        if room.state.phase == "marked":
            if not room.state.wants_puzzle:
                return
            await act(engine, room, room.header.host, "Next")
        if number < right:
            await act(engine, room, room.header.host, "Answer", text=best_answer(room))
        else:
            await act(engine, room, room.header.host, "GiveUp")


def rolls_of(room):
    return [(turn.puzzle.roll.target, turn.puzzle.roll.dice) for turn in room.state.turns]
