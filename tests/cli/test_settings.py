import pytest
import typer

from dicemath.cli.settings import read_settings
from dicemath.games.powers import settings as powers
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.games.rows import settings as rows
from dicemath.sheets.core.house_rules import in_words

POWERS = powers.Settings, powers.PRESETS
ROWS = rows.Settings, rows.PRESETS
ROLLS = ChosenRolls, powers.PRESETS
SIX = (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize(
    ("game", "typed", "name", "value"),
    [
        (POWERS, "points_to_win=2", "points_to_win", 2),
        (POWERS, "Points to win = 7", "points_to_win", 7),
        (POWERS, "mode=equal-or-better", "mode", "equal_or_better"),
        (POWERS, "game=Equal or Better", "mode", "equal_or_better"),
        (POWERS, "buzzers", "buzzers", True),
        (POWERS, "show-target=No", "show_target", False),
        (POWERS, "call_seconds=off", "call_seconds", None),
        (POWERS, "call_seconds=No clock", "call_seconds", None),
        (POWERS, "call_seconds=45s", "call_seconds", 45),
        (POWERS, "call_seconds=1:30", "call_seconds", 90),
        (POWERS, "equation_seconds=1:20", "equation_seconds", 80),
        (POWERS, "head_starts=0,5", "head_starts", (0, 5)),
        (POWERS, "ops=x÷+", "ops", "+*/"),
        (POWERS, "ops=add, subtract, powers", "ops", "+-^"),
        (POWERS, "blue_die=d6", "blue_die", SIX),
        (POWERS, "red_die=3, 1 to 2", "red_die", (3, 1, 2)),
        (POWERS, "scoring_dice=4d6", "scoring_dice", (SIX,) * 4),
        (POWERS, "scoring_dice=d6,d6,d4", "scoring_dice", (SIX, SIX, (1, 2, 3, 4))),
        (POWERS, "scoring_dice=2x1-6; 2,4,8", "scoring_dice", (SIX, SIX, (2, 4, 8))),
        (POWERS, "code=fox 4821", "code", "FOX-4821"),
        (ROLLS, "targets=64 25", "targets", (25, 64)),
        (ROLLS, "targets=1,000, 1,728", "targets", (1000, 1728)),
        (ROLLS, "targets=1，728", "targets", (1728,)),
        (ROLLS, "targets=8,125", "targets", (8, 125)),
        (ROLLS, "targets=64,125", "targets", (64, 125)),
        (ROLLS, "targets=٢٥،６４", "targets", (25, 64)),
        (POWERS, "code=fox ٤٨٢١", "code", "FOX-4821"),
        (ROLLS, "difficulty=mixed", "difficulty", "any"),
        (ROWS, "dice=3d12", "dice", (12, 12, 12)),
        (ROWS, "dice=6,6,20", "dice", (6, 6, 20)),
        (ROWS, "dice=2d6+d8", "dice", (6, 6, 8)),
        (ROWS, "boards=4", "boards", 4),
        (ROWS, "hints=on", "hints", (True, True)),
        (ROWS, "hints=no,yes", "hints", (False, True)),
        (ROWS, "card_order=x+/-", "card_order", "*+/-"),
        (ROWS, "game_seconds=7 minutes", "game_seconds", 420),
    ],
)
def test_values_are_read_as_people_type_them(game, typed, name, value):
    assert getattr(read_settings(*game, changes=[typed]), name) == value


def test_set_beats_a_flag_which_beats_the_preset():
    flags = {"ops": "+", "boards": "4", "dice": None}
    settings = read_settings(*ROWS, preset="Advanced", flags=flags, changes=["boards=1"])
    assert (settings.dice, settings.ops, settings.boards) == ((12, 12, 12), "+", 1)


@pytest.mark.parametrize("game", [POWERS, ROWS, ROLLS])
def test_the_printed_words_of_every_preset_read_back(game):
    model, presets = game
    for preset in presets:
        settings = read_settings(*game, preset=preset)
        typed = [f"{title}={words}" for title, words in in_words(settings, model.model_fields)]
        assert read_settings(*game, changes=typed) == settings


@pytest.mark.parametrize(
    ("game", "given", "said"),
    [
        (ROWS, {"preset": "hard"}, "easy, advanced, quick"),
        (ROWS, {"changes": ["dise=3d6"]}, "Did you mean dice"),
        (ROWS, {"changes": ["colour=red"]}, "boards, own_board"),
        (ROWS, {"changes": ["cards=maybe"]}, "off, ordered or shuffled"),
        (ROWS, {"changes": ["cards"]}, "cards=VALUE"),
        (ROWS, {"changes": ["boards=-4"]}, "1, 4 or 9"),
        (ROWS, {"changes": ["dice=3d7"]}, "choose from 4, 6"),
        (ROWS, {"code": "FOX"}, "a short word and four digits"),
        (POWERS, {"changes": ["points_to_win=99"]}, "from 1 to 20"),
        (POWERS, {"changes": ["blue_die=1-99999999999"]}, "such as 1-12"),
        (POWERS, {"changes": ["ops=%"]}, "any of"),
        (POWERS, {"board": "mine.csv"}, "Only Three in a Row"),
    ],
)
def test_a_mistake_says_what_would_do(game, given, said):
    with pytest.raises(typer.BadParameter, match=said):
        read_settings(*game, **given)


@pytest.mark.parametrize("game", [POWERS, ROWS])
def test_help_lists_every_preset_and_setting(game, capsys):
    with pytest.raises(typer.Exit):
        read_settings(*game, changes=["help"])
    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line}
    internal = {"stage", "bot_pace", "own_dice"}
    assert listed >= {*game[0].model_fields, *game[1]} - internal and not listed & internal


@pytest.mark.parametrize(
    ("game", "name", "value", "words"),
    [
        (POWERS, "ops", "+*^", "+ × powers"),
        (POWERS, "head_starts", (0, 5), "0 s, 5 s"),
        (POWERS, "head_starts", (), "None"),
        (POWERS, "call_seconds", None, "No clock"),
        (POWERS, "call_seconds", 420, "7 min"),
        (ROLLS, "targets", (4, 5, 6, 9), "4–6, 9"),
        (ROWS, "dice", (6, 6, 20), "1–6; 1–6; 1–20"),
        (ROWS, "hints", (True, False), "On, Off"),
        (ROWS, "own_board", (tuple(range(1, 10)),) * 4, "6×6"),
    ],
)
def test_a_value_is_put_into_the_words_of_its_form(game, name, value, words):
    [(_, said)] = in_words(game[0]().model_copy(update={name: value}), [name])
    assert str(said) == words
