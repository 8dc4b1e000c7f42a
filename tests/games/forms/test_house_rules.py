"""What House rules offers for each game, and what each preset changes."""

import re
from pathlib import Path
from textwrap import fill

import pytest

import dicemath
from dicemath.app.core.registry import GAMES
from dicemath.games.forms.fields import describe_fields, describe_settings
from dicemath.games.forms.models import read
from dicemath.games.forms.per_seat import cleared_for, for_anyone
from dicemath.games.kit.links import runs_in
from dicemath.games.powers import POWERS
from dicemath.games.rolls.target_rolls import RollSettings
from dicemath.games.rows import ROWS
from dicemath.words import Message

PAGE = Path(dicemath.__file__).parent / "page"
EVERY_GAME = pytest.mark.parametrize("name", GAMES)


def brief(value):
    if not isinstance(value, list | tuple):
        return "none" if value in (None, "") else str(value).lower()
    if value and all(type(each) is int for each in value):
        return ",".join(
            f"{run[0]}..{run[-1]}" if run[1:] else str(run[0]) for run in runs_in(value)
        )
    return f"[{' '.join(map(brief, value))}]"


def limits(schema):
    """Such as `3..5 of 1..20`."""
    schema = schema.get("anyOf", [schema])[0]
    if "items" in schema:
        least, most = schema.get("minItems", 0), schema.get("maxItems", "")
        return f"{least}..{most} of {limits(schema['items'])}"
    if "minimum" in schema:
        return f"{schema['minimum']}..{schema['maximum']}"
    return brief(schema.get("enum") or schema.get("maxLength") or "")


def as_text(lines):
    return "\n" + "".join(fill(line, 100, subsequent_indent="  ") + "\n" for line in lines)


def offered(model, shared=None):
    """A line for each setting, but for those that it has just as `shared` does."""

    def line(name, field):
        when = [
            f"if {other} is {brief(values)}" for other, values in (field.get("when") or {}).items()
        ]
        usual = [value for value, _ in field.get("labels") or ()] if "enum" not in field else []
        notes = [
            f"{name}: {brief(field.get('default'))}",
            str(field["group"]),
            limits(field),
            *([f"offers {brief(usual)}"] if usual else []),
            *(field.get(note) or "" for note in ("widget", "unit")),
            *(note for note in ("personal", "per_seat") if note in field),
            "help" if "description" in field else "",
            *when,
        ]
        return "; ".join(note for note in notes if note not in ("", "none"))

    lines = [
        line(name, field) for name, field in describe_fields(model).items() if "title" in field
    ]
    known = [line(*each) for each in describe_fields(shared).items()] if shared else []
    return as_text(each for each in lines if each not in known)


def presets(game):
    usual = game.settings().model_dump(mode="json")
    lines = []
    for preset in describe_settings(game.settings, game.presets)["presets"]:
        assert isinstance(preset["title"], Message) and isinstance(preset["blurb"], Message)
        changed = (f" {n}={brief(v)}" for n, v in preset["settings"].items() if v != usual[n])
        lines.append(f"{preset['name']}:{''.join(changed)}")
    return as_text(lines)


@EVERY_GAME
def test_every_setting_has_words_a_control_and_conditions_that_the_page_can_meet(name):
    model = GAMES[name].rules.settings
    fields = describe_fields(model)
    scripts = (
        PAGE / "features/play/house-rules/widgets.js",
        *PAGE.glob(f"games/{name}/widgets.js"),
    )
    controls = " ".join(script.read_text("utf-8") for script in scripts)
    for field in (field for field in fields.values() if "title" in field):
        assert isinstance(field["title"], Message) and isinstance(field["group"], Message)
        assert not field["widget"] or re.search(rf'^  "?{field["widget"]}"?[:(,]', controls, re.M)
        assert (field["when"] or {}).keys() <= fields.keys()
        for value, label in field["labels"] or ():
            assert value in field.get("enum", [value])
            assert isinstance(label, Message) or label == str(value)
        if field["labels"] and "enum" in field:
            assert {*field["enum"]} - {"drill"} == {value for value, _ in field["labels"]}


