"""A hidden target that is hit first time is evidence for its fact."""

import pytest

from dicemath.coach.games.classroom import OF_LESSON
from dicemath.coach.games.powers import OF_POWERS
from tests.app.classroom import TEACHER, arrive, class_lesson, connected, open_round, save_class
from tests.coach.record.test_evidence import record_of, tried
from tests.support import act, pass_time, powers_game

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("show_target", [False, True])
async def test_in_a_lesson(engine, show_target):
    saved = await save_class(engine, "Ann\nBob", real_dice=True, show_target=show_target)
    lesson = await class_lesson(engine, saved)
    for seat, name in enumerate(("Ann", "Bob")):
        await arrive(engine, lesson, name, seat)
    async with connected(engine, lesson, TEACHER):
        await open_round(engine, lesson)
        await act(engine, lesson, "Bob", "Answer", text="2+3+4 = 9")
        for name in ("Ann", "Bob"):
            await act(engine, lesson, name, "Answer", text="(3+4)^2 = 49")
        await act(engine, lesson, TEACHER, "CloseRound")
    results = OF_LESSON.results(lesson.state)
    assert [results[seat].trials[0].worked_out for seat in (0, 1)] == [
        None if show_target else "7^2",
        None,
    ]


async def test_in_powers(engine):
    rules = {"target": "product", "show_target": False, "equation_with_call": True}
    game = await powers_game(engine, points_to_win=1, **rules)
    async with connected(engine, game, "ana", "ben"):
        await act(engine, game, "ana", "RollDice", faces=(7, 3))
        await act(engine, game, "ben", "RollDice", faces=(3, 6, 3))
        await pass_time(0, engine)
        await act(engine, game, "ana", "Call", text="3*6 + 3 = 21")
    assert tried(record_of(result=OF_POWERS.results(game.state)[0])) == {"7*3": True, "3*6": True}
