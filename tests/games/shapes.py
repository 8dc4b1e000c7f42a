"""Whether a value is what its annotation says. The page's types are generated from those."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, ClassVar, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from dicemath.words import Message


def misfits(value, kind, path=""):
    """The path to each part that is not."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in (Any, object):
        return
    if origin in (Union, UnionType):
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
        fields = _fields(type(value))
        if isinstance(value, BaseModel):  # `model_copy` takes any name
            yield from (f"{path}.{name}" for name in value.model_fields_set - fields.keys())
        elif not value.__dataclass_params__.frozen:
            yield f"{path} can be changed"
        for name, field in fields.items():
            yield from misfits(getattr(value, name), field, f"{path}.{name}")
    elif isinstance(value, Mapping) and parts:
        for pair in value.items():
            yield from misfits(pair, tuple[parts[0], parts[1]], path)
    elif origin is tuple and ... not in parts:
        yield from [] if len(value) == len(parts) else [path]
        for each, part in zip(value, parts, strict=False):
            yield from misfits(each, part, path)
    elif parts:
        for each in value:
            yield from misfits(each, parts[0], path)


def _likeliest(value, kinds):
    return [kind for kind in kinds if kind is type(value)] or kinds


def _runtime_type(kind):
    kind = get_origin(kind) or kind
    while hasattr(kind, "__supertype__"):
        kind = getattr(kind.__supertype__, "__origin__", kind.__supertype__)
    return (int, float) if kind is float else kind


@cache
def _fields(kind):
    hints = get_type_hints(kind)
    names = kind.model_fields if issubclass(kind, BaseModel) else hints
    return {name: hints[name] for name in names if get_origin(hints[name]) is not ClassVar}
