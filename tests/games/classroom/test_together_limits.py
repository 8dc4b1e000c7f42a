"""The clocks and the edges of a race and of a shared board."""

import pytest

from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.classroom.together import events as ev
from dicemath.games.classroom.together.moves import AnswerFacts, CrossOff, PutAway
from dicemath.games.classroom.together.rules import best_for, deal_board
from dicemath.games.curriculum.questions import Given
from dicemath.games.kit.protocol import Onlooker
from dicemath.games.rolls.board_rolls import board_key, board_throw
from tests.games.classroom.test_together import BOARD, DECKS, answer, together
from tests.games.shapes import misfits
from tests.maths.examples import refusal


def answers(*places, race=None):
    given = [Given(place=place, number=10, ms=1) for place in places]
    return AnswerFacts(race=race, deck=1, answers=given)


def test_extra_time_is_each_pupil_s_own_and_an_absent_pupil_s_holds_nobody_up():
    lesson = together(absent=1)
    for seat, seconds in ((1, 30), (3, 60)):
        lesson.play(moves.GiveTime(seat=seat, seconds=seconds))
    deadlines = [lesson.view(each).deadline for each in (0, 1, Onlooker.PUBLIC)]
    assert (deadlines, CLASSROOM.due(lesson.state).at) == ([184_000, 214_000, 184_000], 215_500)


def test_a_board_takes_an_answer_that_was_on_its_way_and_its_clock_can_be_moved_or_stopped():
    lesson = together(BOARD)
    lesson.now = 125_499
    lesson.play(CrossOff(text="2+3+4=9"), 0)
    lesson.now += 1
    assert refusal(lesson.play, CrossOff(text="2+3-4=1"), 0).code == "too_late"
    for deadline in (155_500, 185_500):
        assert lesson.play(moves.AddTime()) == [ev.TogetherClockSet(deadline=deadline)]
    lesson.play(moves.StopClock())
    assert (lesson.view(0).deadline, CLASSROOM.due(lesson.state)) == (None, None)


def test_a_pupil_is_told_whether_their_latest_answer_was_the_class_s_first():
    lesson, firsts = together(BOARD), []
    for seat, text in ((0, "2+3+4=9"), (1, "2+3-4=1"), (1, "2+3+4=9"), (0, "2+3+4=5")):
        [event] = lesson.play(CrossOff(text=text), seat)
        view = lesson.view(seat)
        assert not [*misfits(view, type(view))] and event.concerns_only() == seat
        firsts.append(view.together.board.was_first)
    assert firsts == [True, True, False, False]
    assert refusal(lesson.play, CrossOff(text="2+3+4 = 5"), 0).code == "wrong_result"
    assert [(pupil.right, len(pupil.attempts)) for pupil in lesson.view(Onlooker.HOST).pupils] == [
        (1, 2), (2, 2), (0, 0),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("pupils", "ending"), [(0, ev.TogetherEnded(score=4, pupils=0)), (1, None)]
)
def test_a_board_that_is_called_out_whole_ends_only_if_nobody_has_a_device(pupils, ending):
    lesson = together(BOARD, pupils=pupils)
    for text in ("2+3+4=9", "2+3-4=1", "2+4-3=3", "3+4-2=5"):
        lesson.play(moves.CallOut(text=text))
        if text.endswith("9"):
            assert refusal(lesson.play, moves.CallOut(text=text)).code == "crossed"
    assert lesson.state.activity.ending == ending


def test_a_place_counts_once_and_answers_need_a_race_to_belong_to():
    lesson = together()
    assert [event.given.place for event in lesson.play(answers(0, 0, 2, 1, 3), 1)] == [0, 2, 3]
    for on, move in ((lesson, answers(4, race=2)), (together(BOARD), answers(0))):
        assert refusal(on.play, move, 1).code == "moved_on"


def test_answers_that_come_after_the_race_is_put_away_count_up_to_ten():
    lesson = together()
    answer(lesson, 0, 56)
    lesson.close()
    lesson.play(PutAway())
    lesson.roll()
    for places in (range(4), range(4, 20)):
        lesson.play(answers(*places, race=1), 1)
    assert CLASSROOM.standing(lesson.state).races == ((11, 2),)
    assert refusal(lesson.play, answers(20, race=1), 1).code == "too_late"


def test_latecomers_start_at_different_cards_and_three_missed_facts_are_to_remember():
    spare = [(f"{n}*2", None) for n in range(1, 13)]
    race = ev.Race(decks=DECKS, spare=spare)
    assert [race.fact(deck, 1).name for deck in (3, 4)] == ["11*2", "6*2"]
    lesson = together(race, pupils=4)
    answer(lesson, 3, *[0] * 5)
    lesson.close()
    remembered = lesson.view(3).together.own_race.to_remember
    assert remembered == ("10 × 2 = 20", "11 × 2 = 22", "12 × 2 = 24")


def test_a_best_that_is_scaled_down_is_a_whole_number():
    assert (best_for(2, [(10, 3)]), best_for(2, [(0, 3)])) == (6, None)


@pytest.mark.parametrize(("topic", "ops"), [("sums", "+-"), ("tables", "+-*/")])
def test_a_class_s_board_has_the_most_fruitful_of_six_rolls(topic, ops):
    for seed in "abcd":
        board = deal_board(topic, seed)
        rolls = [board_key(board.settings, board_throw(board.settings, seed, n)) for n in range(6)]
        assert board.settings.ops == ops and board.roll in rolls
        assert len(board.roll.makes) == max(len(roll.makes) for roll in rolls)
