import pickle

import pytest

from dicemath import DiceMathError
from dicemath.app.core.exchange import Refusal
from dicemath.games.forms.durations import seconds_in
from dicemath.games.forms.models import FrozenModel, read
from dicemath.games.kit.protocol import Event
from dicemath.games.powers.settings import Settings
from dicemath.games.rolls.chosen_rolls import ChosenRolls


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"points_to_win": 21}, "Points to win: the most is 20."),
        ({"call_seconds": 1}, "Time to beat a call: the least is 3 seconds."),
        ({"call_seconds": "2 hours"}, "Time to beat a call: give a time, such as 45 s or 2 min."),
        ({"call_seconds": "61 min"}, "Time to beat a call: the most is 60 minutes."),
        ({"head_starts": [0, 121]}, "Head starts: the most is 120 seconds."),
        ({"scoring_dice": [[1], [2]]}, "Scoring dice: give at least 3 dice."),
        ({"scoring_dice": [[1], [2], []]}, "Scoring dice: give at least 1 number."),
        ({"blue_die": ["seven"]}, "Blue die: use whole numbers only."),
        ({"blue_die": []}, "Blue die: give at least 1 number."),
        ({"rolls": "near"}, "Rolls: choose from 'any', 'close' or 'exact'."),
        ({"buzzers": "maybe"}, "Buzzers: this must be on or off."),
        ({"ops": 3}, "Operations: this must be text."),
        ({"head_starts": 3}, "Head starts: this must be a list."),
        ({"colour": "red"}, "colour: there is no such field."),
        ([], "The message: this must be a set of named fields."),
    ],
)
def test_a_wrong_setting_is_named_in_plain_words(fields, said):
    with pytest.raises(DiceMathError) as refused:
        read(Settings, fields)
    assert refused.value.message == said


class Order(FrozenModel):
    settings: ChosenRolls


@pytest.mark.parametrize(
    ("settings", "field", "said"),
    [
        ({"targets": ["7^2"]}, "targets", "Chosen targets: use whole numbers only."),
        ({"code": "FOX"}, "code", "A round code is"),
        ({"blue_die": [0], "red_die": [0]}, "red_die", "0⁰ has no value"),
    ],
)
def test_a_setting_within_a_request_is_named_and_pointed_at(settings, field, said):
    with pytest.raises(DiceMathError) as refused:
        read(Order, {"settings": settings})
    sent = Refusal.of(pickle.loads(pickle.dumps(refused.value)))
    assert sent.field == field and str(sent.message).startswith(said)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        *[("20", 20), ("20 s", 20), ("20 min", 1200), ("20MINS.", 1200), ("٢٠ min", 1200)],
        *[("1.5 min", 90), ("1,5 minutes", 90), ("1:30", 90), ("1 min 30 s", 90), ("1m30", 90)],
        *[("", None), ("min", None), ("1.5 s", None), ("1 2", None), ("1,200", None)],
        *[("-5", None), ("30 s 1 min", None), ("1:75", None), ("1/30", None)],
    ],
)
def test_a_time_is_read_as_people_write_it(text, seconds):
    assert seconds_in(text) == seconds


class Scored(Event):
    upgrades = (
        lambda fields: {"points": fields["score"]},
        lambda fields: {"points": fields["points"] * 10},
    )

    points: int


@pytest.mark.parametrize(
    ("version", "data"), [(1, '{"score": 2}'), (2, '{"points": 2}'), (3, '{"points": 20}')]
)
def test_a_stored_event_takes_each_upgrade_since_its_version(version, data):
    assert Scored.from_stored(version, data) == Scored(points=20)


def test_an_event_of_a_later_version_is_refused():
    with pytest.raises(DiceMathError) as refused:
        Scored.from_stored(4, '{"points": 20}')
    assert refused.value.code == "newer_release"
