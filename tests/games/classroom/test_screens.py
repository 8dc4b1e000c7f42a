"""All that each screen shows of a lesson, move by move; and then the results and the report."""

from dataclasses import replace

from dicemath.coach.games.classroom import OF_LESSON
from dicemath.coach.reports.lessons import Who, gather, lesson_report, with_tries
from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.classroom.events import Correction
from dicemath.games.classroom.together.events import Race
from dicemath.games.classroom.together.moves import Begin, CrossOff, PlayTogether, PutAway
from dicemath.games.kit.protocol import Onlooker
from dicemath.games.kit.seating import Forget, Leave
from tests.games.classroom.lesson import EXACT, FAR, FIVE_WAYS, SECOND_BEST, Lesson
from tests.games.classroom.test_rules import refusal
from tests.games.classroom.test_together import BOARD, DECKS, answer, together
from tests.shown import Screen, shown


def screens_of(lesson):
    """The first pupil's, the projector, and the pupils in the teacher's private view."""
    return (
        Screen(lambda: lesson.view(0)),
        Screen(lesson.view),
        Screen(lambda: {"pupils": lesson.view(Onlooker.HOST).pupils}),
    )


def test_a_lesson_of_one_round():
    lesson = Lesson(pupils=2, rounds=1, name="Monday")
    lesson.play(moves.GiveTime(seat=0, seconds=30))
    pupil, projector, private = screens_of(lesson)
    assert shown(lesson.view(0)) == {
        "name": "Monday", "kind": "power", "ops": "+-*/^", "topic": "powers", "phase": "typing",
        "number": 1, "rounds": 1, "own": {"team": {}, "ways": 0, "hints": 0},
    }  # fmt: skip
    assert shown(lesson.view(Onlooker.HOST).pupils[0]) == {
        "seat": 0, "stars": 0, "extra_seconds": 30, "hints": 0, "right": 0,
    }  # fmt: skip
    lesson.wait(2)
    lesson.roll()
    assert pupil.news() == {
        "phase": "open",
        "roll": {
            "kind": "power", "target_dice": [7, 2], "target": 49, "dice": [2, 3, 4], "ops": "+-*/^",
            "use": "all",
        },
        "opened_at": 2000, "deadline": 122000,
    }  # fmt: skip
    assert projector.news(but="roll") == {
        "phase": "open", "opened_at": 2000, "deadline": 92000, "board": {"may_retype": True},
    }  # fmt: skip
    assert private.news() == {"pupils": {0: {"can_use_a_hint": True}, 1: {"can_use_a_hint": True}}}
    assert shown(CLASSROOM.standing(lesson.state)) == {
        "status": "playing", "open_rolls": [{"dice": [2, 3, 4], "target": 49, "best": "0"}],
    }  # fmt: skip

    lesson.answer(0, "4^3-2=10")
    lesson.play(moves.SendHint(seats=(0,)))
    lesson.answer(0, SECOND_BEST)
    assert pupil.news() == {
        "own": {
            "latest": {
                0: {
                    "typeset": "4^{3} − 2 = 10",
                    "refusal": "That doesn't make 10. Check each step.",
                },
                1: {"typeset": "2^{4} × 3 = 48", "away": "1"},
            },
            "best": {"typeset": "2^{4} × 3 = 48", "away": "1"}, "ways": 1, "hints": 1,
        },
    }  # fmt: skip
    assert projector.news() == {"board": {"answered": 1}}
    assert shown(private.news()["pupils"][0], but="attempts") == {"stars": 2, "hints": 1}

    lesson.answer(1, FAR)
    lesson.close()
    assert pupil.news() == {
        "phase": "closed", "deadline": None, "goal": {"earned": 3, "needed": 4},
        "own": {"result": {"stars": 2, "marks": 0}, "total": [2, 0]},
    }  # fmt: skip
    assert projector.news() == {
        "phase": "closed", "deadline": None, "goal": {"earned": 3},
        "board": {
            "answered": 2,
            "review": {
                "slide": "line", "best_away": "0",
                "spots": [
                    {"value": "9", "offset": -40.0, "count": 1, "stars": 1},
                    {"value": "48", "offset": -1.0, "count": 1, "stars": 2},
                    {"value": "49", "offset": 0.0, "count": 0, "stars": 3},
                ],
                "found": [
                    {"typeset": "2^{4} × 3 = 48", "count": 1, "stars": 2},
                    {"typeset": "2 + 3 + 4 = 9", "count": 1, "stars": 1},
                ],
                "ways": 2, "missed": [None], "earned": 3,
            },
            "may_retype": False,
        },
    }  # fmt: skip
    lesson.play(moves.Reveal(place=0))
    assert projector.news() == {
        "board": {
            "review": {
                "slide": "ways",
                "missed": {0: {"typeset": "(3 + 4)^{2} = 49", "count": 0, "stars": 3}},
            },
        },
    }  # fmt: skip
    lesson.play(moves.Show(slide="line"))
    assert projector.news() == {"board": {"review": {"slide": "line"}}}
    lesson.play(moves.NextRound())
    assert projector.news() == {
        "phase": "finished", "roll": None, "opened_at": None,
        "board": {"answered": 0, "review": None, "ways": 2},
    }  # fmt: skip
    assert shown(CLASSROOM.standing(lesson.state)) == {"status": "finished", "reason": "lesson"}

    assert shown(OF_LESSON.results(lesson.state)[0]) == {
        "kind": "lesson", "finished": True, "score": 2,
        "trials": [
            {
                "target": 49, "dice": [2, 3, 4], "right": ["2^{4} × 3"],
                "wrong": [{"equation": "4^{3} − 2 = 10", "slip": "power_as_product"}],
                "efforts": [
                    {"steps": ["4^3", "-"], "suspects": [0], "slip": "power_as_product"},
                    {"steps": ["2^4", "*"]},
                ],
                "stars": 2, "hints": 1, "round": 1, "marks": 0, "refused": 1,
            },
        ],
    }  # fmt: skip
    report = lesson_report(
        "id", "7B", 5, lesson.state, {0: Who("Ann", "a"), 1: Who("Bob", guest="b")}
    )
    assert shown(replace(report, pupils=())) == {
        "id": "id", "title": "7B", "played_at": 5, "goal": {"earned": 3, "needed": 4},
        "rounds": [
            {
                "number": 1, "target": 49, "target_typeset": "7^{2} = 49", "dice": [2, 3, 4],
                "best_away": "0", "best": "(3 + 4)^{2} = 49", "took_part": 2, "stars": [0, 1, 1, 0],
                "found": [["2^{4} × 3 = 48", 1], ["2 + 3 + 4 = 9", 1]],
                "missed": ["(3 + 4)^{2} = 49"],
            },
        ],
        "name": "Monday",
    }  # fmt: skip
    assert [shown(each, but="rounds") for each in report.pupils] == [
        {"seat": 0, "name": "Ann", "learner": "a", "stars": 2, "marks": 0, "right": 1, "wrong": 1},
        {"seat": 1, "name": "Bob", "stars": 1, "marks": 0, "right": 1, "wrong": 0, "guest": "b"},
    ]  # fmt: skip
    term = gather([report, report])
    assert [shown(each, but="lessons") for each in term.pupils] == [
        {"name": "Ann", "rounds": 2, "stars": 4, "marks": 0, "right": 2, "wrong": 2},
        {"name": "Bob", "rounds": 2, "stars": 2, "marks": 0, "right": 2, "wrong": 0},
    ]  # fmt: skip
    wrong_only = with_tries(report, lambda tried: not tried.right).pupils[0]
    assert ([tried.right for tried in wrong_only.tries], wrong_only.right) == ([False], 1)


