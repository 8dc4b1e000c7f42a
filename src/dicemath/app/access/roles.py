"""What a caller is to a class, a learner or a lesson."""

from dicemath.app.access.entry import enter, hosts
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.games.classroom import CLASSROOM
from dicemath.ids import ClassId, LearnerId, RoomId
from dicemath.rooms.room import Room
from dicemath.storage import classes, learners
from dicemath.storage.classes import Pupil, SavedClass
from dicemath.storage.learners import Learner
from dicemath.storage.records import Header
from dicemath.words import DiceMathError, msg


async def taught_by(app: App, caller: Caller, class_id: ClassId) -> SavedClass:
    saved = await app.database.read(classes.with_id, class_id) if class_id.isalnum() else None
    if not saved or not (saved.owner in caller.people or saved.id in caller.covering):
        raise DiceMathError("not_found", msg("You have no such class in this browser."))
    return saved


async def owned_by(app: App, caller: Caller, class_id: ClassId) -> SavedClass:
    """For what a colleague who covers the class may not do."""
    if (saved := await taught_by(app, caller, class_id)).owner not in caller.people:
        raise DiceMathError("not_host", msg("Only the class's own teacher can do that."))
    return saved


def pupil_of(saved: SavedClass, learner: LearnerId) -> Pupil:
    for pupil in saved.pupils:
        if pupil.id == learner:
            return pupil
    raise DiceMathError("not_found", msg("That pupil isn't in this class."))


async def playing(app: App, caller: Caller, learner_id: LearnerId) -> Learner:
    """A learner to whose record the caller may add."""
    if not caller.plays_as(learner := await visible_to(app, caller, learner_id)):
        raise DiceMathError("not_member", msg("Pupils practise from their own device."))
    return learner


async def visible_to(app: App, caller: Caller, learner_id: LearnerId) -> Learner:
    found = await app.database.read(learners.with_id, learner_id) if learner_id.isalnum() else None
    if not found or not (caller.plays_as(found) or caller.teaches(found)):
        raise DiceMathError("not_found", msg("That learner isn't on this device."))
    return found


async def led_by(app: App, caller: Caller, room_id: RoomId) -> Room:
    """A lesson as it stands now, for its teacher only."""
    room, _ = await enter(app, caller, room_id)
    check_teacher(room.header, caller)
    return room


def check_teacher(header: Header, caller: Caller) -> None:
    if header.game != CLASSROOM.name:
        raise DiceMathError("not_found", msg("That game isn't a class lesson."))
    if not hosts(caller, header):
        raise DiceMathError("not_host", msg("Only the teacher who led this lesson can do that."))
