"""Where a go's next puzzle comes from: the learner's record, or what their teacher has set."""

import secrets

from dicemath.app.learners.record import played, record_of
from dicemath.coach.tutor import homework
from dicemath.coach.tutor.homework import Work
from dicemath.coach.tutor.puzzles import next_puzzle
from dicemath.coach.tutor.skills import Skills
from dicemath.games.practice.events import Puzzle
from dicemath.games.practice.settings import Settings
from dicemath.ids import AssignmentId, LearnerId
from dicemath.rooms.engine import RoomEngine
from dicemath.storage import assignments


async def puzzle_at(
    engine: RoomEngine, learner: LearnerId | None, settings: Settings, number: int
) -> Puzzle:
    """`number` counts from 0. Like any roll that a player waits for, it is no background work."""
    seed, tag, read = secrets.token_hex(16), settings.assignment, engine.database.read
    if learner and tag and (assignment := await read(assignments.with_id, AssignmentId(tag.id))):
        work = Work.model_validate_json(assignment.work)
        if work.rolls:
            return await engine.workers.run(work.puzzle, work.rolls[number])
        if assignment.kind == "check":
            sat = played(await read(assignments.checks_sat_by, learner))
            seen = {(trial.target, trial.dice) for each in sat for trial in each.result.trials}
            return await engine.workers.run(homework.check_puzzle, work.topic, number, seed, seen)
    skills = (await record_of(engine, learner)).skills if learner else Skills()
    return await engine.workers.run(next_puzzle, skills, settings, seed)
