"""What can be asked for while a class works together. A round's moves serve for the clock."""

from typing import Annotated

from pydantic import Field

from dicemath.games.classroom.together.events import Kind, Task
from dicemath.games.curriculum.questions import Given
from dicemath.games.curriculum.tables import Tables
from dicemath.games.kit.protocol import HostMove, Move, RoomMove
from dicemath.games.kit.typed import TypedMaths


class PlayTogether(HostMove):
    """Rules may not read records, so the room follows this with `Begin`, in the same commit."""

    kind: Kind
    tables: Tables = ()


class Begin(RoomMove):
    task: Task


class AnswerFacts(Move):
    """A place that has been answered is ignored, so a page may send it again."""

    race: int | None = None  # its number among the lesson's activities; None for the latest
    deck: int
    answers: Annotated[tuple[Given, ...], Field(min_length=1, max_length=50)]


class CrossOff(Move):
    text: TypedMaths


class PutAway(HostMove):
    """Back to the lesson, from the score."""


MOVES = (PlayTogether, AnswerFacts, CrossOff, PutAway)
