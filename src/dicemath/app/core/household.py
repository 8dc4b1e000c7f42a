"""The learners that a device may play as, and which of them is playing."""

from dataclasses import dataclass, field

from dicemath.app.core.app import App
from dicemath.app.core.avatars import Avatar, avatar_of
from dicemath.app.core.caller import Caller
from dicemath.games.curriculum.ages import Age
from dicemath.ids import LearnerId
from dicemath.storage import aids, kept_rules, learners, milestones
from dicemath.storage.aids import Aid
from dicemath.storage.kept_rules import KeptRules
from dicemath.storage.learners import Learner

GUIDED = "guided:"  # with a game's name, the milestone of having played its guided first point


@dataclass(frozen=True)
class LearnerSummary:
    id: LearnerId
    name: str
    pupil: bool  # of a saved class
    avatar: Avatar
    age: Age | None = None


@dataclass(frozen=True)
class Household:
    learners: tuple[LearnerSummary, ...] = ()
    playing: LearnerId | None = None  # None for a guest
    borrowing: bool = False  # it holds somebody else's things too, by their recovery code
    guided: dict[LearnerId, list[str]] = field(default_factory=dict)  # in which games
    aids: tuple[Aid, ...] = ()  # of the one who is playing
    rules: tuple[KeptRules, ...] = ()


async def household_of(app: App, caller: Caller) -> Household:
    playable = await playable_by(app, caller)
    present = _present(caller, playable)
    ids = [learner.id for learner in playable]
    reached = await app.database.read(milestones.of_learners, ids, GUIDED) if ids else {}
    guided = {
        learner: sorted(name.removeprefix(GUIDED) for name in names)
        for learner, names in reached.items()
    }
    summaries = tuple(map(summary_of, playable))
    used = await app.database.read(aids.of_learner, present.id) if present else ()
    rules = await app.database.read(kept_rules.of_people, caller.people) if caller.device else ()
    return Household(
        summaries, present.id if present else None, len(caller.people) > 1, guided, used, rules
    )


async def present_learner(app: App, caller: Caller) -> Learner | None:
    """Whoever was last chosen under "Who's playing?", while the device may still be them."""
    return _present(caller, await playable_by(app, caller))


async def playable_by(app: App, caller: Caller) -> list[Learner]:
    if not caller.device:
        return []
    return await app.database.read(learners.playable, caller.people, caller.cards)


def summary_of(learner: Learner) -> LearnerSummary:
    is_pupil = learner.class_id is not None
    return LearnerSummary(learner.id, learner.name, is_pupil, avatar_of(learner), learner.band)


def _present(caller: Caller, playable: list[Learner]) -> Learner | None:
    chosen = caller.device.playing_as if caller.device else None
    return next((learner for learner in playable if learner.id == chosen), None)
