"""Three in a Row: make a number from the dice, cover it, and line up three."""

from dicemath.games.kit.protocol import Game
from dicemath.games.rows.boards import vet
from dicemath.games.rows.events import EVENTS
from dicemath.games.rows.moves import MOVES, GoFirst, Propose, Resign
from dicemath.games.rows.rules import decide, due
from dicemath.games.rows.settings import PRESETS, SEATS, Settings
from dicemath.games.rows.state import State, apply, moment, standing
from dicemath.games.rows.view import view
from dicemath.words import msg

ROWS = Game[Settings, State](
    name="rows",
    title=msg("Three in a Row"),
    seats=SEATS,
    settings=Settings,
    presets=PRESETS,
    moves=MOVES,
    events=EVENTS,
    start=State,
    decide=decide,
    apply=apply,
    view=view,
    due=due,
    standing=standing,
    vet=vet,
    moment=moment,
    opener=lambda state: state.layout.first if state.layout else None,
    opened_by=lambda seat: [GoFirst(seat=seat)],
    timeless=(Propose, Resign),
)
