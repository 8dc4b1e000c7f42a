"""What a backup must learn before it is gone back to: who has been erased, and who may get in."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, inspect

from dicemath.app.access.forgetting import forget_in, forget_learner
from dicemath.app.classes.archive import forget_class
from dicemath.app.core.app import App
from dicemath.app.core.hosting import backups_of
from dicemath.app.core.registry import GAMES
from dicemath.rooms.clock import wall_time
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.workers import Pools
from dicemath.storage import backups, erased, lists, sign_ins
from dicemath.storage.backup_folder import BackupFolder
from dicemath.storage.database import Database
from dicemath.storage.schema import endings


def restore(backup: Path, where: str | None) -> Path | None:
    """`dicemath restore`. Gives the file that keeps what the database held, if it held anything."""
    folder = backups_of(where)

    def mend(database: Database, copy: Database) -> None:
        recall_ways_in(folder, copy)
        with database.transaction(writing=False) as here:
            asyncio.run(erase_again(copy, erased.hashes(here)))
            carry_over(here, copy)

    return folder.restore(backup, mend)


def recall_ways_in(folder: BackupFolder, copy: Database) -> None:
    """People try one backup after another. The first may have taken away a class that this one
    has, and then only what it replaced knows who teaches that class, and which cards work.
    """
    for each in reversed(folder.listed()):
        if each.reason == "before-restore":
            # It may have been replaced for being damaged, and then it can fail in any way.
            with suppress(Exception), backups.peeking(each.file) as then:
                if inspect(then).has_table(endings.name):
                    with copy.transaction(writing=True) as backup:
                        sign_ins.carry_over(then, backup)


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
    for lesson, guest in gone.guests:
        await forget_in(there, await copy.read(lists.with_player, guest, lesson), guest)
