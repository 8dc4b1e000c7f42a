"""Making a sheet in short steps, so that its progress is real and no step holds a worker long."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from dicemath.sheets import press
from dicemath.sheets.sheet import Section, Sheet

# The work of typesetting goes roughly by the length of the data: this is about a dozen pages.
BATCH_LENGTH = 14_000
PREVIEW_PAGES = 8
_MOST_LISTED = 8

Run = Callable[..., Awaitable[Any]]
"""Calls a function with arguments, somewhere else: `Workers.run`, or `asyncio.to_thread`."""


@dataclass(frozen=True)
class Progress:
    stage: Literal["Dealing", "Setting the pages"]
    done: int
    total: int


@dataclass(frozen=True)
class Made:
    files: list[bytes]  # one PDF, or a PNG for each page of a preview
    summary: str
    warnings: list[str]


Tell = Callable[[Progress], None]


async def make_pdf(sheet: Sheet, run: Run = asyncio.to_thread, tell: Tell | None = None) -> Made:
    made = await _make(sheet, "pdf", run, tell)
    pdf, pages = await run(press.bind, made.files)
    return Made([pdf], f"{pages} page{'s' * (pages > 1)}. {made.summary}".strip(), made.warnings)


async def make_preview(
    sheet: Sheet, run: Run = asyncio.to_thread, tell: Tell | None = None
) -> Made:
    sample = sheet.sample()
    made = await _make(sample, "png", run, tell)
    whole = sample == sheet and len(made.files) <= PREVIEW_PAGES
    summary = "A preview of every page." if whole else "A sample: the PDF has more pages."
    return Made(made.files[:PREVIEW_PAGES], summary, made.warnings)


async def _make(sheet: Sheet, kind: Literal["pdf", "png"], run: Run, tell: Tell | None) -> Made:
    tell = tell or (lambda _: None)
    deals, dealt = sheet.deals(), []
    for done, deal in enumerate(deals):
        tell(Progress("Dealing", done, len(deals)))
        dealt.append(await run(deal))

    sections, proofs = await run(sheet.sections, dealt), []
    look: Section = sheet.model_dump(include=set(Sheet.model_fields))
    done = 0
    for batch in _batches(sections):
        tell(Progress("Setting the pages", done, len(sections)))
        proofs.append(await run(press.typeset, sheet.name, look, batch, kind))
        done += len(batch)
    tell(Progress("Setting the pages", len(sections), len(sections)))

    missing = {letter for proof in proofs for letter in proof.missing}
    warnings = sheet.cautions(dealt) + ([_no_font_for(missing)] if missing else [])
    return Made([file for proof in proofs for file in proof.files], sheet.remark(dealt), warnings)


def _batches(sections: Iterable[Section]) -> Iterator[list[Section]]:
    batch: list[Section] = []
    length = 0
    for section in sections:
        if length > BATCH_LENGTH:
            yield batch
            batch, length = [], 0
        batch.append(section)
        length += len(str(section))
    yield batch


def _no_font_for(missing: Iterable[str]) -> str:
    named = [
        f"{letter if letter.isprintable() else ''} (U+{ord(letter[-1]):04X})".strip()
        for letter in sorted(missing)
    ]
    more = f" and {len(named) - _MOST_LISTED} more" if len(named) > _MOST_LISTED else ""
    return (
        f"No font on the computer that runs dicemath has {', '.join(named[:_MOST_LISTED])}{more}, "
        f"so {press.STAND_IN} is printed instead. Install one that does (the Noto fonts cover "
        "nearly every script), then start dicemath again."
    )
