"""Making a PDF or its preview, for any use case that prints."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import Literal

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Download
from dicemath.app.core.jobs import PrintUpdate, require_free_slot, with_progress
from dicemath.rooms import limits
from dicemath.sheets.core import making
from dicemath.sheets.core.lettering import Drawings
from dicemath.sheets.core.sheet import Sheet
from dicemath.words import DiceMathError, Message, msg

Wanted = Literal["preview", "pdf"]


_LETTER_LANDS = re.compile(r"\w+-(US|CA|MX|PH|CL|CO)\b", re.IGNORECASE)


_drawings: ContextVar[Drawings | None] = ContextVar("drawings", default=None)


@contextmanager
def drawn_with(drawings: Drawings) -> Iterator[None]:
    """For the sheets that are ordered meanwhile, so that no use case need pass them on."""
    token = _drawings.set(drawings)
    try:
        yield
    finally:
        _drawings.reset(token)


async def pdf_of(app: App, sheet: Sheet, title: Message | str, file: str) -> Download:
    async with _within_limits(app):
        printed = await making.make_pdf(sheet, app.background.run, drawings=_drawings.get())
    if printed.warnings:  # such as of a missing font, which a bare file could not tell
        raise DiceMathError("cannot_print", printed.warnings[0])
    return Download(printed.files[0], "application/pdf", title, file)


def updates(app: App, sheet: Sheet, wanted: Wanted) -> AsyncIterator[PrintUpdate]:
    make = making.make_pdf if wanted == "pdf" else making.make_preview
    drawings = _drawings.get()

    async def in_time(tell: making.Tell) -> making.Made:
        async with _within_limits(app):
            return await make(sheet, app.background.run, tell, drawings)

    return with_progress(in_time)


def paper_for(caller: Caller) -> Literal["a4", "letter"]:
    return "letter" if _LETTER_LANDS.match(caller.locale) else "a4"


@asynccontextmanager
async def _within_limits(app: App) -> AsyncIterator[None]:
    """Around the making of a sheet: only so many at once, and only for so long."""
    try:
        with require_free_slot(app):
            async with asyncio.timeout(limits.SHEET_SECONDS):
                yield
    except TimeoutError:
        raise DiceMathError("too_slow", msg("That takes too long. Ask for fewer pages.")) from None
