"""A family's learners, and which of them is playing."""

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.forgetting import forget_learner
from dicemath.app.access.roles import BE_LEARNER, require_learner
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Nothing
from dicemath.app.core.household import Household, LearnerSummary, household_of, summary_of
from dicemath.app.core.needs import ANYONE, Need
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


async def _require_nickname(app: App, caller: Caller, learner_id: LearnerId) -> Learner:
    if (learner := await require_learner(app, caller, learner_id, "read")).class_id:
        raise DiceMathError("not_host", msg("The teacher can do that, on the class's page."))
    return learner


BE_FAMILY = Need(_require_nickname, "learner_id")


def refuse_too_many_learners(others: int) -> None:
    if others >= limits.NICKNAMES_OF_PERSON:
        raise DiceMathError("too_many", msg("This device has a lot of learners. Delete one first."))


@api("GET", "/api/me", needs=ANYONE)
async def who_is_playing(app: App, caller: Caller, request: Nothing) -> Household:
    return await household_of(app, caller)


@api("PUT", "/api/me", needs=BE_LEARNER.at("learner"))
async def choose_learner(app: App, caller: Caller, request: Choice) -> None:
    if caller.device:
        await app.database.write(people.play_as, caller.device.id, request.learner)


@api("POST", "/api/learners", needs=ANYONE)
async def add_learner(app: App, caller: Caller, request: Nickname) -> LearnerSummary:
    person = await require_may_open(app, caller)
    others = await app.database.read(learners.playable, caller.people)
    refuse_too_many_learners(len(others))
    name = names.told_apart(names.tidy_name(request.name), (other.name for other in others))
    return summary_of(await app.database.write(learners.add_nickname, person, name, app.wall()))


@api("PATCH", "/api/learners/{learner_id}", needs=BE_FAMILY)
async def rename_learner(app: App, caller: Caller, request: Renaming, learner: Learner) -> Nickname:
    everyone = await app.database.read(learners.playable, caller.people)
    others = (other.name for other in everyone if other != learner)
    name = names.told_apart(names.tidy_name(request.name), others)
    await app.database.write(learners.rename_nickname, learner.id, name)
    return Nickname(name=name)


@api("DELETE", "/api/learners/{learner_id}", needs=BE_FAMILY)
async def delete_learner(app: App, caller: Caller, request: AtLearner, learner: Learner) -> None:
    await forget_learner(app, learner.id)
