"""A family's learners, and which of them is playing."""

from dicemath.app.access.devices import opener
from dicemath.app.access.forgetting import forget_learner
from dicemath.app.access.roles import playing, visible_to
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Nothing
from dicemath.app.core.household import Household, LearnerSummary, household_of, summary_of
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import LearnerId
from dicemath.rooms import limits, names
from dicemath.storage import learners, people
from dicemath.storage.learners import Learner
from dicemath.words import DiceMathError, msg


class Nickname(FrozenModel):
    name: str


class Renaming(AtLearner, Nickname):
    pass


class Choice(FrozenModel):
    learner: LearnerId | None = None  # None for a guest


@api("GET", "/api/me")
async def who_is_playing(app: App, caller: Caller, request: Nothing) -> Household:
    return await household_of(app, caller)


@api("PUT", "/api/me")
async def choose_learner(app: App, caller: Caller, request: Choice) -> None:
    if request.learner:
        await playing(app, caller, request.learner)
    if caller.device:
        await app.database.write(people.play_as, caller.device.id, request.learner)


@api("POST", "/api/learners")
async def add_learner(app: App, caller: Caller, request: Nickname) -> LearnerSummary:
    person = await opener(app, caller)
    others = await app.database.read(learners.playable, caller.people)
    if len(others) >= limits.NICKNAMES_OF_PERSON:
        raise DiceMathError("too_many", msg("This device has a lot of learners. Delete one first."))
    name = names.told_apart(names.tidy_name(request.name), (other.name for other in others))
    return summary_of(await app.database.write(learners.add_nickname, person, name, app.wall()))


@api("PATCH", "/api/learners/{learner_id}")
async def rename_learner(app: App, caller: Caller, request: Renaming) -> Nickname:
    learner = await _nickname_of(app, caller, request.learner_id)
    everyone = await app.database.read(learners.playable, caller.people)
    others = (other.name for other in everyone if other != learner)
    name = names.told_apart(names.tidy_name(request.name), others)
    await app.database.write(learners.rename_nickname, learner.id, name)
    return Nickname(name=name)


@api("DELETE", "/api/learners/{learner_id}")
async def delete_learner(app: App, caller: Caller, request: AtLearner) -> None:
    learner = await _nickname_of(app, caller, request.learner_id)
    await forget_learner(app, learner.id)


async def _nickname_of(app: App, caller: Caller, learner_id: LearnerId) -> Learner:
    if (learner := await visible_to(app, caller, learner_id)).class_id:
        raise DiceMathError("not_host", msg("The teacher can do that, on the class's page."))
    return learner
