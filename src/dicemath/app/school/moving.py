"""A class or a family goes from one dicemath to another as a file."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.grants import sign_out_everywhere
from dicemath.app.access.roles import MANAGE
from dicemath.app.classes.classes import NamedClass
from dicemath.app.classes.making import refuse_too_many_classes
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, Download, Nothing, Screen
from dicemath.app.core.jobs import require_free_slot
from dicemath.app.core.needs import ANYONE
from dicemath.app.learners.nicknames import refuse_too_many_learners
from dicemath.app.learners.record import bring_up_to_date
from dicemath.app.school.going_back import erase_from
from dicemath.app.school.uploads import Uploaded, folder_of, in_plain_words, received
from dicemath.ids import LearnerId, PersonId, nothing_here
from dicemath.rooms import names
from dicemath.storage import backups, classes, erased, learners, seeds, staff, transfer
from dicemath.storage.belongings import Owners, learners_of, years_of
from dicemath.storage.classes import SavedClass
from dicemath.storage.database import Database
from dicemath.words import Message, msg

SQLITE = "application/vnd.sqlite3"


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
    has_erased: bool  # some of the file was left out for that reason


@screen("move", "/move", needs=ANYONE)
async def move_screen(app: App, caller: Caller, request: Nothing) -> Screen[MoveScreen]:
    own = await app.database.read(classes.with_ids, (await _own(app, caller)).classes)
    family = await app.database.read(learners.playable, caller.people)
    ids = {each.id for each in own}
    latest = [NamedClass(each.id, each.name) for each in own if each.successor not in ids]
    data = MoveScreen(latest, [member.name for member in family])
    return Screen(msg("Move to another dicemath"), data)


@api("GET", "/api/classes/{class_id}/file", needs=MANAGE)
async def class_file(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> Download:
    years = await app.database.read(years_of, saved.id, (await _own(app, caller)).classes)
    return await _file_of(app, Owners(classes=years), saved.name)


@api("GET", "/api/family/file", needs=ANYONE)
async def family_file(app: App, caller: Caller, request: Nothing) -> Download:
    if not caller.device:
        raise nothing_here()
    # A log holds its open roll's answers, and a seed the dice to come, which no rival may read.
    contests = await app.database.read(seeds.open_against_others, caller.people)
    return await _file_of(app, Owners(families=caller.people, but_for=contests), msg("Your family"))


@api("POST", "/api/uploads/{upload}/add", needs=ANYONE)
async def add_file(app: App, caller: Caller, request: Uploaded) -> Arrived:
    owner = await require_may_open(app, caller)
    own = await _own(app, caller)
    async with received(app, caller, request) as file:
        has_erased = await _erase_again(app, file)
        added = await app.database.write(_add, file, owner, own, app.wall())
        for pupil in added.with_replaced_cards:
            await sign_out_everywhere(app, pupil)
        came = await app.database.read(classes.with_ids, added.classes)
        if (current := sum(not each.archived for each in came)) and not caller.administers:
            await refuse_too_many_classes(app, caller, current)
        family = await _join_family(app, caller, added.learners)
    await app.engine.refresh()
    named = [NamedClass(each.id, each.name) for each in came]
    return Arrived(named, family, added.rows > 0, added.held_by_others, has_erased)


async def _erase_again(app: App, file: Database) -> bool:
    """From our copy of the file, just as it was done here. False if there is nothing to erase."""

    def find(here: Connection) -> erased.Erased:
        with file.transaction(writing=False) as rows:
            return erased.in_file(here, rows)

    gone = await app.database.read(find)
    await erase_from(file, gone)
    return bool(gone)


async def _join_family(app: App, caller: Caller, came: Collection[LearnerId]) -> list[str]:
    """The names that the new learners have, since one may find a namesake."""
    everyone = await app.database.read(learners.playable, caller.people)
    taken = [each.name for each in everyone if each.id not in came]
    new: list[str] = []
    for each in (each for each in everyone if each.id in came):
        refuse_too_many_learners(len(taken) + len(new))
        new.append(names.told_apart(each.name, [*taken, *new]))
        await app.database.write(learners.rename_nickname, each.id, new[-1])
    return new


async def _own(app: App, caller: Caller) -> Owners:
    if caller.administers:
        return Owners(await app.database.read(classes.every_id), caller.people)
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


def _add(
    here: Connection, file: Database, owner: PersonId, own: Owners, wall: int
) -> transfer.Added:
    with file.transaction(writing=False) as rows:
        added = transfer.add(here, rows, owner, own, wall)
    for class_id in added.classes:
        staff.appoint(here, class_id, owner)
    erased.take_back(here, [*added.classes, *added.learners])
    return added
