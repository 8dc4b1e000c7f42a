"""What an equation may do with the dice. The referee and the solver both go by this one value."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from dicemath.maths.arguments import MIN_DICE, bad_input, checked_dice
from dicemath.maths.expression import OPERATIONS
from dicemath.words import msg

Use = Literal["all", "some", "any"]
"""Whether an equation spends every die, two or more, or one or more."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Rules that cannot be are refused with `bad_input`."""

    ops: str = OPERATIONS
    """Kept easiest first, so that equal rules share the solver's tables."""
    use: Use = "all"
    whole: bool = False
    """Every step must make a whole number above 0."""
    free_powers: bool = False
    """A die may carry a power that spends no die. There is then no other kind of power."""

    def __post_init__(self) -> None:
        if not isinstance(self.ops, str) or not self.ops or self.ops.strip(OPERATIONS):
            raise bad_input(
                msg("The operations must be one or more of {signs}, such as +-.", signs=OPERATIONS)
            )
        if self.use not in get_args(Use):
            raise bad_input(msg('`use` must be "all", "some" or "any".'))
        for name in ("whole", "free_powers"):
            if not isinstance(getattr(self, name), bool):
                raise bad_input(msg("`{argument}` must be True or False.", argument=name))
        object.__setattr__(self, "ops", "".join(op for op in OPERATIONS if op in self.ops))

    def sizes(self, dice: int) -> range:
        """How many of so many dice an equation may spend."""
        return range({"all": dice, "some": MIN_DICE, "any": 1}[self.use], dice + 1)


def checked_roll(dice: Iterable[int], rules: Rules | str) -> tuple[tuple[int, ...], Rules]:
    """The dice in rising order, and their rules. Operations alone mean the standard rules."""
    rules = _standard(rules) if isinstance(rules, str) else rules
    return checked_dice(dice, least=1 if rules.use == "any" else MIN_DICE), rules


_standard = lru_cache(maxsize=64)(Rules)
