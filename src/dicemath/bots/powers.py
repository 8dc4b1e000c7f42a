"""Bots for Powers.

On each roll a bot has a train of ideas: simple equations come to it early, clever ones late or
never. The train depends only on the roll and the bot, so it survives each change of view.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from dicemath.bots.matches import bots_try
from dicemath.bots.protocol import Bot, BotContext, Level, Plan
from dicemath.games.curriculum.ideas import ideas_in
from dicemath.games.curriculum.stages import ideas_until, ways_to_teach
from dicemath.games.kit.answers import STRIKES
from dicemath.games.kit.protocol import SECOND
from dicemath.games.powers import moves
from dicemath.games.powers.view import View
from dicemath.maths.arguments import MAX_DICE
from dicemath.maths.calls import parse_call
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation, equation_in
from dicemath.maths.rules import Rules
from dicemath.maths.show import show_number
from dicemath.solver import solve
from dicemath.solver.difficulty import difficulty
from dicemath.words import DiceMathError, msg

REACTION = 2 * SECOND
USUAL_CALL_SECONDS = 15
MOST_LEISURE = 2
USUAL_LARGE = (0, 1, 1, 1, 2, 2, 3, 4)
# Like a person, a bot tries numbers around the target, and the easy operations first.
NEAR_MISSES = (1, -1, 3, -3, 8, -8, 20, -20)
WAYS_FROM_SIX = 12  # rating a way of six dice is slow


@dataclass(frozen=True)
class Skill:
    level: Level
    pace: float  # seconds of thought for each point of difficulty
    reach: float  # the difficulty at which it finds half of all equations
    slips: int  # how many ideas in a hundred it works out wrongly
    patience: int  # seconds before it gives up on a roll


SKILLS = (
    Skill(Level("Pip", msg("Still learning")), pace=7, reach=2, slips=12, patience=30),
    Skill(Level("Dot", msg("Steady")), pace=4.5, reach=4, slips=6, patience=28),
    Skill(Level("Zap", msg("Sharp")), pace=2.6, reach=6.5, slips=2, patience=22),
    Skill(Level("Max", msg("Always right")), pace=1.2, reach=float("inf"), slips=0, patience=10),
)


@dataclass(frozen=True)
class Idea:
    after: int  # thinking time
    equation: Equation
    value: Fraction  # what the bot believes that it makes


def think(view: View, context: BotContext) -> Plan | None:
    me = next(player for player in view.players if player.seat == context.seat)
    if view.roller == context.seat and view.phase == "choosing":
        large = Luck(context.seed, "large", view.number).pick(USUAL_LARGE)
        return Plan(context.now + REACTION, moves.ChooseLarge(large=large))
    if view.roller == context.seat and not view.settings.real_dice:
        return Plan(context.now + SECOND, moves.RollDice())
    if view.prover == context.seat:
        return Plan(_in_time(view, context.now + REACTION), _proof(view, context))
    may_call = view.phase == "calling" and me.in_point and view.leader != context.seat
    if not may_call or me.passed or view.buzz:
        return None

    assert view.opened_at is not None
    skill, soonest = SKILLS[context.level - 1], max(context.now + REACTION, me.may_call_from)
    useful = _useful(view, _ideas(view, context))
    if not useful:
        waited = view.opened_at + skill.patience * SECOND // 2
        return Plan(max(soonest + SECOND, waited), moves.Pass())
    at = max(soonest, view.opened_at + useful[0].after)
    thought = [idea for idea in useful if view.opened_at + idea.after <= at]
    # Only a bot that never slips or overlooks is never caught out by the clock either.
    if not (skill.slips or view.settings.stage):
        at, thought = _in_time(view, at), useful
    idea = min(thought, key=lambda idea: abs(idea.value - _target(view)))
    number = show_number(idea.value)
    text = f"{idea.equation} = {number}" if view.settings.needs_equation else number
    return Plan(at, moves.Call(text=text))


def _in_time(view: View, at: int) -> int:
    return at if view.deadline is None else min(at, view.deadline - SECOND)


def _target(view: View) -> int:
    return view.settings.target_of(view.target_dice or ())


def _proof(view: View, context: BotContext) -> moves.Prove | moves.GiveUp:
    called = parse_call(
        next(call.text for call in reversed(view.calls) if call.seat == context.seat)
    )
    for idea in _ideas(view, context):
        if idea.value == called.value:
            return moves.Prove(text=str(idea.equation))
    return moves.GiveUp()  # it took over a seat whose call it cannot make


def _useful(view: View, ideas: list[Idea]) -> list[Idea]:
    """The ideas that would take the lead."""
    if not view.calls:
        return ideas
    target = _target(view)
    lead = parse_call(view.calls[-1].text)
    to_beat = abs(lead.value - target)
    if view.settings.mode == "standard":
        return [i for i in ideas if abs(i.value - target) < to_beat and not lead.matches(i.value)]
    used = {equation_in(call.equation or "", view.dice or ()).way for call in view.calls}
    return [i for i in ideas if abs(i.value - target) <= to_beat and i.equation.way not in used]


def _ideas(view: View, context: BotContext) -> list[Idea]:
    """Everything that will occur to this bot on this roll, earliest first."""
    skill, ideas = SKILLS[context.level - 1], []
    luck = Luck(context.seed, "powers bot", view.number)
    if view.settings.stage:
        return _in_a_match(view, context.seat, luck)
    # A wrong answer that is refused on the spot sets the bot right.
    may_slip = not view.settings.needs_equation or view.tries_left == STRIKES
    leisure = _leisure(view) if skill.slips else 1
    for equation, hardness in _equations(view.dice or (), _target(view), view.settings.rules):
        notices = hardness + (luck.below(61) - 30) / 10 <= skill.reach
        seconds = skill.pace * (1.5 + hardness) * (60 + luck.below(100)) / 100
        slip = luck.pick((-2, -1, 1, 2)) * (luck.below(100) < skill.slips) * may_slip
        if notices and (seconds <= skill.patience or not skill.slips):
            ideas.append(Idea(int(seconds * leisure * SECOND), equation, equation.value + slip))
    return sorted(ideas, key=lambda idea: idea.after)


def _in_a_match(view: View, seat: int, luck: Luck) -> list[Idea]:
    """One idea at most. It needs nothing that comes later on the journey."""
    settings, dice, target = view.settings, tuple(sorted(view.dice or ())), _target(view)
    lead = sum(player.score * (1 if player.seat == seat else -1) for player in view.players)
    call, seconds = bots_try(settings.bot_pace, lead, luck)
    assert settings.stage
    ways = ways_to_teach(settings.stage, settings.rules, target, dice)
    if call == "near" and ways:
        met = (way for way, _ in _equations(dice, target, settings.rules) if way.steps)
        further = [
            way
            for way in met
            if abs(way.value - target) > abs(ways[0].value - target)
            if ideas_in(way, target) <= {*ideas_until(settings.stage), "near_misses"}
        ]
        ways = tuple(sorted(further, key=lambda way: abs(way.value - target)))
    return [Idea(int(seconds * SECOND), way, way.value) for way in ways[:1] if call != "none"]


def _leisure(view: View) -> float:
    """A long clock is for slower players, and is no use if a bot hits the target just as soon."""
    stretch = (view.settings.call_seconds or USUAL_CALL_SECONDS) / USUAL_CALL_SECONDS
    return min(max(stretch, 1), MOST_LEISURE)


@lru_cache(maxsize=64)
def _equations(
    dice: tuple[int, ...], target: int, rules: Rules
) -> tuple[tuple[Equation, float], ...]:
    """Each with its difficulty."""
    most = 100 if len(dice) < MAX_DICE else WAYS_FROM_SIX
    searches = [
        (dice, target, rules, most),
        *((dice, target + miss, rules, 1) for miss in NEAR_MISSES),
    ]
    for easy in ("+-", "+-*"):
        if ops := "".join(op for op in easy if op in rules.ops):
            searches.append((dice, target, replace(rules, ops=ops), 2))
    if rules.use != "all":  # a few of the dice give a first, rough call
        for size in range(2, min(len(dice), 4)):
            searches += [(few, target, rules, 1) for few in dict.fromkeys(combinations(dice, size))]
    found: dict[str, Equation] = {}
    for some, aim, allowed, limit in searches:
        with suppress(DiceMathError):
            found |= {way.way: way for way in solve(some, aim, allowed, limit).ways}
    ways = list(found.values())
    if rules.use != "all":  # nobody calls a number that two of the dice would beat
        pairs = [abs(way.value - target) for way in ways if len(way.dice) == 2]
        ways = [way for way in ways if not pairs or abs(way.value - target) <= min(pairs)]
    return tuple((way, difficulty(way)) for way in ways)


BOT = Bot([skill.level for skill in SKILLS], think)
