"""A game's settings on the command line: `--preset`, `--code`, `--board` and `--set`."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dicemath.cli.rolls import read_ops
from dicemath.cli.terminal import console, legible, warn
from dicemath.maths.calls import WHOLE
from dicemath.maths.keyboard import fold_numbers
from dicemath.maths.show import listed
from dicemath.words.errors import DiceMathError

if TYPE_CHECKING:  # pydantic is slow to import, and `solve` has no need of it
    from dicemath.games.forms.models import F, FrozenModel, Preset
    from dicemath.sheets.core.house_rules import Setting

PresetOption = Annotated[
    str | None, typer.Option("--preset", help="Start from this preset.", metavar="NAME")
]
CodeOption = Annotated[
    str | None, typer.Option("--code", help="A round code, such as WOLF-4821.", metavar="CODE")
]
BoardOption = Annotated[
    Path | None,
    typer.Option("--board", help="Your own board, from an xlsx or CSV file.", metavar="FILE"),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        help="Change a house rule; repeatable. --set help lists them.",
        metavar="NAME=VALUE",
    ),
]

_YES, _NO = ("yes", "on", "true", "y", "1"), ("no", "off", "false", "n", "0")
_NOTHING = ("none", "no", "off", "")
_OPERATION_WORDS = {
    "+": "add(ition)?|plus",
    "-": "subtract(ion)?|minus",
    "*": "multipl(y|ication)|times",
    "/": "divi(de|sion)",
    "^": r"powers?|\*\*",
}
_EXAMPLES = {
    "operations": "any of + - x / ^, such as +-x",
    "card-order": "the four cards in an order, such as +x-/",
    "faces": "its faces, such as 1-12 or 2,3",
    "dice-faces": "each die's faces, such as 4d6, 4x2-6 or '1-6; 1-6; 2,4,8'",
    "poly-dice": "3 to 5 dice with 4, 6, 8, 10, 12 or 20 sides, such as 3d12 or 6,6,20",
    "side-hints": "on or off, or one for each side, such as on,off",
    "per-seat": "seconds for each player in turn, such as 0,5",
    "numbers": "whole numbers, such as 25,49,64",
    "own-board": "an xlsx or CSV file",
}
_LONGEST_RUN = 1000


def read_settings(
    model: type[F],
    presets: Mapping[str, Preset],
    *,
    preset: str | None = None,
    code: str | None = None,
    board: Path | None = None,
    changes: Iterable[str] | None = None,
    flags: Mapping[str, str | None] | None = None,
) -> F:
    """The preset (or else the first), changed by a command's own `flags`, then by `--set`.

    It does not `vet` them. Asked for `--set help`, it lists the settings and exits.
    """
    from dicemath.games.forms.models import read
    from dicemath.sheets.core.house_rules import settings_of

    known = settings_of(model)
    values = dict(_preset(presets, preset).within(model).settings)
    given = {"code": code, "own_board": str(board) if board else None, **(flags or {})}
    typed = [(name, text) for name, text in given.items() if text is not None]
    if board and "own_board" not in known:
        raise typer.BadParameter("Only Three in a Row has a board.", param_hint="--board")
    for change in changes or ():
        if change.strip().lower() in ("help", "list", "?"):
            console().print(legible(_listing(read(model, values), presets)))
            raise typer.Exit
        name, equals, text = change.partition("=")
        setting = _named(known, name)
        if not equals and setting.kind != "boolean":
            raise typer.BadParameter(f"Write {setting.name}=VALUE: {_choices(setting)}.")
        typed.append((setting.name, text if equals else "on"))
    values |= {name: _value(known[name], text) for name, text in typed}
    try:
        return read(model, values)
    except DiceMathError as error:
        raise typer.BadParameter(error.message) from None


def read_numbers(flag: str, text: str) -> tuple[int, ...]:
    try:
        return tuple(_faces(fold_numbers(text.strip())))
    except ValueError:
        raise typer.BadParameter(f"{flag} can't be {text!r}. Write 6,7 or 2-5.") from None


def _preset(presets: Mapping[str, Preset], wanted: str | None) -> Preset:
    for name, preset in presets.items():
        if wanted is None or _key(wanted) in (_key(name), _key(preset.title)):
            return preset
    raise typer.BadParameter(f"Choose from {', '.join(presets)}.", param_hint="--preset")


def _named(known: Mapping[str, Setting], wanted: str) -> Setting:
    """By its name, or by its title as a sheet prints it."""
    by_key = {_key(setting.title): setting for setting in known.values()}
    by_key |= {_key(name): setting for name, setting in known.items()}
    if _key(wanted) in by_key:
        return by_key[_key(wanted)]
    near = difflib.get_close_matches(_key(wanted), by_key, n=1)
    guess = f" Did you mean {by_key[near[0]].name}?" if near else ""
    raise typer.BadParameter(
        f"There is no setting {wanted!r}.{guess}\nThe settings are {', '.join(known)}.",
        param_hint="--set",
    )


def _listing(settings: FrozenModel, presets: Mapping[str, Preset]) -> str:
    from dicemath.sheets.core.house_rules import settings_of

    # One with no title is for the program to set, as for a level of the journey.
    known = {name: each for name, each in settings_of(type(settings)).items() if each.title != name}
    width = max(map(len, [*known, *presets])) + 2
    lines = ["Presets, for --preset NAME:"]
    lines += [f"  {name:<{width}}{preset.blurb}" for name, preset in presets.items()]
    lines += ["", "House rules, for --set NAME=VALUE:"]
    for name, setting in known.items():
        lines.append(f"  {name:<{width}}{setting.title}: {setting.words(getattr(settings, name))}")
        lines.append(f"  {'':<{width}}  ({_choices(setting)})")
    return "\n".join(lines)


def _choices(setting: Setting) -> str:
    if setting.widget in _EXAMPLES:
        return _EXAMPLES[setting.widget]
    if setting.kind == "boolean":
        return "on or off"
    if setting.is_clock:
        return "a time, such as 30s or 5min" + ", or off" * setting.optional
    if setting.least is not None:
        return f"a whole number from {setting.least} to {setting.most}"
    if setting.labels:
        return listed(setting.labels, " or ")
    return "such as WOLF-4821" if setting.name == "code" else "any text"


def _value(setting: Setting, text: str) -> Any:
    if setting.widget == "own-board":
        return None if _key(text) in _NOTHING else _board(Path(text))
    try:
        return _read(setting, text.strip().lower())
    except ValueError:
        raise typer.BadParameter(
            f"{setting.name} can't be {text!r}. It takes {_choices(setting)}."
        ) from None


def _board(path: Path) -> Any:
    from dicemath.sheets.core.cells import MOST_BYTES
    from dicemath.sheets.play.board_file import read_board

    try:
        with path.expanduser().open("rb") as file:
            found = read_board(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise DiceMathError("bad_board", f"Can't read {path}: {error.strerror}.") from None
    for warning in found.warnings:
        warn(str(warning))
    return found.board


def _read(setting: Setting, text: str) -> Any:
    """Raises ValueError for what it cannot read."""
    from dicemath.games.forms.durations import seconds_in

    if setting.widget != "line":
        text = fold_numbers(text)
    for choice, label in setting.labels.items():
        if _key(text) in (_key(str(choice)), _key(label)) and not re.search(r"[-.,:]\d", text):
            return choice
    if text in _NOTHING and (setting.optional or setting.widget in ("numbers", "per-seat")):
        return None if setting.optional else ()
    match setting.widget:
        case "operations" | "card-order":
            return _operations(text)
        case "faces" | "numbers" | "per-seat":
            return _faces(text)
        case "dice-faces":
            return tuple(map(_faces, _each_die(text, r";|[ ,+]+(?=\d*d\d)")))
        case "poly-dice":
            return tuple(int(re.sub("^(d|1[-–])", "", die)) for die in _each_die(text, "[ ,;+]+"))
        case "side-hints":
            sides = tuple(map(_switch, re.split("[ ,]+", text)))
            return sides * 2 if len(sides) == 1 else sides
    if setting.kind == "boolean":
        return _switch(text)
    if setting.least is not None and setting.most is not None:
        number = seconds_in(text) if setting.is_clock else int(text)
        if number is None or not setting.least <= number <= setting.most:
            raise ValueError
        return number
    if setting.labels:
        raise ValueError
    return text


def _key(text: object) -> str:
    return re.sub(r"[\W_]", "", str(text)).lower()


def _switch(text: str) -> bool:
    if text not in _YES + _NO:
        raise ValueError
    return text in _YES


def _operations(text: str) -> str:
    for sign, words in _OPERATION_WORDS.items():
        text = re.sub(words, sign, text)
    if not re.fullmatch(r"[-+*/^]+", signs := read_ops(text)):
        raise ValueError
    return signs


def _faces(text: str) -> tuple[int, ...]:
    """`1-12`, `2, 3` or `d12`."""
    faces: list[int] = []
    if "\n" in text.strip():  # an option that was given several times
        return tuple(face for line in text.splitlines() for face in _faces(line))
    words = re.split(r",? +|; *", re.sub(r" *(?:[-–]|\.\.|to) *", "-", text.strip()))
    # A comma groups thousands in `1,728` and in `12,167, 64`, but divides `64,125` and `8,125`.
    for place, word in enumerate(words):
        if re.fullmatch(WHOLE, word) and (len(words) > 1 or ",0" in word or _is_one(word)):
            words[place] = word.replace(",", "")
    for part in filter(None, ",".join(words).split(",")):
        first, dash, last = re.sub(r"^d(?=\d+$)", "1-", part).partition("-")
        count = int(last) - int(first) + 1 if dash else 1
        if not 0 < count <= _LONGEST_RUN:
            raise ValueError
        faces += range(int(first), int(first) + count)
    return tuple(faces)


def _is_one(word: str) -> bool:
    """Whether what follows a digit and a comma is no likely target of its own."""
    found = re.fullmatch(r"\d,(\d{3})", word)
    likely = {*range(145), *(base**power for base in range(32) for power in (2, 3))}
    return found is not None and int(found[1]) not in likely


def _each_die(text: str, between: str) -> Iterator[str]:
    """`3d12` and `3x2-6` each stand for three dice."""
    for die in filter(None, re.split(between, text)):
        several = re.fullmatch(r" *(\d) *(?:[x×*]|(?=d))(.+)", die)
        yield from [several[2].strip()] * int(several[1]) if several else [die.strip()]
