"""A class's progress: pupils by skills, their checks, and change over time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from math import sqrt

from dicemath.coach.record.calendar import Zone
from dicemath.coach.record.figures import (
    ENOUGH_ANSWERS,
    LEAST_ANSWERS,
    Count,
    percent,
    spans,
    total,
)
from dicemath.coach.record.tallies import SKILLS, SkillName, Source, Tallies, Tally
from dicemath.coach.reports import checks, misconceptions
from dicemath.coach.reports.checks import Gain, Trend
from dicemath.coach.reports.misconceptions import Misconception, Slipped
from dicemath.games.curriculum.topics import TOPICS, TopicName
from dicemath.games.practice.purposes import CHECK
from dicemath.ids import LearnerId
from dicemath.words import Message, msg, msg_in

LEAST_IN_A_WEEK = 20  # for a point on the class's chart
SLIP_WEEKS = 4
_CLEAR = 2.58  # standard errors. A table has some 200 cells, so luck must seldom reach it.

SKILL_TITLES: dict[SkillName, Message] = {
    "add": msg("Adding"),
    "subtract": msg("Subtracting"),
    "multiply": msg("Multiplying"),
    "divide": msg("Dividing"),
    "powers": msg_in("the operation", "Powers"),
    "order": msg("Order of operations"),
}
SOURCE_TITLES: dict[Source, Message] = {
    "lesson": msg("Lessons"),
    "game": msg("Pairs and games"),
    "practice": msg("Practice"),
    "homework": msg("Homework"),
    "check": msg("Checks"),
}


@dataclass(frozen=True)
class HomeworkDone:
    set: int = 0
    done: int = 0


@dataclass(frozen=True)
class PupilWork:
    learner: LearnerId
    name: str
    tallies: Tallies
    homework: HomeworkDone
    zone: Zone = None

    @cached_property
    def weeks(self) -> dict[date, Tally]:
        return self.tallies.weeks(self.zone)


@dataclass(frozen=True)
class Sitting:
    day: date  # on which it was first finished
    topic: TopicName
    scores: Mapping[LearnerId, int]  # of those who finished


@dataclass(frozen=True)
class SkillFigure:
    percent: int | None  # right lately; None where there is too little to tell
    answers: int  # that it rests on
    at_first: int | None
    trend: Trend


@dataclass(frozen=True)
class PupilEvidence:
    learner: LearnerId
    name: str
    skills: tuple[SkillFigure, ...]
    rolls: tuple[int, ...]  # by source
    homework: HomeworkDone
    first_check: int | None
    latest_check: int | None
    check_trend: Trend


@dataclass(frozen=True)
class CheckSummary:
    day: date
    topic: Message
    sat: int
    mean: float | None


@dataclass(frozen=True)
class WeekFigure:
    monday: date
    percent: int | None
    answers: int


@dataclass(frozen=True)
class ClassEvidence:
    title: str
    skill_titles: tuple[Message, ...]
    source_titles: tuple[Message, ...]
    pupils: tuple[PupilEvidence, ...]
    skills: tuple[SkillFigure, ...]  # of the whole class
    rolls: tuple[int, ...]
    homework: HomeworkDone
    weeks: tuple[WeekFigure, ...]
    first_check: CheckSummary | None
    latest_check: CheckSummary | None  # None until there is a second
    check_length: int
    gain: Gain
    headline: Message
    explanation: Message
    can_show: Message | None
    going_over: tuple[Misconception, ...]
    rules: tuple[Message, ...]  # how the figures are worked out
    zone: Zone


def class_evidence(
    title: str,
    pupils: Sequence[PupilWork],
    first: Sitting | None,
    latest: Sitting | None,
    zone: Zone = None,
) -> ClassEvidence:
    before, after = (sitting.scores if sitting else {} for sitting in (first, latest))
    counts = [[spans(p.weeks, skill) for skill in range(len(SKILLS))] for p in pupils]
    rows = tuple(
        PupilEvidence(
            learner=pupil.learner,
            name=pupil.name,
            skills=tuple(_figure(*span) for span in own),
            rolls=tuple(pupil.tallies.rolls[source] for source in SOURCE_TITLES),
            homework=pupil.homework,
            first_check=before.get(pupil.learner),
            latest_check=after.get(pupil.learner),
            check_trend=checks.trend_of_one(before.get(pupil.learner), after.get(pupil.learner)),
        )
        for pupil, own in zip(pupils, counts, strict=True)
    )
    gain = checks.gain([(score, after[each]) for each, score in before.items() if each in after])
    weeks = sorted({week for pupil in pupils for week in pupil.weeks})
    return ClassEvidence(
        title=title,
        skill_titles=tuple(SKILL_TITLES[skill] for skill in SKILLS),
        source_titles=tuple(SOURCE_TITLES.values()),
        pupils=rows,
        skills=tuple(_pooled([own[skill] for own in counts]) for skill in range(len(SKILLS))),
        rolls=tuple(sum(p.tallies.rolls[source] for p in pupils) for source in SOURCE_TITLES),
        homework=HomeworkDone(
            sum(p.homework.set for p in pupils), sum(p.homework.done for p in pupils)
        ),
        weeks=tuple(_week(week, pupils) for week in weeks),
        first_check=_summary(first) if first else None,
        latest_check=_summary(latest) if latest else None,
        check_length=len(CHECK),
        gain=gain,
        headline=checks.headline(gain),
        explanation=checks.explanation(gain),
        can_show=checks.what_it_can_show(
            len(pupils) if gain.trend == "too_little" else gain.pupils
        ),
        going_over=misconceptions.gather(recent_slips(pupils)),
        rules=_rules(),
        zone=zone,
    )


def recent_slips(pupils: Sequence[PupilWork]) -> Iterator[Slipped]:
    """Counted back from the class's latest work, so that a holiday does not empty the list."""
    latest = max((week for pupil in pupils for week in pupil.weeks), default=date.max)
    for pupil in pupils:
        weeks = [
            week for n, week in pupil.weeks.items() if n > latest - timedelta(weeks=SLIP_WEEKS)
        ]
        for kind, example in pupil.tallies.examples.items():
            if times := sum(week.slips[kind] for week in weeks):
                yield Slipped(kind, pupil.learner, pupil.name, pupil.learner, example, times)


