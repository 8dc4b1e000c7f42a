"""Every field of a lesson's report."""

import pytest

from dicemath.coach.reports import misconceptions
from dicemath.coach.reports.lessons import Who, gather, lesson_report, with_tries
from dicemath.games.classroom import moves
from dicemath.games.classroom.together.events import SharedBoard
from dicemath.games.classroom.together.moves import CrossOff
from dicemath.games.rolls.board_rolls import BoardSettings, board_key
from tests.games.classroom.lesson import EXACT, FAR, FIVE_WAYS, Lesson
from tests.games.classroom.test_dealing import grouped
from tests.games.classroom.test_together import answer, together
from tests.games.shapes import misfits
from tests.shown import shown

SEATS = {0: Who("Ann", "a"), 1: Who("Bob", guest="g")}
POWERS = SharedBoard(settings=BoardSettings(), roll=board_key(BoardSettings(), (2, 3, 4)))


def report_of(lesson, seats=SEATS, teammates=()):
    report = lesson_report("id", "7B", 5, lesson.state, seats, teammates)
    assert not [*misfits(report, type(report))]
    return report


def two_rounds():
    lesson = Lesson(pupils=2, name="Cubes", rounds=3).roll((2, 2, 3), (4, 3))
    lesson.play(moves.SendHint(seats=(1,)))
    lesson.wait(3)
    lesson.answer(0, *FIVE_WAYS[:3])
    lesson.wait(4)
    lesson.answer(1, "2+2+3=7", "2+2+3=99")
    lesson.close()
    lesson.roll(target=49).answer(1, EXACT)
    lesson.close()
    return lesson


def test_a_lesson_with_a_round_struck_out():
    lesson = two_rounds()
    lesson.play(moves.Strike(number=2))
    report = report_of(lesson)
    assert shown(report, but="rounds pupils struck") == {
        "id": "id", "title": "7B", "played_at": 5, "name": "Cubes",
        "goal": {"earned": 6, "needed": 8},
    }  # fmt: skip
    assert shown(report.struck) == [{
        "number": 2, "target": 49, "target_typeset": "49", "dice": [2, 3, 4], "best_away": "0",
        "best": "(3 + 4)^{2} = 49", "took_part": 2, "stars": [1, 0, 0, 1],
        "found": [["(3 + 4)^{2} = 49", 1]],
    }]  # fmt: skip
    [round] = report.rounds
    assert (round.number, round.target_typeset, len(round.missed)) == (1, "4^{3} = 64", 2)
    ann, bob = report.pupils
    assert shown(ann, but="rounds") == {
        "seat": 0, "name": "Ann", "learner": "a", "stars": 3, "marks": 2, "right": 3, "wrong": 0,
    }  # fmt: skip
    assert shown(bob) == {
        "seat": 1, "name": "Bob", "guest": "g", "stars": 1, "marks": 0, "right": 1, "wrong": 1,
        "rounds": [{
            "stars": 1, "marks": 0, "best": "2 + 2 + 3 = 7", "hints": 1,
            "tries": [
                {"equation": "2 + 2 + 3 = 7", "right": True, "away": "57", "seconds": 7},
                {"equation": "2 + 2 + 3 = 99", "note": "makes 7", "seconds": 7},
            ],
        }],
    }  # fmt: skip


def test_a_term_adds_up_a_learner_and_a_guest_wherever_they_sit():
    lesson = two_rounds()
    moved = report_of(lesson, {0: Who("Bob", guest="g"), 1: Who("Ann", "a")})
    term = gather([report_of(lesson), moved, report_of(lesson)])
    assert [shown(pupil, but="lessons") for pupil in term.pupils] == [
        {"name": "Ann", "rounds": 6, "stars": 10, "marks": 4, "right": 8, "wrong": 1},
        {"name": "Bob", "rounds": 6, "stars": 11, "marks": 2, "right": 7, "wrong": 2},
    ]
    assert term.lessons[1] is moved


