"""The maths that a learner's games, practice and daily roll open on."""

from dicemath.app.core.app import App
from dicemath.app.learners.record import skills_of
from dicemath.coach.record.suiting import suited_topic
from dicemath.games.curriculum.ages import FOR_A_STRANGER, usual_topic
from dicemath.games.curriculum.topics import TopicName
from dicemath.storage import milestones
from dicemath.storage.learners import Learner


async def topic_for(app: App, learner: Learner | None) -> TopicName:
    if not learner:
        return FOR_A_STRANGER
    is_placed = learner.age or learner.class_id
    usual = usual_topic(age=learner.age, year=learner.year) if is_placed else FOR_A_STRANGER
    skills = await skills_of(app.engine, learner.id)
    reached = await app.database.read(milestones.of_learner, learner.id)
    return suited_topic(usual, skills, reached)
