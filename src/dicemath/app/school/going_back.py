"""What a backup must learn before it is gone back to: who has been erased, and who may get in."""

import asyncio
from collections.abc import Collection
from pathlib import Path

from sqlalchemy import Connection

from dicemath.app.access.forgetting import forget_learner
from dicemath.app.classes.archive import forget_class
from dicemath.app.core.app import App
from dicemath.app.core.hosting import backups_of
from dicemath.app.core.registry import GAMES
from dicemath.rooms.clock import wall_time
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.workers import Pools
from dicemath.storage import erased, sign_ins
from dicemath.storage.database import Database


def restore(backup: Path, where: str | None) -> Path | None:
    """`dicemath restore`. Gives the file that keeps what the database held, if it held anything."""

    def mend(database: Database, copy: Database) -> None:
        with database.transaction(writing=False) as here:
            asyncio.run(erase_again(copy, erased.hashes(here)))
            carry_over(here, copy)

    return backups_of(where).restore(backup, mend)


def carry_over(here: Connection, copy: Database) -> None:
    with copy.transaction(writing=True) as backup:
        erased.carry_over(here, backup)
        sign_ins.carry_over(here, backup)


async def erase_again(copy: Database, hashes: Collection[str]) -> None:
    await erase_from(copy, await copy.read(lambda backup: erased.in_backup(hashes, backup)))


async def erase_from(copy: Database, gone: erased.Erased) -> None:
    """From our copy of a file, just as it was done here."""
    there = App(RoomEngine(copy, GAMES, wall_time, Pools.inline()))
    for class_id in gone.classes:
        await forget_class(there, class_id)
    for pupil in gone.pupils:
        await forget_learner(there, pupil)
