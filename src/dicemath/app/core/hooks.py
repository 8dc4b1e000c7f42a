"""What a feature adds to a game's rooms, where the rules and the engine are not enough."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from dicemath.app.core.addresses import load_use_cases
from dicemath.ids import PersonId, RoomId
from dicemath.rooms import lifecycle
from dicemath.rooms.commands import Act
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room


@dataclass(frozen=True, kw_only=True)
class Hooks:
    act: Callable[[RoomEngine, Room, PersonId, Act], Awaitable[None]] = lifecycle.act
    again: Callable[[RoomEngine, Room, int | None], Awaitable[RoomId]] = lifecycle.rematch
    # After somebody joins or leaves.
    reseated: Callable[[RoomEngine, Room], Awaitable[None]] | None = None
    # After one of its players has been deleted.
    forgotten: Callable[[RoomEngine, Room], Awaitable[None]] | None = None
    # Seats any of these people who belong in the room, though they are not in it yet.
    let_in: Callable[[RoomEngine, Room, Sequence[PersonId]], Awaitable[None]] | None = None


HOOKS: dict[str, Hooks] = {}  # by game; each feature enters its own


def hooks_in(room: Room) -> Hooks:
    load_use_cases()
    return HOOKS.get(room.header.game) or Hooks()
