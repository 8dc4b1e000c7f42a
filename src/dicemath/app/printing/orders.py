"""The Print page, its previews and its PDFs."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import TEACH_LESSON
from dicemath.app.classes.usual_lesson import class_topic
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.household import present_learner
from dicemath.app.core.jobs import PrintUpdate
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.paper import Wanted, paper_for, updates
from dicemath.app.core.reach import lasting_address
from dicemath.app.learners.record import record_of
from dicemath.app.learners.suiting import topic_for
from dicemath.app.play.game_info import GameInfo, game_info
from dicemath.coach.tutor.weak_tables import weak_tables
from dicemath.games.curriculum.tables import usual_tables
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.forms.fields import (
    FieldDescription,
    SettingsDescription,
    describe_fields,
    describe_settings,
)
from dicemath.games.forms.models import FrozenModel
from dicemath.games.powers import POWERS
from dicemath.games.rolls.board_rolls import BoardSettings
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.games.rows import ROWS
from dicemath.ids import RoomId
from dicemath.maths.codes import new_code
from dicemath.sheets.core.sheet import Sheet
from dicemath.sheets.printing import clear, worksheets
from dicemath.sheets.printing.catalogue import SHEETS, read_sheet
from dicemath.sheets.reports.lesson_papers import ReportChoices
from dicemath.storage import classes
from dicemath.words import msg


class PrintSubject(FrozenModel):
    lesson: RoomId | None = None  # to print its report


class SheetOrder(FrozenModel):
    name: str
    wanted: Wanted
    choices: dict[str, Any]


@dataclass(frozen=True)
class SheetInfo:
    name: str
    fields: dict[str, FieldDescription]
    rules: GameInfo | SettingsDescription | None  # the House rules of the game that it is for


@dataclass(frozen=True)
class PrintScreen:
    sheets: tuple[SheetInfo, ...]
    lesson: RoomId | None
    paper: str
    code: str
    topic: TopicName  # the maths that each sheet opens on
    tables: tuple[int, ...]


@screen("print", "/print", needs=TEACH_LESSON.at("lesson"))
async def print_screen(app: App, caller: Caller, request: PrintSubject) -> Screen[PrintScreen]:
    kinds = list(SHEETS.values()) if request.lesson is None else [ReportChoices]
    sheets = tuple(_describe(kind) for kind in kinds)
    usual = await _usual(app, caller)
    data = PrintScreen(sheets, request.lesson, paper_for(caller), new_code(), *usual)
    return Screen(msg("Print"), data)


async def _usual(app: App, caller: Caller) -> tuple[TopicName, tuple[int, ...]]:
    """For a teacher's newest class, or else for whoever is playing."""
    taught = await app.database.read(classes.with_ids, list(caller.roles))
    if current := [each for each in taught if not each.archived]:
        saved = max(current, key=attrgetter("created_at"))
        return await class_topic(app, saved), usual_tables(saved.year)
    learner = await present_learner(app, caller)
    needs = weak_tables((await record_of(app.engine, learner.id)).recall) if learner else ()
    return await topic_for(app, learner), tuple(needs) or usual_tables(
        learner.year if learner else None
    )


@api("GET", "/api/print/code", needs=ANYONE)
async def fresh_round_code(app: App, caller: Caller, request: Nothing) -> str:
    return new_code()


def _gives_answers(order: SheetOrder) -> bool:
    return read_sheet(order.name, order.choices).gives_answers


@api("POST", "/api/print/{name}/{wanted}", needs=NO_OPEN_ROUND.when(_gives_answers), rest="choices")
async def print_sheet(app: App, caller: Caller, request: SheetOrder) -> AsyncIterator[PrintUpdate]:
    sheet = read_sheet(request.name, request.choices)
    if isinstance(sheet, worksheets.Worksheets) and not sheet.site:
        sheet = sheet.model_copy(update={"site": lasting_address(app, caller)})
    return updates(app, sheet, request.wanted)


@cache
def _describe(kind: type[Sheet]) -> SheetInfo:
    fields = describe_fields(kind)
    fields = {name: field for name, field in fields.items() if "title" in field}
    rules: dict[str, GameInfo | SettingsDescription] = {
        "board": game_info(ROWS.name),
        "worksheet": describe_settings(ChosenRolls, worksheets.PRESETS),
        "clear": describe_settings(BoardSettings, clear.PRESETS),
        "scores": game_info(POWERS.name),
    }
    return SheetInfo(kind.name, fields, rules.get(kind.name))
