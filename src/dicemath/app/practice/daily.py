"""The daily roll. Its date is the player's own, so the page names it, and not the server."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Opened, Screen
from dicemath.app.core.needs import ANYONE
from dicemath.app.learners.suiting import topic_for
from dicemath.app.practice.practice_room import open_daily
from dicemath.games.curriculum.daily import LEVELS, DailyRoll, daily_roll
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.protocol import Standing
from dicemath.games.practice.state import Tile
from dicemath.ids import LearnerId, RoomId
from dicemath.storage import daily
from dicemath.storage.learners import Learner
from dicemath.words import msg


class OnDay(FrozenModel):
    day: date
    learner: LearnerId | None = None  # None for a guest


class AtLevel(OnDay):
    level: TopicName


@dataclass(frozen=True)
class DailyLevel:
    level: TopicName
    roll: DailyRoll  # without its dice until it is begun, or Explore could answer it first
    tiles: tuple[Tile, ...]
    stars: int = 0
    room: RoomId | None = None  # once it has been begun
    finished: bool = False


@dataclass(frozen=True)
class DayPlayed:
    day: str
    solved: tuple[TopicName, ...]  # the levels at which the best was found


@dataclass(frozen=True)
class DailyRolls:
    levels: tuple[DailyLevel, ...]
    month: tuple[DayPlayed, ...]
    suited: TopicName | None  # unknown for a guest


@screen("daily", "/daily", needs=ANYONE)
async def daily_screen(app: App, caller: Caller, request: Nothing) -> Screen[Nothing]:
    return Screen(msg("The daily roll"), Nothing())


@api("GET", "/api/daily/{day}", needs=BE_LEARNER.at("learner"))
async def daily_rolls(
    app: App, caller: Caller, request: OnDay, learner: Learner | None
) -> DailyRolls:
    """That day's rolls, how the player has done at each, and the days they played that month."""
    player, day = request.learner or caller.person, request.day
    levels = await asyncio.gather(*(_level(app, player, day, level) for level in LEVELS))
    month = await _month(app, player, day) if player else ()
    return DailyRolls(tuple(levels), month, await topic_for(app, learner) if learner else None)


@api("POST", "/api/daily/{day}", needs=(BE_LEARNER.at("learner"), NO_OPEN_ROUND))
async def begin_daily(
    app: App, caller: Caller, request: AtLevel, learner: Learner | None
) -> Opened:
    person = await require_may_open(app, caller, invited=request.learner in caller.cards)
    room = await open_daily(app.engine, person, learner, request.day, request.level)
    return Opened(room.header.id)


async def _level(app: App, player: daily.Player | None, day: date, level: TopicName) -> DailyLevel:
    roll = await app.background.run(daily_roll, day, level)
    begun = await app.database.read(daily.room_of, player, day, level) if player else None
    if not begun:
        hiding: tuple[Tile] = ("hiding",)
        return DailyLevel(level, replace(roll, dice=()), hiding * roll.ways)
    room = await app.engine.room(begun)
    await room.catch_up()
    turn = room.state.turn
    return DailyLevel(level, roll, turn.tiles, turn.hunt_stars, begun, room.state.stopped)


async def _month(app: App, player: daily.Player, day: date) -> tuple[DayPlayed, ...]:
    stars: dict[date, dict[str, int]] = defaultdict(dict)
    for each, level, standing in await app.database.read(daily.standings, player, day):
        stars[each][level] = sum(Standing.model_validate_json(standing).scores.values())
    return tuple(
        DayPlayed(each.isoformat(), tuple(level for level in LEVELS if won.get(level)))
        for each, won in sorted(stars.items())
    )
