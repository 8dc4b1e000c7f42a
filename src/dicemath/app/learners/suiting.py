"""The maths that a learner's games, practice and daily roll open on."""

from dicemath.app.core.app import App
from dicemath.app.learners.record import record_of
from dicemath.coach.record.suiting import suited_topic
from dicemath.games.curriculum.ages import usual_topic
from dicemath.games.curriculum.topics import TopicName
from dicemath.storage import milestones
from dicemath.storage.learners import Learner


async def topic_for(app: App, learner: Learner | None) -> TopicName:
    if not learner:
        return usual_topic()
    record = await record_of(app.engine, learner.id)
    reached = (await app.database.read(milestones.of_learners, [learner.id]))[learner.id]
    return suited_topic(usual_topic(age=learner.age, year=learner.year), record.skills, reached)
