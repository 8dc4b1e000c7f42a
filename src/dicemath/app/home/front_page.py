"""The front page: the games, and what is waiting for whoever is playing."""

from dataclasses import dataclass, replace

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
from dicemath.app.learners.record import record_of
from dicemath.app.learners.suiting import topic_for
from dicemath.app.play.game_info import GameInfo, game_info
from dicemath.app.play.rooms import Listing, SavedGame, list_rooms
from dicemath.app.practice.journey import NextLevel, journey_of, next_level
from dicemath.games.curriculum.topics import TopicName
from dicemath.ids import RoomId
from dicemath.storage import classes, learners
from dicemath.storage.learners import Learner
from dicemath.words import msg

GAMES_SHOWN = 3
CARRY_ON_FOR = 3 * 3_600_000  # after that, a game that was left waits under My games

Games = tuple[GameInfo, ...]


@dataclass(frozen=True)
class HomeScreen:
    topic: TopicName  # that suits whoever is playing
    games: Games
    other_games: Games
    carry_on: SavedGame | None
    lesson: LinkedClass | None = None  # one that the present learner's class is in
    practice: RoomId | None = None  # a go that they left
    homework: tuple[WaitingHomework, ...] = ()
    next_level: NextLevel | None = None
    stars: int = 0


@screen("home", "/", needs=ANYONE)
async def home_screen(app: App, caller: Caller, request: Nothing) -> Screen[HomeScreen]:
    learner = await present_learner(app, caller)
    topic = await topic_for(app, learner)
    is_known = bool(learner and learner.band)
    shown = HomeScreen(topic, *_games_for(topic, is_known), await _just_left(app, caller, learner))
    if learner:
        left = await app.database.read(learners.practice_left_by, [learner.id])
        shown = replace(
            shown,
            lesson=await _lesson_of(app, learner),
            practice=left.get(learner.id),
            homework=await waiting_for(app, learner.id) if learner.class_id else (),
            next_level=next_level(await journey_of(app, learner)),
            stars=(await record_of(app.engine, learner.id)).stars,
        )
    return Screen(msg("Mental maths with dice"), shown)


def _games_for(topic: TopicName, is_known: bool) -> tuple[Games, Games]:
    """Those that suit it, and the rest. Any that is made for it alone comes first; but not for
    somebody whose age is unknown, since Change could not make it harder.
    """
    games = [game_info(name) for name, game in GAMES.items() if game.front_page]
    suited = [game for game in games if topic in game.preset_for]
    first = sorted(suited, key=lambda game: (len(game.preset_for) > 1) == is_known)[:GAMES_SHOWN]
    return tuple(first), tuple(game for game in games if game not in first)


async def _just_left(app: App, caller: Caller, learner: Learner | None) -> SavedGame | None:
    since = app.engine.wall() - CARRY_ON_FOR
    for game in await list_rooms(app, caller, Listing(most=20)):
        is_theirs = learner.id in game.learners if learner else not game.learners
        if is_theirs and game.updated_at > since:
            return game
    return None


async def _lesson_of(app: App, learner: Learner) -> LinkedClass | None:
    saved = await app.database.read(classes.with_id, learner.class_id) if learner.class_id else None
    lesson = await lesson_now(app, saved) if saved else None
    return LinkedClass(saved.name, True, lesson.header.code) if saved and lesson else None
