"""A learner's aids, such as large text. They or their teacher may set them."""

from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.access.roles import CHANGE_LEARNER, READ_LEARNER
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, AtRoom
from dicemath.ids import LearnerId
from dicemath.storage import aids
from dicemath.storage.aids import Aid
from dicemath.storage.learners import Learner


class AidChange(AtLearner):
    """One at a time, so that a teacher and a pupil never undo each other's other choices."""

    aid: Aid
    on: bool


@api("GET", "/api/learners/{learner_id}/aids", needs=READ_LEARNER)
async def learner_aids(
    app: App, caller: Caller, request: AtLearner, learner: Learner
) -> tuple[Aid, ...]:
    return await app.database.read(aids.of_learner, learner.id)


@api("GET", "/api/rooms/{room_id}/aids", needs=IN_ROOM)
async def seat_aids(app: App, caller: Caller, request: AtRoom, entered: Entered) -> tuple[Aid, ...]:
    """For a pupil who has tapped their name in a lesson, on a device that has no login card."""
    room, person = entered
    member = room.roster.member(person)
    if not (member and len(room.roster.seats_of(person)) == 1):
        return ()
    player = room.roster.player_of(member)
    return await app.database.read(aids.of_learner, LearnerId(player)) if player else ()


@api("PATCH", "/api/learners/{learner_id}/aids", needs=CHANGE_LEARNER)
async def turn_aid(
    app: App, caller: Caller, request: AidChange, learner: Learner
) -> tuple[Aid, ...]:
    await app.database.write(aids.turn, learner.id, request.aid, request.on)
    return await app.database.read(aids.of_learner, learner.id)
