"""A game's settings in the words of the House rules form, for page, paper and terminal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import isqrt
from typing import Any

from dicemath.games.forms.durations import clock_label
from dicemath.games.forms.fields import describe_fields
from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.links import runs_in
from dicemath.games.rolls.target_rolls import RollSettings
from dicemath.maths.expression import SIGNS
from dicemath.words import Message, msg, msg_in
from dicemath.words.lists import each_of

Rule = tuple[Message | str, Message | str]  # a setting's title and value

_NONE = msg_in("a setting's value", "None")
_ON, _OFF = msg_in("a setting's value", "On"), msg_in("a setting's value", "Off")


@dataclass(frozen=True)
class Setting:
    """One field of a settings class, as `fields.form` described it."""

    name: str
    title: Message | str
    widget: str | None
    labels: Mapping[Any, Message | str]
    when: Mapping[str, Sequence[Any]]
    kind: str  # its JSON type, leaving null aside
    least: int | None
    most: int | None
    optional: bool

    @property
    def is_clock(self) -> bool:
        return self.name.endswith("seconds")

    def applies(self, settings: FrozenModel) -> bool:
        return all(getattr(settings, name) in wanted for name, wanted in self.when.items())

    def words(self, value: Any) -> Message | str:
        if label := self.labels.get(value):
            return label
        match self.widget:
            case _ if value in (None, (), ""):
                return _NONE
            case "operations" | "card-order":
                return _signs(value)
            case "faces" | "numbers":
                return _runs(value)
            case "dice-faces":
                return "; ".join(map(_runs, value))
            case "poly-dice":
                return "; ".join(f"1–{sides}" for sides in value)
            case "own-board":
                # Translators: the size of a board, such as 6×6.
                return msg("{side}×{side}", side=3 * isqrt(len(value)))
            case "per-seat":
                return each_of(map(clock_label, value))
        if isinstance(value, tuple):
            return each_of(map(_plain, value))
        return clock_label(value) if self.is_clock else _plain(value)


@cache
def settings_of(model: type[FrozenModel]) -> dict[str, Setting]:
    found = {}
    for name, schema in describe_fields(model).items():
        choices: Sequence[Mapping[str, Any]] = schema.get("anyOf") or [schema]
        first, *others = choices
        found[name] = Setting(
            name=name,
            title=schema.get("title", name),
            widget=schema.get("widget"),
            labels=dict(schema.get("labels") or ()),
            when=schema.get("when") or {},
            kind=first.get("type", "object"),
            least=first.get("minimum"),
            most=first.get("maximum"),
            optional=bool(others),
        )
    return found


def in_words(settings: FrozenModel, names: Iterable[str]) -> list[Rule]:
    """The title and value of each of these settings that the form would show, in its order."""
    wanted = set(names)
    return [
        (setting.title, setting.words(getattr(settings, name)))
        for name, setting in settings_of(type(settings)).items()
        if name in wanted and setting.applies(settings)
    ]


def footnote(code: str, rules: Iterable[Rule]) -> list[Message]:
    """What to enter in the app to get a sheet's dice or board again."""
    # Translators: on paper, the words between two stars are bold.
    return [
        msg("{setting}: *{value}*", setting=title, value=value)
        for title, value in ((msg("Round code"), code), *rules)
    ]


def how_dealt(settings: RollSettings, unsaid: Iterable[str] = ()) -> dict[str, Any]:
    """The round code and the settings that fix the dice of Powers."""
    values = dict(settings)
    # Only a lesson can choose its rolls, so these are named only where they are in use.
    chosen = {name for name in ("difficulty", "targets") if values.get(name, ()) not in ("any", ())}
    usual = {name for name in ("use", "whole", "tiles") if values[name] in ("all", False)}
    names = RollSettings.model_fields.keys() - {"code", "show_target", *usual}
    words = in_words(settings, (names | chosen).difference(unsaid))
    return {"code": settings.code, "settings": footnote(settings.code or "", words)}


def _plain(value: object) -> Message | str:
    return (_ON if value else _OFF) if isinstance(value, bool) else str(value)


def _signs(ops: str) -> Message:
    """Typeset maths shows no sign for a power, so a word stands in."""
    powers = msg_in("the operation", "powers")
    first, *rest = (powers if op == "^" else SIGNS[op] for op in ops)
    row = each_of([first])
    for sign in rest:
        # Translators: a row of signs, such as + − ×.
        row = msg("{signs} {sign}", signs=row, sign=sign)
    return row


def _runs(faces: Sequence[int]) -> str:
    """`1–12`, or `2, 3`. The order is kept, since a round code picks a face by its place."""
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs_in(faces))
