"""Rolls fitted to each pupil. They are dealt once, when first printed or begun, and then kept."""

import json
from collections.abc import Collection

from dicemath.app.core.app import App
from dicemath.app.learners.record import record_of
from dicemath.coach.record.grouping import working_at
from dicemath.coach.record.record import Record
from dicemath.coach.tutor.homework import Work, fitted, fitted_facts
from dicemath.games.curriculum.groups import Group
from dicemath.ids import LearnerId
from dicemath.rooms.workers import Workers
from dicemath.sheets.core.making import DEALING, Progress, Tell
from dicemath.storage import homework
from dicemath.storage.homework import SavedHomework


async def rolls_for(
    app: App,
    workers: Workers,
    piece: SavedHomework,
    pupils: Collection[LearnerId],
    tell: Tell = lambda _: None,
) -> dict[LearnerId, str]:
    """As JSON, for `homework.keep_rolls`. There are none in a check, or the same for all."""
    work = Work.model_validate_json(piece.work)
    if work.rolls or work.facts or work.year_four or piece.kind == "check":
        return {}
    given = await app.database.read(homework.given_to, [piece.id])
    kept = {each.learner: each.rolls for each in given if each.rolls and each.learner in pupils}
    for pupil, group in await app.database.read(homework.groups_of, {*pupils} - {*kept}):
        tell(Progress(DEALING, len(kept), len(pupils)))
        record = await record_of(app.engine, pupil)
        kept[pupil] = await workers.run(_fit, work, piece.id, pupil, record, group, app.wall())
    return kept


def _fit(work: Work, seed: str, pupil: LearnerId, record: Record, group: Group, now: int) -> str:
    group, recall = working_at(record, group), record.recall
    if work.mode == "drill":
        return json.dumps({"facts": fitted_facts(work, recall, group, f"{seed}/{pupil}", now)})
    return json.dumps(fitted(work, record.skills, group, seed, pupil, recall.shaky_names(now)))
