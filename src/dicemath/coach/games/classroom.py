"""A lesson's results."""

from dicemath.coach.games.trials import trial_of
from dicemath.coach.record.results import Recorder, Result, Trial
from dicemath.games.classroom import state as classroom
from dicemath.games.classroom.events import Missed


def _of_lesson(state: classroom.State) -> dict[int, Result]:
    trials: dict[int, list[Trial]] = {}
    for number, round in enumerate(state.closed_rounds, start=1):
        if round.struck or not (ending := round.ending):
            continue
        for seat, stars in ending.stars.items():
            roll, holding = round.roll_of(seat), round.holding(seat)
            right = (way.typeset for way in round.ways_of(seat))
            missed = [each for each in round.attempts.get(seat, ()) if isinstance(each, Missed)]
            in_lesson = {
                "group": holding and holding.group,
                "hints": round.hints.get(seat, 0),
                "round": number,
                "marks": ending.marks.get(seat, 0),
                "refused": len(missed),
            }
            trial = trial_of(roll.target, roll.dice, right, missed, stars)
            trials.setdefault(seat, []).append(trial.model_copy(update=in_lesson))
    return {
        seat: Result(
            kind="lesson",
            finished=state.finished,
            score=sum(trial.stars or 0 for trial in worked),
            trials=tuple(worked),
        )
        for seat, worked in trials.items()
    }


def _stamp(state: classroom.State) -> object:
    whose = state.stints.corrections, state.stints.undone, state.stints.forgotten
    return state.finished, whose, *(round.ending for round in state.counted_rounds)


OF_LESSON = Recorder(_of_lesson, _stamp)
