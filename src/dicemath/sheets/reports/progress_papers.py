"""A class's progress on paper: one page for the head, and one for each child's parents."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import SkipValidation

from dicemath.coach.reports.class_facts import ClassFacts, PupilFacts
from dicemath.coach.reports.class_progress import (
    ClassEvidence,
    HomeworkDone,
    PupilEvidence,
    SkillFigure,
)
from dicemath.coach.reports.misconceptions import Misconception
from dicemath.coach.tutor.habits import HABITS
from dicemath.coach.tutor.skills import Grasp
from dicemath.games.curriculum.facts import Fact
from dicemath.games.curriculum.tables import tables_in_words
from dicemath.ids import LearnerId
from dicemath.maths.expression import SIGNS
from dicemath.sheets.core.dates import long_date
from dicemath.sheets.core.sheet import Section, Sheet, inline
from dicemath.sheets.reports.progress_exports import GRASPS
from dicemath.words import Message, msg, msg_n

_ON_A_PAGE = 3  # slips, or tournaments
_ABOUT_CHECKS = {
    "up": (
        msg("A clear step forward"),
        msg("They solved more rolls than in their first check, which was just as hard."),
    ),
    "down": (
        msg("A harder day this time"),
        msg("They solved fewer rolls than in their first check. Their teacher can tell you more."),
    ),
}


class _ProgressSheet(Sheet):
    name = "evidence"

    evidence: SkipValidation[ClassEvidence]
    facts: SkipValidation[ClassFacts]

    def words(self) -> dict[str, Message]:
        return {
            "title": msg("Progress in mental maths"),
            "checks": msg("Checks"),
            "needs": msg("Who needs which table"),
            "next": msg("What comes next"),
            "skills": msg("Answers right, by skill"),
            "too_little": msg("Too little to tell"),
            "work": msg("Rolls worked on"),
            "weeks": msg("Answers right, week by week"),
            "going_over": msg("Worth going over"),
            "at_home": msg("How you can help"),
            "tournaments": msg("Tournaments"),
            "per_cent": msg("{percent}%", percent="#"),  # only the template knows the number
        }

    def _grid(self, cells: Iterable[Iterable[tuple[Grasp, int | None]]], note: Message) -> Section:
        return {
            "sign": SIGNS[self.facts.sign],
            "numbers": self.facts.numbers,
            "cells": [list(row) for row in cells],
            "key": list(GRASPS.items()),
            "note": note,
        }


class HeadsPage(_ProgressSheet):
    """It names pupils only under the tables that they need."""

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
            "can_show": evidence.can_show,
            "sittings": self._sittings(first, latest),
            "weeks": [week.percent for week in weeks],
            "span": [long_date(week.monday) for week in weeks[:1] + weeks[1:][-1:]],
            "going_over": [
                {"what": line.headline, "example": for_example(line)}
                for line in evidence.going_over[:_ON_A_PAGE]
            ],
        }
        return [page | self._facts() | self._figures()]

    def _facts(self) -> Section:
        facts = self.facts
        cells = (
            ((each.grasp, each.known if each.met else None) for each in row) for row in facts.grid
        )
        return {
            "grid": self._grid(cells, msg("Each square counts the pupils who know that fact.")),
            "needs": [(need.title, [each.name for each in need.who]) for need in facts.needs],
            "no_needs": msg("Nobody's answers show a weak table."),
        }

    def _figures(self) -> Section:
        evidence = self.evidence
        return {
            "skills": [
                {"title": title, "was": _was(figure), **vars(figure)}
                for title, figure in zip(evidence.skill_titles, evidence.skills, strict=True)
            ],
            "rolls": list(zip(evidence.source_titles, evidence.rolls, strict=True)),
            "homework": _handed_in(evidence.homework),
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


class ParentsPages(_ProgressSheet):
    """Each has no statistics, and says nothing of any other child or of groups."""

    pupils: tuple[LearnerId, ...]
    slips: SkipValidation[Mapping[LearnerId, Sequence[Misconception]]]  # with their own examples
    tournaments: SkipValidation[Mapping[LearnerId, Sequence[Message]]]

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        facts = {each.learner: each for each in self.facts.pupils}
        return [
            self._page(p, facts[p.learner])
            for p in self.evidence.pupils
            if p.learner in self.pupils
        ]

    def _page(self, pupil: PupilEvidence, facts: PupilFacts) -> Section:
        numbers, sign = self.facts.numbers, self.facts.sign
        cells = (
            [(grasp, Fact(a, sign, b).answer) for b, grasp in zip(numbers, row, strict=True)]
            for a, row in zip(numbers, facts.grid, strict=True)
        )
        return {
            "name": pupil.name,
            "kind": self.evidence.title,
            "next": _next(facts),
            "shakiest": facts.shakiest,
            "ask_them": msg("Ask these now and then, a few at a time:"),
            "grid": self._grid(cells, msg("A square fills up as your child learns that fact.")),
            "checks": _ABOUT_CHECKS.get(pupil.check_trend),
            "homework": _handed_in(pupil.homework),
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


def _next(facts: PupilFacts) -> Message:
    if facts.needs:
        return tables_in_words(facts.needs)
    return (
        msg("A few facts to firm up") if facts.shakiest else msg("Keep playing, a little at a time")
    )


def _handed_in(homework: HomeworkDone) -> Message | None:
    done = msg("Homework done: {done} of {total}.", done=homework.done, total=homework.set)
    return done if homework.set else None


def _was(figure: SkillFigure) -> Message | None:
    return None if figure.at_first is None else msg("{percent}% at first", percent=figure.at_first)


def for_example(line: Misconception) -> Message:
    return msg(
        "For example {equation}, which really makes {value}.",
        equation=inline(line.example),
        value=inline(line.value),
    )
