"""The journey's levels, in order, made from its units."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from dicemath.games.curriculum.further_units import FURTHER_UNITS
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.stages import ORDER, STAGES
from dicemath.games.curriculum.units import UNITS, Dice, Step, Unit
from dicemath.words import Message, msg

Kind = Literal["facts", "missing", "review", "rolls", "rows", "clear", "match", "test", "endless"]
Family = Literal["quick", "rolls", "game"]

STAGES_ON_AN_ISLAND = 3
ROLLS_IN_A_GO, ROLLS_IN_A_TEST = 5, 3
_REVIEW_EVERY, _BOARD_EVERY = 3, 2  # units
_TITLES: dict[Kind, Message] = {
    "facts": msg("Quick questions"),
    "missing": msg("Missing numbers"),
    "review": msg("Remember these?"),
    "rolls": msg("Make the number"),
    "rows": msg("Three in a Row"),
    "clear": msg("Clear the Board"),
    "match": msg("The match"),
    "test": msg("Testing out"),
    "endless": msg("The endless run"),
}


@dataclass(frozen=True, eq=False)
class Level:
    id: str
    kind: Kind
    stage: Idea
    unit: Unit
    dice: Dice | None = None  # for a go at rolls

    @property
    def title(self) -> Message:
        return msg("Count the spots") if self.is_counting else _TITLES[self.kind]

    @property
    def is_counting(self) -> bool:
        return self.kind == "facts" and self.unit.sums[0][1] == "count"

    @property
    def is_further(self) -> bool:
        return self.unit in FURTHER_UNITS.get(self.stage, ())

    @property
    def island(self) -> int:
        return island_of(self.stage)

    @property
    def family(self) -> Family:
        if self.kind in ("rows", "clear", "match"):
            return "game"
        return "rolls" if self.dice or self.kind == "endless" else "quick"

    @property
    def length(self) -> int:
        """How many questions or rolls a go at it has."""
        if self.family == "quick":
            return 10 if self.stage == ORDER[0] else 15
        return ROLLS_IN_A_TEST if self.kind == "test" else ROLLS_IN_A_GO

    @property
    def most(self) -> int:
        """Quick questions are scored by right answers, and rolls by their three stars."""
        return self.length * (3 if self.family == "rolls" else 1)

    @property
    def needs(self) -> int:
        """The score that passes it, which forgives a slip or two; on a board, the numbers made."""
        if self.family == "game":
            return 3 if self.island or self.kind == "rows" else 2
        return self.most - (1 if self.kind == "test" else 2)

    @property
    def finishes_stage(self) -> bool:
        return self.kind in ("match", "test")


def island_of(stage: Idea) -> int:
    return ORDER.index(stage) // STAGES_ON_AN_ISLAND


def _levels_of(stage: Idea) -> Iterator[Level]:
    boards: list[Kind] = ["rows", "clear"] if "-" in STAGES[stage].ops else ["rows"]
    number = 0
    for unit in (*UNITS[stage], *FURTHER_UNITS.get(stage, ())):
        counts = not isinstance(unit, Step)
        number += counts
        kinds: list[Kind | bool] = [
            unit.plain and "facts",
            unit.missing and "missing",
            bool(unit.dice) and "rolls",
            counts and not number % _REVIEW_EVERY and "review",
            counts and bool(unit.dice) and not number % _BOARD_EVERY and boards[0],
        ]
        for kind in kinds:
            if isinstance(kind, str):
                dice = unit.dice if kind == "rolls" else None
                yield Level(f"{stage}-{unit.key}-{kind}", kind, stage, unit, dice)
        if kinds[-1]:
            boards.reverse()
    yield Level(f"{stage}-match", "match", stage, UNITS[stage][-1])


def _test_of(stage: Idea) -> Level:
    """With only +, rolls would show little: the first stage is tested by quick questions."""
    unit = UNITS[stage][-1]
    return Level(f"{stage}-test", "test", stage, unit, None if stage == ORDER[0] else unit.dice)


IN_STAGE: dict[Idea, tuple[Level, ...]] = {stage: tuple(_levels_of(stage)) for stage in ORDER}
PATH = tuple(level for levels in IN_STAGE.values() for level in levels)
PLACE = {level.id: place for place, level in enumerate(PATH)}
TESTS = {stage: _test_of(stage) for stage in ORDER}
ENDLESS = Level("endless", "endless", ORDER[-1], PATH[-1].unit)
LEVELS = {level.id: level for level in (*PATH, *TESTS.values(), ENDLESS)}


@cache
def leading_to(level: Level) -> tuple[Level, ...]:
    """The levels before it, less any further ones that its player may have gone round."""
    met = level.stage if level.is_further else None
    place = PLACE.get(level.id, PLACE[IN_STAGE[level.stage][-1].id])
    return tuple(each for each in PATH[:place] if each.stage == met or not each.is_further)
