"""Each round's roll: typed, a week's own, or dealt; and the hands of a lesson in groups."""

from contextlib import suppress

from dicemath.games.classroom import moves
from dicemath.games.classroom.events import RollTyped
from dicemath.games.classroom.hands import hands_for, suits_support
from dicemath.games.classroom.settings import Settings
from dicemath.games.curriculum.weeks import WEEKS
from dicemath.games.rolls import chosen_rolls
from dicemath.games.rolls.fresh_rolls import Questions
from dicemath.games.rolls.target_rolls import Roll, solved
from dicemath.maths.codes import Luck
from dicemath.solver import closest
from dicemath.words import DiceMathError, msg

WAYS_KEPT = 24
SHARED_UP_TO = 150  # a bigger target has no hands that are both easy and close
_DRAWS = 12  # in search of a target that groups can share


def deal(
    settings: Settings,
    number: int,
    played: Questions,
    typed: RollTyped | None,
    in_groups: bool,
    seed: str,
) -> moves.Deal:
    """With typed dice there are no groups: everyone can see the roll, so everyone plays it."""
    settings = _on_its_tables(settings)
    try:
        if typed:
            aimed = settings.model_copy(update={"fixed_target": typed.target})
            roll = solved(aimed, (typed.target_dice, typed.dice), WAYS_KEPT)
        elif in_groups:
            roll = _shareable(settings, number, played, seed)
        else:
            roll = _roll(settings, number, played, seed)
    except DiceMathError:
        return moves.Deal(roll=None)
    luck = Luck(settings.code or seed, "hands", number)
    return moves.Deal(
        roll=roll,
        distances=tuple(closest(roll.dice, roll.target, settings.rules, count=3)),
        hands=hands_for(settings, roll, luck) if in_groups and not typed else None,
    )


def vet(settings: Settings) -> None:
    if settings.week and (settings.target != "power" or settings.dice_count != 3):
        message = msg("The six weeks are played with a power for the target, and three dice.")
        raise DiceMathError("bad_input", message).about("week")
    chosen_rolls.vet(_mixed(_on_its_tables(settings)))


def _on_its_tables(settings: Settings) -> Settings:
    if settings.target != "product":
        return settings
    no_brackets = settings.no_brackets or settings.comes_before_brackets
    blue_die = settings.tables or settings.blue_die
    return settings.model_copy(update={"blue_die": blue_die, "no_brackets": no_brackets})


def _shareable(settings: Settings, number: int, played: Questions, seed: str) -> Roll:
    """A roll whose target suits all groups, unless the teacher has fixed the rolls or targets."""
    is_free = not (settings.code or settings.week or settings.targets or settings.target == "fixed")
    small = None
    for draw in range(_DRAWS if is_free else 1):
        roll = _roll(settings, number, played, f"{seed}/{draw}" if draw else seed)
        if is_free and 1 < roll.target <= SHARED_UP_TO:
            if suits_support(roll.target, settings.ops):
                return roll
            small = roll
    return small or roll


def _roll(settings: Settings, number: int, played: Questions, seed: str) -> Roll:
    if settings.week and number < len(throws := WEEKS[settings.week].throws):
        return solved(settings, throws[number], WAYS_KEPT)
    for level in _levels(settings, number):
        with suppress(DiceMathError):  # these dice have too few such rolls
            return chosen_rolls.deal(level, seed, number, WAYS_KEPT, played)
    return chosen_rolls.deal(_mixed(settings), seed, number, WAYS_KEPT, played)


def _levels(settings: Settings, number: int) -> list[Settings]:
    """What a rising lesson would like for this round, the best first.

    Two fifths of it are easy, two medium and one hard. A round code deals the same rolls here as
    in Powers and on a worksheet, so under one the lesson does not rise.
    """
    if settings.difficulty != "rising" or settings.code:
        return []
    fifth = 5 * (2 * number + 1) // (2 * settings.rounds) if number else 0
    grade = ("easy", "easy", "medium", "medium", "hard")[min(fifth, 4)]
    level = settings.model_copy(update={"difficulty": grade})
    return [level] if number else [level.model_copy(update={"rolls": "exact"}), level]


def _mixed(settings: Settings) -> Settings:
    rises = settings.difficulty == "rising"
    return settings.model_copy(update={"difficulty": "any"}) if rises else settings
