"""Rolls with a target and scoring dice, as Powers, lessons, practice and worksheets deal them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dicemath.games.forms.fields import DICE, MATHS, Operations, RoundCode, form
from dicemath.games.forms.labels import Unit
from dicemath.games.forms.models import Compact, FrozenModel, Preset
from dicemath.games.rolls import tiles as number_tiles
from dicemath.games.rolls.brackets import needs_no_brackets
from dicemath.maths.arguments import MAX_DICE, MAX_FACE
from dicemath.maths.codes import Luck
from dicemath.maths.dice import numbered
from dicemath.maths.equation import Equation
from dicemath.maths.rules import Rules, Use
from dicemath.maths.show import show_number
from dicemath.solver import Solution, closest, solve
from dicemath.words import DiceMathError, msg

CLOSE = 10
BIGGEST_TARGET = 10**9
BIGGEST_DRAWN = 9999
# `vet` refuses settings that suit under WANTED of a sample of rolls, so TRIES is ample for a deal.
WANTED, TRIES = 3, 5000

Face = Annotated[int, Field(ge=0, le=MAX_FACE)]
Faces = Annotated[tuple[Face, ...], Field(min_length=1, max_length=100), Unit.NUMBERS]
TargetKind = Literal["power", "product", "sum", "die", "range", "fixed"]
Throw = tuple[tuple[int, ...], tuple[int, ...]]  # the target dice, then the scoring dice
_ROLLED = {"target": ["power", "product", "sum"]}
_DRAWN = {"target": ["range"]}
_HARDLY_EVER = {
    "any": msg(
        "These dice can hardly ever make an equation. "
        "Allow more operations, or change the dice or the kind of rolls."
    ),
    "close": msg(
        "These dice can hardly ever get close. "
        "Allow more operations, or change the dice or the kind of rolls."
    ),
    "exact": msg(
        "These dice can hardly ever hit the target. "
        "Allow more operations, or change the dice or the kind of rolls."
    ),
}


_rules = lru_cache(maxsize=64)(Rules)  # each answer asks, and making them checks them


class RollSettings(FrozenModel):
    rolls: Annotated[
        Literal["any", "close", "exact"],
        form(
            msg("Rolls"),
            msg("Close rolls have an answer within 10. Exact rolls can hit the target."),
            group=MATHS,
            labels={"any": msg("Any"), "close": msg("Close"), "exact": msg("Exact")},
        ),
    ] = "any"
    ops: Operations = "+-*/^"
    use: Annotated[
        Use,
        form(
            msg("Dice to use"),
            group=MATHS,
            labels={
                "all": msg("Use every die"),
                "some": msg("Any two or more"),
                "any": msg("Any of the dice"),
            },
        ),
    ] = "all"
    whole: Annotated[
        bool,
        form(
            msg("Whole-number steps"),
            msg("Every step must make a whole number above 0."),
            group=MATHS,
        ),
    ] = False
    target: Annotated[
        TargetKind,
        form(
            msg("The target is"),
            group=MATHS,
            labels={
                "power": msg("A power"),
                "product": msg("A product"),
                "sum": msg("A sum"),
                "die": msg("One die"),
                "range": msg("From a range"),
                "fixed": msg("Fixed"),
            },
        ),
    ] = "power"
    fixed_target: Annotated[
        int,
        Field(ge=0, le=BIGGEST_TARGET),
        form(msg("Fixed target"), group=MATHS, when={"target": ["fixed"]}),
    ] = 24
    lowest_target: Annotated[
        int, Field(ge=0, le=BIGGEST_DRAWN), form(msg("Lowest target"), group=MATHS, when=_DRAWN)
    ] = 1
    highest_target: Annotated[
        int, Field(ge=0, le=BIGGEST_DRAWN), form(msg("Highest target"), group=MATHS, when=_DRAWN)
    ] = 100
    show_target: Annotated[
        bool,
        form(
            msg("Show the target's value"),
            msg("Off: you see only 7², not 49."),
            group=MATHS,
            when=_ROLLED,
        ),
    ] = True
    no_brackets: Annotated[
        bool,
        form(
            msg("No brackets needed"),
            msg("Each roll has a best answer without them."),
            group=MATHS,
            when={"target": ["product"]},
        ),
    ] = False
    blue_die: Annotated[
        Faces,
        form(
            msg("Blue die"),
            group=DICE,
            widget="faces",
            when={"target": [*_ROLLED["target"], "die"]},
        ),
    ] = numbered(12)
    red_die: Annotated[Faces, form(msg("Red die"), group=DICE, widget="faces", when=_ROLLED)] = (
        2,
        3,
    )
    tiles: Annotated[
        bool,
        form(
            msg("Number tiles"),
            msg("The tiles are six from: two each of 1 to 10, and one each of 25, 50, 75 and 100."),
            group=DICE,
        ),
    ] = False
    large: Annotated[
        int,
        Field(ge=0, le=len(number_tiles.LARGE)),
        form(msg("Large numbers"), group=DICE, widget="stepper", when={"tiles": [True]}),
    ] = 1
    scoring_dice: Annotated[
        tuple[Faces, ...],
        Field(min_length=3, max_length=MAX_DICE),
        Unit.DICE,
        form(msg("Scoring dice"), group=DICE, widget="dice-faces", when={"tiles": [False]}),
    ] = ((2, 3, 4, 5, 6),) * 3
    code: RoundCode = None

    @model_validator(mode="after")
    def _every_target_exists(self) -> Self:
        if self.target == "power":
            if 0 in self.blue_die and 0 in self.red_die:
                raise DiceMathError(
                    "bad_input", msg("0⁰ has no value: take the 0 off one target die.")
                ).about("red_die")
            if max(self.blue_die) ** max(self.red_die) > BIGGEST_TARGET:
                raise DiceMathError(
                    "bad_input", msg("Those target dice make targets over a billion.")
                ).about("red_die")
        if self.target == "range" and self.lowest_target > self.highest_target:
            raise DiceMathError(
                "bad_input", msg("The highest target can't be below the lowest.")
            ).about("highest_target")
        return self

    @property
    def rules(self) -> Rules:
        return _rules(self.ops, self.use, self.whole)

    @property
    def target_dice(self) -> tuple[Sequence[int], ...]:
        """A range is one die, with a face for each target."""
        match self.target:
            case "fixed":
                return ()
            case "die":
                return (self.blue_die,)
            case "range":
                return (range(self.lowest_target, self.highest_target + 1),)
        return self.blue_die, self.red_die

    @property
    def dice_count(self) -> int:
        return number_tiles.DRAWN if self.tiles else len(self.scoring_dice)

    def scoring_throw(self, luck: Luck) -> tuple[int, ...]:
        return number_tiles.draw(luck, self.large) if self.tiles else luck.roll(self.scoring_dice)

    @property
    def comes_before_brackets(self) -> bool:
        return self.no_brackets and self.target == "product" and "^" not in self.ops

    def allows(self, dice: tuple[int, ...], target: int) -> bool:
        """Whether the roll needs nothing that is ruled out."""
        must_be_plain = self.no_brackets and self.target == "product"
        return not must_be_plain or needs_no_brackets(dice, target, self.rules)

    def target_of(self, shown: Sequence[int]) -> int:
        return target_value(self.target, shown) if shown else self.fixed_target


JUNIOR = Preset(
    msg("Junior"),
    msg("+ and − up to 12"),
    {
        "target": "sum",
        "blue_die": numbered(6),
        "red_die": numbered(6),
        "scoring_dice": (numbered(6),) * 3,
        "ops": "+-",
        "rolls": "exact",
    },
)
SIX_NUMBERS = Preset(
    msg("Six numbers"),
    msg("Any of six numbers, for a target up to 999"),
    {
        "tiles": True,
        "target": "range",
        "lowest_target": 101,
        "highest_target": 999,
        "ops": "+-*/",
        "use": "any",
        "whole": True,
    },
)


def target_value(kind: TargetKind, shown: Sequence[int]) -> int:
    if len(shown) == 1:
        return shown[0]
    blue, red = shown
    return int(blue**red) if kind == "power" else blue * red if kind == "product" else blue + red


def target_typeset(kind: TargetKind, shown: Sequence[int]) -> str:
    """Two target dice as a question, such as `7^{2}`."""
    return {"power": "{}^{{{}}}", "product": "{} × {}", "sum": "{} + {}"}[kind].format(*shown)


class Way(Compact):
    """An equation as the log keeps it, so that nothing has to parse it again."""

    typeset: str
    key: str
    value: Fraction

    @classmethod
    def of(cls, equation: Equation) -> "Way":
        return _shared_way(equation.typeset, equation.way, *equation.value.as_integer_ratio())

    def __reduce__(self) -> tuple[object, ...]:
        """So that those which come from a worker are shared too."""
        return _shared_way, (self.typeset, self.key, *self.value.as_integer_ratio())


@lru_cache(maxsize=16_384)  # a server's lessons hold the same ways many times over
def _shared_way(typeset: str, key: str, numerator: int, denominator: int) -> Way:
    return Way(typeset=typeset, key=key, value=Fraction(numerator, denominator))


@dataclass(frozen=True)
class Worked:
    """An equation with what it makes."""

    typeset: str
    makes: str

    @classmethod
    def of(cls, way: Way) -> Self:
        return cls(way.typeset, show_number(way.value))


class Roll(Compact):
    """The dice, with their answer key."""

    target_dice: tuple[int, ...]
    target: int
    dice: tuple[int, ...]
    best: Fraction  # the least possible distance
    ways: tuple[Way, ...]  # at that distance, simplest first
    complete: bool

    @property
    def has_plain_way(self) -> bool:
        """One with no brackets, whose result is a whole number."""
        return any("(" not in way.typeset and way.value.denominator == 1 for way in self.ways)

    @classmethod
    def of(cls, throw: Throw, target: int, found: Solution) -> Self:
        return cls(
            target_dice=throw[0],
            target=target,
            dice=throw[1],
            best=found.distance,
            ways=tuple(map(Way.of, found.ways)),
            complete=found.complete,
        )


def solved(settings: RollSettings, throw: Throw, limit: int = 100) -> Roll:
    target_dice, dice = throw
    target = settings.target_of(target_dice)
    return Roll.of(throw, target, solve(dice, target, settings.rules, limit))


def throws(settings: RollSettings, seed: str, number: int, tries: int = TRIES) -> Iterator[Throw]:
    """The throws that suit the settings for roll `number` (from 0). The first is the one dealt."""
    luck = Luck(settings.code or seed, "powers", number)
    within = {"any": None, "close": CLOSE, "exact": 0}[settings.rolls]
    for _ in range(tries):
        target_dice, dice = luck.roll(settings.target_dice), settings.scoring_throw(luck)
        try:
            [best] = closest(dice, settings.target_of(target_dice), settings.rules)
        except DiceMathError:  # these dice allow no equation at all
            continue
        is_near = within is None or best <= within
        if is_near and settings.allows(dice, settings.target_of(target_dice)):
            yield target_dice, dice


def sample_size(settings: RollSettings) -> int:
    """Six dice are slow to solve, so their throws must suit more often."""
    return 40 if settings.dice_count == MAX_DICE else 300


def vet(settings: RollSettings) -> None:
    if len(list(islice(throws(settings, "vet", 0, sample_size(settings)), WANTED))) < WANTED:
        raise DiceMathError("unplayable", _HARDLY_EVER[settings.rolls])
