"""The coach's help for one player of a game that others are playing too. Rules may not call the
coach, so the room does, and shows each player their own.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from dicemath.games.practice.view import CorrectionView
from dicemath.games.rolls.target_rolls import Worked
from dicemath.words import Message


@dataclass(frozen=True)
class BetterWay:
    way: Worked
    working: tuple[str, ...]
    closer: bool  # than their own; or else it is another that is as close


@dataclass(frozen=True)
class Help:
    hints: tuple[Message, ...] = ()
    slip: CorrectionView | None = None
    better: BetterWay | None = None


@dataclass(frozen=True)
class Helper:
    # From a state and a seat: None if it is due no help, and else a value that differs whenever
    # its help may. It is asked for each view, so it must be quick.
    need: Callable[[Any, int], object]
    work: Callable[[Any, int], Any]  # likewise: all that its help rests on, to send to a worker
    help: Callable[[Any], Help]  # from that

    def help_all(self, work: Mapping[int, Any]) -> dict[int, Help]:
        return {seat: self.help(each) for seat, each in work.items()}
