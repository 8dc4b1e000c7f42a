"""All that a device is told of a run of quick questions; and then its result."""

from contextlib import nullcontext

import pytest

from dicemath import DiceMathError
from dicemath.coach.games.facts import OF_RUN
from dicemath.coach.record.journey import at_level
from dicemath.games.curriculum.questions import Given, Question
from dicemath.games.facts import QUICK_FACTS, again, moves, purposes
from dicemath.games.facts.settings import Settings, vet
from dicemath.games.kit.protocol import Action
from dicemath.games.kit.seating import Join, Start
from tests.maths.examples import refusal
from tests.shown import shown

SEVENS = [Question(left=7, op="*", right=right) for right in range(2, 12)]


class Run:
    def __init__(self, purpose, questions=SEVENS):
        self.state = QUICK_FACTS.start(Settings(purpose=purpose))
        for move in (Join(seat=0), Start(), moves.Deal(questions=questions)):
            self.play(move)

    def play(self, move):
        events = QUICK_FACTS.decide(self.state, Action(move, 0, 0))
        self.state = QUICK_FACTS.replay(self.state, events)

    def reply(self, *rights, ms=1500):
        for right in rights:
            waiting = self.view.to_come[0]
            given = Given(place=waiting.place, number=waiting.question.answer + (not right), ms=ms)
            self.play(moves.Reply(answers=[given]))

    @property
    def view(self):
        return QUICK_FACTS.view(self.state, 0)


def test_a_run_and_its_result():
    run = Run(purposes.Homework(id="a" * 16, topic="tables", tables=[7]), SEVENS[:3])
    run.reply(True, False)
    assert shown(run.view, but="settings") == {
        "phase": "asking", "title": "The 7 times table", "subtitle": "Homework", "tells": True,
        "seconds_between": 0, "length": 3,
        "done": [
            {
                "question": {"left": 7, "op": "*", "right": 2, "blank": "result"},
                "given": {"place": 0, "number": 14, "ms": 1500}, "right": True,
            },
            {
                "question": {"left": 7, "op": "*", "right": 3, "blank": "result"},
                "given": {"place": 1, "number": 22, "ms": 1500},
            },
        ],
        "to_come": [
            {"place": 2, "question": {"left": 7, "op": "*", "right": 4, "blank": "result"}},
        ],
        "stars": 0,
    }  # fmt: skip
    run.reply(False)
    assert (run.view.phase, run.view.stars) == ("finished", 1)
    result = OF_RUN.results(run.state)[0]
    assert shown(result, but="trials") == {
        "kind": "practice", "finished": True, "score": 1, "purpose": "homework",
    }  # fmt: skip
    assert [(t.fact, t.target, t.dice, t.right, t.seconds) for t in result.trials[:2]] == [
        ("7*2", 14, (7, 2), ("7 × 2",), 1.5), ("7*3", 21, (7, 3), (), 1.5),
    ]  # fmt: skip
    assert result.trials[1].wrong[0].equation == "7 × 3 = 22"


def test_a_question_that_is_no_fact_is_recorded_as_it_was_asked():
    run = Run(
        purposes.OnTheJourney(level="adding-match"), [Question(left=30, op="+", right=40)] * 2
    )
    run.reply(True, False)
    right, wrong = OF_RUN.results(run.state)[0].trials
    assert (right.target, right.dice, right.right, right.wrong) == (
        70, (30, 40), ("30 + 40 = 70",), (),
    )  # fmt: skip
    assert (wrong.right, shown(wrong.wrong)) == ((), [{"equation": "30 + 40 = 71"}])


def test_what_was_missed_comes_again_once_and_the_coach_s_choice_comes_next():
    run = Run(purposes.OwnChoice())
    run.reply(False)
    run.play(moves.AskNext(question=Question(left=1, op="*", right=1)))
    assert [each.question.right for each in run.view.to_come] == [3, 1, 4, 5, 2, 6, 7, 8, 9]
    run.reply(*[True] * 4, False)
    assert SEVENS[0] not in [each.question for each in run.view.to_come]


def test_a_level_ends_at_four_wrong_of_the_last_five_and_is_not_passed():
    run = Run(purposes.OnTheJourney(level="brackets-seven-facts"))
    run.reply(False, True, True, False, False, False)
    assert run.view.phase == "asking"
    run.reply(False)
    result = at_level(OF_RUN.results(run.state)[0], "brackets-seven-facts")
    assert (run.view.phase, result.finished, result.milestones) == ("finished", True, ())


def test_a_placement_ends_at_six_wrong_of_the_last_seven():
    run = Run(purposes.Placement())
    run.reply(False, True, True, *[False] * 5)
    assert (run.view.phase, OF_RUN.results(run.state)[0].milestones) == ("asking", ())
    run.reply(False)
    assert (run.view.phase, OF_RUN.results(run.state)[0].milestones) == (
        "finished", ("placed:tables",),
    )  # fmt: skip


