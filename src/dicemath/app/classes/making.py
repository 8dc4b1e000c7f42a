"""Making classes, and finding those that somebody manages."""

from collections.abc import Sequence
from dataclasses import replace

from dicemath.app.access.roles import refuse_archived
from dicemath.app.classes.usual_lesson import for_another_year, for_new_class
from dicemath.app.classes.years import LAST_YEAR
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.ids import ClassId, PersonId, new_id, nothing_here
from dicemath.rooms import limits, names
from dicemath.storage import classes, staff
from dicemath.storage.classes import Pupil, SavedClass
from dicemath.words import DiceMathError, msg

LINK_LENGTH = 10  # 41 bits: it lasts a year


async def create_class(
    app: App,
    caller: Caller,
    owner: PersonId,
    name: str,
    year: int | None,
    settings: str,
    pupils: Sequence[Pupil] = (),
) -> SavedClass:
    """With `owner` as its teacher, in the caller's time zone."""
    saved = SavedClass(
        id=ClassId(new_id()),
        owner=owner,
        name=names.tidy_name(name),
        link=names.new_code(LINK_LENGTH),
        settings=for_new_class(settings),
        created_at=app.wall(),
        pupils=tuple(pupils),
        year=year,
        time_zone=caller.time_zone,
    )
    await app.database.write(classes.create, saved)
    await app.database.write(staff.appoint, saved.id, saved.owner)
    return saved


async def create_successor(app: App, saved: SavedClass, name: str) -> SavedClass:
    """An empty class in the next year group, with the same staff and way of running lessons."""
    later = replace(
        saved,
        id=ClassId(new_id()),
        name=names.tidy_name(name),
        link=names.new_code(LINK_LENGTH),
        created_at=app.wall(),
        pupils=(),
        settings=saved.settings if saved.year is None else for_another_year(saved.settings),
        year=None if saved.year is None else min(saved.year + 1, LAST_YEAR),
    )
    await app.database.write(classes.create, later)
    await app.database.write(staff.copy, saved.id, later.id)
    return later


async def require_current(app: App, class_id: ClassId) -> SavedClass:
    """As `hold_class`, for one that pupils are to join."""
    refuse_archived(saved := await hold_class(app, class_id))
    return saved


async def managed_by(app: App, caller: Caller) -> list[SavedClass]:
    """Archived ones too. For an administrator, it is the whole school."""
    ids = [id for id in await app.database.read(classes.every_id) if caller.may("manage", id)]
    return await app.database.read(classes.with_ids, ids)


async def refuse_too_many_classes(app: App, caller: Caller, more: int) -> None:
    theirs = await app.database.read(classes.with_ids, list(caller.roles))
    if sum(not each.archived for each in theirs) + more > limits.CLASSES_OF_HOST:
        raise DiceMathError("too_many", msg("You have too many classes. Archive an old one first."))


async def hold_class(app: App, class_id: ClassId) -> SavedClass:
    """As it stands now, kept from other requests until this one ends. It asks no permission."""
    if not (saved := await app.database.write(classes.locked, class_id)):
        raise nothing_here()
    return saved
