"""What a new learner is asked and shown, once: their rough age, and each game's first point."""

from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner
from dicemath.app.core.household import GUIDED
from dicemath.app.core.registry import game_named
from dicemath.games.curriculum.ages import Age
from dicemath.storage import aids, learners, milestones
from dicemath.storage.learners import Learner

_READ_TO = "aloud"  # the milestone of having had reading aloud turned on for them


class Aged(AtLearner):
    age: Age


class Guided(AtLearner):
    game: str


@api("PUT", "/api/learners/{learner_id}/age", needs=BE_LEARNER)
async def say_age(app: App, caller: Caller, request: Aged, learner: Learner) -> None:
    await app.database.write(learners.set_age, learner.id, request.age)
    if request.age == "5-6":
        await start_reading_aloud(app, learner)


async def start_reading_aloud(app: App, learner: Learner) -> bool:
    """For one who may not read yet; only once, so that it stays off if it is turned off."""
    if _READ_TO in await app.database.read(milestones.of_learner, learner.id):
        return False
    await app.database.write(milestones.keep, learner.id, [_READ_TO])
    await app.database.write(aids.turn, learner.id, "read_aloud", True)
    return True


@api("PUT", "/api/learners/{learner_id}/guided/{game}", needs=BE_LEARNER)
async def note_guided(app: App, caller: Caller, request: Guided, learner: Learner) -> None:
    game = game_named(request.game).rules.name
    await app.database.write(milestones.keep, learner.id, [GUIDED + game])
