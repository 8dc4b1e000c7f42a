from itertools import product

import pytest

from dicemath import check, evaluate, reachable
from dicemath.coach.tutor.exponents import power_forms, practice_tables
from dicemath.games.practice.settings import TARGETS

TABLES = {table.target: table for table in practice_tables()}


def test_there_are_21_targets_from_4_to_1728():
    assert (len(TARGETS), TARGETS[0], TARGETS[-1]) == (21, 4, 1728)
    assert tuple(TABLES) == TARGETS


def test_the_forms_of_a_target():
    assert TABLES[64].powers == ("8^{2}", "4^{3}", "2^{6}")
    assert TABLES[64].products[1] == "4 × 4 × 4"
    assert TABLES[25].near[0] == "3^{3} − 2"
    assert (TABLES[49].near, TABLES[343].near) == (("6^{2} + 13",), ("7^{2} × 7",))
    assert "2^{6} ÷ 4" in TABLES[16].scaled
    assert TABLES[216].stepped == ("6^{4} ÷ 6",)
    assert TABLES[125].stepped == ("5^{4} ÷ 5", "5^{2} × 5")
    assert TABLES[512].split == ("2^{3 × 3}", "2^{4 + 5}")
    assert [power_forms(n) for n in (-8, 0, 1, 2, 50)] == [[]] * 5


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_line_makes_its_target(table):
    assert table.near
    others = (*table.near, *table.scaled, *table.stepped, *table.split)
    assert len(set(others)) == len(others)
    for line in (*table.powers, *table.products, *others):
        assert evaluate(line) == table.target
    for hit in table.hits:
        assert check(hit.equation, hit.dice) == table.target


def test_the_odds_count_every_throw():
    made = [set(reachable(dice)) for dice in product(range(2, 7), repeat=3)]
    for target, table in TABLES.items():
        assert (table.chances, table.throws) == (sum(target in values for values in made), 125)
