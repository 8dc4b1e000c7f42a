"""Rolls fitted to each pupil. They are dealt once, when first printed or begun, and then kept."""

import json
from collections.abc import Collection, Sequence

from dicemath.app.core.app import App
from dicemath.app.learners.record import record_of
from dicemath.coach.record.grouping import working_at
from dicemath.coach.record.record import Record
from dicemath.coach.tutor.homework import Work, fitted, fitted_facts
from dicemath.games.curriculum.groups import Group
from dicemath.ids import LearnerId
from dicemath.rooms.workers import Workers
from dicemath.storage import homework
from dicemath.storage.homework import SavedHomework


async def rolls_for(
    app: App, workers: Workers, piece: SavedHomework, pupils: Collection[LearnerId]
) -> dict[LearnerId, str]:
    """As JSON, for `homework.keep_rolls`. There are none in a check, or the same for all."""
    work = Work.model_validate_json(piece.work)
    if work.rolls or work.facts or work.year_four or piece.kind == "check":
        return {}
    given = await app.database.read(homework.given_to, [piece.id])
    kept = {each.learner: each.rolls for each in given if each.rolls and each.learner in pupils}
    new = []
    for pupil, group in await app.database.read(homework.groups_of, {*pupils} - {*kept}):
        record = await record_of(app.engine, pupil)
        new.append((pupil, record, working_at(record, group)))
    return kept | (await workers.run(_fit, work, piece.id, new, app.wall()) if new else {})


def _fit(
    work: Work, seed: str, pupils: Sequence[tuple[LearnerId, Record, Group]], now: int
) -> dict[LearnerId, str]:
    def dealt(id: LearnerId, record: Record, group: Group) -> object:
        if work.mode == "drill":
            return {"facts": fitted_facts(work, record.recall, group, f"{seed}/{id}", now)}
        return fitted(work, record.skills, group, seed, id, record.recall.shaky_names(now))

    return {pupil[0]: json.dumps(dealt(*pupil)) for pupil in pupils}
