"""A tournament's PDFs."""

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Download
from dicemath.app.core.paper import paper_for, pdf_of
from dicemath.app.core.registry import GAMES
from dicemath.app.tournaments.access import READ_TOURNAMENT, AtTournament
from dicemath.app.tournaments.ways import cleverest
from dicemath.sheets.tournaments.papers import Part, TournamentSheet
from dicemath.tournaments.model import Tournament
from dicemath.words import DiceMathError, msg


class TournamentPaper(AtTournament):
    part: Part


@api("GET", "/api/tournaments/{tournament_id}/print/{part}.pdf", needs=READ_TOURNAMENT)
async def tournament_pdf(
    app: App, caller: Caller, request: TournamentPaper, tournament: Tournament
) -> Download:
    if not tournament.matches:
        raise DiceMathError("not_now", msg("Pair the first round first."))
    clever = cleverest(tournament)
    sheet = TournamentSheet(
        paper=paper_for(caller),
        part=request.part,
        tournament=tournament,
        game=GAMES[tournament.game].title_under(tournament.settings),
        cleverest=(clever.entrant, clever.equation) if clever else None,
    )
    return await pdf_of(app, sheet, tournament.name, f"{request.part}.pdf")
