"""What one pupil sent in a round, a race or on a shared board, as a report shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from dicemath.coach.tutor.slips import find_slip
from dicemath.games.classroom import scoring
from dicemath.games.classroom.events import Missed
from dicemath.games.classroom.rounds import Attempt, Round
from dicemath.games.classroom.rules import as_read
from dicemath.games.classroom.state import State
from dicemath.games.classroom.together.activity import (
    MOST_STARS,
    Activity,
    as_written,
    stints_by_seat,
    work_of,
)
from dicemath.games.classroom.together.events import Contribution, CrossMissed, FactAnswered
from dicemath.games.kit.protocol import SECOND
from dicemath.games.practice.events import SlipKind
from dicemath.maths.equation import Equation, with_result
from dicemath.maths.parser import parse
from dicemath.maths.referee import at_fault
from dicemath.maths.show import raised, show_number
from dicemath.words import Message, msg

_TITLES = {"race": msg("Class race"), "board": msg("Clear the Board")}


@dataclass(frozen=True)
class Try:
    equation: str  # with its result, as stated if it is wrong
    right: bool
    away: str | None  # from the target, if it is right
    # If it is wrong: what it makes and the slip behind that, or the rule that it broke.
    note: Message | Literal[""]
    seconds: int | None = None  # into the round; speed in a race is private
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
class GameWork:
    """One pupil in a race, or on a shared board."""

    title: Message
    work: Work


def best_work(round: Round, seats: Sequence[int]) -> Work | None:
    """At several seats, a pupil has the better stars, and the tries of them all."""
    if not (works := [work for seat in seats if (work := work_in(round, seat))]):
        return None
    tries = sorted((each for work in works for each in work.tries), key=lambda t: t.seconds or 0)
    return replace(max(works, key=lambda work: (work.stars, work.marks)), tries=tuple(tries))


def work_in(round: Round, seat: int) -> Work | None:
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
    return replace(_wrong_result(attempt.text, attempt.typeset, dice), seconds=seconds)


@lru_cache(maxsize=8192)  # a class makes the same slips, lesson after lesson
def _wrong_result(text: str, typeset: str, dice: tuple[int, ...], free_powers: bool = False) -> Try:
    fault, slip = at_fault(text, dice, free_powers), find_slip(text, dice, free_powers)
    worked, step = Equation.of(fault.expression), ""
    value = show_number(worked.value)
    note = msg("makes {value}", value=value)
    if fault.stated and fault.expression != parse(text, dice, free_powers).expression:
        step = f"{worked.typeset} = {fault.stated.text}"
        note = msg("{step} makes {value}", step=raised(worked.typeset), value=value)
    if slip and step:
        note = msg(
            "{step} makes {value}: it looks like they {slip}",
            step=raised(worked.typeset),
            value=value,
            slip=slip.summary,
        )
    elif slip:
        note = msg("makes {value}: it looks like they {slip}", value=value, slip=slip.summary)
    return Try(typeset, False, None, note, None, slip.kind if slip else None, step)


def in_games(state: State) -> dict[int, list[GameWork]]:
    """By seat, in those that have ended."""
    games: dict[int, list[GameWork]] = {}
    for activity in (each for each in state.activities if each.ending):
        task = activity.task
        dice = task.roll.dice if task.kind == "board" else ()
        for seat, stints in stints_by_seat(activity, state.stints).items():
            tries = tuple(_game_tries(activity, work_of(activity, stints), dice))
            stars = min(sum(each.right for each in tries), MOST_STARS)
            work = Work(stars, 0, None, tries, dice)
            games.setdefault(seat, []).append(GameWork(_TITLES[task.kind], work))
    return games


def _game_tries(
    activity: Activity, work: list[Contribution], dice: tuple[int, ...]
) -> Iterator[Try]:
    """A number that was crossed off on two devices comes once."""
    crossed = set()
    for sent in work:
        written = as_written(activity, sent)
        match sent:
            case FactAnswered(right=True):
                yield Try(written, True, None, "")
            case FactAnswered(given=given) if given.number is None:
                yield Try(written, False, None, msg("No answer"))
            case FactAnswered():
                yield _wrong_result(written, written, ())
            case CrossMissed(code="wrong_result", text=text):
                yield _wrong_result(text, as_read(text, dice), dice, free_powers=True)
            case CrossMissed(text=text):
                yield Try(as_read(text, dice), False, None, sent.message)
            case _ if sent.number not in crossed:
                crossed.add(sent.number)
                yield Try(written, True, None, "")
