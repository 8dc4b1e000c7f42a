"""Bots for Three in a Row. They see what a player sees, and work out the rest as a player must."""

from collections.abc import Callable
from dataclasses import dataclass

from dicemath.bots import rows_search as search
from dicemath.bots.protocol import Bot, BotContext, Level, Plan
from dicemath.games.kit.protocol import SECOND, Move
from dicemath.games.rows import lines, moves
from dicemath.games.rows.odds import odds
from dicemath.games.rows.rolls import simplest
from dicemath.games.rows.view import TurnView, View
from dicemath.maths.codes import Luck
from dicemath.maths.rules import Rules
from dicemath.solver import whole_values
from dicemath.words import msg

BEAT = 800  # long enough to see what has just happened
# A saved turn is spent once it should gain this many rows: more than most turns do.
WORTH_SPENDING = 0.33
LAST_MINUTE = 60 * SECOND


def think(view: View, context: BotContext) -> Plan | None:
    turn, skill = view.turn, SKILLS[context.level - 1]
    if view.proposal and view.proposal.seat != context.seat:
        return Plan(context.now + BEAT // 2, _answer(view, context.seat))
    if not turn or turn.side != context.seat:
        return None
    move: Move
    if view.phase == "play":
        move, pause = (
            _play(view, turn, skill, Luck(context.seed, "rows bot", turn.number)),
            skill.pace,
        )
    elif view.phase == "choice":
        spends = not skill.saves or _should_spend(view, turn, context.now)
        move, pause = moves.Spend() if spends else moves.HandOver(), BEAT
    elif view.phase == "roll" and not view.settings.real_dice:
        move, pause = moves.RollDice(), BEAT
    else:
        return None
    time_left = pause if turn.deadline is None else max(turn.deadline - context.now, 0) // 2
    return Plan(context.now + min(pause, time_left), move)


def _answer(view: View, seat: int) -> Move:
    """Always a take-back; and an early end, unless that would lose the game."""
    assert view.proposal
    behind = view.sides[seat].score < view.sides[1 - seat].score
    return moves.Disagree() if view.proposal.what == "end" and behind else moves.Agree()


def _play(view: View, turn: TurnView, skill: "Skill", luck: Luck) -> Move:
    assert turn.dice
    made = whole_values(turn.dice, Rules(turn.ops, "some"))
    squares = luck.shuffled(lines.open_squares(view.boards, made))
    if not squares:
        return moves.Pass()
    noticed = [square for square in squares if luck.below(100) < skill.notices] or squares[:1]
    square = skill.choose(view, turn, noticed)
    number = lines.number_at(view.boards, square)
    return moves.Cover(square=square, text=simplest(turn.dice, turn.ops, number))


def _by_eye(view: View, turn: TurnView, squares: list[int]) -> int:
    """Win, block or build; and of equal squares, take the one least likely to come again."""
    chances = odds(view.settings)

    def appeal(square: int) -> tuple[object, ...]:
        chance = chances.get(lines.number_at(view.boards, square), 0)
        return (*lines.worth(view.boards, square, turn.side), -chance)

    return max(squares, key=appeal)


def _by_looking_ahead(view: View, turn: TurnView, squares: list[int]) -> int:
    next_side = turn.side if turn.left else 1 - turn.side
    return search.best_square(
        view.boards,
        squares,
        turn.side,
        next_side,
        _next_roll(view, next_side),
        view.settings.every_row,
    )


def _next_roll(view: View, side: int) -> search.Chances:
    ops = view.sides[side].card or view.settings.ops
    if view.cards and view.phase == "play" and view.turn and view.turn.side == side:
        ops = view.cards[(view.cards.index(ops) + 1) % len(view.cards)]
    return search.chances(view.settings.faces, ops)


def _should_spend(view: View, turn: TurnView, now: int) -> bool:
    """When a row hangs on the next roll, or the game may end with turns unspent."""
    still_open = sum(not small.closed for small in view.boards)
    out_of_time = view.overtime or (view.ends_at is not None and view.ends_at - now < LAST_MINUTE)
    if out_of_time or view.sides[turn.side].saved >= still_open:
        return True
    choices = search.options(view.boards, turn.side, view.settings.every_row)
    return search.expected_gain(choices, _next_roll(view, turn.side)) >= WORTH_SPENDING


@dataclass(frozen=True)
class Skill:
    level: Level
    choose: Callable[[View, TurnView, list[int]], int]
    notices: int  # how many in a hundred of the squares that it could make
    saves: bool  # whether it waits for a good moment to spend a saved turn
    pace: int  # thinking time


SKILLS = (
    Skill(Level("Pip", msg("Still learning")), _by_eye, notices=25, saves=False, pace=2400),
    Skill(Level("Dot", msg("Steady")), _by_eye, notices=75, saves=True, pace=1700),
    Skill(Level("Max", msg("Thinks ahead")), _by_looking_ahead, notices=100, saves=True, pace=900),
)

BOT = Bot([skill.level for skill in SKILLS], think)
