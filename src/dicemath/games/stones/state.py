"""The state of a game of Stepping Stones, and how events change it."""

from dataclasses import dataclass, replace
from typing import Literal

from dicemath.games.kit.protocol import Event, Mistake, Standing
from dicemath.games.kit.seating import Joined, Left, Started, reseated
from dicemath.games.stones import events as ev
from dicemath.games.stones.settings import Settings

Phase = Literal["lobby", "rolling", "dealing", "playing", "finished"]


@dataclass(frozen=True)
class Turn:
    seat: int
    dice: tuple[int, ...]  # those that were left for it
    hint: tuple[int, ...]
    hinted: bool = False
    mistakes: tuple[Mistake, ...] = ()
    ending: ev.Hit | ev.Passed | None = None

    @property
    def hit(self) -> ev.Hit | None:
        return self.ending if isinstance(self.ending, ev.Hit) else None


@dataclass(frozen=True)
class Round:
    """One roll, on which each player may have one turn."""

    target: int
    dice: tuple[int, ...]
    turns: tuple[Turn, ...] = ()

    @property
    def hits(self) -> tuple[ev.Hit, ...]:
        return tuple(turn.hit for turn in self.turns if turn.hit)

    @property
    def left(self) -> tuple[int, ...]:
        left = list(self.dice)
        for hit in self.hits:
            for face in hit.dice:
                left.remove(face)
        return tuple(left)


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple[int, ...] = ()
    started: bool = False
    opener: int = 0  # the place among the seats of whoever rolls first
    shaken: bool = False
    rounds: tuple[Round, ...] = ()
    winner: int | None = None

    @property
    def turn(self) -> Turn | None:
        """The one that is being played."""
        turns = self.rounds[-1].turns if self.rounds else ()
        return turns[-1] if turns and not turns[-1].ending else None

    @property
    def phase(self) -> Phase:
        if not self.started:
            return "lobby"
        if self.winner is not None:
            return "finished"
        return "dealing" if self.shaken else "playing" if self.turn else "rolling"

    @property
    def roller(self) -> int:
        """Who rolls next, and so has the first turn on that roll."""
        return self.seat_after(len(self.rounds))

    def seat_after(self, places: int) -> int:
        """Round the table from the opener."""
        return self.seats[(self.opener + places) % len(self.seats)]

    @property
    def steps(self) -> dict[int, int]:
        kept = [hit.seat for round in self.rounds for hit in round.hits for _ in hit.dice]
        return {seat: min(kept.count(seat), self.settings.steps) for seat in self.seats}


def moment(state: State) -> str:
    return f"{len(state.rounds)} {state.turn.seat if state.turn else ''}"


def standing(state: State) -> Standing:
    if state.winner is not None:
        return Standing(status="finished", scores=state.steps, winners=(state.winner,))
    return Standing(status="playing" if state.started else "waiting", scores=state.steps)


def apply(state: State, event: Event) -> State:
    match event:
        case Joined() | Left():
            return replace(state, seats=reseated(state.seats, event))
        case Started():
            return replace(state, started=True)
        case ev.OpenerChosen(seat=seat):
            return replace(state, opener=state.seats.index(seat))
        case ev.Shaken():
            return replace(state, shaken=True)
        case ev.Dealt(target=target, dice=dice):
            return replace(state, shaken=False, rounds=(*state.rounds, Round(target, dice)))
        case ev.GameWon(seat=seat):
            return replace(state, winner=seat)
    *past, round = state.rounds
    if isinstance(event, ev.TurnBegan):
        turns = (*round.turns, Turn(event.seat, round.left, event.hint))
    else:
        turns = (*round.turns[:-1], _record(round.turns[-1], event))
    return replace(state, rounds=(*past, replace(round, turns=turns)))


def _record(turn: Turn, event: Event) -> Turn:
    match event:
        case Mistake():
            return replace(turn, mistakes=(*turn.mistakes, event))
        case ev.Hinted():
            return replace(turn, hinted=True)
        case ev.Hit() | ev.Passed():
            return replace(turn, ending=event)
    raise TypeError(event)
