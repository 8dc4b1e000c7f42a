"""Settings that several games share, and the House rules form that is drawn from them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field
from typing_extensions import TypedDict  # pydantic refuses the standard one before Python 3.12

from dicemath.games.forms.durations import clock_label, seconds_in
from dicemath.games.forms.labels import Form, Unit, label_of, place_of
from dicemath.games.forms.models import FrozenModel, Preset, read
from dicemath.maths.codes import parse_code
from dicemath.maths.expression import OPERATIONS
from dicemath.words import DiceMathError, Message, msg

PLAYING, MATHS, DICE, CLOCKS = msg("Playing"), msg("Maths"), msg("Dice"), msg("Clocks")


class FieldDescription(TypedDict, total=False):
    """A setting's JSON Schema, with its `Form`."""

    title: Message
    description: Message
    group: Message
    widget: str | None
    labels: list[tuple[Any, Message | str]] | None
    when: Mapping[str, Sequence[Any]] | None
    personal: bool
    per_seat: bool
    unit: str
    default: Any
    type: str
    enum: list[Any]
    anyOf: Sequence[Mapping[str, Any]]
    minimum: int
    maximum: int
    items: dict[str, Any]
    prefixItems: list[dict[str, Any]]
    minItems: int
    maxItems: int
    maxLength: int


class PresetDescription(TypedDict):
    name: str
    title: Message
    blurb: Message
    settings: dict[str, Any]


class SettingsDescription(TypedDict):
    fields: dict[str, FieldDescription]
    presets: list[PresetDescription]


def form(
    title: Message,
    help: Message | None = None,
    *,
    group: Message,
    widget: str | None = None,
    labels: Mapping[Any, Message | str] | None = None,
    when: Mapping[str, Sequence[Any]] | None = None,
    personal: bool = False,
    per_seat: bool = False,
) -> Form:
    """How a setting is asked for, beyond what its type says.

    `labels` names the choices, or for a number the usual ones; only digits are plain text. `when`
    shows the setting only while other settings have one of the values listed. A `personal`
    setting is about these players, not the kind of game, so choosing a preset leaves it as it is.
    One that is `per_seat` is personal too: a list by seat, whose items belong to the players.
    """
    return Form(title, help, group, widget, labels, when, personal or per_seat, per_seat)


def describe_fields(model: type[FrozenModel]) -> dict[str, FieldDescription]:
    """Every field, in order. One without a `form` has only its schema, and is not asked for."""
    described: dict[str, FieldDescription] = model.model_json_schema()["properties"]
    for name, field in described.items():
        field.pop("title", None)  # pydantic makes one from the field's name, in English
        if asked := label_of(model.model_fields[name], Form):
            field["title"], field["group"] = asked.title, asked.group
            field["widget"], field["when"] = asked.widget, asked.when
            field["labels"] = list(asked.labels.items()) if asked.labels else None
            if asked.help:
                field["description"] = asked.help
            if asked.personal:
                field["personal"] = True
            if asked.per_seat:
                field["per_seat"] = True
            if unit := place_of(model, [name]).unit:
                field["unit"] = unit.value
    return described


def describe_settings(
    model: type[FrozenModel], presets: Mapping[str, Preset]
) -> SettingsDescription:
    """The House rules form. Its words are messages, so one copy serves every language."""
    return {
        "fields": describe_fields(model),
        "presets": [
            {
                "name": name,
                "title": preset.title,
                "blurb": preset.blurb,
                "settings": read(model, preset.settings).model_dump(mode="json"),
            }
            for name, preset in presets.items()
        ],
    }


def seconds(*usual: int) -> dict[int | None, Message]:
    """Labels for a clock that may also be off."""
    return {**{length: clock_label(length) for length in usual}, None: msg("No clock")}


def _read_time(value: object) -> object:
    """Text that is no time is left, to be refused with its field's name."""
    length = seconds_in(value) if isinstance(value, str) else None
    return value if length is None else length


def _tidy_operations(ops: str) -> str:
    if not ops or not set(ops) <= set(OPERATIONS):
        raise DiceMathError("bad_input", msg("Choose at least one operation, from + - * / ^."))
    return "".join(op for op in OPERATIONS if op in ops)


def _tidy_code(code: str | None) -> str | None:
    return parse_code(code) if code and code.strip() else None


Operations = Annotated[
    str, AfterValidator(_tidy_operations), form(msg("Operations"), group=MATHS, widget="operations")
]
RoundCode = Annotated[
    str | None,
    AfterValidator(_tidy_code),
    form(
        msg("Round code"),
        msg("The same code gives the same game, like WOLF-4821."),
        group=DICE,
        personal=True,
    ),
]
RealDice = Annotated[
    bool,
    form(
        msg("Real dice"),
        msg("Roll your own dice and type in what they show."),
        group=DICE,
        personal=True,
    ),
]
Seconds = Annotated[int, Field(ge=3, le=3600), BeforeValidator(_read_time), Unit.SECONDS]
