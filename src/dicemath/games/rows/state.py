"""The state of a game of Three in a Row, and how events change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from dicemath.games.kit.protocol import Event, Mistake, Standing
from dicemath.games.kit.seating import Joined, Left, Started, reseated
from dicemath.games.rows import events as ev
from dicemath.games.rows.lines import Row, SmallBoard, marked, open_squares, score, worth
from dicemath.games.rows.rolls import Bonus, Roll
from dicemath.games.rows.settings import Settings

Phase = Literal["lobby", "drawing", "roll", "rolling", "play", "played", "choice", "finished"]
SIDES = (0, 1)
HINTS = 3  # for one roll: which square, a first step, and the answer


@dataclass(frozen=True)
class Turn:
    side: int = 0
    nth: int = 0  # in this side's run of turns, from 1
    why: ev.TurnReason = "turn"
    left: int = 0
    ops: str = ""
    deadline: int | None = None
    # "played" lasts only while one action's events are applied.
    stage: Literal["roll", "rolling", "play", "played", "choice"] = "played"
    typed: tuple[int, ...] = ()
    roll: Roll | None = None
    bonus: Bonus | None = None
    earned: int = 0
    mistakes: tuple[Mistake, ...] = ()

    @property
    def strikes(self) -> int:
        return sum(mistake.code == "wrong_result" for mistake in self.mistakes)


@dataclass(frozen=True)
class Position:
    """The boards and the turn: everything that a take-back puts back."""

    boards: tuple[SmallBoard, ...] = ()
    turn: Turn = Turn()
    saved: tuple[int, ...] = (0, 0)
    rolled: tuple[int, ...] = (0, 0)  # how many rolls each side has had
    passes: int = 0  # in a row, by either side

    @property
    def roll_key(self) -> tuple[int, ...]:
        """Names the roll in hand, even when a take-back brings it again."""
        turn = self.turn
        return turn.side, self.rolled[turn.side], *(turn.roll.dice if turn.roll else ())

    @property
    def best_square(self) -> int | None:
        """The most useful square that the roll in hand can cover."""
        boards, turn = self.boards, self.turn
        squares = open_squares(boards, turn.roll.makes if turn.roll else ())
        return max(squares, key=lambda square: worth(boards, square, turn.side), default=None)


@dataclass(frozen=True)
class Play:
    """How a turn ended, with the position as its player saw it."""

    before: Position
    event: ev.Covered | ev.Passed


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple[int, ...] = ()
    started: bool = False
    first_chosen: int | None = None
    layout: ev.Layout | None = None
    position: Position = Position()
    plays: tuple[Play, ...] = ()
    # Every roll of each side. They come again after a take-back, so it cannot buy better dice.
    rolls: tuple[tuple[Roll, ...], ...] = ((), ())
    hints: Mapping[tuple[int, ...], int] = field(default_factory=dict)  # by `roll_key`
    proposal: ev.Proposed | None = None
    ends_at: int | None = None
    overtime: bool = False
    ending: ev.GameEnded | None = None

    @property
    def phase(self) -> Phase:
        if not self.layout:
            return "drawing" if self.started else "lobby"
        return "finished" if self.ending else self.position.turn.stage

    @property
    def scores(self) -> dict[int, int]:
        return {seat: score(self.position.boards, seat) for seat in self.seats}

    @property
    def may_retype(self) -> bool:
        return self.settings.real_dice and self.phase == "play"

    def hints_for(self, position: Position) -> int:
        return self.hints.get(position.roll_key, 0)

    def next_ops(self, side: int) -> str:
        """The operations for this side's next roll."""
        if self.layout and (cards := self.layout.cards):
            return cards[self.position.rolled[side] % len(cards)]
        return self.settings.ops

    def latest_play(self, side: int) -> int | None:
        places = reversed(range(len(self.plays)))
        return next((place for place in places if self.plays[place].event.seat == side), None)


def moment(state: State) -> str:
    """The turn, with its real dice, which may be taken back and typed again."""
    turn = state.position.turn
    return f"{len(state.plays)} {turn.side} {turn.nth} {turn.typed}"


def standing(state: State) -> Standing:
    if ending := state.ending:
        winners = () if ending.winner is None else (ending.winner,)
        return Standing(
            status="finished", scores=state.scores, winners=winners, reason=ending.reason
        )
    return Standing(status="playing" if state.started else "waiting", scores=state.scores)


