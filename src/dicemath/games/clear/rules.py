"""The course of Clear the Board: which move is judged how."""

from functools import partial

from dicemath.games.clear import events as ev
from dicemath.games.clear import moves
from dicemath.games.clear.settings import SEATS, Settings
from dicemath.games.clear.state import HINTS, State
from dicemath.games.kit.answers import mistake
from dicemath.games.kit.challenge import unstacked
from dicemath.games.kit.protocol import Action, Due, Event, after
from dicemath.games.kit.seating import Join, Leave, Start, decide_seating
from dicemath.games.kit.tries import refuse_repeat
from dicemath.games.rolls import board_rolls
from dicemath.maths.codes import code_from
from dicemath.maths.equation import equation_in
from dicemath.solver.difficulty import difficulty
from dicemath.words import DiceMathError, msg

_NOT_NOW = {
    "lobby": msg("The game hasn't started yet."),
    "real_dice": msg("Wait for the dice."),
    "dealing": msg("The dice are on their way."),
    "finished": msg("The game is over."),
}
_NOT_IN_THIS_GO = {
    "waiting": msg("Wait for the dice."),
    "playing": msg("This game has already started."),
    "done": msg("Your go is over."),
}


def decide(state: State, action: Action) -> list[Event]:
    match action.move:
        case Join() | Leave() | Start() as move:
            return [decide_seating(move, action.at, state.seats, SEATS, bool(state.goes))]
        case moves.TypeDice(faces=faces) if state.may_type_dice:
            board_rolls.require_real_roll(faces)
            return [ev.DiceTyped(faces=faces)]
        case moves.Deal(roll=roll, code=code) if state.phase == "dealing":
            return [ev.BoardDealt(roll=roll, code=code)]
        case _ if state.phase != "playing":
            raise DiceMathError("not_now", _NOT_NOW[state.phase])
        case moves.TimeUp(seat=seat):
            return [ev.GoEnded(seat=seat)]
        case moves.Skip(seat=seat):
            if not state.may_skip(seat):
                raise DiceMathError("not_now", msg("Nobody is waiting for that player."))
            return [ev.GoEnded(seat=seat)]
    assert action.seat is not None
    return _in_go(state, action, action.seat)


def due(state: State) -> Due | None:
    if state.phase == "dealing":
        return Due(0, partial(_deal, state.settings, state.typed))
    clocks = [(go.deadline, seat) for seat, go in state.goes.items() if go.deadline is not None]
    if not clocks:
        return None
    deadline, seat = min(clocks)
    return Due(deadline, moves.TimeUp(seat=seat))


def _deal(settings: Settings, typed: tuple[int, ...] | None, seed: str) -> moves.Deal:
    """Every dealt game has a round code, so that its dice can be passed on afterwards."""
    seed, sent = unstacked(seed)
    if typed := typed or sent.get("dice"):
        return moves.Deal(roll=board_rolls.board_key(settings, typed), code=None)
    code = settings.code or code_from(seed)
    dice = board_rolls.board_throw(settings, code)
    return moves.Deal(roll=board_rolls.board_key(settings, dice), code=code)


def _in_go(state: State, action: Action, seat: int) -> list[Event]:
    phase = state.goes[seat].phase
    match phase, action.move:
        case "waiting", moves.Begin():
            deadline = after(action.at, state.settings.board_seconds)
            return [ev.GoBegun(seat=seat, at=action.at, deadline=deadline)]
        case "playing", moves.Cross(text=text):
            return _cross(state, seat, text)
        case "playing", moves.AskForHint():
            return _hint(state, seat)
        case "playing", moves.Finish():
            return [ev.GoEnded(seat=seat)]
    raise DiceMathError("not_now", _NOT_IN_THIS_GO[phase])


def _hint(state: State, seat: int) -> list[Event]:
    """For the easiest number that is left."""
    assert state.roll
    go, makes = state.goes[seat], state.roll.makes
    if not state.settings.hints:
        raise DiceMathError("no_hints", msg("This game has no hints."))
    if not (left := [number for number in makes if number not in go.crossed]):
        raise DiceMathError("not_now", msg("These dice make nothing more."))
    number = min(left, key=lambda number: difficulty(equation_in(makes[number])))
    return [ev.HintGiven(seat=seat, number=number)] if go.hints.count(number) < HINTS else []


def _cross(state: State, seat: int, text: str) -> list[Event]:
    assert state.roll
    settings, dice, go = state.settings, state.roll.dice, state.goes[seat]
    if (claimed := board_rolls.number_claimed(settings, dice, text)) in go.crossed:
        raise DiceMathError("crossed", msg("{number} is crossed off already.", number=claimed))
    try:
        number, equation = board_rolls.judge_cross(settings, dice, text, go.mistakes)
    except DiceMathError as refusal:
        wrong = mistake(seat, text, refusal)
        refuse_repeat(wrong, go.mistakes)
        return [wrong]
    crossed = ev.CrossedOff(seat=seat, number=number, equation=equation.typeset)
    is_last = len(go.crossed) + 1 == len(state.roll.makes)
    return [crossed, ev.GoEnded(seat=seat)] if is_last else [crossed]
