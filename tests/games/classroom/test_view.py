import pytest

from dicemath.games.classroom import CLASSROOM, moves, scoring
from dicemath.games.kit.protocol import Onlooker
from tests.games.classroom.lesson import EXACT, FAR, FIVE_WAYS, THIRD_BEST, Lesson


def test_during_a_round_the_projector_knows_only_how_many_have_answered():
    one, other = Lesson().roll(), Lesson().roll()
    one.answer(0, EXACT)
    other.answer(2, "2+3+4=1", FAR, THIRD_BEST)
    other.answer(1, "2+3+4=1")
    other.play(moves.GiveTime(seat=1, seconds=60))
    other.play(moves.CallOut(text=EXACT))
    assert one.view() == other.view()
    assert (one.view().board.answered, one.view().board.present) == (1, 3)


def test_afterwards_the_projector_cannot_tell_who_did_what():
    one, other = Lesson().roll(), Lesson().roll()
    one.answer(0, EXACT)
    one.answer(1, FAR)
    other.answer(2, "2+3+4=1", EXACT)
    other.answer(0, FAR)
    other.answer(1, "2+3+4=1")
    for move in (moves.CloseRound(), moves.Reveal(), moves.Finish()):
        one.play(move)
        other.play(move)
        assert one.view() == other.view()
    assert not CLASSROOM.standing(one.state).scores


def test_an_answer_changes_no_other_pupil_s_view():
    lesson = Lesson().roll()
    before = lesson.view(1)
    events = lesson.answer(0, FAR, "2+3+4=1") + lesson.play(moves.GiveTime(seat=0, seconds=9))
    assert lesson.view(1) == before
    assert {event.concerns_only() for event in events} == {0}


def test_a_pupil_is_not_told_how_good_an_answer_is_until_the_round_closes():
    lesson = Lesson().roll()
    lesson.answer(0, FAR, THIRD_BEST)
    own = lesson.view(0).own
    assert (own.best.typeset, own.best.away, own.result) == ("3^{4} ÷ 2 = 40.5", "8.5", None)
    lesson.close()
    own = lesson.view(0).own
    assert (own.result.stars, own.total) == (2, (2, 0))
    assert "(3 + 4)" not in repr(lesson.view(0))


def test_a_hidden_target_is_not_given_away_by_a_distance():
    lesson = Lesson(show_target=False).roll()
    lesson.answer(0, FAR)
    assert lesson.view(0).roll.target is lesson.view(0).own.best.away is None
    lesson.close()
    assert lesson.view(0).roll.target == 49


def test_a_pupil_s_view_stays_small_however_much_they_send():
    lesson = Lesson().roll()
    lesson.answer(0, EXACT, *(f"2+3+4={guess}" for guess in range(10, 30)))
    size = len(repr(lesson.view(0)))
    lesson.answer(0, *(f"2+3+4={guess}" for guess in range(30, 100)))
    assert len(repr(lesson.view(0))) == size
    assert lesson.view(0).own.best.away == "0"


def test_the_gallery_merges_the_same_ways_and_keeps_the_rest_to_reveal():
    lesson = Lesson().roll((2, 2, 3), (8, 2))
    lesson.answer(0, "2^(2*3)=64", "2+2+3=7")
    lesson.answer(1, "2^(3*2)=64", FIVE_WAYS[0])
    lesson.answer(2, "3+2+2=7")
    lesson.close()
    review = lesson.view().board.review
    assert [(card.typeset, card.count, card.stars) for card in review.found] == [
        ("2^{2 × 3} = 64", 2, 3),
        ("(2 × 2)^{3} = 64", 1, 3),
        ("2 + 2 + 3 = 7", 2, 1),
    ]
    assert [(spot.value, spot.offset, spot.count) for spot in review.spots] == [
        ("7", -57, 1),
        ("64", 0, 2),
    ]
    assert review.missed == (None, None, None)
    lesson.play(moves.Reveal(place=1))
    assert [bool(card) for card in lesson.view().board.review.missed] == [False, True, False]
    lesson.play(moves.Reveal())
    assert {card.typeset for card in lesson.view().board.review.missed} == {
        "(2 + 2)^{3} = 64",
        "(2^{2})^{3} = 64",
        "(2^{3})^{2} = 64",
    }


def test_the_best_possible_is_on_the_line_though_nobody_found_it():
    lesson = Lesson().roll()
    lesson.close()
    [spot] = lesson.view().board.review.spots
    assert (spot.value, spot.count, spot.stars) == ("49", 0, 3)


def test_the_private_view_has_each_attempt_and_who_is_stuck():
    lesson = Lesson().roll()
    lesson.answer(0, "2+3+4=1", "2+3+4=2")
    lesson.answer(1, "2+3+4=1", "2+3+4=2", EXACT)
    pupils = lesson.view(Onlooker.HOST).pupils
    assert [(p.stuck, p.stars, len(p.attempts)) for p in pupils] == [
        (True, 0, 2),
        (False, 3, 3),
        (False, 0, 0),
    ]
    assert lesson.view().pupils is lesson.view(1).pupils is None


@pytest.mark.parametrize(
    ("ways", "named"),
    [
        ([5, 4, 3, 2, 1], [(0,), (1,), (2,)]),
        ([5, 4, 4, 4, 1, 1], [(0,), (1, 2, 3)]),
        ([5, 4, 3, 2], [(0,), (1,)]),  # a third would leave one pupil plainly last
        ([5, 1, 1, 1], [(0,)]),
        ([2, 2, 2], [(0, 1, 2)]),
        ([2, 1], []),
        ([0, 0, 0], []),
    ],
)
def test_the_top_three_never_shows_who_is_last(ways, named):
    lesson = Lesson(pupils=len(ways), top_three=True).roll((2, 2, 3), (8, 2))
    for seat, count in enumerate(ways):
        lesson.answer(seat, *FIVE_WAYS[:count])
    lesson.close()
    lesson.play(moves.Finish())
    assert [seats for _, seats in lesson.view().board.top] == named
    assert lesson.view().board.top == tuple(scoring.top_three(lesson.state))


def test_no_view_holds_the_round_code_or_the_coming_targets():
    lesson = Lesson(real_dice=False, code="FOX-4821", targets=(512, 729), rolls="exact")
    lesson.wait()
    coming = ({512, 729} - {lesson.view().roll.target}).pop()
    for viewer in (0, Onlooker.PUBLIC):
        assert "FOX" not in repr(lesson.view(viewer))
        assert str(coming) not in repr(lesson.view(viewer))
