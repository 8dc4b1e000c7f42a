"""The teacher's choices for a lesson."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from dicemath.games.curriculum.tables import Tables
from dicemath.games.curriculum.topics import TOPICS, TopicName, topic_of
from dicemath.games.curriculum.weeks import WEEKS
from dicemath.games.forms.fields import MATHS, RealDice, Seconds, form, seconds
from dicemath.games.forms.labels import Label, Unit
from dicemath.games.forms.models import Preset
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.games.rolls.target_rolls import JUNIOR, SIX_NUMBERS
from dicemath.words import msg, msg_in

SEATS = range(201)  # with none, the class calls out and the teacher types
MOST_EXTRA_SECONDS = 600
NAME_LENGTH = 60
_LESSON = msg("Lesson")

ExtraSeconds = Annotated[
    int, Field(ge=0, le=MOST_EXTRA_SECONDS), Label(msg("Extra time")), Unit.SECONDS
]


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


class Settings(ChosenRolls):
    name: Annotated[
        str,
        Field(max_length=NAME_LENGTH),
        AfterValidator(_one_line),
        form(msg("The lesson's name"), group=_LESSON, widget="line", personal=True),
    ] = ""
    # dealing.py turns "rising" into the others.
    difficulty: Annotated[
        Literal["rising", "any", "easy", "medium", "hard"],
        form(
            msg("Difficulty"),
            msg("Rising opens gently, and ends with a hard roll. With a round code it is mixed."),
            group=MATHS,
            labels={
                "rising": msg("Rising"),
                "any": msg("Mixed"),
                "easy": msg("Easy"),
                "medium": msg("Medium"),
                "hard": msg("Hard"),
            },
        ),
    ] = "rising"  # type: ignore[assignment]
    rolls: Annotated[Literal["any", "close", "exact"], ChosenRolls.model_fields["rolls"]] = "close"
    rounds: Annotated[
        int, Field(ge=1, le=30), form(msg("Rounds"), group=_LESSON, widget="stepper")
    ] = 5
    round_seconds: Annotated[
        Seconds | None,
        form(msg("Time for a round"), group=_LESSON, labels=seconds(60, 90, 120, 180)),
    ] = 90
    friendly_names: Annotated[
        bool,
        form(
            msg("Friendly names"),
            msg("Pupils get names like Brave Otter, and type none."),
            group=_LESSON,
            personal=True,
        ),
    ] = False
    top_three: Annotated[
        bool,
        form(
            msg("Top three"),
            msg("Name those with the most stars at the end."),
            group=_LESSON,
            personal=True,
        ),
    ] = False
    groups: Annotated[
        bool,
        form(
            msg("Teach in groups"),
            msg("If the class has groups, each pupil gets dice that suit theirs."),
            group=_LESSON,
            personal=True,
        ),
    ] = True
    week: Annotated[
        Annotated[int, Field(ge=1, le=len(WEEKS))] | None,
        form(
            msg("Week of the six on powers"),
            msg("Its own five rolls come first."),
            group=_LESSON,
            widget="one-of",
            labels={None: msg_in("a setting's value", "None"), **{n: str(n) for n in WEEKS}},
        ),
    ] = None
    real_dice: RealDice = False
    # A lesson on times tables always asks for the product.
    show_target: Annotated[
        bool,
        form(
            msg("Show the target's value"),
            msg("Off: you see only 7², not 49."),
            group=MATHS,
            when={"target": ["power", "sum"]},
        ),
    ] = True
    no_brackets: Annotated[
        bool,
        form(
            msg("No brackets needed"),
            msg("This is for a round code. Without one, times tables never need them."),
            group=MATHS,
            when={"target": ["product"]},
        ),
    ] = False
    tables: Annotated[
        Tables,
        form(
            msg("Times tables"),
            group=MATHS,
            widget="tables",
            when={"target": ["product"]},
            personal=True,
        ),
    ] = ()

    @property
    def topic(self) -> TopicName:
        return topic_of(self.ops)

    @property
    def comes_before_brackets(self) -> bool:
        """Times tables do; but a round code deals what it always has."""
        is_tables = self.target == "product" and self.topic == "tables"
        return super().comes_before_brackets or (is_tables and not self.code)

    @property
    def asks_for_target(self) -> bool:
        return self.target == "product" or not self.show_target

    @property
    def chosen_tables(self) -> tuple[int, ...]:
        return self.tables if self.target == "product" else ()


PRESETS = {
    "lesson": Preset(msg("Squares and cubes"), msg("5 rounds of 90 seconds, from easy to hard")),
    "tables": TOPICS["tables"].preset,
    "sums": TOPICS["sums"].preset,
    "gentle": Preset(
        msg("Easy squares and cubes"),
        msg("Easy targets that can be hit"),
        {"rolls": "exact", "difficulty": "easy", "round_seconds": 120},
    ),
    "stretch": Preset(
        msg("Hard squares and cubes"),
        msg("Hard rolls, 2 minutes"),
        {"difficulty": "hard", "round_seconds": 120},
    ),
    "junior": JUNIOR,
    "six": SIX_NUMBERS,
}
PRESET_FOR: dict[TopicName, str] = {"sums": "sums", "tables": "tables", "powers": "lesson"}
