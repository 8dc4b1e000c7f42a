from itertools import combinations_with_replacement

from dicemath import check, solve
from dicemath.coach.tutor.puzzles import puzzle_for
from dicemath.games.practice.settings import TARGETS


def hints(target, dice, mode="closest"):
    return tuple(map(str, next(iter(puzzle_for(mode, target, dice).hints.values()))))


def test_each_hint_gives_a_little_more():
    assert hints(49, (2, 3, 4)) == (
        "These dice can hit 49 exactly!",
        "49 is 7^{2}: can two dice make 7?",
        "Start with 3 + 4 = 7.",
        "(3 + 4)^{2} = 49",
    )


def test_a_target_out_of_reach_gets_a_nearer_aim():
    reach, aim, *_ = hints(49, (2, 4, 6))
    assert reach == "These dice can't hit 49. The closest is 1 away."
    assert aim.startswith("Aim for 48")


def test_a_way_through_a_power_is_taught_before_an_easier_one():
    assert hints(9, (2, 3, 4))[1] == "9 is 3^{2}: can two dice make 2?"


def test_a_fact_is_built_from_an_easier_one():
    assert hints(343, (7, 3), "drill")[1] == "7^{2} is 49. Now do 49 × 7."


def test_the_last_hint_is_always_a_best_answer():
    for dice in combinations_with_replacement(range(2, 7), 3):
        for target in TARGETS[::4]:
            reach, *_, answer = hints(target, dice)
            best = solve(dice, target).distance
            assert abs(check(answer, dice) - target) == best
            assert ("exactly" in reach) == (best == 0)
