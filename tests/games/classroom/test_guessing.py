"""After its third wrong value, an equation earns one star at most."""

import pytest

from dicemath import DiceMathError
from dicemath.games.kit.protocol import Onlooker
from tests.games.classroom.lesson import EXACT, FIVE_WAYS, SECOND_BEST, Lesson


def guesses(equation, count):
    return [f"{equation}={value}" for value in range(1, count + 1)]


@pytest.mark.parametrize(("wrong", "stars"), [(0, 3), (2, 3), (3, 1), (48, 1)])
def test_trying_every_value(wrong, stars):
    lesson = Lesson(pupils=2).roll()
    lesson.answer(0, *guesses("(3+4)^2", wrong), EXACT)
    lesson.answer(1, EXACT)
    assert lesson.view(0).own.guessed == (stars == 1)
    assert lesson.view(Onlooker.HOST).pupils[0].stars == stars
    assert lesson.close().stars == {0: stars, 1: 3}


def test_writing_it_another_way_round_or_in_steps_is_the_same_equation():
    lesson = Lesson(pupils=1).roll()
    lesson.answer(0, "(3+4)^2=1", "(4+3)^2=2", "3+4=7, 7^2=3", EXACT)
    assert lesson.close().stars == {0: 1}


def test_another_equation_still_earns_its_own_stars():
    lesson = Lesson(pupils=1).roll()
    lesson.answer(0, *guesses("(3+4)^2", 3), EXACT, SECOND_BEST)
    assert lesson.close().stars == {0: 2}


def test_a_guessed_way_earns_no_mark_and_later_slips_take_nothing_away():
    lesson = Lesson(pupils=1).roll((2, 2, 3), (8, 2))
    lesson.answer(0, FIVE_WAYS[0], *guesses("(2*2)^3", 3), *guesses("(2+2)^3", 3), FIVE_WAYS[4])
    assert not lesson.view(0).own.guessed
    ending = lesson.close()
    assert (ending.stars, ending.marks) == ({0: 3}, {})


def test_one_wrong_value_counts_once_however_often_it_is_sent():
    lesson = Lesson(pupils=1).roll()
    lesson.answer(0, "(3+4)^2=14", "(4+3)^2=14", "(3+4)²=14")
    with pytest.raises(DiceMathError, match="doesn't make 14"):
        lesson.answer(0, "(3+4)^2=14")
    lesson.answer(0, EXACT)
    assert lesson.close().stars == {0: 3}
