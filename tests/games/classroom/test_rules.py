from fractions import Fraction

import pytest

from dicemath.games.classroom import CLASSROOM, moves, scoring
from dicemath.games.classroom.events import CLASS, Missed, Pairing, PairTable
from dicemath.games.forms.models import read
from dicemath.games.kit.seating import Join
from dicemath.games.rolls.target_rolls import RollSettings, throws
from dicemath.words.errors import DiceMathError
from tests.games.classroom.lesson import EXACT, FAR, FIVE_WAYS, SECOND_BEST, THIRD_BEST, Lesson


def refusal(lesson, move, seat=None):
    with pytest.raises(DiceMathError) as raised:
        lesson.play(move, seat)
    return raised.value.code


def test_a_lesson_is_five_rounds_of_ninety_seconds_on_close_rolls():
    lesson = Lesson(real_dice=False)
    for _ in range(5):
        lesson.wait()
        assert lesson.state.current.opening.roll.best <= 10
        lesson.wait(89)
        assert lesson.state.phase == "open"
        lesson.wait(1)
        lesson.play(moves.NextRound())
    assert CLASSROOM.standing(lesson.state).status == "finished"


def test_a_round_code_deals_the_rolls_of_powers():
    lesson = Lesson(real_dice=False, code="fox 4821")
    powers = RollSettings(rolls="close", code="FOX-4821")
    for number in range(3):
        lesson.wait()
        roll = lesson.view().roll
        assert (roll.target_dice, roll.dice) == next(throws(powers, "another seed", number))
        lesson.close()
        lesson.play(moves.NextRound())


@pytest.mark.parametrize("preset", CLASSROOM.presets.values())
def test_every_preset_can_be_played(preset):
    settings = read(CLASSROOM.settings, preset.settings)
    CLASSROOM.vet(settings)
    lesson = Lesson(**settings.model_dump())
    lesson.wait()
    assert lesson.state.phase == "open"


def test_stars_go_by_the_distances_that_the_roll_allows():
    lesson = Lesson(pupils=6).roll()
    assert lesson.state.current.opening.distances == (0, 1, Fraction(17, 2))
    for seat, text in enumerate([EXACT, SECOND_BEST, THIRD_BEST, "4*3^2=36", "2+3+4=49"]):
        lesson.answer(seat, text)
    assert lesson.close().stars == {0: 3, 1: 2, 2: 2, 3: 1, 4: 0, 5: 0}


def test_the_best_answer_counts_and_speed_earns_nothing():
    lesson = Lesson(pupils=2).roll()
    lesson.answer(0, EXACT, FAR)
    lesson.wait(89)
    lesson.answer(1, FAR, "2+3+4=1", EXACT)
    ending = lesson.close()
    assert (ending.stars, ending.marks) == ({0: 3, 1: 3}, {})


def test_each_further_best_way_is_a_mark():
    lesson = Lesson(pupils=2).roll((2, 2, 3), (8, 2))
    lesson.answer(0, *FIVE_WAYS, "2+2+3=7")
    lesson.answer(1, "2+2+3=7", "2*2+3=7")
    assert refusal(lesson, moves.Answer(text="2^(3*2)=64"), 0) == "same_way"
    assert lesson.close().marks == {0: 4}


def test_best_ways_on_either_side_of_the_target_both_count():
    lesson = Lesson(pupils=1, ops="+-").roll((2, 3, 4), 7)
    lesson.answer(0, "2+3+4=9", "3+4-2=5")
    ending = lesson.close()
    assert (ending.stars, ending.marks) == ({0: 3}, {0: 1})


@pytest.mark.parametrize(
    ("text", "code"),
    [("4^3-2=10", "wrong_result"), ("7^2=49", "wrong_dice"), ("-2*3*4=-24", "negation")],
)
def test_a_wrong_answer_is_recorded_without_its_value(text, code):
    lesson = Lesson().roll()
    [missed] = lesson.answer(0, text)
    assert isinstance(missed, Missed)
    assert (missed.code, missed.text, missed.concerns_only()) == (code, text, 0)
    assert "62" not in repr(lesson.view(0))


def test_a_pupil_may_go_on_after_any_number_of_wrong_answers():
    lesson = Lesson(pupils=1).roll()
    lesson.answer(0, *(f"(3+4)^2={n}" for n in range(40)), EXACT)
    assert lesson.close().stars == {0: 1}


