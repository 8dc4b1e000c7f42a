"""What a trial says about the facts that its learner knows."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from math import prod

from dicemath.coach.record.results import Trial
from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.slips import find_slip
from dicemath.games.curriculum.facts import FACTS, Fact, fact_in
from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.practice.events import Effort
from dicemath.maths.equation import equation_in
from dicemath.words import DiceMathError

_OTHER_STEPS = 0.7  # the chance of getting a step right that is no fact, such as 49 + 23
Facts = tuple[Fact | None, ...]


def weigh(recall: Recall, trial: Trial, now: int) -> None:
    if fact := _asked_outright(trial):
        is_right = not any(effort.suspects or effort.slip for effort in trial.efforts)
        recall.add(fact, is_right, now, trial.seconds)
        return
    # An equation counts once, so that guessing at its value does not sink a fact.
    wrong = {each.equation.rpartition(" = ")[0]: each.equation for each in reversed(trial.wrong)}
    for equation in reversed(wrong.values()):
        for fact, rightness in list(_blamed(recall, equation, now)):
            recall.add(fact, rightness, now)
    # Working that was copied from a hint or a correction has no effort.
    own = {tuple(sorted(each.steps)) for each in trial.efforts if not (each.suspects or each.slip)}
    right = (facts for steps, facts in map(_steps, trial.right) if steps in own)
    shown = chain([FACTS.get(trial.worked_out or "")], *right)
    for fact in dict.fromkeys(filter(None, shown)):
        recall.add(fact, 1, now)


def _asked_outright(trial: Trial) -> Fact | None:
    if trial.mark and trial.mark.mode == "drill":
        return FACTS.get(TOPICS[trial.mark.topic].sign.join(map(str, trial.dice)))
    return FACTS.get(trial.fact or "")


def _blamed(recall: Recall, equation: str, now: int) -> Iterator[tuple[Fact, float]]:
    """Given that some suspect was wrong, the shakiest is the likeliest: Bayes's rule."""
    suspects = _suspects(equation)
    chances = [0.1 + 0.85 * recall.chance(fact, now) if fact else _OTHER_STEPS for fact in suspects]
    for fact, chance in zip(suspects, chances, strict=True):
        # A step that is probably innocent is no evidence that its fact is known.
        if fact and (rightness := 1 - (1 - chance) / (1 - prod(chances))) <= 0.5:
            yield fact, rightness


def _suspects(equation: str) -> Facts:
    """A slip blames its own step, and one in the order of the steps blames none."""
    if slip := find_slip(equation):
        return (fact_in(slip.step),) if slip.step else ()
    return _steps(equation.rpartition(" = ")[0])[1]


@lru_cache(maxsize=8192)
def _steps(typeset: str) -> tuple[tuple[str, ...], Facts]:
    try:
        equation = equation_in(typeset)
    except DiceMathError:
        return (), ()
    return tuple(sorted(Effort.of(equation).steps)), tuple(map(fact_in, equation.steps))
