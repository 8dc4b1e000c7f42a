"""A learner's grid of facts."""

from dataclasses import dataclass

from dicemath.app.access.roles import READ_LEARNER
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner
from dicemath.app.core.household import playable_by
from dicemath.app.learners.record import record_of
from dicemath.app.learners.suiting import topic_for
from dicemath.coach.games.facts import PLACED
from dicemath.coach.tutor.runs import facts_of
from dicemath.coach.tutor.skills import Grasp
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.facts.purposes import title_of
from dicemath.storage import milestones
from dicemath.storage.learners import Learner
from dicemath.words import Message


class GridOf(AtLearner):
    topic: TopicName | None = None  # None for the one that suits them


@dataclass(frozen=True)
class GridCell:
    left: int
    right: int
    answer: int
    grasp: Grasp
    both_ways: bool  # its division, or its taking away, is known too
    seconds: float | None  # only for the learner's own eyes


@dataclass(frozen=True)
class OwnGrid:
    topic: TopicName
    title: Message
    cells: tuple[GridCell, ...]
    known: int
    placed: bool


@api("GET", "/api/learners/{learner_id}/facts", needs=READ_LEARNER)
async def learner_facts(app: App, caller: Caller, request: GridOf, learner: Learner) -> OwnGrid:
    topic = request.topic or await topic_for(app, learner)
    recall, now = (await record_of(app.engine, learner.id)).recall, app.wall()
    is_own = any(each.id == learner.id for each in await playable_by(app, caller))
    facts = facts_of(topic)
    known = set(recall.known(facts, now))
    cells = tuple(
        GridCell(
            left=fact.left,
            right=fact.right,
            answer=fact.answer,
            grasp=recall.grasp(fact, now),
            both_ways=fact in known and bool(recall.known(fact.inverses, now)),
            seconds=recall.seconds(fact) if is_own else None,
        )
        for fact in sorted(facts)
    )
    return OwnGrid(topic, title_of(topic), cells, len(known), await is_placed(app, learner, topic))


async def is_placed(app: App, learner: Learner, topic: TopicName) -> bool:
    return PLACED + topic in await app.database.read(milestones.of_learner, learner.id)
