"""A game that is made for one fact that its players need."""

import pytest

from dicemath.coach.games.made import made_powers, made_rows
from dicemath.games.curriculum.facts import FACTS
from dicemath.games.powers import POWERS
from dicemath.games.rows import ROWS
from dicemath.maths.codes import Luck

KINDS = pytest.mark.parametrize(
    ("name", "target", "ops"),
    [("7+8", "sum", "+-"), ("6*8", "product", "+-*/"), ("7^2", "power", "+-*/^")],
)


@KINDS
def test_three_in_a_row_has_its_answer_on_four_small_boards_and_no_clock(name, target, ops):
    fact = FACTS[name]
    made = ROWS.settings(**made_rows({fact: 1}, Luck("seed")))
    assert (made.ops, made.boards, made.chain, made.game_seconds) == (ops, 4, False, None)
    assert all(fact.answer in small for small in made.own_board)
    assert {face for die in made.own_dice for face in die} == {*fact.parts}


@KINDS
def test_powers_asks_it_as_a_hidden_target(name, target, ops):
    fact = FACTS[name]
    made = POWERS.settings(**made_powers({fact: 1}, Luck("seed")))
    assert (made.target, made.ops, made.show_target) == (target, ops, False)
    blue, beside, last = made.scoring_dice
    assert blue == made.blue_die
    if target == "product":
        assert (beside, last) == (tuple(7 for _ in made.red_die), blue)
    else:
        assert beside == last == (1, 2, 3, 4, 5, 6)
    if target == "power":
        assert ({*made.blue_die}, {*made.red_die}) == ({7}, {2})
