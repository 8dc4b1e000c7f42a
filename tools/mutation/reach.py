"""Which tests reach each statement, so that a mutant meets those first.

Each statement is made to report itself, since tracing would double the time that the tests take.
"""

import ast
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.mutation.mutants import Mutant

Place = tuple[str, str]  # a file; and a statement, known by its function and its text

ON_IMPORT = "on import"  # stands for a test, in what happens before any is run
_OVERHEAD = 0.003  # seconds for each test, beyond its own
_Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Passed:
    """A test, as it ran on the unchanged code."""

    id: str
    seconds: float
    reached: frozenset[Place]

    @property
    def file(self) -> str:
        return self.id.partition("::")[0]


def with_probes(file: Path) -> str:
    """The file's source, with each statement of a function adding its place to `REACHED`."""
    tree = ast.parse(file.read_text("utf-8"))
    probed = _statements(tree)

    def with_probe(statement: ast.stmt) -> list[ast.stmt]:
        if statement not in probed:
            return [statement]
        return [*ast.parse(f"REACHED.add({(str(file), probed[statement])})").body, statement]

    for node in list(ast.walk(tree)):
        for field, block in ast.iter_fields(node):
            if block and isinstance(block, list) and isinstance(block[0], ast.stmt):
                setattr(node, field, [each for old in block for each in with_probe(old)])
    return ast.unparse(tree)


def _statements(tree: ast.AST) -> dict[ast.stmt, str]:
    """Those within functions, but for docstrings, each with a name that outlasts most edits."""
    return {
        node: f"{function.name} {ast.unparse(node).splitlines()[0][:80]}"
        for function in ast.walk(tree)
        if isinstance(function, _Function)
        for top in function.body[bool(ast.get_docstring(function)) :]
        for node in ast.walk(top)
        if isinstance(node, ast.stmt)
    }


@dataclass(frozen=True)
class Plan:
    tests: list[Passed]  # the likeliest to catch it first
    is_met_on_import: bool


def plan_for(mutant: Mutant, passed: list[Passed], seconds: float) -> Plan:
    """As many tests as take `seconds`. Test files take turns, and the nearest get the most time."""
    statements, is_in_a_function = _affected(mutant)
    places = {(str(mutant.file), statement) for statement in statements}
    known = frozenset().union(*(test.reached for test in passed))
    in_its_file = {place for place in known if place[0] == str(mutant.file)}
    if not any(places & test.reached for test in passed):  # it may be newer than the survey
        functions = {(file, statement.partition(" ")[0]) for file, statement in places}
        places = {
            (file, text)
            for file, text in in_its_file
            if (file, text.partition(" ")[0]) in functions
        }
    is_met = any(test.id == ON_IMPORT and places & test.reached for test in passed)
    spent, ranked = Counter[tuple[str, bool]](), []
    for test in sorted(passed, key=lambda test: test.seconds):
        reaches = not places.isdisjoint(test.reached)
        if test.id != ON_IMPORT:
            spent[test.file, reaches] += 10 + round(test.seconds * 1000)
            is_named = mutant.file.parent.name in test.id.partition("::")[2]
            distance = 1 if is_named else _distance(test.file, mutant.file)
            distance *= 1 if reaches else 10 if in_its_file.isdisjoint(test.reached) else 2
            ranked.append((spent[test.file, reaches] * distance, reaches, test))
    # The others may meet it too, through a cache or by what was worked out on import.
    left = {True: seconds, False: seconds / (10 if is_in_a_function and not is_met else 2)}
    chosen = []
    for _, reaches, test in sorted(ranked, key=lambda each: each[0]):
        if test.seconds + _OVERHEAD <= left[reaches]:
            left[reaches] -= test.seconds + _OVERHEAD
            chosen.append(test)
    return Plan(chosen, is_met or not is_in_a_function)


@cache
def _distance(test_file: str, source: Path) -> int:
    """Least for a file that imports the module, and then for one in the mirrored folder."""
    *_, folder, module = source.with_suffix("").parts
    if re.search(rf"{folder}(\.| import .*\b){module}\b", Path(test_file).read_text("utf-8")):
        return 1
    own, mirrored = Path(test_file).parts[1:3], source.parts[2:4]
    return 2 if own == mirrored else 5 if own[0] == mirrored[0] else 30


def _affected(mutant: Mutant) -> tuple[set[str], bool]:
    """Its statement, if in a function; or else those that it heads, or that use its constant."""
    tree, line = ast.parse(mutant.before), mutant.line

    def holds(node: ast.stmt) -> bool:
        first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
        return first <= line <= (node.end_lineno or first)

    *_, changed = (node for node in ast.walk(tree) if isinstance(node, ast.stmt) and holds(node))
    statements = _statements(tree)
    if changed in statements:
        return {statements[changed]}, True
    if isinstance(changed, _Function | ast.ClassDef):
        return set(_statements(changed).values()), False
    names = _names(changed, ast.Store)
    return {statements[each] for each in statements if names & _names(each, ast.Load)}, False


def _names(statement: ast.stmt, use: type) -> set[str]:
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in ast.walk(statement)
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, use)
    }
