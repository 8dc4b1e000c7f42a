"""The journey's map and stages, and what each says of a level."""

from dataclasses import dataclass
from itertools import groupby

from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Nothing, Screen
from dicemath.app.core.household import present_learner
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.registry import GAMES
from dicemath.app.learners.record import record_of
from dicemath.bots.protocol import Level as Bot
from dicemath.coach.record.journey import Journey, Status, Why
from dicemath.coach.record.trail import Trail
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.levels import (
    ENDLESS,
    IN_STAGE,
    LEVELS,
    PLACE,
    TESTS,
    Family,
    Kind,
    Level,
    island_of,
)
from dicemath.games.curriculum.stages import ORDER, STAGES
from dicemath.games.forms.models import FrozenModel
from dicemath.games.powers import POWERS
from dicemath.storage import milestones
from dicemath.storage.learners import Learner
from dicemath.words import DiceMathError, Message, msg


class AtStage(FrozenModel):
    stage: Idea


class AtLevel(AtLearner):
    level: str


@dataclass(frozen=True)
class LevelView:
    id: str
    number: int  # within its stage; 0 for one that is off the path
    kind: Kind
    stage: Idea
    title: Message
    emblem: str | None
    bot: Bot  # of its island
    status: Status
    needs: int
    most: int
    family: Family


@dataclass(frozen=True)
class NextLevel:
    level: LevelView
    why: Why
    title: Message
    is_new_stage: bool


@dataclass(frozen=True)
class StageView:
    name: Idea
    number: int
    title: Message
    blurb: Message
    bot: Bot
    status: Status
    passed: int  # how far along its levels they are
    levels: int


@dataclass(frozen=True)
class JourneyView:
    stages: tuple[StageView, ...]
    next: NextLevel
    has_ended: bool
    best_height: int


@dataclass(frozen=True)
class StageScreen:
    stage: StageView
    units: tuple[tuple[LevelView, ...], ...]
    test: LevelView
    next: NextLevel | None  # in this stage


@dataclass(frozen=True)
class AfterLevel:
    level: LevelView
    next: NextLevel
    best_height: int


@screen("journey", "/journey", needs=ANYONE)
async def journey_screen(app: App, caller: Caller, request: Nothing) -> Screen[JourneyView]:
    so_far = await journey_of(app, await present_learner(app, caller))
    stages = tuple(_stage(so_far, stage) for stage in ORDER)
    view = JourneyView(stages, next_level(so_far), so_far.has_ended, so_far.best_height)
    return Screen(msg("The journey"), view)


@screen("stage", "/journey/{stage}", needs=ANYONE)
async def stage_screen(app: App, caller: Caller, request: AtStage) -> Screen[StageScreen]:
    so_far, name = await journey_of(app, await present_learner(app, caller)), request.stage
    stage, next_ = _stage(so_far, name), next_level(so_far)
    if so_far.has_ended or next_.level.stage != name:
        next_ = _next(so_far, so_far.after_passed(name), "onward")
    in_units = groupby(IN_STAGE[name], lambda level: (level.unit, level.finishes_stage))
    units = tuple(tuple(_level(so_far, level) for level in levels) for _, levels in in_units)
    test = _level(so_far, TESTS[name])
    offered = None if stage.status == "locked" else next_
    return Screen(stage.title, StageScreen(stage, units, test, offered))


@api("GET", "/api/learners/{learner_id}/journey/{level}", needs=BE_LEARNER)
async def after_level(app: App, caller: Caller, request: AtLevel, learner: Learner) -> AfterLevel:
    so_far = await journey_of(app, learner)
    level = _level(so_far, require_level(request.level))
    return AfterLevel(level, next_level(so_far), so_far.best_height)


async def journey_of(app: App, learner: Learner | None) -> Journey:
    """A guest sees it as it is at the start."""
    if not learner:
        return Journey(None, (), Trail())
    record = await record_of(app.engine, learner.id)
    kept = await app.database.read(milestones.of_learner, learner.id)
    return Journey(learner.band, kept, record.trail, record.bests.get(ENDLESS.id, 0))


def require_level(id: str) -> Level:
    if id not in LEVELS:
        raise DiceMathError("not_found", msg("There is no such level."))
    return LEVELS[id]


def next_level(so_far: Journey) -> NextLevel:
    return _next(so_far, *so_far.next)


def _next(so_far: Journey, level: Level, why: Why) -> NextLevel:
    view = _level(so_far, level)
    titles = {"again": msg("Try again"), "warm_up": msg("Warm up")}
    onward = msg("Level {number}", number=view.number) if view.number else msg("Play")
    # The first stage's picture is of adding, which comes after counting.
    is_first = view.number == 1 and level.stage != ORDER[0]
    return NextLevel(view, why, titles.get(why, onward), is_first and why == "onward")


def _level(so_far: Journey, level: Level) -> LevelView:
    return LevelView(
        id=level.id,
        number=IN_STAGE[level.stage].index(level) + 1 if level.id in PLACE else 0,
        kind=level.kind,
        stage=level.stage,
        title=level.title,
        emblem=level.unit.emblem if level.kind in ("facts", "missing") else None,
        bot=_bot(level.stage),
        status=so_far.status(level),
        needs=level.needs,
        most=level.most,
        family=level.family,
    )


def _stage(so_far: Journey, name: Idea) -> StageView:
    stage, levels = STAGES[name], IN_STAGE[name]
    return StageView(
        name=name,
        number=ORDER.index(name) + 1,
        title=stage.title,
        blurb=stage.blurb,
        bot=_bot(name),
        status=so_far.stage_status(name),
        passed=levels.index(so_far.after_passed(name)),
        levels=len(levels),
    )


def _bot(stage: Idea) -> Bot:
    return GAMES[POWERS.name].bot_levels[island_of(stage)]
