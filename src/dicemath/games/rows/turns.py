"""Whose turn comes next, and when the game is over."""

from dicemath.games.kit.protocol import Event, after
from dicemath.games.rows import events as ev
from dicemath.games.rows import lines
from dicemath.games.rows.rolls import Roll, bonus_of, extra_turns
from dicemath.games.rows.state import SIDES, State

LONGEST_RUN = 6
MOST_PASSES = 20
OVERTIME_SECONDS = 60


def begin(
    state: State, at: int, side: int, nth: int = 1, why: ev.TurnReason = "turn"
) -> ev.TurnBegun:
    return ev.TurnBegun(
        seat=side,
        nth=nth,
        why=why,
        left=0 if why in ("turn", "saved") else state.position.turn.left - 1,
        ops=state.next_ops(side),
        deadline=deadline(state, at),
    )


def deadline(state: State, at: int) -> int | None:
    seconds = state.settings.turn_seconds
    if state.overtime:
        seconds = min(seconds or OVERTIME_SECONDS, OVERTIME_SECONDS)
    return after(at, seconds)


def rolled(state: State, roll: Roll) -> ev.Rolled:
    settings, turn = state.settings, state.position.turn
    bonus = bonus_of(settings, roll.dice) if settings.chain or turn.nth == 1 else None
    earned = extra_turns(settings, bonus)
    if not settings.saved_turns:
        earned = min(earned, LONGEST_RUN - turn.nth - turn.left)
    return ev.Rolled(roll=roll, bonus=bonus, earned=earned)


def after_play(state: State, at: int) -> Event:
    position, turn = state.position, state.position.turn
    if reason := _over(state):
        return ended(state, reason)
    if turn.nth < LONGEST_RUN and lines.markers_left(position.boards, turn.side):
        if turn.left:
            why = turn.bonus if turn.bonus and turn.earned else turn.why
            return begin(state, at, turn.side, turn.nth + 1, why)
        if position.saved[turn.side]:
            return ev.ChoiceOpened(deadline=deadline(state, at))
    return hand_over(state, at)


def hand_over(state: State, at: int) -> Event:
    assert state.layout
    side = state.position.turn.side
    following = 1 - side if lines.markers_left(state.position.boards, 1 - side) else side
    # Play goes on until both sides have had as many runs, or the first would get one more.
    if state.overtime and (side != state.layout.first or following == side):
        return ended(state, "clock")
    return begin(state, at, following)


def ended(state: State, reason: ev.EndReason) -> ev.GameEnded:
    """The end, with the win going to the side with the most rows."""
    first, second = (lines.score(state.position.boards, side) for side in SIDES)
    return ev.GameEnded(reason=reason, winner=None if first == second else int(second > first))


def _over(state: State) -> ev.EndReason | None:
    assert state.layout
    boards, impossible = state.position.boards, state.layout.impossible
    if all(small.closed for small in boards):
        return "closed"
    if impossible and lines.open_squares(boards) == lines.open_squares(boards, impossible):
        return "unmakeable"
    return "passes" if state.position.passes >= MOST_PASSES else None
