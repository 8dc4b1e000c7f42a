"""A lesson's report, as a PDF."""

from collections.abc import AsyncIterator, Mapping
from typing import Any

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom, Download
from dicemath.app.core.jobs import PrintUpdate
from dicemath.app.core.paper import Wanted, paper_for, pdf_of, updates
from dicemath.app.reports import lesson_reports
from dicemath.games.forms.models import read
from dicemath.ids import RoomId
from dicemath.sheets.reports.lesson_papers import Report


class ReportFile(AtRoom):
    choices: dict[str, Any]


class ReportOrder(ReportFile):
    wanted: Wanted


@api("POST", "/api/lessons/{room_id}/print/{wanted}", rest="choices")
async def print_report(
    app: App, caller: Caller, request: ReportOrder
) -> AsyncIterator[PrintUpdate]:
    return updates(
        app, await _report(app, caller, request.room_id, request.choices), request.wanted
    )


@api("GET", "/api/lessons/{room_id}/report.pdf", rest="choices")
async def report_pdf(app: App, caller: Caller, request: ReportFile) -> Download:
    choices = {"paper": paper_for(caller), **request.choices}
    report = await _report(app, caller, request.room_id, choices)
    return await pdf_of(app, report, report.lesson.title, "report.pdf")


async def _report(app: App, caller: Caller, room_id: RoomId, choices: Mapping[str, Any]) -> Report:
    lesson = await lesson_reports.lesson_report(app, caller, room_id)
    settings = (await app.engine.room(room_id)).state.settings
    return read(Report, {**choices, "lesson": lesson, "settings": settings})
