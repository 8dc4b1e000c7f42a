"""Why a database refused, told truly: a full disk and damage each need a different remedy."""

import errno
import sqlite3

from sqlalchemy.exc import DBAPIError

from dicemath.words import DiceMathError, msg

_POSTGRES_DEADLOCK = "40P01"
_POSTGRES_FULL = {"53100"}
_POSTGRES_READ_ONLY = "25006"
_POSTGRES_DAMAGED = {"XX001", "XX002"}


def refusal_for(error: BaseException) -> DiceMathError:
    """For whoever asked for something while the server runs."""
    if is_damage(error):
        return DiceMathError(
            "damaged",
            msg(
                "Part of what dicemath has saved is damaged, so this can't be done. "
                "Whoever runs dicemath can restore a backup."
            ),
        )
    if is_read_only(error):
        words = msg("dicemath isn't allowed to save, so that didn't count. Tell whoever runs it.")
    elif is_disk_full(error):
        words = msg("The server's disk is full, so that didn't count. Try again in a moment.")
    else:
        words = msg("The server can't save just now, so that didn't count. Try again in a moment.")
    return DiceMathError("unavailable", words)


def cannot_open(name: str, error: BaseException) -> DiceMathError:
    """For whoever starts dicemath."""
    if is_disk_full(error):
        return DiceMathError("unavailable", f"Can't use the database {name}: the disk is full.")
    if is_read_only(error):
        advice = "Let dicemath write to it and to its folder, or name another with --database."
        return DiceMathError("unavailable", f"The database {name} is read-only. {advice}")
    failure = f"Can't use the database {name}: {cause_of(error)}."
    if is_damage(error):
        advice = "It is damaged, or is not ours. To go back to a backup, run: dicemath restore FILE"
        return DiceMathError("damaged", f"{failure} {advice}")
    return DiceMathError("unavailable", f"{failure} Name another with --database.")


def is_disk_full(error: BaseException) -> bool:
    error = _original(error)
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    # SQLite has another code for a full disk when it is the log's index that cannot grow.
    full = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
    return _sqlite_code(error) in full or getattr(error, "sqlstate", None) in _POSTGRES_FULL


def is_deadlock(error: BaseException) -> bool:
    """PostgreSQL has undone one of two transactions that each waited for the other."""
    return getattr(_original(error), "sqlstate", None) == _POSTGRES_DEADLOCK


def is_read_only(error: BaseException) -> bool:
    error = _original(error)
    return (
        _sqlite_code(error) & 0xFF == sqlite3.SQLITE_READONLY
        or getattr(error, "sqlstate", None) == _POSTGRES_READ_ONLY
    )


def is_damage(error: BaseException) -> bool:
    error = _original(error)
    return (
        _sqlite_code(error) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or getattr(error, "sqlstate", None) in _POSTGRES_DAMAGED
        or str(error).startswith("Could not decode to UTF-8")  # the driver gives this no code
    )


def cause_of(error: BaseException) -> str:
    """In the system's or the database's own words, for a terminal or a log."""
    error = _original(error)
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    # The driver quotes the text that it could not decode, which may be a child's name.
    return str(error).partition("\n")[0].partition(" with text ")[0].rstrip(".")


def _original(error: BaseException) -> BaseException:
    """What the driver or the system raised, beneath our refusal and SQLAlchemy's wrapper."""
    return (
        _original(error.__cause__)
        if error.__cause__ and isinstance(error, DiceMathError | DBAPIError)
        else error
    )


def _sqlite_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0)
