"""Beginning a level of the journey, in whichever game it is played."""

import secrets
from dataclasses import dataclass

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.learners.newcomers import start_reading_aloud
from dicemath.app.play.rooms import open_game
from dicemath.app.practice.journey import AtLevel, journey_of, require_level
from dicemath.app.practice.practice_room import open_go
from dicemath.app.practice.runs import open_run
from dicemath.coach.record.journey import Journey
from dicemath.coach.tutor.level_games import clear_settings, match_settings, rows_settings
from dicemath.games.clear import CLEAR
from dicemath.games.curriculum.level_questions import questions_for
from dicemath.games.curriculum.levels import Level
from dicemath.games.facts.purposes import OnTheJourney
from dicemath.games.powers import POWERS
from dicemath.games.practice.settings import Settings
from dicemath.games.rows import ROWS
from dicemath.ids import PersonId, RoomId
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage import lists
from dicemath.storage.learners import Learner
from dicemath.words import DiceMathError, msg


@dataclass(frozen=True)
class OpenedLevel:
    id: RoomId
    now_aloud: bool  # reading aloud has just been turned on


@api("POST", "/api/learners/{learner_id}/journey", needs=(BE_LEARNER, NO_OPEN_ROUND))
async def begin_level(app: App, caller: Caller, request: AtLevel, learner: Learner) -> OpenedLevel:
    """If they left this very level unfinished, they carry on with it."""
    level, so_far = require_level(request.level), await journey_of(app, learner)
    if so_far.status(level) == "locked":
        raise DiceMathError("locked", msg("This level opens when you finish the one before."))
    person = await require_may_open(app, caller, invited=learner.id in caller.cards)
    room = await app.database.read(lists.left_at_level, learner.id, level.id)
    room = room or (await _open(app, person, learner, level, so_far)).header.id
    may_not_read = learner.band == "5-6" or (level.is_counting and learner.band in (None, "7-8"))
    return OpenedLevel(room, may_not_read and await start_reading_aloud(app, learner))


async def _open(
    app: App, person: PersonId, learner: Learner, level: Level, so_far: Journey
) -> Room:
    pitch = so_far.trail.pitch_for(level)
    if level.family == "quick":
        questions = questions_for(level, pitch, secrets.token_hex(16))
        purpose = OnTheJourney(level=level.id)
        return await open_run(app.engine, person, learner, purpose, questions, level=level.id)
    if level.family == "rolls":
        go = Settings.at_level(so_far.trail.dice_for(level), pitch, so_far.best_height)
        return await open_go(app.engine, person, learner, go, None, level=level.id)
    seats = [NewSeat(learner.name, (person,), learner=learner.id)]
    header = {"start": True, "locked": True, "level": level.id, "learner": learner.id}
    if level.kind == "clear":
        return await open_game(app, person, CLEAR, clear_settings(level), seats, **header)
    if level.kind == "rows":
        seats.append(NewSeat("", bot=2 if level.island else 1))
        rows = rows_settings(so_far.trail.board_for(level))
        return await open_game(app, person, ROWS, rows, seats, opener=0, **header)
    seats.append(NewSeat("", bot=level.island + 1))
    match = match_settings(so_far.trail.rolls_for(level), so_far.trail.pace)
    return await open_game(app, person, POWERS, match, seats, **header)
