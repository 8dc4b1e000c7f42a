"""Taking seats and starting, which all games do alike."""

from collections.abc import Collection

from dicemath.games.kit.protocol import Event, HostMove, RoomMove
from dicemath.words import DiceMathError, msg, msg_n


class Join(RoomMove):
    seat: int


class Leave(RoomMove):
    """Only sent before the start: afterwards a seat stays, whoever holds it."""

    seat: int


class Register(RoomMove):
    """Tells a game which device holds which seat, so that it expects nothing of other seats."""

    held: frozenset[tuple[str, int]]
    handed: frozenset[str] = frozenset()  # the devices that the host gave their seats to


class Forget(RoomMove):
    """Tells a game that takes a register that this seat's player is deleted, with their work."""

    seat: int


class Start(HostMove):
    pass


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
        raise DiceMathError("started", msg("This game has already started."))
    match move:
        case Join(seat=seat):
            if len(seats) >= allowed[-1]:
                raise DiceMathError(
                    "full",
                    msg_n(
                        "The {count} seat is taken.", "All {count} seats are taken.", allowed[-1]
                    ),
                )
            return Joined(seat=seat)
        case Leave(seat=seat):
            return Left(seat=seat)
    if len(seats) < allowed[0]:
        raise DiceMathError(
            "too_few",
            msg_n(
                "This game needs at least {count} player.",
                "This game needs at least {count} players.",
                allowed[0],
            ),
        )
    return Started(at=at)


def reseated(seats: Collection[int], event: Joined | Left) -> tuple[int, ...]:
    others = set(seats) - {event.seat}
    return tuple(sorted(others | {event.seat} if isinstance(event, Joined) else others))
