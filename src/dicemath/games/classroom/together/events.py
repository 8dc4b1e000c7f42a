"""The tasks that a class can share, and what happens in them."""

from functools import cache
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from dicemath.games.curriculum.facts import FACTS, Fact
from dicemath.games.curriculum.questions import Given, Question
from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.protocol import Event, Mistake
from dicemath.games.rolls.board_rolls import BoardRoll, BoardSettings

Kind = Literal["race", "board"]
Card = tuple[str, tuple[int, int] | None]  # a fact's name, and the way in to it


class Race(FrozenModel):
    seconds: ClassVar[int] = 180

    kind: Literal["race"] = "race"
    decks: dict[int, tuple[Card, ...]]  # by seat; each goes round and round
    spare: tuple[Card, ...]  # for a guest who comes late
    best: int | None = None  # the class's, for as many pupils as began
    own_bests: dict[int, int] = Field(default_factory=dict)  # by seat

    def fact(self, deck: int, place: int) -> Fact:
        return FACTS[self._card(deck, place)[0]]

    def question(self, deck: int, place: int) -> Question:
        return _question(self._card(deck, place))

    def _card(self, deck: int, place: int) -> Card:
        # Latecomers start at different cards, so that they have nothing to copy.
        cards, start = (self.decks[deck], 0) if deck in self.decks else (self.spare, 7 * deck)
        return cards[(start + place) % len(cards)]


@cache  # each answer's reply has several
def _question(card: Card) -> Question:
    return Question.of(FACTS[card[0]], way_in=card[1])


class SharedBoard(FrozenModel):
    seconds: ClassVar[int] = 120

    kind: Literal["board"] = "board"
    settings: BoardSettings
    roll: BoardRoll


Task = Annotated[Race | SharedBoard, Field(discriminator="kind")]


class TogetherBegan(Event):
    task: Task
    starts: int  # after a countdown
    deadline: int
    pupils: int  # who were there
    teams: tuple[tuple[int, ...], ...] = ()


class FactAnswered(Event):
    seat: int
    stint: int
    deck: int  # the seat whose question it was, which a correction may since have changed
    given: Given
    right: bool

    def concerns_only(self) -> int | None:
        return self.seat if self.deck == self.seat else None


class AnsweredLate(Event):
    """What a device had in hand when it lost the network, and brings after its time is up."""

    activity: int  # counted from 0
    answers: tuple[FactAnswered, ...]
    pupils: int  # who have now sent anything


class NumberCrossed(Event):
    seat: int
    stint: int | None  # None for what is called out
    number: int
    typeset: str
    first: bool  # of the class

    def concerns_only(self) -> int:
        return self.seat


class CrossMissed(Mistake):
    stint: int

    def concerns_only(self) -> int:
        return self.seat


Contribution = FactAnswered | NumberCrossed | CrossMissed


class TogetherClockSet(Event):
    deadline: int | None


class TogetherEnded(Event):
    score: int
    pupils: int  # who sent anything


class TogetherPutAway(Event):
    pass


EVENTS = (
    TogetherBegan,
    FactAnswered,
    AnsweredLate,
    NumberCrossed,
    CrossMissed,
    TogetherClockSet,
    TogetherEnded,
    TogetherPutAway,
)