def apply(state: State, event: Event) -> State:
    position = state.position
    match event:
        case Joined() | Left():
            return replace(state, seats=reseated(state.seats, event))
        case Started():
            return replace(state, started=True)
        case ev.FirstChosen(seat=seat):
            return replace(state, first_chosen=seat)
        case ev.LaidOut(layout=layout):
            position = Position(boards=tuple(map(SmallBoard, layout.board)))
            return replace(state, layout=layout, position=position, ends_at=event.ends_at)
        case ev.TurnBegun(seat=side):
            turn = Turn(side, event.nth, event.why, event.left, event.ops, event.deadline, "roll")
            saved = _plus(position.saved, side, -(event.why == "saved"))
            return replace(state, position=replace(position, turn=turn, saved=saved))
        case ev.Shaken(faces=faces):
            return _with_turn(state, replace(position.turn, stage="rolling", typed=faces))
        case ev.Rolled():
            return _rolled(state, event)
        case ev.RollWithdrawn():
            return _unrolled(state)
        case ev.Hinted(count=count):
            return replace(state, hints={**state.hints, position.roll_key: count})
        case Mistake():
            return _with_turn(
                state, replace(position.turn, mistakes=(*position.turn.mistakes, event))
            )
        case ev.Covered() | ev.Passed():
            plays = (*state.plays, Play(position, event))
            return replace(state, position=_played(position, event), plays=plays, proposal=None)
        case ev.ChoiceOpened(deadline=deadline):
            return _with_turn(state, replace(position.turn, stage="choice", deadline=deadline))
        case ev.Proposed():
            return replace(state, proposal=event)
        case ev.Declined():
            return replace(state, proposal=None)
        case ev.TookBack(plays=standing):
            position = state.plays[standing].before
            state = replace(state, position=position, plays=state.plays[:standing], proposal=None)
            return _with_turn(state, replace(position.turn, deadline=event.deadline, mistakes=()))
        case ev.ClockRanOut(deadline=deadline):
            state = replace(state, overtime=True, ends_at=None)
            return _with_turn(state, replace(position.turn, deadline=deadline))
        case ev.GameEnded():
            return replace(state, ending=event, proposal=None)
    raise TypeError(event)


def _with_turn(state: State, turn: Turn) -> State:
    return replace(state, position=replace(state.position, turn=turn))


def _plus(counts: tuple[int, ...], side: int, more: int) -> tuple[int, ...]:
    return tuple(counts[each] + more * (each == side) for each in SIDES)


def _rolled(state: State, event: ev.Rolled) -> State:
    position, turn = state.position, state.position.turn
    banked = event.earned * state.settings.saved_turns
    rolls = list(state.rolls)
    if position.rolled[turn.side] == len(rolls[turn.side]):
        rolls[turn.side] += (event.roll,)
    position = replace(
        position,
        saved=_plus(position.saved, turn.side, banked),
        rolled=_plus(position.rolled, turn.side, 1),
        turn=replace(
            turn,
            stage="play",
            roll=event.roll,
            bonus=event.bonus,
            earned=event.earned,
            left=turn.left + event.earned - banked,
        ),
    )
    return replace(state, position=position, rolls=tuple(rolls))


def _unrolled(state: State) -> State:
    position, turn = state.position, state.position.turn
    banked = turn.earned * state.settings.saved_turns
    left = turn.left - turn.earned + banked
    position = replace(
        position,
        saved=_plus(position.saved, turn.side, -banked),
        rolled=_plus(position.rolled, turn.side, -1),
        turn=Turn(turn.side, turn.nth, turn.why, left, turn.ops, turn.deadline, "roll"),
    )
    # Or the same roll would come straight back, as it does after a take-back.
    rolls = list(state.rolls)
    rolls[turn.side] = rolls[turn.side][: position.rolled[turn.side]]
    return replace(state, position=position, rolls=tuple(rolls))


def _played(position: Position, event: ev.Covered | ev.Passed) -> Position:
    turn = replace(position.turn, stage="played")
    if isinstance(event, ev.Passed):
        return replace(position, turn=turn, passes=position.passes + 1)
    boards = list(position.boards)
    place, cell = divmod(event.square, 9)
    boards[place] = replace(
        boards[place],
        marks=marked(boards[place].marks, cell, event.seat),
        rows=(*boards[place].rows, *(Row(event.seat, line) for line in event.rows)),
    )
    for closed in event.closes:
        boards[closed] = replace(boards[closed], closed=True)
    return replace(position, boards=tuple(boards), turn=turn, passes=0)
