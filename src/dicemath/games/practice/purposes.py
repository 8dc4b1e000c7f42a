"""Why a go is played. Its purpose gives its title, length, hints and dealing.

A new one is a subclass with its own `kind`. Override what differs, and add it to `AnyPurpose`.
"""

from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import ClassVar, Literal, Protocol

from dicemath.games.curriculum import stages
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.topics import TOPICS, Topic
from dicemath.games.forms.models import FrozenModel
from dicemath.games.practice.events import Puzzle
from dicemath.games.practice.modes import LENGTH, PRESETS, Activity
from dicemath.games.rolls.chosen_rolls import Grade, dealt_question
from dicemath.games.rolls.fresh_rolls import Question, Questions, question_of
from dicemath.ids import HomeworkId
from dicemath.maths.codes import Luck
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
    in_checks: Questions  # what they have been asked in checks

    def lately(self) -> Questions: ...
    def puzzle(self, question: Question) -> Puzzle: ...
    def set_by_teacher(self) -> Puzzle | None: ...
    def missed(self) -> Puzzle | None: ...
    def at_their_edge(self) -> Puzzle: ...
    def best_suited(self, questions: Iterable[Question]) -> Puzzle: ...
    def daily(self, day: date) -> Puzzle: ...


class Purpose(FrozenModel):
    subtitle: ClassVar[Message | None] = None
    gives_hints: ClassVar[bool] = True
    wrong_results: ClassVar[int] = 5  # after this many, a roll's answer is shown
    stars_to_pass: ClassVar[int | None] = None  # which finish its stage
    # One roll that may be left open for good: any closer answer counts, and each way wins at once.
    is_hunt: ClassVar[bool] = False

    @property
    def stage(self) -> Idea | None:
        """Of the journey, if its stars count towards one."""
        return None

    @property
    def homework(self) -> HomeworkId | None:
        return None

    def maths(self, go: Activity) -> Topic:
        return TOPICS[go.topic]

    def title(self, go: Activity) -> Message:
        other_facts = go.mode == "drill" and go.topic != "powers"
        return msg("Quick facts") if other_facts else PRESETS[go.mode].title

    def length(self, go: Activity) -> int:
        return LENGTH[go.mode]

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        return coach.missed() or coach.at_their_edge()


class OwnChoice(Purpose):
    kind: Literal["own_choice"] = "own_choice"


class _OnTheJourney(Purpose):
    idea: Idea

    @property
    def stage(self) -> Idea:
        return self.idea

    def maths(self, go: Activity) -> Topic:
        return stages.STAGES[self.idea].maths

    def title(self, go: Activity) -> Message:
        return self.maths(go).title

    def _best_of(self, few: int, go: Activity, coach: Coach) -> Puzzle:
        maths, lately = self.maths(go), coach.lately()
        if go.mode == "drill":
            fresh = [f for f in maths.facts if (sum(f), tuple(sorted(f))) not in lately]
            fact = Luck(coach.seed, "fact").pick(fresh)
            return coach.puzzle((sum(fact), fact))
        throws = islice(stages.throws(self.idea, coach.seed, lately), few)
        return coach.best_suited(question_of(maths.rolls, throw) for throw in throws)


class Stage(_OnTheJourney):
    kind: Literal["stage"] = "stage"

    def length(self, go: Activity) -> int:
        return 5

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        return coach.missed() or self._best_of(4, go, coach)


class TestingOut(_OnTheJourney):
    kind: Literal["testing_out"] = "testing_out"

    subtitle = msg("Testing out")
    gives_hints = False
    stars_to_pass = 8  # of 9, which forgives a slip

    def length(self, go: Activity) -> int:
        return 3

    def deal(self, go: Activity, coach: Coach) -> Puzzle:
        return self._best_of(1, go, coach)  # a test is not made to suit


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
        chosen = self.maths(go).rolls.model_copy(update={"difficulty": CHECK[coach.number]})
        dealt = (dealt_question(chosen, coach.seed, attempt) for attempt in range(_TRIES))
        new = [*islice((each for each in dealt if each not in coach.in_checks), _DRAWN)]
        drawn = new or [dealt_question(chosen, coach.seed, 0)]
        drawn.sort(key=lambda each: solve(each[1], each[0], chosen.ops).difficulty)
        return coach.puzzle(drawn[len(drawn) // 2])


AnyPurpose = OwnChoice | Stage | TestingOut | Daily | Homework | Check
