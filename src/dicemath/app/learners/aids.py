"""A learner's aids, such as large text. They or their teacher may set them."""

from dicemath.app.access.entry import enter
from dicemath.app.access.roles import visible_to
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, AtRoom
from dicemath.ids import LearnerId
from dicemath.storage import aids
from dicemath.storage.aids import Aid


class AidChange(AtLearner):
    """One at a time, so that a teacher and a pupil never undo each other's other choices."""

    aid: Aid
    on: bool


@api("GET", "/api/learners/{learner_id}/aids")
async def learner_aids(app: App, caller: Caller, request: AtLearner) -> tuple[Aid, ...]:
    learner = await visible_to(app, caller, request.learner_id)
    return await app.database.read(aids.of_learner, learner.id)


@api("GET", "/api/rooms/{room_id}/aids")
async def seat_aids(app: App, caller: Caller, request: AtRoom) -> tuple[Aid, ...]:
    """For a pupil who has tapped their name in a lesson, on a device that has no login card."""
    room, person = await enter(app, caller, request.room_id)
    member = room.roster.member(person)
    if not (member and len(room.roster.seats_of(person)) == 1):
        return ()
    player = room.roster.player_of(member)
    return await app.database.read(aids.of_learner, LearnerId(player)) if player else ()


@api("PATCH", "/api/learners/{learner_id}/aids")
async def turn_aid(app: App, caller: Caller, request: AidChange) -> tuple[Aid, ...]:
    learner = await visible_to(app, caller, request.learner_id)
    await app.database.write(aids.turn, learner.id, request.aid, request.on)
    return await app.database.read(aids.of_learner, learner.id)
