"""Why a go is played. Its purpose gives its title, length, hints and dealing.

A new one is a subclass with its own `kind`. Override what differs, and add it to `AnyPurpose`.
"""

from dataclasses import replace
from datetime import date
from itertools import islice
from typing import Annotated, ClassVar, Literal, Protocol

from pydantic import Field

from dicemath.games.curriculum import endless, stages
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.levels import ENDLESS, LEVELS, ROLLS_IN_A_GO, ROLLS_IN_A_TEST, TESTS
from dicemath.games.curriculum.topics import TOPICS, Topic
from dicemath.games.forms.models import FrozenModel
from dicemath.games.practice.events import Puzzle
from dicemath.games.practice.modes import LENGTH, PRESETS, Activity, maths_of
from dicemath.games.rolls.chosen_rolls import Grade, dealt_question
from dicemath.games.rolls.fresh_rolls import Question, Questions, question_of
from dicemath.ids import HomeworkId
from dicemath.solver import solve
from dicemath.words import Message, msg

HomeworkKind = Literal["homework", "check"]

CHECK: tuple[Grade, ...] = ("easy",) * 3 + ("medium",) * 3 + ("hard",) * 3
_DRAWN = 5
_TRIES = 400  # for a roll that is new


class Coach(Protocol):
    """What a purpose deals with. It knows the learner, and gives each puzzle its hints."""

    seed: str
    number: int  # of the puzzle, from 0
    slips: int  # this go's rolls that won less than three stars
    in_checks: Questions  # what they have been asked in checks

    def lately(self) -> Questions: ...
    def puzzle(self, question: Question) -> Puzzle: ...
    def set_by_teacher(self) -> Puzzle | None: ...
    def missed(self) -> Puzzle | None: ...
    def at_their_edge(self) -> Puzzle: ...
    def daily(self, day: date) -> Puzzle: ...


class Purpose(FrozenModel):
    subtitle: ClassVar[Message | None] = None
    gives_hints: ClassVar[bool] = True
    wrong_results: ClassVar[int] = 5  # after this many, a roll's answer is shown
    stars_to_pass: ClassVar[int | None] = None  # which finish its stage
    lives: ClassVar[int | None] = None  # it ends after so many rolls that were not solved
    # One roll that may be left open for good: any closer answer counts, and each way wins at once.
    is_hunt: ClassVar[bool] = False

    @property
    def stage(self) -> Idea | None:
        """Of the journey, whose rolls never come back in other practice."""
        return None

    @property
    def homework(self) -> HomeworkId | None:
        return None

    def maths(self, go: Activity) -> Topic:
        return maths_of(go.mode, go.topic)

    def title(self, go: Activity) -> Message:
        return msg("Quick facts") if go.mode == "drill" else PRESETS[go.mode].title

    def length(self, go: Activity) -> int:
        return LENGTH[go.mode]

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        return coach.missed() or coach.at_their_edge()


class OwnChoice(Purpose):
    kind: Literal["own_choice"] = "own_choice"


class _OnTheJourney(Purpose):
    idea: Idea
    level: str | None = None  # None for a go that was begun before there were levels
    pitch: Annotated[float, Field(ge=0, le=stages.TOP_PITCH)] = 0.5

    @property
    def stage(self) -> Idea:
        return self.idea

    def maths(self, go: Activity) -> Topic:
        stage, topic = stages.STAGES[self.idea], TOPICS[go.topic]
        if dice := self.level and LEVELS[self.level].dice:
            return stage.maths(dice, self.pitch)
        return replace(topic, rolls=topic.rolls.model_copy(update={"ops": stage.ops}))

    def title(self, go: Activity) -> Message:
        return stages.STAGES[self.idea].title

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        if go.mode == "drill":
            return super().deal(go, coach)
        rolls, pitch = self.maths(go).rolls, self.pitch_of(coach)
        throw = stages.pitched(self.idea, rolls, pitch, coach.seed, coach.lately())
        puzzle = coach.puzzle(question_of(rolls, throw))
        [hints] = puzzle.hints.values()  # the last is the answer, which is no clue
        return puzzle.model_copy(update={"clues": min(stages.clues_at(pitch), len(hints) - 1)})

    def pitch_of(self, coach: Coach) -> float:
        return self.pitch


