"""Calls, passes and buzzers."""

from dicemath.games.kit.answers import STRIKES, judge_answer, mistake
from dicemath.games.kit.protocol import SECOND, Action, Event, after
from dicemath.games.kit.tries import refuse_repeat
from dicemath.games.powers import events as ev
from dicemath.games.powers import moves, proving
from dicemath.games.powers.state import Point, State
from dicemath.games.rolls.target_rolls import Way
from dicemath.maths.calls import parse_call
from dicemath.maths.show import raised, show_number
from dicemath.words import DiceMathError, msg

WAIT_AFTER_EMPTY_BUZZ = 10 * SECOND


def judge_move(state: State, action: Action) -> list[Event]:
    point, move, at = state.point, action.move, action.at
    if isinstance(move, moves.TimeUp):
        return _end_buzz(point, at, empty=True) or [close(state, at)]
    if isinstance(move, moves.Skip):
        if move.seat not in waited_for(state):
            raise DiceMathError("not_now", msg("Nobody is waiting for that player."))
        return [*_end_buzz(point, at, empty=True), ev.Passed(seat=move.seat)]

    seat = _challenger(point, action.seat)
    if isinstance(move, moves.Pass):
        if seat in point.passed:
            raise DiceMathError("not_now", msg("You have passed already."))
        return [*_end_buzz(point, at, empty=True), ev.Passed(seat=seat)]
    if isinstance(move, moves.Unbuzz):
        if not point.buzz:
            raise DiceMathError("not_now", msg("You haven't buzzed."))
        return _end_buzz(point, at, empty=True)

    if at < point.may_call_from[seat]:
        raise DiceMathError("head_start", msg("Wait: somebody else has a head start."))
    if at < point.waits_until.get(seat, 0):
        raise DiceMathError("wait", msg("After an empty buzz, the others get a moment first."))
    if isinstance(move, moves.Call):
        judge = _answer if state.settings.needs_equation else _call
        return judge(state, seat, move.text, at)
    if not (state.settings.buzzers or action.shared_screen):
        raise DiceMathError("not_now", msg("There's no need to buzz: just call."))
    return [_buzz(state, seat, at)]


def waited_for(state: State) -> set[int]:
    """Those whom the host may skip: the ones still thinking while others have had their say."""
    point = state.point
    if point.buzz:
        return {point.buzz.seat} if point.buzz.until is None else set()
    others_are_done = point.calls or point.passed or point.out
    return point.challengers - point.passed if others_are_done and point.deadline is None else set()


def is_over(state: State) -> bool:
    point = state.point
    if point.challengers <= point.passed:
        return True
    if not point.lead:
        return False
    if state.settings.mode == "standard":
        return point.distance(point.lead.value) == 0
    used = {call.way.key for call in point.calls if call.way}
    return point.dealt.complete and all(way.key in used for way in point.dealt.ways)


def close(state: State, at: int) -> Event:
    point = state.point
    if not point.lead:
        reason = "all_failed" if point.calls or point.out else "all_passed"
        return ev.PointEnded(winner=None, way=None, reason=reason)
    if point.lead.way:
        return ev.PointEnded(winner=point.lead.seat, way=point.lead.way, reason="won")
    return proving.ask_next(state, at)


def _challenger(point: Point, seat: int | None) -> int:
    if point.lead and seat == point.lead.seat:
        raise DiceMathError("leading", msg("You're in the lead, so you stay quiet."))
    if seat is None or seat not in point.challengers:
        raise DiceMathError("out", msg("You're out until the next point."))
    if point.buzz and point.buzz.seat != seat:
        raise DiceMathError("buzzed", msg("Somebody else buzzed first."))
    return seat


def _call(state: State, seat: int, text: str, at: int) -> list[Event]:
    point, call = state.point, parse_call(text)
    if point.lead and point.distance(call.value) >= point.distance(point.lead.value):
        raise DiceMathError(
            "not_closer",
            msg("{call} isn't closer than {lead}.", call=call.text, lead=point.lead.text),
        )
    called = ev.Called(
        seat=seat, text=call.text, value=call.value, way=None, deadline=_deadline(state, at)
    )
    return [*_end_buzz(point, at, empty=False), called]


def _answer(state: State, seat: int, text: str, at: int) -> list[Event]:
    """A call that brings its equation: rightness first, then closeness and newness."""
    point = state.point
    try:
        way = Way.of(judge_answer(text, point.dealt.dice, state.settings.rules))
    except DiceMathError as refusal:
        wrong = mistake(seat, text, refusal)
        refuse_repeat(wrong, point.mistakes)
        if wrong.code == "wrong_result" and point.strikes(seat) + 1 >= STRIKES:
            return [wrong, *_end_buzz(point, at, empty=False), ev.WentOut(seat=seat)]
        return [wrong]
    if point.lead:
        _check_takes_lead(state, point.lead, way)
    called = ev.Called(
        seat=seat,
        text=show_number(way.value),
        value=way.value,
        way=way,
        deadline=_deadline(state, at),
    )
    return [*_end_buzz(point, at, empty=False), called]


def _check_takes_lead(state: State, lead: ev.Called, way: Way) -> None:
    point = state.point
    gain = point.distance(lead.value) - point.distance(way.value)
    if state.settings.mode == "standard":
        if gain <= 0:
            raise DiceMathError(
                "not_closer", msg("Right, but it isn't closer than {lead}.", lead=lead.text)
            )
        return
    if gain < 0:
        raise DiceMathError(
            "not_closer", msg("Right, but it isn't as close as {lead}.", lead=lead.text)
        )
    for call in point.calls:
        if call.way and call.way.key == way.key:
            repeated = raised(call.way.typeset)
            raise DiceMathError(
                "same_way",
                msg("That's the same way as {equation}. Find a new one!", equation=repeated),
            )


def _deadline(state: State, at: int) -> int | None:
    """The clock starts once every head start is over, so the others get the whole of it."""
    point = state.point
    held = at - point.buzz.at if point.buzz else 0
    if state.settings.roll_seconds and point.deadline is not None:
        return point.deadline + held  # one clock runs for the whole roll
    everyone_in = max(point.may_call_from.values()) + held
    return after(max(at, everyone_in), state.settings.call_seconds)


def _buzz(state: State, seat: int, at: int) -> ev.Buzzed:
    settings = state.settings
    if state.point.buzz:
        raise DiceMathError("not_now", msg("You have buzzed already."))
    allowed = settings.equation_seconds if settings.needs_equation else settings.buzz_seconds
    return ev.Buzzed(seat=seat, at=at, until=after(at, allowed))


def _end_buzz(point: Point, at: int, *, empty: bool) -> list[Event]:
    if not point.buzz:
        return []
    waits_until = at + WAIT_AFTER_EMPTY_BUZZ if empty else None
    return [ev.BuzzEnded(held=at - point.buzz.at, waits_until=waits_until)]
