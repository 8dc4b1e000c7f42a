"""The stages of the journey, and rolls that cannot be solved without a stage's idea."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Literal, get_args

from dicemath.games.curriculum.ideas import Idea, ideas_in
from dicemath.games.curriculum.topics import Topic, TopicName
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.games.rolls.fresh_rolls import Questions, question_of
from dicemath.games.rolls.target_rolls import TargetKind, Throw
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation
from dicemath.solver import solve
from dicemath.words import Message, msg

ORDER: tuple[Idea, ...] = get_args(Idea)
_NEAR = 3  # how far from its target a near miss may be
_PLAIN_PARTS = (2, 3, 4, 5)  # the denominators that a child has met
_KINDS: dict[TopicName, tuple[TargetKind, str]] = {
    "sums": ("sum", "+"),
    "tables": ("product", "*"),
    "powers": ("power", "^"),
}


@dataclass(frozen=True)
class Stage:
    topic: TopicName  # whose kind of target it has
    maths: Topic
    mode: Literal["closest", "drill"]  # of its practice


def _stage(
    title: Message,
    blurb: Message,
    topic: TopicName,
    ops: str,
    *,
    blue: range,
    red: range,
    white: range = range(2, 7),
) -> Stage:
    kind, sign = _KINDS[topic]
    # With only +, any order of the dice hits the target, so a shown target would just be copied.
    only_adds = ops == "+"
    rolls = ChosenRolls(
        target=kind,
        ops=ops,
        blue_die=tuple(blue),
        red_die=tuple(red),
        scoring_dice=(tuple(white),) * 3,
        show_target=not only_adds,
    )
    return Stage(topic, Topic(title, blurb, sign, rolls), "drill" if only_adds else "closest")


_D6, _TO_9, _TO_12, _SQUARE_OR_CUBE = range(1, 7), range(2, 10), range(2, 13), range(2, 4)
_ALL = "+-*/^"
STAGES: dict[Idea, Stage] = {
    "adding": _stage(
        msg("Adding"), msg("Put the spots together."), "sums", "+", blue=_D6, red=_D6, white=_D6
    ),
    "taking_away": _stage(
        msg("Taking away"),
        msg("Too many? Take some away."),
        "sums",
        "+-",
        blue=_D6,
        red=_D6,
        white=_D6,
    ),
    "times": _stage(
        msg("Times"),
        msg("Equal rows make big numbers fast."),
        "sums",
        "+-*",
        blue=range(2, 11),
        red=range(2, 11),
        white=range(2, 6),
    ),
    "sharing": _stage(
        msg("Sharing"),
        msg("Divide into equal shares."),
        "sums",
        "+-*/",
        blue=_D6,
        red=_D6,
        white=range(2, 11),
    ),
    "brackets": _stage(
        msg("Brackets"),
        msg("What is inside goes first."),
        "tables",
        "+-*/",
        blue=_TO_9,
        red=_TO_9,
    ),
    "squares": _stage(
        msg("Squares"),
        msg("A number times itself."),
        "tables",
        _ALL,
        blue=_TO_12,
        red=_TO_9,
        white=_TO_9,
    ),
    "cubes": _stage(
        msg("Cubes"),
        msg("As long as it is wide as it is tall."),
        "tables",
        _ALL,
        blue=_TO_12,
        red=_TO_12,
        white=_TO_9,
    ),
    "higher_powers": _stage(
        msg("Higher powers"),
        msg("Multiply again, and again, and again."),
        "tables",
        _ALL,
        blue=_TO_12,
        red=_TO_12,
        white=_TO_9,
    ),
    "bases": _stage(
        msg("Bases"),
        msg("Two dice make the big number."),
        "powers",
        _ALL,
        blue=_TO_12,
        red=_SQUARE_OR_CUBE,
    ),
    "exponents": _stage(
        msg("Exponents"),
        msg("Two dice make the small number."),
        "powers",
        _ALL,
        blue=_TO_12,
        red=_SQUARE_OR_CUBE,
        white=_TO_9,
    ),
    "near_misses": _stage(
        msg("Near misses"),
        msg("No way to hit it? Get closest."),
        "powers",
        _ALL,
        blue=_TO_12,
        red=_SQUARE_OR_CUBE,
    ),
    "fractions": _stage(
        msg("Fractions"),
        msg("Between the whole numbers is closer still."),
        "tables",
        _ALL,
        blue=_TO_9,
        red=range(2, 7),
    ),
}


def throws(idea: Idea, seed: str, asked: Questions = frozenset()) -> Iterator[Throw]:
    """Each of the stage's rolls once, in a random order; but those just `asked` come last."""
    maths, luck = STAGES[idea].maths, Luck(seed, "stage", idea)
    hands = combinations_with_replacement(maths.rolls.scoring_dice[0], 3)
    untried, repeats = list(product(maths.targets, hands)), []
    while untried:
        target, dice = untried.pop(luck.below(len(untried)))
        if ways_to_teach(idea, target, dice):
            throw = maths.fact_for(target), tuple(luck.shuffled(dice))
            if question_of(maths.rolls, throw) in asked:
                repeats.append(throw)
            else:
                yield throw
    yield from repeats


@cache
def ways_to_teach(idea: Idea, target: int, dice: tuple[int, ...]) -> tuple[Equation, ...]:
    """The best answers that need no later idea. None, unless every best answer needs this one."""
    found = solve(dice, target, STAGES[idea].maths.rolls.ops)
    if not _is_fair(idea, found.distance):
        return ()
    used = [ideas_in(way, target) for way in found.ways]
    if not all(idea in each for each in used):
        return ()
    known = set(ORDER[: ORDER.index(idea) + 1])
    return tuple(
        way
        for way, ideas in zip(found.ways, used, strict=True)
        if ideas <= known and all(step.value >= 0 for step in way.steps)
    )


def _is_fair(idea: Idea, distance: Fraction) -> bool:
    if idea == "fractions":
        return distance < 1 and distance.denominator in _PLAIN_PARTS
    return distance <= _NEAR
