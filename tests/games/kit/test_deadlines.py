"""Every clock runs out on its very millisecond."""

import pytest

from dicemath.games.classroom import moves as lesson_moves
from dicemath.games.powers import moves as powers_moves
from dicemath.games.rows import moves as rows_moves
from tests.games.classroom.lesson import EXACT, Lesson
from tests.games.powers.game import PowersGame
from tests.games.rows.game import RowsGame
from tests.maths.examples import refusal


@pytest.mark.parametrize("late_by", [0, 1, 4999, 5000])
@pytest.mark.parametrize(
    ("move", "deadline"),
    [
        (lesson_moves.AddTime(seconds=30), 120_000),
        (lesson_moves.GiveTime(seat=0, seconds=20), 110_000),
        (lesson_moves.GiveTime(seat=1, seconds=20), 90_000),  # keeps the round open for another
    ],
)
def test_a_lesson_takes_no_late_answer_even_while_its_round_is_open(move, deadline, late_by):
    lesson = Lesson(round_seconds=90).roll()
    lesson.play(move)
    lesson.now = deadline - 1
    lesson.answer(0, "2+3+4=9")
    lesson.now = deadline + late_by
    for text in (EXACT, "2+3+4=10"):
        assert refusal(lesson.answer, 0, text).code == "too_late"


def a_round():
    lesson = Lesson(round_seconds=90).roll()
    return lesson, 90, lambda: lesson.state.phase == "closed"


def a_round_with_extra_time():
    lesson = Lesson(round_seconds=90).roll()
    lesson.play(lesson_moves.GiveTime(seat=1, seconds=20))
    return lesson, 110, lambda: lesson.state.phase == "closed"


def beating_a_call():
    game = PowersGame(call_seconds=15).roll()
    game.call(0, "48")
    return game, 15, lambda: game.state.phase == "proving"


def giving_an_equation():
    game = PowersGame(equation_seconds=30).roll()
    game.call(0, "49")
    return game, 30, lambda: bool(game.point.failures)


def calling_after_a_buzz():
    game = PowersGame(buzzers=True, buzz_seconds=10).roll()
    game.do(0, powers_moves.Buzz())
    return game, 10, lambda: not game.point.buzz


def a_turn():
    game = RowsGame(turn_seconds=20).roll(1, 2, 4)
    return game, 20, lambda: game.turn.side == 1


def choosing_whether_to_spend_a_turn():
    game = RowsGame(turn_seconds=20, saved_turns=True)
    game.wait(7)
    game.roll(1, 1, 4).do(rows_moves.Pass())
    assert game.state.phase == "choice"
    return game, 20, lambda: game.turn.side == 1


def a_game():
    game = RowsGame(game_seconds=300)
    return game, 300, lambda: game.state.overtime


def a_turn_in_overtime():
    game = RowsGame(game_seconds=300)
    game.wait(300)
    return game, 60, lambda: game.turn.side == 1


@pytest.mark.parametrize(
    "clock",
    [
        a_round,
        a_round_with_extra_time,
        beating_a_call,
        giving_an_equation,
        calling_after_a_buzz,
        a_turn,
        choosing_whether_to_spend_a_turn,
        a_game,
        a_turn_in_overtime,
    ],
)
def test_a_clock_runs_out_neither_early_nor_late(clock):
    game, seconds, ran_out = clock()
    game.now += seconds * 1000 - 1
    game.wait(0)
    assert not ran_out()
    game.now += 1
    game.wait(0)
    assert ran_out()
