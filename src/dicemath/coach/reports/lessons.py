"""What happened in a lesson, and in all of a class's, as plain data.

Equations are typeset, with each exponent as `^{...}`. Numbers that may be fractions are text.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from dicemath.coach.reports.work import GameWork, Try, Work, best_work, in_games, work_in
from dicemath.games.classroom import scoring
from dicemath.games.classroom.events import CLASS, Forgotten
from dicemath.games.classroom.rounds import Round
from dicemath.games.classroom.scoring import Goal
from dicemath.games.classroom.state import State, apply
from dicemath.games.rolls.target_rolls import target_typeset
from dicemath.maths.equation import with_result
from dicemath.maths.show import show_number
from dicemath.words.sorting import alphabetical


@dataclass(frozen=True)
class Who:
    name: str
    learner: str | None = None
    guest: str = ""  # the same in each lesson that they followed the class to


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
    games: tuple[GameWork, ...] = ()

    @property
    def tries(self) -> list[Try]:
        works = (*self.rounds, *(game.work for game in self.games))
        return [each for work in works if work for each in work.tries]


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
    rounds: int
    stars: int
    marks: int
    right: int
    wrong: int
    lessons: tuple[PupilReport | None, ...]  # None where they were absent


@dataclass(frozen=True)
class Report:
    """One lesson, or all of a class's, oldest first."""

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
        state = apply(state, Forgotten(seat=deleted))
    rounds = state.counted_rounds
    numbered = list(enumerate(state.closed_rounds, start=1))
    rows: dict[object, tuple[Who, list[int]]] = {}
    for seat, who in (*seats.items(), *teammates):
        rows.setdefault(who.learner or seat, (who, []))[1].append(seat)
    games = in_games(state)
    reports = (_pupil(at, who, rounds, games) for who, at in rows.values())
    pupils = tuple(sorted((p for p in reports if any(p.rounds) or p.games), key=_by_name))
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


def gather(lessons: Sequence[LessonReport]) -> Report:
    rows: dict[object, list[PupilReport | None]] = {}
    for place, lesson in enumerate(lessons):
        for pupil in lesson.pupils:
            key = pupil.learner or pupil.guest or pupil.seat
            rows.setdefault(key, [None] * len(lessons))[place] = pupil
    pupils = tuple(sorted(map(_totals, rows.values()), key=_by_name))
    return Report(tuple(lessons), pupils)


def with_tries(lesson: LessonReport, kept: Callable[[Try], bool]) -> LessonReport:
    """The report with only some of its pupils' tries. Its counts are still of them all."""

    def thinned(work: Work) -> Work:
        return replace(work, tries=tuple(filter(kept, work.tries)))

    def of(pupil: PupilReport) -> PupilReport:
        rounds = tuple(work and thinned(work) for work in pupil.rounds)
        games = tuple(replace(game, work=thinned(game.work)) for game in pupil.games)
        return replace(pupil, rounds=rounds, games=games)

    return replace(lesson, pupils=tuple(map(of, lesson.pupils)))


def _by_name(pupil: PupilReport | PupilTotals) -> tuple[int, ...]:
    return alphabetical(pupil.name)


def _pupil(
    seats: Sequence[int], who: Who, rounds: Sequence[Round], games: Mapping[int, list[GameWork]]
) -> PupilReport:
    works = tuple(best_work(round, seats) for round in rounds)
    played = tuple(game for seat in seats for game in games.get(seat, ()))
    done = [*filter(None, works), *(game.work for game in played)]
    verdicts = [attempt.right for work in done for attempt in work.tries]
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
        games=played,
    )


def _round(state: State, number: int, round: Round) -> RoundReport:
    assert round.ending
    roll, written = round.opening.roll, str(round.opening.roll.target)
    if len(roll.target_dice) == 2:
        written = f"{target_typeset(state.settings.target, roll.target_dice)} = {written}"
    stars = [earned for seat, earned in round.ending.stars.items() if seat != CLASS]
    called = {way.key for way in round.ways_of(CLASS)}
    found = round.found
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
        called_out=work_in(round, CLASS),
    )


def _totals(lessons: Sequence[PupilReport | None]) -> PupilTotals:
    attended = [pupil for pupil in lessons if pupil]
    return PupilTotals(
        name=attended[-1].name,
        rounds=sum(work is not None for pupil in attended for work in pupil.rounds),
        stars=sum(pupil.stars for pupil in attended),
        marks=sum(pupil.marks for pupil in attended),
        right=sum(pupil.right for pupil in attended),
        wrong=sum(pupil.wrong for pupil in attended),
        lessons=tuple(lessons),
    )
