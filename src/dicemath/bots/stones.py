"""Bots for Stepping Stones. A stronger one sees ways that use more of the dice."""

from dicemath.bots.powers import SKILLS
from dicemath.bots.protocol import Bot, BotContext, Plan
from dicemath.games.kit.protocol import SECOND
from dicemath.games.stones.events import Answer, Pass, RollDice
from dicemath.games.stones.view import View
from dicemath.maths.codes import Luck
from dicemath.solver import solve

PAUSE = 3 * SECOND  # for a child to watch the hops, and to look at the dice
MOST_DICE = (2, 3, 4, 5)  # in a way that each level always sees


def think(view: View, context: BotContext) -> Plan | None:
    if view.turn != context.seat or view.phase == "dealing":
        return None
    if view.phase == "rolling":
        return Plan(context.now + PAUSE, RollDice())
    assert view.target is not None
    luck = Luck(context.seed, "stones bot", view.number)
    ways = solve(view.left, view.target, view.settings.rolls.rules, limit=None).ways
    most = MOST_DICE[context.level - 1]
    if seen := [way for way in ways if len(way.dice) <= most]:
        best = max(seen, key=lambda way: len(way.dice))
    elif luck.below(2):
        best = ways[0]
    else:
        return Plan(context.now + PAUSE, Pass())
    return Plan(context.now + PAUSE, Answer(text=str(best)))


BOT = Bot([skill.level for skill in SKILLS], think)
