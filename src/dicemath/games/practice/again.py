"""A finished go's rolls, as settings that deal them to somebody else."""

from dicemath.games.curriculum.levels import LEVELS
from dicemath.games.kit.challenge import no_score
from dicemath.games.kit.links import damaged_link
from dicemath.games.practice import purposes as why
from dicemath.games.practice.settings import Settings
from dicemath.games.practice.state import State
from dicemath.solver import closest

_MOST_DICE, _BIGGEST_FACE, _BIGGEST_TARGET = 4, 200, 100_000  # Six numbers has more dice


def same_rolls(state: State) -> Settings:
    """Homework or a check goes as plain practice. No classmate is dealt a check's rolls."""
    if state.settings.mode == "drill":
        raise no_score()
    purpose = state.settings.purpose
    like: why.OwnChoice | why.Stage | why.Endless = why.OwnChoice()
    match purpose:
        case why.Daily():  # its date deals it
            return state.settings
        case why.Stage() | why.TestingOut():
            like = why.Stage(idea=purpose.idea, level=purpose.level, pitch=purpose.pitch)
        case why.Endless():
            like = why.Endless()
        case why.SameRolls():
            like = purpose.like
    rolls = tuple((turn.puzzle.roll.target, turn.puzzle.roll.dice) for turn in state.turns)
    return state.settings.model_copy(update={"purpose": why.SameRolls(like=like, rolls=rolls)})


def require_same_rolls(settings: Settings) -> None:
    """Anybody can write a link, so each roll must be one that a go could deal."""
    same = settings.purpose
    if not isinstance(same, why.SameRolls) or settings.mode == "drill":
        raise damaged_link()
    if isinstance(same.like, why.Stage) and same.like.level not in (None, *LEVELS):
        raise damaged_link()
    maths = settings.maths
    most_dice = max(_MOST_DICE, maths.rolls.dice_count)
    for target, dice in same.rolls:
        is_shown = maths.rolls.target == "range" or target in maths.targets
        are_dice = 2 <= len(dice) <= most_dice and all(0 <= n <= _BIGGEST_FACE for n in dice)
        if not (is_shown and are_dice and 0 <= target <= _BIGGEST_TARGET):
            raise damaged_link()
        closest(dice, target, maths.rolls.rules)  # which refuses dice that make nothing
