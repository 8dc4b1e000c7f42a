"""A learner's own progress page."""

from dataclasses import dataclass

from dicemath.app.access.roles import READ_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Screen
from dicemath.app.core.household import LearnerSummary, summary_of
from dicemath.app.core.registry import GAMES
from dicemath.app.learners.record import record_of
from dicemath.app.learners.suiting import topic_for
from dicemath.app.learners.zones import zone_in
from dicemath.coach.record.progress import Progress, progress
from dicemath.games.curriculum.topics import TopicName
from dicemath.storage.learners import Learner
from dicemath.words import Message, msg


@dataclass(frozen=True)
class ProgressScreen:
    learner: LearnerSummary
    may_practise: bool
    progress: Progress
    topic: TopicName  # the maths that suits them
    titles: dict[str, Message]  # of the games, by name


@screen("progress", "/progress/{learner_id}", needs=READ_LEARNER)
async def progress_screen(
    app: App, caller: Caller, request: AtLearner, learner: Learner
) -> Screen[ProgressScreen]:
    may_practise = caller.plays_as(learner)
    topic = await topic_for(app, learner)
    data = ProgressScreen(
        summary_of(learner),
        may_practise,
        await _progress(app, caller, learner),
        topic,
        {name: game.title_for(topic) for name, game in GAMES.items()},
    )
    return Screen(msg("Progress"), data)


@api("GET", "/api/learners/{learner_id}", needs=READ_LEARNER)
async def learner_progress(
    app: App, caller: Caller, request: AtLearner, learner: Learner
) -> Progress:
    return await _progress(app, caller, learner)


async def _progress(app: App, caller: Caller, learner: Learner) -> Progress:
    zone = await zone_in(app, learner.class_id, caller)
    return progress(await record_of(app.engine, learner.id), app.wall(), zone)
