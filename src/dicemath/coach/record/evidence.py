"""What a trial says about the facts that its learner knows."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import chain
from math import prod

from dicemath.coach.record.results import Result, Trial
from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.slips import find_slip
from dicemath.games.curriculum.facts import FACTS, Fact, fact_in
from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.practice.events import Effort, SlipKind
from dicemath.maths.equation import equation_in
from dicemath.words import DiceMathError

_OTHER_STEPS = 0.7  # the chance of getting a step right that is no fact, such as 49 + 23
Facts = tuple[Fact | None, ...]


def without_slips(result: Result, one_offs: Collection[SlipKind]) -> Result:
    """With each of these as a wrong answer that nothing explains: it may be a coincidence."""

    def effort(each: Effort) -> Effort:
        unexplained = Effort(steps=each.steps, suspects=tuple(range(len(each.steps))))
        return unexplained if each.slip in one_offs else each

    def trial(each: Trial) -> Trial:
        mark = each.mark
        mark = mark and mark.model_copy(update={"efforts": tuple(map(effort, mark.efforts))})
        return each.model_copy(update={"efforts": tuple(map(effort, each.efforts)), "mark": mark})

    if not one_offs:
        return result
    trials, together = (tuple(map(trial, part)) for part in (result.trials, result.together))
    return result.model_copy(update={"trials": trials, "together": together})


def weigh(recall: Recall, trial: Trial, now: int, one_offs: Collection[SlipKind] = ()) -> None:
    if fact := _asked_outright(trial):
        is_right = not any(effort.suspects or effort.slip for effort in trial.efforts)
        recall.add(fact, is_right, now, trial.seconds)
        return
    # An equation counts once, so that guessing at its value does not sink a fact.
    wrong = {each.equation.rpartition(" = ")[0]: each.equation for each in reversed(trial.wrong)}
    for equation in reversed(wrong.values()):
        for fact, rightness in list(_blamed(recall, _suspects(equation, one_offs), now)):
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


def _blamed(recall: Recall, suspects: Facts, now: int) -> Iterator[tuple[Fact, float]]:
    """Given that some suspect was wrong, the shakiest is the likeliest: Bayes's rule."""
    chances = [0.1 + 0.85 * recall.chance(fact, now) if fact else _OTHER_STEPS for fact in suspects]
    for fact, chance in zip(suspects, chances, strict=True):
        # A step that is probably innocent is no evidence that its fact is known.
        if fact and (rightness := 1 - (1 - chance) / (1 - prod(chances))) <= 0.5:
            yield fact, rightness


def _suspects(equation: str, one_offs: Collection[SlipKind]) -> Facts:
    """A slip blames its own step, and one in the order of the steps blames none."""
    if (slip := find_slip(equation)) and slip.kind not in one_offs:
        return (fact_in(slip.step),) if slip.step else ()
    return _steps(equation.rpartition(" = ")[0])[1]


@lru_cache(maxsize=8192)
def _steps(typeset: str) -> tuple[tuple[str, ...], Facts]:
    try:
        equation = equation_in(typeset)
    except DiceMathError:
        return (), ()
    return tuple(sorted(Effort.of(equation).steps)), tuple(map(fact_in, equation.steps))
