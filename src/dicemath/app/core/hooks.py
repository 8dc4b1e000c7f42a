"""What a feature adds to a game's rooms, where the rules and the engine are not enough."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from dicemath.app.core.addresses import load_use_cases
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import PersonId, RoomId
from dicemath.rooms import lifecycle
from dicemath.rooms.commands import Act
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage.learners import Learner


@dataclass(frozen=True)
class SameGo:
    """For "Beat my score", where the coach chose the questions and so no seed deals them again."""

    settings: Callable[[Any], FrozenModel]  # that hold them, from the finished state
    # From those settings, as anybody may have written them, and more of the room's row.
    begin: Callable[[RoomEngine, PersonId, Learner | None, Any, dict[str, str]], Awaitable[Room]]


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
    same_go: SameGo | None = None


HOOKS: dict[str, Hooks] = {}  # by game; each feature enters its own


def hooks_in(room: Room) -> Hooks:
    return hooks_of(room.header.game)


def hooks_of(game: str) -> Hooks:
    load_use_cases()
    return HOOKS.get(game) or Hooks()
