"""A class's progress on paper: one page for the head, and one for each child's parents."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import SkipValidation

from dicemath.coach.reports import checks
from dicemath.coach.reports.class_progress import (
    ClassEvidence,
    HomeworkDone,
    PupilEvidence,
    SkillFigure,
)
from dicemath.coach.reports.misconceptions import Misconception
from dicemath.coach.tutor.habits import HABITS
from dicemath.ids import LearnerId
from dicemath.sheets.core.dates import long_date
from dicemath.sheets.core.sheet import Section, Sheet, inline
from dicemath.words import Message, msg, msg_n

_ON_A_PAGE = 3  # slips, or tournaments


class _ProgressSheet(Sheet):
    name = "evidence"

    evidence: SkipValidation[ClassEvidence]

    def words(self) -> dict[str, Message]:
        return {
            "title": msg("Progress in mental maths"),
            "checks": msg("Checks"),
            "skills": msg("Answers right, by skill"),
            "too_little": msg("Too little to tell"),
            "work": msg("Rolls worked on"),
            "weeks": msg("Answers right, week by week"),
            "going_over": msg("Worth going over"),
            "at_home": msg("How you can help"),
            "tournaments": msg("Tournaments"),
            "per_cent": msg("{percent}%", percent="#"),  # only the template knows the number
        }

    def _shared(
        self, skills: Sequence[SkillFigure], rolls: Sequence[int], homework: HomeworkDone
    ) -> Section:
        evidence = self.evidence
        done = msg("Homework done: {done} of {total}.", done=homework.done, total=homework.set)
        return {
            "skills": [
                {"title": title, "was": _was(figure), **vars(figure)}
                for title, figure in zip(evidence.skill_titles, skills, strict=True)
            ],
            "rolls": list(zip(evidence.source_titles, rolls, strict=True)),
            "homework": done if homework.set else None,
            "rules": evidence.rules,
        }

    def _sittings(self, first: float | None, latest: float | None) -> list[Section]:
        evidence, most = self.evidence, self.evidence.check_length
        return [
            {
                "when": long_date(check.day),
                "share": score / most,
                "score": msg("{score} of {most}", score=f"{score:g}", most=most),
            }
            for check, score in ((evidence.first_check, first), (evidence.latest_check, latest))
            if check and score is not None
        ]


class HeadsPage(_ProgressSheet):
    """It names no pupil."""

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        evidence, gain = self.evidence, self.evidence.gain
        sat = (evidence.first_check, evidence.latest_check)
        first, latest = (check.mean if check else None for check in sat)
        if gain.trend != "too_little":  # of the same pupils both times
            first, latest = gain.first, gain.latest
        weeks = [week for week in evidence.weeks if week.percent is not None]
        page = {
            "name": evidence.title,
            "kind": msg_n("{count} pupil", "{count} pupils", len(evidence.pupils)),
            "headline": evidence.headline,
            "explanation": evidence.explanation,
            "sittings": self._sittings(first, latest),
            "weeks": [week.percent for week in weeks],
            "span": [long_date(week.monday) for week in weeks[:1] + weeks[1:][-1:]],
            "going_over": [
                {"what": line.headline, "example": for_example(line)}
                for line in evidence.going_over[:_ON_A_PAGE]
            ],
        }
        return [page | self._shared(evidence.skills, evidence.rolls, evidence.homework)]


class ParentsPages(_ProgressSheet):
    """Each says nothing of any other child, of the class's figures, or of groups."""

    pupils: tuple[LearnerId, ...]
    slips: SkipValidation[Mapping[LearnerId, Sequence[Misconception]]]  # with their own examples
    tournaments: SkipValidation[Mapping[LearnerId, Sequence[Message]]]

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        return [self._page(p) for p in self.evidence.pupils if p.learner in self.pupils]

    def _page(self, pupil: PupilEvidence) -> Section:
        headline, explanation = _about_checks(pupil)
        page = {
            "name": pupil.name,
            "kind": self.evidence.title,
            "headline": headline,
            "explanation": explanation,
            "sittings": self._sittings(pupil.first_check, pupil.latest_check),
            "going_over": [
                {
                    "what": msg("A slip to look out for: {slip}", slip=HABITS[line.kind]),
                    "example": for_example(line),
                }
                for line in self.slips[pupil.learner][:_ON_A_PAGE]
            ],
            "tournaments": self.tournaments[pupil.learner][:_ON_A_PAGE],
            "at_home": msg(
                "Roll three dice together, pick a number, and see who can get closest to it using "
                "each die once. Ask “How did you work that out?” A few minutes is plenty."
            ),
        }
        return page | self._shared(pupil.skills, pupil.rolls, pupil.homework)


def _about_checks(pupil: PupilEvidence) -> tuple[Message, Message]:
    if pupil.check_trend == "too_little":
        return msg("Too little to tell"), msg("It takes two checks to see a change.")
    if pupil.check_trend == "unclear":
        return msg("No clear change yet"), msg(
            "A check is short, so a change of fewer than {count} rolls may be down to luck.",
            count=checks.CLEAR_FOR_ONE,
        )
    if pupil.check_trend == "up":
        return msg("A clear step forward"), msg(
            "They solved more rolls than in their first check, which was just as hard."
        )
    return msg("A harder day this time"), msg(
        "They solved fewer rolls than in their first check. Their teacher can tell you more."
    )


def _was(figure: SkillFigure) -> Message | None:
    return None if figure.at_first is None else msg("{percent}% at first", percent=figure.at_first)


def for_example(line: Misconception) -> Message:
    return msg(
        "For example {equation}, which really makes {value}.",
        equation=inline(line.example),
        value=inline(line.value),
    )
