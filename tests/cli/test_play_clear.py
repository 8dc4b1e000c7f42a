"""Clear the Board at the keyboard."""

import pytest

from tests.cli.players import question
from tests.cli.test_play import database_url, sit  # noqa: F401

pytestmark = pytest.mark.anyio


async def test_a_board_is_played_with_a_hint_to_the_ways_that_were_missed(sit):  # noqa: F811
    keyboard = await sit("clear", "real_dice hints", bots=["pip"])
    assert "Dice: 2 3 4" in await keyboard.type("2 3 4", "")
    assert "15 is crossed off" in await keyboard.type("2^3+3+4=15")
    assert "doesn't make 8" in await keyboard.type("2+3+4=8")
    answer = question(await keyboard.type("hint", "hint", "hint"))
    assert "it doesn't count" in await keyboard.type(answer)
    screen = await keyboard.wait(61)
    assert "You made 1 of a possible 36." in screen
    assert "= 36" in screen
    assert "= 15" not in screen
