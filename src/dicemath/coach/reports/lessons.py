"""What happened in a lesson, and in all of a class's, as plain data.

Equations are typeset, with each exponent as `^{...}`. Numbers that may be fractions are text.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from dicemath.coach.tutor.slips import find_slip
from dicemath.games.classroom import corrections, scoring
from dicemath.games.classroom.events import CLASS, Missed
from dicemath.games.classroom.rounds import Attempt, Round
from dicemath.games.classroom.scoring import Goal
from dicemath.games.classroom.state import State, apply
from dicemath.games.classroom.together.activity import (
    is_right,
    right_by_seat,
    stints_by_seat,
    work_of,
)
from dicemath.games.kit.protocol import SECOND
from dicemath.games.practice.events import SlipKind
from dicemath.games.rolls.target_rolls import target_typeset
from dicemath.maths.equation import Equation, with_result
from dicemath.maths.parser import parse
from dicemath.maths.referee import at_fault
from dicemath.maths.show import raised, show_number
from dicemath.words import Message, msg
from dicemath.words.sorting import alphabetical


@dataclass(frozen=True)
class Who:
    name: str
    learner: str | None = None
    guest: str = ""  # the same in each lesson that they followed the class to


@dataclass(frozen=True)
class Try:
    equation: str  # with its result, as stated if it is wrong
    right: bool
    away: str | None  # from the target, if it is right
    # If it is wrong: what it makes and the slip behind that, or the rule that it broke.
    note: Message | Literal[""]
    seconds: int  # into the round
    slip_kind: SlipKind | None = None
    step: str = ""  # the one at fault, with its result, in an answer that was written in steps


@dataclass(frozen=True)
class Work:
    """One pupil in one round."""

    stars: int
    marks: int
    best: str | None
    tries: tuple[Try, ...]
    dice: tuple[int, ...] = ()  # if they were the pupil's own
    hints: int = 0


@dataclass(frozen=True)
class PupilReport:
    seat: int
    name: str
    learner: str | None
    stars: int
    marks: int
    right: int
    wrong: int
    rounds: tuple[Work | None, ...]  # None where they were not there
    guest: str = ""


@dataclass(frozen=True)
class RoundReport:
    number: int
    target: int
    target_typeset: str  # `7^{2} = 49`
    dice: tuple[int, ...]
    best_away: str
    best: str  # the simplest equation that is so close
    took_part: int
    stars: tuple[int, ...]  # how many earned none, one, two and three
    found: tuple[tuple[str, int], ...]  # each way, with how many pupils found it
    missed: tuple[str, ...]  # best ways that nobody found
    called_out: Work | None  # what the teacher typed for the class, which is no pupil's


@dataclass(frozen=True)
class LessonReport:
    id: str
    title: str
    played_at: int  # milliseconds since 1970
    goal: Goal
    rounds: tuple[RoundReport, ...]  # those that have closed, and count
    pupils: tuple[PupilReport, ...]  # by name, without those who were absent
    struck: tuple[RoundReport, ...] = ()
    name: str = ""
    zone: str | None = None  # the time zone in which it is dated


@dataclass(frozen=True)
class PupilTotals:
    name: str
    learner: str | None
    rounds: int
    stars: int
    marks: int
    right: int
    wrong: int
    lessons: tuple[PupilReport | None, ...]  # None where they were absent


@dataclass(frozen=True)
class Report:
    """One lesson, or all of a class's, oldest first."""

    title: str
    lessons: tuple[LessonReport, ...]
    pupils: tuple[PupilTotals, ...]


def lesson_report(
    id: str,
    title: str,
    played_at: int,
    state: State,
    seats: Mapping[int, Who],
    teammates: Sequence[tuple[int, Who]] = (),
) -> LessonReport:
    """Each pupil has one row. A seat that is not among `seats` is a deleted pupil's.

    Only a lesson of formats 1 and 2 has `teammates`, who share a seat and all of its work, or a
    pupil at several seats.
    """
    for deleted in set(state.seats) - seats.keys() - state.stints.forgotten:
        state = apply(state, corrections.forget(state, deleted))
    rounds = state.counted_rounds
    numbered = list(enumerate(state.closed_rounds, start=1))
    rows: dict[object, tuple[Who, list[int]]] = {}
    for seat, who in (*seats.items(), *teammates):
        rows.setdefault(who.learner or seat, (who, []))[1].append(seat)
    together = _verdicts_together(state)
    reports = (_pupil(at, who, rounds, together) for who, at in rows.values())
    pupils = tuple(
        sorted((p for p in reports if any(p.rounds) or p.right or p.wrong), key=_by_name)
    )
    return LessonReport(
        id=id,
        title=title,
        played_at=played_at,
        goal=scoring.goal(state),
        rounds=tuple(_round(state, n, round) for n, round in numbered if not round.struck),
        struck=tuple(_round(state, n, round) for n, round in numbered if round.struck),
        pupils=pupils,
        name=state.settings.name,
    )


def gather(title: str, lessons: Sequence[LessonReport]) -> Report:
    rows: dict[object, list[PupilReport | None]] = {}
    for place, lesson in enumerate(lessons):
        for pupil in lesson.pupils:
            key = pupil.learner or pupil.guest or pupil.seat
            rows.setdefault(key, [None] * len(lessons))[place] = pupil
    pupils = tuple(sorted(map(_totals, rows.values()), key=_by_name))
    return Report(title, tuple(lessons), pupils)


