import pytest
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from dicemath.games.classroom import CLASSROOM
from dicemath.games.forms.fields import SettingsDescription, describe_fields, describe_settings
from dicemath.games.powers import POWERS
from dicemath.games.practice import PRACTICE
from dicemath.games.rows import ROWS
from dicemath.words import Message

GAMES = pytest.mark.parametrize("game", [POWERS, ROWS, CLASSROOM, PRACTICE], ids=lambda g: g.name)


@GAMES
def test_every_word_of_the_house_rules_is_a_message(game):
    described = describe_settings(game.settings, game.presets)
    words = [game.title, *(p[part] for p in described["presets"] for part in ("title", "blurb"))]
    for field in described["fields"].values():
        words += [field[part] for part in ("title", "group", "description") if part in field]
        words += [label for _, label in field.get("labels") or () if not str(label).isdecimal()]
    assert [word for word in words if not isinstance(word, Message)] == []


@GAMES
def test_the_description_s_type_leaves_nothing_out(game):
    described = describe_settings(game.settings, game.presets)
    typed = TypeAdapter(SettingsDescription).dump_python(described, mode="json")
    assert typed == to_jsonable_python(described)


def test_a_setting_is_sent_as_its_schema_with_its_form():
    assert to_jsonable_python(describe_fields(ROWS.settings)["turn_seconds"]) == {
        "anyOf": [{"type": "integer", "minimum": 3, "maximum": 3600}, {"type": "null"}],
        "default": None,
        "title": "Time for a turn",
        "group": "Clocks",
        "labels": [[20, "20 s"], [30, "30 s"], [60, "60 s"], [None, "No clock"]],
        "when": None,
        "unit": "seconds",
        "widget": None,
    }


def test_a_setting_can_replace_the_form_that_its_type_came_with():
    assert describe_fields(ROWS.settings)["ops"]["when"] == {"cards": ["off"]}
