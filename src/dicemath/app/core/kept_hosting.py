"""Opening the application for one device, on a file that its host keeps: see `storage/kept.py`."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from dicemath.app.core.app import App
from dicemath.app.core.registry import GAMES
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.workers import Pools
from dicemath.storage import backups
from dicemath.storage.database import Database
from dicemath.storage.kept import Keep, KeptDatabase, inherit
from dicemath.words import DiceMathError, msg

_NOT_RESTORED = {
    "bad_input": msg("That file isn't a dicemath backup. Nothing was changed."),
    "damaged": msg("That backup is damaged. Nothing was changed. Try an earlier one."),
    "newer_release": msg("That backup is from a newer dicemath. Nothing was changed."),
}


def open_kept_engine(file: Path, keep: Keep, wall: Callable[[], int], pools: Pools) -> RoomEngine:
    return RoomEngine(KeptDatabase(file, keep), GAMES, wall, pools)


async def backup_of(app: App) -> bytes:
    """The file itself, read in its turn so that it holds nothing unconfirmed."""
    file = app.database.file
    assert file
    return await app.database.read(lambda _: file.read_bytes())


def from_backup(backup: bytes, key: str, wall: int) -> bytes:
    """A backup checked and in today's format, with this device's key as its owner's."""
    with tempfile.TemporaryDirectory() as folder:
        given, restored = Path(folder, "given.db"), Path(folder, "restored.db")
        given.write_bytes(backup)
        try:
            backups.restore_file(given, restored, None)
        except DiceMathError as refusal:
            words = _NOT_RESTORED.get(refusal.code, _NOT_RESTORED["damaged"])
            raise DiceMathError(refusal.code, words) from refusal
        with (
            Database(str(restored), threads=False) as database,
            database.transaction(writing=True) as connection,
        ):
            inherit(connection, key, wall)
        return restored.read_bytes()
