"""Finding text that leaves its page or runs into other text. PDFium is quick enough for all."""

from dataclasses import dataclass

import pypdfium2
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

EDGE = 7 * 72 / 25.4  # which a printer cannot reach


@dataclass
class Run:
    """Some text that was set in one piece, with the bounds of its ink."""

    text: str
    left: float
    bottom: float
    right: float
    top: float


def misfits(pdf):
    found = []
    for page in pypdfium2.PdfDocument(pdf):
        (width, height), text = page.get_size(), page.get_textpage()
        pieces = page.get_objects([FPDF_PAGEOBJ_TEXT], max_depth=1, textpage=text)
        runs = [Run(piece.extract(), *piece.get_bounds()) for piece in pieces]
        runs = sorted((run for run in runs if run.text.strip()), key=lambda run: run.bottom)
        for at, run in enumerate(runs):
            if min(run.left, run.bottom, width - run.right, height - run.top) < EDGE:
                found.append(f"off the page: {run.text}")
            for other in runs[at + 1 :]:
                if other.bottom >= run.top:
                    break
                if _collide(*sorted((run, other), key=lambda each: each.left)):
                    found.append(f"{run.text} runs into {other.text}")
    return found


def _collide(first, second):
    """Two words need a space between them. Signs and numbers need only not to overprint."""
    shared = min(first.top, second.top) - max(first.bottom, second.bottom)
    on_one_line = shared > 0.5 * min(run.top - run.bottom for run in (first, second))
    are_words = all(end.isalpha() and end[1:] for end in (first.text[-2:], second.text[:2]))
    return on_one_line and second.left - first.right < (1.5 if are_words else -1)
