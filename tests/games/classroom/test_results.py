"""Whose result is whose, where a lesson has both rounds and things done together."""

from dicemath.coach.games.classroom import OF_LESSON
from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.classroom.events import Correction
from dicemath.games.classroom.together.moves import Begin, CrossOff, PutAway
from dicemath.games.kit.seating import Leave
from tests.games.classroom.lesson import EXACT, Lesson
from tests.games.classroom.test_rules import refusal
from tests.games.classroom.test_together import BOARD, answer, together


def test_a_latecomer_who_only_raced_has_a_result_and_a_wrong_rule_is_counted_as_refused():
    lesson = together(BOARD, pupils=1, absent=1)
    lesson.register({0, 1})
    lesson.play(CrossOff(text="2+3=5"), 1)
    lesson.close()
    result = OF_LESSON.results(lesson.state)[1]
    assert (result.trials, result.stars, result.bests) == ((), 0, {})
    assert [(trial.target, trial.refused) for trial in result.together] == [(None, 1)]


def test_rounds_and_activities_are_numbered_together_so_a_correction_can_begin_at_either():
    lesson = together(pupils=1, absent=1)
    answer(lesson, 0, 56)
    lesson.close()
    lesson.play(PutAway())
    lesson.roll().answer(0, EXACT)
    lesson.close()
    for since, stars in ((3, [1, 3]), (2, [0, 4])):
        moved = Correction(stints=(0,), since=since, source=0, target=1)
        lesson.play(moves.Correct(correction=moved))
        assert [OF_LESSON.results(lesson.state)[seat].stars for seat in (0, 1)] == stars
        assert refusal(lesson, moves.Correct(correction=moved)) == "moved_on"
        lesson.play(moves.UndoCorrection(number=3 - since))
        assert lesson.play(moves.UndoCorrection(number=3 - since)) == []
    assert refusal(lesson, Leave(seat=1)) == "started"


def test_hints_go_with_the_work_that_a_correction_moves_and_none_is_made_up():
    lesson = Lesson(pupils=2, absent=2).roll()
    lesson.play(moves.SendHint(seats=(0,)))
    lesson.close()
    for stint in (0, 1):
        moved = Correction(stints=(stint,), since=0, source=stint, target=stint + 2)
        lesson.play(moves.Correct(correction=moved))
    results = OF_LESSON.results(lesson.state)
    assert {seat: result.trials[0].hints for seat, result in results.items()} == {2: 1, 3: 0}


def test_a_retyped_roll_and_a_race_after_it_are_each_a_new_moment():
    lesson = Lesson().roll()
    moments = {CLASSROOM.moment(lesson.state)}
    lesson.play(moves.Retype())
    moments.add(CLASSROOM.moment(lesson.roll().state))
    lesson.close()
    lesson.play(Begin(task=BOARD))
    assert len({*moments, CLASSROOM.moment(lesson.state)}) == 3
