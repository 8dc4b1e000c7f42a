"""What can happen in a run."""

from dicemath.games.curriculum.questions import Given, Question
from dicemath.games.kit.protocol import Event
from dicemath.games.kit.seating import SEATING_EVENTS


class RunDealt(Event):
    questions: tuple[Question, ...]


class SlippedIn(Event):
    """One more question joins the queue, and the run is no longer for it."""

    question: Question
    behind: int  # this many


class Replied(Event):
    given: Given
    right: bool


class RunStopped(Event):
    pass


EVENTS = (*SEATING_EVENTS, RunDealt, SlippedIn, Replied, RunStopped)
