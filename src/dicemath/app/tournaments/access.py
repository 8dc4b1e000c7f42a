"""Who may run a tournament, and changing one."""

from collections.abc import Callable

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import TournamentId
from dicemath.storage import tournaments
from dicemath.storage.database import Conflict
from dicemath.tournaments.model import Tournament
from dicemath.words import DiceMathError, msg

_TRIES = 5


class AtTournament(FrozenModel):
    tournament_id: TournamentId


async def load(app: App, tournament: TournamentId) -> Tournament:
    found = (
        await app.database.read(tournaments.with_id, tournament) if tournament.isalnum() else None
    )
    if not found:
        raise not_here()
    return found


def runs(caller: Caller, tournament: Tournament) -> bool:
    return tournament.owner in caller.people or tournament.class_id in caller.covering


async def run_by(app: App, caller: Caller, request: AtTournament) -> Tournament:
    if not runs(caller, tournament := await load(app, request.tournament_id)):
        raise not_here()
    return tournament


async def change(
    app: App, tournament: Tournament, edit: Callable[[Tournament], Tournament]
) -> Tournament:
    """If another device changes it first, `edit` is asked again about what that left."""
    for _ in range(_TRIES):
        try:
            if (changed := edit(tournament)) != tournament:
                await app.database.write(tournaments.save, tournament, changed)
            return await load(app, tournament.id)
        except Conflict:
            tournament = await load(app, tournament.id)
    raise Conflict


def not_here() -> DiceMathError:
    return DiceMathError("not_found", msg("You have no such tournament in this browser."))
