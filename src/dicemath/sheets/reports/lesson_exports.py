"""Reports as spreadsheets: a part for each lesson, and then all of them bound into one file."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from itertools import chain, islice

from dicemath.coach.record.calendar import local_time
from dicemath.coach.reports.lessons import (
    LessonReport,
    Report,
    gather,
    with_tries,
)
from dicemath.coach.reports.misconceptions import Misconception, in_lessons
from dicemath.coach.reports.work import Work
from dicemath.maths.calls import parse_call
from dicemath.maths.show import raised
from dicemath.sheets.core import spreadsheets
from dicemath.sheets.core.spreadsheets import Cell, Format, Row, Rows, csv_lines, said
from dicemath.words import DiceMathError, Message, languages, msg, msg_in

LEFT_OUT = msg("A lesson is damaged, and has been left out.")
# A workbook is written in one step, which this keeps well within a worker's time.
WORKBOOK_ROWS = 150_000
_AWAY = msg_in("a heading: the distance from the target", "Away")
_RIGHT, _WRONG = msg_in("a verdict", "right"), msg_in("a verdict", "wrong")
_EXACT_BELOW = 10**15  # Excel rounds longer numbers
_ACROSS_LESSONS = ("pupils", "slips")  # the other tables have rows for each lesson in turn


@dataclass(frozen=True)
class Wanted:
    format: Format
    tables: tuple[str, ...]

    @classmethod
    def named(cls, file: str) -> "Wanted":
        table, _, suffix = file.partition(".")
        if file == "report.xlsx":
            return cls("xlsx", tuple(TABLES))
        if suffix == "csv" and table in TABLES:
            return cls("csv", (table,))
        raise DiceMathError("not_found", msg("There is no such export."))

    @property
    def media_type(self) -> str:
        return spreadsheets.MEDIA_TYPES[self.format]

    @property
    def by_lesson(self) -> list[str]:
        return [table for table in self.tables if table not in _ACROSS_LESSONS]


@dataclass(frozen=True)
class Part:
    """It is all bytes, so that the process that serves games can pass it on without reading it."""

    tables: dict[str, bytes]  # lines of CSV, or a workbook's rows, pickled
    rows: int
    remainder: bytes | None  # what the tables across lessons need; None for a damaged lesson


def part_of(lesson: LessonReport, wanted: Wanted) -> Part:
    report = gather([lesson])
    tables = {name: list(TABLES[name][1](report))[1:] for name in wanted.by_lesson}
    if wanted.by_lesson == list(wanted.tables):
        return _packed(tables, wanted, b"")
    slips_only = with_tries(lesson, lambda sent: sent.slip_kind is not None)
    return _packed(tables, wanted, pickle.dumps(replace(slips_only, rounds=(), struck=())))


def in_place_of(played: datetime, wanted: Wanted) -> Part:
    """For a lesson that cannot be read."""
    row = played, LEFT_OUT
    return _packed({name: [row] for name in wanted.by_lesson}, wanted, None)


def _packed(tables: Mapping[str, Sequence[Row]], wanted: Wanted, remainder: bytes | None) -> Part:
    packed = {
        name: csv_lines(rows) if wanted.format == "csv" else pickle.dumps(said(rows))
        for name, rows in tables.items()
    }
    return Part(packed, sum(map(len, tables.values())), remainder)


def refuse_too_many_rows(parts: Sequence[Part], wanted: Wanted) -> None:
    if wanted.format == "xlsx" and sum(part.rows for part in parts) > WORKBOOK_ROWS:
        raise DiceMathError(
            "too_long", msg("That is too much for one Excel file. Download it as CSV files.")
        )


def bind(parts: Sequence[Part], wanted: Wanted) -> bytes:
    report = gather([pickle.loads(part.remainder) for part in parts if part.remainder])

    def start_of(name: str) -> list[Row]:
        return list(islice(TABLES[name][1](report), None if name in _ACROSS_LESSONS else 1))

    def rest_of(name: str) -> list[bytes]:
        return [part.tables[name] for part in parts if name in part.tables]

    if wanted.format == "csv":
        [name] = wanted.tables
        return b"".join([spreadsheets.csv_of(start_of(name)), *rest_of(name)])
    return spreadsheets.workbook_of(
        (TABLES[name][0], chain(start_of(name), *map(pickle.loads, rest_of(name))))
        for name in wanted.tables
    )


def _equation(typeset: str) -> str:
    return languages.current().notation.written(raised(typeset))


@lru_cache(maxsize=4096)
def _number(shown: str | None) -> Cell:
    """A whole number as one. Others get a fraction slash: 1/2 is a date, and in places 1.5 is."""
    if shown is None:
        return None
    whole, part = divmod(parse_call(shown).value, 1)
    if not part:
        return whole if whole < _EXACT_BELOW else shown
    return f"{whole or ''} {part.numerator}⁄{part.denominator}".strip()


def _when(lesson: LessonReport) -> datetime:
    return local_time(lesson.played_at, lesson.zone)


def _pupils(report: Report) -> Rows:
    yield (
        *(msg("Pupil"), msg("Lessons"), msg("Rounds"), msg("Stars"), msg("Marks")),
        *(msg("Right answers"), msg("Wrong answers")),
    )
    for pupil in report.pupils:
        lessons = sum(lesson is not None for lesson in pupil.lessons)
        yield pupil.name, lessons, pupil.rounds, pupil.stars, pupil.marks, pupil.right, pupil.wrong


def _rounds(report: Report) -> Rows:
    yield (
        *(msg("Lesson"), msg("Round"), msg("Target"), msg("Dice")),
        *(msg("Best possible"), _AWAY, msg("Took part")),
        *(msg("Three stars"), msg("Two stars"), msg("One star"), msg("No star")),
        msg("Ways found"),
    )
    for lesson in report.lessons:
        for round in lesson.rounds:
            yield (
                *(_when(lesson), round.number, round.target, _dice(round.dice)),
                *(_equation(round.best), _number(round.best_away), round.took_part),
                *(*reversed(round.stars), len(round.found)),
            )


def _scores(report: Report) -> Rows:
    yield (
        *(msg("Lesson"), msg("Round"), msg("Pupil")),
        *(msg("Stars"), msg("Marks"), msg("Best equation"), msg("Dice"), msg("Hints")),
    )
    for lesson in report.lessons:
        for name, part, _, dice, work in _all_work(lesson):
            best = work.best and _equation(work.best)
            yield _when(lesson), part, name, work.stars, work.marks, best, dice, work.hints


def _equations(report: Report) -> Rows:
    yield (
        *(msg("Lesson"), msg("Round"), msg("Target"), msg("Dice"), msg("Pupil")),
        *(msg("Seconds in"), msg("Equation"), msg("Verdict"), _AWAY, msg("Note")),
    )
    for lesson in report.lessons:
        when = _when(lesson)
        for name, part, target, dice, work in _all_work(lesson):
            for sent in work.tries:
                yield (
                    *(when, part, target, dice, name),
                    *(sent.seconds, _equation(sent.equation), _RIGHT if sent.right else _WRONG),
                    *(_number(sent.away), sent.note or None),
                )


def _all_work(lesson: LessonReport) -> Iterator[tuple[Cell, Cell, Cell, Cell, Work]]:
    """Whose it is, the round's number or the game's title, the target and the dice."""
    for pupil in lesson.pupils:
        for round, work in zip(lesson.rounds, pupil.rounds, strict=True):
            if work:
                yield pupil.name, round.number, round.target, _dice(work.dice or round.dice), work
        for game in pupil.games:
            yield pupil.name, game.title, None, _dice(game.work.dice) or None, game.work
    for round in lesson.rounds:
        if work := round.called_out:
            yield (
                msg("Called out"),
                round.number,
                round.target,
                _dice(work.dice or round.dice),
                work,
            )


def slip_rows(lines: Iterable[Misconception]) -> Rows:
    yield msg("Slip"), msg("Who"), msg("Example"), msg("It really makes")
    for line in lines:
        who = " · ".join(each.name for each in line.who)
        yield line.headline, who, _equation(line.example), _equation(line.value)


def _dice(faces: tuple[int, ...]) -> str:
    return " · ".join(map(str, faces))


TABLES: Mapping[str, tuple[Message, Callable[[Report], Rows]]] = {
    "pupils": (msg("Pupils"), _pupils),
    "rounds": (msg("Rounds"), _rounds),
    "scores": (msg("Scores"), _scores),
    "equations": (msg("Equations"), _equations),
    "slips": (msg("Slips"), lambda report: slip_rows(in_lessons(report.lessons))),
}