def _trend(first: Count, lately: Count) -> Trend:
    """A two-proportion z-test."""
    if min(first[1], lately[1]) < LEAST_ANSWERS:
        return "too_little"
    right, answers = total([first, lately])
    error = sqrt(right / answers * (1 - right / answers) * (1 / first[1] + 1 / lately[1]))
    change = lately[0] / lately[1] - first[0] / first[1]
    return "up" if change > _CLEAR * error else "down" if change < -_CLEAR * error else "unclear"


def _figure(first: Count, lately: Count) -> SkillFigure:
    return SkillFigure(percent(lately), lately[1], percent(first), _trend(first, lately))


def _pooled(counts: Sequence[tuple[Count, Count]]) -> SkillFigure:
    """Only the busiest pupils may have an "at first" yet, and they are not the class. So there
    is none for the class until half of those who have used the skill have one.
    """
    used = [(first, lately) for first, lately in counts if lately[1]]
    both = [(first, lately) for first, lately in used if first[1]]
    overall = total(lately for _, lately in used)
    if 2 * len(both) < len(used):
        return _figure((0, 0), overall)
    first, lately = total(first for first, _ in both), total(lately for _, lately in both)
    # The trend compares the same pupils with themselves.
    return SkillFigure(percent(overall), overall[1], percent(first), _trend(first, lately))


def _week(monday: date, pupils: Sequence[PupilWork]) -> WeekFigure:
    weeks = (week for pupil in pupils if (week := pupil.weeks.get(monday)))
    count = total((sum(week.right), sum(week.answers)) for week in weeks)
    return WeekFigure(monday, percent(count, LEAST_IN_A_WEEK), count[1])


def _summary(sitting: Sitting) -> CheckSummary:
    scores = sitting.scores.values()
    mean = checks.average(scores) if scores else None
    return CheckSummary(sitting.day, TOPICS[sitting.topic].title, len(scores), mean)


def _rules() -> tuple[Message, ...]:
    return (
        msg(
            "A skill's figure is the share of answers using it that were right, in the latest "
            "weeks that hold {enough} such answers. With fewer than {least}, there is too little "
            "to tell.",
            enough=ENOUGH_ANSWERS,
            least=LEAST_ANSWERS,
        ),
        msg("An arrow marks a change since the first weeks that is too big to put down to luck."),
        msg(
            "Practice gets harder as a pupil gets better, so the checks are the fair measure: "
            "each has {count} new rolls of the same grades, and no hints.",
            count=len(CHECK),
        ),
    )
