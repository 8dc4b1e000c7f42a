"""One round: what each stint did in it, and what that makes each seat's work."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, Literal, TypeVar

from dicemath.games.classroom import events as ev
from dicemath.games.rolls.target_rolls import Roll, Way

T = TypeVar("T")
Attempt = ev.Answered | ev.Missed


@dataclass(frozen=True)
class Part:
    """One stint in one round."""

    seat: int | None  # whose it is; None once they are deleted
    holding: ev.Holding | None
    team: int | None
    saw_start: bool
    stayed: bool = True
    hints: int = 0


@dataclass(frozen=True)
class Round:
    opening: ev.RoundOpened
    deadline: int | None
    period: int
    ending: ev.RoundClosed | None = None
    struck: bool = False
    slide: Literal["line", "ways"] = "line"
    revealed: frozenset[int] = frozenset()
    # What happened, by stint.
    parts: Mapping[int, Part] = field(default_factory=dict)
    sent: tuple[tuple[int, Attempt], ...] = ()
    made_with: Mapping[str, ev.Holding] = field(default_factory=dict)  # by a way's typeset form
    # What follows from that, by seat. `worked_out` gives it afresh.
    attempts: Mapping[int, tuple[Attempt, ...]] = field(default_factory=dict)
    ways: Mapping[int, tuple[Way, ...]] = field(default_factory=dict)
    held: Mapping[int, ev.Holding] = field(default_factory=dict)
    hints: Mapping[int, int] = field(default_factory=dict)

    def holding(self, seat: int) -> ev.Holding | None:
        """None where the seat plays the class's roll. One who had no seat at the deal is core."""
        if not (hands := self.opening.hands) or seat == ev.CLASS:
            return None
        core = hands.pools["core"]
        return self.held.get(seat) or ev.holding(core[seat % len(core)], "core")

    def hand(self, holding: ev.Holding | None) -> ev.Hand | ev.RoundOpened:
        hands = self.opening.hands
        return hands.hands[holding.place] if hands and holding else self.opening

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """The class's, and that of every hand."""
        hands = self.opening.hands.hands if self.opening.hands else ()
        return self.opening.roll, *(hand.roll for hand in hands)

    def roll_of(self, seat: int) -> Roll:
        return self.hand(self.holding(seat)).roll

    def distance(self, way: Way) -> Fraction:
        return _distance(*way.value.as_integer_ratio(), self.opening.roll.target)

    def ways_of(self, seat: int) -> tuple[Way, ...]:
        """A seat's right equations, all different: closest first, then in the order sent."""
        return self.ways.get(seat, ())

    def credited(self, stint: int) -> list[int]:
        """The seats whose work a stint's answers are: its own, and those of its team."""
        own = self.parts[stint]
        if own.team is None:
            return [] if own.seat is None else [own.seat]
        team = (part for part in self.parts.values() if part.team == own.team)
        return sorted({part.seat for part in team if part.seat is not None})

    def team_of(self, seat: int) -> list[int]:
        """The others who answer with that seat."""
        own = (n for n, part in self.parts.items() if part.team is not None and part.seat == seat)
        return sorted({mate for stint in own for mate in self.credited(stint)} - {seat})

    @property
    def taking_part(self) -> set[int]:
        """Whoever was there at both ends. One who came or went takes part only by trying."""
        parts = self.parts.values()
        both = {p.seat for p in parts if p.saw_start} & {p.seat for p in parts if p.stayed}
        return {seat for seat in (*both, *self.attempts) if seat is not None and seat != ev.CLASS}

    @cached_property
    def found(self) -> list[tuple[Way, int]]:
        """Each way once, with how many found it: closest first, then the most found."""
        everyone = [way for seat in self.attempts for way in self.ways_of(seat)]
        counts = Counter(way.key for way in everyone)
        first = {way.key: way for way in reversed(everyone)}
        found = ((first[key], count) for key, count in counts.items())
        return sorted(found, key=lambda pair: (self.distance(pair[0]), -pair[1], pair[0].key))

    @cached_property
    def earned(self) -> int:
        ending = self.ending
        return sum(ending.stars.values()) + sum(ending.marks.values()) if ending else 0


def with_part(round: Round, stint: int, part: Part) -> Round:
    return replace(round, parts={**round.parts, stint: part})


