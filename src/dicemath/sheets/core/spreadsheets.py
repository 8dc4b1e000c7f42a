"""Spreadsheets that open rightly in Excel: whatever is text stays text.

A long table is written a piece at a time, by whichever worker is free. No library can do that with
a workbook, so rows are written here, and openpyxl makes all that surrounds them.
"""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from html import escape
from itertools import zip_longest
from typing import Literal

from dicemath.words import Message, languages

Cell = Message | str | float | date | None
Row = tuple[Cell, ...]
Rows = Iterator[Row]
Format = Literal["xlsx", "csv"]

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MEDIA_TYPES: dict[Format, str] = {"xlsx": XLSX, "csv": "text/csv"}

_WIDEST = 50
_NOT_IN_A_TAB, _LONGEST_TAB = re.compile(r"[\\/*?:\[\]]"), 31
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
# What Excel would take for a date, a time, a number or a truth value. A second May is "May 2".
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_TEXT = re.compile(
    rf"(?=.*\d)(?:{_MONTH}|[ap]m?|e|[\d\s/:.,%$£€()+-])+|true|false|#.*[!?a]", re.IGNORECASE
)
# A workbook numbers its styles in the order in which it meets them.
_NUMBER_FORMATS = _TEXT, _MOMENT, _DAY = "@", "yyyy-mm-dd hh:mm", "yyyy-mm-dd"
_STYLES = {form: number for number, form in enumerate(_NUMBER_FORMATS, start=1)}
_DAY_ZERO = datetime(1899, 12, 30)

_Said = str | float | date | None


@dataclass(frozen=True)
class Piece:
    """Some rows of a table, ready for its file."""

    rows: int
    widths: tuple[int, ...]  # of the longest value in each column
    packed: bytes


@dataclass(frozen=True)
class Table:
    title: Message
    headings: Row
    pieces: Sequence[Piece]


def piece_of(rows: Iterable[Row], format: Format, before: int = 0) -> Piece:
    """`before` is how many rows its table has already, not counting the headings."""
    said = [tuple(map(_said, row)) for row in rows]
    if format == "csv":
        text = _comma_separated(said)
    else:
        text = "".join(_xml_row(number, row) for number, row in enumerate(said, before + 2))
    widths = (max(len(str(cell or "")) for cell in column) for column in zip_longest(*said))
    return Piece(len(said), tuple(widths), zlib.compress(text.encode(), 1))


def table_of(title: Message, rows: Iterable[Row], format: Format) -> Table:
    headings, *others = rows
    return Table(title, headings, [piece_of(others, format)])


def workbook_of(tables: Iterable[tuple[Message, Iterable[Row]]]) -> bytes:
    return bind_workbook([table_of(title, rows, "xlsx") for title, rows in tables])


def csv_of(rows: Iterable[Row]) -> bytes:
    headings, *others = rows
    return bind_csv(headings, [piece_of(others, "csv")])


def bind_csv(headings: Row, pieces: Iterable[Piece]) -> bytes:
    """Without the byte-order mark, Excel would mangle every accent."""
    first = _comma_separated([tuple(map(_said, headings))]).encode("utf-8-sig")
    return b"".join([first, *(zlib.decompress(piece.packed) for piece in pieces)])


def bind_workbook(tables: Sequence[Table]) -> bytes:
    """An xlsx file, with a sheet for each table."""
    file = io.BytesIO()
    by_name = {f"xl/worksheets/sheet{n}.xml": table for n, table in enumerate(tables, start=1)}
    with (
        zipfile.ZipFile(_headings_only(tables)) as empty,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as full,
    ):
        for name in empty.namelist():
            start, end_of_rows, rest = empty.read(name).partition(b"</sheetData>")
            with full.open(name, "w") as member:
                member.write(start)
                for piece in by_name[name].pieces if name in by_name else ():
                    member.write(zlib.decompress(piece.packed))
                member.write(end_of_rows + rest)
    return file.getvalue()


def _headings_only(tables: Sequence[Table]) -> io.BytesIO:
    from openpyxl import Workbook  # slow to import, and seldom needed
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    for table in tables:
        sheet = book.create_sheet(_NOT_IN_A_TAB.sub(" ", str(table.title))[:_LONGEST_TAB])
        sheet.sheet_view.rightToLeft = languages.current().direction == "rtl"
        sheet.freeze_panes = "A2"
        for form, number in _STYLES.items():
            (sample := WriteOnlyCell(sheet)).number_format = form
            if sample.style_id != number:  # asking is what adds it to the workbook
                raise LookupError(form)
        headings = [WriteOnlyCell(sheet, _clean(str(heading))) for heading in table.headings]
        for column, cell in enumerate(headings):
            cell.data_type, cell.number_format, cell.font = "s", _TEXT, Font(bold=True)
            widths = (width for piece in table.pieces for width in piece.widths[column:][:1])
            widest = max([len(str(cell.value)), *widths])
            sheet.column_dimensions[_letters(column)].width = min(widest + 2, _WIDEST)
        last_row = 1 + sum(piece.rows for piece in table.pieces)
        sheet.auto_filter.ref = f"A1:{_letters(len(headings) - 1)}{last_row}"
        sheet.append(headings)
    book.save(file := io.BytesIO())
    return file


def _xml_row(number: int, row: Sequence[_Said]) -> str:
    cells = (_xml_cell(f"{_letters(column)}{number}", cell) for column, cell in enumerate(row))
    return f'<row r="{number}">{"".join(cells)}</row>'


def _xml_cell(place: str, cell: _Said) -> str:
    if cell is None:
        return ""
    if isinstance(cell, str):
        text = f'<t xml:space="preserve">{escape(_clean(cell), quote=False)}</t>'
        return f'<c r="{place}" s="{_STYLES[_TEXT]}" t="inlineStr"><is>{text}</is></c>'
    if isinstance(cell, date):
        moment = cell if isinstance(cell, datetime) else datetime.combine(cell, time())
        style, days = _STYLES[_MOMENT if moment is cell else _DAY], moment - _DAY_ZERO
        return f'<c r="{place}" s="{style}"><v>{days / timedelta(days=1)}</v></c>'
    return f'<c r="{place}"><v>{cell}</v></c>'


def _letters(column: int) -> str:
    """A for 0, and AA for 26."""
    earlier, last = divmod(column, 26)
    return (_letters(earlier - 1) if earlier else "") + chr(ord("A") + last)


def _comma_separated(rows: Iterable[Sequence[_Said]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(map(_guarded, row) for row in rows)
    return file.getvalue()


def _said(cell: Cell) -> _Said:
    return str(cell) if isinstance(cell, Message) else cell


def _clean(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text).replace("\ufffe", "").replace("\uffff", "")


def _guarded(cell: _Said) -> _Said:
    """CSV has no types, so text that Excel would read as something else gets an apostrophe."""
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    if isinstance(cell, str) and (_FORMULA.match(cell) or _NOT_TEXT.fullmatch(cell)):
        return f"'{cell}"
    return cell
