"""Every mutant that mutmut's operators can make, and a sample of them.

Its own walk passes over decorated functions, constants and fields, which are much of the rules.
"""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass, fields
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from typing import Any

import libcst as cst
from mutmut.mutation.mutators import mutation_operators

Nodes = tuple[Any, ...]  # from a module, down to one of its parts

_MESSAGES = ("msg", "msg_n", "msg_in")
_TYPES = ("Annotated", "Literal", "Callable", "Mapping", "dict", "frozenset", "tuple")


@dataclass(frozen=True)
class Mutant:
    file: Path
    before: str
    after: str

    @property
    def line(self) -> int:
        pairs = zip(self.before.splitlines(), [*self.after.splitlines(), None], strict=False)
        return next(number for number, (old, new) in enumerate(pairs, 1) if old != new)

    @property
    def diff(self) -> str:
        lines = difflib.unified_diff(self.before.splitlines(), self.after.splitlines(), n=0)
        return "\n".join(line for line in islice(lines, 2, None) if not line.startswith("@@"))


def draw(files: list[Path], count: int, seed: int) -> tuple[list[Mutant], int]:
    """A uniform sample, and the number that it was drawn from."""
    modules = {file: cst.parse_module(file.read_text("utf-8")) for file in files}
    changes = [(file, *change) for file in files for change in _changes((modules[file],))]
    Random(seed).shuffle(changes)
    mutants = (
        Mutant(file, file.read_text("utf-8"), _replaced(path, new).code)
        for file, path, new in changes
    )
    return list(islice(filter(_compiles, mutants), count)), len(changes)


def _replaced(path: Nodes, new: Any) -> Any:
    """The module. LibCST's `deep_replace` would copy all of it, which takes ten times as long."""
    for old, parent in pairwise(reversed(path)):
        for field in fields(parent):
            if (held := getattr(parent, field.name)) is old:
                new = parent.with_changes(**{field.name: new})
            elif isinstance(held, tuple | list) and old in held:
                new = parent.with_changes(**{field.name: [new if n is old else n for n in held]})
    return new


def _compiles(mutant: Mutant) -> bool:
    try:
        compile(mutant.after, mutant.file, "exec")
    except SyntaxError:
        return False
    return True


def _changes(path: Nodes, in_type: bool = False) -> Iterator[tuple[Nodes, Any]]:
    """A call within a type, such as `Field(le=20)`, is a rule and no part of the type."""
    node = path[-1]
    if _called(node) == "TypeVar" or isinstance(node, cst.BaseParenthesizableWhitespace):
        return
    in_type = _is_type(node) or (in_type and not isinstance(node, cst.Call))
    if not in_type:
        operators = (operator for kind, _, operator in mutation_operators if isinstance(node, kind))
        yield from ((path, new) for operator in operators for new in operator(node))
    wording = _wording(node)
    for child in node.children:
        if child not in wording:
            yield from _changes((*path, child), in_type)


def _is_type(node: Any) -> bool:
    if isinstance(node, cst.Assign):
        return _called(node.value) == "TypeVar" or _is_type(node.value)
    if isinstance(node, cst.Subscript):
        return isinstance(node.value, cst.Name) and node.value.value in _TYPES
    return isinstance(node, cst.Annotation)


def _wording(node: Any) -> list[Any]:
    """The arguments of a call that are English. A phrase's name and a refusal's code are not."""
    name = _called(node)
    if name in _MESSAGES or name in ("TypeError", "ValueError"):
        arguments = node.args
    elif name == "phrase":
        arguments = node.args[1:]
    else:
        return []
    return [arg for arg in arguments if not arg.keyword and isinstance(arg.value, cst.BaseString)]


def _called(node: Any) -> str | None:
    return (
        node.func.value if isinstance(node, cst.Call) and isinstance(node.func, cst.Name) else None
    )
