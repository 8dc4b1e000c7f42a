"""A lesson's report, as a PDF."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import replace
from typing import Any

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom, Download
from dicemath.app.core.jobs import PrintUpdate
from dicemath.app.core.paper import Wanted, paper_for, pdf_of, updates
from dicemath.app.learners.zones import zone_of
from dicemath.app.reports import lesson_reports
from dicemath.app.reports.lesson_reports import READ_LESSON, LoggedLesson
from dicemath.games.forms.models import read
from dicemath.sheets.reports.lesson_papers import Report


class ReportFile(AtRoom):
    choices: dict[str, Any]


class ReportOrder(ReportFile):
    wanted: Wanted


@api("POST", "/api/lessons/{room_id}/print/{wanted}", needs=READ_LESSON, rest="choices")
async def print_report(
    app: App, caller: Caller, request: ReportOrder, lesson: LoggedLesson
) -> AsyncIterator[PrintUpdate]:
    return updates(app, await _report(app, caller, lesson, request.choices), request.wanted)


@api("GET", "/api/lessons/{room_id}/report.pdf", needs=READ_LESSON, rest="choices")
async def report_pdf(
    app: App, caller: Caller, request: ReportFile, lesson: LoggedLesson
) -> Download:
    choices = {"paper": paper_for(caller), **request.choices}
    report = await _report(app, caller, lesson, choices)
    return await pdf_of(app, report, report.lesson.title, "report.pdf")


async def _report(
    app: App, caller: Caller, logged: LoggedLesson, choices: Mapping[str, Any]
) -> Report:
    lesson = await app.background.run(lesson_reports.read_lesson, *logged)
    lesson = replace(lesson, zone=zone_of(logged[1], caller))
    settings = (await app.engine.room(logged[0][0].header.id)).state.settings
    return read(Report, {**choices, "lesson": lesson, "settings": settings})
