"""Random play for a run of quick questions. It deals too, as the room would."""

from dicemath.games.curriculum.facts import FACTS
from dicemath.games.curriculum.questions import Given, Question
from dicemath.games.facts import moves


def settings(luck):
    return {"purpose": {"tables": luck.sample(range(2, 13), luck.randrange(3))}}


def action(state, luck):
    some = [Question.of(fact) for fact in luck.sample(list(FACTS.values()), 12)]
    if not state.questions:
        return moves.Deal(questions=some), None
    if luck.random() < 0.2:
        return moves.Stop() if luck.random() < 0.05 else moves.AskNext(question=some[0]), None
    places = luck.choices(range(len(state.questions)), k=luck.randrange(4))
    answers = [
        Given(place=place, number=luck.choice((state.questions[place].answer, 0, None)), ms=900)
        for place in places
    ]
    return moves.Reply(answers=answers), 0


def with_other_secrets(state, viewer):
    return state
