"""Typst, and the fonts that it prints with.

Typst and pypdf are imported where they are used: a server only sends these functions to workers.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import Any, Literal

from dicemath.sheets.core import fonts
from dicemath.sheets.core.sheet import Section
from dicemath.words import Message

ROOT = Path(__file__).parents[1]  # what "/" means in a template
PREVIEW_PPI = 110
STAND_IN = "?"
_LONGEST_LETTER = 9  # with its accents: enough for any script, while more could pile off the page
_SURELY_PRINTABLE = re.compile("[ -~−×÷–’“”\u2066\u2068\u2069]*")
_CHINESE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")


@dataclass(frozen=True)
class Proof:
    files: list[bytes]  # one PDF, or a PNG for each page
    missing: frozenset[str]  # characters that no font has, printed as STAND_IN


def typeset(
    template: Path, look: Section, sections: Sequence[Section], kind: Literal["pdf", "png"]
) -> Proof:
    """Everything goes in as JSON, so nobody's text is ever read as markup."""
    unusual: set[str] = set()

    def noted(text: str) -> str:
        if _SURELY_PRINTABLE.fullmatch(text):
            return text
        letters = [letter[:_LONGEST_LETTER] for letter in _letters(text)]
        unusual.update(letter for letter in letters if not _SURELY_PRINTABLE.fullmatch(letter))
        return "".join(letters)

    def printable(text: str) -> str:
        return "".join(STAND_IN if letter in missing else letter for letter in _letters(text))

    data = each_text({**look, "sections": sections}, noted)
    chinese = any(map(_CHINESE.match, unusual))
    if missing := _without_a_font(sorted(unusual), chinese):
        data = each_text(data, printable)
    data["stand_in"] = STAND_IN if missing else None
    made = _typst(chinese)(
        template,
        sys_inputs={"sheet": json.dumps(data)},
        format=kind,
        ppi=PREVIEW_PPI,
    )
    _forget_layouts(chinese)
    return Proof(made if isinstance(made, list) else [made], missing)


def bind(parts: Sequence[bytes]) -> tuple[bytes, int]:
    """One PDF from several, and its number of pages."""
    from pypdf import PdfReader, PdfWriter

    readers = [PdfReader(BytesIO(part)) for part in parts]
    if len(parts) == 1:
        return parts[0], len(readers[0].pages)
    writer, bound = PdfWriter(), BytesIO()
    writer.pdf_header = readers[0].pdf_header
    writer.add_metadata(readers[0].metadata or {})
    for reader in readers:
        for page in reader.pages:
            writer.add_page(page)
    writer.write(bound)
    return bound.getvalue(), len(writer.pages)


@cache
def _typst(chinese: bool) -> Callable[..., Any]:
    """The compiler, with our fonts first. For what they lack it turns to the system's."""
    import typst

    ours = [str(folder) for folder in (*fonts.FOLDERS, *([fonts.chinese()] if chinese else []))]
    return partial(typst.compile, root=ROOT, font_paths=typst.Fonts(font_paths=ours))


def _forget_layouts(chinese: bool) -> None:
    """Typst keeps what it has laid out for ten more runs, which would be ten batches' memory."""
    for _ in range(11):
        _typst(chinese)(b"", format="svg")


def _without_a_font(letters: Sequence[str], chinese: bool) -> frozenset[str]:
    """By halves, since a page of Chinese has hundreds of letters and seldom lacks one."""
    if not letters or _has_font(" ".join(letters), chinese):
        return frozenset()
    if half := len(letters) // 2:
        return _without_a_font(letters[:half], chinese) | _without_a_font(letters[half:], chinese)
    return frozenset(letters)


@lru_cache(maxsize=256)
def _has_font(text: str, chinese: bool) -> bool:
    from typst import TypstError

    # Typst draws a box without a word, except in PDF/A, which forbids boxes.
    try:
        _typst(chinese)(
            ROOT / "core" / "font-check.typ",
            sys_inputs={"text": text},
            pdf_standards="a-2b",
            timestamp=0,
        )
    except TypstError as error:
        return "could not be displayed" not in error.diagnostic
    return True


def _letters(text: str) -> list[str]:
    """Each character with its accents, since one font must have them all."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def each_text(data: Any, change: Callable[[str], str] = str) -> Any:
    """The data with each of its messages as a sentence, and all its text changed."""
    if isinstance(data, dict):
        return {key: each_text(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [each_text(value, change) for value in data]
    return change(str(data)) if isinstance(data, str | Message) else data
