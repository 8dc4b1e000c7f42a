"""The facts, the topics, and the tables and ages that go with them."""

import pytest

from dicemath.games.curriculum import facts
from dicemath.games.curriculum.ages import age_in
from dicemath.games.curriculum.facts import FACTS, HARDNESS, FactQuestion
from dicemath.games.curriculum.questions import Question
from dicemath.games.curriculum.tables import tables_in_words, usual_tables
from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.curriculum.weeks import WEEKS
from dicemath.maths.equation import equation_in
from dicemath.solver import solve


def test_the_facts_are_sums_to_10_and_10_the_tables_to_12_their_inverses_and_squares_and_cubes():
    def pairs(most):
        return [(a, b) for a in range(1, most + 1) for b in range(1, most + 1)]

    assert FACTS.keys() == {
        *(name for a, b in pairs(10) for name in (f"{a}+{b}", f"{a + b}-{a}")),
        *(name for a, b in pairs(12) for name in (f"{a}*{b}", f"{a * b}/{a}")),
        *(f"{base}^{exponent}" for base in range(2, 13) for exponent in (2, 3)),
    }
    assert all(equation_in(fact.question).value == fact.answer for fact in FACTS.values())


def test_hardness_runs_from_0_to_1_and_a_sum_that_crosses_ten_is_harder():
    ends = [HARDNESS[FACTS[name]] for name in ("1*1", "12*9", "1+1", "10+10", "2^2", "12^3")]
    assert ends == [0, 1] * 3
    in_order = [
        HARDNESS[FACTS[name]] for name in ("8+1", "9+1", "2+2", "5+5", "10+1", "9+2", "6+5")
    ]
    assert in_order == sorted(in_order)


@pytest.mark.parametrize(
    ("name", "turned", "inverses"),
    [
        *[("7*8", "8*7", "56/7 56/8"), ("56/7", None, "7*8 8*7"), ("7*7", "7^2", "49/7")],
        *[("7+8", "8+7", "15-7 15-8"), ("15-7", None, "7+8 8+7"), ("7+7", None, "14-7")],
        *[("7^2", "7*7", ""), ("7^3", None, ""), ("1*1", None, "1/1")],
    ],
)
def test_the_facts_that_bear_on_one(name, turned, inverses):
    assert FACTS[name].turned == FACTS.get(turned)
    assert [fact.name for fact in FACTS[name].inverses] == inverses.split()


def test_how_a_fact_is_asked():
    asked = [
        FactQuestion(FACTS[name], missing) for name in ("56/7", "15-7") for missing in (False, True)
    ]
    assert [each.typeset for each in asked] == [
        "56 ÷ 7 = ?", "7 × ? = 56", "15 − 7 = ?", "7 + ? = 15",
    ]  # fmt: skip
    assert Question(left=7, op="^", right=2, blank="right").typeset("?") == "7^{?} = 49"
    assert Question(left=4, op="count").typeset(5) == "4 = 5"
    assert len(facts.of_tables([7])) == 21


@pytest.mark.parametrize(
    ("topic", "least", "most", "count", "faces"),
    [
        ("sums", 2, 20, 100, range(1, 11)),
        ("tables", 4, 144, 121, range(2, 11)),
        ("powers", 4, 1728, 22, range(2, 7)),
    ],
)
def test_a_topic_s_targets_and_dice(topic, least, most, count, faces):
    topic = TOPICS[topic]
    assert (topic.targets[0], topic.targets[-1], len(topic.facts)) == (least, most, count)
    assert topic.rolls.scoring_dice == (tuple(faces),) * 3
    assert topic.rolls.rolls == ("close" if topic.sign == "^" else "exact")


def test_a_target_is_seen_as_a_square_before_a_cube_and_by_its_most_even_factors():
    assert (TOPICS["powers"].dice_for(64), TOPICS["tables"].dice_for(36)) == ((8, 2), (6, 6))


def test_england_s_year_groups():
    assert [usual_tables(year) for year in (None, 1, 2, 3, 4)] == [
        (), (2, 5, 10), (2, 5, 10), (2, 3, 4, 5, 8, 10), (),
    ]  # fmt: skip
    assert [age_in(year) for year in range(1, 9)] == [
        "5-6",
        *["7-8"] * 2,
        *["9-10"] * 2,
        *["11-12"] * 2,
        "13+",
    ]
    assert [str(tables_in_words(tables)) for tables in ((), (7,), (6, 7))] == [
        "All the tables", "The 7 times table", "The 6 and 7 times tables",
    ]  # fmt: skip


@pytest.mark.parametrize("week", WEEKS.values(), ids=lambda week: week.number)
def test_a_week_has_five_powers_that_three_dice_hit_and_a_true_example(week):
    assert str(week.name) == f"Week {week.number}: {week.title}" and week.title.id and week.aim.id
    assert len({equation_in(f"({side}) + 0").value for side in week.example.split("=")}) == 1
    assert len(set(week.throws)) == 5
    for power, dice in week.throws:
        assert len(dice) == 3 and not solve(dice, pow(*power)).distance


def test_every_topic_has_a_title_and_a_blurb():
    assert all(topic.title.id and topic.blurb.id for topic in TOPICS.values())
