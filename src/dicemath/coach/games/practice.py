"""The results of a go at practice."""

from dicemath.coach.games.trials import in_stage
from dicemath.coach.record.journey import has_tested_out
from dicemath.coach.record.results import Recorder, Result, Trial, WrongAnswer
from dicemath.games.practice import state as practice


def _of_daily(state: practice.State) -> dict[int, Result]:
    """It has no mark: the roll was not picked for the learner, so it leaves their level alone."""
    trials = tuple(
        Trial(
            target=turn.puzzle.roll.target,
            dice=turn.puzzle.roll.dice,
            right=tuple(way.typeset for way in turn.found),
            wrong=_put_right(turn),
            efforts=turn.efforts,
            stars=turn.daily_stars,
        )
        for turn in state.turns
        if turn.found or turn.corrections
    )
    result = Result(
        kind="practice", finished=state.stopped, score=state.stars, trials=trials, daily=True
    )
    return dict.fromkeys(state.seats if trials else (), result)


def _put_right(turn: practice.Turn) -> tuple[WrongAnswer, ...]:
    return tuple(
        WrongAnswer(equation=f"{each.way.typeset} = {each.stated}", slip=each.effort.slip)
        for each in turn.corrections
    )


def _of_practice(state: practice.State) -> dict[int, Result]:
    if state.settings.daily:
        return _of_daily(state)
    trials = tuple(
        Trial(
            target=turn.puzzle.roll.target,
            dice=turn.puzzle.roll.dice,
            right=tuple(way.typeset for way in turn.found) if turn.mark else (),
            wrong=_put_right(turn),
            efforts=turn.mark.efforts if turn.mark else tuple(c.effort for c in turn.corrections),
            stars=turn.mark.stars if turn.mark else None,
            mark=turn.mark,
        )
        for turn in state.turns
        if turn.mark or turn.corrections
    )
    score = sum(trial.stars or 0 for trial in trials)
    assigned = state.settings.assignment.kind if state.settings.assignment else None
    result = Result(
        kind="practice", finished=state.stopped, score=score, trials=trials, assigned=assigned
    )
    result = in_stage(result, state.settings.stage, passed=has_tested_out(state))
    return dict.fromkeys(state.seats if trials else (), result)


OF_PRACTICE = Recorder(
    _of_practice,
    lambda state: (
        state.stopped,
        state.settings.daily and tuple(turn.found for turn in state.turns),
        *((t.mark, t.corrections) for t in state.turns if t.latest or t.mark),
    ),
)
