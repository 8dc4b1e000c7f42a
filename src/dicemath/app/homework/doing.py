"""Homework and checks, as a pupil finds and begins them. Each is one go, or one run."""

from dataclasses import dataclass
from datetime import date

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.fair_play import NO_CLASS_ROUND
from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Opened
from dicemath.app.homework import fitting
from dicemath.app.learners.record import played, record_of
from dicemath.app.practice import practice_room, runs
from dicemath.coach.record.results import Result
from dicemath.coach.tutor.homework import Work
from dicemath.coach.tutor.runs import helped, year_four_check
from dicemath.games.facts import purposes as facts
from dicemath.games.practice.purposes import Check, Homework, HomeworkKind
from dicemath.ids import HomeworkId, LearnerId, PersonId
from dicemath.rooms.room import Room
from dicemath.storage import homework
from dicemath.storage.homework import SavedHomework
from dicemath.storage.learners import Learner
from dicemath.storage.results import in_rooms
from dicemath.words import DiceMathError, msg

SHOWN = 4
WAITS_FOR = 14 * 24 * 3600_000  # once it is due; then it leaves the pupil's list


class OwnHomework(AtLearner):
    homework_id: HomeworkId


@dataclass(frozen=True)
class WaitingHomework:
    id: HomeworkId
    kind: HomeworkKind
    due_day: date
    late: bool
    done: int
    length: int


async def waiting_for(app: App, learner: LearnerId) -> tuple[WaitingHomework, ...]:
    wall = app.wall()
    found = await app.database.read(homework.waiting_for, learner, wall - WAITS_FOR, SHOWN)
    rooms = [room for _, room in found if room]
    results = played(await app.database.read(in_rooms, rooms)) if rooms else []
    done = {each.room: answered_in(each.result) for each in results}
    return tuple(
        WaitingHomework(
            id=piece.id,
            kind=piece.kind,
            due_day=date.fromisoformat(piece.due_day),
            late=wall >= piece.due_at,
            done=done.get(room or "", 0),
            length=Work.model_validate_json(piece.work).length,
        )
        for piece, room in found
    )


@api(
    "POST", "/api/learners/{learner_id}/homework/{homework_id}", needs=(BE_LEARNER, NO_CLASS_ROUND)
)
async def begin_homework(
    app: App, caller: Caller, request: OwnHomework, learner: Learner
) -> Opened:
    """Their one go at it, whether it is new, half done or over."""
    id = request.homework_id
    piece = await app.database.read(homework.with_id, id)
    given = await app.database.read(homework.of_pupil, id, learner.id) if piece else None
    if not (piece and given):
        raise _taken_back()
    if given.room:
        return Opened(given.room)
    if given.done_at is not None:  # and an earlier release has purged the go
        raise DiceMathError("not_now", msg("You have already done that."))
    person = await require_may_open(app, caller, invited=True)
    rolls = await fitting.rolls_for(app, app.engine.workers, piece, [learner.id])
    work = Work.model_validate_json(piece.work).of(rolls.get(learner.id))
    room = await (_run if work.mode == "drill" else _go)(app, person, learner, piece, work)
    await app.database.write(homework.keep_rolls, id, rolls)
    await app.database.write(homework.begin, id, learner.id, room.header.id)
    return Opened(room.header.id)


def answered_in(result: Result) -> int:
    return sum(bool(trial.mark or trial.fact) for trial in result.trials)


async def _go(
    app: App, person: PersonId, learner: Learner, piece: SavedHomework, work: Work
) -> Room:
    purpose = (Check if piece.kind == "check" else Homework)(id=piece.id, puzzles=work.length)
    settings = work.settings.model_copy(update={"purpose": purpose})
    first = await app.engine.workers.run(work.puzzle, work.rolls[0]) if work.rolls else None
    return await practice_room.open_go(app.engine, person, learner, settings, first)


async def _run(
    app: App, person: PersonId, learner: Learner, piece: SavedHomework, work: Work
) -> Room:
    recall, now = (await record_of(app.engine, learner.id)).recall, app.wall()
    if work.year_four:
        paper = year_four_check(recall, now, runs.fresh_luck())
        check = facts.YearFour(id=piece.id, extra_seconds=learner.extra_seconds)
        return await runs.open_run(app.engine, person, learner, check, paper)
    purpose = facts.Homework(id=piece.id, topic=work.topic, tables=work.tables)
    questions = [helped(each, recall, now) for each in work.quick_questions]
    return await runs.open_run(app.engine, person, learner, purpose, questions)


def _taken_back() -> DiceMathError:
    return DiceMathError("not_found", msg("Your teacher has taken that work back."))
