"""What every game is: pure functions over immutable values.

Nothing in `games` reads a clock, draws a random number or does I/O. Times are milliseconds of
room time, which an action brings with it.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import reduce
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field

from dicemath.games.forms.models import Compact, FrozenModel, Preset, read
from dicemath.games.kit.old_mistakes import sentence_to_phrase
from dicemath.words import DiceMathError, Message, msg
from dicemath.words.stored import StoredMessage

SECOND = 1000


def after(at: int, seconds: int | None) -> int | None:
    """The deadline of a clock that starts at `at`; None where the clock is off."""
    return None if seconds is None else at + seconds * SECOND


class Move(FrozenModel):
    """Something asked for. The room admits it only from `by`."""

    by: ClassVar[Literal["seat", "host", "room"]] = "seat"


class HostMove(Move):
    by = "host"


class RoomMove(Move):
    """Luck, a deadline or a change of seats: nobody can send one."""

    by = "room"


Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
"""From an event's JSON fields in one version to those of the next."""


class Event(Compact):
    """Something that happened. The log stores its class's name, so that name is for good."""

    # A change to the stored form appends a step, which raises the version by one.
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()
    version: ClassVar[int] = 1

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.version = len(cls.upgrades) + 1

    @classmethod
    def from_stored(cls, version: int, data: str) -> Self:
        """The event as it is today, from the JSON that any version of it stored."""
        if version > cls.version:
            raise newer_release()
        for upgrade in cls.upgrades[version - 1 :]:
            data = json.dumps(upgrade(json.loads(data)))
        return cls.model_validate_json(data)

    def concerns_only(self) -> int | None:
        """The one seat whose view this can change, if so: the room then spares the others.
        Such an event must not change the game's `standing`.
        """
        return None


class Mistake(Event):
    """A wrong answer: kept in the log, and sent back to its sender as a refusal."""

    upgrades = (sentence_to_phrase,)

    seat: int
    text: str
    code: str
    message: StoredMessage
    span: tuple[int, int] | None = None


class Onlooker(Enum):
    """Who looks at a game without a seat."""

    PUBLIC = "public"  # a spectator, a projector or a shared screen
    HOST = "host"  # the host's private view


Viewer = int | Onlooker


@dataclass(frozen=True)
class Action:
    move: Move
    at: int
    seat: int | None = None
    shared_screen: bool = False  # whether its sender holds other seats too
    sender: str | None = None  # tells apart the devices that have held one seat


@dataclass(frozen=True)
class Due:
    """What the room must do next if nobody acts.

    A function stands for luck or slow work. The room calls it in another process, so it must be
    picklable. Its seed is unguessable, and the same all game: draw each roll by its number.
    """

    at: int
    move: Move | Callable[[str], Move]


class OpenRoll(FrozenModel):
    """A roll that a class is working on, which nothing else may solve meanwhile."""

    dice: tuple[int, ...]
    target: int
    best: Fraction  # the least distance that it allows


class Standing(FrozenModel):
    """How a game stands, for those who cannot afford a replay, such as lists of games."""

    status: Literal["waiting", "playing", "finished"]
    scores: dict[int, int] = Field(default_factory=dict)
    winners: tuple[int, ...] = ()
    reason: str | None = None
    open_rolls: tuple[OpenRoll, ...] = ()  # never shown
    races: tuple[tuple[int, int], ...] = ()  # a class's score in each, and how many raced


S = TypeVar("S", bound=FrozenModel)
State = TypeVar("State")


@dataclass(frozen=True)
class Game(Generic[S, State]):
    name: str
    title: Message
    seats: range  # how many may play
    settings: type[S]
    presets: Mapping[str, Preset]
    moves: Sequence[type[Move]]  # those that a person may send
    events: Sequence[type[Event]]
    start: Callable[[S], State]
    # Judges: gives events, or raises a DiceMathError.
    decide: Callable[[State, Action], Sequence[Event]]
    # Only records: it never judges, parses or solves.
    apply: Callable[[State, Event], State]
    # The one place that decides who sees what. It gives a frozen dataclass.
    view: Callable[[State, Viewer], Any]
    due: Callable[[State], Due | None]
    standing: Callable[[State], Standing]
    # Refuses settings that cannot be played. It may be slow.
    vet: Callable[[S], None]
    # Names the point, turn or round in hand, to anyone. A move that names another is refused.
    moment: Callable[[State], str] = lambda state: ""
    # Its settings may still change, though it is past waiting: a lesson may warm up with a race.
    is_unstarted: Callable[[State], bool] = lambda state: False
    timeless: tuple[type[Move], ...] = ()  # moves that mean the same at any moment
    # Where starting is an advantage: the seat that started, and the moves that say so beforehand.
    opener: Callable[[State], int | None] = lambda state: None
    opened_by: Callable[[int], Sequence[Move]] = lambda seat: ()
    renamed: Callable[[S], Message | None] = lambda settings: None  # where its title would mislead

    def title_with(self, settings: S) -> Message:
        return self.renamed(settings) or self.title

    def read_move(self, kind: str, fields: Mapping[str, Any]) -> Move:
        for move in self.moves:
            if move.__name__ == kind:
                return read(move, fields)
        raise DiceMathError("bad_input", msg("{game} has no such move.", game=self.title))

    def read_event(self, kind: str, version: int, data: str) -> Event:
        for event in self.events:
            if event.__name__ == kind:
                return event.from_stored(version, data)
        raise newer_release()

    def replay(self, state: State, events: Iterable[Event]) -> State:
        return reduce(self.apply, events, state)


def moved_on() -> DiceMathError:
    return DiceMathError("moved_on", msg("The game had already moved on."))


def not_your_seat() -> DiceMathError:
    return DiceMathError("not_your_seat", msg("That seat isn't yours."))


def newer_release() -> DiceMathError:
    return DiceMathError("newer_release", msg("This game was saved by a newer dicemath."))


def played_out(
    state: State,
    events: Iterable[Event],
    apply: Callable[[State, Event], State],
    follows: Callable[[State], Event | None],
) -> list[Event]:
    """These events, and then each that must follow without anybody acting."""
    all_events = list(events)
    state = reduce(apply, all_events, state)
    while following := follows(state):
        all_events.append(following)
        state = apply(state, following)
    return all_events
