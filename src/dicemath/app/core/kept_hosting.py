"""Opening the application for one device, on a file that its host keeps: see `storage/kept.py`."""

from collections.abc import Callable
from pathlib import Path

from dicemath.app.core.app import App
from dicemath.app.core.registry import GAMES
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.workers import Pools
from dicemath.storage.kept import Keep, KeptDatabase


def open_kept_engine(file: Path, keep: Keep, wall: Callable[[], int], pools: Pools) -> RoomEngine:
    return RoomEngine(KeptDatabase(file, keep), GAMES, wall, pools)


async def backup_of(app: App) -> bytes:
    """The file itself, read in its turn so that it holds nothing unconfirmed."""
    file = app.database.file
    assert file
    return await app.database.read(lambda _: file.read_bytes())