class Stage(_OnTheJourney):
    kind: Literal["stage"] = "stage"

    def length(self, go: Activity) -> int:
        return ROLLS_IN_A_GO

    def pitch_of(self, coach: Coach) -> float:
        return stages.pitch_of_roll(self.pitch, ROLLS_IN_A_GO - 1 - coach.number, coach.slips)


class TestingOut(_OnTheJourney):
    kind: Literal["testing_out"] = "testing_out"

    subtitle = msg("Testing out")
    gives_hints = False
    stars_to_pass = TESTS["fractions"].needs

    def length(self, go: Activity) -> int:
        return ROLLS_IN_A_TEST


class Endless(Purpose):
    kind: Literal["endless"] = "endless"
    start: int = 0  # its height

    gives_hints = False
    wrong_results = 2
    lives = endless.LIVES

    @property
    def stage(self) -> Idea:
        return ENDLESS.stage

    def maths(self, go: Activity) -> Topic:
        return endless.MATHS

    def title(self, go: Activity) -> Message:
        return ENDLESS.title

    def length(self, go: Activity) -> int:
        return endless.LONGEST

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        height = self.start + coach.number
        return coach.puzzle(endless.question_at(height, coach.seed, coach.lately()))


class Daily(Purpose):
    kind: Literal["daily"] = "daily"
    day: date

    wrong_results = 25  # it has no second go
    is_hunt = True

    def title(self, go: Activity) -> Message:
        return msg("The daily roll")

    def length(self, go: Activity) -> int:
        return 1

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        return coach.daily(self.day)


class _SetByTeacher(Purpose):
    """The learner sees this, so it says nothing of their group."""

    id: HomeworkId
    puzzles: int

    @property
    def homework(self) -> HomeworkId:
        return self.id

    def length(self, go: Activity) -> int:
        return self.puzzles


class Homework(_SetByTeacher):
    kind: Literal["homework"] = "homework"

    def title(self, go: Activity) -> Message:
        return msg("Homework")

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        return coach.set_by_teacher() or super().deal(go, coach)


class Check(_SetByTeacher):
    kind: Literal["check"] = "check"

    gives_hints = False

    def title(self, go: Activity) -> Message:
        return msg("Your check")

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        """Each pupil has rolls of their own, so nobody can copy. Each is the middle one of a few
        of its grade, so that the luck of the dice hardly makes one sitting easier than another.
        """
        chosen = self.maths(go).rolls.model_copy(
            update={"difficulty": CHECK[coach.number], "no_brackets": True}
        )
        dealt = (dealt_question(chosen, coach.seed, attempt) for attempt in range(_TRIES))
        new = [*islice((each for each in dealt if each not in coach.in_checks), _DRAWN)]
        drawn = new or [dealt_question(chosen, coach.seed, 0)]
        drawn.sort(key=lambda each: solve(each[1], each[0], chosen.ops).difficulty)
        return coach.puzzle(drawn[len(drawn) // 2])


class SameRolls(Purpose):
    """From a "Beat my score" link: somebody else's rolls, by the rules that they had."""

    kind: Literal["same_rolls"] = "same_rolls"
    like: OwnChoice | Stage | Endless = OwnChoice()
    rolls: Annotated[tuple[Question, ...], Field(min_length=1, max_length=endless.LONGEST)]

    def maths(self, go: Activity) -> Topic:
        return self.like.maths(go)

    def title(self, go: Activity) -> Message:
        return msg("Beat my score")

    def length(self, go: Activity) -> int:
        return len(self.rolls)

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        """A roll that was met lately moves no level, since a link can be played over and over."""
        target, dice = self.rolls[coach.number]
        is_met = (target, tuple(sorted(dice))) in coach.lately()
        return coach.puzzle((target, dice)).model_copy(update={"again": is_met})


AnyPurpose = OwnChoice | Stage | TestingOut | Endless | Daily | Homework | Check | SameRolls
