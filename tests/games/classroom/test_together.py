import pytest

from dicemath.coach.games.classroom import OF_LESSON
from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.classroom.events import Correction
from dicemath.games.classroom.together.events import Race, SharedBoard
from dicemath.games.classroom.together.moves import AnswerFacts, Begin, CrossOff, PutAway
from dicemath.games.classroom.together.rules import best_for
from dicemath.games.curriculum.questions import Given
from dicemath.games.kit.protocol import Action, Onlooker
from dicemath.games.kit.seating import Register
from dicemath.games.rolls.board_rolls import BoardSettings, board_key
from dicemath.words import DiceMathError
from tests.games.classroom.lesson import Lesson

DECKS = {0: [("7*8", (7, 7)), ("6*7", None)], 1: [("2*5", None)], 2: [("3*3", None)]}
SMALL = BoardSettings(numbers=range(1, 13), ops="+-")
BOARD = SharedBoard(settings=SMALL, roll=board_key(SMALL, (2, 3, 4)))  # 1, 3, 5 and 9


def together(task=None, **lesson):
    lesson = Lesson(**lesson).roll()
    lesson.close()
    lesson.play(Begin(task=task or Race(decks=DECKS, spare=[("4*4", None)])))
    lesson.wait(4)
    return lesson


def answer(lesson, seat, *numbers, deck=None, place=None, device=None):
    deck = seat if deck is None else deck
    place = lesson.view(deck).together.own_race.place if place is None else place
    answers = [Given(place=place + n, number=number, ms=1500) for n, number in enumerate(numbers)]
    action = Action(
        AnswerFacts(deck=deck, answers=answers), lesson.now, seat, sender=device or f"device {seat}"
    )
    events = CLASSROOM.decide(lesson.state, action)
    lesson.state = CLASSROOM.replay(lesson.state, events)
    return events


def facts(lesson):
    results = OF_LESSON.results(lesson.state).items()
    return {
        seat: [(t.fact, bool(t.right)) for t in r.together] for seat, r in results if r.together
    }


def test_an_answer_costs_one_view_and_no_results_until_the_race_ends():
    lesson = together()
    stamp, other = OF_LESSON.stamp(lesson.state), lesson.view(1)
    assert [event.concerns_only() for event in answer(lesson, 0, 56, 48, 56)] == [0, 0, 0]
    assert (OF_LESSON.stamp(lesson.state), lesson.view(1)) == (stamp, other)
    assert lesson.view().together.race.score == 2
    assert [pupil.right for pupil in lesson.view(Onlooker.HOST).pupils] == [2, 0, 0]
    lesson.wait(182)
    assert OF_LESSON.stamp(lesson.state) != stamp
    assert facts(lesson) == {0: [("7*8", True), ("6*7", False), ("7*8", True)]}
    result = OF_LESSON.results(lesson.state)[0]
    assert (result.bests, result.stars, len(result.trials)) == ({"race": 2}, 2, 1)
    assert lesson.view(0).together.own_race.to_remember == ("6 × 7 = 42",)


def test_a_resent_answer_counts_once_and_another_device_carries_on():
    lesson = together()
    answer(lesson, 0, 56)
    assert len(answer(lesson, 0, 56, 42, place=0)) == 1
    lesson.play(Register(held=frozenset({("spare tablet", 0), ("device 1", 1)})))
    assert lesson.view(0).together.own_race.place == 2
    answer(lesson, 0, 56, device="spare tablet")
    assert lesson.view(0).together.own.right == lesson.view().together.race.score == 3
    with pytest.raises(DiceMathError, match="moved on"):
        answer(lesson, 1, 56, deck=0)


def test_a_latecomer_has_questions_and_does_not_move_the_goal():
    lesson = together(absent=1)
    goal = lesson.view().together.race.goal
    lesson.register(range(4))
    answer(lesson, 3, 16)
    race = lesson.view().together.race
    assert (race.score, race.goal) == (1, goal)


