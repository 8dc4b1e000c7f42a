"""A tournament on paper: who sits where, the bracket, the standings, and certificates."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import SkipValidation

from dicemath.maths.equation import equation_in, with_result
from dicemath.sheets.core.sheet import Section, Sheet
from dicemath.tournaments import pairing, standings
from dicemath.tournaments.model import Match, Tournament
from dicemath.words import Message, msg, msg_in, msg_n

Part = Literal["pairings", "bracket", "leaders", "standings", "certificates"]
MOST_IN_A_COLUMN = 16  # a bigger round of a bracket is listed instead


class TournamentSheet(Sheet):
    name = "tournament"

    part: Part
    tournament: SkipValidation[Tournament]
    game: Message
    cleverest: tuple[int, str] | None = None

    def words(self) -> dict[str, Message]:
        return {
            "table": msg_in("where a game is played", "Table"),
            "starts": msg("Starts"),
            "plays": msg("Plays"),
            "winner": msg("Winner"),
            "bye": msg("No game this round"),
            "plate": msg_in("a knockout's second cup", "Plate"),
            "place": msg_in("in the standings", "Place"),
            "points": msg("Points"),
            "won": msg_in("how many games", "Won"),
            "drawn": msg_in("how many games", "Drawn"),
            "lost": msg_in("how many games", "Lost"),
            "tie_break": msg("Tie-break"),
            "awarded": msg("Awarded to"),
            "signed": msg("Signed"),
        }

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        laid_out = {
            "pairings": lambda: [self._pairings(self.tournament.round)],
            "bracket": self._brackets,
            "leaders": lambda: [self._table(msg("Leaders"), standings.leaders(self.tournament))],
            "standings": lambda: [self._table(msg("Standings"), standings.table(self.tournament))],
            "certificates": self._certificates,
        }[self.part]()
        shared = {"name": self.tournament.name, "game": self.game}
        return [shared | section for section in laid_out]

    def _name(self, entrant: int | None) -> Message | str | None:
        return None if entrant is None else self.tournament.name_of(entrant)

    def _match(self, match: Match) -> Section:
        result = msg("A draw") if match.outcome == "draw" else self._name(match.winner)
        return {
            "table": match.table,
            "first": self._name(match.first),
            "second": self._name(match.second),
            "plate": match.plate,
            "outcome": match.outcome,
            "result": result,
        }

    def _pairings(self, round: int) -> Section:
        matches = [self._match(m) for m in self.tournament.matches if m.round == round]
        return {"part": "pairings", "kind": msg("Round {number}", number=round), "matches": matches}

    def _brackets(self) -> list[Section]:
        """Of a league, every round's games."""
        tournament, rounds = self.tournament, range(1, self.tournament.round + 1)
        sizes = {n: sum(m.round == n and not m.plate for m in tournament.matches) for n in rounds}
        listed = [
            n for n in rounds if tournament.format != "knockout" or sizes[n] > MOST_IN_A_COLUMN
        ]
        sections = [self._pairings(number) for number in listed]
        if tournament.format != "knockout":
            return sections
        ordered = pairing.in_bracket_order(tournament)
        champions = (
            next(iter(standings.winners(tournament)), None),
            standings.plate_winner(tournament),
        )
        for plate, kind in enumerate((msg("The bracket"), msg("The plate"))):
            columns = [
                {"title": msg("Round {number}", number=n), "matches": list(map(self._match, games))}
                for n in rounds
                if (games := [m for m in ordered if (m.round, m.plate) == (n, plate)])
                if n not in listed
            ]
            champion = self._name(champions[plate])
            if columns:
                sections.append(
                    {"part": "bracket", "kind": kind, "columns": columns, "champion": champion}
                )
        return sections

    def _table(self, kind: Message, places: Sequence[standings.Place]) -> Section:
        return {
            "part": "standings",
            "kind": kind,
            "note": standings.TIE_BREAKS[self.tournament.format],
            "by_points": self.tournament.format != "knockout",
            "rows": [vars(each) | {"name": self._name(each.entrant)} for each in places],
        }

    def _certificates(self) -> list[Section]:
        """Everyone who played has one for taking part, and none says how many games they lost."""
        tournament = self.tournament
        awards: list[tuple[int, Message, Message, str | None]] = [
            (winner, msg("Champion"), msg("for winning the tournament"), None)
            for winner in standings.winners(tournament)
        ]
        if (
            tournament.format == "knockout"
            and (plate := standings.plate_winner(tournament)) is not None
        ):
            awards.append(
                (plate, msg("Plate winner"), msg("for bouncing back to win the plate"), None)
            )
        if self.cleverest:
            entrant, way = self.cleverest
            equation = with_result(equation_in(way))
            awards.append(
                (entrant, msg("The cleverest way"), msg("for thinking of this"), equation)
            )
        for each in sorted(standings.table(tournament), key=lambda e: str(self._name(e.entrant))):
            if games := each.won + each.drawn + each.lost:
                why = msg_n(
                    "for taking part, and playing {count} game",
                    "for taking part, and playing {count} games",
                    games,
                )
                awards.append((each.entrant, msg("Well played"), why, None))
        return [
            {"part": "certificate", "to": self._name(to), "award": award, "why": why, "way": way}
            for to, award, why, way in awards
        ]