def test_marks_a_struck_round_and_a_deleted_pupil():
    lesson = Lesson(pupils=2)
    for _ in range(2):
        lesson.roll((2, 2, 3), (8, 2)).answer(0, *FIVE_WAYS[:3], "2+2+3=7")
        lesson.answer(1, FIVE_WAYS[0])
        lesson.close()
    own = lesson.view(0).own
    assert (own.ways, own.result.marks, own.total, lesson.view().number) == (3, 2, (6, 4), 2)
    assert [(t.round, t.marks) for t in OF_LESSON.results(lesson.state)[0].trials] == [
        (1, 2), (2, 2),
    ]  # fmt: skip
    assert {refusal(lesson, moves.Strike(number=number)) for number in (0, 3)} == {"not_now"}
    lesson.play(moves.Strike(number=1))
    assert lesson.play(moves.Strike(number=1)) == []
    assert (lesson.view(0).own.total, shown(lesson.view().goal)) == (
        (3, 2), {"earned": 8, "needed": 16},
    )  # fmt: skip
    report = lesson_report("id", "7B", 0, lesson.state, {0: Who("Ann")})
    assert [[each.number for each in rounds] for rounds in (report.rounds, report.struck)] == [
        [2], [1],
    ]  # fmt: skip
    assert (report.pupils[0].marks, report.rounds[0].took_part) == (2, 1)
    lesson.play(Forget(seat=1))
    assert shown(lesson.view().goal) == {"earned": 5, "needed": 8}
    moved = Correction(stints=(0,), since=0, source=0, target=1)
    assert refusal(lesson, moves.Correct(correction=moved)) == "no_seat"


