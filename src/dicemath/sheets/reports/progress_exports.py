"""A class's progress as the tables of a spreadsheet. An empty cell is too little to tell."""

from collections.abc import Callable, Mapping, Sequence

from dicemath.coach.reports.checks import Trend
from dicemath.coach.reports.class_facts import ClassFacts
from dicemath.coach.reports.class_progress import CheckSummary, ClassEvidence, SkillFigure
from dicemath.coach.tutor.skills import Grasp
from dicemath.games.curriculum.facts import Fact
from dicemath.games.curriculum.tables import tables_in_words
from dicemath.sheets.core.spreadsheets import Cell, Rows
from dicemath.sheets.reports.lesson_exports import slip_rows
from dicemath.words import Message, msg, msg_in

_EVERYONE = msg("The whole class")
_TRENDS: dict[Trend, Message] = {
    "up": msg_in("a change over time", "Better"),
    "down": msg_in("a change over time", "Worse"),
    "unclear": msg("No clear change yet"),
    "too_little": msg("Too little to tell"),
}

GRASPS: dict[Grasp, Message] = {
    "known": msg("Known"),
    "growing": msg("Getting there"),
    "shaky": msg("Needs practice"),
    "new": msg("Not met yet"),
}


def _pupils(evidence: ClassEvidence) -> Rows:
    yield (
        *(msg("Pupil"), msg("First check"), msg("Latest check"), msg("Change in the checks")),
        *(msg("{skill}: % right", skill=title) for title in evidence.skill_titles),
        *(msg("Homework set"), msg("Homework done")),
        *(msg("{work}: rolls", work=title) for title in evidence.source_titles),
    )
    for pupil in evidence.pupils:
        yield (
            *(pupil.name, pupil.first_check, pupil.latest_check, _TRENDS[pupil.check_trend]),
            *(figure.percent for figure in pupil.skills),
            *(pupil.homework.set, pupil.homework.done, *pupil.rolls),
        )
    gain, homework, sat = evidence.gain, evidence.homework, _checks_sat(evidence)
    first, latest, *_ = (*(check.mean for check in sat), None, None)
    yield (
        *(_EVERYONE, first, latest, None),
        *(figure.percent for figure in evidence.skills),
        *(homework.set, homework.done, *evidence.rolls),
    )
    if gain.first is not None:
        yield msg("Sat both checks"), gain.first, gain.latest, _TRENDS[gain.trend]


def _skills(evidence: ClassEvidence) -> Rows:
    yield (
        *(msg("Pupil"), msg("Skill"), msg("% right at first"), msg("% right lately")),
        *(msg("Answers lately"), msg_in("over time", "Change")),
    )
    rows: list[tuple[Cell, Sequence[SkillFigure]]] = [(p.name, p.skills) for p in evidence.pupils]
    for name, figures in (*rows, (_EVERYONE, evidence.skills)):
        for title, each in zip(evidence.skill_titles, figures, strict=True):
            yield name, title, each.at_first, each.percent, each.answers, _TRENDS[each.trend]


def _checks(evidence: ClassEvidence) -> Rows:
    yield (
        *(msg("Date"), msg("Maths"), msg("Pupils"), msg("Average"), msg("Out of")),
        *(msg("Sat both checks"), msg("Average of those who sat both")),
    )
    gain = evidence.gain
    for check, of_both in zip(_checks_sat(evidence), (gain.first, gain.latest), strict=False):
        yield (
            *(check.day, check.topic, check.sat, check.mean, evidence.check_length),
            *(gain.pupils, of_both),
        )


def _checks_sat(evidence: ClassEvidence) -> list[CheckSummary]:
    return [check for check in (evidence.first_check, evidence.latest_check) if check]


def _gain(evidence: ClassEvidence) -> Rows:
    gain = evidence.gain
    yield (
        *(msg("Sat both checks"), msg("First check"), msg("Latest check")),
        *(msg("Least change"), msg("Greatest change"), msg("Verdict")),
    )
    yield gain.pupils, gain.first, gain.latest, gain.least, gain.most, evidence.headline


def _weeks(evidence: ClassEvidence) -> Rows:
    yield msg("Week beginning"), msg("Answers"), msg("% right")
    yield from ((week.monday, week.answers, week.percent) for week in evidence.weeks)


def _needs(facts: ClassFacts) -> Rows:
    yield msg("Times tables"), msg("Pupil")
    yield from ((need.table, each.name) for need in facts.needs for each in need.who)


def _facts(facts: ClassFacts) -> Rows:
    names = (Fact(a, facts.sign, b).question for a in facts.numbers for b in facts.numbers)
    yield msg("Pupil"), msg("Needs practice"), msg("Known"), *names
    for pupil in facts.pupils:
        needs = tables_in_words(pupil.needs) if pupil.needs else None
        each = (None if grasp == "new" else GRASPS[grasp] for row in pupil.grid for grasp in row)
        yield pupil.name, needs, pupil.known, *each
    yield _EVERYONE, None, None, *(fact.known for row in facts.grid for fact in row)


OF_FACTS: Mapping[str, tuple[Message, Callable[[ClassFacts], Rows]]] = {
    "tables": (msg("Who needs which table"), _needs),
    "facts": (msg("Facts"), _facts),
}
TABLES: Mapping[str, tuple[Message, Callable[[ClassEvidence], Rows]]] = {
    "pupils": (msg("Pupils"), _pupils),
    "skills": (msg("Skills"), _skills),
    "checks": (msg("Checks"), _checks),
    "gain": (msg("Change in the checks"), _gain),
    "weeks": (msg("Weeks"), _weeks),
    "slips": (msg("Slips"), lambda evidence: slip_rows(evidence.going_over)),
}