def test_rolls_for_a_target():
    assert (
        offered(RollSettings)
        == """
rolls: any; Maths; [any close exact]; help
ops: +-*/^; Maths; operations
use: all; Maths; [all some any]
whole: false; Maths; help
target: power; Maths; [power product sum die range fixed]
fixed_target: 24; Maths; 0..1000000000; if target is [fixed]
lowest_target: 1; Maths; 0..9999; if target is [range]
highest_target: 100; Maths; 0..9999; if target is [range]
show_target: true; Maths; help; if target is [power product sum]
no_brackets: false; Maths; help; if target is [product]
blue_die: 1..12; Dice; 1..100 of 0..1000; faces; numbers; if target is [power product sum die]
red_die: 2,3; Dice; 1..100 of 0..1000; faces; numbers; if target is [power product sum]
tiles: false; Dice; help
large: 1; Dice; 0..4; stepper; if tiles is [true]
scoring_dice: [2..6 2..6 2..6]; Dice; 3..6 of 1..100 of 0..1000; dice-faces; dice; if tiles is
  [false]
code: none; Dice; personal; help
"""
    )


def test_powers():
    assert (
        offered(POWERS.settings, RollSettings)
        == """
mode: standard; Playing; [standard equal_or_better]; help
points_to_win: 4; Playing; 1..20; stepper
equation_with_call: false; Playing; help; if mode is [standard]
buzzers: false; Playing; help
choose_large: false; Dice; help; if tiles is [true]
roll_seconds: none; Clocks; 3..3600; offers [30 60 120 none]; seconds
call_seconds: 15; Clocks; 3..3600; offers [15 30 60 none]; seconds; if roll_seconds is [none]
equation_seconds: 30; Clocks; 3..3600; offers [30 60 120 none]; seconds
buzz_seconds: 10; Clocks; 3..3600; offers [10 20 30 none]; seconds
head_starts: []; Clocks; 0..8 of 0..120; per-seat; personal; per_seat; help
real_dice: false; Dice; personal; help
"""
    )
    assert (
        presets(POWERS)
        == """
powers:
lively: rolls=close blue_die=2..12
quick: rolls=close points_to_win=2
classic: target=product red_die=1..12 scoring_dice=[1..6 1..6 1..6]
junior: rolls=exact ops=+- target=sum blue_die=1..6 red_die=1..6 scoring_dice=[1..6 1..6 1..6]
  equation_with_call=true call_seconds=60 equation_seconds=120 buzz_seconds=30
tables: rolls=exact ops=+-*/ target=product no_brackets=true blue_die=2..12 red_die=2..12
  scoring_dice=[2..10 2..10 2..10] equation_with_call=true call_seconds=60 equation_seconds=120
  buzz_seconds=30
equal_or_better: mode=equal_or_better
24: rolls=exact ops=+-*/ target=fixed scoring_dice=[1..9 1..9 1..9 1..9] equation_with_call=true
six: ops=+-*/ use=any whole=true target=range lowest_target=101 highest_target=999 tiles=true
  choose_large=true roll_seconds=30
"""
    )


def test_rows():
    assert (
        offered(ROWS.settings)
        == """
boards: 9; Board; 1,4,9; if own_board is [none]
own_board: none; Board; 0.. of 0.. of none; own-board; personal; help
biggest: 9999; Board; 20..9999; if own_board is [none]; if cards is [off]
every_row: false; Board; help
cards: off; Maths; [off ordered shuffled]; help
ops: +-; Maths; operations; if cards is [off]
card_order: +-*/; Maths; card-order; if cards is [ordered]
hints: [false false]; Maths; side-hints; personal; per_seat; help
strict: false; Maths; help
dice: 6,6,6; Dice; 3..5 of 4,6,8,10,12,20; poly-dice; dice; if own_dice is [none]
real_dice: false; Dice; personal; help
code: none; Dice; personal; help
big_rolls: alike; Extra turns; [alike patterns]; help
big_bonus: 2; Extra turns; 2,3
chain: true; Extra turns
saved_turns: false; Extra turns; help
game_seconds: 900; Clocks; 3..3600; offers [300 600 900 1800 none]; seconds
turn_seconds: none; Clocks; 3..3600; offers [20 30 60 none]; seconds
"""
    )
    assert (
        presets(ROWS)
        == """
easy:
advanced: ops=+-*/ dice=12,12,12 big_rolls=patterns chain=false game_seconds=none
quick: boards=1 game_seconds=none
tables: boards=4 ops=+-*/ game_seconds=none
powers: boards=4 biggest=216 ops=+-*/^ game_seconds=none
"""
    )


