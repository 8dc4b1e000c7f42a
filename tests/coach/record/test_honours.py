from itertools import permutations

import pytest

from dicemath.coach.record.honours import Best, Honours, Trophy
from dicemath.coach.record.record import STORED, Played, Record
from dicemath.coach.record.results import Result, Trial
from dicemath.games.practice.events import Effort, Marked
from dicemath.maths.equation import Equation
from dicemath.maths.parser import parse
from dicemath.solver import solve


def equation(text):
    return Equation.of(parse(text).expression)


def trial(target, *texts, stars=None, mode="closest"):
    ways = list(map(equation, texts))
    efforts = tuple(map(Effort.of, ways))
    shared = {"target": target, "dice": ways[0].dice, "efforts": efforts, "stars": stars}
    mark = stars and Marked(
        ending="solved", mode=mode, difficulty=3, again=False, credit=1, **shared
    )
    return Trial(right=tuple(way.typeset for way in ways), mark=mark, **shared)


def after(*rooms):
    honours = Honours()
    for number, trials in enumerate(rooms):
        result = Result(kind="practice", finished=True, trials=trials)
        honours.add(result, f"room {number}", number, "practice", None)
    return honours


def badges(*trials):
    return {badge.name: badge.shown for badge in after(trials).badges}


@pytest.mark.parametrize(
    ("target", "text", "names"),
    [
        (10, "2+3+4", set()),
        (9, "2+3+4", {"bullseye"}),
        (21, "(2+3)*4", {"brackets"}),
        (11, "(2*3)+4", set()),
        (9, "2^3+4", {"power"}),
        (9, "2^1+4", set()),
        (9, "6/3+4", set()),
        (9, "3/2*4", {"fraction"}),
        (9, "2-3+4", {"below_zero"}),
        (9, "5^(3-3)", {"brackets", "zero_power"}),
        (1000, "(6+4)^3", {"bullseye", "brackets", "power", "thousand"}),
        (9, "(6-4)^3", {"brackets", "power"}),
        (9, "6-(3+2)", {"brackets"}),
        (9, "(6+3)-2", set()),
        (9, "2^3*3", {"power"}),
        (9, "2*2+3", set()),
    ],
)
def test_what_an_equation_earns(target, text, names):
    assert set(badges(trial(target, text))) == names


@pytest.mark.parametrize(
    ("text", "law"),
    [
        ("(2^3)^2", "(2^{3})^{2} = 2^{6}"),
        ("3*3^2", "3 × 3^{2} = 3^{3}"),
        ("5^4/5^2+1", "5^{4} ÷ 5^{2} = 5^{2}"),
        ("2/2^3", "2 ÷ 2^{3} = 2^{−2}"),
    ],
)
def test_a_law_of_powers_is_shown_as_one_power(text, law):
    assert badges(trial(1, text))["law"] == law


def test_every_law_that_is_shown_is_true():
    shapes = ("({}^{})^{}", "{}^{}*{}", "{}^{}/{}", "{}/{}^{}", "{}^{}^{}")
    texts = {s.format(*dice) for s in shapes for dice in permutations((1, 2, 2, 3), 3)}
    laws = [law for text in texts if (law := badges(trial(1, text)).get("law"))]
    assert len(laws) > 5
    for law in laws:
        left, right = law.split(" = ")
        base, exponent = right.replace("−", "-").rstrip("}").split("^{")
        assert equation(left).value == equation(f"{base}*1").value ** int(exponent)


def test_five_ways_must_be_to_one_target_with_one_roll():
    *four, fifth = map(str, solve((2, 3, 4, 8), 30, "+-*/").ways)
    assert "five_ways" in badges(trial(30, *four, fifth))
    assert "five_ways" not in badges(trial(30, *four, "2+3+4+8"), trial(30, fifth))


def test_a_drill_earns_nothing():
    assert after([trial(1000, "10^3", stars=3, mode="drill")] * 5) == Honours()


def test_a_best_names_what_it_beat_in_an_earlier_room():
    rooms = [trial(9, "2+3+4")], [trial(14, "2+3*4"), trial(24, "2*3*4")], [trial(24, "2*3*4")]
    assert after(*rooms).bests == [Best("biggest", 24, "room 1", 1, beaten=9)]


def test_a_run_goes_on_from_one_go_to_the_next_and_its_best_is_kept():
    perfect, helped = trial(10, "2+3+4", stars=3), trial(10, "2+3+4", stars=2)
    [best] = after([perfect] * 2, [perfect, perfect, helped], [perfect] * 3).bests
    assert (best.name, best.value) == ("run", 4)


def test_wins_gather_on_one_trophy_for_each_opponent_and_survive_a_checkpoint():
    games = [("won", 1), ("lost", 2), ("won", 1), ("won", None), ("drew", 1)]
    record = Record().add_all(
        Played(f"room {n}", "rows", n, Result(kind="game", finished=True, outcome=outcome), bot)
        for n, (outcome, bot) in enumerate(games)
    )
    assert STORED.validate_json(STORED.dump_json(record)).honours.trophies == [
        Trophy("rows", 1, 2, "room 0"),
        Trophy("rows", None, 1, "room 3"),
    ]
