"""A lesson's report on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Annotated, Any, Self

from pydantic import InstanceOf

from dicemath.coach.record.calendar import local_time
from dicemath.coach.reports import misconceptions
from dicemath.coach.reports.lessons import LessonReport, PupilReport, RoundReport
from dicemath.coach.reports.misconceptions import Misconception
from dicemath.coach.reports.work import GameWork
from dicemath.games.classroom.settings import Settings
from dicemath.games.forms.fields import form
from dicemath.sheets.core.dates import long_date
from dicemath.sheets.core.house_rules import how_dealt
from dicemath.sheets.core.sheet import SHEET, Section, Sheet, inline
from dicemath.sheets.reports.progress_papers import for_example
from dicemath.words import Message, msg, msg_in, msg_n

# So that one step of typesetting stays short, however big the class or long the lesson.
_TRIES_IN_A_SECTION = 800


class ReportChoices(Sheet):
    name = "report"

    equations: Annotated[
        bool, form(msg("Every equation"), msg("What each pupil sent, round by round."), group=SHEET)
    ] = True


class Report(ReportChoices):
    lesson: InstanceOf[LessonReport]
    settings: InstanceOf[Settings]

    def words(self) -> dict[str, Message]:
        return {
            "title": msg("Lesson report"),
            "took_part": msg("Took part"),
            "rounds": msg("Rounds"),
            "right_equations": msg("Right equations"),
            "goal": msg("Class goal"),
            "no_rounds": msg("No round of this lesson has closed yet."),
            "slips": msg("To go over together"),
            "by_round": msg("By round"),
            "found": msg("Found, by how many"),
            "called_out": msg("Called out"),
            "missed": msg("Nobody found"),
            "by_pupil": msg("By pupil"),
            "legend": msg(
                "Stars in each round. A mark is for each further best way. A dash: not there."
            ),
            "pupil": msg("Pupil"),
            "stars": msg("Stars"),
            "games": msg("Games"),
            "marks": msg("Marks"),
            "right": msg_in("a count of answers", "Right"),
            "wrong": msg_in("a count of answers", "Wrong"),
            "work": msg("Every equation"),
            "nothing_sent": msg("Nothing sent"),
            "same_again": msg("The same dice in another lesson:"),
        }

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        lesson = self.lesson
        played = local_time(lesson.played_at, lesson.zone)
        when = msg("{date}, {time}", date=long_date(played), time=f"{played:%H:%M}")
        title = " · ".join(filter(None, (lesson.title, lesson.name)))
        about: Section = {"class": title, "date": when}
        about |= {"numbers": [round.number for round in lesson.rounds]}
        about |= {"code": None} if self.settings.real_dice else how_dealt(self.settings)
        goal = msg("{earned} of {needed}", earned=lesson.goal.earned, needed=lesson.goal.needed)
        summary: Section = {
            "part": "summary",
            "goal": goal if lesson.goal.needed else None,
            "right": sum(pupil.right for pupil in lesson.pupils)
            + sum(len(round.called_out.tries) for round in lesson.rounds if round.called_out),
            "slips": [_going_over(line) for line in misconceptions.in_lessons([lesson])],
            "rounds": [_round(round) for round in lesson.rounds],
            "pupils": [_marks(pupil) for pupil in lesson.pupils],
        }
        work: list[Section] = [
            {"part": "work", "pupils": [_work(pupil) for pupil in group]}
            for group in _groups(lesson.pupils if self.equations else ())
        ]
        return [about | section for section in (summary, *work)]

    def sample(self) -> Self:
        return self.model_copy(update={"equations": False})


def _going_over(line: Misconception) -> Section:
    who = [each.name for each in line.who]
    return {"what": line.headline, "who": who, "example": for_example(line)}


def _round(round: RoundReport) -> Section:
    best, away = inline(round.best), inline(round.best_away)
    # Translators: on paper, the words between two stars are bold.
    close = msg("Best: *{equation}*, {distance} away", equation=best, distance=away)
    exact = msg("Best: *{equation}*", equation=best)
    return {**asdict(round), "best": exact if round.best_away == "0" else close}


def _work(pupil: PupilReport) -> Section:
    total = msg_n("{count} star", "{count} stars", pupil.stars)
    return {**asdict(pupil), "games": list(map(_game, pupil.games)), "total": total}


def _game(game: GameWork) -> Section:
    """Its right answers are only counted: a class's race would fill sixteen pages."""
    wrong = [asdict(each) for each in game.work.tries if not each.right]
    return {"title": game.title, "right": len(game.work.tries) - len(wrong), "wrong": wrong}


def _marks(pupil: PupilReport) -> Section:
    totals = {name: getattr(pupil, name) for name in ("name", "stars", "marks", "right", "wrong")}
    totals["games"] = sum(game.work.stars for game in pupil.games) if pupil.games else None
    return {**totals, "rounds": [work.stars if work else None for work in pupil.rounds]}


def _groups(pupils: Sequence[PupilReport]) -> Iterator[list[PupilReport]]:
    group: list[PupilReport] = []
    for pupil in pupils:
        group.append(pupil)
        if sum(one.right + one.wrong for one in group) >= _TRIES_IN_A_SECTION:
            yield group
            group = []
    if group:
        yield group
