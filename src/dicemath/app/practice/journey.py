"""The journey's map and stages. Its puzzles are practice, and its matches are games of Powers."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Nothing, Opened, Screen
from dicemath.app.core.household import present_learner
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.registry import GAMES
from dicemath.app.learners.record import record_of
from dicemath.app.play.rooms import open_game
from dicemath.app.practice import practice_room
from dicemath.bots.protocol import Level
from dicemath.coach.record import journey
from dicemath.coach.record.journey import Journey, Status, Wonder
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.stages import ORDER, STAGES
from dicemath.games.forms.models import FrozenModel
from dicemath.games.powers import POWERS
from dicemath.games.practice import PRACTICE
from dicemath.games.practice.purposes import Stage, TestingOut
from dicemath.games.practice.settings import Settings
from dicemath.ids import PersonId, RoomId
from dicemath.rooms.seating import NewSeat
from dicemath.storage import lists, milestones
from dicemath.storage.database import Conflict
from dicemath.storage.learners import Learner
from dicemath.words import DiceMathError, Message, msg

Step = Literal["puzzles", "match", "test"]


class AtStage(FrozenModel):
    stage: Idea


class NewStep(AtLearner, AtStage):
    step: Step


@dataclass(frozen=True)
class StageView:
    name: Idea
    number: int
    title: Message
    blurb: Message
    bot: Level
    status: Status
    stars: int
    stars_for_match: int
    may_play_match: bool


@dataclass(frozen=True)
class WonderView:
    name: Wonder
    stars: int
    won: bool


@dataclass(frozen=True)
class JourneyView:
    stages: tuple[StageView, ...]
    here: Idea | None
    stars: int
    wonders: tuple[WonderView, ...]


@screen("journey", "/journey", needs=ANYONE)
async def journey_screen(app: App, caller: Caller, request: Nothing) -> Screen[JourneyView]:
    return Screen(msg("The journey"), await view_for(app, await present_learner(app, caller)))


@screen("stage", "/journey/{stage}", needs=ANYONE)
async def stage_screen(app: App, caller: Caller, request: AtStage) -> Screen[StageView]:
    whole = await view_for(app, await present_learner(app, caller))
    stage = whole.stages[ORDER.index(request.stage)]
    return Screen(stage.title, stage)


@api("GET", "/api/learners/{learner_id}/journey", needs=BE_LEARNER)
async def learner_journey(
    app: App, caller: Caller, request: AtLearner, learner: Learner
) -> JourneyView:
    return await view_for(app, learner)


@api("POST", "/api/learners/{learner_id}/journey", needs=(BE_LEARNER, NO_OPEN_ROUND))
async def begin_stage(app: App, caller: Caller, request: NewStep, learner: Learner) -> Opened:
    """If they left this very step unfinished, they carry on with it."""
    stage, step = request.stage, request.step
    so_far, _ = await _journey_of(app, learner)
    if step != "test" and so_far.status(stage) == "locked":
        raise DiceMathError("locked", msg("This stage opens when you finish the one before."))
    if step == "match" and not so_far.may_play_match(stage):
        raise DiceMathError("locked", msg("Win more stars in this stage's puzzles first."))
    person = await require_may_open(app, caller, invited=learner.id in caller.cards)
    if step == "match":
        match = journey.match_settings(stage)
        if left := await _left(app, person, learner, POWERS.name, match):
            return Opened(left)
        seats = [
            NewSeat(learner.name, (person,), learner=learner.id),
            NewSeat("", bot=journey.bot_of(stage)),
        ]
        room = await open_game(app, person, POWERS, match, seats, start=True, locked=True)
    else:
        go = Settings.on_the_journey((TestingOut if step == "test" else Stage)(idea=stage))
        if left := await _left(app, person, learner, PRACTICE.name, go):
            return Opened(left)
        room = await practice_room.begin(app.engine, person, learner, go)
    return Opened(room.header.id)


async def view_for(app: App, learner: Learner | None) -> JourneyView:
    """A guest sees it as it is at the start."""
    so_far, stars = await _journey_of(app, learner) if learner else (Journey(None, (), {}, None), 0)
    stages = tuple(
        StageView(
            name=name,
            number=number,
            title=stage.maths.title,
            blurb=stage.maths.blurb,
            bot=GAMES[POWERS.name].bot_levels[journey.bot_of(name) - 1],
            status=so_far.status(name),
            stars=so_far.stage_stars.get(name, 0),
            stars_for_match=journey.STARS_FOR_MATCH,
            may_play_match=so_far.may_play_match(name),
        )
        for number, (name, stage) in enumerate(STAGES.items(), 1)
    )
    wonders = tuple(
        WonderView(name, price, journey.wonder_milestone(name) in so_far.milestones)
        for name, price in journey.WONDERS.items()
    )
    return JourneyView(stages, so_far.here, stars, wonders)


async def _journey_of(app: App, learner: Learner) -> tuple[Journey, int]:
    """And the stars that count towards its wonders."""
    record = await record_of(app.engine, learner.id)
    kept = (await app.database.read(milestones.of_learners, [learner.id]))[learner.id]
    stars = record.stars
    won = {journey.wonder_milestone(name) for name, n in journey.WONDERS.items() if stars >= n}
    if won - kept:
        # Stars go when old games are purged, and what they have brought must not go with them.
        with suppress(DiceMathError, Conflict):  # the next visit tries again
            await app.database.write(milestones.keep, learner.id, won - kept)
    return Journey(learner.age, kept | won, record.stage_stars, record.latest_stage), stars


async def _left(
    app: App, person: PersonId, learner: Learner, game: str, settings: FrozenModel
) -> RoomId | None:
    """An unfinished room of theirs with just these settings."""
    rooms = await app.database.read(lists.unfinished_with, person, learner.id, game)
    wanted = settings.model_dump_json()
    return next((room for room, stored in rooms.items() if stored == wanted), None)
