"""Practice: a short go of puzzles for one learner, dealt and corrected by the coach."""

from dicemath.games.kit.protocol import Game
from dicemath.games.practice.events import EVENTS
from dicemath.games.practice.modes import PRESETS
from dicemath.games.practice.moves import MOVES
from dicemath.games.practice.rules import decide, due
from dicemath.games.practice.settings import SEATS, Settings, vet
from dicemath.games.practice.state import State, apply, moment, standing
from dicemath.games.practice.view import view
from dicemath.words import msg

PRACTICE = Game[Settings, State](
    name="practice",
    title=msg("Practice"),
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
)
