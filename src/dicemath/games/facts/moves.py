"""What can be asked for in a run."""

from typing import Annotated

from pydantic import Field

from dicemath.games.curriculum.questions import Given, Question
from dicemath.games.kit.protocol import Move, RoomMove
from dicemath.games.kit.seating import Start


class Reply(Move):
    """All that the device has not yet seen counted. Any that were counted are passed over."""

    answers: Annotated[tuple[Given, ...], Field(max_length=100)]


class Deal(RoomMove):
    questions: tuple[Question, ...]


class AskNext(RoomMove):
    """The coach's choice, to follow the question that is on the screen."""

    question: Question


class Stop(RoomMove):
    """The learner has begun another run."""


MOVES = (Start, Reply)
