"""Pytest plugins that choose the tests of a run, and say how each went."""

import builtins
import gc
import os
import signal
import time
from collections.abc import Callable, Generator
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from tools.mutation.reach import ON_IMPORT, Passed, Place

Send = Callable[[object], None]

_ENDLESS = 10  # a test is, after this many CPU seconds, and this many times its usual time
_LOADING = 5  # CPU seconds, as usual for collecting a thousand tests
_STUCK = 180  # seconds by the wall, which catch nothing: the machine may only be busy


def caches_in(files: list[Path]) -> list[Any]:
    """A full one would keep a test from reaching the function, or from meeting its mutant."""
    names, kind = {str(file.resolve()) for file in files}, type(cache(len))
    gc.unfreeze()
    caches: list[Any] = [each for each in gc.get_objects() if type(each) is kind]
    gc.freeze()
    codes = ((each, getattr(each.__wrapped__, "__code__", None)) for each in caches)
    return [each for each, code in codes if code and code.co_filename in names]


class _Reporter:
    """Sends a `Passed` for each test that passes, and the id of any that fails."""

    def __init__(self, tests: list[Passed], send: Send) -> None:
        self.tests, self.send = {test.id: test for test in tests}, send
        self.outcomes = set[str]()
        self.reached: set[Place] = vars(builtins).setdefault("REACHED", set())

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.began = time.process_time()
        self.outcomes.clear()
        self.reached.clear()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.outcomes.add(report.outcome)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if self.outcomes == {"passed"}:
            self.send(Passed(nodeid, time.process_time() - self.began, frozenset(self.reached)))
        elif "failed" in self.outcomes:
            self.send(nodeid)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.send(ON_IMPORT)


class Survey(_Reporter):
    """Runs the tests that it was not given."""

    def __init__(self, files: list[Path], tests: list[Passed], send: Send) -> None:
        super().__init__(tests, send)
        self.files = files

    def pytest_runtest_setup(self) -> None:
        for each in self.caches:
            each.cache_clear()

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        self.send(Passed(ON_IMPORT, 0, frozenset(self.reached)))
        self.caches = caches_in(self.files)
        for item in items:
            if item.nodeid in self.tests:
                self.send(self.tests[item.nodeid])
        items[:] = [item for item in items if item.nodeid not in self.tests]


class Chosen(_Reporter):
    """Runs the tests that it was given, in their order."""

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        collected = {item.nodeid: item for item in items}
        items[:] = [collected[id] for id in self.tests if id in collected]


class Trial(Chosen):
    """It ends the process at the first failure, or once its time is spent."""

    def __init__(self, tests: list[Passed], seconds: float, send: Send) -> None:
        super().__init__(tests, send)
        self.seconds = seconds
        signal.signal(signal.SIGPROF, self._fail)
        self._begin(ON_IMPORT, _LOADING)

    def _begin(self, what: str, usual: float) -> None:
        self.running = what
        signal.setitimer(signal.ITIMER_PROF, _ENDLESS * max(1, usual))
        signal.alarm(_STUCK)

    def _fail(self, *_: object) -> None:
        self.send(self.running)
        os._exit(0)

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None, Any, Any]:
        try:
            return (yield)
        except Exception:
            self._fail()

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._fail()

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        if time.process_time() > self.seconds:
            os._exit(0)
        super().pytest_runtest_logstart(nodeid)
        self._begin(nodeid, self.tests[nodeid].seconds)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self._fail()

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        """Only a failure is sent."""
