"""Clear the Board: one roll, and a minute to make as many of a board's numbers as you can."""

from dicemath.games.clear.events import EVENTS
from dicemath.games.clear.moves import MOVES
from dicemath.games.clear.rules import decide, due
from dicemath.games.clear.settings import PRESETS, SEATS, Settings
from dicemath.games.clear.state import State, apply, standing
from dicemath.games.clear.view import view
from dicemath.games.kit.protocol import Game
from dicemath.games.rolls.board_rolls import vet_board
from dicemath.words import msg

CLEAR = Game[Settings, State](
    name="clear",
    title=msg("Clear the Board"),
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
    vet=vet_board,
)
