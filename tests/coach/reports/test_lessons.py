from typing import get_args

import pytest

from dicemath.coach.reports.lessons import Who, gather, lesson_report
from dicemath.coach.reports.misconceptions import in_lessons
from dicemath.coach.tutor.habits import HABITS, pupils_who
from dicemath.games.classroom import moves
from dicemath.games.practice.events import SlipKind
from tests.games.classroom.lesson import EXACT, FAR, THIRD_BEST, Lesson

SEATS = {0: Who("Zoë", "z"), 1: Who("Émile", "e"), 2: Who("amir", "a"), 3: Who("Absent", "b")}


def played():
    lesson = Lesson(pupils=3, absent=1).roll()
    lesson.answer(0, "4^3-2=10", "4^3+2=14")
    lesson.wait(12)
    lesson.answer(0, EXACT)
    lesson.answer(1, "4^3/2=6", "2+3=5", THIRD_BEST)
    lesson.close()
    lesson.roll().answer(2, FAR)
    return lesson


def test_a_report_goes_by_pupil_with_every_equation_and_no_absentee():
    report = lesson_report("id", "7B", 0, played().state, SEATS)
    assert [(p.name, p.stars, p.right, p.wrong) for p in report.pupils] == [
        ("amir", 0, 0, 0),
        ("Émile", 2, 1, 2),
        ("Zoë", 3, 1, 2),
    ]
    [work] = report.pupils[2].rounds  # the second round is still open
    assert [(t.equation, t.right, str(t.note), t.seconds) for t in work.tries] == [
        ("4^{3} − 2 = 10", False, "makes 62: it looks like they took 4³ as 12", 0),
        ("4^{3} + 2 = 14", False, "makes 66: it looks like they took 4³ as 12", 0),
        ("(3 + 4)^{2} = 49", True, "", 12),
    ]
    assert "Use every die" in str(report.pupils[1].rounds[0].tries[1].note)


def test_a_report_goes_by_round():
    [round] = lesson_report("id", "7B", 0, played().state, SEATS).rounds
    assert (round.target_typeset, round.dice, round.best_away) == ("7^{2} = 49", (2, 3, 4), "0")
    assert (round.took_part, round.stars) == (3, (1, 0, 1, 1))
    assert round.found == (("(3 + 4)^{2} = 49", 1), ("3^{4} ÷ 2 = 40.5", 1))


def headlines(*lessons):
    return [str(line.headline) for line in in_lessons(lessons)]


def test_a_slip_counts_pupils_not_answers_also_over_a_term():
    report = lesson_report("id", "7B", 0, played().state, SEATS)
    assert (
        headlines(report) == headlines(report, report) == ["It looks like 2 pupils took 4³ as 12"]
    )


def test_one_habit_is_one_line_whatever_its_numbers():
    lesson = Lesson(pupils=3).roll()
    lesson.answer(0, "4^3-2=10", "3^2+4=10")
    lesson.answer(1, "2^3+4=10", "2^4+3=11")
    lesson.answer(2, "2+3*4=20", "3+4*2=14")
    lesson.close()
    assert headlines(lesson_report("id", "7B", 0, lesson.state, SEATS)) == [
        "It looks like 2 pupils took a power as times",
        "It looks like 1 pupil worked from left to right",
    ]


def test_one_answer_that_may_be_a_coincidence_names_nobody():
    lesson = Lesson(pupils=3).roll()
    lesson.answer(0, "4^3-2=10", "3^2+4=10")
    lesson.answer(1, "2^3+4=10")
    lesson.answer(2, "2+3*4=20")
    lesson.close()
    assert headlines(lesson_report("id", "7B", 0, lesson.state, SEATS)) == [
        "It looks like 1 pupil took a power as times"
    ]


@pytest.mark.parametrize("kind", get_args(SlipKind))
def test_every_kind_of_slip_can_be_described(kind):
    habit = HABITS[kind]
    assert str(pupils_who(kind, 1, [habit])) == f"1 pupil {habit}"
    assert str(pupils_who(kind, 7, [habit])) == f"7 pupils {habit}"


def test_a_term_follows_a_pupil_through_a_new_name_a_new_seat_and_an_absence():
    first = lesson_report("1", "7B", 0, played().state, SEATS)
    second = lesson_report("2", "7B", 1, played().state, {1: Who("Zoë K", "z")})
    totals = {pupil.name: pupil for pupil in gather([first, second]).pupils}
    assert (totals["Zoë K"].stars, totals["Zoë K"].rounds) == (5, 2)
    assert (totals["Émile"].rounds, totals["Émile"].lessons[1]) == (1, None)


def test_what_a_class_calls_out_is_reported_as_the_class_s():
    lesson = Lesson(pupils=0).roll()
    lesson.play(moves.CallOut(text=EXACT))
    lesson.close()
    report = lesson_report("id", "7B", 0, lesson.state, {})
    [round] = report.rounds
    assert (report.pupils, round.took_part, round.called_out.stars) == ((), 0, 3)


def test_a_hit_called_out_beside_devices_has_its_stars_and_is_no_pupil():
    lesson = Lesson(pupils=1).roll()
    lesson.play(moves.CallOut(text=EXACT))
    lesson.close()
    report = lesson_report("id", "7B", 0, lesson.state, {0: Who("Ann")})
    [round] = report.rounds
    assert [pupil.name for pupil in report.pupils] == ["Ann"]
    assert (round.took_part, round.called_out.stars, round.found[0][1]) == (1, 3, 0)
