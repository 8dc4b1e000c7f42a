"""Powers: call the number closest to the target, then state your equation."""

from dicemath.games.kit.protocol import Game
from dicemath.games.powers.events import EVENTS
from dicemath.games.powers.moves import MOVES
from dicemath.games.powers.rules import decide, due
from dicemath.games.powers.settings import PRESETS, SEATS, Settings, renamed, vet
from dicemath.games.powers.state import State, apply, moment, standing
from dicemath.games.powers.view import view
from dicemath.words import msg

POWERS = Game[Settings, State](
    name="powers",
    title=msg("Powers"),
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
    renamed=renamed,
)
