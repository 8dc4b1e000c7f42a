"""The results of a run of quick questions."""

from dicemath.coach.games.trials import fact_trial
from dicemath.coach.record.results import Recorder, Result, Trial, WrongAnswer
from dicemath.games.curriculum.questions import Given, Question
from dicemath.games.facts.purposes import Placement
from dicemath.games.facts.state import State
from dicemath.games.kit.protocol import SECOND

PLACED = "placed:"  # with a topic, the milestone of having finished its placement


def trial_for(question: Question, given: Given) -> Trial:
    if fact := question.fact:
        return fact_trial(fact, given.number, given.ms / SECOND)
    right, number = given.number == question.answer, given.number
    wrong = () if right or number is None else (WrongAnswer(equation=question.typeset(number)),)
    return Trial(
        target=question.answer,
        dice=(question.left, question.right),
        right=(question.typeset(question.answer),) if right else (),
        wrong=wrong,
    )


def _results(state: State) -> dict[int, Result]:
    purpose = state.settings.purpose
    placed = (PLACED + purpose.topic,) if isinstance(purpose, Placement) else ()
    result = Result(
        kind="practice",
        finished=state.stopped,
        score=state.stars,
        trials=tuple(trial_for(question, reply.given) for question, reply in state.answered),
        milestones=placed if state.is_complete else (),
        purpose=purpose.kind,
    )
    return dict.fromkeys(state.seats if state.replies else (), result)


OF_RUN = Recorder(_results, lambda state: (state.stopped, len(state.replies)))
