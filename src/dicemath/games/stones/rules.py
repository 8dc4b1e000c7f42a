"""The course of Stepping Stones. It has no clocks, and a wrong answer costs nothing."""

from functools import partial

from dicemath.games.kit.answers import mistake
from dicemath.games.kit.protocol import Action, Due, Event, played_out
from dicemath.games.kit.seating import Join, Leave, Start, decide_seating
from dicemath.games.kit.tries import refuse_repeat
from dicemath.games.rolls.fresh_rolls import Questions, fresh_throw
from dicemath.games.stones import events as ev
from dicemath.games.stones.settings import SEATS, Settings
from dicemath.games.stones.state import State, Turn, apply
from dicemath.maths.referee import judge
from dicemath.solver import solve
from dicemath.words import DiceMathError, msg

HINT_AFTER = 2  # wrong answers


def decide(state: State, action: Action) -> list[Event]:
    return played_out(state, [_judge(state, action)], apply, _follows)


def due(state: State) -> Due | None:
    if state.phase != "dealing":
        return None
    played = frozenset((round.target, tuple(sorted(round.dice))) for round in state.rounds)
    return Due(0, partial(_deal, state.settings, len(state.rounds), played))


def _deal(settings: Settings, number: int, played: Questions, seed: str) -> ev.Deal:
    throw = fresh_throw(settings.rolls, seed, number, played)
    assert throw  # most throws of these dice can hit their target
    [target], dice = throw
    return ev.Deal(target=target, dice=dice)


def _judge(state: State, action: Action) -> Event:
    move, turn = action.move, state.turn
    match state.phase, move:
        case _, Join() | Leave() | Start():
            return decide_seating(move, action.at, state.seats, SEATS, state.started)
        case "lobby", ev.GoFirst(seat=seat):
            return ev.OpenerChosen(seat=seat)
        case "dealing", ev.Deal(target=target, dice=dice):
            return ev.Dealt(target=target, dice=dice)
        case "rolling", ev.RollDice() if action.seat == state.roller:
            return ev.Shaken()
        case "playing", ev.Answer(text=text) if turn and action.seat == turn.seat:
            return _answer(state, turn, text)
        case "playing", ev.AskForHint() if turn and action.seat == turn.seat:
            if turn.hinted:
                raise DiceMathError("not_now", msg("Try the dice that are glowing."))
            return ev.Hinted()
        case "playing", ev.Pass() if turn and action.seat == turn.seat:
            return ev.Passed(seat=turn.seat)
        case "finished", _:
            raise DiceMathError("not_now", msg("The game is over."))
    raise DiceMathError("not_your_turn", msg("Wait for your turn."))


def _answer(state: State, turn: Turn, text: str) -> Event:
    rules = state.settings.rolls.rules
    try:
        equation = judge(text, turn.dice, rules).equation
        # With the target as its result, a miss is a wrong result, from which the coach can learn.
        text = f"{equation} = {state.rounds[-1].target}"
        judge(text, turn.dice, rules)
    except DiceMathError as refusal:
        wrong = mistake(turn.seat, text, refusal)
        refuse_repeat(wrong, turn.mistakes)
        return wrong
    return ev.Hit(seat=turn.seat, typeset=equation.typeset, dice=equation.dice)


def _follows(state: State) -> Event | None:
    if turn := state.turn:
        return ev.Hinted() if len(turn.mistakes) >= HINT_AFTER and not turn.hinted else None
    if state.phase != "rolling" or not state.rounds:
        return None
    for seat, steps in state.steps.items():
        if steps == state.settings.steps:
            return ev.GameWon(seat=seat)
    round, seats = state.rounds[-1], state.seats
    if len(round.turns) == len(seats) or not round.left:
        return None
    # Nobody is left to search dice that cannot hit the target.
    found = solve(round.left, round.target, state.settings.rolls.rules, limit=1)
    seat = state.seat_after(len(state.rounds) - 1 + len(round.turns))
    return None if found.distance else ev.TurnBegan(seat=seat, hint=found.ways[0].dice)