def test_a_correction_in_mid_race_moves_the_work_and_judges_what_was_on_its_way():
    lesson = together(absent=1)
    answer(lesson, 0, 56)
    correction = Correction(stints=lesson.state.stints.at(0), since=0, source=0, target=3)
    lesson.play(moves.Correct(correction=correction))
    answer(lesson, 3, 42, deck=0, device="device 0")
    answer(lesson, 3, 16, device="device 0")
    lesson.close()
    assert facts(lesson) == {3: [("7*8", True), ("6*7", True), ("4*4", True)]}
    lesson.play(moves.UndoCorrection(number=0))
    assert [*facts(lesson)] == [0]


def test_extra_time_keeps_the_race_open_for_that_pupil_alone():
    lesson = together()
    lesson.play(moves.GiveTime(seat=1, seconds=30))
    lesson.wait(181)
    answer(lesson, 0, 56)  # it was on its way
    lesson.wait(20)
    answer(lesson, 0, *[0] * 10)  # those that a device has in hand while it is offline
    with pytest.raises(DiceMathError, match="Time's up"):
        answer(lesson, 0, 42)
    answer(lesson, 1, 10)
    lesson.wait(11)
    assert CLASSROOM.standing(lesson.state).races == ((2, 2),)


def test_the_lesson_waits_for_the_race_and_ending_it_keeps_the_answers():
    lesson = together()
    answer(lesson, 0, 56)
    for move in (moves.NextRound(), moves.Pair(pairing=None), PutAway(), moves.AddTime()):
        with pytest.raises(DiceMathError):
            lesson.play(move)
    lesson.play(moves.Finish())
    assert (lesson.view().together, facts(lesson)) == (None, {0: [("7*8", True)]})
    lesson.play(Begin(task=BOARD))
    assert CLASSROOM.standing(lesson.state).status == "playing"
    lesson.close()
    assert CLASSROOM.standing(lesson.state).status == "finished"


def test_a_team_is_set_only_against_its_own_best():
    lesson = Lesson(pupils=4).roll()
    lesson.close()
    lesson.play(moves.TeamUp(seat=1, joins=0))
    lesson.play(moves.TeamUp(seat=3, joins=2))
    lesson.play(Begin(task=Race(decks=DECKS, spare=DECKS[2], own_bests={0: 9, 1: 30, 2: 5})))
    answer(lesson, 1, 10)
    crews = lesson.view().together.race.crews
    assert [(c.seats, c.right, c.best) for c in crews] == [((0, 1), 1, 39), ((2, 3), 0, None)]
    lesson.close()
    assert [*facts(lesson)] == [1]


def test_a_best_allows_for_absence_and_is_not_spoiled_by_a_few_quick_pupils():
    races = [(600, 30), (160, 2), (0, 0)]
    assert [best_for(pupils, races) for pupils in (27, 30, 32)] == [540, 600, 600]
    assert best_for(30, []) is None


def test_a_find_is_the_pupils_own_even_if_a_classmate_was_quicker():
    lesson = together(BOARD)
    for seat, text in [(0, "2+3+4=9"), (1, "4+3+2=9"), (1, "2+3-4=3"), (1, "2+3-4=1")]:
        lesson.play(CrossOff(text=text), seat)
    with pytest.raises(DiceMathError, match="crossed off"):
        lesson.play(CrossOff(text="2+3+4=9"), 1)
    crossed = [lesson.view(each).together.board.crossed for each in (Onlooker.PUBLIC, 0, 2)]
    assert crossed == [(9, 1), (9,), ()]
    assert not lesson.view(0).together.board.ways
    assert [roll.target for roll in CLASSROOM.standing(lesson.state).open_rolls] == [1, 3, 5, 9]
    lesson.wait(122)
    assert lesson.view().together.board.ways.keys() == {1, 3, 5, 9}
    trials = OF_LESSON.results(lesson.state)[1].together
    assert [(t.target, len(t.wrong)) for t in trials] == [(None, 1), (9, 0), (1, 0)]


def test_a_class_with_no_devices_calls_out_until_the_board_is_clear():
    lesson = together(BOARD, pupils=0)
    lesson.wait(500)
    for text in ("2+3+4=9", "2+3-4=1", "2+4-3=3", "3+4-2=5"):
        assert not lesson.view().together.is_over
        lesson.play(moves.CallOut(text=text))
    assert lesson.view().together.is_over
