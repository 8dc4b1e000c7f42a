"""A lesson's results."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from dicemath.coach.games.boards import board_trials
from dicemath.coach.games.trials import fact_trial, trial_of, with_target
from dicemath.coach.record.honours import badges_in
from dicemath.coach.record.results import Recorder, Result, Trial, stars_in
from dicemath.games.classroom import state as classroom
from dicemath.games.classroom.events import Answered, Missed
from dicemath.games.classroom.stints import Stints
from dicemath.games.classroom.together.activity import (
    MOST_STARS,
    Activity,
    finds_in,
    is_right,
    stints_by_seat,
    work_of,
)
from dicemath.games.classroom.together.events import (
    Contribution,
    CrossMissed,
    FactAnswered,
    Race,
    SharedBoard,
)
from dicemath.games.kit.protocol import SECOND, Event


def _of_lesson(state: classroom.State, rounds: int = 0, activities: int = 0) -> dict[int, Result]:
    """Leaving out so many of the first rounds and activities."""
    trials: dict[int, list[Trial]] = {}
    asks_for_target = state.settings.asks_for_target
    for number, round in enumerate(state.closed_rounds[rounds:], start=rounds + 1):
        if round.struck or not (ending := round.ending):
            continue
        for seat, stars in ending.stars.items():
            holding, hints = round.holding(seat), round.hints.get(seat, 0)
            roll, attempts = round.hand(holding).roll, round.attempts.get(seat, ())
            missed = [each for each in attempts if isinstance(each, Missed)]
            trial = trial_of(
                roll.target,
                roll.dice,
                [way.typeset for way in round.ways_of(seat)],
                missed,
                stars,
                group=holding and holding.group,
                hints=hints,
                round=number,
                marks=ending.marks.get(seat, 0),
                refused=len(missed),
            )
            if asks_for_target and not hints and len(missed) < len(attempts):
                first = next(each for each in attempts if isinstance(each, Answered))
                trial = with_target(trial, state.settings.target, roll, first.way.value)
            trials.setdefault(seat, []).append(trial)
    together, bests = _done_together(state.activities[activities:], state.stints)
    return {
        seat: Result(
            kind="lesson",
            finished=state.finished,
            score=stars_in((*trials.get(seat, ()), *together.get(seat, ()))),
            trials=tuple(trials.get(seat, ())),
            together=tuple(together.get(seat, ())),
            bests={"race": bests[seat]} if bests.get(seat) else {},
        )
        for seat in trials | together
    }


def _done_together(
    activities: Sequence[Activity], whose: Stints
) -> tuple[dict[int, list[Trial]], dict[int, int]]:
    """Each seat's trials, and its best race."""
    together: dict[int, list[Trial]] = {}
    bests: dict[int, int] = {}
    for activity in (each for each in activities if each.ending):
        for seat, stints in stints_by_seat(activity, whose).items():
            work = work_of(activity, stints)
            worked = _trials_in(activity.task, work)
            right = [place for place, trial in enumerate(worked) if trial.right]
            for place in right[:MOST_STARS]:
                worked[place] = worked[place].model_copy(update={"stars": 1})
            if refused := sum(not is_right(each) for each in work):
                worked = worked or [Trial(target=None, dice=())]  # each answer broke a rule
                worked[0] = worked[0].model_copy(update={"refused": refused})
            together.setdefault(seat, []).extend(worked)
            if activity.task.kind == "race":
                bests[seat] = max(len(right), bests.get(seat, 0))
    return together, bests


def _trials_in(task: Race | SharedBoard, work: list[Contribution]) -> list[Trial]:
    if task.kind == "board":
        missed = (each for each in work if isinstance(each, CrossMissed))
        return list(board_trials(task.roll.dice, finds_in(work), missed))
    answers = ((each.deck, each.given) for each in work if isinstance(each, FactAnswered))
    return [
        fact_trial(task.fact(deck, given.place), given.number, given.ms / SECOND)
        for deck, given in answers
    ]


def _stamp(state: classroom.State, rounds: int | None = None, ended: int | None = None) -> object:
    """Of so many of the first rounds and activities, or else of all."""
    whose = state.stints.corrections, state.stints.undone, state.stints.forgotten
    closed = [(round.ending, round.struck) for round in state.closed_rounds[:rounds]]
    late = [each.late for each in state.activities[:ended] if each.ending]
    return state.finished, whose, closed, late


def _added(before: classroom.State, after: classroom.State) -> dict[int, Result] | None:
    done = len(before.closed_rounds), len(before.activities) - bool(before.open_activity)
    if _stamp(replace(after, finished=before.finished), *done) != _stamp(before):
        return None
    ended = _with_results(after) if after.finished != before.finished else ()
    return dict.fromkeys(ended, Result(kind="lesson", finished=True)) | _of_lesson(after, *done)


def _with_results(state: classroom.State) -> Iterator[int]:
    for round in state.counted_rounds:
        yield from round.ending.stars if round.ending else ()
    for activity in state.activities:
        yield from stints_by_seat(activity, state.stints) if activity.ending else ()


def _read_ahead(state: classroom.State, event: Event) -> None:
    if state.round and isinstance(event, Answered | Missed):
        roll = state.round.roll_of(event.seat)
        if isinstance(event, Missed):
            trial_of(roll.target, roll.dice, [], [event])
        else:
            _read_right(event.way.typeset, roll.target)


@lru_cache(maxsize=2048)  # fewer than the caches that it fills
def _read_right(typeset: str, target: int) -> None:
    badges_in(trial_of(target, (), [typeset], []))


OF_LESSON = Recorder(_of_lesson, _stamp, _added, _read_ahead)