def test_a_pupil_has_two_hints_unless_they_have_done_their_best():
    lesson = Lesson(pupils=2, absent=1).roll()
    lesson.answer(1, EXACT)
    for _ in range(2):
        assert [sent.seat for sent in lesson.play(moves.SendHint(seats=(0, 1, 2)))] == [0]
    assert refusal(lesson, moves.SendHint(seats=(0, 1, 2))) == "not_now"
    assert not any(pupil.can_use_a_hint for pupil in lesson.view(Onlooker.HOST).pupils)


def test_a_pupil_sees_their_latest_twelve_answers():
    lesson = Lesson().roll()
    lesson.answer(0, *(f"2+3+4={guess}" for guess in range(10, 25)))
    assert [tried.typeset[-2:] for tried in lesson.view(0).own.latest] == [*map(str, range(13, 25))]
    assert lesson.view(0).own.guessed


def test_asking_to_join_a_team():
    lesson = Lesson(absent=1)

    def teams():
        return [shown(lesson.view(seat).own.team) for seat in range(3)]

    for seat in (1, 2):
        lesson.play(moves.AskToJoin(joins=0), seat)
    assert teams() == [{"askers": [1, 2]}, {"asked": 0}, {"asked": 0}]
    lesson.play(moves.ReplyToAsker(asker=1, yes=True), 0)
    lesson.play(moves.ReplyToAsker(asker=2, yes=False), 0)
    assert (teams(), lesson.view().board.teams) == ([{"mates": [1]}, {"mates": [0]}, {}], ((0, 1),))
    assert lesson.play(moves.ReplyToAsker(asker=2, yes=True), 0) == []
    assert {refusal(lesson, moves.AskToJoin(joins=seat), 2) for seat in (2, 3)} == {"no_seat"}
    assert [sent.seat for sent in lesson.roll().play(moves.SendHint(seats=(1,)))] == [0, 1]
    lesson.close()
    lesson.play(moves.LeaveTeam(), 1)
    assert teams() == [{}, {}, {}]


def test_what_a_lesson_refuses():
    lesson = Lesson(pupils=0, absent=1, target="fixed")
    assert refusal(lesson, moves.TypeRoll(dice=(2, 3, 4), target=(7, 2))) == "bad_input"
    assert refusal(lesson, moves.GiveTime(seat=9, seconds=30)) == "no_seat"
    assert refusal(lesson, moves.Retype()) == refusal(lesson, moves.CloseRound()) == "not_now"
    assert refusal(lesson, Leave(seat=0)) == "started"
    moment = CLASSROOM.moment(lesson.roll(target=24).state)
    lesson.play(moves.Retype())
    assert CLASSROOM.moment(lesson.state) != moment and lesson.view().phase == "typing"
    lesson.roll(target=24).play(moves.AddTime())
    assert lesson.view().deadline == 120_000
    lesson.close()
    assert refusal(lesson, PlayTogether(kind="race")) == "too_few"
    assert lesson.play(PlayTogether(kind="board")) == lesson.play(PutAway()) == []
    lesson.play(moves.Finish())
    assert refusal(lesson, moves.Finish()) == "not_now"