@pytest.mark.parametrize(("extra", "seconds"), [(0, 6), (15, 7), (16, 8), (90, 12)])
def test_the_year_4_check_gives_six_seconds_and_more_with_extra_time(extra, seconds):
    run = Run(purposes.YearFour(extra_seconds=extra))
    assert (run.view.seconds, run.view.seconds_between, run.view.tells) == (seconds, 3, False)
    run.reply(True, ms=seconds * 1000)
    run.reply(True, ms=seconds * 1000 + 1)
    assert [(done.right, done.given.ms) for done in run.view.done] == [
        (True, seconds * 1000),
        (False, seconds * 1000),
    ]


@pytest.mark.parametrize(
    ("sum", "more", "is_sound"),
    [
        *[((10_000, "+", 0), {}, True), ((10_000, "+", 1), {}, False), ((3, "-", 4), {}, False)],
        *[((0, "*", 10_000), {}, True), ((0, "*", 10_001), {}, False), ((-1, "+", 2), {}, False)],
        *[((2, "^", 12), {}, True), ((2, "^", 13), {}, False), ((4, "-", 4), {}, True)],
        *[((6, "/", 3), {}, True), ((7, "/", 3), {}, False), ((7, "/", 0), {}, False)],
        *[((144, "count", 0), {}, True), ((145, "count", 0), {}, False)],
        ((1, "+", 1), {"choices": range(6)}, True),
        ((1, "+", 1), {"choices": range(7)}, False),
        ((1, "+", 1), {"choices": (3, 4)}, False),
        ((7, "*", 8), {"way_in": (7, 7)}, False),
    ],
)
def test_a_link_s_questions_must_be_ones_that_a_run_could_ask(sum, more, is_sound):
    question = Question(left=sum[0], op=sum[1], right=sum[2], **more)
    settings = Settings(purpose=purposes.SameQuestions(questions=[question]))
    if is_sound:
        assert again.require_same_questions(settings).questions == (question,)
    else:
        with pytest.raises(DiceMathError, match="damaged"):
            again.require_same_questions(settings)


@pytest.mark.parametrize(
    ("op", "then", "is_sound"),
    [
        *[("*", [("*", 1)], True), ("*", [("*", 0)], False), ("count", [("+", 1)], False)],
        *[("-", [("^", 12)], True), ("-", [("^", 13)], False), ("*", [("/", 4)], False)],
    ],
)
def test_a_link_s_longer_questions_must_be_sound_too(op, then, is_sound):
    question = Question(left=3, op=op, right=2, then=then)
    with nullcontext() if is_sound else pytest.raises(DiceMathError, match="damaged"):
        again.require_same_questions(Settings(purpose=purposes.SameQuestions(questions=[question])))


def test_nothing_is_answered_before_the_deal_and_only_one_s_own_choice_can_be_asked_for():
    lobby = QUICK_FACTS.start(Settings())
    assert shown(QUICK_FACTS.view(lobby, 0), but="settings") == {
        "phase": "lobby", "title": "Times tables", "tells": True, "seconds_between": 0,
        "length": 0, "stars": 0,
    }  # fmt: skip
    early = refusal(QUICK_FACTS.decide, lobby, Action(moves.Reply(answers=[]), 0, 0))
    assert (early.code, vet(Settings())) == ("not_now", None)
    assert refusal(vet, Settings(purpose=purposes.Placement())).code == "bad_input"


@pytest.mark.parametrize(("left", "stopped", "added"), [(2, False, 1), (1, False, 0), (2, True, 0)])
def test_the_coach_adds_a_question_only_where_one_more_would_be_asked(left, stopped, added):
    run = Run(purposes.OwnChoice(), SEVENS[:left])
    for move in [moves.Stop()] * stopped + [moves.AskNext(question=SEVENS[-1])]:
        run.play(move)
    assert len(run.state.questions) == left + added


def test_what_each_run_is_called():
    titled = [
        purposes.OwnChoice(topic="sums"), purposes.OwnChoice(tables=range(2, 13)),
        purposes.OwnChoice(tables=range(3, 13)), purposes.Placement(topic="powers"),
        purposes.YearFour(), purposes.OnTheJourney(level="adding-count5-facts"),
        purposes.SameQuestions(questions=SEVENS[:1]),
    ]  # fmt: skip
    assert [str(each.title) for each in titled] == [
        "Adding facts", "Times tables", "The 3, 4, 5, 6, 7, 8, 9, 10, 11 and 12 times tables",
        "Squares and cubes", "Year 4 practice check", "Count the spots", "Beat my score",
    ]  # fmt: skip
