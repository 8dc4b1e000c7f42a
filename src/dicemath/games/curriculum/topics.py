"""What maths a roll uses: its dice, its operations and its kind of target."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal

from dicemath.games.forms.models import Preset
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.maths.dice import numbered
from dicemath.words import Message, msg

TopicName = Literal["sums", "tables", "powers"]
Fact = tuple[int, int]

_TWO_TO_TWELVE = tuple(range(2, 13))


@dataclass(frozen=True)
class Topic:
    title: Message
    blurb: Message
    sign: str  # between the two numbers of a fact
    rolls: ChosenRolls

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """Everything that the target dice can show."""
        return tuple((blue, red) for red, blue in product(self.rolls.red_die, self.rolls.blue_die))

    @cached_property
    def targets(self) -> tuple[int, ...]:
        return tuple(sorted({self.rolls.target_of(fact) for fact in self.facts}))

    def fact_for(self, target: int) -> Fact:
        """The usual way to see a target: a square before a cube, and 6 × 6 before 3 × 12."""
        making = [fact for fact in self.facts if self.rolls.target_of(fact) == target]
        return making[0] if self.sign == "^" else min(making, key=max)

    def dice_for(self, target: int) -> tuple[int, ...]:
        """The target dice that show it."""
        return (target,) if self.rolls.target == "range" else self.fact_for(target)

    @property
    def preset(self) -> Preset:
        return Preset(self.title, self.blurb, self.rolls.model_dump(exclude_unset=True))


TOPICS: dict[TopicName, Topic] = {
    "sums": Topic(
        msg("Add and subtract"),
        msg("+ and − up to 20"),
        "+",
        ChosenRolls(
            target="sum",
            ops="+-",
            blue_die=numbered(10),
            red_die=numbered(10),
            scoring_dice=(numbered(10),) * 3,
            rolls="exact",
        ),
    ),
    "tables": Topic(
        msg("Times tables"),
        msg("× and ÷ up to 12 × 12"),
        "*",
        ChosenRolls(
            target="product",
            ops="+-*/",
            blue_die=_TWO_TO_TWELVE,
            red_die=_TWO_TO_TWELVE,
            scoring_dice=(tuple(range(2, 11)),) * 3,
            rolls="exact",
        ),
    ),
    "powers": Topic(
        msg("Squares and cubes"),
        msg("Up to 12² and 12³"),
        "^",
        ChosenRolls(blue_die=_TWO_TO_TWELVE, rolls="close"),
    ),
}
TOPIC_LABELS = {name: topic.title for name, topic in TOPICS.items()}


def topic_of(ops: str) -> TopicName:
    return "powers" if "^" in ops else "tables" if "*" in ops else "sums"