def test_a_race():
    lesson = together(Race(decks=DECKS, spare=DECKS[2], own_bests={0: 9}), pupils=2)
    pupil, projector, private = screens_of(lesson)
    assert shown(lesson.view(), but="board") == {
        "kind": "power", "ops": "+-*/^", "topic": "powers", "phase": "closed", "number": 1,
        "rounds": 5, "opened_at": 4000, "deadline": 184000,
        "together": {"kind": "race", "number": 1, "race": {"score": 0, "goal": 40}},
    }  # fmt: skip
    own_race = lesson.view(0).together.own_race
    assert shown(own_race.questions[0]) == {
        "left": 7, "op": "*", "right": 8, "blank": "result", "way_in": [7, 7],
    }  # fmt: skip
    assert (len(own_race.questions), own_race.best) == (10, 9)
    answer(lesson, 0, *[56, 42] * 6, 54, None)
    assert pupil.news() == {
        "together": {"own": {"right": 12, "stars": 10}, "own_race": {"place": 14}},
    }  # fmt: skip
    assert projector.news() == {"together": {"race": {"score": 12}}}
    assert private.news() == {
        "pupils": {
            0: {
                "attempts": {
                    0: {"typeset": "6 × 7 = 42"}, 1: {"typeset": "7 × 8 = 54", "refusal": "Wrong:"},
                    2: {"typeset": "6 × 7 = ?", "refusal": "Wrong:"},
                },
                "right": 12,
            },
        },
    }  # fmt: skip
    assert refusal(lesson, Begin(task=BOARD)) == "not_now"
    lesson.wait(181)
    assert projector.news() == {}
    lesson.wait(1)
    assert pupil.news() == {
        "deadline": None,
        "together": {
            "is_over": True,
            "own_race": {"questions": [], "to_remember": ["7 × 8 = 56", "6 × 7 = 42"]},
        },
    }  # fmt: skip
    result = OF_LESSON.results(lesson.state)[0]
    assert (result.stars, result.together[0].seconds, result.together[0].refused) == (10, 1.5, 2)
    lesson.play(PutAway())
    assert (lesson.view(0).together, lesson.view(0).own.total) == (None, (10, 0))


def test_a_shared_board():
    lesson = together(BOARD, pupils=2)
    pupil, projector, private = screens_of(lesson)
    assert (lesson.view().deadline, shown(lesson.view().together)) == (
        124000,
        {
            "kind": "board", "number": 1,
            "board": {
                "numbers": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], "dice": [2, 3, 4], "ops": "+-",
                "possible": [1, 3, 5, 9],
            },
        },
    )  # fmt: skip
    lesson.play(CrossOff(text="2+3-4=3"), 0)
    lesson.play(CrossOff(text="2+3+4=9"), 0)
    assert pupil.news() == {
        "together": {"own": {"right": 1, "stars": 1}, "board": {"crossed": [9], "was_first": True}},
    }  # fmt: skip
    assert private.news() == {
        "pupils": {
            0: {
                "attempts": {
                    0: {"typeset": "2+3-4=3", "refusal": "Wrong:"}, 1: {"typeset": "2 + 3 + 4 = 9"},
                },
                "right": 1,
            },
        },
    }  # fmt: skip
    lesson.play(CrossOff(text="2+3+4=9"), 1)
    assert not lesson.view(1).together.board.was_first
    assert refusal(lesson, moves.CallOut(text="2+3+4=9")) == "crossed"
    assert refusal(lesson, CrossOff(text="2+3-4=1"), 7) == "not_your_seat"
    lesson.play(moves.AddTime(seconds=20))
    assert projector.news() == {"deadline": 144_000, "together": {"board": {"crossed": [9]}}}
    lesson.play(moves.StopClock())
    lesson.wait(1000)
    assert projector.news() == {"deadline": None}
    lesson.close()
    assert projector.news() == {
        "together": {
            "is_over": True,
            "board": {
                "ways": {"1": "2 + 3 − 4", "3": "2 + 4 − 3", "5": "3 + 4 − 2", "9": "2 + 3 + 4"},
            },
        },
    }  # fmt: skip
    assert [result.stars for result in OF_LESSON.results(lesson.state).values()] == [1, 1]
