"""What the rules and the use cases hold before anything is played: tables, defaults and caches.

A server shares all of it between its rooms, so none may change, or grow without end.
"""

import pkgutil
from dataclasses import MISSING, fields, is_dataclass
from importlib import import_module
from inspect import get_annotations, getsource
from symtable import symtable
from typing import ClassVar, get_origin, get_type_hints

import pytest
from pydantic import BaseModel

from dicemath.games.curriculum.levels import Level
from dicemath.words import Message
from tests.games.shapes import misfits

PACKAGES = (
    *("games", "maths", "tournaments", "coach.games", "coach.record", "coach.reports"),
    *("app.access", "app.lessons", "app.tournaments"),
)
FOLDERS = {"app.core": ["app.core.caller", "app.core.needs"], "storage": ["storage.results"]}
for package in PACKAGES:
    for found in pkgutil.walk_packages(
        import_module(f"dicemath.{package}").__path__, "dicemath." + package + "."
    ):
        name = found.name.removeprefix("dicemath.")
        FOLDERS.setdefault(name if found.ispkg else name.rpartition(".")[0], []).append(name)

# Each belongs to one request, or is added up from results.
CHANGING = {"Caller", "Honours", "Record", "Tallies", "Tally", "Trail"}
# Each is keyed by one of a fixed few: a unit, a level, a fact, or a small board's marks.
CACHED_FOR_GOOD = {
    *("_easiest_first", "leading_to", "_question", "markers_to_a_row", "_worth"),
    "available_timezones",
}


@pytest.fixture(params=sorted(FOLDERS))
def modules(request):
    return [import_module(f"dicemath.{name}") for name in FOLDERS[request.param]]


def own(module):
    return [v for v in vars(module).values() if getattr(v, "__module__", "") == module.__name__]


def classes_in(modules):
    return [each for module in modules for each in own(module) if isinstance(each, type)]


def defaults_of(kind):
    if issubclass(kind, BaseModel):
        optional = (pair for pair in kind.model_fields.items() if not pair[1].is_required())
        return {name: field.get_default(call_default_factory=True) for name, field in optional}
    if is_dataclass(kind):
        made = {f.name: f.default_factory() for f in fields(kind) if f.default_factory != MISSING}
        return made | {f.name: f.default for f in fields(kind) if f.default is not MISSING}
    return getattr(kind, "_field_defaults", {})


def leaves(value):
    if isinstance(value, dict | tuple | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from leaves(each)
    else:
        yield value


def assigned_in(module):
    symbols = symtable(getsource(module), "", "exec").get_symbols()
    return [each.get_name() for each in symbols if each.is_assigned() and not each.is_namespace()]


def faults_in(module):
    """Levels only repeat the units, which are long."""
    annotated = get_annotations(module)
    for name in assigned_in(module):
        value = getattr(module, name)
        parts = [*leaves(value)]
        if value is None:
            yield name
        elif name in annotated and not any(isinstance(each, Level) for each in parts):
            yield from misfits(value, annotated[name], name)
        else:
            for each in parts:
                if isinstance(each, Message) or (
                    is_dataclass(each) and not isinstance(each, type | Level)
                ):
                    yield from misfits(each, type(each), name)


def test_each_table_and_each_default_is_what_its_type_says(modules):
    assert [fault for module in modules for fault in faults_in(module)] == []
    for kind in classes_in(modules):
        hints = get_type_hints(kind)
        shared = (name for name, hint in hints.items() if get_origin(hint) is ClassVar)
        of_class = {
            n: getattr(kind, n) for n in shared if not hasattr(BaseModel, n) and n[0] != "_"
        }
        for name, value in (defaults_of(kind) | of_class).items():
            assert not [*misfits(value, hints[name])], f"{kind.__name__}.{name}"


def test_values_are_frozen_and_caches_are_bounded(modules):
    values = filter(is_dataclass, classes_in(modules))
    assert {kind.__name__ for kind in values if not kind.__dataclass_params__.frozen} <= CHANGING
    caches = [each for module in modules for each in own(module) if hasattr(each, "cache_info")]
    assert {c.__name__ for c in caches if not c.cache_info().maxsize} <= CACHED_FOR_GOOD
