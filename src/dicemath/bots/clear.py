"""Bots for Clear the Board.

A bot has a train of finds, easy ones first, which depends only on the roll and the bot. How many
it gets through depends on the clock, so it may hurry when others are waiting, and score the same.
"""

from functools import lru_cache

from dicemath.bots.powers import SKILLS
from dicemath.bots.protocol import Bot, BotContext, Plan
from dicemath.games.clear import moves
from dicemath.games.clear.settings import Settings
from dicemath.games.clear.view import View
from dicemath.games.kit.protocol import SECOND
from dicemath.games.rolls.board_rolls import board_key
from dicemath.maths.codes import Luck
from dicemath.maths.equation import equation_in
from dicemath.solver.difficulty import difficulty

# By level: the seconds that a find takes, and the most of a roll's numbers in a hundred it sees.
PACE = (18, 10, 6, 3)
SIGHT = (50, 70, 85, 100)
UNTIMED_SECONDS = 120  # it gives itself this long where there is no clock
WAITS = 60 * SECOND  # for somebody to begin, so as to race them
HURRIED = SECOND // 4


def think(view: View, context: BotContext) -> Plan | None:
    if view.phase != "playing":
        return None
    me = next(player for player in view.players if player.seat == context.seat)
    phases = {player.phase for player in view.players}
    if me.phase == "waiting":
        return Plan(context.now + WAITS * (phases == {"waiting"}), moves.Begin())
    if me.phase == "done":
        return None
    assert view.dice and me.began_at is not None
    finds = _finds(view.settings, view.dice, context.level, context.seed)
    for after, number, equation in finds:
        if number not in me.crossed:
            at = me.began_at + after
            hurried = min(at, context.now + HURRIED) if "done" in phases else at
            return Plan(hurried, moves.Cross(text=f"{equation} = {number}"))
    # It stays until somebody is done, or every other bot would hurry from here.
    longest = view.settings.board_seconds or UNTIMED_SECONDS
    return Plan(context.now if "done" in phases else me.began_at + longest * SECOND, moves.Finish())


@lru_cache(maxsize=64)
def _finds(
    settings: Settings, dice: tuple[int, ...], level: int, seed: str
) -> list[tuple[int, int, str]]:
    """Each with its time from the start, and its number."""
    luck, makes = Luck(seed, "clear bot"), board_key(settings, dice).makes
    hardness = {n: difficulty(equation_in(way)) + luck.below(20) / 10 for n, way in makes.items()}
    seen = sorted(makes, key=hardness.__getitem__)[: -(-len(makes) * SIGHT[level - 1] // 100)]
    finds, spent = [], 0
    for number in seen:
        spent += PACE[level - 1] * SECOND * (60 + luck.below(81)) // 100
        if spent < ((settings.board_seconds or UNTIMED_SECONDS) - 1) * SECOND:
            finds.append((spent, number, makes[number]))
    return finds


BOT = Bot([skill.level for skill in SKILLS], think)
