"""Homework, and practice against one slip, as PDFs."""

import secrets
from collections.abc import AsyncIterator
from datetime import date

from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import READ
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Download
from dicemath.app.core.jobs import PrintUpdate, with_progress
from dicemath.app.core.paper import paper_for, pdf_of, printed
from dicemath.app.homework import fitting
from dicemath.app.homework.setting import AtHomework, refuse_check_on_paper, require_homework
from dicemath.coach.tutor.homework import Work, against
from dicemath.games.forms.models import FrozenModel
from dicemath.games.practice.events import SlipKind
from dicemath.ids import LearnerId
from dicemath.sheets.core.making import Made, Tell
from dicemath.sheets.homework.papers import HomeworkSheet
from dicemath.storage import homework
from dicemath.storage.classes import SavedClass
from dicemath.words import DiceMathError, msg


class HomeworkPaper(AtHomework):
    learner: LearnerId | None = None  # None for everyone who has it


class SlipPaper(FrozenModel):
    slip: SlipKind


@api(
    "POST", "/api/classes/{class_id}/homework/{homework_id}/homework.pdf", needs=READ, as_unit=False
)
async def homework_pdf(
    app: App, caller: Caller, request: HomeworkPaper, saved: SavedClass
) -> AsyncIterator[PrintUpdate]:
    piece = await require_homework(app, request)
    refuse_check_on_paper(piece)
    given = {e.learner for e in await app.database.read(homework.given_to, [piece.id])}
    pupils = [p for p in saved.on_record if p.id in given and request.learner in (None, p.id)]
    if not pupils:
        raise DiceMathError("not_found", msg("There is nobody to print that for."))
    work, ids = Work.model_validate_json(piece.work), [pupil.id for pupil in pupils]

    async def make(tell: Tell) -> Made:
        dealt = await fitting.rolls_for(app, app.background, piece, ids, tell)
        await app.database.write(homework.keep_rolls, piece.id, dealt)
        # One who has begun meanwhile keeps the rolls that they were dealt then.
        kept = await app.database.read(homework.given_to, [piece.id])
        rolls = {each.learner: each.rolls for each in kept if each.rolls}
        sheet = HomeworkSheet(
            paper=paper_for(caller),
            work=work,
            class_name=saved.name,
            due=date.fromisoformat(piece.due_day),
            pupils=tuple((p.name, work.of(rolls[p.id])) for p in pupils if p.id in rolls),
        )
        return await printed(app, sheet, "pdf", tell)

    return with_progress(make)


@api("GET", "/api/slips/{slip}/practice.pdf", needs=NO_OPEN_ROUND)
async def slip_pdf(app: App, caller: Caller, request: SlipPaper) -> Download:
    work = await app.background.run(against, request.slip, secrets.token_hex(16))
    sheet = HomeworkSheet(paper=paper_for(caller), work=work)
    return await pdf_of(app, sheet, work.title, "practice.pdf")
