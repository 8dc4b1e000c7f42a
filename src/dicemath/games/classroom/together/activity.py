"""One race or board as it stands, and whose work is whose in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Protocol

from dicemath.games.classroom.stints import Stints
from dicemath.games.classroom.together import events as ev
from dicemath.games.kit.protocol import SECOND, Event

AHEAD = 10  # questions that a page has in hand, so that it never waits for the network
MOST_STARS = 10  # one for each right answer, so few that speed earns none


@dataclass(frozen=True)
class Activity:
    opening: ev.TogetherBegan
    period: int
    deadline: int | None
    sent: Mapping[int, tuple[ev.Contribution, ...]] = field(default_factory=dict)  # by stint
    right: Mapping[int, int] = field(default_factory=dict)  # how many of those
    next_places: Mapping[int, int] = field(default_factory=dict)  # in a race, by deck
    late: Mapping[int, int] = field(default_factory=dict)  # how many of each deck's came late
    crossed: tuple[int, ...] = ()  # on a board, by anybody
    ending: ev.TogetherEnded | None = None
    is_shown: bool = True

    @property
    def task(self) -> ev.Race | ev.SharedBoard:
        return self.opening.task

    @property
    def score(self) -> int:
        return sum(self.right.values()) if self.task.kind == "race" else len(self.crossed)


class Lesson(Protocol):
    """What an activity needs to know of its lesson."""

    @property
    def stints(self) -> Stints: ...
    @property
    def present(self) -> frozenset[int]: ...
    @property
    def extra_seconds(self) -> Mapping[int, int]: ...


def stints_by_seat(activity: Activity, stints: Stints) -> dict[int, list[int]]:
    """Of those that sent anything, each with the seat whose it really was."""
    found: dict[int, list[int]] = {}
    for stint in sorted(activity.sent):
        if (seat := stints.owner(stint, activity.period)) is not None:
            found.setdefault(seat, []).append(stint)
    return found


def right_by_seat(activity: Activity, stints: Stints) -> dict[int, int]:
    """A number that one pupil crossed off on two devices counts once."""
    own = stints_by_seat(activity, stints)
    if activity.task.kind == "board":
        return {seat: len(finds_in(work_of(activity, own[seat]))) for seat in own}
    return {seat: sum(activity.right.get(stint, 0) for stint in own[seat]) for seat in own}


def stars_of(activities: Iterable[Activity], stints: Stints, seat: int) -> int:
    """In those that have ended."""
    ended = (each for each in activities if each.ending)
    return sum(min(right_by_seat(each, stints).get(seat, 0), MOST_STARS) for each in ended)


def work_of(activity: Activity, stints: list[int]) -> list[ev.Contribution]:
    return [each for stint in stints for each in activity.sent[stint]]


def own_work(activity: Activity, stints: Stints, seat: int) -> list[ev.Contribution]:
    return work_of(activity, stints_by_seat(activity, stints).get(seat, []))


def finds_in(work: list[ev.Contribution]) -> dict[int, str]:
    return {each.number: each.typeset for each in work if isinstance(each, ev.NumberCrossed)}


def is_right(sent: ev.Contribution) -> bool:
    return sent.right if isinstance(sent, ev.FactAnswered) else isinstance(sent, ev.NumberCrossed)


def as_written(activity: Activity, sent: ev.Contribution) -> str:
    """Typeset, with the result that was stated."""
    if isinstance(sent, ev.FactAnswered):
        assert activity.task.kind == "race"
        question, number = activity.task.question(sent.deck, sent.given.place), sent.given.number
        return question.typeset("?" if number is None else number)
    return f"{sent.typeset} = {sent.number}" if isinstance(sent, ev.NumberCrossed) else sent.text


def deadline_of(activity: Activity, lesson: Lesson, seat: int | None) -> int | None:
    extra = 0 if seat is None else lesson.extra_seconds.get(seat, 0)
    return None if activity.deadline is None else activity.deadline + extra * SECOND


def recorded(activity: Activity, event: Event) -> Activity:
    match event:
        case ev.FactAnswered():
            places = {**activity.next_places, event.deck: event.given.place + 1}
            return _with(replace(activity, next_places=places), event)
        case ev.AnsweredLate(answers=answers):
            activity, deck = reduce(recorded, answers, activity), answers[0].deck
            late = {**activity.late, deck: activity.late.get(deck, 0) + len(answers)}
            ending = activity.ending and ev.TogetherEnded(score=activity.score, pupils=event.pupils)
            return replace(activity, late=late, ending=ending)
        case ev.NumberCrossed(first=True):
            return _with(replace(activity, crossed=(*activity.crossed, event.number)), event)
        case ev.NumberCrossed() | ev.CrossMissed():
            return _with(activity, event)
        case ev.TogetherClockSet(deadline=deadline):
            return replace(activity, deadline=deadline)
        case ev.TogetherEnded():
            return replace(activity, ending=event)
        case ev.TogetherPutAway():
            return replace(activity, is_shown=False)
    raise TypeError(event)


def _with(activity: Activity, sent: ev.Contribution) -> Activity:
    if (stint := sent.stint) is None:
        return activity
    return replace(
        activity,
        sent={**activity.sent, stint: (*activity.sent.get(stint, ()), sent)},
        right={**activity.right, stint: activity.right.get(stint, 0) + is_right(sent)},
    )
