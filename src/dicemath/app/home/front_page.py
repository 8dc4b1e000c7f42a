"""The front page: the games, and what is waiting for whoever is playing."""

from dataclasses import dataclass

from dicemath.app.classes.link import LinkedClass
from dicemath.app.classes.todays_lesson import lesson_now
from dicemath.app.core.addresses import screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.household import present_learner
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.registry import GAMES
from dicemath.app.homework.doing import WaitingHomework, waiting_for
from dicemath.app.learners.suiting import topic_for
from dicemath.app.play.game_info import GameInfo, game_info
from dicemath.app.practice.journey import JourneyView, view_for
from dicemath.games.curriculum.topics import TopicName
from dicemath.ids import RoomId
from dicemath.storage import classes, learners
from dicemath.storage.learners import Learner
from dicemath.words import msg


@dataclass(frozen=True)
class HomeScreen:
    games: tuple[GameInfo, ...]
    topic: TopicName  # that suits whoever is playing
    lesson: LinkedClass | None = None  # one that the present learner's class is in
    practice: RoomId | None = None  # a go that they left
    homework: tuple[WaitingHomework, ...] = ()
    journey: JourneyView | None = None


@screen("home", "/", needs=ANYONE)
async def home_screen(app: App, caller: Caller, request: Nothing) -> Screen[HomeScreen]:
    title = msg("Mental maths with dice")
    games = tuple(game_info(name) for name, game in GAMES.items() if game.front_page)
    learner = await present_learner(app, caller)
    topic = await topic_for(app, learner)
    if not learner:
        return Screen(title, HomeScreen(games, topic))
    left = await app.database.read(learners.practice_left_by, [learner.id])
    waiting = await waiting_for(app, learner.id) if learner.class_id else ()
    lesson, journey = await _lesson_of(app, learner), await view_for(app, learner)
    return Screen(title, HomeScreen(games, topic, lesson, left.get(learner.id), waiting, journey))


async def _lesson_of(app: App, learner: Learner) -> LinkedClass | None:
    saved = await app.database.read(classes.with_id, learner.class_id) if learner.class_id else None
    lesson = await lesson_now(app, saved) if saved else None
    return LinkedClass(saved.name, True, lesson.header.code) if saved and lesson else None
