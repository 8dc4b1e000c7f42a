"""A backup on its way in. It comes in pieces, so that no request need be large."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field

from dicemath.app.access.devices import require_may_open
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import ANYONE
from dicemath.games.forms.models import FrozenModel
from dicemath.rooms import limits
from dicemath.storage import backups, faults, scratch
from dicemath.storage.backup_folder import BackupFolder
from dicemath.storage.database import Database
from dicemath.words import DiceMathError, msg

T = TypeVar("T")
_ROOM_NEEDED = 4  # times its size: as it came, as it is checked, and in the database and its log
_FULL = msg("There isn't room for that on the disk. Nothing was changed.")
_WORDS = {
    "bad_input": msg("That file isn't a dicemath backup. Nothing was changed."),
    "damaged": msg("That backup is damaged. Nothing was changed. Try an earlier one."),
    "newer_release": msg("That backup is from a newer dicemath. Nothing was changed."),
    "cannot_save": msg("dicemath can't write to that folder. Nothing was changed."),
}


class Uploaded(FrozenModel):
    upload: Annotated[str, Field(max_length=40)]  # a word that the page makes up for each file


class Piece(Uploaded):
    size: Annotated[int, Field(ge=0)]  # of the whole
    at: Annotated[int, Field(ge=0)]
    piece: bytes


@api("PUT", "/api/uploads/{upload}/{size}/{at}", rest="piece", needs=ANYONE, as_unit=False)
async def upload_piece(app: App, caller: Caller, request: Piece) -> None:
    if request.size > limits.CLASS_FILE_BYTES and not caller.administers:
        size = f"{limits.CLASS_FILE_BYTES // 2**20} MB"
        raise DiceMathError("too_long", msg("That's too big: the limit is {size}.", size=size))
    if not request.at:
        await require_may_open(app, caller)
    with in_plain_words():
        await aside(app, _write, folder_of(app), _file_of(app, caller, request), request)


@asynccontextmanager
async def received(app: App, caller: Caller, request: Uploaded) -> AsyncIterator[Database]:
    """It is deleted once it has been used or refused."""
    if not (file := _file_of(app, caller, request)).exists():
        raise _interrupted()

    async def delete() -> None:
        file.unlink(missing_ok=True)

    try:
        async with opened(app, file) as database:
            yield database
    except DiceMathError:  # a conflict is tried again, and so leaves it
        await delete()
        raise
    await app.database.afterwards(delete)


@asynccontextmanager
async def opened(app: App, backup: Path) -> AsyncIterator[Database]:
    stack = ExitStack()
    try:
        with in_plain_words():
            opening = backups.opened(backup, folder_of(app).create(), threads=not app.one_device)
            database = await aside(app, stack.enter_context, opening)
        yield database
    finally:
        stack.close()


def folder_of(app: App) -> BackupFolder:
    return BackupFolder(app.database.url, app.wall)


async def aside(app: App, job: Callable[..., T], *args: object) -> T:
    """Work on files, which may take minutes. A browser has no thread to give it."""
    return await (app.background.run if app.one_device else asyncio.to_thread)(job, *args)


@contextmanager
def in_plain_words() -> Iterator[None]:
    """Storage refuses in the terminal's English, and names files that the reader never chose."""
    try:
        yield
    except (DiceMathError, OSError) as error:
        code = error.code if isinstance(error, DiceMathError) else "cannot_save"
        if faults.is_disk_full(error):
            raise DiceMathError("cannot_save", _FULL) from error
        if code not in _WORDS:
            raise
        raise DiceMathError(code, _WORDS[code]) from error


def _write(folder: BackupFolder, file: Path, request: Piece) -> None:
    if not request.at:
        if shutil.disk_usage(folder.create()).free < _ROOM_NEEDED * request.size:
            raise DiceMathError("too_long", _FULL)
        for earlier in file.parent.glob(f"{file.stem}.*"):  # a device sends one at a time
            earlier.unlink()
        file.touch(mode=0o600)
    follows = file.exists() and request.at <= file.stat().st_size
    if not follows or request.at + len(request.piece) > request.size:
        raise _interrupted()
    with file.open("r+b") as so_far:
        so_far.seek(request.at)
        so_far.write(request.piece)


def _file_of(app: App, caller: Caller, request: Uploaded) -> Path:
    whose, which = (
        sha256(ascii(each).encode()).hexdigest()[:16] for each in (caller.key, request.upload)
    )
    return folder_of(app).path / f"{scratch.UPLOAD}{whose}.{which}"


def _interrupted() -> DiceMathError:
    return DiceMathError("not_found", msg("That file didn't all arrive. Choose it again."))
