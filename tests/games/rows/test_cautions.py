"""What a teacher is told of their own board and dice."""

import pytest

from dicemath.games.rows.boards import cautions
from dicemath.games.rows.settings import Settings


@pytest.mark.parametrize(("last", "ending"), [(30, "29 or 30."), (31, "29 or 2 others.")])
def test_twelve_numbers_that_no_roll_makes_are_named_and_more_are_counted(last, ending):
    [never] = cautions(Settings(), ((3, *range(19, last + 1)),))
    assert str(never).endswith(f"make 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, {ending}")


def test_one_s_own_pieces_set_the_sizes():
    own = Settings(dice=[20] * 4, own_dice=[[2] * 6] * 3, own_board=[[4] * 9])
    assert (own.dice, own.boards, own.faces) == ((6, 6, 6), 1, ((2,) * 6,) * 3)
