"""A teacher's file as text or as rows of cells, for the readers of boards and of class lists."""

import csv
import io
import zipfile
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING
from warnings import catch_warnings

from dicemath.words import DiceMathError, msg

if TYPE_CHECKING:
    from openpyxl import Workbook

MOST_BYTES = 1_000_000
MOST_ROWS, MOST_COLUMNS = 5000, 100
_MOST_UNZIPPED = 20 * MOST_BYTES
_MOST_ELEMENTS = 250_000  # of XML. A whole school's register has two for each of its cells.
_MOST_SHEETS = 120  # one for each of a school's classes, and some more
# What spreadsheets save. Among all that chardet knows, a short list often fits a rare one.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp874", "cp932", "cp949", "big5", "gb18030", *(f"cp{page}" for page in range(1250, 1259))),
)

Cells = Sequence[Sequence[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def decoded(data: bytes, code: str) -> str:
    """`code` is for its refusals."""
    import chardet  # slow to import

    encoding = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None or data.startswith(b"{\\rtf"):
        raise DiceMathError(
            code,
            msg(
                "That kind of file can't be read. Save it as .xlsx or .csv, or copy the cells "
                "and paste them."
            ),
        )
    return data.decode(encoding, errors="replace")


def divided(text: str, separators: str, worth: Callable[[Cells], int]) -> tuple[str, Cells]:
    """The first separator whose cells are worth nearly as much as any other's, and those cells.

    Nearly, since the later ones, such as a comma or a space, also turn up inside cells and titles.
    Raises `csv.Error` for what is no table at all.
    """
    quote = None if text.count('"') % 2 else '"'  # one that is never closed swallows the rest
    read = partial(csv.reader, quotechar=quote, skipinitialspace=True)
    readings = {sign: list(read(io.StringIO(text), delimiter=sign)) for sign in separators}
    worths = {sign: worth(rows) for sign, rows in readings.items()}
    best = next(sign for sign in separators if worths[sign] >= 0.7 * max(worths.values()))
    return best, readings[best]


def sheets_in(workbook: bytes, code: str) -> dict[str, Cells]:
    """The visible sheets by name, beginning with the one that was open."""
    import openpyxl  # slow to import, and the static site fetches it only now

    try:
        if _is_quick_to_read(workbook):
            with catch_warnings(action="ignore"):
                load = partial(openpyxl.load_workbook, io.BytesIO(workbook), read_only=True)
                if len((book := load(data_only=True)).sheetnames) <= _MOST_SHEETS:
                    return _sheets(book, load(data_only=False))
        why = msg("That workbook is too big. Copy just the cells that you need, and paste them.")
    except Exception:  # openpyxl lets through whatever zip or XML error a damaged file causes
        why = msg(
            "That file isn't an xlsx workbook, or is damaged. Save it as .xlsx or .csv, or copy "
            "the cells and paste them."
        )
    raise DiceMathError(code, why)


def _is_quick_to_read(workbook: bytes) -> bool:
    """A few kB may unzip to a million cells, and an empty one costs openpyxl as much as any."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNZIPPED:
            return False
        parts = map(archive.read, archive.infolist())
        return sum(part.count(b"<") - part.count(b"</") for part in parts) <= _MOST_ELEMENTS


def _sheets(*books: "Workbook") -> dict[str, Cells]:
    shown = [sheet for sheet in books[0].worksheets if sheet.sheet_state == "visible"]
    shown.sort(key=lambda sheet: sheet is not books[0].active)
    sheets: dict[str, Cells] = {}
    for name in [sheet.title for sheet in shown]:
        results, written = (
            book[name].iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS, values_only=True) for book in books
        )
        # A formula that was never worked out shows as written, and so is named.
        sheets[name] = [
            [_text(b if a is None else a) for a, b in zip(*rows, strict=True)]
            if rows[1].count(None) < MOST_COLUMNS
            else []
            for rows in zip(results, written, strict=True)
        ]
    return sheets


def _text(cell: object) -> str:
    return "" if cell is None else str(cell)
