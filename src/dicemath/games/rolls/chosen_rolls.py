"""Dealing by difficulty and by chosen targets, for lessons, worksheets and practice."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from dicemath.games.forms.fields import MATHS, form
from dicemath.games.forms.labels import Unit
from dicemath.games.rolls import target_rolls
from dicemath.games.rolls.fresh_rolls import Question, Questions, asked_before, question_of, unasked
from dicemath.games.rolls.target_rolls import Roll, RollSettings, Throw
from dicemath.maths.arguments import MAX_DICE
from dicemath.maths.codes import Luck
from dicemath.maths.rules import Rules, checked_roll
from dicemath.solver import closest, solve
from dicemath.words import DiceMathError, msg, msg_in

Grade = Literal["easy", "medium", "hard"]

# A roll is a point harder for each of these sets of operations that no best answer can avoid.
_NEEDS = ("*/^", "/^", "^")
_BIG_TARGETS = (30, 100)
_FOR_DICE_NEEDED = {5: 1, 6: 3}  # where some may be left out
_MEDIUM_FROM, _HARD_FROM = 4, 6
_GRADES: tuple[str, ...] = get_args(Grade)
_APART = 1_000_000  # more rolls than any game has
_DRAWS = 4  # for each grade by which a roll must stand in for another
_KINDS = {
    "any": msg_in("These dice hardly ever give …", "playable rolls"),
    "close": msg_in("These dice hardly ever give …", "close rolls"),
    "exact": msg_in("These dice hardly ever give …", "exact rolls"),
}


class ChosenRolls(RollSettings):
    difficulty: Annotated[
        Literal["any", "easy", "medium", "hard"],
        form(
            msg("Difficulty"),
            group=MATHS,
            labels={
                "any": msg("Mixed"),
                "easy": msg("Easy"),
                "medium": msg("Medium"),
                "hard": msg("Hard"),
            },
        ),
    ] = "any"
    targets: Annotated[
        tuple[Annotated[int, Field(ge=0, le=target_rolls.BIGGEST_TARGET)], ...],
        Field(max_length=30),
        Unit.NUMBERS,
        AfterValidator(lambda targets: tuple(sorted(set(targets)))),
        form(
            msg("Chosen targets"),
            msg("Such as 25, 49, 64. Leave it empty to roll for them."),
            group=MATHS,
            widget="numbers",
            personal=True,
        ),
    ] = ()


def deal(
    settings: ChosenRolls, seed: str, number: int, limit: int = 100, played: Questions = frozenset()
) -> Roll:
    """Roll `number` (from 0). With no difficulty and no targets it is the roll of Powers itself."""
    target = _target(settings, seed, number)
    throw = _throw(settings, target, seed, number, asked_before(_dealt, settings, number, played))
    if throw is None:
        raise _unplayable(settings, target)
    if target is None:
        return target_rolls.solved(settings, throw, limit)
    roll = target_rolls.solved(_aimed(settings, target), throw, limit)
    return roll.model_copy(update={"target_dice": _showing(settings, target, seed, number)})


def dealt_question(settings: ChosenRolls, seed: str, number: int) -> Question:
    roll = deal(settings, seed, number, 1)
    return roll.target, tuple(sorted(roll.dice))


def vet(settings: ChosenRolls) -> None:
    """Refuse settings for which a deal could run out of tries."""
    if not settings.targets:
        target_rolls.vet(settings)
    for target in settings.targets or (None,):
        if _nearest_level(settings, target) is None:
            raise _unplayable(settings, target)


def can_be_graded(settings: RollSettings) -> bool:
    """Six dice with powers or fractions take seconds to grade, and a deal grades many throws."""
    has_fractions = "/" in settings.ops and not settings.whole
    return settings.dice_count < MAX_DICE or not (has_fractions or "^" in settings.ops)


def grade(dice: tuple[int, ...], target: int, rules: Rules | str) -> Grade:
    """How hard a roll is, as far as a round code may know.

    `solver.difficulty` is finer, but rests on floats and on how the solver spells each way.
    This counts only facts of arithmetic, so it is the same everywhere and must never change.
    """
    scored = points(dice, target, rules)
    return "easy" if scored < _MEDIUM_FROM else "medium" if scored < _HARD_FROM else "hard"


@lru_cache(maxsize=4096)
def points(dice: tuple[int, ...], target: int, rules: Rules | str) -> int:
    dice, rules = checked_roll(dice, rules)
    found = solve(dice, target, rules, limit=1)
    total = sum(target >= big for big in _BIG_TARGETS)
    total += found.complete + (found.distance > 0) + (found.distance.denominator > 1)
    if rules.use != "all":
        total += _FOR_DICE_NEEDED.get(len(found.ways[0].dice), 0)
    for barred in _NEEDS:
        total += _distance(dice, target, rules, barred) != found.distance
    return total


def _dealt(settings: ChosenRolls, seed: str, number: int, asked: Questions) -> Question | None:
    target = _target(settings, seed, number)
    throw = _throw(settings, target, seed, number, asked)
    return throw and question_of(_aimed(settings, target), throw)


def _throw(
    settings: ChosenRolls, target: int | None, seed: str, number: int, asked: Questions
) -> Throw | None:
    """Some dice have no roll of the grade wanted, as Junior's have no hard one. Their roll is then
    the hardest, or the easiest, of several from the nearest grade that they do have.
    """
    aimed = _aimed(settings, target)
    if settings.difficulty == "any":
        return next(unasked(aimed, _throws(settings, target, seed, number), asked), None)
    if (level := _nearest_level(settings, target)) is None:
        return None
    if level == settings:
        return next(unasked(aimed, _throws(level, target, seed, number), asked), None)

    def hardness(throw: Throw) -> tuple[int, bool, int]:
        value, dice = question_of(aimed, throw)
        return points(dice, value, settings.rules), sum(dice) != value, sum(dice) + 2 * value

    steps = _GRADES.index(settings.difficulty) - _GRADES.index(level.difficulty)
    # From throws of its own, or two levels of one code would share their rolls.
    throws = unasked(aimed, _throws(level, target, seed, number + steps * _APART), asked)
    drawn = islice(throws, _DRAWS ** abs(steps))
    return (max if steps > 0 else min)(drawn, key=hardness, default=None)


@lru_cache(maxsize=256)
def _nearest_level(settings: ChosenRolls, target: int | None) -> ChosenRolls | None:
    """These settings, at the nearest difficulty that enough of a sample of throws have."""
    nearest_first = {
        "any": ("any",),
        "easy": ("easy", "medium", "hard"),
        "medium": ("medium", "easy", "hard"),
        "hard": ("hard", "medium", "easy"),
    }
    if settings.difficulty != "any" and not can_be_graded(settings):
        message = msg(
            "Six dice can have a difficulty only without powers, and with whole-number steps."
        )
        raise DiceMathError("bad_input", message).about("difficulty")
    wanted, tries = target_rolls.WANTED, target_rolls.sample_size(settings)
    for difficulty in nearest_first[settings.difficulty]:
        level = settings.model_copy(update={"difficulty": difficulty})
        sample = islice(_throws(level, target, "vet", 0, tries), wanted)
        if len(list(sample)) == wanted:
            return level
    return None


def _distance(dice: tuple[int, ...], target: int, rules: Rules, barred: str) -> Fraction | None:
    try:
        others = "".join(op for op in rules.ops if op not in barred)
        return closest(dice, target, replace(rules, ops=others))[0]
    except DiceMathError:  # no operation is left, or none that these dice allow
        return None


def _target(settings: ChosenRolls, seed: str, number: int) -> int | None:
    """Every chosen target comes up once before any comes up again."""
    if not settings.targets:
        return None
    lap, place = divmod(number, len(settings.targets))
    return Luck(settings.code or seed, "targets", lap).shuffled(settings.targets)[place]


def _aimed(settings: ChosenRolls, target: int | None) -> ChosenRolls:
    if target is None:
        return settings
    return settings.model_copy(update={"target": "fixed", "fixed_target": target})


def _throws(
    settings: ChosenRolls,
    target: int | None,
    seed: str,
    number: int,
    tries: int = target_rolls.TRIES,
) -> Iterator[Throw]:
    aimed = _aimed(settings, target)
    for target_dice, dice in target_rolls.throws(aimed, seed, number, tries):
        wanted, value = settings.difficulty, aimed.target_of(target_dice)
        # Powers of 1 teach little, and would be nearly a third of all easy rolls.
        dull = value == 1 and aimed.target == "power"
        if target is not None and not settings.allows(dice, value):
            continue
        if wanted == "any" or (not dull and wanted == grade(dice, value, settings.rules)):
            yield target_dice, dice


def _showing(settings: ChosenRolls, target: int, seed: str, number: int) -> tuple[int, ...]:
    """Target dice that make a chosen target; none, if they cannot."""
    throws = sorted(set(product(*settings.target_dice)))
    making = [shown for shown in throws if settings.target_of(shown) == target]
    return Luck(settings.code or seed, "target dice", number).pick(making) if making else ()


def _unplayable(settings: ChosenRolls, target: int | None) -> DiceMathError:
    rolls = _KINDS[settings.rolls]
    if target is None:
        message = msg(
            "These dice hardly ever give {rolls}. "
            "Change the dice, the targets or the kind of rolls.",
            rolls=rolls,
        )
    else:
        message = msg(
            "These dice hardly ever give {rolls} for the target {target}. "
            "Change the dice, the targets or the kind of rolls.",
            rolls=rolls,
            target=target,
        )
    return DiceMathError("unplayable", message)
