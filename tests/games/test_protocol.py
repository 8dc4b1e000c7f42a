import pytest

from dicemath import DiceMathError
from dicemath.games.powers.settings import Settings
from dicemath.games.protocol import read


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"points_to_win": 21}, "Points to win: the most is 20."),
        ({"call_seconds": 1}, "Time to beat a call: the least is 3."),
        ({"blue_die": ["seven"]}, "Blue die: use whole numbers only."),
        ({"blue_die": []}, "Blue die: give at least 1."),
        ({"rolls": "near"}, "Rolls: choose from 'any', 'close' or 'exact'."),
    ],
)
def test_a_wrong_setting_is_named_in_plain_words(fields, said):
    with pytest.raises(DiceMathError) as refused:
        read(Settings, fields)
    assert refused.value.message == said
