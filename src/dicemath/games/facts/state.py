"""The state of a run, and how events change it."""

from dataclasses import dataclass, replace
from typing import Literal

from dicemath.games.curriculum.questions import Question
from dicemath.games.facts import events as ev
from dicemath.games.facts.settings import Settings
from dicemath.games.kit.protocol import Event, Standing
from dicemath.games.kit.seating import Joined, Left, Started, reseated

Phase = Literal["lobby", "asking", "finished"]

RIGHT_FOR_A_STAR = 2


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple[int, ...] = ()
    started: bool = False
    length: int = 0
    # Every question ever dealt keeps its place, since a device that is offline may have shown it.
    questions: tuple[Question, ...] = ()
    queue: tuple[int, ...] = ()  # the places of those not yet answered, the next first
    replies: tuple[ev.Replied, ...] = ()
    stopped: bool = False

    @property
    def phase(self) -> Phase:
        return "finished" if self.stopped else "asking" if self.started else "lobby"

    @property
    def to_come(self) -> tuple[int, ...]:
        return self.queue[: self.length - len(self.replies)]

    @property
    def has_room(self) -> bool:
        """For a question after the one on the screen."""
        return not self.stopped and len(self.to_come) > 1

    @property
    def is_complete(self) -> bool:
        rights = [reply.right for reply in self.replies]
        return self.settings.purpose.ends_early(rights) or not self.to_come

    @property
    def answered(self) -> list[tuple[Question, ev.Replied]]:
        return [(self.questions[reply.given.place], reply) for reply in self.replies]

    @property
    def right(self) -> int:
        return sum(reply.right for reply in self.replies)

    @property
    def stars(self) -> int:
        """Only a whole run is rounded up, so that stopping after each answer gains nothing."""
        stars, over = divmod(self.right, RIGHT_FOR_A_STAR)
        return stars + bool(over and self.is_complete)


def standing(state: State) -> Standing:
    return Standing(
        status="finished" if state.stopped else "playing" if state.started else "waiting",
        scores=dict.fromkeys(state.seats, state.stars),
    )


def apply(state: State, event: Event) -> State:
    match event:
        case Joined() | Left():
            return replace(state, seats=reseated(state.seats, event))
        case Started():
            return replace(state, started=True)
        case ev.RunDealt(questions=questions):
            places = tuple(range(len(questions)))
            return replace(state, questions=questions, queue=places, length=len(questions))
        case ev.SlippedIn(question=question, behind=behind):
            queue = (*state.queue[:behind], len(state.questions), *state.queue[behind:])
            return replace(state, questions=(*state.questions, question), queue=queue)
        case ev.Replied(given=given):
            queue = tuple(place for place in state.queue if place != given.place)
            return replace(state, queue=queue, replies=(*state.replies, event))
        case ev.RunStopped():
            return replace(state, stopped=True)
    raise TypeError(event)
