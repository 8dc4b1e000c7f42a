"""The end of a class: archived, restored, moved up a year, or erased for good."""

from dataclasses import dataclass
from typing import Literal

from dicemath.app.access.forgetting import after_erasing, forget_outside
from dicemath.app.access.roles import MANAGE, require_class
from dicemath.app.classes.leavers import archive_first, bring_in
from dicemath.app.classes.making import create_successor, hold_class, managed_by
from dicemath.app.classes.todays_lesson import end_lesson
from dicemath.app.classes.years import LAST_YEAR, name_a_year_on
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, Nothing
from dicemath.app.core.needs import ANYONE
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId
from dicemath.storage import classes, enrolment, erased, upkeep
from dicemath.storage.classes import SavedClass
from dicemath.words import DiceMathError, msg

Fate = Literal["up", "leaves", "stays"]
_HALF_A_YEAR = 183 * 24 * 3600_000


class NextYear(FrozenModel):
    class_id: ClassId
    name: str | None  # with none, its pupils leave the school


class NewYear(FrozenModel):
    classes: tuple[NextYear, ...]


@dataclass(frozen=True)
class Prospect:
    class_id: ClassId
    name: str
    pupils: int
    next_name: str
    fate: Fate


@api("POST", "/api/classes/{class_id}/archive", needs=MANAGE)
async def archive_class(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> None:
    if not saved.archived:
        await _close(app, saved, None)


@api("DELETE", "/api/classes/{class_id}/archive", needs=MANAGE)
async def restore_class(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> None:
    """Its pupils come back from the archive, or from the class that they moved up to. That one is
    archived, if it is left empty.
    """
    if not saved.archived:
        return
    # A class that came from another dicemath may have come without the one that followed it.
    later = await app.database.read(classes.with_id, saved.successor) if saved.successor else None
    if later:
        await require_class(app, caller, later.id, "manage")
    if later and later.archived:
        raise DiceMathError("not_now", msg("Restore {name} first.", name=later.name))
    theirs = {pupil.id for pupil in saved.on_record}
    found = await app.database.read(enrolment.in_classes, [saved.id, saved.successor or saved.id])
    back = [p for p in found if p.id in theirs and (p.class_id == saved.id or not p.archived)]
    await app.database.write(enrolment.reopen, saved.id)
    await bring_in(app, back, saved.id)
    if later and not (later := await hold_class(app, later.id)).pupils:
        await _close(app, later, None)


@api("DELETE", "/api/classes/{class_id}", needs=MANAGE)
async def delete_class(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> None:
    if not saved.archived:
        raise archive_first(saved.name)
    await forget_class(app, saved.id)


async def forget_class(app: App, class_id: ClassId) -> None:
    """Pupils who have gone on to another class keep what they earned in this one."""
    pupils = await app.database.read(enrolment.in_classes, [class_id])
    await forget_outside(app, [pupil.id for pupil in pupils], class_id)
    await app.database.write(upkeep.spare_results, class_id)
    await app.database.write(erased.note_class, class_id)
    await app.database.write(classes.erase, class_id)
    await after_erasing(app)


@api("GET", "/api/new-year", needs=ANYONE)
async def new_year_prospects(app: App, caller: Caller, request: Nothing) -> list[Prospect]:
    """The top year leaves, where there are several. A class that has just moved up stays."""
    every = await managed_by(app, caller)
    recently = app.wall() - _HALF_A_YEAR
    moved_up = {each.successor for each in every if (each.archived_at or 0) > recently}
    current = [each for each in every if not each.archived]
    years = {each.year for each in current if each.year is not None}
    top = max(years) if len(years) > 2 else LAST_YEAR

    def fate(saved: SavedClass) -> Fate:
        return "stays" if saved.id in moved_up else "leaves" if saved.year == top else "up"

    return [
        Prospect(
            each.id, each.name, len(each.pupils), name_a_year_on(each.name, each.year), fate(each)
        )
        for each in current
    ]


@api("POST", "/api/new-year", needs=ANYONE)
async def start_new_year(app: App, caller: Caller, request: NewYear) -> None:
    """Each class is archived with its lessons and reports, and its pupils go on in a new one."""
    for each in request.classes:
        await require_class(app, caller, each.class_id, "manage")
        if (
            saved := await hold_class(app, each.class_id)
        ).archived:  # somebody else has moved it up already
            continue
        if each.name is None:
            await _close(app, saved, None)
        else:
            await _close(app, saved, await create_successor(app, saved, each.name))


async def _close(app: App, saved: SavedClass, later: SavedClass | None) -> None:
    await end_lesson(app, saved)
    pupils = [pupil.id for pupil in (await hold_class(app, saved.id)).pupils]
    write = app.database.write
    await write(enrolment.close, saved.id, app.wall(), later.id if later else None)
    if later:
        await write(enrolment.move, pupils, later, app.wall())
    else:
        await write(enrolment.archive, pupils, app.wall())
