"""Every table is accounted for when a class or a family moves."""

import pytest

from dicemath.storage.belongings import AT_HOME, STAYING, TRAVELLING, wholes_of
from dicemath.storage.schema import classes, metadata, people

ADVICE = "Make it part of something that travels, or list it in storage/belongings.py."


def test_the_lists_name_real_tables():
    assert set(metadata.tables) >= STAYING | AT_HOME


@pytest.mark.parametrize("table", TRAVELLING, ids=str)
def test_a_table_that_does_not_stay_is_part_of_a_class_or_a_family(table):
    wholes = {key.referred_table for key in wholes_of(table)} - {table}
    assert wholes or table is classes or table.name in AT_HOME, ADVICE
    assert table.name not in AT_HOME or len(wholes_of(table, among=[people])) == 1


@pytest.mark.parametrize("table", TRAVELLING, ids=str)
def test_a_row_that_travels_can_do_without_what_may_not(table):
    for key in table.foreign_key_constraints:
        whole = key.referred_table
        assert [each.column for each in key.elements] == list(whole.primary_key)
        if whole is not people and key not in wholes_of(table):
            assert any(column.nullable for column in key.columns), ADVICE
        if whole in TRAVELLING:
            assert TRAVELLING.index(whole) <= TRAVELLING.index(table), "References go in a ring."
