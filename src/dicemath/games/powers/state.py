"""The state of a game of Powers, and how events change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from dicemath.games.kit.protocol import Event, Mistake, Standing
from dicemath.games.kit.seating import Joined, Left, Started, reseated
from dicemath.games.powers import events as ev
from dicemath.games.powers.settings import Settings
from dicemath.games.rolls.target_rolls import Roll

Phase = Literal[
    "lobby", "choosing", "dealing", "target", "dice", "calling", "proving", "scored", "finished"
]


@dataclass(frozen=True)
class Point:
    large: int | None = None  # how many tiles, where a player has chosen
    roll: Roll | None = None
    target_dice: tuple[int, ...] | None = None  # once rolled
    dice: tuple[int, ...] | None = None
    opened_at: int | None = None
    may_call_from: Mapping[int, int] = field(default_factory=dict)  # who is in, and from when
    calls: tuple[ev.Called, ...] = ()
    failed_calls: int = 0  # how many of `calls` had all failed when calling opened again
    passed: frozenset[int] = frozenset()
    out: frozenset[int] = frozenset()
    mistakes: tuple[Mistake, ...] = ()
    deadline: int | None = None
    buzz: ev.Buzzed | None = None
    waits_until: Mapping[int, int] = field(default_factory=dict)
    prover: int | None = None
    failures: tuple[ev.ProofFailed, ...] = ()
    ending: ev.PointEnded | None = None

    @property
    def dealt(self) -> Roll:
        """The roll, for the phases in which there always is one."""
        assert self.roll
        return self.roll

    @property
    def live_calls(self) -> tuple[ev.Called, ...]:
        return self.calls[self.failed_calls :]

    @property
    def lead(self) -> ev.Called | None:
        return self.calls[-1] if self.live_calls else None

    @property
    def challengers(self) -> set[int]:
        """Those who could still take the lead."""
        return set(self.may_call_from) - self.out - {self.lead.seat if self.lead else -1}

    def distance(self, value: Fraction) -> Fraction:
        return abs(value - self.dealt.target)

    def strikes(self, seat: int) -> int:
        return sum(m.seat == seat and m.code == "wrong_result" for m in self.mistakes)


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple[int, ...] = ()
    started: bool = False
    past: tuple[Point, ...] = ()
    point: Point = Point()
    winner: int | None = None

    @property
    def phase(self) -> Phase:
        point = self.point
        if not self.started:
            return "lobby"
        if point.ending:
            return "scored" if self.winner is None else "finished"
        if point.opened_at is not None:
            return "calling" if point.prover is None else "proving"
        if self.settings.asks_for_large and point.large is None:
            return "choosing"
        # Virtual dice are dealt and solved before they are shown; real ones, once typed in.
        if point.dice or not (point.roll or self.settings.real_dice):
            return "dealing"
        return "target" if point.target_dice is None and self.settings.target_dice else "dice"

    @property
    def roller(self) -> int:
        return self.seats[(len(self.past) + (self.phase == "dice")) % len(self.seats)]

    @property
    def may_retype(self) -> bool:
        """Whether real dice have been typed in for a point that is still open."""
        typed = self.point.target_dice or self.point.dice
        return bool(self.settings.real_dice and typed) and self.phase in (
            "dice",
            "calling",
            "proving",
        )

    @property
    def scores(self) -> dict[int, int]:
        winners = [p.ending.winner for p in (*self.past, self.point) if p.ending]
        return {seat: winners.count(seat) for seat in self.seats}


def moment(state: State) -> str:
    """The point, with its dice so far: real ones may be taken back and typed again."""
    return f"{len(state.past)} {state.point.target_dice} {state.point.dice}"


def standing(state: State) -> Standing:
    if state.winner is not None:
        return Standing(
            status="finished", scores=state.scores, winners=(state.winner,), reason="points"
        )
    return Standing(status="playing" if state.started else "waiting", scores=state.scores)


def apply(state: State, event: Event) -> State:
    match event:
        case Joined() | Left():
            return replace(state, seats=reseated(state.seats, event))
        case Started():
            return replace(state, started=True)
        case ev.PointBegun():
            return replace(state, past=(*state.past, state.point), point=Point())
        case ev.GameWon(seat=seat):
            return replace(state, winner=seat)
    return replace(state, point=_record(state.point, event))


def _record(point: Point, event: Event) -> Point:
    match event:
        case ev.RollWithdrawn():
            return Point()
        case ev.LargeChosen(large=large):
            return replace(point, large=large)
        case ev.Dealt(roll=roll):
            return replace(point, roll=roll)
        case ev.TargetRolled(faces=faces):
            return replace(point, target_dice=faces)
        case ev.DiceRolled(faces=faces):
            return replace(point, dice=faces)
        case ev.CallingOpened():
            return replace(
                point,
                opened_at=event.at,
                may_call_from=event.may_call_from,
                failed_calls=len(point.calls),
                passed=frozenset(),
                prover=None,
                deadline=event.deadline,
            )
        case ev.Called():
            return replace(
                point,
                calls=(*point.calls, event),
                passed=frozenset(),
                deadline=event.deadline,
                waits_until={},
            )
        case ev.Passed(seat=seat):
            return replace(
                point, passed=point.passed | {seat}, waits_until=_waits_after_pass(point, seat)
            )
        case ev.WentOut(seat=seat):
            return replace(point, out=point.out | {seat})
        case Mistake():
            return replace(point, mistakes=(*point.mistakes, event))
        case ev.Buzzed(seat=seat):
            return replace(point, buzz=event, passed=point.passed - {seat}, waits_until={})
        case ev.BuzzEnded():
            return _after_buzz(point, event)
        case ev.ProofAsked():
            return replace(point, prover=event.seat, deadline=event.deadline, waits_until={})
        case ev.ProofFailed():
            return replace(point, failures=(*point.failures, event))
        case ev.PointEnded():
            return replace(point, ending=event, prover=None, deadline=None, waits_until={})
    raise TypeError(event)


def _waits_after_pass(point: Point, seat: int) -> dict[int, int]:
    """A wait after an empty buzz ends when somebody else acts, not when its own player does."""
    return {s: until for s, until in point.waits_until.items() if s == seat}


def _after_buzz(point: Point, ended: ev.BuzzEnded) -> Point:
    assert point.buzz and point.opened_at is not None
    return replace(
        point,
        buzz=None,
        opened_at=point.opened_at + ended.held,
        may_call_from={seat: at + ended.held for seat, at in point.may_call_from.items()},
        deadline=None if point.deadline is None else point.deadline + ended.held,
        waits_until={point.buzz.seat: ended.waits_until} if ended.waits_until else {},
    )
