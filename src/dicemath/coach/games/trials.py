"""What the games' recorders share: a roll's answers as a trial, and a game's as results."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from dicemath.coach.record.journey import stage_milestone
from dicemath.coach.record.results import Outcome, Result, Trial, WrongAnswer
from dicemath.coach.tutor.puzzles import correct
from dicemath.games.curriculum.facts import FACTS, Fact
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.kit.protocol import Mistake, Standing
from dicemath.games.practice.events import Effort
from dicemath.games.rolls.target_rolls import Roll, TargetKind
from dicemath.maths.equation import equation_in
from dicemath.maths.referee import at_fault
from dicemath.words import DiceMathError

_TARGET_SIGNS = {"sum": "+", "product": "*", "power": "^"}


@lru_cache(maxsize=8192)  # a lesson's results are read again after each round
def _right(typeset: str, free_powers: bool = False) -> Effort:
    return Effort.of(equation_in(typeset, free_powers=free_powers))


@lru_cache(maxsize=8192)
def _wrong(
    text: str, dice: tuple[int, ...], free_powers: bool = False
) -> tuple[WrongAnswer, Effort] | None:
    """Only a wrong result says anything about arithmetic; and only one that was written down."""
    try:
        if not at_fault(text, dice).stated:
            return None
        correction = correct(text, dice, free_powers)
    except DiceMathError:
        return None
    equation = f"{correction.way.typeset} = {correction.stated}"
    return WrongAnswer(equation=equation, slip=correction.effort.slip), correction.effort


def trial_of(
    target: int | None,
    dice: tuple[int, ...],
    right: Iterable[str],
    mistakes: Iterable[Mistake],
    stars: int | None = None,
    free_powers: bool = False,
    **more: Any,
) -> Trial:
    ways = tuple(dict.fromkeys(right))
    # Once each, so that guessing at one equation's value does not sink an estimate.
    texts = dict.fromkeys(m.text for m in mistakes if m.code == "wrong_result")
    wrong = [found for text in texts if (found := _wrong(text, dice, free_powers))]
    once = {effort.steps: effort for _, effort in reversed(wrong)}
    return Trial(
        target=target,
        dice=dice,
        right=ways,
        wrong=tuple(answer for answer, _ in wrong),
        efforts=(*once.values(), *(_right(way, free_powers) for way in ways)),
        stars=stars,
        **more,
    )


def fact_trial(fact: Fact, given: int | None, seconds: float | None = None) -> Trial:
    """For a fact that was asked outright. `given` is None if no answer came."""
    is_right, effort = given == fact.answer, _right(fact.question)
    found = None if is_right or given is None else _wrong(f"{fact.question} = {given}", ())
    missed = found[1] if found else effort.model_copy(update={"suspects": (0,)})
    return Trial(
        target=fact.answer,
        dice=(fact.left, fact.right),
        right=(fact.question,) if is_right else (),
        wrong=(found[0],) if found else (),
        efforts=(effort if is_right else missed,),
        fact=fact.name,
        seconds=None if seconds is None else round(seconds, 1),
    )


def with_target(trial: Trial, kind: TargetKind, roll: Roll, first: Fraction) -> Trial:
    """For a roll whose target was hidden. Only a `first` answer that hits it shows that its fact
    is known: later ones have been told how far away that was. A miss may be the dice's fault.
    """
    if len(roll.target_dice) != 2 or first != roll.target:
        return trial
    left, right = roll.target_dice
    name = Fact(left, _TARGET_SIGNS[kind], right).name
    return trial.model_copy(update={"worked_out": name}) if name in FACTS else trial


def results_of(standing: Standing, trials: Callable[[int], Iterable[Trial]]) -> dict[int, Result]:
    def outcome(seat: int) -> Outcome:
        return "won" if seat in standing.winners else "lost" if standing.winners else "drew"

    return {
        seat: Result(
            kind="game",
            finished=True,
            outcome=outcome(seat),
            score=score,
            trials=tuple(trial for trial in trials(seat) if trial.right or trial.wrong),
        )
        for seat, score in standing.scores.items()
        if standing.status == "finished"
    }


def in_stage(result: Result, stage: Idea | None, *, passed: bool) -> Result:
    reached = (stage_milestone(stage),) if stage and passed else ()
    return result.model_copy(update={"stage": stage, "milestones": reached})
