"""A run of quick questions for one learner. They are dealt ahead, and the device keeps the time."""

from dicemath.games.facts.events import EVENTS
from dicemath.games.facts.moves import MOVES
from dicemath.games.facts.rules import decide
from dicemath.games.facts.settings import SEATS, Settings, vet
from dicemath.games.facts.state import State, apply, standing
from dicemath.games.facts.view import view
from dicemath.games.kit.protocol import Game
from dicemath.words import msg

QUICK_FACTS = Game[Settings, State](
    name="facts",
    title=msg("Quick facts"),
    seats=SEATS,
    settings=Settings,
    presets={},
    moves=MOVES,
    events=EVENTS,
    start=State,
    decide=decide,
    apply=apply,
    view=view,
    due=lambda state: None,
    standing=standing,
    vet=vet,
)
