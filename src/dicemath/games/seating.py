"""Taking seats and starting, which all games do alike."""

from collections.abc import Collection
from typing import ClassVar, Literal

from dicemath.games.protocol import Event, Move
from dicemath.maths.errors import DiceMathError


class Join(Move):
    by: ClassVar[Literal["room"]] = "room"
    seat: int


class Leave(Move):
    """Only sent before the start: afterwards a seat stays, whoever holds it."""

    by: ClassVar[Literal["room"]] = "room"
    seat: int


class Register(Move):
    """Tells a led game which seats somebody holds, so that it expects nothing of the others."""

    by: ClassVar[Literal["room"]] = "room"
    held: frozenset[int]


class Start(Move):
    by: ClassVar[Literal["host"]] = "host"


class Joined(Event):
    seat: int


class Left(Event):
    seat: int


class Started(Event):
    at: int


SEATING_EVENTS = (Joined, Left, Started)


def decide_seating(
    move: Join | Leave | Start, at: int, seats: Collection[int], allowed: range, started: bool
) -> Event:
    """Seating for a game that takes nobody once it has started."""
    if started:
        raise DiceMathError("started", "This game has already started.")
    match move:
        case Join(seat=seat):
            if len(seats) >= allowed[-1]:
                raise DiceMathError("full", f"All {allowed[-1]} seats are taken.")
            return Joined(seat=seat)
        case Leave(seat=seat):
            return Left(seat=seat)
    if len(seats) < allowed[0]:
        raise DiceMathError("too_few", f"This game needs at least {allowed[0]} players.")
    return Started(at=at)


def reseated(seats: Collection[int], event: Joined | Left) -> tuple[int, ...]:
    others = set(seats) - {event.seat}
    return tuple(sorted(others | {event.seat} if isinstance(event, Joined) else others))
