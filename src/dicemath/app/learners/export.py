"""All that is kept about a learner, as a file that is made a few rooms at a time."""

from collections.abc import AsyncIterator, Sequence

from dicemath.app.access.roles import READ_LEARNER
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner
from dicemath.app.core.jobs import PrintUpdate, require_free_slot, step, with_progress
from dicemath.app.learners.record import played, record_of
from dicemath.app.learners.zones import zone_in
from dicemath.coach.record.calendar import Zone
from dicemath.coach.record.export import Logged, export, exported_goes, exported_results
from dicemath.sheets.core.making import Made, Progress, Tell
from dicemath.storage import learners, milestones, results
from dicemath.storage.learners import Learner
from dicemath.storage.records import ResultRow
from dicemath.words import msg

ROOMS_IN_A_STEP = 20


@api("POST", "/api/learners/{learner_id}/export", needs=READ_LEARNER)
async def make_learner_export(
    app: App, caller: Caller, request: AtLearner, learner: Learner
) -> AsyncIterator[PrintUpdate]:
    zone = await zone_in(app, learner.class_id, caller)
    return with_progress(lambda tell: _make(app, learner, zone, tell))


async def _make(app: App, learner: Learner, zone: Zone, tell: Tell) -> Made:
    read = app.database.read
    with require_free_slot(app):
        record = await record_of(app.engine, learner.id)
        rooms = await read(learners.rooms_played, learner.id)
        goes: list[bytes] = []
        others: list[bytes] = []
        for done in range(0, len(rooms), ROOMS_IN_A_STEP):
            tell(Progress(msg("Making the file"), done, len(rooms)))
            some = rooms[done : done + ROOMS_IN_A_STEP]
            log = await read(learners.practice_log, learner.id, some)
            rows = await read(results.in_rooms, some, learner.id)
            more_goes, more_others = await step(app, _written, log, rows)
            goes += more_goes
            others += more_others
        reached = await read(milestones.of_learner, learner.id)
        about = app.wall(), learner.age, reached, learner.avatar, zone
        file = await step(app, export, learner.name, record, goes, others, *about)
    return Made([file], msg("The file is ready."), [])


def _written(log: Sequence[Logged], rows: Sequence[ResultRow]) -> tuple[list[bytes], list[bytes]]:
    return exported_goes(log), exported_results(played(rows), log)
