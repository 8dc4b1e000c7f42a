"""Runs of pytest, each in a fork of a process that has loaded as much as it safely can."""

import gc
import multiprocessing
import os
import resource
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from inspect import CO_NEWLOCALS
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import pytest

from tools.mutation.mutants import Mutant
from tools.mutation.plugins import Chosen, Send, Survey, Trial, caches_in
from tools.mutation.reach import Passed, Plan, with_probes

_LIBRARIES = (
    *("alembic.command", "alembic.config", "anyio.pytest_plugin", "httpx", "hypothesis.stateful"),
    *("networkx", "pdfplumber", "pydantic.main", "sqlalchemy.dialects.postgresql", "xdist.plugin"),
)
_PYTEST = ("-q", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "-k", "not postgres")
_MEMORY = 8 << 30
_TRIED_FIRST = 8  # tests: most mutants are caught by these, before other files need be collected

Trials = Mapping[int, tuple[Mutant, Plan]]


def warm_up() -> None:
    for library in _LIBRARIES:
        import_module(library)
    gc.freeze()  # or each collection in a fork would copy all that is loaded


def survey(files: list[Path], arguments: list[str], known: list[Passed]) -> list[Passed | str]:
    """Runs each test that is not `known` on the unchanged code, noting what it reaches."""
    with _written({file: with_probes(file) for file in files}):
        return list(_forked(lambda send: _pytest(arguments, Survey(files, known, send))))


def rerun(tests: list[Passed]) -> set[str]:
    """Those that pass."""
    outcomes = _forked(lambda send: _pytest(_files_of(tests), Chosen(tests, send))) if tests else ()
    return {test.id for test in outcomes if isinstance(test, Passed)}


def catchers(trials: Trials, seconds: float) -> Iterator[tuple[int, str | None]]:
    """Each mutant's number, with the first test that fails within `seconds`, if any does."""
    late = {number: trial for number, trial in trials.items() if not trial[1].is_met_on_import}
    if late:
        files = _files_of([test for _, plan in late.values() for test in plan.tests])
        yield from _forked(lambda send: _pytest(files, _Swapper(late, seconds, send)))
    for number, (mutant, plan) in trials.items():
        if plan.is_met_on_import:
            with _written({mutant.file: mutant.after}):
                yield number, _failure(partial(_from_the_start, plan.tests, seconds))


def _from_the_start(tests: list[Passed], seconds: float, send: Send) -> None:
    for some in filter(None, (tests[:_TRIED_FIRST], tests[_TRIED_FIRST:])):
        _pytest(_files_of(some), Trial(some, seconds, send))


class _Swapper:
    """A pytest plugin. Tests are collected once, and each fork swaps in one mutant's functions."""

    def __init__(self, trials: Trials, seconds: float, send: Send) -> None:
        self.trials, self.seconds, self.send = trials, seconds, send

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        import_module("tests.support").empty_database()
        for cache in caches_in([mutant.file for mutant, _ in self.trials.values()]):
            cache.cache_clear()
        gc.unfreeze()
        self.functions = [each for each in gc.get_objects() if isinstance(each, FunctionType)]
        gc.freeze()
        for number, (mutant, plan) in self.trials.items():
            self.send((number, _failure(partial(self._try, session, mutant, plan))))
        return True

    def _try(self, session: pytest.Session, mutant: Mutant, plan: Plan, send: Send) -> None:
        file = str(mutant.file.resolve())
        before, after = (compile(source, file, "exec") for source in (mutant.before, mutant.after))
        swaps = dict(zip(_functions_in(before), _functions_in(after), strict=True))
        for function in self.functions:
            if function.__code__.co_filename == file:
                function.__code__ = swaps.get(function.__code__, function.__code__)
        session.config.pluginmanager.register(trial := Trial(plan.tests, self.seconds, send))
        trial.pytest_collection_modifyitems(items := list(session.items))
        for item, following in zip(items, [*items[1:], None], strict=False):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)


def _functions_in(code: CodeType) -> Iterator[CodeType]:
    """Of a module, and of its classes."""
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from [each] if each.co_flags & CO_NEWLOCALS else _functions_in(each)


def _files_of(tests: list[Passed]) -> list[str]:
    return sorted({test.file for test in tests})


def _pytest(arguments: list[str], plugin: object) -> None:
    pytest.main([*_PYTEST, *arguments], [plugin])


def _failure(work: Callable[[Send], None]) -> str | None:
    return next(iter([each for each in _forked(work) if isinstance(each, str)]), None)


def _forked(work: Callable[[Send], None]) -> Iterator[Any]:
    """All that the work sends."""
    results, sender = multiprocessing.Pipe(duplex=False)
    sys.stdout.flush()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            work(sender.send)
        finally:
            os._exit(0)
    sender.close()
    with results, suppress(EOFError):
        while True:
            yield results.recv()
    os.waitpid(child, 0)


@contextmanager
def _written(sources: dict[Path, str]) -> Iterator[None]:
    def write(file: Path, source: str) -> None:
        file.write_text(source, "utf-8")
        for compiled in file.parent.glob(f"__pycache__/{file.stem}.*"):
            compiled.unlink()  # it is dated only to the second

    originals = {file: file.read_text("utf-8") for file in sources}
    for file, source in sources.items():
        write(file, source)
    yield
    for file, source in originals.items():
        write(file, source)
