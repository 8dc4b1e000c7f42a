"""What every bot is: a function from a player's view to a plan."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from dicemath.games.kit.protocol import Move
from dicemath.words import Message


@dataclass(frozen=True)
class BotContext:
    seat: int
    level: int  # from 1
    seed: str  # the same all game, so that a bot keeps its train of thought
    now: int


@dataclass(frozen=True)
class Plan:
    """Make this move at this time, unless the view changes first."""

    at: int
    move: Move


@dataclass(frozen=True)
class Level:
    name: str
    blurb: Message


@dataclass(frozen=True)
class Bot:
    levels: Sequence[Level]
    # Asked, in another process, each time that the seat's view changes.
    think: Callable[[Any, BotContext], Plan | None]