@pytest.mark.parametrize(("text", "code"), [("(3+4)^2", "no_result"), ("3++", "syntax")])
def test_what_cannot_be_read_is_only_refused(text, code):
    assert refusal(Lesson().roll(), moves.Answer(text=text), 0) == code


def test_extra_time_keeps_the_round_open_for_that_pupil_alone():
    lesson = Lesson(absent=1)
    lesson.play(moves.GiveTime(seat=1, seconds=30))
    lesson.play(moves.GiveTime(seat=3, seconds=300))  # absent, so nobody waits for them
    lesson.roll().wait(119)
    assert refusal(lesson, moves.Answer(text=EXACT), 0) == "too_late"
    lesson.answer(1, EXACT)
    lesson.wait(1)
    assert lesson.state.current.ending.stars == {0: 0, 1: 3, 2: 0}


def test_time_can_be_added_and_the_clock_taken_away():
    lesson = Lesson().roll()
    lesson.play(moves.AddTime(seconds=30))
    lesson.wait(119)
    lesson.play(moves.StopClock())
    lesson.wait(3600)
    lesson.answer(0, EXACT)
    lesson.play(moves.AddTime(seconds=10))
    lesson.wait(10)
    assert lesson.state.phase == "closed"


def test_only_those_who_are_there_count_towards_the_goal():
    lesson = Lesson(pupils=2, absent=20, rounds=2).roll()
    assert scoring.goal(lesson.state) == scoring.Goal(0, 8)
    lesson.play(Join(seat=22))
    lesson.register({0, 1, 2, 22})
    lesson.answer(22, EXACT)
    # The latecomer who tried took part; the one who had no time to try did not.
    assert lesson.close().stars == {0: 0, 1: 0, 22: 3}
    assert scoring.goal(lesson.state) == scoring.Goal(3, 6 + 8)
    lesson.play(moves.Finish())
    assert scoring.goal(lesson.state) == scoring.Goal(3, 6)


def test_two_hundred_may_join_and_no_more():
    assert refusal(Lesson(pupils=200), Join(seat=200)) == "full"


def test_without_devices_the_round_waits_for_what_the_class_calls_out():
    lesson = Lesson(pupils=0).roll()
    lesson.wait(500)
    lesson.play(moves.CallOut(text="2*3*4"))
    lesson.play(moves.CallOut(text=EXACT))
    assert refusal(lesson, moves.CallOut(text="2*3*4=49")) == "wrong_result"
    assert [t.typeset for t in lesson.view().board.called_out] == [
        "2 × 3 × 4 = 24",
        "(3 + 4)^{2} = 49",
    ]
    assert lesson.close().stars == {CLASS: 3}
    assert [spot.value for spot in lesson.view().board.review.spots] == ["24", "49"]


@pytest.mark.parametrize("target", [(0, 0), (1000, 1000)])
def test_an_impossible_typed_target_is_refused(target):
    assert refusal(Lesson(), moves.TypeRoll(dice=(2, 3, 4), target=target)) == "bad_input"


def test_typed_dice_that_make_nothing_are_asked_for_again():
    lesson = Lesson(ops="^").roll((6, 6, 6), 5)
    assert (lesson.state.phase, lesson.view().board.roll_failed) == ("typing", True)
    assert lesson.roll((2, 2, 2), 5).view().number == 1


def test_finishing_in_mid_round_keeps_its_answers_but_not_an_untouched_round():
    answered, untouched = Lesson().roll(), Lesson().roll()
    answered.answer(0, EXACT)
    for lesson in (answered, untouched):
        lesson.play(moves.Finish())
    assert scoring.goal(answered.state) == scoring.Goal(3, 6)
    assert scoring.goal(untouched.state) == scoring.Goal(0, 0)


def test_tables_and_rounds_do_not_overlap():
    lesson = Lesson().roll()
    pair = moves.Pair(
        pairing=Pairing(game="rows", tables=(PairTable(room="a", sides=((0,), (1,))),))
    )
    assert refusal(lesson, pair) == "not_now"
    lesson.close()
    lesson.play(pair)
    assert [lesson.view(seat).own.table for seat in range(3)] == ["a", "a", None]
    assert refusal(lesson, moves.NextRound()) == "not_now"
