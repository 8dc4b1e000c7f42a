"""What can happen in practice."""

from typing import Literal, Self

from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.forms.models import Compact, FrozenModel
from dicemath.games.kit.protocol import Event, Mistake
from dicemath.games.kit.seating import SEATING_EVENTS
from dicemath.games.practice.modes import Mode
from dicemath.games.practice.upgrades import advice_to_phrase, hints_to_phrases, slips_to_kinds
from dicemath.games.rolls.target_rolls import Roll, Way
from dicemath.maths.equation import Equation
from dicemath.words.stored import StoredMessage

Ending = Literal["solved", "gave_up", "time", "wrong"]
SlipKind = Literal[
    "power_as_product",
    "power_swapped",
    "left_to_right",
    "brackets_ignored",
    "added_first",
    "multiplied_first",
    "subtraction_reversed",
    "division_reversed",
    "added_for_times",
    "neighbouring_fact",
    "digits_swapped",
]


class Puzzle(FrozenModel):
    """A roll to play. In the drill its dice are a fact's two numbers, and its one way is that."""

    roll: Roll
    difficulty: float
    # By the key of the way that they lead to, easiest way first.
    hints: dict[str, tuple[StoredMessage, ...]]
    again: bool = False  # it was missed before
    clues: int = 0  # how many of its hints are shown from the start, and cost no star


class Effort(Compact):
    """The steps of one answer, which is what a learner's estimates rest on."""

    steps: tuple[str, ...]  # an operation's sign, or a power with its numbers: 4^3
    suspects: tuple[int, ...] = ()  # one of these steps was wrong
    slip: SlipKind | None = None

    @classmethod
    def of(
        cls, equation: Equation, suspects: tuple[int, ...] = (), slip: SlipKind | None = None
    ) -> Self:
        steps = (f"{s.left}^{s.right}" if s.op == "^" else s.op for s in equation.steps)
        return cls(steps=tuple(steps), suspects=suspects, slip=slip)


class Correction(FrozenModel):
    """A wrong result, put right."""

    way: Way
    stated: str
    advice: StoredMessage | None  # if a known slip explains it
    working: tuple[str, ...]
    effort: Effort


class Dealt(Event):
    upgrades = (hints_to_phrases,)

    puzzle: Puzzle
    deadline: int | None


class Found(Event):
    way: Way
    effort: Effort | None  # None where the working had been shown


class Corrected(Event):
    upgrades = (advice_to_phrase,)

    correction: Correction


class Hinted(Event):
    way: str


class Marked(Event):
    """A puzzle is over. It says all that progress needs, so that no go has to be replayed."""

    upgrades = (slips_to_kinds,)

    ending: Ending
    mode: Mode
    target: int
    dice: tuple[int, ...]
    difficulty: float
    again: bool
    credit: float  # from 0 to 1: how much of it was solved, less for each hint and wrong result
    stars: int
    efforts: tuple[Effort, ...]
    topic: TopicName = "powers"
    stage: Idea | None = None


class Stopped(Event):
    pass


EVENTS = (*SEATING_EVENTS, Mistake, Dealt, Found, Corrected, Hinted, Marked, Stopped)
