"""A teacher's file as text or as rows of cells, for the readers of boards and of class lists."""

import codecs
import io
import zipfile
from collections.abc import Sequence
from warnings import catch_warnings

from dicemath.words import DiceMathError, languages, msg

MOST_BYTES = 1_000_000
MOST_ROWS, MOST_COLUMNS = 500, 100
_MOST_UNZIPPED = 20 * MOST_BYTES
_MOST_SHEETS = 20
# UTF-32 comes first, since its mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Excel on Windows saves CSV in its language's own encoding, and the file does not say which.
_WINDOWS_ENCODINGS = {"ar": "cp1256", "uk": "cp1251", "zh": "gb18030"}

Cells = Sequence[Sequence[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def decoded(data: bytes, code: str) -> str:
    """`code` is for its refusals."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) / 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        family = languages.current().code.partition("-")[0]
        text = data.decode(_WINDOWS_ENCODINGS.get(family, "cp1252"), errors="replace")
    if "\0" in text.rstrip("\0") or text.startswith(("%PDF", "{\\rtf")):
        raise DiceMathError(
            code,
            msg(
                "That kind of file can't be read. Save it as .xlsx or .csv, or copy the cells "
                "and paste them."
            ),
        )
    return text.lstrip("\ufeff").rstrip("\0\x1a")


def sheets_in(workbook: bytes, code: str) -> dict[str, Cells]:
    """The visible sheets by name, beginning with the one that was open."""
    try:
        with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
            unzipped = sum(member.file_size for member in archive.infolist())
        if unzipped <= _MOST_UNZIPPED:
            with catch_warnings(action="ignore"):
                return _sheets(workbook)
        why = msg("That workbook is too big. Copy just the cells that you need, and paste them.")
    except Exception:  # openpyxl lets through whatever zip or XML error a damaged file causes
        why = msg(
            "That file isn't an xlsx workbook, or is damaged. Save it as .xlsx or .csv, or copy "
            "the cells and paste them."
        )
    raise DiceMathError(code, why)


def _sheets(workbook: bytes) -> dict[str, Cells]:
    import openpyxl  # slow to import, and most cells are pasted

    books = [
        openpyxl.load_workbook(io.BytesIO(workbook), read_only=True, data_only=results)
        for results in (True, False)
    ]
    shown = [sheet for sheet in books[0].worksheets if sheet.sheet_state == "visible"]
    shown.sort(key=lambda sheet: sheet is not books[0].active)
    sheets: dict[str, Cells] = {}
    for name in [sheet.title for sheet in shown[:_MOST_SHEETS]]:
        results, written = (
            book[name].iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS, values_only=True) for book in books
        )
        # A formula that was never worked out shows as written, and so is named.
        sheets[name] = [
            [_text(b if a is None else a) for a, b in zip(*rows, strict=True)]
            for rows in zip(results, written, strict=True)
        ]
    return sheets


def _text(cell: object) -> str:
    return "" if cell is None else str(cell)