def test_one_who_sat_at_two_seats_has_the_better_stars_and_all_the_tries_in_order():
    [ann] = report_of(two_rounds(), {1: Who("Ann", "a"), 0: Who("Ann", "a")}).pupils
    assert [(work.stars, work.marks) for work in ann.rounds] == [(3, 2), (3, 0)]
    assert (ann.seat, [each.seconds for each in ann.rounds[0].tries]) == (1, [3, 3, 3, 7, 7])


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("3+4=8, 8^2=49", {"step": "3 + 4 = 8", "note": "3 + 4 makes 7"}),
        (
            "4^3=12, 12-2=62",
            {
                "step": "4^{3} = 12", "slip_kind": "power_as_product",
                "note": "4³ makes 64: it looks like they took 4³ as 12",
            },
        ),
    ],
)  # fmt: skip
def test_of_an_answer_in_steps_the_step_at_fault_is_named(text, wrong):
    lesson = Lesson(pupils=2).roll()
    for seat in (0, 1):
        lesson.answer(seat, text)
    lesson.close()
    report = report_of(lesson)
    assert shown(report.pupils[0].tries[0], but="equation seconds") == wrong
    assert [(line.example, shown(line.who)) for line in misconceptions.in_lessons([report])] == [
        (wrong["step"], [{"name": "Ann", "learner": "a", "times": 1}, {"name": "Bob", "times": 1}])
    ] * ("slip_kind" in wrong)


def test_a_race_has_each_answer_but_no_time_and_ten_stars_at_most():
    lesson = together(pupils=2)
    answer(lesson, 0, 56, 99, None)
    answer(lesson, 1, *[10] * 11)
    assert not report_of(lesson).pupils[0].games
    lesson.close()
    report = report_of(lesson)
    ann, bob = report.pupils
    assert shown(ann.games) == [{"title": "Class race", "work": {"stars": 1, "marks": 0, "hints": 0,
        "tries": [
            {"equation": "7 × 8 = 56", "right": True},
            {"equation": "6 × 7 = 99", "note": "makes 42"},
            {"equation": "7 × 8 = ?", "note": "No answer"},
        ],
    }}]  # fmt: skip
    assert [(p.stars, p.right, p.wrong) for p in (ann, bob)] == [(1, 1, 2), (10, 11, 0)]
    thinned = with_tries(report, lambda each: not each.right).pupils[0]
    assert (thinned.tries, thinned.right) == (ann.tries[1:], 1)


def test_a_board_has_its_dice_and_reads_its_powers_as_free():
    lesson = together(POWERS, pupils=2)
    for text in ("2^2+3+4=11", "2^3+3+4=13", "2+3=5"):
        lesson.play(CrossOff(text=text), 0)
    lesson.close()
    [game] = report_of(lesson).pupils[0].games
    assert (str(game.title), game.work.dice, game.work.stars) == ("Clear the Board", (2, 3, 4), 1)
    assert shown(game.work.tries) == [
        {"equation": "2^{2} + 3 + 4 = 11", "right": True},
        {
            "equation": "2^{3} + 3 + 4 = 13", "slip_kind": "power_as_product",
            "note": "makes 15: it looks like they took 2³ as 6",
        },
        {"equation": "2 + 3 = 5", "note": "Use every die. You still have 4."},
    ]  # fmt: skip


def test_a_pupil_in_a_group_is_reported_with_their_own_dice():
    lesson = grouped(week=1)
    dice = lesson.view(0).roll.dice
    lesson.close()
    assert report_of(lesson).pupils[0].rounds[0].dice == dice


def test_the_stars_are_those_of_the_close_and_a_deleted_pupil_leaves_the_round():
    lesson = Lesson(pupils=2).roll()
    lesson.answer(0, FAR)
    lesson.answer(1, EXACT)
    lesson.close()
    [round] = report_of(lesson, {0: Who("Ann")}).rounds
    assert (round.stars, round.found) == ((0, 1, 0, 0), (("2 + 3 + 4 = 9", 1),))
    assert round.missed == ("(3 + 4)^{2} = 49",)
