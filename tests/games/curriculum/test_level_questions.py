"""How a level's sums are ordered, grown, lengthened and asked, at each end of luck."""

from fractions import Fraction

import pytest

from dicemath.games.curriculum import level_questions as asking
from dicemath.games.curriculum import stages
from dicemath.games.curriculum.ideas import ideas_in
from dicemath.games.curriculum.levels import LEVELS
from dicemath.games.curriculum.questions import Question
from dicemath.games.curriculum.sums import plus, powers, spots, times, to
from dicemath.games.curriculum.units import Unit
from dicemath.maths.codes import Luck
from dicemath.maths.equation import equation_in
from dicemath.maths.rules import Rules
from tests.games.shapes import misfits


class Always(Luck):
    def __init__(self, draw):
        self.below = lambda limit: min(draw, limit - 1)


LOW, MIDDLE, HIGH = Always(0), Always(5), Always(10**6)


def sums(text):
    return [(int(a), op, int(b)) for a, op, b in map(str.split, text.split(","))]


def unit(*some, **more):
    return Unit("key", "", *some, **more)


@pytest.mark.parametrize(
    "in_order",
    [
        "1 + 1, 9 + 1, 2 + 2, 12 + 2, 5 + 5, 20 + 10, 12 + 13, 9 + 2, 5 + 6, 19 + 12",
        "9 - 1, 10 - 5, 11 - 2, 15 - 7",
        "1 * 1, 10 * 8, 2 * 2, 7 * 8, 13 * 2, 12 * 9, 13 * 9",
        "56 / 7, 108 / 12, 135 / 5",
        "2 ^ 3, 3 ^ 2, 2 ^ 4, 12 ^ 2",
    ],
)
def test_sums_go_by_carrying_and_size_and_tables_by_how_hard_children_find_them(in_order):
    assert asking._easiest_first(unit(tuple(sums(in_order)[::-1]))) == sums(in_order)


@pytest.mark.parametrize(
    ("count", "pitch", "first", "last"),
    [(48, 0.19, 1, 6), (48, 0.2, 6, 29), (48, 3, 25, 48), (8, 0, 1, 5), (8, 1, 4, 8), (3, 1, 1, 3)],
)
def test_a_go_draws_from_the_half_that_suits_it_or_from_the_easiest_few(count, pitch, first, last):
    assert asking._within(unit(spots(to(1, count))), pitch) == [*spots(to(first, last))]


@pytest.mark.parametrize(
    ("pitch", "luck", "grown"),
    [
        (1.5, LOW, "17 * 8, 126 / 7, 27 / 2, 13 - 18, 14 - 4, 13 + 4, 4 ^ 2, 3 ^ 3, 2 ^ 5, 17 ^ 3"),
        (
            1.9,
            HIGH,
            "17 * 8, 126 / 7, 27 / 2, 13 - 20, 14 - 4, 13 + 4, 5 ^ 2, 4 ^ 3, 2 ^ 5, 17 ^ 3",
        ),
        (4, LOW, "27 * 8, 196 / 7, 47 / 2, 23 - 28, 34 - 14, 33 + 14, 4 ^ 2, 3 ^ 3, 2 ^ 5, 17 ^ 3"),
        (
            2,
            HIGH,
            "87 * 8, 616 / 7, 167 / 2, 83 - 90, 94 - 14, 93 + 14, 8 ^ 2, 7 ^ 3, 2 ^ 5, 17 ^ 3",
        ),
        (4.1, LOW, "127 * 18, 2176 / 17, 247 / 2, 123 - 128, 134 - 84, 133 + 84, 14 ^ 2, 13 ^ 3"),
    ],
)
def test_a_stretched_sum_has_the_same_fact_inside_it(pitch, luck, grown):
    plain = sums("7 * 8, 56 / 7, 7 / 2, 3 - 8, 4 - 4, 3 + 4, 3 ^ 2, 2 ^ 3, 2 ^ 4, 17 ^ 3")
    assert [asking._grown(each, pitch, luck) for each in plain][: len(sums(grown))] == sums(grown)


@pytest.mark.parametrize(
    ("pitch", "left"),
    [(1.5, 7), (1.51, 17), (1.75, 17), (1.76, 77), (4.5, 77), (4.51, 177)],
)
def test_half_way_up_each_stretch_half_the_questions_have_it(pitch, left):
    assert asking._asked(unit(times([7], 8)), (7, "*", 8), pitch, MIDDLE).left == left


def test_further_steps_take_turns_and_at_last_have_more_digits():
    product, total = ("*/", to(3, 12)), ("+-", to(13, 199, 3))
    adding, multiplying = unit(plus([1], [2])), unit(times([1], 2))
    own = unit(plus([1], [2]), then=(("^", [2]),))

    def steps(of, pitch):
        return asking._further_steps(of, pitch, MIDDLE)

    assert [steps(adding, pitch) for pitch in (2.49, 2.5, 3.5, 4.5)] == [
        [], [product], [product, total], [product, total],
    ]  # fmt: skip
    assert (steps(multiplying, 3.5), steps(own, 0)) == ([total, product], [("^", [2])])
    assert steps(multiplying, 4.51) == [("+-", to(113, 987, 19)), ("*/", to(13, 29))]
    assert steps(own, 5)[0] == ("^", [2])


