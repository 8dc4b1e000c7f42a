"""A class's private groups: who is in which, and where their records would put them."""

from dataclasses import dataclass
from functools import partial

from dicemath.app.access.roles import CHANGE, READ, require_pupil
from dicemath.app.classes.todays_lesson import lesson_now
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass
from dicemath.app.learners.record import record_of
from dicemath.app.lessons import lesson_room
from dicemath.coach.record.grouping import Suggestion, suggest
from dicemath.games.curriculum.groups import Group
from dicemath.ids import LearnerId
from dicemath.storage import classes
from dicemath.storage.classes import SavedClass


class Regrouping(AtClass):
    groups: dict[LearnerId, Group]  # of those who move


@dataclass(frozen=True)
class GroupedPupil:
    id: LearnerId
    name: str
    group: Group
    suggested: Suggestion | None  # None where there is too little to tell


@api("GET", "/api/classes/{class_id}/groups", needs=READ)
async def class_groups(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> tuple[GroupedPupil, ...]:
    records = [await record_of(app.engine, pupil.id) for pupil in saved.pupils]
    return tuple(
        GroupedPupil(pupil.id, pupil.name, pupil.group, suggest(record))
        for pupil, record in zip(saved.pupils, records, strict=True)
    )


@api("PATCH", "/api/classes/{class_id}/groups", needs=CHANGE)
async def change_groups(app: App, caller: Caller, request: Regrouping, saved: SavedClass) -> None:
    """In a lesson that is under way, it counts from the next roll."""
    groups = {require_pupil(saved, learner).id: group for learner, group in request.groups.items()}
    await app.database.write(classes.regroup, groups)
    if room := await lesson_now(app, saved):
        await room.change(partial(lesson_room.regroup, groups=groups))
