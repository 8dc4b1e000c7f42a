import pytest

from dicemath import DiceMathError, reachable
from dicemath.coach.tutor.explore import WAYS_LISTED, Hand, every_way, settle, stretch
from dicemath.maths.rules import Rules
from dicemath.maths.show import show_number

HAND = Hand((2, 2, 3))


def test_every_way():
    found = every_way(HAND, "4^3")
    assert (found.target, found.away, len(found.ways), found.complete) == ("64", "0", 5, True)


def test_each_way_comes_with_its_working():
    [way] = every_way(Hand((2, 3, 4)), "49").ways
    assert way.working == ("3 + 4 = 7", "7^{2} = 7 × 7 = 49")


def test_a_long_list_says_that_it_was_cut_short():
    found = every_way(Hand((1, 2, 3, 4, 5)), "1")
    assert (len(found.ways), found.complete) == (WAYS_LISTED, False)


@pytest.mark.parametrize("hand", [Hand((2, 3, 4)), Hand((0, 5, 7), Rules("+-/", "some"))])
def test_walking_the_number_line_meets_everything_that_the_dice_make(hand):
    met, place = [], stretch(hand, "0").least
    while place:
        part = stretch(hand, place)
        met += [n for n, made in zip(part.numbers, part.made, strict=True) if made]
        met += [mark.value for mark in part.fractions]
        place = part.after
    made = reachable(hand.dice, hand.rules.ops, hand.rules.use)
    assert sorted(met) == sorted(map(show_number, made))
    assert part.count == len(made)


def test_six_dice_show_whole_numbers_only():
    part = stretch(Hand((2, 2, 2, 2, 2, 2), Rules("+*")), "0")
    made = {int(n) for n, made in zip(part.numbers, part.made, strict=True) if made}
    assert made == {value for value in reachable([2] * 6, "+*") if value < 50}
    assert part.fractions is None


def test_an_argument_is_settled():
    earlier = ["2^{2 × 3}"]
    assert settle(HAND, "64", "2^(3*2) = 64", earlier).same_as == "2^{2 × 3}"
    new = settle(HAND, "60", "(2+2)^3", earlier)
    assert (new.right, new.same_as, new.away) == (True, None, "4")
    slipped = settle(HAND, "64", "(2+2)^3 = 12", earlier)
    assert (slipped.right, slipped.equation.makes, slipped.stated) == (False, "64", "12")
    assert str(slipped.advice).startswith("A power isn't times")
    assert str(settle(HAND, "64", "4^3", earlier).message).startswith("No die shows 4")


@pytest.mark.parametrize("dice", [(), (2,), (1,) * 7, (2, 1001)])
def test_bad_dice_are_refused(dice):
    for ask in (every_way, stretch, lambda hand, target: settle(hand, target, "2+2", ())):
        with pytest.raises(DiceMathError) as caught:
            ask(Hand(dice), "4")
        assert caught.value.code == "bad_input"
