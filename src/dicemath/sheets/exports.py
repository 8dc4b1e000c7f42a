"""Reports as spreadsheets that open rightly in Excel: whatever is text stays text."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font

from dicemath.coach.reports import LessonReport, Report
from dicemath.maths.calls import parse_call
from dicemath.maths.show import raised

Cell = str | int | datetime | None
Rows = Iterator[tuple[Cell, ...]]

_WIDEST = 50
_EXACT_BELOW = 10**15  # Excel rounds longer numbers
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
# What Excel would take for a date, a time, a number or a truth value. A second May is "May 2".
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_TEXT = re.compile(
    rf"(?=.*\d)(?:{_MONTH}|[ap]m?|e|[\d\s/:.,%$£€()+-])+|true|false|#.*[!?a]", re.IGNORECASE
)


def workbook(report: Report) -> bytes:
    """An xlsx file, with a sheet for each table."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, table in TABLES.items():
        sheet = book.create_sheet(name.capitalize())
        for row in table(report):
            sheet.append([_clean(cell) if isinstance(cell, str) else cell for cell in row])
        for column in sheet.columns:
            for cell in column:
                if isinstance(cell.value, str):
                    cell.data_type, cell.number_format = "s", "@"  # else "=Sam" is a formula
                elif isinstance(cell.value, datetime):
                    cell.number_format = "yyyy-mm-dd hh:mm"
            column[0].font = Font(bold=True)
            widest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(widest + 2, _WIDEST)
        sheet.freeze_panes = "A2"
        sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def comma_separated(report: Report, table: str) -> bytes:
    """One table as CSV. Without the byte-order mark, Excel would mangle every accent."""
    file = io.StringIO()
    csv.writer(file).writerows(map(_guarded, row) for row in TABLES[table](report))
    return file.getvalue().encode("utf-8-sig")


def _clean(text: str) -> str:
    return ILLEGAL_CHARACTERS_RE.sub(" ", text).replace("\ufffe", "").replace("\uffff", "")


def _guarded(cell: Cell) -> str | int | None:
    """CSV has no types, so text that Excel would read as something else gets an apostrophe."""
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    if isinstance(cell, str) and (_FORMULA.match(cell) or _NOT_TEXT.fullmatch(cell)):
        return f"'{cell}"
    return cell


def _number(shown: str | None) -> Cell:
    """A whole number as one. Others get a fraction slash: 1/2 is a date, and in places 1.5 is."""
    if shown is None:
        return None
    whole, part = divmod(parse_call(shown).value, 1)
    if not part:
        return whole if whole < _EXACT_BELOW else shown
    return f"{whole or ''} {part.numerator}⁄{part.denominator}".strip()


def _when(lesson: LessonReport) -> datetime:
    return datetime.fromtimestamp(lesson.played_at // 1000)


def _pupils(report: Report) -> Rows:
    yield ("Pupil", "Lessons", "Rounds", "Stars", "Marks", "Right answers", "Wrong answers")
    for pupil in report.pupils:
        lessons = sum(lesson is not None for lesson in pupil.lessons)
        yield pupil.name, lessons, pupil.rounds, pupil.stars, pupil.marks, pupil.right, pupil.wrong


def _rounds(report: Report) -> Rows:
    yield (
        *("Lesson", "Round", "Target", "Dice", "Best possible", "Away", "Took part"),
        *("Three stars", "Two stars", "One star", "No star", "Ways found"),
    )
    for lesson in report.lessons:
        for round in lesson.rounds:
            yield (
                *(_when(lesson), round.number, round.target, _dice(round.dice)),
                *(raised(round.best), _number(round.best_away), round.took_part),
                *(*reversed(round.stars), len(round.found)),
            )


def _scores(report: Report) -> Rows:
    yield ("Lesson", "Round", "Pupil", "Stars", "Marks", "Best equation")
    for lesson in report.lessons:
        for pupil in lesson.pupils:
            for number, work in enumerate(pupil.rounds, start=1):
                if work:
                    best = work.best and raised(work.best)
                    yield _when(lesson), number, pupil.name, work.stars, work.marks, best


def _equations(report: Report) -> Rows:
    yield (
        *("Lesson", "Round", "Target", "Dice", "Pupil"),
        *("Seconds in", "Equation", "Verdict", "Away", "Note"),
    )
    for lesson in report.lessons:
        for pupil in lesson.pupils:
            for round, work in zip(lesson.rounds, pupil.rounds, strict=True):
                for sent in work.tries if work else ():
                    yield (
                        *(_when(lesson), round.number, round.target, _dice(round.dice), pupil.name),
                        *(sent.seconds, raised(sent.equation), "right" if sent.right else "wrong"),
                        *(_number(sent.away), sent.note or None),
                    )


def _slips(report: Report) -> Rows:
    yield ("Slip",)
    yield from ((slip,) for slip in report.slips)


def _dice(faces: tuple[int, ...]) -> str:
    return " · ".join(map(str, faces))


TABLES: Mapping[str, Callable[[Report], Rows]] = {
    "pupils": _pupils,
    "rounds": _rounds,
    "scores": _scores,
    "equations": _equations,
    "slips": _slips,
}
