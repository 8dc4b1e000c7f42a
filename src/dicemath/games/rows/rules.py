"""The course of Three in a Row: which move is judged how, and what follows from it."""

from collections.abc import Sequence
from functools import partial

from dicemath.games.kit.challenge import unstacked
from dicemath.games.kit.protocol import (
    SECOND,
    Action,
    Due,
    Event,
    Move,
    after,
    moved_on,
    played_out,
)
from dicemath.games.kit.seating import Join, Leave, Start, decide_seating
from dicemath.games.rows import events as ev
from dicemath.games.rows import moves, playing, turns
from dicemath.games.rows.boards import draw_board, draw_cards, numbers_on
from dicemath.games.rows.odds import impossible
from dicemath.games.rows.rolls import solved, throw, typed_in
from dicemath.games.rows.settings import SEATS, Settings
from dicemath.games.rows.state import HINTS, SIDES, State, Turn, apply
from dicemath.maths.codes import Luck
from dicemath.words import DiceMathError, msg

_NOT_NOW = {
    "lobby": msg("The game hasn't started yet."),
    "drawing": msg("The board is on its way."),
    "roll": msg("Roll the dice first."),
    "rolling": msg("The dice are on their way."),
    "play": msg("Cover a square, or pass."),
    "choice": msg("Spend a saved turn, or hand over."),
    "finished": msg("The game is over."),
}


def decide(state: State, action: Action) -> list[Event]:
    return played_out(state, _judge(state, action), apply, partial(_follows, at=action.at))


def due(state: State) -> Due | None:
    settings, turn = state.settings, state.position.turn
    if state.phase == "drawing":
        return Due(0, partial(_lay_out, settings, state.first_chosen))
    if not state.layout or state.ending:
        return None
    if turn.stage == "rolling":
        number, numbers = state.position.rolled[turn.side], numbers_on(state.layout.board)
        return Due(0, partial(_deal, settings, turn, number, numbers))
    deadlines = [at for at in (turn.deadline, state.ends_at) if at is not None]
    return Due(min(deadlines), moves.TimeUp()) if deadlines else None


def _lay_out(settings: Settings, first: int | None, seed: str) -> moves.LayOut:
    seed, _ = unstacked(seed)
    board = draw_board(settings, seed)
    by_lot = Luck(settings.code or seed, "rows", "lot").pick(SIDES)
    return moves.LayOut(
        layout=ev.Layout(
            board=board,
            first=by_lot if first is None else first,
            cards=draw_cards(settings, seed),
            impossible=tuple(sorted(impossible(settings, numbers_on(board)))),
        )
    )


def _deal(
    settings: Settings, turn: Turn, number: int, numbers: frozenset[int], seed: str
) -> moves.Deal:
    seed, sent = unstacked(seed)
    dice = (
        turn.typed or sent.get(f"{turn.side} {number}") or throw(settings, seed, turn.side, number)
    )
    return moves.Deal(roll=solved(dice, turn.ops, numbers))


def _judge(state: State, action: Action) -> Sequence[Event]:
    move, at, seat, turn = action.move, action.at, action.seat, state.position.turn
    match state.phase, move:
        case _, Join() | Leave() | Start():
            return [decide_seating(move, at, state.seats, SEATS, state.started)]
        case "lobby", moves.GoFirst(seat=first):
            return [ev.FirstChosen(seat=first)]
        case "drawing", moves.LayOut(layout=layout):
            laid = ev.LaidOut(layout=layout, ends_at=after(at, state.settings.game_seconds))
            return [laid, turns.begin(apply(state, laid), at, layout.first)]
        case "lobby" | "drawing" | "finished", _:
            pass
        case "rolling", moves.Deal(roll=roll):
            return [turns.rolled(state, roll)]
        case "roll" | "play" | "choice", moves.TimeUp():
            return [_time_up(state, at)]
        case _, moves.Propose() | moves.Agree() | moves.Disagree() | moves.Resign() if (
            seat in SIDES
        ):
            assert seat is not None
            return [_agreement(state, move, seat, at)]
        case "roll", moves.RollDice(faces=faces) if state.settings.real_dice:
            # Any seat may type them in, since a person must roll real dice for a bot.
            return [ev.Shaken(faces=typed_in(state.settings, faces))]
        case _, moves.Retype():
            if not state.may_retype:
                raise DiceMathError("not_now", msg("There is no typed roll to correct."))
            return [ev.RollWithdrawn()]
        case _ if seat != turn.side:
            raise DiceMathError("not_your_turn", msg("It's the other side's turn."))
        case "roll", moves.RollDice():
            return [ev.Shaken(faces=())]
        case "play", moves.Cover(square=square, text=text):
            return playing.cover(state, square, text)
        case "play", moves.AskForHint(nth=nth):
            if not state.settings.hints[turn.side]:
                raise DiceMathError("no_hints", msg("Hints are off for your side."))
            count = min(nth, HINTS)
            return [ev.Hinted(count=count)] if count > state.hints_for(state.position) else []
        case "play", moves.Pass():
            return [playing.passed(state, "passed")]
        case "choice", moves.Spend():
            return [turns.begin(state, at, turn.side, turn.nth + 1, "saved")]
        case "choice", moves.HandOver():
            return [turns.hand_over(state, at)]
    raise DiceMathError("not_now", _NOT_NOW[state.phase])


def _time_up(state: State, at: int) -> Event:
    turn = state.position.turn
    # The game's clock goes first, so that a turn that ends with it is not followed by a full round.
    if state.ends_at is not None and at >= state.ends_at:
        latest = at + turns.OVERTIME_SECONDS * SECOND
        return ev.ClockRanOut(deadline=min(turn.deadline or latest, latest))
    if turn.deadline is None or at < turn.deadline:
        raise DiceMathError("not_now", msg("There is still time."))
    return turns.hand_over(state, at) if turn.stage == "choice" else playing.passed(state, "time")


def _agreement(state: State, move: Move, seat: int, at: int) -> Event:
    """What either side may do at any time."""
    proposal = state.proposal
    if isinstance(move, moves.Resign):
        return ev.GameEnded(reason="resigned", winner=1 - seat)
    if isinstance(move, moves.Propose):
        if proposal:
            raise DiceMathError(
                "not_now", msg("There is a question waiting for an answer already.")
            )
        if move.what == "take_back" and state.latest_play(seat) is None:
            raise DiceMathError("not_now", msg("You have no move to take back."))
        return ev.Proposed(seat=seat, what=move.what)
    if not proposal:
        raise DiceMathError("not_now", msg("There is no question to answer."))
    if isinstance(move, moves.Disagree):
        return ev.Declined(seat=seat)
    if proposal.seat == seat:
        raise DiceMathError("not_now", msg("The other side has to agree."))
    if isinstance(move, moves.Agree) and move.what not in (None, proposal.what):
        raise moved_on()
    if proposal.what == "end":
        return turns.ended(state, "agreed")
    standing = state.latest_play(proposal.seat)
    assert standing is not None
    return ev.TookBack(plays=standing, deadline=turns.deadline(state, at))


def _follows(state: State, at: int) -> Event | None:
    """What must happen next without anybody acting."""
    position, side = state.position, state.position.turn.side
    match state.phase:
        case "played":
            return turns.after_play(state, at)
        case "roll" if position.rolled[side] < len(state.rolls[side]):
            return turns.rolled(state, state.rolls[side][position.rolled[side]])
    return None
