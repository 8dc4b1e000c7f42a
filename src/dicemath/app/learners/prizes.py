"""Choosing the prizes that stars get, and wearing them."""

from dataclasses import dataclass

from pydantic import field_validator

from dicemath.app.access.roles import BE_LEARNER, READ_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.avatars import avatar_of, dressed
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Screen
from dicemath.app.core.household import LearnerSummary, summary_of
from dicemath.app.learners.record import record_of
from dicemath.coach.record.prizes import PRIZES, Place, Purse, prize_milestone, purse_of
from dicemath.ids import LearnerId, nothing_here
from dicemath.storage import learners, milestones
from dicemath.storage.learners import Learner
from dicemath.words import DiceMathError, msg


class AtPrize(AtLearner):
    prize: str

    @field_validator("prize")
    @classmethod
    def _exists(cls, prize: str) -> str:
        if prize not in PRIZES:
            raise nothing_here()
        return prize


class Wearing(AtPrize):
    """One at a time, so that two devices never undo each other's other choices."""

    on: bool


@dataclass(frozen=True)
class PrizeOnShow:
    name: str
    place: Place
    stars: int


@dataclass(frozen=True)
class PrizesScreen:
    learner: LearnerSummary
    purse: Purse
    prizes: tuple[PrizeOnShow, ...]


@dataclass(frozen=True)
class Winnings:
    purse: Purse
    avatar: str
    may_choose: bool  # their teacher only looks


@screen("prizes", "/prizes/{learner_id}", needs=BE_LEARNER)
async def prizes_screen(
    app: App, caller: Caller, request: AtLearner, learner: Learner
) -> Screen[PrizesScreen]:
    prizes = tuple(PrizeOnShow(name, *prize) for name, prize in PRIZES.items())
    data = PrizesScreen(summary_of(learner), await _purse(app, learner.id), prizes)
    return Screen(msg("Prizes"), data)


@api("GET", "/api/learners/{learner_id}/prizes", needs=READ_LEARNER)
async def learner_prizes(
    app: App, caller: Caller, request: AtLearner, learner: Learner
) -> Winnings:
    return Winnings(await _purse(app, learner.id), avatar_of(learner), caller.plays_as(learner))


@api("POST", "/api/learners/{learner_id}/prizes", needs=BE_LEARNER)
async def choose_prize(app: App, caller: Caller, request: AtPrize, learner: Learner) -> None:
    """It is put on at once. One that is theirs already uses up no choice."""
    purse = await _purse(app, learner.id)
    if request.prize not in purse.owned:
        if not purse.may_choose(request.prize):
            raise _not_won()
        await app.database.write(milestones.keep, learner.id, [prize_milestone(request.prize)])
    await app.database.write(learners.set_avatar, learner.id, dressed(learner, request.prize, True))


@api("PATCH", "/api/learners/{learner_id}/prizes", needs=BE_LEARNER)
async def wear_prize(app: App, caller: Caller, request: Wearing, learner: Learner) -> None:
    if request.prize not in (await _purse(app, learner.id)).owned:
        raise _not_won()
    avatar = dressed(learner, request.prize, request.on)
    await app.database.write(learners.set_avatar, learner.id, avatar)


async def _purse(app: App, learner: LearnerId) -> Purse:
    record = await record_of(app.engine, learner)
    return purse_of(record.stars, await app.database.read(milestones.of_learner, learner))


def _not_won() -> DiceMathError:
    return DiceMathError("locked", msg("Win more stars first."))
