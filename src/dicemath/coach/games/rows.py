"""Three in a Row: its results, and its review beside what was possible."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from dicemath.coach.games.trials import results_of, trial_of
from dicemath.coach.record.results import Recorder, Result, Trial
from dicemath.games.rows import lines
from dicemath.games.rows import state as rows
from dicemath.games.rows.events import Covered
from dicemath.games.rows.lines import number_at

Remark = Literal["missed_win", "missed_block", "missed_play", "no_play", "row", "block", "cover"]


@dataclass(frozen=True)
class Cover:
    square: int
    number: int
    equation: str


@dataclass(frozen=True)
class PlayReview:
    seat: int
    dice: tuple[int, ...]
    boards: tuple[lines.SmallBoard, ...]  # as the player saw them
    played: Cover | None
    remark: Remark
    better: Cover | None
    ops: str  # those allowed on this roll
    card: bool  # whether they were a process card


def review_rows(state: rows.State) -> list[PlayReview]:
    cards = bool(state.layout and state.layout.cards)
    return [
        _play(play, _settled_later(state.plays[place + 1 :]), cards)
        for place, play in enumerate(state.plays)
        if play.before.turn.roll
    ]


def _settled_later(following: Sequence[rows.Play]) -> set[int]:
    """The squares that a player's extra turns covered or closed, before the other side moved."""
    settled = set()
    for play in takewhile(lambda play: play.before.turn.nth > 1, following):
        if isinstance(play.event, Covered):
            settled.add(play.event.square)
            settled.update(9 * board + cell for board in play.event.closes for cell in range(9))
    return settled


def _play(play: rows.Play, settled_later: set[int], card: bool) -> PlayReview:
    boards, turn, event = play.before.boards, play.before.turn, play.event
    roll = turn.roll
    assert roll

    def at_stake(square: int) -> lines.Worth:
        worth = lines.worth(boards, square, turn.side)
        return worth._replace(rows=0, blocks=0) if square in settled_later else worth

    played = done = better = None
    if isinstance(event, Covered):
        played = Cover(event.square, lines.number_at(boards, event.square), event.equation)
        done = lines.worth(boards, event.square, turn.side)
    best = max(lines.open_squares(boards, roll.makes), key=at_stake, default=None)
    remark: Remark = "no_play" if best is None else _remark(done, at_stake(best))
    if best is not None and remark.startswith("missed"):
        number = lines.number_at(boards, best)
        better = Cover(best, number, roll.makes[number])
    return PlayReview(event.seat, roll.dice, boards, played, remark, better, turn.ops, card)


def _remark(done: lines.Worth | None, possible: lines.Worth) -> Remark:
    if done and done.rows:
        return "row"
    if possible.rows:
        return "missed_win"
    if done and done.blocks:
        return "block"
    if possible.blocks:
        return "missed_block"
    return "cover" if done else "missed_play"


def _cover(state: rows.State, play: rows.Play, number: int, equation: str) -> Trial:
    """One that a hint began earns its star, but says nothing of what they know. One that a hint
    gave whole does neither.
    """
    before, turn = play.before, play.before.turn
    assert turn.roll
    whole, unaided = (
        trial_of(number, turn.roll.dice, right, turn.mistakes) for right in ([equation], [])
    )
    hints = state.hints_for(before)
    square = before.best_square if hints > 1 else None
    if square is None or number_at(before.boards, square) != number:
        return whole
    return unaided if hints == rows.HINTS else whole.model_copy(update={"efforts": unaided.efforts})


def _of_rows(state: rows.State) -> dict[int, Result]:
    def trials(seat: int) -> Iterable[Trial]:
        for play in state.plays:
            turn, event = play.before.turn, play.event
            if event.seat != seat or not turn.roll:
                continue
            if isinstance(event, Covered):
                number = number_at(play.before.boards, event.square)
                yield _cover(state, play, number, event.equation)
            else:
                yield trial_of(None, turn.roll.dice, [], turn.mistakes)

    standing = rows.standing(state)
    how = {"cut_short": standing.reason in ("resigned", "agreed", "passes")}
    return {seat: r.model_copy(update=how) for seat, r in results_of(standing, trials).items()}


OF_ROWS = Recorder(_of_rows, lambda state: state.phase == "finished")
