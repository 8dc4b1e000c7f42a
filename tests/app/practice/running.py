"""Answering a run of quick questions, as a device would."""

from tests.support import act


def given(room, place, *, right=True, ms=1500):
    return {"place": place, "number": room.state.questions[place].answer + (not right), "ms": ms}


async def reply(engine, room, *answers):
    await act(engine, room, room.header.host, "Reply", answers=answers)


async def run_through(engine, room, knows=lambda question: True, most=100):
    for _ in range(most):
        if room.state.stopped:
            return
        place = room.state.to_come[0]
        await reply(engine, room, given(room, place, right=knows(room.state.questions[place])))


def facts_in(room):
    return [question.fact for question, _ in room.state.answered]
