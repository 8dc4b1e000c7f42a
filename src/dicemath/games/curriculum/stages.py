"""The stages of the journey, and rolls that cannot be solved without a stage's idea."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, islice, product
from math import ceil
from typing import Literal, get_args

from dicemath.games.curriculum.ideas import Idea, ideas_in
from dicemath.games.curriculum.sums import to
from dicemath.games.curriculum.topics import Topic, TopicName, topic_of
from dicemath.games.curriculum.units import Dice
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.games.rolls.fresh_rolls import Question, Questions, question_of
from dicemath.games.rolls.target_rolls import RollSettings, Throw
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation
from dicemath.maths.rules import Rules
from dicemath.solver import solve, whole_values
from dicemath.words import Message, msg

ORDER: tuple[Idea, ...] = get_args(Idea)
GENTLE = 0.2
"""The pitch below which a level keeps to its very easiest, with all the help that it has."""

UNAIDED = 0.4
"""The pitch below which rolls come with clues, and above which they grow harder."""

STRETCHED, FAR_STRETCHED = 1, 1.5
"""Above the first pitch a level outgrows its unit's numbers, and above the second by more."""

LENGTHENED, LONG_HAND, TOP_PITCH = 2, 4, 5
"""From the first, quick questions gain a step and then another; from the second, more digits."""

MATCH_PITCH = 0.5
_RISE = 0.15  # in pitch, from each roll of a go to the next
_SLIPS_FOR_CLUES = 2
_MOST_DICE, _BIGGEST_FACE = 4, 20  # of a stretched roll
_MORE_FACES, _MORE_BASES = 4, 2  # for each 1 of pitch
_EXPONENTS: dict[Idea, int] = {"squares": 2, "cubes": 3}  # which a die must show
_TRIES_AT_A_HAND = 4  # targets: the solver has its tables by then, so more tries are cheap
_NEAR = 3  # how far from its target a near miss may be
_IN_THE_TABLES = 144  # a step may make this much, however small its target
_PLAIN_PARTS = (2, 3, 4, 5)  # the denominators that a child has met
_DRAWN, _DRAWN_IF_STRETCHED = 5, 2  # rolls, from which one is picked by its difficulty
_ALL = "+-*/^"


