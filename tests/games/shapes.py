"""Whether a value is what its annotation says. The page's types are generated from those."""

from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from pydantic import BaseModel
from typing_extensions import is_typeddict

from dicemath.words import Message


def misfits(value, kind, path=""):
    """The path to each part that is not."""
    if type(value) is kind and kind in (int, str, bool, NoneType):
        return
    origin, parts = get_origin(kind), get_args(kind)
    if kind in (Any, object) or isinstance(kind, TypeVar):
        return
    if origin in (Annotated, ClassVar):
        yield from misfits(value, parts[0], path)
    elif origin in (Union, UnionType):
        yield from min(
            (list(misfits(value, part, path)) for part in _likeliest(value, parts)), key=len
        )
    elif origin is Literal:
        yield from [] if value in parts else [path]
    elif not isinstance(value, _runtime_type(kind)):
        yield path
    elif isinstance(value, Message):
        yield from [path] if "None" in str(value) and value.args else []
    elif is_dataclass(value) or isinstance(value, BaseModel):
        yield from _in_fields(value, parts, path)
    elif isinstance(value, Mapping) and parts:
        for pair in value.items():
            yield from misfits(pair, tuple[parts[0], parts[1]], path)
    elif origin is tuple and ... not in parts:
        yield from [] if len(value) == len(parts) else [path]
        for each, part in zip(value, parts, strict=False):
            yield from misfits(each, part, path)
    elif parts and origin not in (AsyncIterator, Callable, type) and not isinstance(value, range):
        for each in value:
            yield from misfits(each, parts[0], path)


def _in_fields(value, parts, path):
    fields = _fields(type(value))
    given = dict(zip(getattr(value, "__parameters__", ()), parts, strict=False))
    if isinstance(value, BaseModel):  # `model_copy` takes any name
        yield from (f"{path}.{name}" for name in value.model_fields_set - fields.keys())
    for name, field in fields.items():
        kind = given.get(field, field) if isinstance(field, TypeVar) else field
        yield from misfits(getattr(value, name), kind, f"{path}.{name}")


def _likeliest(value, kinds):
    return [kind for kind in kinds if kind is type(value)] or kinds


def _runtime_type(kind):
    kind = get_origin(kind) or kind or NoneType
    while hasattr(kind, "__supertype__"):
        kind = getattr(kind.__supertype__, "__origin__", kind.__supertype__)
    return (int, float) if kind is float else dict if is_typeddict(kind) else kind


@cache
def _fields(kind):
    hints = get_type_hints(kind)
    names = kind.model_fields if issubclass(kind, BaseModel) else hints
    return {name: hints[name] for name in names if get_origin(hints[name]) is not ClassVar}
