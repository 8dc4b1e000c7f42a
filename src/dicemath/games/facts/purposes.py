"""Why a run is played. A new purpose is a subclass with its own `kind`, added to `AnyPurpose`."""

from collections.abc import Sequence
from math import ceil
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from dicemath.games.curriculum.facts import TABLES
from dicemath.games.curriculum.levels import LEVELS
from dicemath.games.curriculum.questions import Question
from dicemath.games.curriculum.tables import Tables, tables_in_words
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import HomeworkId
from dicemath.words import Message, msg

_TITLES: dict[TopicName, Message] = {
    "sums": msg("Adding facts"),
    "tables": msg("Times tables"),
    "powers": msg("Squares and cubes"),
}


def title_of(topic: TopicName, tables: tuple[int, ...] = ()) -> Message:
    return tables_in_words(tables) if 0 < len(tables) < len(TABLES) else _TITLES[topic]


class Purpose(FrozenModel):
    subtitle: ClassVar[Message | None] = None
    tells: ClassVar[bool] = True  # whether each answer is right, and helps with one that is not
    asks_again: ClassVar[bool] = False  # what was missed
    # This many wrong of the last few end it early.
    too_hard: ClassVar[tuple[int, int] | None] = None
    seconds_between: ClassVar[int] = 0

    @property
    def seconds(self) -> int | None:
        """For each question."""
        return None

    @property
    def title(self) -> Message:
        raise NotImplementedError

    def ends_early(self, rights: Sequence[bool]) -> bool:
        if not self.too_hard:
            return False
        wrong, among = self.too_hard
        return rights[-among:].count(False) >= wrong


class OwnChoice(Purpose):
    kind: Literal["facts"] = "facts"
    topic: TopicName = "tables"
    tables: Tables = ()  # none, to leave it to the coach

    asks_again = True

    @property
    def title(self) -> Message:
        return title_of(self.topic, self.tables)


class Placement(Purpose):
    kind: Literal["placement"] = "placement"
    topic: TopicName = "tables"

    subtitle = msg("What do you know already?")
    too_hard = (6, 7)

    @property
    def title(self) -> Message:
        return title_of(self.topic)


class Homework(Purpose):
    kind: Literal["homework"] = "homework"
    id: HomeworkId
    topic: TopicName
    tables: Tables = ()

    subtitle = msg("Homework")

    @property
    def title(self) -> Message:
        return title_of(self.topic, self.tables)


class YearFour(Purpose):
    """A practice run of England's multiplication tables check."""

    kind: Literal["year_four"] = "year_four"
    id: HomeworkId | None = None  # if a teacher set it
    extra_seconds: int = 0  # that the pupil has for a round of a lesson

    tells = False
    seconds_between = 3

    @property
    def seconds(self) -> int:
        """Extra time stretches a question as it does a usual round of 90 seconds."""
        return 6 + ceil(6 * self.extra_seconds / 90)

    @property
    def title(self) -> Message:
        return msg("Year 4 practice check")


class OnTheJourney(Purpose):
    kind: Literal["level"] = "level"
    level: str

    too_hard = (4, 5)  # by then it cannot be passed, and a gentler go is more use

    @property
    def title(self) -> Message:
        return LEVELS[self.level].title


class SameQuestions(Purpose):
    """From a "Beat my score" link."""

    kind: Literal["same_questions"] = "same_questions"
    questions: Annotated[tuple[Question, ...], Field(min_length=1, max_length=100)]

    @property
    def title(self) -> Message:
        return msg("Beat my score")


AnyPurpose = OwnChoice | OnTheJourney | Placement | Homework | YearFour | SameQuestions
