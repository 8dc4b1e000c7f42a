"""The six-week sequence: its screen, its papers, and putting it in a class's plans."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import CHANGE, READ
from dicemath.app.classes import plans
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, Download, Screen
from dicemath.app.core.paper import paper_for, pdf_of
from dicemath.games.classroom.settings import Settings
from dicemath.games.curriculum.weeks import WEEKS, Week
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId
from dicemath.sheets.classes.weeks import WeekPapers
from dicemath.storage.classes import SavedClass
from dicemath.words import Message, msg

ROUND_SECONDS = 120


class ForClass(FrozenModel):
    class_id: ClassId | None = None


class WeekFile(FrozenModel):
    week: Annotated[int, Field(ge=1, le=len(WEEKS))]
    file: Literal["note.pdf", "worksheet.pdf"]


@dataclass(frozen=True)
class WeekInfo:
    number: int
    title: Message
    aim: Message
    example: str
    settings: dict[str, Any]  # of its lesson


@dataclass(frozen=True)
class Planner:
    id: ClassId
    name: str
    may_plan: bool


@dataclass(frozen=True)
class SequenceScreen:
    weeks: tuple[WeekInfo, ...]
    saved: Planner | None


@screen("sequence", "/sequence", needs=READ)
async def sequence_screen(
    app: App, caller: Caller, request: ForClass, saved: SavedClass | None
) -> Screen[SequenceScreen]:
    planner, usual = None, Settings()
    if saved:
        planner = Planner(saved.id, saved.name, caller.may("change", saved.id))
        usual = Settings.model_validate_json(saved.settings)
    weeks = tuple(
        WeekInfo(w.number, w.title, w.aim, w.example, _lesson(w, usual).model_dump(mode="json"))
        for w in WEEKS.values()
    )
    return Screen(msg("Six weeks on powers"), SequenceScreen(weeks, planner))


@api("POST", "/api/classes/{class_id}/sequence", needs=CHANGE)
async def plan_sequence(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> None:
    """Each week that is not waiting already."""
    usual = Settings.model_validate_json(saved.settings)
    waiting = await plans.waiting(app, saved.id)
    there = {Settings.model_validate_json(plan.settings).week for plan in waiting}
    lessons = [_lesson(week, usual) for week in WEEKS.values() if week.number not in there]
    await plans.add_plans(app, saved.id, [lesson.model_dump_json() for lesson in lessons])


@api(
    "GET",
    "/api/sequence/{week}/{file}",
    needs=NO_OPEN_ROUND.when(lambda request: request.file == "note.pdf"),
)
async def week_pdf(app: App, caller: Caller, request: WeekFile) -> Download:
    is_note = request.file == "note.pdf"
    sheet = WeekPapers(week=request.week, note=is_note, paper=paper_for(caller))
    title = msg("Week {number}", number=request.week)
    return await pdf_of(app, sheet, title, request.file)


def _lesson(week: Week, usual: Settings) -> Settings:
    """The week's own maths, run the way that the class is used to."""
    return Settings(
        name=str(week.name),
        week=week.number,
        rounds=len(week.throws),
        round_seconds=usual.round_seconds and max(usual.round_seconds, ROUND_SECONDS),
        top_three=usual.top_three,
        groups=usual.groups,
    )