def with_tries(lesson: LessonReport, kept: Callable[[Try], bool]) -> LessonReport:
    """The report with only some of its pupils' tries. Its counts are still of them all."""

    def thinned(work: Work | None) -> Work | None:
        return work and replace(work, tries=tuple(filter(kept, work.tries)))

    pupils = (replace(pupil, rounds=tuple(map(thinned, pupil.rounds))) for pupil in lesson.pupils)
    return replace(lesson, pupils=tuple(pupils))


def _by_name(pupil: PupilReport | PupilTotals) -> tuple[int, ...]:
    return alphabetical(pupil.name)


def _verdicts_together(state: State) -> dict[int, list[bool]]:
    """Of each seat's answers in races and on shared boards."""
    verdicts: dict[int, list[bool]] = {}
    for activity in (each for each in state.activities if each.ending):
        right = right_by_seat(activity, state.stints)
        for seat, stints in stints_by_seat(activity, state.stints).items():
            wrong = [False for each in work_of(activity, stints) if not is_right(each)]
            verdicts.setdefault(seat, []).extend([True] * right[seat] + wrong)
    return verdicts


def _pupil(
    seats: Sequence[int], who: Who, rounds: Sequence[Round], together: Mapping[int, list[bool]]
) -> PupilReport:
    works = tuple(_best_work(round, seats) for round in rounds)
    done = [work for work in works if work]
    verdicts = [attempt.right for work in done for attempt in work.tries]
    verdicts += (each for seat in seats for each in together.get(seat, ()))
    return PupilReport(
        seat=seats[0],
        guest=who.guest,
        name=who.name,
        learner=who.learner,
        stars=sum(work.stars for work in done),
        marks=sum(work.marks for work in done),
        right=verdicts.count(True),
        wrong=verdicts.count(False),
        rounds=works,
    )


def _best_work(round: Round, seats: Sequence[int]) -> Work | None:
    """At several seats, a pupil has the better stars, and the tries of them all."""
    if not (works := [work for seat in seats if (work := _work(round, seat))]):
        return None
    tries = sorted((each for work in works for each in work.tries), key=lambda each: each.seconds)
    return replace(max(works, key=lambda work: (work.stars, work.marks)), tries=tuple(tries))


def _work(round: Round, seat: int) -> Work | None:
    ending, ways = round.ending, round.ways_of(seat)
    if not ending or (seat not in ending.stars and not ways):
        return None
    return Work(
        stars=ending.stars.get(seat, max(scoring.earned_by(round, seat), default=0)),
        marks=ending.marks.get(seat, 0),
        best=with_result(ways[0]) if ways else None,
        tries=tuple(_try(round, attempt) for attempt in round.attempts.get(seat, ())),
        dice=round.roll_of(seat).dice if round.holding(seat) else (),
        hints=round.hints.get(seat, 0),
    )


def _try(round: Round, attempt: Attempt) -> Try:
    seconds = (attempt.at - round.opening.at) // SECOND
    if not isinstance(attempt, Missed):
        away = show_number(round.distance(attempt.way))
        return Try(with_result(attempt.way), True, away, "", seconds)
    if attempt.code != "wrong_result":
        return Try(attempt.typeset, False, None, attempt.message, seconds)
    dice = round.hand(attempt.holding).roll.dice
    fault, slip = at_fault(attempt.text, dice), find_slip(attempt.text, dice)
    worked, step = Equation.of(fault.expression), ""
    value = show_number(worked.value)
    note = msg("makes {value}", value=value)
    if fault.stated and fault.expression != parse(attempt.text, dice).expression:
        step = f"{worked.typeset} = {fault.stated.text}"
        note = msg("{step} makes {value}", step=raised(worked.typeset), value=value)
    if slip and step:
        note = msg(
            "{step} makes {value}: {slip}",
            step=raised(worked.typeset),
            value=value,
            slip=slip.summary,
        )
    elif slip:
        note = msg("makes {value}: {slip}", value=value, slip=slip.summary)
    return Try(attempt.typeset, False, None, note, seconds, slip.kind if slip else None, step)


def _round(state: State, number: int, round: Round) -> RoundReport:
    assert round.ending
    roll, written = round.opening.roll, str(round.opening.roll.target)
    if len(roll.target_dice) == 2:
        written = f"{target_typeset(state.settings.target, roll.target_dice)} = {written}"
    stars = [earned for seat, earned in round.ending.stars.items() if seat != CLASS]
    called = {way.key for way in round.ways_of(CLASS)}
    found = scoring.ways_found(round)
    return RoundReport(
        number=number,
        target=roll.target,
        target_typeset=written,
        dice=roll.dice,
        best_away=show_number(roll.best),
        best=with_result(roll.ways[0]),
        took_part=len(stars),
        stars=tuple(map(stars.count, range(4))),
        found=tuple((with_result(way), count - (way.key in called)) for way, count in found),
        missed=tuple(map(with_result, scoring.ways_missed(round))),
        called_out=_work(round, CLASS),
    )


def _totals(lessons: Sequence[PupilReport | None]) -> PupilTotals:
    attended = [pupil for pupil in lessons if pupil]
    return PupilTotals(
        name=attended[-1].name,
        learner=attended[-1].learner,
        rounds=sum(work is not None for pupil in attended for work in pupil.rounds),
        stars=sum(pupil.stars for pupil in attended),
        marks=sum(pupil.marks for pupil in attended),
        right=sum(pupil.right for pupil in attended),
        wrong=sum(pupil.wrong for pupil in attended),
        lessons=tuple(lessons),
    )
