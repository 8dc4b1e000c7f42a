"""A class's progress, read from its pupils' records, its checks and its homework."""

from collections.abc import Mapping, Sequence

from dicemath.app.access.roles import CHANGE, READ
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass
from dicemath.app.homework.setting import results_for
from dicemath.app.learners.record import record_of
from dicemath.app.learners.zones import zone_of
from dicemath.coach.record.calendar import Zone, local_time
from dicemath.coach.record.record import Record
from dicemath.coach.reports import checks
from dicemath.coach.reports.class_facts import ClassFacts, Recalling, facts_of_class
from dicemath.coach.reports.class_progress import (
    ClassEvidence,
    HomeworkDone,
    PupilWork,
    Sitting,
    class_evidence,
)
from dicemath.coach.tutor.homework import Work
from dicemath.games.curriculum.ages import usual_topic
from dicemath.ids import LearnerId
from dicemath.storage import classes, homework
from dicemath.storage.classes import SavedClass
from dicemath.storage.homework import SavedHomework
from dicemath.words import DiceMathError, msg

Records = Mapping[LearnerId, Record]


@api("GET", "/api/classes/{class_id}/progress", needs=READ)
async def class_progress(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> ClassEvidence:
    zone = zone_of(saved, caller)
    work = await work_of(app, saved, await records_in(app, saved), zone)
    return await evidence_of(app, saved, work, zone)


@api("GET", "/api/classes/{class_id}/facts", needs=READ)
async def class_facts(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> ClassFacts:
    return await facts_in(app, saved, await records_in(app, saved))


@api("PUT", "/api/classes/{class_id}/time-zone", needs=CHANGE)
async def use_my_time_zone(app: App, caller: Caller, request: AtClass) -> None:
    if not caller.time_zone:
        raise DiceMathError("bad_input", msg("That time zone isn't known here."))
    await app.database.write(classes.change, request.class_id, {"time_zone": caller.time_zone})


async def records_in(app: App, saved: SavedClass) -> Records:
    """An archived class is shown as it was then."""
    return {p.id: await record_of(app.engine, p.id, saved.archived_at) for p in saved.on_record}


async def facts_in(app: App, saved: SavedClass, records: Records) -> ClassFacts:
    pupils = [Recalling(p.id, p.name, records[p.id].recall) for p in saved.on_record]
    usual, now = usual_topic(year=saved.year), saved.archived_at or app.wall()
    return await app.background.run(facts_of_class, pupils, usual, now)


async def work_of(app: App, saved: SavedClass, records: Records, zone: Zone) -> list[PupilWork]:
    handed_in = await app.database.read(
        homework.homework_done, saved.id, saved.archived_at or app.wall()
    )
    return [
        PupilWork(
            learner=pupil.id,
            name=pupil.name,
            tallies=records[pupil.id].tallies,
            homework=HomeworkDone(*handed_in.get(pupil.id, ())),
            zone=zone,
        )
        for pupil in saved.on_record
    ]


async def evidence_of(
    app: App, saved: SavedClass, work: Sequence[PupilWork], zone: Zone
) -> ClassEvidence:
    sat = await app.database.read(homework.checks_sat, saved.id)
    first, latest = [await _sitting(app, each, zone) for each in _compared(sat)]
    return class_evidence(saved.name, work, first, latest, zone)


def _compared(sat: Sequence[tuple[SavedHomework, int]]) -> list[SavedHomework | None]:
    """The latest check, and the first in the same maths. One that only a few have finished yet
    does not take the place of one that can be judged.
    """
    usable = [check for check, pupils in sat if pupils >= checks.LEAST_PUPILS]
    for listed in (usable, [check for check, _ in sat]):
        for latest in reversed(listed):
            if (first := next(c for c in listed if _maths(c) == _maths(latest))) is not latest:
                return [first, latest]
    return [sat[-1][0] if sat else None, None]


def _maths(check: SavedHomework) -> tuple[str, bool]:
    """Rolls that need no brackets are easier, which must not be taken for progress."""
    return check.topic, Work.model_validate_json(check.work).no_brackets


async def _sitting(app: App, check: SavedHomework | None, zone: Zone) -> Sitting | None:
    if not check:
        return None
    given = await app.database.read(homework.given_to, [check.id])
    results = await results_for(app, given)
    scores = {
        each.learner: score
        for each in given
        if each.room in results and (score := checks.score(results[each.room])) is not None
    }
    first_done = min((each.done_at for each in given if each.done_at), default=check.created_at)
    return Sitting(local_time(first_done, zone).date(), check.topic, scores)
