"""How a game of Clear the Board stands. Each player has a go of their own at the one roll."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from dicemath.games.clear import events as ev
from dicemath.games.clear.settings import Settings
from dicemath.games.kit.protocol import Event, Mistake, Standing
from dicemath.games.kit.seating import Joined, Left, Started, reseated
from dicemath.games.rolls.board_rolls import BoardRoll

Phase = Literal["lobby", "real_dice", "dealing", "playing", "finished"]
GoPhase = Literal["waiting", "playing", "done"]
HINTS = 3  # for one number: which to try for, a first step, and the answer


@dataclass(frozen=True)
class Go:
    phase: GoPhase = "waiting"
    began_at: int | None = None
    deadline: int | None = None
    crossed: Mapping[int, str] = field(default_factory=dict)  # each number's equation, in turn
    mistakes: tuple[Mistake, ...] = ()
    hints: tuple[int, ...] = ()  # the number that each led to

    @property
    def own(self) -> dict[int, str]:
        """What counts: all that is crossed off, unless a hint gave its answer away."""
        return {n: way for n, way in self.crossed.items() if self.hints.count(n) < HINTS}

    @property
    def hint(self) -> tuple[int, int] | None:
        """The number that they are being led to, and how many of its hints they have had."""
        if not self.hints or (number := self.hints[-1]) in self.crossed:
            return None
        return number, self.hints.count(number)


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple[int, ...] = ()
    typed: tuple[int, ...] | None = None
    roll: BoardRoll | None = None
    code: str | None = None
    goes: Mapping[int, Go] = field(default_factory=dict)  # by seat, from the start

    @property
    def phase(self) -> Phase:
        if not self.goes:
            return "lobby"
        if not self.roll:
            return "real_dice" if self.settings.real_dice and not self.typed else "dealing"
        return "finished" if all(go.phase == "done" for go in self.goes.values()) else "playing"

    @property
    def may_type_dice(self) -> bool:
        nobody_began = all(go.began_at is None for go in self.goes.values())
        return self.settings.real_dice and self.phase in ("real_dice", "playing") and nobody_began

    @property
    def scores(self) -> dict[int, int]:
        return {seat: len(self.goes.get(seat, Go()).own) for seat in self.seats}

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody, unless somebody was beaten."""
        scores = self.scores
        best = tuple(seat for seat in scores if scores[seat] == max(scores.values()))
        return best if self.phase == "finished" and len(best) < len(scores) else ()

    def may_skip(self, seat: int) -> bool:
        go = self.goes.get(seat)
        is_open = go is not None and go.phase != "done" and go.deadline is None
        return self.phase == "playing" and is_open


def standing(state: State) -> Standing:
    if state.phase == "finished":
        return Standing(status="finished", scores=state.scores, winners=state.winners)
    return Standing(status="playing" if state.goes else "waiting", scores=state.scores)


def apply(state: State, event: Event) -> State:
    match event:
        case Joined() | Left():
            return replace(state, seats=reseated(state.seats, event))
        case Started():
            return replace(state, goes=dict.fromkeys(state.seats, Go()))
        case ev.DiceTyped(faces=faces):
            return replace(state, typed=faces, roll=None)
        case ev.BoardDealt(roll=roll, code=code):
            return replace(state, roll=roll, code=code)
        case ev.GoBegun(seat=seat):
            return _with(state, seat, phase="playing", began_at=event.at, deadline=event.deadline)
        case ev.CrossedOff(seat=seat):
            crossed = {**state.goes[seat].crossed, event.number: event.equation}
            return _with(state, seat, crossed=crossed)
        case Mistake(seat=seat):
            return _with(state, seat, mistakes=(*state.goes[seat].mistakes, event))
        case ev.HintGiven(seat=seat):
            return _with(state, seat, hints=(*state.goes[seat].hints, event.number))
        case ev.GoEnded(seat=seat):
            return _with(state, seat, phase="done", deadline=None)
    return state


def _with(state: State, seat: int, **changes: Any) -> State:
    return replace(state, goes={**state.goes, seat: replace(state.goes[seat], **changes)})
