"""What the engine must know of a game. It asks for these, and never for a game's name."""

from dataclasses import dataclass
from typing import Any

from dicemath.bots.protocol import Bot, Level
from dicemath.coach.record.results import Recorder
from dicemath.coach.tutor.help import Helper
from dicemath.games.kit.protocol import Game

CROWD = 12


@dataclass(frozen=True, kw_only=True)
class Playable:
    rules: Game[Any, Any]
    bots: Bot | None = None
    recorder: Recorder | None = None  # how it adds to learners' records
    helper: Helper | None = None
    host_in_charge: bool = False  # only the host may pause, or start the next game
    private_roster: bool = False  # a player sees no seat but their own
    late_joining: bool = False  # it takes new seats after the start
    takes_register: bool = False  # its rules are told which seats somebody holds

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def bot_levels(self) -> tuple[Level, ...]:
        return tuple(self.bots.levels) if self.bots else ()

    @property
    def crowded(self) -> bool:
        """Whether it may have so many players that their views must be paced."""
        return self.rules.seats[-1] > CROWD