@pytest.mark.parametrize(
    ("value", "steps", "pitch", "taken"),
    [
        *[(0, [], 0, None), (1, [], 0, ()), (9999, [], 0, ()), (10_000, [], 0, None)],
        *[(1, [("+", to(1, 10))], 0, (("+", 3),)), (1, [("+", to(1, 10))], 0.5, (("+", 5),))],
        *[(7, [("/", to(2, 11))], 0, (("/", 7),)), (9998, [("+", [1, 2])], 1, (("+", 1),))],
        (2, [("-", [2]), ("+", [9])], 3, None),
        (2, [("-", [1]), ("+", [9])], 0, (("-", 1), ("+", 9))),
        (2, [("-", [5]), ("+", [9])], 3.1, (("-", 5), ("+", 9))),
        (-1, [("*", [2]), ("+", [9])], 0, (("*", 2), ("+", 9))),
    ],
)
def test_steps_use_small_numbers_first_and_end_on_one_that_the_keypad_has(
    value, steps, pitch, taken
):
    assert asking._gone_on(Fraction(value), steps, pitch, HIGH) == taken


@pytest.mark.parametrize(
    ("of", "pitch", "blanks"),
    [
        (unit(powers([2, 3], 2)), 0, "left left"),
        (unit(powers(to(2, 5), 2, 3)), 0, "right right"),
        (unit(powers(to(2, 6), 2, 3)), 0, "left left"),
        (unit(powers([1, 2], 2, 3)), 0, "left left"),
        (unit(plus([1], [1, 2])), 0, "left left"),
        (unit(plus([1], [1, 2, 3])), 0.59, "right right"),
        (unit(plus([1], [1, 2, 3])), 0.6, "right left"),
        (unit(times([1], 1, 2, 3)), 0.6, "right left"),
        (unit(tuple(sums("5 - 1, 5 - 2, 5 - 3"))), 1, "right right"),
        (unit(plus([1], [1, 2, 3]), then=(("+", [1]),)), 0, "left left"),
    ],
)
def test_the_missing_number_is_one_that_the_unit_does_not_keep_the_same(of, pitch, blanks):
    assert [asking._blank(of, of.sums[0], pitch, luck) for luck in (LOW, HIGH)] == blanks.split()


@pytest.mark.parametrize(
    ("level", "below"),
    [
        *[("taking_away-to10-facts", 0.7), ("brackets-seven-facts", 0.3)],
        *[("cubes-to4-facts", 0.2), ("exponents-sixes-facts", 0.2)],
    ],
)
def test_pictures_fade_sooner_on_each_island(level, below):
    asked = [asking.questions_for(LEVELS[level], pitch, "s")[0] for pitch in (below - 0.01, below)]
    assert [question.picture for question in asked] == [True, False]


def test_counting_always_has_its_picture_and_the_first_units_three_answers_from_1_up():
    level, early = LEVELS["adding-to10-facts"], LEVELS["adding-to5-facts"]
    assert asking._question(level, unit(spots([4])), (4, "count", 0), 1, LOW).picture
    assert [
        asking._question(early, early.unit, (left, "+", 1), 0, luck).choices
        for left, luck in ((4, LOW), (4, HIGH), (1, HIGH))
    ] == [(5, 6, 7), (3, 4, 5), (1, 2, 3)]


@pytest.mark.parametrize(("pitch", "own"), [(0.19, 10), (0.2, 13)])
def test_a_go_brings_back_two_earlier_questions_and_a_gentle_one_a_third(pitch, own):
    asked = asking.questions_for(LEVELS["brackets-seven-facts"], pitch, "seed")
    assert sum(each.right == 7 and each.op == "*" for each in asked) == own


def test_a_question_s_steps_are_those_of_its_equation():
    asked = Question(left=3, op="-", right=8, then=(("*", 4), ("+", 50)))
    assert asked.steps == list(equation_in("(3 - 8) * 4 + 50").steps)


@pytest.mark.parametrize(
    ("text", "target", "ideas"),
    [
        *[("2+3-4", 1, "adding taking_away"), ("2*3/4", 1, "times sharing fractions near_misses")],
        *[("(5-3)/2", 1, "taking_away sharing brackets"), ("2^1+3", 5, "adding")],
        *[("2^2*2^3", 32, "squares cubes times"), ("(1+1)^4", 16, "adding bases higher_powers")],
        ("2^(1+1)", 4, "adding exponents"),
    ],
)
def test_the_ideas_that_an_answer_uses(text, target, ideas):
    assert ideas_in(equation_in(text), target) == {*ideas.split()}


@pytest.mark.parametrize(
    ("idea", "ops", "target", "dice", "teaches"),
    [
        *[("near_misses", "+", 12, (2, 3, 4), True), ("near_misses", "+", 13, (2, 3, 4), False)],
        *[("fractions", "/", 1, (2, 2, 2), True), ("fractions", "/", 9, (1, 3, 5), False)],
        *[("fractions", "/", 2, (1, 4, 5), True), ("fractions", "/", 2, (1, 6, 7), False)],
        *[("fractions", "/", 1, (1, 4, 5), True), ("fractions", "/", 3, (1, 2, 3), False)],
        *[("times", "-*", 4, (12, 12, 140), True), ("times", "-*", 5, (5, 29, 140), False)],
        *[("times", "-*", 80, (80, 16, 10), True), ("times", "-*", 80, (81, 23, 7), False)],
    ],
)
def test_a_roll_teaches_only_with_a_near_miss_a_plain_fraction_and_no_big_step(
    idea, ops, target, dice, teaches
):
    assert bool(stages.ways_to_teach(idea, Rules(ops), target, dice)) == teaches


def test_clues_come_back_after_two_slips():
    assert [stages.pitch_of_roll(2, 0, slips) for slips in (1, 2)] == [2, 0.2]


@pytest.mark.parametrize("idea", ["times", "bases"])
def test_a_stage_s_maths_has_its_title_and_its_last_sign(idea):
    stage = stages.STAGES[idea]
    maths = stage.maths(LEVELS[f"{idea}-test"].dice)
    assert (maths.title, maths.blurb, maths.sign) == (stage.title, stage.blurb, stage.ops[-1])
    assert not [*misfits(maths, type(maths))]
