"""Who may run a tournament, and saving one."""

from dataclasses import replace
from functools import partial

from dicemath.app.access.roles import not_their_right
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller, Right
from dicemath.app.core.needs import Need
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import TournamentId
from dicemath.storage import tournaments
from dicemath.tournaments.model import Tournament
from dicemath.words import DiceMathError, msg


class AtTournament(FrozenModel):
    tournament_id: TournamentId


async def load(app: App, tournament: TournamentId) -> Tournament:
    if not (found := await app.database.read(tournaments.with_id, tournament)):
        raise not_here()
    return found


async def _require_right(app: App, caller: Caller, id: TournamentId, right: Right) -> Tournament:
    tournament = await load(app, id)
    if not caller.role_in(tournament.class_id, tournament.owner):
        raise not_here()
    if not caller.may(right, tournament.class_id, tournament.owner):
        raise not_their_right()
    return tournament


READ_TOURNAMENT = Need(partial(_require_right, right="read"), "tournament_id")
RUN_TOURNAMENT = Need(partial(_require_right, right="teach"), "tournament_id")
MANAGE_TOURNAMENT = Need(partial(_require_right, right="manage"), "tournament_id")


async def save(app: App, before: Tournament, after: Tournament) -> Tournament:
    """If a table's result got there first, the whole use case is run again."""
    if after == before:
        return before
    after = replace(after, changed_at=app.wall())
    await app.database.write(tournaments.save, before, after)
    return replace(after, revision=before.revision + 1)


def not_here() -> DiceMathError:
    return DiceMathError("not_found", msg("You have no such tournament in this browser."))
