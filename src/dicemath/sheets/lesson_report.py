"""A lesson's report on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import InstanceOf

from dicemath.coach.reports import LessonReport, PupilReport
from dicemath.games.classroom.settings import Settings
from dicemath.games.fields import form
from dicemath.sheets.house_rules import how_dealt
from dicemath.sheets.sheet import Section, Sheet

# So that one step of typesetting stays short, however big the class or long the lesson.
_TRIES_IN_A_SECTION = 800


class ReportChoices(Sheet):
    name = "report"

    equations: Annotated[
        bool, form("Every equation", "What each pupil sent, round by round.", group="Sheet")
    ] = True


class Report(ReportChoices):
    lesson: InstanceOf[LessonReport]
    settings: InstanceOf[Settings]

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        lesson = self.lesson
        played = datetime.fromtimestamp(lesson.played_at / 1000)
        about: Section = {"class": lesson.title, "date": f"{played.day} {played:%B %Y}"}
        about |= {"code": None} if self.settings.real_dice else how_dealt(self.settings)
        summary: Section = {
            "part": "summary",
            "goal": asdict(lesson.goal),
            "slips": lesson.slips,
            "rounds": [asdict(round) for round in lesson.rounds],
            "pupils": [_marks(pupil) for pupil in lesson.pupils],
        }
        work: list[Section] = [
            {"part": "work", "pupils": [asdict(pupil) for pupil in group]}
            for group in _groups(lesson.pupils if self.equations else ())
        ]
        return [about | section for section in (summary, *work)]

    def sample(self) -> Self:
        return self.model_copy(update={"equations": False})


def _marks(pupil: PupilReport) -> Section:
    totals = {name: getattr(pupil, name) for name in ("name", "stars", "marks", "right", "wrong")}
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
