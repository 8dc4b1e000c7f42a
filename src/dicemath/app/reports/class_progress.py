"""A class's progress, read from its pupils' records, its checks and its homework."""

from collections.abc import Sequence
from datetime import date

from dicemath.app.access.roles import READ
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass
from dicemath.app.homework.setting import results_for
from dicemath.app.learners.record import record_of
from dicemath.coach.reports import checks
from dicemath.coach.reports.class_progress import (
    ClassEvidence,
    HomeworkDone,
    PupilWork,
    Sitting,
    class_evidence,
)
from dicemath.storage import homework
from dicemath.storage.classes import SavedClass
from dicemath.storage.homework import SavedHomework


@api("GET", "/api/classes/{class_id}/progress", needs=READ)
async def class_progress(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> ClassEvidence:
    return await evidence_of(app, saved, await work_of(app, saved))


async def work_of(app: App, saved: SavedClass) -> list[PupilWork]:
    handed_in = await app.database.read(homework.homework_done, saved.id, app.wall())
    return [
        PupilWork(
            learner=pupil.id,
            name=pupil.name,
            tallies=(await record_of(app.engine, pupil.id)).tallies,
            homework=HomeworkDone(*handed_in.get(pupil.id, ())),
        )
        for pupil in saved.pupils
    ]


async def evidence_of(app: App, saved: SavedClass, work: Sequence[PupilWork]) -> ClassEvidence:
    sat = await app.database.read(homework.checks_sat, saved.id)
    return class_evidence(saved.name, work, *[await _sitting(app, each) for each in _compared(sat)])


def _compared(sat: Sequence[tuple[SavedHomework, int]]) -> list[SavedHomework | None]:
    """The latest check, and the first in the same maths. One that only a few have finished yet
    does not take the place of one that can be judged.
    """
    usable = [check for check, pupils in sat if pupils >= checks.LEAST_PUPILS]
    for listed in (usable, [check for check, _ in sat]):
        for latest in reversed(listed):
            if (first := next(c for c in listed if c.topic == latest.topic)) is not latest:
                return [first, latest]
    return [sat[-1][0] if sat else None, None]


async def _sitting(app: App, check: SavedHomework | None) -> Sitting | None:
    if not check:
        return None
    given = await app.database.read(homework.given_to, [check.id])
    results = await results_for(app, given)
    scores = {
        each.learner: score
        for each in given
        if each.room in results and (score := checks.score(results[each.room])) is not None
    }
    return Sitting(date.fromisoformat(check.due_day), check.topic, scores)