@dataclass(frozen=True)
class Stage:
    title: Message
    blurb: Message
    ops: str
    board: tuple[Literal[4, 6, 8, 10, 12], str]  # the sides and the operations of Three in a Row
    aims_at_powers: bool = False
    biggest_target: int = 2000  # of a stretched roll

    @property
    def topic(self) -> TopicName:
        return topic_of(self.ops)

    def maths(self, dice: Dice, pitch: float = MATCH_PITCH) -> Topic:
        dice = self._stretched(dice, pitch)
        targets = dice.targets
        aim = (
            {"target": "power", "blue_die": tuple(targets)}
            if self.aims_at_powers
            else {"target": "range", "lowest_target": targets[0], "highest_target": targets[-1]}
        )
        rolls = {
            "ops": self.ops,
            "use": "any" if dice.pick else "all",
            "scoring_dice": (tuple(dice.faces),) * dice.count,
        }
        return Topic(self.title, self.blurb, self.ops[-1], ChosenRolls.model_validate(aim | rolls))

    def _stretched(self, dice: Dice, pitch: float) -> Dice:
        """A fourth die; then, where every die is used, ever bigger faces and targets."""
        if pitch <= STRETCHED or "*" not in self.ops:
            return dice
        if pitch <= FAR_STRETCHED or dice.pick:
            return replace(dice, count=_MOST_DICE)
        face, target, reach = dice.faces[-1], dice.targets[-1], ceil(pitch - FAR_STRETCHED)
        faces = (*dice.faces, *to(face + 1, min(face + _MORE_FACES * reach, _BIGGEST_FACE)))
        if self.aims_at_powers:
            more = _MORE_BASES * (reach - 1)
            return Dice(faces, to(dice.targets[0] + more, target + more), count=_MOST_DICE)
        highest = min(target * 2**reach, self.biggest_target)
        return Dice(faces, to(highest // 4, highest), count=_MOST_DICE)


STAGES: dict[Idea, Stage] = {
    "adding": Stage(msg("Adding"), msg("Put the spots together."), "+", (4, "+")),
    "taking_away": Stage(msg("Taking away"), msg("Too many? Take some away."), "+-", (6, "+-")),
    "times": Stage(msg("Times"), msg("Equal rows make big numbers fast."), "+-*", (4, "*")),
    "sharing": Stage(msg("Sharing"), msg("Divide into equal shares."), "+-*/", (6, "*/")),
    "brackets": Stage(msg("Brackets"), msg("What is inside goes first."), "+-*/", (6, "+-*/")),
    "squares": Stage(msg("Squares"), msg("A number times itself."), _ALL, (8, "+-*/")),
    "cubes": Stage(msg("Cubes"), msg("As long as it is wide as it is tall."), _ALL, (8, "+-*/")),
    "higher_powers": Stage(
        msg("Higher powers"), msg("Multiply again, and again, and again."), _ALL, (10, "+-*/")
    ),
    "bases": Stage(msg("Bases"), msg("Two dice make the big number."), _ALL, (6, _ALL), True),
    "exponents": Stage(
        msg("Exponents"), msg("Two dice make the small number."), _ALL, (8, _ALL), True
    ),
    "near_misses": Stage(
        msg("Near misses"), msg("No way to hit it? Get closest."), _ALL, (10, _ALL), True
    ),
    "fractions": Stage(
        msg("Fractions"),
        msg("Between the whole numbers is closer still."),
        _ALL,
        (12, _ALL),
        biggest_target=120,  # dice seldom make a fraction next to a bigger one, so dealing is slow
    ),
}


def ideas_until(idea: Idea) -> set[Idea]:
    return set(ORDER[: ORDER.index(idea) + 1])


def comes_before_brackets(idea: Idea) -> bool:
    return "brackets" not in ideas_until(idea)


def throws(
    idea: Idea, rolls: RollSettings, seed: str, asked: Questions = frozenset()
) -> Iterator[Throw]:
    """Each roll that teaches the idea, once, in a random order; those just `asked` come last."""
    luck, rules = Luck(seed, "stage", idea), rolls.rules
    shown = {rolls.target_of(faces): faces for faces in sorted(product(*rolls.target_dice))}
    hands = list(combinations_with_replacement(rolls.scoring_dice[0], len(rolls.scoring_dice)))
    if idea in _EXPONENTS:
        hands = [dice for dice in hands if _EXPONENTS[idea] in dice]
    untried: dict[tuple[int, ...], list[int]] = {}
    repeats = []
    while hands:
        dice = hands[place := luck.below(len(hands))]
        if dice not in untried:
            untried[dice] = _worth_solving(idea, rules, dice, shown)
        if not (targets := untried[dice]):
            del hands[place]
        count = min(len(targets), _TRIES_AT_A_HAND)
        tried = (targets.pop(luck.below(len(targets))) for _ in range(count))
        if target := next((t for t in tried if ways_to_teach(idea, rules, t, dice)), None):
            throw = shown[target], tuple(luck.shuffled(dice))
            if (target, dice) in asked:
                repeats.append(throw)
            else:
                yield throw
    yield from repeats


def pitched(
    idea: Idea, rolls: RollSettings, pitch: float, seed: str, asked: Questions = frozenset()
) -> Throw:
    """The easiest of a few such rolls up to `UNAIDED`, and the hardest at pitch 1.

    Stretched rolls are harder in themselves, so they rise from the easiest again.
    """
    count = _DRAWN_IF_STRETCHED if pitch > STRETCHED else _DRAWN * (2 if pitch < GENTLE else 1)
    drawn = list(islice(throws(idea, rolls, seed, asked), count))
    fresh = [throw for throw in drawn if question_of(rolls, throw) not in asked] or drawn
    fresh.sort(key=lambda throw: difficulty_of(rolls.rules, question_of(rolls, throw)))
    rise = pitch - STRETCHED if pitch > STRETCHED else max(pitch - UNAIDED, 0) / (1 - UNAIDED)
    return fresh[round(min(rise, 1) * (len(fresh) - 1))]


def pitch_of_roll(pitch: float, still_to_come: int, slips: int = 0) -> float:
    """A go rises to its pitch, so that its clues fade a roll at a time and not all at once.

    They come back for the rest of it after two rolls with a slip or a hint.
    """
    risen = pitch if pitch > STRETCHED else max(round(pitch - _RISE * still_to_come, 2), 0)
    return min(risen, GENTLE) if slips >= _SLIPS_FOR_CLUES else risen


def top_pitch(idea: Idea) -> float:
    """The youngest children's stages keep to their own numbers; longer questions need brackets."""
    if "*" not in STAGES[idea].ops:
        return STRETCHED
    return LENGTHENED if comes_before_brackets(idea) else TOP_PITCH


def clues_at(pitch: float) -> int:
    """How many hints are given: the second says how to see the target, the third how to start."""
    return 0 if pitch >= UNAIDED else 2 if pitch >= GENTLE else 3


@lru_cache(maxsize=4096)
def difficulty_of(rules: Rules, question: Question) -> float:
    target, dice = question
    return solve(dice, target, rules).difficulty


@lru_cache(maxsize=8192)
def ways_to_teach(
    idea: Idea, rules: Rules, target: int, dice: tuple[int, ...]
) -> tuple[Equation, ...]:
    """The best answers that need no later idea. None, unless every best answer needs this one.

    Where the dice may be chosen, only those that leave one out: or there would be no choice.
    """
    found = solve(dice, target, rules)
    if not _is_fair(idea, found.distance) or (rules.use == "any" and len(set(dice)) == 1):
        return ()
    used = [ideas_in(way, target) for way in found.ways]
    if not all(idea in each for each in used):
        return ()
    known, biggest = ideas_until(idea), max(2 * target, _IN_THE_TABLES)
    return tuple(
        way
        for way, ideas in zip(found.ways, used, strict=True)
        if ideas <= known and all(0 <= step.value <= biggest for step in way.steps)
        if rules.use == "all" or len(way.dice) < len(dice)
    )


def _worth_solving(
    idea: Idea, rules: Rules, dice: tuple[int, ...], targets: Iterable[int]
) -> list[int]:
    """Far quicker than solving each, and it rules out most."""
    made, needing_a_power = _made(rules, dice)
    if idea in ("near_misses", "fractions"):
        return [target for target in targets if target not in made]
    return [
        target for target in targets if target in (needing_a_power if "^" in rules.ops else made)
    ]


@lru_cache(maxsize=1024)
def _made(rules: Rules, dice: tuple[int, ...]) -> tuple[frozenset[int], frozenset[int]]:
    rules = replace(rules, whole=True)  # the quickest search, and a stage teaches no other way
    made = whole_values(dice, rules)
    return made, made - whole_values(dice, replace(rules, ops=rules.ops.removesuffix("^")))


def _is_fair(idea: Idea, distance: Fraction) -> bool:
    if idea == "fractions":
        return distance < 1 and distance.denominator in _PLAIN_PARTS
    return distance <= _NEAR
