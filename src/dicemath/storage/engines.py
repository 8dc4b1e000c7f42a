"""From what a user names as the database to an engine that can be trusted with it."""

import sqlite3
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DisconnectionError

from dicemath.words import DiceMathError, msg

CONNECTIONS = 16  # one for each of a `Database`'s threads
LISTENER = "dicemath listener"  # PostgreSQL's name for a connection that each running process has
# A database that has silently gone must fail an action in seconds, not hang it.
POSTGRES_PATIENCE = {"connect_timeout": 5, "tcp_user_timeout": 8000, "keepalives_idle": 5}
# Without fullfsync, macOS calls a write done while it is still in the drive's own memory.
_PRAGMAS = ("foreign_keys=ON", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON")


def database_url(where: str | None) -> URL:
    """`where` is a PostgreSQL or SQLite URL, a file's path, or None for the user's own folder."""
    if not where or "://" not in where:
        path = Path(where) if where else user_data_path("dicemath", appauthor=False) / "dicemath.db"
        return URL.create("sqlite", database=str(path.expanduser()))
    try:
        url = make_url(where)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=url.database)
    raise DiceMathError(
        "bad_input",
        msg("The database is a file's path, or a URL like postgresql://user@host/name."),
    )


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def named_after(url: URL, suffix: str) -> Path:
    """A file beside the database; or for PostgreSQL, beside the default one."""
    file = file_of(url)
    home = (file or Path(database_url(None).database or "")).resolve().parent
    return home / f"{file.stem if file else f'postgresql-{url.database}'}{suffix}"


def describe(url: URL) -> str:
    """The database's name for messages, without its password."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}))


def engine_for(url: URL) -> Engine:
    return _sqlite(url) if file_of(url) else _postgres(url)


def _sqlite(url: URL) -> Engine:
    # Left to itself, the driver would keep DDL and reads outside transactions.
    options = {"isolation_level": None, "timeout": 5}
    engine = create_engine(url, pool_size=CONNECTIONS, connect_args=options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        # In kB. Each connection has its own, which any other's commit makes useless.
        connection.execute("PRAGMA cache_size=-500")

    return engine


def _postgres(url: URL) -> Engine:
    try:
        engine = create_engine(
            url, pool_size=CONNECTIONS, pool_use_lifo=True, connect_args=POSTGRES_PATIENCE
        )
    except ImportError:
        raise DiceMathError(
            "bad_input",
            msg(
                'PostgreSQL needs an extra. In the dicemath folder, run: pip install ".[postgres]"'
            ),
        ) from None

    @event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        """Unlike a ping, this needs no trip to the server."""
        try:
            connection.pgconn.consume_input()  # its last words, if it has hung up
            connection.pgconn.consume_input()  # and then the end
        except engine.dialect.loaded_dbapi.Error as error:
            raise DisconnectionError from error

    return engine


def begin(connection: Connection, *, writing: bool) -> None:
    """Start a transaction; one that only reads sees a single moment throughout."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
    elif not writing:
        connection.execution_options(isolation_level="REPEATABLE READ")
