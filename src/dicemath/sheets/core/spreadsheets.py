"""Spreadsheets that open rightly in Excel: whatever is text stays text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from functools import lru_cache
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
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
# What Excel would take for a date, a time, a number or a truth value. A second May is "May 2".
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_TEXT = re.compile(
    rf"(?=.*\d)(?:{_MONTH}|[ap]m?|e|[\d\s/:.,%$£€()+-])+|true|false|#.*[!?a]", re.IGNORECASE
)
_NUMBER_FORMATS = {str: "@", datetime: "yyyy-mm-dd hh:mm", date: "yyyy-mm-dd"}

_Said = str | float | date | None


def workbook_of(tables: Iterable[tuple[Message, Iterable[Row]]]) -> bytes:
    """An xlsx file, with a sheet for each table. A table's first row is its headings."""
    from xlsxwriter import Workbook  # the static site fetches it only when it is needed

    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "num_format": "@"})
        styles = {kind: book.add_format({"num_format": f}) for kind, f in _NUMBER_FORMATS.items()}
        for title, table in tables:
            sheet = book.add_worksheet(_NOT_IN_A_TAB.sub(" ", str(title))[:_LONGEST_TAB])
            rows = said(table)
            for down, row in enumerate(rows):
                for across, cell in enumerate(row):
                    # `write` would take some text for a formula or a link.
                    write = sheet.write_string if isinstance(cell, str) else sheet.write
                    write(down, across, cell, styles.get(type(cell)) if down else bold)
            for across, column in enumerate(zip_longest(*rows)):
                widest = max(len(str(cell or "")) for cell in set(column))
                sheet.set_column(across, across, min(widest + 2, _WIDEST))
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
            if languages.current().direction == "rtl":
                sheet.right_to_left()
    return file.getvalue()


def csv_of(rows: Iterable[Row]) -> bytes:
    """Without the byte-order mark, Excel would mangle every accent."""
    return codecs.BOM_UTF8 + csv_lines(rows)


def csv_lines(rows: Iterable[Row]) -> bytes:
    csv.writer(file := io.StringIO()).writerows(map(_guarded, row) for row in said(rows))
    return file.getvalue().encode()


def said(rows: Iterable[Row]) -> list[tuple[_Said, ...]]:
    """With each message as a sentence."""
    return [tuple(str(cell) if isinstance(cell, Message) else cell for cell in row) for row in rows]


@lru_cache(maxsize=4096, typed=True)  # most cells come again and again
def _guarded(cell: _Said) -> _Said:
    """CSV has no types, so text that Excel would read as something else gets an apostrophe."""
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    if isinstance(cell, str) and (_FORMULA.match(cell) or _NOT_TEXT.fullmatch(cell)):
        return f"'{cell}"
    return cell