def test_clear_the_board():
    assert (
        offered(GAMES["clear"].rules.settings)
        == """
numbers: 1..36; Maths; 3..36 of 1..999; numbers; numbers; help
ops: +-*/^; Maths; operations
code: none; Dice; personal; help
board_seconds: 60; Clocks; 3..3600; offers [60 120 180 none]; seconds
hints: false; Playing
real_dice: false; Dice; personal; help
"""
    )
    assert (
        presets(GAMES["clear"].rules)
        == """
minute:
sums: numbers=1..12 ops=+- board_seconds=none hints=true
tables: numbers=1..24 ops=+-*/ board_seconds=120 hints=true
powers: board_seconds=120 hints=true
"""
    )


def test_stepping_stones():
    assert (
        offered(GAMES["stones"].rules.settings)
        == """
steps: 15; Playing; 5..20; stepper
taking_away: true; Maths
code: none; Dice; personal; help
"""
    )
    assert (
        presets(GAMES["stones"].rules)
        == """
stones:
adding: steps=10 taking_away=false
"""
    )


def test_the_classroom():
    assert (
        offered(GAMES["classroom"].rules.settings, RollSettings)
        == """
rolls: close; Maths; [any close exact]; help
show_target: true; Maths; help; if target is [power sum]
difficulty: rising; Maths; [rising any easy medium hard]; help
targets: []; Maths; 0..30 of 0..1000000000; numbers; numbers; personal; help
name: none; Lesson; 60; line; personal
rounds: 5; Lesson; 1..30; stepper
round_seconds: 90; Lesson; 3..3600; offers [60 90 120 180 none]; seconds
friendly_names: false; Lesson; personal; help
top_three: false; Lesson; personal; help
groups: true; Lesson; personal; help
week: none; Lesson; 1..6; offers [none 1 2 3 4 5 6]; one-of; help
real_dice: false; Dice; personal; help
tables: []; Maths; 0..30 of 2..12; tables; numbers; personal; if target is [product]
"""
    )
    assert (
        presets(GAMES["classroom"].rules)
        == """
lesson:
tables: rolls=exact ops=+-*/ target=product blue_die=2..12 red_die=2..12 scoring_dice=[2..10 2..10
  2..10]
sums: rolls=exact ops=+- target=sum blue_die=1..10 red_die=1..10 scoring_dice=[1..10 1..10 1..10]
gentle: rolls=exact difficulty=easy round_seconds=120
stretch: difficulty=hard round_seconds=120
junior: rolls=exact ops=+- target=sum blue_die=1..6 red_die=1..6 scoring_dice=[1..6 1..6 1..6]
six: ops=+-*/ use=any whole=true target=range lowest_target=101 highest_target=999 tiles=true
"""
    )


def test_practice():
    assert (
        offered(GAMES["practice"].rules.settings)
        == """
mode: closest; Playing; [closest ways drill six]
topic: powers; Maths; [sums tables powers]
target: none; Playing; if mode is [closest ways]
puzzle_seconds: none; Clocks; 3..3600; offers [10 60 120 none]; seconds
"""
    )
    assert (
        presets(GAMES["practice"].rules)
        == """
closest:
ways: mode=ways
six: mode=six
"""
    )


def test_what_was_given_to_a_player_leaves_with_them_and_is_in_nobody_else_s_rules():
    powers = read(POWERS.settings, {"head_starts": [5, 10, 20], "points_to_win": 2})
    assert [cleared_for(powers, seat).head_starts for seat in (1, 3)] == [(5, 0, 20), (5, 10, 20)]
    assert for_anyone(powers) == read(POWERS.settings, {"points_to_win": 2})
    assert cleared_for(read(ROWS.settings, {"hints": [True, True]}), 0).hints == (False, True)
