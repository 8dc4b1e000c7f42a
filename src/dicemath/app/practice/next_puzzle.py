"""Where a go's next puzzle comes from: the learner's record, or what their teacher has set."""

import secrets

from dicemath.app.learners.record import played, record_of
from dicemath.coach.record.record import Record
from dicemath.coach.tutor.homework import Work
from dicemath.coach.tutor.puzzles import Coach
from dicemath.games.practice.events import Puzzle
from dicemath.games.practice.settings import Settings
from dicemath.ids import LearnerId
from dicemath.rooms.engine import RoomEngine
from dicemath.storage import homework


async def puzzle_at(
    engine: RoomEngine, learner: LearnerId | None, settings: Settings, number: int, slips: int = 0
) -> Puzzle:
    """`number` counts from 0. Like any roll that a player waits for, it is no background work."""
    read, id = engine.database.read, settings.purpose.homework
    record = await record_of(engine, learner) if learner else Record()
    coach = Coach(record.skills, settings, secrets.token_hex(16), number, slips)
    coach.shaky = record.recall.shaky_names(engine.wall())
    if learner and id and (found := await read(homework.with_id, id)):
        given = await read(homework.of_pupil, id, learner)
        coach.set_rolls = (
            Work.model_validate_json(found.work).of(given.rolls if given else None).rolls
        )
        sat = played(await read(homework.checks_sat_by, learner))
        coach.in_checks = frozenset((t.target or 0, t.dice) for s in sat for t in s.result.trials)
    return await engine.workers.run(coach.next_puzzle)
