"""Making a sheet in short steps, so that its progress is real and no step holds a worker long."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from dicemath.sheets.core import press
from dicemath.sheets.core.binding import bind
from dicemath.sheets.core.lettering import Drawings, NeedsDrawing, each_text
from dicemath.sheets.core.sheet import Section, Sheet, page_words
from dicemath.words import DiceMathError, Message, languages, msg, msg_n
from dicemath.words.lists import each_of, sentences

# The work of typesetting goes roughly by the length of the data: this is about a dozen pages.
BATCH_LENGTH = 14_000
PREVIEW_PAGES = 8
_MOST_LISTED = 8
DEALING, SETTING = msg("Dealing"), msg("Setting the pages")

Run = Callable[..., Awaitable[Any]]
"""Calls a function with arguments, somewhere else: `Workers.run`, or `asyncio.to_thread`."""


@dataclass(frozen=True)
class Progress:
    stage: Message
    done: int
    total: int


@dataclass(frozen=True)
class Made:
    files: list[bytes]  # one PDF, or a PNG for each page of a preview
    summary: Message
    warnings: list[Message]


Tell = Callable[[Progress], None]


async def make_pdf(
    sheet: Sheet,
    run: Run = asyncio.to_thread,
    tell: Tell | None = None,
    drawings: Drawings | None = None,
) -> Made:
    parts, remarks, warnings = await _make(sheet, "pdf", run, tell, drawings)
    pdf, pages = await run(bind, parts)
    length = msg_n("{count} page.", "{count} pages.", pages)
    return Made([pdf], sentences([length, *remarks]), warnings)


async def make_preview(
    sheet: Sheet,
    run: Run = asyncio.to_thread,
    tell: Tell | None = None,
    drawings: Drawings | None = None,
) -> Made:
    sample = sheet.sample()
    pages, _, warnings = await _make(sample, "png", run, tell, drawings)
    if sample == sheet and len(pages) <= PREVIEW_PAGES:
        return Made(pages, msg("A preview of every page."), warnings)
    return Made(pages[:PREVIEW_PAGES], msg("A sample: the PDF has more pages."), warnings)


async def _make(
    sheet: Sheet,
    kind: Literal["pdf", "png"],
    run: Run,
    tell: Tell | None,
    drawings: Drawings | None,
) -> tuple[list[bytes], list[Message], list[Message]]:
    """The files, the remarks and the warnings. `drawings` is None where there is no browser."""
    tell = tell or (lambda _: None)
    deals, dealt = sheet.deals(), []
    for done, deal in enumerate(deals):
        tell(Progress(DEALING, done, len(deals)))
        dealt.append(await run(deal))

    language = languages.nearest(sheet.language) or languages.current()
    look, sections = await run(_written, sheet, dealt, language)
    if drawings is not None:
        words = await run(press.beyond_our_fonts, [look, sections])
        if not drawings.keys() >= set(words):
            raise NeedsDrawing(words)
        drawings = {word: drawings[word] for word in words}
    elif missing := await run(press.beyond_every_font, [look, sections]):
        raise DiceMathError("cannot_print", _no_font_for(missing))
    files, done = [], 0
    for batch in _batches(sections):
        tell(Progress(SETTING, done, len(sections)))
        files += await run(press.typeset, sheet.template(), look, batch, kind, drawings)
        done += len(batch)
    tell(Progress(SETTING, len(sections), len(sections)))
    return files, sheet.remarks(dealt), sheet.cautions(dealt)


def _written(
    sheet: Sheet, dealt: Sequence[Any], language: languages.Language
) -> tuple[Section, list[Section]]:
    """What all its pages share, and its sections. Another process must be told the language."""
    spoken, _, region = language.code.partition("-")
    look = {
        **sheet.model_dump(include=set(Sheet.model_fields)),
        "language": spoken,
        "direction": language.direction,
        "region": region if len(region) == 2 else None,
        "notation": asdict(language.notation),
        "words": page_words() | sheet.words(),
    }
    with languages.speaking(language):
        return each_text(look), each_text(sheet.sections(dealt))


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


def _no_font_for(missing: Iterable[str]) -> Message:
    named = [
        f"{letter if letter.isprintable() else ''} (U+{ord(letter[-1]):04X})".strip()
        for letter in missing
    ]
    return msg(
        "No font on the computer that runs dicemath has {letters}, so nothing was printed. "
        "Install one that does (the Noto fonts cover nearly every script), then start dicemath "
        "again.",
        letters=each_of([*named[:_MOST_LISTED], "…"] if named[_MOST_LISTED:] else named),
    )
