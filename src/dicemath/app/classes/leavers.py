"""A pupil who leaves a class: for another, for the archive, or for good."""

from collections.abc import Sequence

from dicemath.app.access.forgetting import forget_learner
from dicemath.app.access.roles import CHANGE, MANAGE
from dicemath.app.classes.making import require_current
from dicemath.app.classes.todays_lesson import tell_lesson
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtPupil
from dicemath.ids import ClassId, LearnerId
from dicemath.sheets.classes.lists import admitted
from dicemath.storage import enrolment, tournaments
from dicemath.storage.classes import SavedClass
from dicemath.storage.enrolment import Enrolled
from dicemath.words import DiceMathError, msg


class PupilMove(AtPupil):
    to: ClassId


@api("POST", "/api/classes/{class_id}/pupils/{learner}/move", needs=(MANAGE, CHANGE.at("to")))
async def move_pupil(app: App, caller: Caller, request: PupilMove, saved: SavedClass) -> None:
    """Also from the archive, and so back to their own class."""
    await bring_in(app, [await _require_enrolled(app, saved, request.learner)], request.to)


@api("POST", "/api/classes/{class_id}/pupils/{learner}/archive", needs=MANAGE)
async def archive_pupil(app: App, caller: Caller, request: AtPupil, saved: SavedClass) -> None:
    await send_away(app, [await _require_enrolled(app, saved, request.learner)])


@api("DELETE", "/api/classes/{class_id}/pupils/{learner}", needs=MANAGE)
async def delete_pupil(app: App, caller: Caller, request: AtPupil, saved: SavedClass) -> None:
    if not (pupil := await _require_enrolled(app, saved, request.learner)).archived:
        raise archive_first(pupil.name)
    await forget_learner(app, pupil.id)


def archive_first(name: str) -> DiceMathError:
    return DiceMathError("not_now", msg("{name} isn't archived, so can't be erased.", name=name))


async def bring_in(app: App, pupils: Sequence[Enrolled], class_id: ClassId) -> None:
    """One who finds a namesake there is told apart by a number."""
    to = await require_current(app, class_id)
    coming = [pupil for pupil in pupils if pupil.archived or pupil.class_id != to.id]
    told = admitted([pupil.name for pupil in coming], [pupil.name for pupil in to.pupils])
    for pupil, name in zip(coming, told, strict=True):
        if name != pupil.name:
            await app.database.write(enrolment.label, pupil.id, name, pupil.register_id)
    await app.database.write(enrolment.move, [pupil.id for pupil in coming], to, app.wall())
    await after_leaving(app, [pupil for pupil in coming if not pupil.archived])
    await tell_lesson(app, to.id, [pupil.id for pupil in coming])


async def send_away(app: App, pupils: Sequence[Enrolled]) -> None:
    await app.database.write(enrolment.archive, [pupil.id for pupil in pupils], app.wall())
    await after_leaving(app, pupils)


async def after_leaving(app: App, pupils: Sequence[Enrolled]) -> None:
    """Their old class waits for them no longer, in its lesson or in a tournament."""
    for class_id in {pupil.class_id for pupil in pupils}:
        left = [pupil.id for pupil in pupils if pupil.class_id == class_id]
        await app.database.write(tournaments.withdraw, class_id, left)
        await tell_lesson(app, class_id, left)


async def _require_enrolled(app: App, saved: SavedClass, learner: LearnerId) -> Enrolled:
    for pupil in await app.database.read(enrolment.in_classes, [saved.id]):
        if pupil.id == learner:
            return pupil
    raise DiceMathError("not_found", msg("That pupil isn't in this class."))
