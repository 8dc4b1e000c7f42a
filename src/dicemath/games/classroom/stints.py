"""Who did what in a lesson. A seat is one child; a stint is one device's time under one name.

Everything that a device does is recorded against its stint. Whose that is follows from the name
that was tapped and the teacher's corrections, and is worked out here alone.

A lesson's rounds and its sittings in pairs are numbered together, as periods, so that a correction
can begin at either.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from dicemath.games.classroom import events as ev
from dicemath.words import DiceMathError, msg


@dataclass(frozen=True)
class Stint:
    seat: int | None  # the name that was tapped; None if that seat was dropped before the start
    device: str | None  # not always known in a lesson of formats 1 and 2
    open: bool = True


@dataclass(frozen=True)
class Sitting:
    """A table as it was sent off, with the stint that sat down for each of its seats."""

    table: ev.PairTable
    period: int
    stints: Mapping[int, int]


@dataclass(frozen=True)
class Stints:
    """A stint, a correction and a team are each known by a number."""

    every: tuple[Stint, ...] = ()
    corrections: tuple[ev.Correction, ...] = ()
    undone: Mapping[int, int] = field(default_factory=dict)  # each with how many there were by then
    forgotten: frozenset[int] = frozenset()  # the seats of deleted pupils
    teams: Mapping[int, int] = field(default_factory=dict)  # of open stints, in order of joining
    teams_formed: int = 0
    asking: Mapping[int, int] = field(default_factory=dict)  # whose team each would like to join

    def owner(self, stint: int, period: int | None = None) -> int | None:
        """Whose seat that stint really was then, or is now. None if they have been deleted."""
        seat = self._seat_after(stint, self.moved_by(stint, period) if self.corrections else None)
        return None if seat in self.forgotten else seat

    def moved_by(self, stint: int, period: int | None = None) -> int | None:
        """The correction that has the last word. Each keeps the work that it moved when it was
        made, so undoing one takes nothing from a later one.
        """
        moved: list[int] = []

        def latest(made: int) -> int | None:
            return next((n for n in reversed(moved) if self.undone.get(n, inf) > made), None)

        for number, each in enumerate(self.corrections):
            covers = stint in each.stints and (period is None or period >= each.since)
            if covers and self._seat_after(stint, latest(number)) == each.source:
                moved.append(number)
        return latest(len(self.corrections))

    def _seat_after(self, stint: int, correction: int | None) -> int | None:
        return self.every[stint].seat if correction is None else self.corrections[correction].target

    def sides(self, sitting: Sitting) -> tuple[tuple[int, ...], ...]:
        """The seats of those who really sat at each side of a table."""

        def really(seat: int) -> int | None:
            stint = sitting.stints.get(seat)
            return seat if stint is None else self.owner(stint, sitting.period)

        sides = (dict.fromkeys(map(really, side)) for side in sitting.table.sides)
        return tuple(tuple(seat for seat in side if seat is not None) for side in sides)

    @cached_property
    def seated(self) -> dict[int, int]:
        """The seat of each open stint."""
        owners = {n: self.owner(n) for n, stint in enumerate(self.every) if stint.open}
        return {stint: seat for stint, seat in owners.items() if seat is not None}

    @cached_property
    def _by_seat(self) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for stint, seat in self.seated.items():
            found.setdefault(seat, []).append(stint)
        return found

    def at(self, seat: int) -> list[int]:
        """The open ones, oldest first. There are two if a correction has met a seat in use."""
        return self._by_seat.get(seat, [])

    def of(self, device: str | None, seat: int) -> int | None:
        return next((n for n in self.at(seat) if self.every[n].device == device), None)

    @cached_property
    def seats_in_teams(self) -> dict[int, tuple[int, ...]]:
        """Of each team that has two or more, beginning with the one whom the others joined."""
        seats: dict[int, dict[int, None]] = {}
        for stint, team in self.teams.items():
            if stint in self.seated:
                seats.setdefault(team, {})[self.seated[stint]] = None
        return {team: tuple(members) for team, members in seats.items() if len(members) > 1}

    def team_of(self, stint: int) -> int | None:
        return team if (team := self.teams.get(stint)) in self.seats_in_teams else None

    def begun(self, seat: int, device: str | None, follows: int | None = None) -> "Stints":
        teams = self.teams
        if follows is not None and follows in teams:
            teams = {**teams, len(self.every): teams[follows]}
        return replace(self, every=(*self.every, Stint(seat, device)), teams=teams)

    def changed(self, number: int, stint: Stint) -> "Stints":
        return replace(self, every=(*self.every[:number], stint, *self.every[number + 1 :]))

    def ended(self, stint: int) -> "Stints":
        return self.changed(stint, replace(self.every[stint], open=False))

    def teamed(self, stint: int, joins: int | None) -> "Stints":
        teams = {each: team for each, team in self.teams.items() if each != stint}
        if joins is not None:
            teams[stint] = teams.setdefault(joins, self.teams_formed)
        return replace(self.asked(stint, None), teams=teams, teams_formed=self.teams_formed + 1)

    def asked(self, stint: int, joins: int | None) -> "Stints":
        asking = {each: asked for each, asked in self.asking.items() if each != stint}
        return replace(self, asking=asking if joins is None else {**asking, stint: joins})


def pupil_gone() -> DiceMathError:
    return DiceMathError("no_seat", msg("That pupil isn't here any more."))
