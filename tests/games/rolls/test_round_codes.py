"""What each shape of round code deals. Sheets rest on the digests: mend the code, not the test."""

import hashlib
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from dicemath.games.classroom import dealing
from dicemath.games.classroom import settings as lessons
from dicemath.games.classroom.moves import NextRound
from dicemath.games.rolls.chosen_rolls import ChosenRolls, deal
from dicemath.games.rolls.fresh_rolls import fresh_throw
from dicemath.games.rolls.target_rolls import JUNIOR, RollSettings
from dicemath.games.rows.boards import draw_board, numbers_on
from dicemath.games.rows.odds import chance_of_a_play, impossible
from dicemath.games.rows.rolls import throw
from dicemath.games.rows.settings import CARDS, Settings
from tests.games.classroom.lesson import Lesson

MEDIUM, HARD = ({"rolls": "close", "difficulty": level} for level in ("medium", "hard"))
TARGETS = {"rolls": "exact", "targets": (25, 49, 64)}


def digest(dealt):
    return hashlib.sha256(repr(dealt).encode()).hexdigest()[:16]


def sheet(count=30, **choices):
    rolls = [deal(ChosenRolls(**choices), "", number, 1) for number in range(count)]
    return [(roll.target_dice, roll.target, roll.dice) for roll in rolls]


def no_play(settings, card, numbers):
    return 1 - chance_of_a_play(Settings(dice=settings.dice, ops=card), numbers)


@pytest.mark.parametrize(
    ("choices", "released"),
    [
        ({}, "aad9af55b377fde6"),
        (MEDIUM, "60a110c96db70091"),
        (HARD, "441a0ec9bc904543"),
        (TARGETS, "62179cccbb012c30"),
    ],
)
def test_three_letters_deal_the_rolls_of_the_first_release(choices, released):
    assert digest(sheet(code="FOX-4821", **choices)) == released


@pytest.mark.parametrize(
    ("choices", "count", "for_good"),
    [
        ({}, 30, "dd02cabb07d11038"),
        (MEDIUM, 30, "c587fb15e2c54840"),
        (HARD, 30, "bd6948c2c2405105"),
        (TARGETS, 6, "59b5927bd563e720"),  # only two rolls hit 49
        ({**JUNIOR.settings, "difficulty": "hard"}, 18, "f032cf5a347de73e"),
    ],
)
def test_four_letters_deal_no_roll_twice(choices, count, for_good):
    rolls = sheet(count, code="WOLF-4821", **choices)
    assert len({(target, *sorted(dice)) for _, target, dice in rolls}) == count
    assert digest(rolls) == for_good


def test_a_code_deals_alike_in_powers_and_on_paper_whatever_was_played():
    choices = {"code": "WOLF-4821", "blue_die": (2, 3), "scoring_dice": ((2, 3),) * 3}
    played = frozenset({(4, (2, 2, 3)), (9, (2, 3, 3))})
    in_powers = [fresh_throw(RollSettings(**choices), "seed", n, played) for n in range(40)]
    assert in_powers == [(shown, dice) for shown, _, dice in sheet(40, **choices)]


def test_a_lesson_with_no_code_deals_no_roll_twice():
    dice = ((2, 3),) * 3
    lesson = Lesson(real_dice=False, target="fixed", rolls="any", scoring_dice=dice)
    for _ in range(4):
        lesson.wait()
        lesson.close()
        lesson.play(NextRound())
    assert len({tuple(sorted(each.opening.roll.dice)) for each in lesson.state.past}) == 4


@pytest.mark.parametrize(
    ("choices", "three_letters", "four_letters"),
    [
        ({}, "87409377b2b64fa0", "81637cc518213526"),
        ({"dice": (12, 12, 12)}, "31cf168b1a9cf507", "8423dc1b7ff14ca9"),
        ({"dice": (6, 8, 12, 20), "boards": 4}, "5ccf51c0477c8d36", "16db1cb0fc335382"),
    ],
)
def test_boards_for_process_cards_are_fixed_for_good(choices, three_letters, four_letters):
    for code, expected in (("FOX-4821", three_letters), ("WOLF-4821", four_letters)):
        assert digest(draw_board(Settings(code=code, cards="ordered", **choices), "")) == expected


@pytest.mark.parametrize(("sides", "boards"), [(6, 1), (6, 9), (12, 4), (12, 9)])
def test_every_card_has_a_play_three_times_in_four_or_as_often_as_it_can(sides, boards):
    for number in range(6):
        code = f"WOLF-{4820 + number}" if number % 2 else None
        settings = Settings(dice=(sides,) * 3, boards=boards, cards="shuffled", code=code)
        numbers = numbers_on(draw_board(settings, str(number)))
        for card in CARDS:
            share = no_play(settings, card, numbers)
            assert share < Fraction(1, 4) or share == no_play(settings, card, range(1, 2000))


def test_any_dice_fill_a_board_for_the_cards_with_no_repeat_on_a_small_board():
    for dice in [*combinations_with_replacement((4, 10), 3), (4, 4, 6, 20, 20)]:
        settings = Settings(dice=dice, cards="ordered")
        board = draw_board(settings, "seed")
        assert [len(set(small)) for small in board] == [9] * 9
        assert not impossible(settings, numbers_on(board))


@pytest.mark.parametrize(
    ("choices", "released"),
    [
        ({}, "09a1c9d14cbcf339"),
        (lessons.PRESETS["sums"].settings, "8a1b5e2ec5601e9e"),
        (lessons.PRESETS["tables"].settings, "794c0154f275adb9"),
        ({"week": 2}, "9a4f5e9feaa42ce3"),
        ({"targets": (1000,), "rolls": "any"}, "31191be0ecbe3285"),
        ({**JUNIOR.settings, "scoring_dice": [range(1, 7)] * 4}, "01428694e8f762d0"),
    ],
)
def test_a_classroom_in_groups_has_the_hands_that_the_last_release_dealt(choices, released):
    def dealt(number):
        settings = lessons.Settings(code="WOLF-4821", **choices)
        found = dealing.deal(settings, number, frozenset(), None, True, "seed")
        hands = [(h.roll.dice, h.ops, *map(str, h.distances)) for h in found.hands.hands]
        return [(found.roll.target, found.roll.dice), found.hands.pools, hands]

    assert digest([*map(dealt, range(3))]) == released


@pytest.mark.parametrize(
    ("choices", "released"),
    [
        ({}, "e7f4b354abf33bb0"),
        ({"dice": (12, 12, 12), "ops": "+-*/"}, "2911493377395b56"),
        ({"boards": 4, "ops": "*"}, "8ace4062dbab5330"),
        ({"dice": (4, 6, 8, 10), "boards": 1}, "56209be69616b770"),
    ],
)
def test_three_in_a_row_has_the_board_and_the_rolls_of_the_last_release(choices, released):
    settings = Settings(code="WOLF-4821", **choices)
    rolls = [throw(settings, "", side, number) for side in (0, 1) for number in range(3)]
    assert digest((draw_board(settings, ""), rolls)) == released
