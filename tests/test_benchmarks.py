"""`benchmarks/year.py` asks for every GET address, so a new one must not stop it."""

from importlib import import_module
from pathlib import Path

import pytest

pytestmark = pytest.mark.anyio


async def test_the_year_s_benchmark_can_ask_for_everything_that_it_times(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    history, year = import_module("history"), import_module("year")
    for count in ("LESSONS", "GAMES", "TOURNAMENTS"):
        monkeypatch.setattr(history, count, 2)
    year.load_use_cases()
    import_module("dicemath.web.app")  # as any earlier test may have, which adds to the table
    size = history.Size(pupils=4, rounds=1, goes=1, doers=1)
    term = await history.copy_of_kept(tmp_path, tmp_path / "term.db", size, terms=1)
    try:
        for name, _ in year.timed_addresses():
            assert await year.sent_for(term, name)
        for name, file in year.EXPORTS:
            assert await year.exported(term, name, file)
        for whole_class in (False, True):
            in_all, writing = await year.erasing(term, whole_class)
            assert 0 < writing < in_all
    finally:
        term.engine.database.close()
