"""The maths that suits one learner: what is usual at their age, until their work shows better."""

from collections.abc import Collection

from dicemath.coach.record.journey import stage_milestone
from dicemath.coach.tutor.skills import Grasp, Skills
from dicemath.games.curriculum.stages import ORDER
from dicemath.games.curriculum.topics import TOPICS, TopicName

ENOUGH_STEPS = 20
_IN_ORDER = tuple(TOPICS)
# Testing out of a later stage finishes no earlier one, but shows as much.
_OPENED_BY: dict[str, TopicName] = {
    **{stage_milestone(stage): "tables" for stage in ORDER[ORDER.index("times") :]},
    **{stage_milestone(stage): "powers" for stage in ORDER[ORDER.index("squares") :]},
}


def suited_topic(usual: TopicName, skills: Skills, milestones: Collection[str]) -> TopicName:
    """Up to any topic that they know, or whose stage they won; then down past shaky ones."""

    def grasp(topic: TopicName) -> Grasp:
        estimate = skills.estimates[TOPICS[topic].sign]
        return estimate.grasp if estimate.tries >= ENOUGH_STEPS else "new"

    won = [topic for stage, topic in _OPENED_BY.items() if stage in milestones]
    known = [topic for topic in _IN_ORDER if grasp(topic) == "known"]
    place = max(map(_IN_ORDER.index, [usual, *won, *known]))
    while place and grasp(_IN_ORDER[place]) == "shaky":
        place -= 1
    return _IN_ORDER[place]
