"""The administrator's backups: those that are kept, saving one, and going back to one."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection

from dicemath.app.access.roles import ADMINISTER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Download, Nothing, Screen
from dicemath.app.core.needs import SERVER
from dicemath.app.school import going_back
from dicemath.app.school.moving import SQLITE
from dicemath.app.school.uploads import Uploaded, aside, folder_of, in_plain_words, opened, received
from dicemath.games.forms.models import FrozenModel
from dicemath.storage import backups, erased, places, ratings, sign_ins, upkeep
from dicemath.storage.backup_folder import KEPT_DAYS, Backup, BackupFolder, Reason
from dicemath.storage.database import Database
from dicemath.words import DiceMathError, Message, msg

_NEEDS = (SERVER, ADMINISTER)


class AtBackup(FrozenModel):
    name: str


class SecondFolder(FrozenModel):
    folder: Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]  # empty for none


@dataclass(frozen=True)
class ListedBackup:
    name: str
    made_at: int
    reason: Reason


@dataclass(frozen=True)
class Second:
    folder: str
    is_there: bool
    copied_at: int | None  # when the latest backup in it was made
    trouble: Message | None  # why the latest copy failed, if it has just been tried


@dataclass(frozen=True)
class Backups:
    folder: str
    kept: list[ListedBackup]  # the latest first
    is_overdue: bool
    days: int
    second: Second | None
    drives: list[str]  # such as USB sticks, to choose the second folder from


@screen("backups", "/school/backups", needs=_NEEDS)
async def backups_screen(app: App, caller: Caller, request: Nothing) -> Screen[Backups]:
    return Screen(msg("Backups"), await aside(app, _described, folder_of(app)))


@api("POST", "/api/backups", needs=_NEEDS, as_unit=False)
async def back_up_now(app: App, caller: Caller, request: Nothing) -> Backups:
    folder = folder_of(app)
    await _make(app, folder, "manual")
    return await aside(app, _copied, folder)


@api("GET", "/api/backups/{name}", needs=_NEEDS)
async def backup_file(app: App, caller: Caller, request: AtBackup) -> Download:
    file = _require_backup(app, request.name).file
    return Download(await aside(app, file.read_bytes), SQLITE, file.stem, "backup.db")


@api("PUT", "/api/second-folder", needs=_NEEDS, as_unit=False)
async def choose_second_folder(app: App, caller: Caller, request: SecondFolder) -> Backups:
    folder, typed = folder_of(app), request.folder.strip().strip('"')  # Windows copies it quoted
    second = await aside(app, _require_folder, typed) if typed else None
    if second:
        await _make(app, folder, "manual")
    with in_plain_words():
        await aside(app, folder.choose_second, second)
    return await aside(app, _copied, folder)


@api("POST", "/api/backups/{name}/restore", needs=_NEEDS)
async def restore_backup(app: App, caller: Caller, request: AtBackup) -> None:
    async with opened(app, _require_backup(app, request.name).file) as backup:
        await _restore(app, caller, backup)


@api("POST", "/api/uploads/{upload}/restore", needs=_NEEDS)
async def restore_file(app: App, caller: Caller, request: Uploaded) -> None:
    async with received(app, caller, request) as backup:
        await _restore(app, caller, backup)


async def _restore(app: App, caller: Caller, backup: Database) -> None:
    async def start_afresh() -> None:
        app.engine.forget_rooms()
        ratings.forget(app.database.engine)
        if app.database.file:
            await aside(app, upkeep.scrub_file, app.database.file)

    def replace(connection: Connection) -> None:
        assert caller.device
        going_back.carry_over(connection, backup)
        with sign_ins.outlasting(connection, caller.device, caller.key, app.wall()):
            backups.replace_rows(connection, backup)

    # Another process would go on with the rooms that it has in memory.
    if not app.database.file and await app.database.read(backups.servers_on) > 1:
        words = msg("Stop the other dicemath servers that use this database, and try again.")
        raise DiceMathError("not_now", words)
    await aside(app, going_back.recall_ways_in, folder_of(app), backup)
    await _make(app, folder_of(app), "before-restore")
    # As a write, so that on SQLite nobody is erased between this and the replacing.
    await going_back.erase_again(backup, await app.database.write(erased.hashes))
    await app.database.write(replace)
    app.engine.forget_rooms()  # now, so that none gets a move in just after the commit
    await app.database.afterwards(start_afresh)


async def _make(app: App, folder: BackupFolder, reason: Reason) -> None:
    with in_plain_words():
        try:
            await aside(app, folder.make, reason)
        except DiceMathError as refusal:
            if refusal.code != "damaged":
                raise
            words = msg(
                "What is saved here is damaged, so it can't be backed up. "
                "Go back to an earlier backup."
            )
            raise DiceMathError("not_now", words) from refusal


def _require_backup(app: App, name: str) -> Backup:
    for each in folder_of(app).listed():
        if each.file.name == name:
            return each
    raise DiceMathError("not_found", msg("That backup isn't here any more."))


def _require_folder(typed: str) -> Path:
    folder = Path(os.path.expanduser(typed))  # noqa: PTH111 - a Path refuses an unknown user
    if not (folder.is_absolute() and os.path.isdir(folder)):  # noqa: PTH112 - nor a long name
        raise DiceMathError("not_found", msg("This computer has no such folder. Is it plugged in?"))
    with in_plain_words(), backups.writing_beside(folder / "trial"):
        return folder


def _copied(folder: BackupFolder) -> Backups:
    """A full stick must not keep the backup itself from being saved."""
    try:
        with in_plain_words():
            folder.copy_to_second()
    except DiceMathError as refusal:
        return _described(folder, refusal.words)
    return _described(folder)


def _described(folder: BackupFolder, trouble: Message | None = None) -> Backups:
    def time_of(backup: Backup) -> int:
        return round(backup.made.timestamp() * 1000)

    copied_at = next(map(time_of, folder.listed_in_second()), None)
    chosen = folder.second
    second = Second(str(chosen), chosen.is_dir(), copied_at, trouble) if chosen else None
    return Backups(
        folder=str(folder.path),
        kept=[ListedBackup(each.file.name, time_of(each), each.reason) for each in folder.listed()],
        is_overdue=folder.is_overdue(),
        days=KEPT_DAYS,
        second=second,
        drives=list(map(str, places.drives())),
    )
