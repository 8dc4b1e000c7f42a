"""Who sees what of a race or a shared board. The projector has no pupil's count, and a pupil has
nobody else's work, not even the class's score: that is on the projector.
"""

from dataclasses import dataclass

from dicemath.games.classroom.together import events as ev
from dicemath.games.classroom.together.activity import (
    AHEAD,
    MOST_STARS,
    Activity,
    Lesson,
    finds_in,
    right_by_seat,
    stints_by_seat,
    work_of,
)
from dicemath.games.curriculum.questions import Question

FIRST_GOAL = 20  # for each pupil, until the class has a best
TO_REMEMBER = 3


@dataclass(frozen=True)
class Crew:
    """A team, which is set only against itself."""

    seats: tuple[int, ...]
    right: int
    best: int | None  # its pupils' own bests, added up; None until each has one


@dataclass(frozen=True)
class RaceForAll:
    score: int
    best: int | None
    goal: int
    crews: tuple[Crew, ...]


@dataclass(frozen=True)
class OwnRace:
    deck: int
    place: int  # of the first of the questions
    questions: tuple[Question, ...]
    best: int | None
    to_remember: tuple[str, ...]  # at the end, some that they missed, with the right answers


@dataclass(frozen=True)
class BoardInPlay:
    numbers: tuple[int, ...]
    dice: tuple[int, ...]
    ops: str
    possible: tuple[int, ...]
    crossed: tuple[int, ...]  # a pupil's own, or else the class's
    was_first: bool  # a pupil's latest answer crossed its number off for the class
    ways: dict[int, str]  # at the end, the easiest to each number


@dataclass(frozen=True)
class Contributed:
    right: int
    stars: int


@dataclass(frozen=True)
class Together:
    kind: ev.Kind
    number: int  # of those in this lesson
    is_over: bool
    own: Contributed | None
    race: RaceForAll | None = None
    own_race: OwnRace | None = None
    board: BoardInPlay | None = None


def view(activity: Activity, number: int, lesson: Lesson, seat: int | None) -> Together:
    task, is_over = activity.task, activity.ending is not None
    if seat is None:
        if task.kind == "race":
            return Together(task.kind, number, is_over, None, _for_all(activity, task, lesson))
        board = _board(task, [*activity.crossed], False, is_over)
        return Together(task.kind, number, is_over, None, board=board)
    stints = stints_by_seat(activity, lesson.stints).get(seat, [])
    if task.kind == "race":
        right = sum(activity.right[stint] for stint in stints)
        missed = work_of(activity, stints) if is_over else []
        own_race = _own_race(activity, task, seat, missed)
        return Together(task.kind, number, is_over, _contributed(right), own_race=own_race)
    work = work_of(activity, stints)
    was_first = any(isinstance(each, ev.NumberCrossed) and each.first for each in work[-1:])
    board = _board(task, [*finds_in(work)], was_first, is_over)
    return Together(task.kind, number, is_over, _contributed(len(board.crossed)), board=board)


def _contributed(right: int) -> Contributed:
    return Contributed(right, min(right, MOST_STARS))


def _for_all(activity: Activity, race: ev.Race, lesson: Lesson) -> RaceForAll:
    teams = activity.opening.teams
    right = right_by_seat(activity, lesson.stints) if teams else {}

    def crew(seats: tuple[int, ...]) -> Crew:
        bests = [race.own_bests.get(seat, 0) for seat in seats]
        score = sum(right.get(seat, 0) for seat in seats)
        return Crew(seats, score, sum(bests) if all(bests) else None)

    goal = race.best or FIRST_GOAL * activity.opening.pupils
    return RaceForAll(activity.score, race.best, goal, tuple(map(crew, teams)))


def _own_race(activity: Activity, race: ev.Race, seat: int, work: list[ev.Contribution]) -> OwnRace:
    place = activity.next_places.get(seat, 0)
    ahead = () if activity.ending else range(place, place + AHEAD)
    wrong = (each for each in work if isinstance(each, ev.FactAnswered) and not each.right)
    missed = (race.question(each.deck, each.given.place) for each in wrong)
    return OwnRace(
        deck=seat,
        place=place,
        questions=tuple(race.question(seat, each) for each in ahead),
        best=race.own_bests.get(seat),
        to_remember=tuple(dict.fromkeys(q.typeset(q.answer) for q in missed))[:TO_REMEMBER],
    )


def _board(
    board: ev.SharedBoard, crossed: list[int], was_first: bool, is_over: bool
) -> BoardInPlay:
    return BoardInPlay(
        numbers=board.settings.numbers,
        dice=board.roll.dice,
        ops=board.settings.ops,
        possible=tuple(board.roll.makes),
        crossed=tuple(crossed),
        was_first=was_first,
        ways=board.roll.makes if is_over else {},
    )
