"""A tournament is its entrants, its matches and, in a knockout, its bracket. Standings and ratings
are worked out from those, so a result can be corrected at any time.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from dicemath.ids import ClassId, GuestId, LearnerId, PersonId, RoomId, TournamentId
from dicemath.words import Message, msg

Format = Literal["all_play_all", "swiss", "knockout"]
Attendance = Literal["here", "away", "withdrawn"]
Outcome = Literal["first", "second", "draw", "not_played"]

PLAYERS = range(3, 201)
_SCORES = {"first": 1.0, "draw": 0.5, "second": 0.0}


@dataclass(frozen=True)
class Entrant:
    number: int  # from 0, the strongest first; latecomers follow
    name: str  # empty once their learner is deleted
    learner: LearnerId | None = None
    guest: GuestId | None = None  # who they are in a lesson, if they are no learner
    attendance: Attendance = "here"


@dataclass(frozen=True)
class Match:
    round: int  # from 1
    table: int  # from 1
    first: int  # the entrant who starts
    second: int | None  # None for a bye
    plate: bool = False
    outcome: Outcome | None = None
    walkover: bool = False  # it wins the points or the place, but is no game
    room: RoomId | None = None
    # The cleverest equation of each, typeset; None until the room has been read.
    first_way: str | None = None
    second_way: str | None = None
    draws: int = 0  # drawn games before this one, in a knockout

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def is_game(self) -> bool:
        """Whether two have met, or are meeting."""
        return self.second is not None and self.outcome != "not_played"

    @property
    def scores(self) -> tuple[float, ...]:
        """The first player's score in each game that was really played: 1, ½ or 0."""
        return scores_of(self.outcome, self.walkover, self.draws)

    @property
    def winner(self) -> int | None:
        return {"first": self.first, "second": self.second}.get(self.outcome or "")

    @property
    def loser(self) -> int | None:
        return {"first": self.second, "second": self.first}.get(self.outcome or "")


def scores_of(outcome: Outcome | None, walkover: bool, draws: int) -> tuple[float, ...]:
    last = (_SCORES[outcome],) if outcome in _SCORES and not walkover else ()
    return (0.5,) * draws + last


@dataclass(frozen=True)
class Source:
    """Who has a place in a bracket: an entrant, or the winner or the loser at a table."""

    kind: Literal["entrant", "winner", "loser"]
    round: int
    number: int  # the entrant's, or the table's

    @classmethod
    def of(cls, entrant: int) -> "Source":
        return cls("entrant", 0, entrant)


@dataclass(frozen=True)
class Tie:
    """A meeting in a bracket. Once its players are known, it has the match at its table."""

    round: int
    table: int
    sources: tuple[Source, ...]  # one for a bye
    plate: bool = False

    @property
    def winner(self) -> Source:
        return Source("winner", self.round, self.table)

    @property
    def loser(self) -> Source:
        return Source("loser", self.round, self.table)


@dataclass(frozen=True)
class Bracket:
    ties: tuple[Tie, ...]
    cup: Source | None  # whoever has this place is the champion
    plate: Source | None

    @cached_property
    def entrants(self) -> frozenset[int]:
        places = (self.cup, self.plate, *(source for tie in self.ties for source in tie.sources))
        return frozenset(each.number for each in places if each and each.kind == "entrant")


@dataclass(frozen=True)
class Tournament:
    id: TournamentId
    owner: PersonId
    name: str
    game: str
    settings: str  # JSON
    format: Format
    created_at: int
    class_id: ClassId | None = None
    lesson: RoomId | None = None  # where the players' devices gather
    planned_rounds: int | None = None  # of a Swiss
    finished_at: int | None = None
    changed_at: int | None = None  # by whoever runs it
    cleverest: int | None = None  # the teacher's choice of entrant, and their equation
    cleverest_way: str | None = None
    revision: int = 0
    bracket: Bracket | None = None  # of a knockout, from its first round
    entrants: tuple[Entrant, ...] = ()
    matches: tuple[Match, ...] = ()

    @cached_property
    def round(self) -> int:
        return max((match.round for match in self.matches), default=0)

    @cached_property
    def active(self) -> tuple[int, ...]:
        return tuple(e.number for e in self.entrants if e.name and e.attendance != "withdrawn")

    @cached_property
    def here(self) -> tuple[int, ...]:
        return tuple(n for n in self.active if self.entrants[n].attendance == "here")

    @cached_property
    def met(self) -> frozenset[frozenset[int]]:
        return frozenset(frozenset(match.players) for match in self.matches if match.is_game)

    @cached_property
    def starts_ahead(self) -> Counter[int]:
        """How many more games each has started than not."""
        games = [match for match in self.matches if match.is_game]
        ahead = Counter(match.first for match in games)
        ahead.subtract(match.players[1] for match in games)
        return ahead

    @property
    def ties(self) -> tuple[Tie, ...]:
        return self.bracket.ties if self.bracket else ()

    @property
    def undecided(self) -> tuple[Match, ...]:
        """In a knockout somebody must go through, so a draw is played again or settled."""
        open_outcomes = (None, "draw") if self.format == "knockout" else (None,)
        return tuple(m for m in self.matches if m.second is not None and m.outcome in open_outcomes)

    @property
    def holding_up(self) -> tuple[Match, ...]:
        """What the next round waits for. In a knockout, the game of one who is away can wait."""
        is_league, here = self.format != "knockout", set(self.here)
        return tuple(m for m in self.undecided if is_league or here.issuperset(m.players))

    def seated(self, round: int, table: int, players: Sequence[int], plate: bool = False) -> Match:
        """A new match, which the one who has started less often starts."""
        if len(players) == 1:
            return Match(round, table, players[0], None, plate)
        a, b = players
        # Between equals it alternates, so that the higher placed does not always start.
        swap = (self.starts_ahead[a], (round + a + b) % 2) > (self.starts_ahead[b], 0)
        return Match(round, table, *((b, a) if swap else (a, b)), plate)

    def conceded(self, match: Match) -> Match:
        """An undecided match is a walkover if one of its players has left for good."""
        staying = [player for player in match.players if player in self.active]
        if match.second is None or len(staying) == 2:
            return match
        match = replace(match, draws=match.draws + (match.outcome == "draw"))
        if not staying:
            return replace(match, outcome="not_played")
        outcome: Outcome = "first" if match.first in staying else "second"
        return replace(match, outcome=outcome, walkover=True)

    def name_of(self, entrant: int) -> Message | str:
        return self.entrants[entrant].name or msg("(deleted)")

    def with_matches(self, *changed: Match) -> "Tournament":
        by_place = {(match.round, match.table): match for match in (*self.matches, *changed)}
        return replace(self, matches=tuple(by_place[place] for place in sorted(by_place)))
