"""Stepping Stones: hit the target with any of the dice, and hop a stone for each that you use."""

from dicemath.games.kit.protocol import Game
from dicemath.games.stones.events import EVENTS, MOVES, GoFirst
from dicemath.games.stones.rules import decide, due
from dicemath.games.stones.settings import PRESETS, SEATS, Settings
from dicemath.games.stones.state import State, apply, moment, standing
from dicemath.games.stones.view import view
from dicemath.words import msg

STONES = Game[Settings, State](
    name="stones",
    title=msg("Stepping Stones"),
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
    vet=lambda settings: None,  # every choice can be played
    moment=moment,
    opener=lambda state: state.seat_after(0),
    opened_by=lambda seat: [GoFirst(seat=seat)],
)
