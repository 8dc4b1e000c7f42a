import gc
import re
import signal
from functools import partial

import argon2
import pytest

from dicemath.storage import engines
from dicemath.storage.database import Database
from dicemath.words import DiceMathError
from tests import luck
from tests.compiled_sql import sharing_engine
from tests.needs import find_postgres, missing
from tests.postgres import Postgres
from tests.support import Wall, empty_database, quiet_engine

# Under nohup, the programs that tests start would ignore SIGHUP too. A handler is not inherited.
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)

# Python's own threshold, 700 new objects, has the collector go over most of them several times.
gc.set_threshold(50_000)

# Longest first, so that no worker is left with a long file when the others have finished.
_SLOW = (
    "tests/test_app.py",
    "tests/offline/test_site.py",
    "tests/browser/test_words.py",
    "tests/browser/",
    "tests/app/lessons/test_whose_work_in_any_order.py",
    "tests/test_",
    "tests/cli/",
    "tests/words/",
    "tests/sheets/",
    "",
)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser test often waits for a frame or a timer."""
    return (yield) + 1


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [*map(item.nodeid.startswith, _SLOW)].index(True))


def pytest_collection_finish():
    gc.freeze()  # or each full collection goes through every module and every test


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="another seed for dice, boards, bots and names")


# A server in a process of its own, such as the built app, still pays the whole cost.
_QUICK_HASHER = partial(argon2.PasswordHasher, time_cost=1, memory_cost=8, parallelism=1)


def _well_formed_refusal(error, code, message, span=None, *, made=DiceMathError.__init__):
    """Whichever test meets one: it has a code that a program can match, and a whole sentence."""
    is_whole = message and None not in getattr(message, "args", {}).values()
    if not (is_whole and re.fullmatch("[a-z_]+", code or "")):
        pytest.fail(f"Malformed: {code!r}, {message!r}")  # pydantic would swallow an assertion
    made(error, code, message, span)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Not a fixture, so that it comes before those that a module shares."""
    with pytest.MonkeyPatch.context() as patch:
        luck.seed(patch, f"{item.config.getoption('luck')} {item.nodeid}")
        patch.setattr(DiceMathError, "__init__", _well_formed_refusal)
        patch.setattr(argon2, "PasswordHasher", _QUICK_HASHER)
        patch.setattr(engines, "create_engine", sharing_engine)
        return (yield)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    if not find_postgres():
        missing("PostgreSQL")
    with Postgres() as server, pytest.MonkeyPatch.context() as patch:
        # Its backups would go to the user's own data folder.
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield server


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    Database(url := postgres.new_database()).close()
    return url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """A test that uses this, or `database` or `engine`, runs on both kinds of database.

    For `database` it is a copy of one that is migrated already.
    """
    migrated = "database" in request.fixturenames
    if request.param == "postgres":
        like = request.getfixturevalue("migrated_postgres") if migrated else None
        server = request.getfixturevalue("postgres")
        url = server.new_database(like=like)
        request.addfinalizer(lambda: server.drop(url))
        return url
    if migrated:
        (tmp_path / "dicemath.db").write_bytes(empty_database())
    return str(tmp_path / "dicemath.db")


@pytest.fixture
def database(database_url):
    with Database(database_url) as opened:
        yield opened


@pytest.fixture
def wall():
    return Wall()


@pytest.fixture
def engine(database, wall):
    return quiet_engine(database, wall)
