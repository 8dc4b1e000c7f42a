"""A class or a family goes from one dicemath to another as a file."""

from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.roles import MANAGE
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, Download, Nothing, Screen
from dicemath.app.core.jobs import require_free_slot
from dicemath.app.core.needs import ANYONE
from dicemath.app.learners.record import bring_up_to_date
from dicemath.app.school.uploads import Uploaded, folder_of, in_plain_words, received
from dicemath.ids import ClassId, PersonId
from dicemath.rooms import limits
from dicemath.storage import backups, classes, learners, staff, transfer
from dicemath.storage.belongings import Owners, every_class, learners_of
from dicemath.storage.classes import SavedClass
from dicemath.storage.database import Database
from dicemath.words import DiceMathError, Message, msg

SQLITE = "application/vnd.sqlite3"


@dataclass(frozen=True)
class NamedClass:
    id: ClassId
    name: str


@dataclass(frozen=True)
class MoveScreen:
    classes: list[NamedClass]
    family: list[str]


@dataclass(frozen=True)
class Arrived:
    classes: list[NamedClass]
    family: list[str]
    changed: bool
    held_by_others: list[str]


@screen("move", "/move", needs=ANYONE)
async def move_screen(app: App, caller: Caller, request: Nothing) -> Screen[MoveScreen]:
    own = await app.database.read(classes.with_ids, (await _own(app, caller)).classes)
    family = await app.database.read(learners.playable, caller.people)
    data = MoveScreen([NamedClass(each.id, each.name) for each in own], [m.name for m in family])
    return Screen(msg("Move to another dicemath"), data)


@api("GET", "/api/classes/{class_id}/file", needs=MANAGE)
async def class_file(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> Download:
    return await _file_of(app, Owners(classes=[saved.id]), saved.name)


@api("GET", "/api/family/file", needs=ANYONE)
async def family_file(app: App, caller: Caller, request: Nothing) -> Download:
    if not caller.device:
        raise DiceMathError("not_found", msg("There's nothing at this address."))
    return await _file_of(app, Owners(families=caller.people), msg("Your family"))


@api("POST", "/api/uploads/{upload}/add", needs=ANYONE)
async def add_file(app: App, caller: Caller, request: Uploaded) -> Arrived:
    owner = await require_may_open(app, caller)
    own, room_for = await _own(app, caller), limits.CLASSES_OF_HOST - len(caller.roles)
    async with received(app, caller, request) as file:
        arrived = await app.database.write(_add, file, owner, own, app.wall())
        if arrived.classes and len(arrived.classes) > room_for and not caller.administers:
            words = msg("You have too many classes. Delete an old one first.")
            raise DiceMathError("too_many", words)
    await app.engine.refresh()
    return arrived


async def _own(app: App, caller: Caller) -> Owners:
    if caller.administers:
        return Owners(await app.database.read(every_class), caller.people)
    return Owners([each for each in caller.roles if caller.may("manage", each)], caller.people)


async def _file_of(app: App, owners: Owners, title: Message | str) -> Download:
    with require_free_slot(app):
        # A result that goes without its log can never be read again.
        await bring_up_to_date(app.engine, await app.database.read(learners_of, owners))
        with in_plain_words():
            content = await app.database.read(
                _take_out, owners, folder_of(app).create(), app.wall()
            )
    return Download(content, SQLITE, title, "dicemath.db")


def _take_out(here: Connection, owners: Owners, folder: Path, wall: int) -> bytes:
    with backups.writing_beside(folder / "class.db") as copy:
        with Database(str(copy), threads=False) as new, new.transaction(writing=True) as file:
            transfer.take_out(here, owners, file, wall)
        return copy.read_bytes()


def _add(here: Connection, file: Database, owner: PersonId, own: Owners, wall: int) -> Arrived:
    with file.transaction(writing=False) as rows:
        added = transfer.add(here, rows, owner, own, wall)
    for class_id in added.classes:
        staff.appoint(here, class_id, owner)
    return Arrived(
        [NamedClass(each.id, each.name) for each in classes.with_ids(here, added.classes)],
        [each.name for each in learners.playable(here, [owner]) if each.id in added.learners],
        added.rows > 0,
        added.held_by_others,
    )
