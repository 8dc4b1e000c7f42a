"""The results of a go at practice."""

from dicemath.coach.games.trials import in_stage
from dicemath.coach.record.results import Recorder, Result, Trial, WrongAnswer
from dicemath.games.curriculum.levels import ENDLESS
from dicemath.games.practice.state import State, Turn


def _results(state: State) -> dict[int, Result]:
    purpose = state.settings.purpose
    if purpose.is_hunt:
        trials = tuple(_hunted(turn) for turn in state.turns if turn.found or turn.corrections)
    else:
        trials = tuple(_marked(turn) for turn in state.turns if turn.mark or turn.corrections)
    result = Result(
        kind="practice",
        finished=state.stopped or (state.phase == "marked" and not state.wants_puzzle),
        score=state.stars,
        trials=trials,
        purpose=purpose.kind,
        bests={} if state.height is None else {ENDLESS.id: state.height},
    )
    passed = purpose.stars_to_pass is not None and state.stars >= purpose.stars_to_pass
    return dict.fromkeys(
        state.seats if trials else (), in_stage(result, purpose.stage, passed=passed)
    )


def _hunted(turn: Turn) -> Trial:
    """It has no mark: the roll was not picked for the learner, so it leaves their level alone."""
    return Trial(
        target=turn.puzzle.roll.target,
        dice=turn.puzzle.roll.dice,
        right=tuple(way.typeset for way in turn.found),
        wrong=_put_right(turn),
        efforts=turn.efforts,
        stars=turn.hunt_stars,
    )


def _marked(turn: Turn) -> Trial:
    return Trial(
        target=turn.puzzle.roll.target,
        dice=turn.puzzle.roll.dice,
        right=tuple(way.typeset for way in turn.found) if turn.mark else (),
        wrong=_put_right(turn),
        efforts=turn.mark.efforts if turn.mark else tuple(c.effort for c in turn.corrections),
        stars=turn.mark.stars if turn.mark else None,
        mark=turn.mark,
    )


def _put_right(turn: Turn) -> tuple[WrongAnswer, ...]:
    return tuple(
        WrongAnswer(equation=f"{each.way.typeset} = {each.stated}", slip=each.effort.slip)
        for each in turn.corrections
    )


OF_PRACTICE = Recorder(
    _results,
    lambda state: (
        state.stopped,
        state.settings.purpose.is_hunt and tuple(turn.found for turn in state.turns),
        *((t.mark, t.corrections) for t in state.turns if t.latest or t.mark),
    ),
)
