"""Three in a Row: make a number from the dice, cover it, and line up three."""

from dicemath.games.kit.protocol import Game
from dicemath.games.rows.boards import vet
from dicemath.games.rows.events import EVENTS
from dicemath.games.rows.moves import MOVES, Propose, Resign
from dicemath.games.rows.rules import carry_over, decide, due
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
    carry_over=carry_over,
    timeless=(Propose, Resign),
)
