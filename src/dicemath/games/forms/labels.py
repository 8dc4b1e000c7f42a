"""What a field is called, what it counts, and how a form asks for it: notes in its `Annotated`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from dicemath.words import Message


@dataclass(frozen=True, eq=False)
class Label:
    """What a refusal calls the field."""

    title: Message


@dataclass(frozen=True, eq=False)
class Form(Label):
    """A row of the House rules form: see `fields.form`."""

    help: Message | None
    group: Message
    widget: str | None
    labels: Mapping[Any, Message | str] | None
    when: Mapping[str, Sequence[Any]] | None
    personal: bool
    per_seat: bool


class Unit(Enum):
    """What a number measures, or what a list is a list of."""

    SECONDS = "seconds"
    NUMBERS = "numbers"
    DICE = "dice"


L = TypeVar("L", bound=Label)


def label_of(field: FieldInfo, kind: type[L]) -> L | None:
    """The last one, so that a setting can replace the form that its type came with."""
    return next((note for note in reversed(field.metadata) if isinstance(note, kind)), None)


@dataclass(frozen=True)
class Place:
    """A value within a model, as a person would know it."""

    name: str | None = None  # of the innermost field
    title: Message | None = None
    unit: Unit | None = None


def place_of(model: type[BaseModel], path: Sequence[str | int]) -> Place:
    """`path` is as a validation error gives it, such as `("settings", "targets", 2)`."""
    name, title, unit = None, None, None
    for note in _notes_along(model, path):
        match note:
            case str():
                name, title, unit = note, None, None
            case Label():
                title = note.title
            case Unit():
                unit = note
    return Place(name, title, unit)


def _notes_along(kind: Any, path: Sequence[str | int]) -> Iterator[object]:
    """From the outside in: each field's name, and then the notes on its type."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        yield from parts[1:]
        yield from _notes_along(parts[0], path)
    elif origin in (Union, UnionType):
        for part in parts:
            yield from _notes_along(part, path)
    elif path and origin in (tuple, list):
        yield from _notes_along(parts[0], path[1:])
    elif path and isinstance(kind, type) and issubclass(kind, BaseModel):
        yield str(path[0])
        if field := kind.model_fields.get(str(path[0])):
            yield from field.metadata
            yield from _notes_along(field.annotation, path[1:])
