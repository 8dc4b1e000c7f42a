"""Stating the equation for a call, and falling back to the next closest."""

from dicemath.games.kit.answers import mistake
from dicemath.games.kit.protocol import Action, Event, after
from dicemath.games.powers import events as ev
from dicemath.games.powers import moves
from dicemath.games.powers.state import Point, State
from dicemath.games.rolls.target_rolls import Way
from dicemath.maths import mistakes
from dicemath.maths.calls import parse_call
from dicemath.maths.referee import judge
from dicemath.words import DiceMathError, msg


def judge_move(state: State, action: Action) -> list[Event]:
    move, prover = action.move, state.point.prover
    assert prover is not None
    match move:
        case moves.TimeUp():
            return [ev.ProofFailed(seat=prover, reason="time")]
        case moves.Skip(seat=seat) if seat == prover and state.point.deadline is None:
            return [ev.ProofFailed(seat=prover, reason="time")]
        case moves.GiveUp() if action.seat == prover:
            return [ev.ProofFailed(seat=prover, reason="gave_up")]
        case moves.Prove(text=text) if action.seat == prover:
            return _prove(state, prover, text)
    raise DiceMathError("not_your_turn", msg("Somebody else is giving their equation."))


def ask_next(state: State, at: int) -> Event:
    """Each call beat the one before it, so the latest caller who has not failed is closest."""
    point = state.point
    failed = {failure.seat for failure in point.failures}
    for call in reversed(point.live_calls):
        if call.seat not in failed:
            return ev.ProofAsked(
                seat=call.seat, deadline=after(at, state.settings.equation_seconds)
            )
    if silent := [seat for seat in state.seats if seat not in failed]:
        return ev.CallingOpened(
            at=at,
            may_call_from=dict.fromkeys(silent, at),
            deadline=after(at, state.settings.roll_seconds),
        )
    return ev.PointEnded(winner=None, way=None, reason="all_failed")


def _prove(state: State, seat: int, text: str) -> list[Event]:
    point, way = state.point, None
    try:
        way = Way.of(judge(text, point.dealt.dice, state.settings.rules).equation)
        _check_makes_call(point, seat, way)
    except DiceMathError as refusal:
        return [mistake(seat, text, refusal), ev.ProofFailed(seat=seat, reason="wrong", way=way)]
    return [ev.PointEnded(winner=seat, way=way, reason="won")]


def _check_makes_call(point: Point, seat: int, way: Way) -> None:
    calls = point.live_calls
    place = max(i for i, call in enumerate(calls) if call.seat == seat)
    called = calls[place].text
    if not parse_call(called).matches(way.value):
        raise DiceMathError("wrong_result", mistakes.NOT_THE_CALL(call=called))
    # 21.33 is no closer than 21.3 if both are 64 ÷ 3, or than 28.7 if that is as far above 25.
    as_close = [way.value, *(best.value for best in point.dealt.ways)]
    as_close = [value for value in as_close if point.distance(value) == point.distance(way.value)]
    for earlier in calls[:place]:
        if earlier.seat != seat and any(map(parse_call(earlier.text).matches, as_close)):
            raise DiceMathError("not_closer", mistakes.CALLED_ALREADY(lead=earlier.text))
    if place and point.distance(way.value) >= point.distance(calls[place - 1].value):
        raise DiceMathError(
            "not_closer", mistakes.CLOSER_ONLY_ROUNDED(call=called, lead=calls[place - 1].text)
        )
