"""Badges, personal bests and trophies: the part of a learner's record that is theirs to show.

None rewards speed, and none is lost by staying away.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from dicemath.coach.record.results import Result, Trial
from dicemath.games.practice.events import Effort
from dicemath.games.rolls.target_rolls import Way
from dicemath.maths.equation import Step, equation_in, with_result
from dicemath.maths.expression import Expression, Number, Operation, operations, typeset
from dicemath.maths.show import show_number

BadgeName = Literal[
    "bullseye",
    "brackets",
    "power",
    "below_zero",
    "fraction",
    "five_ways",
    "thousand",
    "zero_power",
    "law",
]
BestName = Literal["biggest", "ways", "run"]

_MANY_WAYS = 5
_A_RUN = 3  # the fewest puzzles that count as one


@dataclass(frozen=True)
class Badge:
    name: BadgeName
    room: str
    at: int
    shown: str  # the learner's own maths that earned it, typeset


@dataclass(frozen=True)
class Best:
    name: BestName
    value: int
    room: str
    at: int
    beaten: int | None = None  # their best before that room


@dataclass(frozen=True)
class Trophy:
    """For all the wins at one game against one bot, or against people."""

    game: str
    bot: int | None
    wins: int
    room: str  # of the first


@dataclass
class Honours:
    badges: list[Badge] = field(default_factory=list)
    bests: list[Best] = field(default_factory=list)
    trophies: list[Trophy] = field(default_factory=list)
    run: int = 0  # the latest puzzles in a row that won three stars

    def add(self, result: Result, room: str, at: int, game: str, bot: int | None) -> None:
        for trial in result.trials:
            ways = _own_ways(trial)
            for name, shown in _badges(ways, trial.target):
                if all(badge.name != name for badge in self.badges):
                    self.badges.append(Badge(name, room, at, shown))
            if trial.target and any(way.value == trial.target for way in ways):
                self._try(Best("biggest", trial.target, room, at))
            if (count := _most_ways(ways, trial.target)) > 1:
                self._try(Best("ways", count, room, at))
            if trial.mark and trial.mark.mode != "drill":
                self.run = self.run + 1 if trial.stars == 3 else 0
                if self.run >= _A_RUN:
                    self._try(Best("run", self.run, room, at))
        if result.outcome == "won":
            self._win(Trophy(game, bot, 1, room))

    def _try(self, new: Best) -> None:
        for place, old in enumerate(self.bests):
            if old.name == new.name:
                if new.value > old.value:
                    beaten = old.beaten if old.room == new.room else old.value
                    self.bests[place] = replace(new, beaten=beaten)
                return
        self.bests.append(new)

    def _win(self, new: Trophy) -> None:
        for place, old in enumerate(self.trophies):
            if (old.game, old.bot) == (new.game, new.bot):
                self.trophies[place] = replace(old, wins=old.wins + 1)
                return
        self.trophies.append(new)


def badge_milestone(name: BadgeName) -> str:
    return f"badge:{name}"


def badge_milestones(result: Result) -> set[str]:
    """By these a badge outlives the game in which it was won."""
    return {badge_milestone(name) for trial in result.trials for name in badges_in(trial)}


def badges_in(trial: Trial) -> list[BadgeName]:
    return [name for name, _ in _badges(_own_ways(trial), trial.target)]


@lru_cache(maxsize=4096)
def _read(written: str) -> tuple[Way, tuple[str, ...]]:
    """With its steps, sorted. An equation's own tree would take five times the memory."""
    equation = equation_in(written)
    return Way.of(equation), tuple(sorted(Effort.of(equation).steps))


def _own_ways(trial: Trial) -> list[Way]:
    """Not a drill's facts; nor an answer that was copied from a hint, which left no effort."""
    if trial.fact or (trial.mark and trial.mark.mode == "drill"):
        return []
    efforts = {tuple(sorted(e.steps)) for e in trial.efforts if not (e.suspects or e.slip)}
    read = map(_read, trial.right)
    return [way for way, steps in read if steps in efforts]


def _most_ways(ways: list[Way], target: int | None) -> int:
    """Of those that are equally close, above the target or below it."""
    return max(Counter(abs(way.value - (target or 0)) for way in ways).values(), default=0)


def _has_brackets(step: Operation) -> bool:
    """Around a sum or a difference, which would otherwise not be worked out first."""
    left, right = (isinstance(s, Operation) and s.op in "+-" for s in (step.left, step.right))
    return step.op != "+" and (right or (left and step.op != "-"))


_IN_A_STEP: dict[BadgeName, Callable[[Operation, Step], bool]] = {
    "brackets": lambda part, _: _has_brackets(part),
    "power": lambda _, step: step.op == "^" and min(step.left, step.right) > 1,
    "below_zero": lambda _, step: step.value < 0,
    "fraction": lambda _, step: step.value.denominator > 1,
    "zero_power": lambda _, step: step.op == "^" and step.right == 0,
}


def _badges(ways: list[Way], target: int | None) -> Iterator[tuple[BadgeName, str]]:
    """Each with the maths that earned it."""
    for way in ways:
        yield from _shown_by(way.typeset, target).items()
    if len(ways) >= _MANY_WAYS and _most_ways(ways, target) >= _MANY_WAYS:
        yield "five_ways", with_result(ways[-1])


@lru_cache(maxsize=4096)  # a class gives the same few answers, which are read after each round
def _shown_by(written: str, target: int | None) -> dict[BadgeName, str]:
    way = equation_in(written)
    names: list[BadgeName] = []
    if way.value == target:
        names += ["bullseye", "thousand"] if way.value >= 1000 else ["bullseye"]
    parts = list(operations(way.expression))
    for part, step in zip(parts, way.steps, strict=True):
        names += [name for name, shows in _IN_A_STEP.items() if shows(part, step)]
    shown = dict.fromkeys(names, with_result(way))
    if law := next(filter(None, map(_law, parts)), None):
        shown["law"] = law
    return shown


def _as_power(part: Expression) -> tuple[int, int] | None:
    """The base and the exponent of a die, or of one die raised to another."""
    match part:
        case Number(face=base):
            return base, 1
        case Operation(op="^", left=Number(face=base), right=Number(face=exponent)):
            return base, exponent
    return None


def _law(step: Operation) -> str | None:
    """The step as one power, if it raises a power again or combines two of one base."""
    left, right = _as_power(step.left), _as_power(step.right)
    if not (left and right) or left[0] < 2:
        return None
    (base, first), (other, second) = left, right
    if step.op == "^" and first > 1 and other > 1 and second == 1:
        exponent = first * other
    elif step.op in "*/" and base == other and max(first, second) > 1:
        exponent = first + second if step.op == "*" else first - second
    else:
        return None
    return f"{typeset(step)} = {base}^{{{show_number(Fraction(exponent))}}}"
