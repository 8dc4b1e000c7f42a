"""Practice that a learner chooses for themselves."""

from dataclasses import dataclass
from typing import Any

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Nothing, Opened, Screen
from dicemath.app.core.household import playable_by
from dicemath.app.core.needs import ANYONE
from dicemath.app.learners.suiting import topic_for
from dicemath.app.play.game_info import game_info
from dicemath.app.practice import practice_room
from dicemath.games.curriculum.topics import TOPIC_LABELS, TopicName
from dicemath.games.forms.fields import PresetDescription
from dicemath.games.forms.models import read
from dicemath.games.practice import PRACTICE
from dicemath.games.practice.settings import TARGETS, Settings
from dicemath.ids import LearnerId, RoomId
from dicemath.storage import learners
from dicemath.storage.learners import Learner
from dicemath.words import Message, msg


class NewGo(AtLearner):
    settings: dict[str, Any]


@dataclass(frozen=True)
class TopicChoice:
    name: TopicName
    title: Message


@dataclass(frozen=True)
class PracticeScreen:
    modes: tuple[PresetDescription, ...]
    targets: tuple[int, ...]
    unfinished: dict[LearnerId, RoomId]  # the goes that this browser can carry on with
    topics: tuple[TopicChoice, ...]
    suited: dict[LearnerId, TopicName]


@screen("practice", "/practice", needs=ANYONE)
async def practice_screen(app: App, caller: Caller, request: Nothing) -> Screen[PracticeScreen]:
    household = await playable_by(app, caller)
    suited = {learner.id: await topic_for(app, learner) for learner in household}
    modes = tuple(game_info(PRACTICE.name).presets)
    unfinished = await app.database.read(learners.practice_left_by, list(suited))
    topics = tuple(TopicChoice(name, title) for name, title in TOPIC_LABELS.items())
    data = PracticeScreen(modes, tuple(TARGETS), unfinished, topics, suited)
    return Screen(msg("Practice"), data)


@api(
    "POST",
    "/api/learners/{learner_id}/practice",
    needs=(BE_LEARNER, NO_OPEN_ROUND),
    rest="settings",
)
async def begin_practice(app: App, caller: Caller, request: NewGo, learner: Learner) -> Opened:
    person = await require_may_open(app, caller, invited=learner.id in caller.cards)
    # A target to aim at is a power.
    suited = {} if request.settings.get("target") else {"topic": await topic_for(app, learner)}
    PRACTICE.vet(settings := read(Settings, suited | request.settings))
    room = await practice_room.begin(app.engine, person, learner, settings)
    return Opened(room.header.id)
