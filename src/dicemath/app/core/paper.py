"""Making a PDF or its preview, for any use case that prints."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Literal

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Download
from dicemath.app.core.jobs import PrintUpdate, require_free_slot, with_progress
from dicemath.rooms import limits
from dicemath.sheets.core import making
from dicemath.sheets.core.lettering import Drawings
from dicemath.sheets.core.making import Made, Tell
from dicemath.sheets.core.sheet import Sheet
from dicemath.words import DiceMathError, Message, msg

Wanted = Literal["preview", "pdf"]


_LETTER_LANDS = re.compile(r"\w+-(US|CA|MX|PH|CL|CO)\b", re.IGNORECASE)

_page: ContextVar[tuple[Tell | None, Drawings | None]] = ContextVar("page", default=(None, None))


@contextmanager
def asked_by_page(tell: Tell, drawings: Drawings) -> Iterator[None]:
    """For the sheets that are made meanwhile, so that no use case need pass these on."""
    token = _page.set((tell, drawings))
    try:
        yield
    finally:
        _page.reset(token)


async def pdf_of(app: App, sheet: Sheet, title: Message | str, file: str) -> Download:
    made = await printed(app, sheet, "pdf", _page.get()[0])
    return Download(made.files[0], "application/pdf", title, file)


def updates(app: App, sheet: Sheet, wanted: Wanted) -> AsyncIterator[PrintUpdate]:
    return with_progress(partial(printed, app, sheet, wanted))


async def printed(app: App, sheet: Sheet, wanted: Wanted, tell: Tell | None) -> Made:
    """Only so many at once, and only for so long."""
    make = making.make_pdf if wanted == "pdf" else making.make_preview
    try:
        with require_free_slot(app):
            async with asyncio.timeout(limits.SHEET_SECONDS):
                return await make(sheet, app.background.run, tell, _page.get()[1])
    except TimeoutError:
        raise DiceMathError("too_slow", msg("That takes too long. Ask for fewer pages.")) from None


def paper_for(caller: Caller) -> Literal["a4", "letter"]:
    return "letter" if _LETTER_LANDS.match(caller.locale) else "a4"
