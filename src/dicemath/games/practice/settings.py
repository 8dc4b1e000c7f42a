"""The learner's choices in practice."""

from typing import Annotated, Self

from dicemath.games.curriculum.levels import Level
from dicemath.games.curriculum.stages import STAGES, comes_before_brackets
from dicemath.games.curriculum.topics import TOPICS, Topic
from dicemath.games.forms.fields import CLOCKS, PLAYING, Seconds, form, seconds
from dicemath.games.practice.modes import Activity
from dicemath.games.practice.purposes import AnyPurpose, Endless, OwnChoice, Stage, TestingOut
from dicemath.words import DiceMathError, Message, msg

SEATS = range(1, 2)
FACTS = TOPICS["powers"].facts
"""The squares and cubes up to 12, each as its base and exponent."""
TARGETS = TOPICS["powers"].targets

_AIMS = {
    "sums": msg("Rolls can be aimed at a number from 2 to 20."),
    "tables": msg("Rolls can be aimed at a number in the times tables, from 4 to 144."),
    "powers": msg("Rolls can be aimed at a square or a cube from 4 to 1728."),
}


class Settings(Activity):
    target: Annotated[
        int | None,
        form(msg("One target only"), group=PLAYING, when={"mode": ["closest", "ways"]}),
    ] = None
    puzzle_seconds: Annotated[
        Seconds | None, form(msg("Time for each"), group=CLOCKS, labels=seconds(10, 60, 120))
    ] = None
    purpose: AnyPurpose = OwnChoice()

    @classmethod
    def at_level(cls, level: Level, pitch: float, best_height: int = 0) -> Self:
        """The endless run starts half way up to their best."""
        if level.kind == "endless":
            return cls(purpose=Endless(start=best_height // 2))
        purpose = TestingOut if level.kind == "test" else Stage
        topic = STAGES[level.stage].topic
        return cls(topic=topic, purpose=purpose(idea=level.stage, level=level.id, pitch=pitch))

    @property
    def maths(self) -> Topic:
        return self.purpose.maths(self)

    @property
    def comes_before_brackets(self) -> bool:
        """One who is looking for every way may need them, whatever the topic."""
        if self.purpose.stage:
            return comes_before_brackets(self.purpose.stage)
        is_for_one_way = self.mode == "closest" and not self.purpose.is_hunt
        return is_for_one_way and self.maths.rolls.target == "product"

    @property
    def title(self) -> Message:
        return self.purpose.title(self)

    @property
    def length(self) -> int:
        return self.purpose.length(self)


def vet(settings: Settings) -> None:
    """For settings that a learner sends. Any other purpose has a use case that makes its own."""
    if settings.purpose != OwnChoice() or settings.mode == "drill":
        raise DiceMathError("bad_input", msg("Begin that from its own page."))
    aims = () if settings.mode == "six" else TOPICS[settings.topic].targets
    if settings.target not in (None, *aims):
        raise DiceMathError("bad_input", _AIMS[settings.topic])
