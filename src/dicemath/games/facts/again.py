"""A finished run's questions, as settings that ask them of somebody else."""

from dicemath.games.curriculum.questions import Question
from dicemath.games.facts.purposes import SameQuestions
from dicemath.games.facts.settings import Settings
from dicemath.games.facts.state import State
from dicemath.games.kit.links import damaged_link

_BIGGEST, _BIGGEST_EXPONENT, _MOST_CHOICES, _MOST_SPOTS = 10_000, 12, 6, 144


def same_questions(state: State) -> Settings:
    """Without their ways in, which tell what the sender knows."""
    asked = (question.model_copy(update={"way_in": None}) for question, _ in state.answered)
    return Settings(purpose=SameQuestions(questions=tuple(asked)))


def require_same_questions(settings: Settings) -> SameQuestions:
    """Anybody can write a link, so each question must be one that a run could ask."""
    same = settings.purpose
    if not (isinstance(same, SameQuestions) and all(map(_is_sound, same.questions))):
        raise damaged_link()
    return same


def _is_sound(question: Question) -> bool:
    left, op, right = question.left, question.op, question.right
    if not (0 <= left <= _BIGGEST and 0 <= right <= (_BIGGEST_EXPONENT if op == "^" else _BIGGEST)):
        return False
    if (op, right) == ("/", 0) or (op == "count" and question.then):
        return False
    if not all(
        0 < n <= (_BIGGEST_EXPONENT if sign == "^" else _BIGGEST) for sign, n in question.then
    ):
        return False
    if op != "count" and question.steps[-1].value.denominator > 1:
        return False
    most = _MOST_SPOTS if op == "count" else _BIGGEST
    choices = question.choices or (question.answer,)
    can_answer = question.answer in choices and len(choices) <= _MOST_CHOICES
    return can_answer and question.way_in is None and 0 <= question.result <= most