def with_attempt(round: Round, stint: int | None, attempt: Attempt) -> Round:
    """What is called out has no stint."""
    made_with = round.made_with
    if isinstance(attempt, ev.Answered) and attempt.holding:
        made_with = {**made_with, attempt.way.typeset: attempt.holding}
    if stint is None:
        return credit(round, [attempt.seat], attempt, made_with=made_with)
    sent = (*round.sent, (stint, attempt))
    return credit(round, round.credited(stint), attempt, made_with=made_with, sent=sent)


def with_hint(round: Round, seat: int) -> Round:
    hints = round.hints.get(seat, 0) + 1
    parts = {
        stint: replace(part, hints=hints) if part.seat == seat and part.stayed else part
        for stint, part in round.parts.items()
    }
    return replace(round, parts=parts, hints={**round.hints, seat: hints})


def joined(round: Round, stint: int, other: int, team: int) -> Round:
    """A team stands for the whole round, so one who has had a team in it waits for the next."""
    own, theirs = round.parts[stint], round.parts[other]
    if own.team is not None or theirs.team not in (None, team):
        return round
    round = with_part(round, other, replace(theirs, team=team))
    round = with_part(round, stint, replace(own, team=team, holding=theirs.holding))
    return worked_out(round, {*round.credited(stint)})


def owned_by(round: Round, owners: Mapping[int, int | None]) -> tuple[Round, set[int]]:
    """With these owners for its parts, and the seats whose work is then to be worked out again."""
    moved = {stint: seat for stint, seat in owners.items() if round.parts[stint].seat != seat}
    seats = {*moved.values(), *(round.parts[stint].seat for stint in moved)}
    parts = {stint: replace(round.parts[stint], seat=seat) for stint, seat in moved.items()}
    return replace(round, parts={**round.parts, **parts}), {s for s in seats if s is not None}


def unscored(round: Round, seat: int) -> Round:
    """Without a deleted pupil's stars, marks and share of the goal. Nobody else's can change."""
    if not (old := round.ending) or seat not in old.stars:
        return round
    stars, marks = without(old.stars, {seat}), without(old.marks, {seat})
    quota = old.quota * len(stars) // len(old.stars)
    return replace(round, ending=ev.RoundClosed(stars=stars, marks=marks, quota=quota))


def worked_out(round: Round, seats: Set[int]) -> Round:
    """With the work of these seats made afresh from the stints."""
    held, hints = without(round.held, seats), without(round.hints, seats)
    held |= {seat: dealt for seat, dealt in round.opening.held.items() if seat in seats}
    tried = {stint for stint, _ in round.sent}
    # Of two devices under one name, the dice are those of the last that was used.
    for stint in sorted(round.parts, key=lambda stint: (stint in tried, stint)):
        if (part := round.parts[stint]).seat is not None and part.seat in seats:
            held |= {part.seat: part.holding} if part.holding else {}
            hints |= {part.seat: part.hints} if part.hints > hints.get(part.seat, 0) else {}
    round = replace(
        round,
        attempts=without(round.attempts, seats),
        ways=without(round.ways, seats),
        held=held,
        hints=hints,
    )
    credited = {stint: [seat for seat in round.credited(stint) if seat in seats] for stint in tried}
    for stint, attempt in round.sent:
        round = credit(round, credited[stint], attempt)
    return round


def credit(round: Round, seats: Iterable[int], attempt: Attempt, **changes: Any) -> Round:
    """A way that reaches one seat from two stints counts once."""
    attempts, ways = dict(round.attempts), dict(round.ways)
    for seat in seats:
        known = ways.setdefault(seat, ())
        if isinstance(attempt, ev.Answered):
            if any(way.key == attempt.way.key for way in known):
                continue
            ways[seat] = tuple(sorted((*known, attempt.way), key=round.distance))
        own = attempt if attempt.seat == seat else attempt.model_copy(update={"seat": seat})
        attempts[seat] = (*attempts.get(seat, ()), own)
    return replace(round, attempts=attempts, ways=ways, **changes)


def without(by_seat: Mapping[int, T], seats: Set[int]) -> dict[int, T]:
    return {seat: value for seat, value in by_seat.items() if seat not in seats}


@lru_cache(maxsize=4096)  # by integers, since a Fraction is slow both to subtract and to hash
def _distance(numerator: int, denominator: int, target: int) -> Fraction:
    return abs(Fraction(numerator, denominator) - target)
