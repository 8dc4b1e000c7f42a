"""What the learner's device is told. It has the questions ahead, so that it never waits."""

from dataclasses import dataclass

from dicemath.games.curriculum.questions import Given, Question
from dicemath.games.facts.settings import Settings
from dicemath.games.facts.state import Phase, State
from dicemath.games.kit.protocol import Viewer
from dicemath.words import Message


@dataclass(frozen=True)
class Waiting:
    place: int
    question: Question


@dataclass(frozen=True)
class Done:
    question: Question
    given: Given
    right: bool


@dataclass(frozen=True)
class View:
    phase: Phase
    settings: Settings
    title: Message
    subtitle: Message | None
    tells: bool
    seconds: int | None
    seconds_between: int
    length: int
    done: tuple[Done, ...]
    to_come: tuple[Waiting, ...]
    stars: int


def view(state: State, viewer: Viewer) -> View:
    purpose = state.settings.purpose
    return View(
        phase=state.phase,
        settings=state.settings,
        title=purpose.title,
        subtitle=purpose.subtitle,
        tells=purpose.tells,
        seconds=purpose.seconds,
        seconds_between=purpose.seconds_between,
        length=state.length,
        done=tuple(Done(question, reply.given, reply.right) for question, reply in state.answered),
        to_come=tuple(Waiting(place, state.questions[place]) for place in state.to_come),
        stars=state.stars,
    )
