"""A class's report: totals for all its lessons, and a few lessons at a time, from their results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicemath.app.core.app import App
from dicemath.app.learners.record import bring_up_to_date, played
from dicemath.coach.record.results import stars_in
from dicemath.coach.reports import misconceptions
from dicemath.coach.reports.misconceptions import Misconception, Slipped
from dicemath.games.classroom import CLASSROOM
from dicemath.ids import LearnerId, RoomId
from dicemath.storage import class_results, log, results
from dicemath.storage.classes import SavedClass
from dicemath.storage.records import Player, ResultRow
from dicemath.words.sorting import alphabetical

LESSONS_SHOWN = 6


@dataclass(frozen=True)
class LessonHeading:
    id: RoomId
    played_at: int


@dataclass(frozen=True)
class Attended:
    rounds: int
    stars: int  # in those
    game_stars: int  # in races and on shared boards


@dataclass(frozen=True)
class PupilRow:
    """The totals are of every lesson, shown or not."""

    player: str
    learner: LearnerId | None
    name: str
    rounds: int
    stars: int
    marks: int
    right: int
    wrong: int
    lessons: tuple[Attended | None, ...]  # for each that is shown; None where they were absent


@dataclass(frozen=True)
class ClassReport:
    title: str
    taught: int  # how many lessons there are
    lessons: tuple[LessonHeading, ...]  # oldest first
    pupils: tuple[PupilRow, ...]  # those of the class, and the guests of the lessons shown
    older: int | None  # what to skip, to see the lessons before these
    newer: int | None


async def class_report(
    app: App, saved: SavedClass, skip: int = 0
) -> tuple[ClassReport, tuple[Misconception, ...]]:
    """Past the latest `skip` lessons; with what is worth going over in those that it shows."""
    await bring_up_to_date(app.engine, [], saved.id)
    read, of_class = app.database.read, (saved.id, CLASSROOM.name)
    taught, latest = await read(class_results.played, *of_class, skip, LESSONS_SHOWN)
    lessons = tuple(LessonHeading(each.id, each.created_at) for each in reversed(latest))
    rows = await read(results.in_rooms, [lesson.id for lesson in lessons])
    names = await _names(app, saved, rows)
    attended, going_over = await app.background.run(_read, rows, names)
    pupils = (
        PupilRow(
            **vars(totals),
            name=names[totals.player],
            lessons=tuple(attended.get((totals.player, lesson.id)) for lesson in lessons),
        )
        for totals in await read(class_results.totals, *of_class)
        if totals.player in names
    )
    report = ClassReport(
        title=saved.name,
        taught=taught,
        lessons=lessons,
        pupils=tuple(sorted(pupils, key=lambda pupil: alphabetical(pupil.name))),
        older=skip + LESSONS_SHOWN if skip + LESSONS_SHOWN < taught else None,
        newer=max(min(skip, taught) - LESSONS_SHOWN, 0) if skip else None,
    )
    return report, going_over


async def _names(app: App, saved: SavedClass, rows: Sequence[ResultRow]) -> dict[Player, str]:
    """One who is not on the class's list has the name of their latest seat."""
    listed: dict[Player, str] = {pupil.id: pupil.name for pupil in saved.on_record}
    last_seen = {row.player: row.room for row in rows if row.player not in listed}
    rosters = await app.database.read(log.read_rosters, {*last_seen.values()}) if last_seen else {}
    for player, room in last_seen.items():
        everyone = reversed(rosters[room].everyone)  # so that a seat's name wins over a teammate's
        listed |= {each.player: each.name for each in everyone if each.player == player}
    return listed


def _read(
    rows: Sequence[ResultRow], names: Mapping[Player, str]
) -> tuple[dict[tuple[Player, RoomId], Attended], tuple[Misconception, ...]]:
    attended, worked = {}, []
    for row in rows:
        results = [each.result for each in played([row])]
        in_games = stars_in(trial for result in results for trial in result.together)
        attended[row.player, row.room] = Attended(row.rounds, row.score - in_games, in_games)
        worked += [(row, trial) for result in results for trial in result.worked]
    return attended, misconceptions.gather(
        Slipped(wrong.slip, row.player, names[row.player], row.learner, wrong.equation)
        for row, trial in worked
        if row.player in names
        for wrong in trial.wrong
        if wrong.slip
    )
