"""What a teacher sets, as homework or as a check, and the rolls that are dealt for it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from dicemath.coach.tutor.hints import teaching_way
from dicemath.coach.tutor.puzzles import Coach, puzzle_for
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum.groups import Group
from dicemath.games.curriculum.topics import TOPICS, Fact, TopicName
from dicemath.games.forms.models import FrozenModel
from dicemath.games.practice.events import Marked, Puzzle, SlipKind
from dicemath.games.practice.modes import Mode
from dicemath.games.practice.purposes import CHECK
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.chosen_rolls import dealt_question
from dicemath.games.rolls.fresh_rolls import Question
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation
from dicemath.solver import solve
from dicemath.words import Message

MOST: dict[Mode, int] = {"closest": 20, "ways": 10, "drill": 40}

_TRIES = 4000  # for rolls of the kind wanted
_RATINGS: dict[Group, float] = {"support": 1.5, "core": 3.5, "stretch": 5.5}
_SHARE_OF_FACTS: dict[Group, float] = {"support": 0.5, "core": 0.8, "stretch": 1}
# The maths in which each slip can be made, and the signs that a roll's easiest answer then needs.
_PRACTICE_FOR: dict[SlipKind, tuple[Mode, TopicName, tuple[str, ...]]] = {
    "power_as_product": ("drill", "powers", ()),
    "power_swapped": ("drill", "powers", ()),
    "left_to_right": ("closest", "tables", ("*", "+-")),
    "brackets_ignored": ("closest", "tables", ("(",)),
    "added_first": ("closest", "sums", ("+", "-")),
    "multiplied_first": ("closest", "tables", ("*", "/")),
    "subtraction_reversed": ("closest", "sums", ("-",)),
    "division_reversed": ("closest", "tables", ("/",)),
}


class Work(FrozenModel):
    mode: Mode = "closest"
    topic: TopicName = "powers"
    length: int = len(CHECK)
    rolls: tuple[Question, ...] = ()  # if they are the same for all
    slip: SlipKind | None = None  # that they are chosen for

    @property
    def settings(self) -> Settings:
        return Settings(mode=self.mode, topic=self.topic)

    @property
    def title(self) -> Message:
        return self.settings.title

    def puzzle(self, question: Question) -> Puzzle:
        return puzzle_for(self.mode, *question, topic=self.topic)


def same_for_all(work: Work, group: Group, seed: str) -> Work:
    """With rolls for a typical pupil of that group."""
    if work.mode != "drill":
        rolls = fitted(work, Skills(rating=_RATINGS[group]), seed)
    else:
        maths = TOPICS[work.topic]
        facts = sorted(maths.facts, key=maths.rolls.target_of)
        rolls = _facts(work, facts[: round(len(facts) * _SHARE_OF_FACTS[group])], seed)
    return work.model_copy(update={"rolls": rolls})


def fitted(work: Work, skills: Skills, seed: str) -> tuple[Question, ...]:
    """All at once, as paper needs. On a screen, each is picked after the one before is done."""
    skills = replace(skills, missed={}, recent=[])
    for number in range(work.length):
        puzzle = Coach(skills, work.settings, f"{seed}/{number}").at_their_edge()
        skills.recent.append(_seen(work, puzzle))
    return tuple((mark.target, mark.dice) for mark in skills.recent)


def against(slip: SlipKind, seed: str) -> Work:
    """A short go in which every question gives the chance to make that slip."""
    mode, topic, signs = _PRACTICE_FOR[slip]
    work = Work(mode=mode, topic=topic, length=10 if mode == "drill" else 6, slip=slip)
    if mode == "drill":  # 2² is 2 × 2, and 3³ is the same either way round
        small = [(a, b) for a, b in TOPICS[topic].facts if a != b and a**b <= 150]
        return work.model_copy(update={"rolls": _facts(work, small, seed)})
    chosen = TOPICS[topic].rolls
    dealt = (dealt_question(chosen, seed, number) for number in range(_TRIES))
    rolls: dict[Question, None] = {}
    for target, dice in dealt:
        if _has(teaching_way(solve(dice, target, chosen.ops).ways), signs):
            rolls[target, dice] = None
        if len(rolls) == work.length:
            break
    return work.model_copy(update={"rolls": tuple(rolls), "length": len(rolls)})


def _has(way: Equation, signs: tuple[str, ...]) -> bool:
    used = {step.op for step in way.steps} | {"("} & set(str(way))
    return all(used & set(either) for either in signs)


def _facts(work: Work, facts: Sequence[Fact], seed: str) -> tuple[Question, ...]:
    """Each comes up once before any comes up again."""
    order = cycle(Luck(seed, "facts").shuffled(facts))
    value = TOPICS[work.topic].rolls.target_of
    return tuple((value(fact), fact) for fact in islice(order, work.length))


def _seen(work: Work, puzzle: Puzzle) -> Marked:
    return Marked(
        ending="solved",
        mode=work.mode,
        target=puzzle.roll.target,
        dice=puzzle.roll.dice,
        difficulty=puzzle.difficulty,
        again=False,
        credit=1,
        stars=3,
        efforts=(),
    )
