"""Who sees what in Three in a Row. What a roll can make is shown only as hints, or afterwards."""

from dataclasses import dataclass

from dicemath.games.kit.answers import STRIKES
from dicemath.games.kit.protocol import Viewer
from dicemath.games.rows import events as ev
from dicemath.games.rows import lines
from dicemath.games.rows.rolls import Bonus
from dicemath.games.rows.settings import Settings
from dicemath.games.rows.state import Phase, Play, State
from dicemath.games.rows.turns import LONGEST_RUN

PLAYS_SHOWN = LONGEST_RUN + 1  # enough to show everything since one's own last turn


@dataclass(frozen=True)
class Side:
    seat: int
    score: int
    markers: int
    saved: int
    card: str | None  # the process card in play, or else this side's next one
    may_take_back: bool


@dataclass(frozen=True)
class TurnView:
    number: int  # from 1
    side: int
    nth: int
    why: ev.TurnReason
    left: int
    ops: str
    deadline: int | None
    dice: tuple[int, ...] | None
    bonus: Bonus | None
    earned: int
    mistakes: int
    tries_left: int
    hints: tuple[int, ...] | None  # the squares that the roll can make


@dataclass(frozen=True)
class PlayView:
    """A turn that is over. After a pass, the square and equation are a play that was missed."""

    number: int
    side: int
    dice: tuple[int, ...] | None
    passed: ev.PassReason | None
    square: int | None
    makes: int | None
    equation: str | None
    rows: int


@dataclass(frozen=True)
class View:
    phase: Phase
    settings: Settings  # without the round code until the game is over
    boards: tuple[lines.SmallBoard, ...]
    sides: tuple[Side, ...]
    cards: str | None
    turn: TurnView | None
    plays: tuple[PlayView, ...]  # the latest few, oldest first
    proposal: ev.Proposed | None
    ends_at: int | None
    overtime: bool
    ending: ev.GameEnded | None
    may_retype: bool


def view(state: State, viewer: Viewer) -> View:
    settings, layout = state.settings, state.layout
    latest = range(len(state.plays))[-PLAYS_SHOWN:]
    return View(
        phase=state.phase,
        settings=settings if state.ending else settings.model_copy(update={"code": None}),
        boards=state.position.boards,
        sides=tuple(_side(state, seat) for seat in state.seats),
        cards=layout.cards if layout else None,
        turn=_turn(state, viewer) if layout and not state.ending else None,
        plays=tuple(_play(place + 1, state.plays[place]) for place in latest),
        proposal=state.proposal,
        ends_at=None if state.ending else state.ends_at,
        overtime=state.overtime,
        ending=state.ending,
        may_retype=state.may_retype,
    )


def _side(state: State, seat: int) -> Side:
    position = state.position
    in_play = state.phase == "play" and position.turn.side == seat
    card = position.turn.ops if in_play else state.next_ops(seat)
    return Side(
        seat=seat,
        score=lines.score(position.boards, seat),
        markers=lines.markers_left(position.boards, seat),
        saved=position.saved[seat],
        card=card if state.layout and state.layout.cards else None,
        may_take_back=not state.ending and state.latest_play(seat) is not None,
    )


def _turn(state: State, viewer: Viewer) -> TurnView:
    turn, hints = state.position.turn, None
    # A shared screen has the public view, and must be enough to play from.
    helped = state.settings.hints[turn.side] and viewer != 1 - turn.side
    if helped and turn.roll and turn.stage == "play":
        hints = tuple(lines.open_squares(state.position.boards, turn.roll.makes))
    return TurnView(
        number=len(state.plays) + (turn.stage != "choice"),
        side=turn.side,
        nth=turn.nth,
        why=turn.why,
        left=turn.left,
        ops=turn.ops,
        deadline=turn.deadline,
        dice=turn.roll.dice if turn.roll else None,
        bonus=turn.bonus,
        earned=turn.earned,
        mistakes=len(turn.mistakes),
        tries_left=1 if state.settings.strict else STRIKES - turn.strikes,
        hints=hints,
    )


def _play(number: int, play: Play) -> PlayView:
    event, roll = play.event, play.before.turn.roll
    shown = event if isinstance(event, ev.Covered) else event.missed
    return PlayView(
        number=number,
        side=event.seat,
        dice=roll.dice if roll else None,
        passed=event.reason if isinstance(event, ev.Passed) else None,
        square=shown.square if shown else None,
        makes=lines.number_at(play.before.boards, shown.square) if shown else None,
        equation=shown.equation if shown else None,
        rows=len(event.rows) if isinstance(event, ev.Covered) else 0,
    )
