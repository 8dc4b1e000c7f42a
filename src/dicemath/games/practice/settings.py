"""The learner's choices in practice."""

from datetime import date
from typing import Annotated, Literal, Self

from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.stages import STAGES
from dicemath.games.curriculum.topics import TOPIC_LABELS, TOPICS, Topic, TopicName
from dicemath.games.forms.fields import CLOCKS, MATHS, PLAYING, Seconds, form, seconds
from dicemath.games.forms.models import FrozenModel, Preset
from dicemath.words import DiceMathError, Message, msg

Mode = Literal["closest", "ways", "drill"]
AssignmentKind = Literal["homework", "check"]

SEATS = range(1, 2)
FACTS = TOPICS["powers"].facts
"""The squares and cubes up to 12, each as its base and exponent."""
TARGETS = TOPICS["powers"].targets
LENGTH: dict[Mode, int] = {"closest": 5, "ways": 3, "drill": 10}
"""How many puzzles make one go."""
STAGE_LENGTH, TEST_LENGTH = 5, 3

PRESETS = {
    "closest": Preset(msg("Get closest"), msg("Five rolls, picked for you")),
    "ways": Preset(msg("Find every way"), msg("One target, several ways"), {"mode": "ways"}),
    "drill": Preset(msg("Squares and cubes"), msg("Ten quick questions"), {"mode": "drill"}),
}
_AIMS = {
    "sums": msg("Rolls can be aimed at a number from 2 to 20."),
    "tables": msg("Rolls can be aimed at a number in the times tables, from 4 to 144."),
    "powers": msg("Rolls can be aimed at a square or a cube from 4 to 1728."),
}


class Assigned(FrozenModel):
    """What a teacher has set. The learner sees this, so it says nothing of their group."""

    id: str
    kind: AssignmentKind
    length: int


class Settings(FrozenModel):
    mode: Annotated[
        Mode,
        form(msg("Practice"), group=PLAYING, labels={name: p.title for name, p in PRESETS.items()}),
    ] = "closest"
    topic: Annotated[TopicName, form(msg("Maths"), group=MATHS, labels=TOPIC_LABELS)] = "powers"
    target: Annotated[
        int | None,
        form(msg("One target only"), group=PLAYING, when={"mode": ["closest", "ways"]}),
    ] = None
    puzzle_seconds: Annotated[
        Seconds | None, form(msg("Time for each"), group=CLOCKS, labels=seconds(10, 60, 120))
    ] = None
    stage: Idea | None = None  # of the journey
    testing_out: bool = False  # of that stage
    daily: date | None = None  # the day whose roll it is, at the level `topic`
    assignment: Assigned | None = None

    @classmethod
    def for_stage(cls, idea: Idea, testing_out: bool = False) -> Self:
        stage = STAGES[idea]
        return cls(mode=stage.mode, topic=stage.topic, stage=idea, testing_out=testing_out)

    @property
    def maths(self) -> Topic:
        return STAGES[self.stage].maths if self.stage else TOPICS[self.topic]

    @property
    def title(self) -> Message:
        if self.daily:
            return msg("The daily roll")
        if self.assignment:
            return msg("Homework") if self.assignment.kind == "homework" else msg("Your check")
        if self.stage:
            return self.maths.title
        other_facts = self.mode == "drill" and self.topic != "powers"
        return msg("Quick facts") if other_facts else PRESETS[self.mode].title

    @property
    def length(self) -> int:
        if self.daily:
            return 1
        if self.assignment:
            return self.assignment.length
        if self.stage:
            return TEST_LENGTH if self.testing_out else STAGE_LENGTH
        return LENGTH[self.mode]

    @property
    def gives_hints(self) -> bool:
        return not (self.testing_out or (self.assignment and self.assignment.kind == "check"))


def vet(settings: Settings) -> None:
    if settings.daily:
        raise DiceMathError("bad_input", msg("Begin the daily roll from its own page."))
    if settings.assignment:
        raise DiceMathError("bad_input", msg("Begin homework and checks from the front page."))
    stage, testing_out = settings.stage, settings.testing_out
    if settings != Settings.for_stage(stage, testing_out) if stage else testing_out:
        raise DiceMathError("bad_input", msg("A stage has its own rules. Begin it from the map."))
    aims = () if settings.mode == "drill" else TOPICS[settings.topic].targets
    if settings.target not in (None, *aims):
        raise DiceMathError("bad_input", _AIMS[settings.topic])
