import pytest

from dicemath.app.core.registry import GAMES
from dicemath.rooms.commands import COMMANDS


@pytest.mark.parametrize("name", GAMES)
def test_no_move_is_hidden_by_a_room_command_of_the_same_name(name):
    assert not {move.__name__ for move in GAMES[name].rules.moves} & COMMANDS.keys()
