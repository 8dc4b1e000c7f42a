"""Lessons that are named and prepared ahead, for a saved class."""

from dataclasses import dataclass
from typing import Any

from dicemath.app.access.roles import CHANGE, MANAGE, READ, TEACH
from dicemath.app.classes.classes import begin_lesson, vetted
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, Opened
from dicemath.games.classroom.settings import Settings
from dicemath.ids import ClassId, Id, new_id
from dicemath.storage import plans
from dicemath.storage.classes import SavedClass
from dicemath.storage.plans import Plan
from dicemath.words import DiceMathError, msg

MOST_WAITING = 60


class AtPlan(AtClass):
    plan: Id


class NewPlan(AtClass):
    settings: dict[str, Any]


class PlanChange(AtPlan):
    settings: dict[str, Any] | None = None
    first: bool = False  # it is to be taught next


@dataclass(frozen=True)
class PlannedLesson:
    id: str
    settings: Settings


@api("GET", "/api/classes/{class_id}/plans", needs=READ)
async def class_plans(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> tuple[PlannedLesson, ...]:
    """Those still to be taught, the next first."""
    return tuple(
        PlannedLesson(plan.id, Settings.model_validate_json(plan.settings))
        for plan in await waiting(app, saved.id)
    )


@api("POST", "/api/classes/{class_id}/plans", needs=CHANGE)
async def plan_lesson(app: App, caller: Caller, request: NewPlan, saved: SavedClass) -> None:
    await add_plans(app, saved.id, [await vetted(app, request.settings)])


@api("PATCH", "/api/classes/{class_id}/plans/{plan}", needs=CHANGE)
async def change_plan(app: App, caller: Caller, request: PlanChange, saved: SavedClass) -> None:
    plan = await _require_plan(app, saved.id, request.plan)
    if plan.room:
        raise DiceMathError("started", msg("That lesson has begun already."))
    if request.settings is not None:
        await app.database.write(plans.change, plan.id, await vetted(app, request.settings))
    if request.first:
        await app.database.write(plans.put_first, saved.id, plan.id)


@api("DELETE", "/api/classes/{class_id}/plans/{plan}", needs=MANAGE)
async def delete_plan(app: App, caller: Caller, request: AtPlan, saved: SavedClass) -> None:
    await app.database.write(plans.erase, (await _require_plan(app, saved.id, request.plan)).id)


@api("POST", "/api/classes/{class_id}/plans/{plan}/lesson", needs=TEACH)
async def teach_plan(app: App, caller: Caller, request: AtPlan, saved: SavedClass) -> Opened:
    """Asked for again, as from a second device, it leads to the lesson that it became."""
    plan = await _require_plan(app, saved.id, request.plan)
    if plan.room:
        return Opened(plan.room)
    opened = await begin_lesson(app, caller, saved, Settings.model_validate_json(plan.settings))
    await app.database.write(plans.begin, plan.id, opened.id)
    return opened


async def waiting(app: App, class_id: ClassId) -> list[Plan]:
    return await app.database.read(plans.waiting, class_id)


async def add_plans(app: App, class_id: ClassId, settings: list[str]) -> None:
    if len(await waiting(app, class_id)) + len(settings) > MOST_WAITING:
        message = msg("This class has a lot of lessons waiting. Teach or delete one first.")
        raise DiceMathError("too_many", message)
    await app.database.write(plans.add, class_id, [Plan(new_id(), each) for each in settings])


async def _require_plan(app: App, class_id: ClassId, plan_id: str) -> Plan:
    if plan := await app.database.read(plans.with_id, class_id, plan_id):
        return plan
    raise DiceMathError("not_found", msg("That planned lesson has been deleted."))
