"""The needs that depend on what a caller is to a class, a lesson or a learner."""

from functools import partial

from dicemath.app.access.entry import require_entry
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller, Right
from dicemath.app.core.needs import Need
from dicemath.games.classroom import CLASSROOM
from dicemath.ids import ClassId, LearnerId, RoomId
from dicemath.rooms.room import Room
from dicemath.storage import classes, learners
from dicemath.storage.classes import Pupil, SavedClass
from dicemath.storage.learners import Learner
from dicemath.storage.records import Header
from dicemath.words import DiceMathError, msg


async def require_class(app: App, caller: Caller, class_id: ClassId, right: Right) -> SavedClass:
    saved = await app.database.read(classes.with_id, class_id) if caller.role_in(class_id) else None
    if not saved:
        raise DiceMathError("not_found", msg("You have no such class in this browser."))
    if not caller.may(right, class_id):
        raise not_their_right()
    if right in ("teach", "change"):
        refuse_archived(saved)
    return saved


def refuse_archived(saved: SavedClass) -> None:
    if saved.archived:
        raise DiceMathError("not_now", msg("This class is archived. Restore it first."))


async def require_lesson(app: App, caller: Caller, room_id: RoomId, right: Right) -> Room:
    room, _ = await require_entry(app, caller, room_id)
    require_lesson_right(caller, room.header, right)
    return room


def require_lesson_right(caller: Caller, header: Header, right: Right) -> None:
    if header.game != CLASSROOM.name:
        raise DiceMathError("not_found", msg("That game isn't a class lesson."))
    if not caller.may(right, header.class_id, header.host):
        raise DiceMathError("not_host", msg("Only the teacher who led this lesson can do that."))


async def require_learner(app: App, caller: Caller, learner_id: LearnerId, right: Right) -> Learner:
    """One whom the caller plays as, or a pupil of a class in which they have this right."""
    found = await app.database.read(learners.with_id, learner_id)
    if not found or not (caller.plays_as(found) or caller.role_in(found.class_id)):
        raise DiceMathError("not_found", msg("That learner isn't on this device."))
    if not (caller.plays_as(found) or caller.may(right, found.class_id)):
        raise not_their_right()
    return found


async def require_own_learner(app: App, caller: Caller, learner_id: LearnerId) -> Learner:
    """One to whose record the caller may add."""
    if not caller.plays_as(learner := await require_learner(app, caller, learner_id, "read")):
        raise DiceMathError("not_member", msg("Pupils practise from their own device."))
    return learner


def require_pupil(saved: SavedClass, learner: LearnerId) -> Pupil:
    for pupil in saved.pupils:
        if pupil.id == learner:
            return pupil
    raise DiceMathError("not_found", msg("That pupil isn't in this class."))


async def _require_administrator(app: App, caller: Caller) -> None:
    if not caller.administers:
        raise DiceMathError("not_host", msg("Only an administrator can do that. Sign in as one."))


def not_their_right() -> DiceMathError:
    return DiceMathError("not_host", msg("Only the class's own teacher can do that."))


ADMINISTER = Need(_require_administrator)
# Each gives the `SavedClass`.
READ = Need(partial(require_class, right="read"), "class_id")
TEACH = Need(partial(require_class, right="teach"), "class_id")
CHANGE = Need(partial(require_class, right="change"), "class_id")
MANAGE = Need(partial(require_class, right="manage"), "class_id")
# Each gives the lesson's `Room`, as it stands now.
TEACH_LESSON = Need(partial(require_lesson, right="teach"), "room_id")
CHANGE_LESSON = Need(partial(require_lesson, right="change"), "room_id")
MANAGE_LESSON = Need(partial(require_lesson, right="manage"), "room_id")
# Each gives the `Learner`.
READ_LEARNER = Need(partial(require_learner, right="read"), "learner_id")
CHANGE_LEARNER = Need(partial(require_learner, right="change"), "learner_id")
BE_LEARNER = Need(require_own_learner, "learner_id")
