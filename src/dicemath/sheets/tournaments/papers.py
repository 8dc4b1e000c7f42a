"""A tournament on paper: who sits where, the bracket, the standings, and certificates."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import SkipValidation

from dicemath.maths.equation import equation_in, with_result
from dicemath.sheets.core.sheet import Section, Sheet
from dicemath.tournaments import knockout, standings
from dicemath.tournaments.model import Match, Tournament
from dicemath.words import Message, msg, msg_in, msg_n
from dicemath.words.sorting import alphabetical

Part = Literal["pairings", "bracket", "leaders", "standings", "certificates"]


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
            "walkover": msg("Walkover"),
            "through": msg_in("a knockout's place with no opponent", "Bye"),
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
            "pairings": self._being_played,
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
        undecided = {"draw": msg("A draw"), "not_played": msg("Not played")}
        return {
            "table": match.table,
            "first": self._name(match.first),
            "second": self._name(match.second),
            "plate": match.plate,
            "walkover": match.walkover,
            "result": undecided.get(match.outcome or "") or self._name(match.winner),
        }

    def _pairings(self, round: int) -> Section:
        matches = [self._match(m) for m in self.tournament.matches if m.round == round]
        return {"part": "pairings", "kind": msg("Round {number}", number=round), "matches": matches}

    def _being_played(self) -> list[Section]:
        """A correction, or a player who was away, may leave games of an earlier round."""
        rounds = {match.round for match in self.tournament.undecided} or {self.tournament.round}
        return [self._pairings(round) for round in sorted(rounds)]

    def _brackets(self) -> list[Section]:
        """Rounds that no drawing holds are listed, as all of a league's are."""
        tournament = self.tournament
        cup, plate = (knockout.boxes(tournament, plate=plate) for plate in (False, True))
        drawn = {(box.round, box.table) for box in (*cup, *plate)}
        listed = {m.round for m in tournament.matches if (m.round, m.table) not in drawn}
        trees = ((msg("The bracket"), cup, False), (msg("The plate"), plate, True))
        return [*map(self._pairings, sorted(listed)), *(self._tree(*t) for t in trees if t[1])]

    def _tree(self, kind: Message, boxes: Sequence[knockout.Box], plate: bool) -> Section:
        matches = {(match.round, match.table): match for match in self.tournament.matches}
        rounds = sorted({box.round for box in boxes})

        def drawn(box: knockout.Box) -> Section:
            match = matches.get((box.round, box.table))
            won = match.winner if match else None
            return {
                "column": rounds.index(box.round),
                "row": box.row,
                "to": box.leads_to and (rounds.index(box.leads_to[0]), box.leads_to[1]),
                "sides": [(self._name(n), n is not None and n == won) for n in box.players],
                "walkover": bool(match and match.walkover),
            }

        return {
            "part": "bracket",
            "kind": kind,
            "columns": [msg("Round {number}", number=number) for number in rounds],
            "boxes": list(map(drawn, boxes)),
            "champion": self._name(knockout.champion(self.tournament, plate=plate)),
        }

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
        if (plate := knockout.champion(tournament, plate=True)) is not None:
            awards.append(
                (plate, msg("Plate winner"), msg("for bouncing back to win the plate"), None)
            )
        if self.cleverest:
            entrant, way = self.cleverest
            equation = with_result(equation_in(way))
            awards.append(
                (entrant, msg("The cleverest way"), msg("for thinking of this"), equation)
            )
        everyone = standings.table(tournament)
        for each in sorted(everyone, key=lambda e: alphabetical(str(self._name(e.entrant)))):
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
            if tournament.entrants[to].name
        ]
