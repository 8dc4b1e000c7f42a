import re
from itertools import product
from statistics import fmean

import pytest

from dicemath.games.classroom import dealing, moves
from dicemath.games.classroom.settings import PRESETS, Settings
from dicemath.games.curriculum.groups import GROUPS
from dicemath.games.curriculum.weeks import WEEKS
from dicemath.games.rolls import chosen_rolls
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.maths.equation import equation_in
from dicemath.solver import solve
from tests.games.classroom.lesson import Lesson


def deal(settings, number, seed="seed", in_groups=False):
    return dealing.deal(settings, number, frozenset(), None, in_groups, seed)


def hardness(roll, ops):
    return solve(roll.dice, roll.target, ops).difficulty


def test_a_default_lesson_opens_with_an_easy_hit_and_rises():
    rolls = [[deal(Settings(), n, str(seed)).roll for seed in range(12)] for n in range(5)]
    assert all(roll.best == 0 and roll.target > 1 for roll in rolls[0])
    first, _, middle, _, last = (fmean(hardness(r, "+-*/^") for r in each) for each in rolls)
    assert first + 0.5 < middle < last - 0.5


@pytest.mark.parametrize("code", ["FOX-4821", "WOLF-4821"])
def test_a_code_deals_in_a_default_lesson_what_it_deals_on_a_worksheet(code):
    for number in range(5):
        on_paper = chosen_rolls.deal(ChosenRolls(rolls="close", code=code), "", number, 24)
        assert deal(Settings(code=code), number).roll == on_paper


def test_mixed_stays_mixed():
    plain = chosen_rolls.deal(ChosenRolls(rolls="close"), "seed", 0, 24)
    assert deal(Settings(difficulty="any"), 0).roll == plain


@pytest.mark.parametrize("week", WEEKS)
def test_a_week_deals_its_own_rolls_which_all_hit(week):
    rolls = [deal(Settings(week=week), number).roll for number in range(5)]
    assert [(roll.target_dice, roll.dice) for roll in rolls] == [*WEEKS[week].throws]
    assert not any(roll.best for roll in rolls)


@pytest.mark.parametrize("preset", ["lesson", "tables", "sums", "junior"])
def test_groups_share_a_target_and_have_dice_that_suit_them(preset):
    settings = Settings(**PRESETS[preset].settings)
    efforts = {group: [] for group in GROUPS}
    for number in range(5):
        dealt = deal(settings, number, in_groups=True)
        hands, pools = dealt.hands.hands, dealt.hands.pools
        assert {hand.roll.target for hand in hands} == {dealt.roll.target}
        assert {*pools["core"]} & {*pools["support"]}
        assert {*pools["core"]} & {*pools["stretch"]}
        for group, pool in pools.items():
            assert len(pool) >= 5
            efforts[group] += [hardness(hands[place].roll, settings.ops) for place in pool]
        for hand in (hands[place] for place in pools["support"]):
            assert not any({"^", "÷"} & {*way.typeset} for way in hand.roll.ways)
            assert hand.roll.best == solve(hand.roll.dice, hand.roll.target, settings.ops).distance
    assert fmean(efforts["support"]) < fmean(efforts["stretch"])


def test_groups_are_not_dealt_a_target_that_too_few_plain_hands_hit():
    mixed = Settings(difficulty="any")
    seed = next(s for s in map(str, range(200)) if deal(mixed, 0, s).roll.target == 125)
    dealt = deal(mixed, 0, seed, in_groups=True)
    assert dealt.roll.target != 125
    assert not any(dealt.hands.hands[place].roll.best for place in dealt.hands.pools["support"])


@pytest.mark.parametrize(("week", "number"), [(2, 4), (5, 1), (5, 4), (6, 4)])
def test_a_week_s_big_powers_are_within_every_group_s_reach(week, number):
    dealt = deal(Settings(week=week), number, in_groups=True).hands
    for hand in dealt.hands:
        assert not hand.roll.best and max(hand.roll.dice) <= 9
        assert all(s.value >= 0 for way in hand.roll.ways for s in equation_in(way.typeset).steps)
    for hand in (dealt.hands[place] for place in dealt.pools["support"]):
        # At most one power, of a die: no exponent has to be worked out, and nothing is divided.
        assert any(re.fullmatch(r"[^^÷]+(\^\{\d\})?", way.typeset) for way in hand.roll.ways)


def grouped(**settings):
    lesson = Lesson(pupils=6, absent=1, real_dice=False, **settings)
    lesson.play(moves.SetGroup(seat=6, group="support"))
    lesson.wait()
    return lesson


def test_dice_are_each_pupil_s_own_even_when_only_core_is_present():
    lesson = grouped(week=1)
    assert len({lesson.view(seat).roll.dice for seat in range(6)}) == 6
    assert not grouped(groups=False).view(0).roll.own_dice


def test_the_projector_shows_no_equation_that_falls_short_since_its_dice_would_tell_whose():
    lesson = grouped(week=2)
    dice = lesson.view(0).roll.dice
    lesson.answer(0, f"{dice[0]}-{dice[1]}-{dice[2]}={dice[0] - dice[1] - dice[2]}")
    lesson.close()
    review = lesson.view().board.review
    assert (review.found, sum(spot.count for spot in review.spots)) == ((), 1)


def test_stars_are_against_a_pupil_s_own_best_possible():
    lesson = Lesson(pupils=5, real_dice=False, targets=(1000,), rolls="any")
    for seat in range(5):
        lesson.play(moves.SetGroup(seat=seat, group="support"))
    lesson.wait()
    rolls = [lesson.state.current.roll_of(seat) for seat in range(5)]
    for seat, roll in enumerate(rolls):
        lesson.answer(seat, f"{roll.ways[0].typeset} = {roll.ways[0].value}")
    assert len({roll.best for roll in rolls}) > 1
    assert lesson.close().stars == dict.fromkeys(range(5), 3)


@pytest.mark.parametrize("tables", [(), (6, 7), (12,)])
def test_a_tables_lesson_keeps_to_its_tables_and_needs_no_brackets(tables):
    settings = Settings(**PRESETS["tables"].settings, tables=tables)
    for number, seed in product(range(5), "abc"):
        dealt = deal(settings, number, seed, in_groups=seed == "a" and number < 2)
        assert dealt.roll.target_dice[0] in (tables or range(2, 13))
        hands = dealt.hands.hands if dealt.hands else ()
        for roll in (dealt.roll, *(hand.roll for hand in hands)):
            assert any("(" not in way.typeset for way in roll.ways), roll


def test_a_code_deals_in_a_tables_lesson_what_it_deals_on_a_worksheet():
    maths = {**PRESETS["tables"].settings, "code": "WOLF-4821"}
    for number in range(5):
        on_paper = chosen_rolls.deal(ChosenRolls(**maths), "", number, 24)
        assert deal(Settings(**maths), number).roll == on_paper


def test_a_tables_lesson_asks_for_the_product_and_cheers_only_a_hit():
    lesson = Lesson(**PRESETS["tables"].settings).roll(dice=(5, 8, 2), target=(6, 7))
    lesson.answer(0, "5*8+2=42")
    lesson.answer(1, "5*8-2=38")
    assert [lesson.view(seat).roll.target for seat in (0, 1)] == [None, None]
    assert [lesson.view(seat).own.best.away for seat in (0, 1)] == ["0", None]
    assert lesson.view().roll.target is None
    lesson.close()
    assert lesson.view().roll.target == 42
