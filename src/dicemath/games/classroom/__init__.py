"""A lesson: the whole class gets the same target, and everyone answers."""

from dicemath.games.classroom.dealing import vet
from dicemath.games.classroom.events import EVENTS
from dicemath.games.classroom.moves import MOVES, TEAM_MOVES, Finish, GiveTime
from dicemath.games.classroom.rules import decide, due
from dicemath.games.classroom.settings import PRESETS, SEATS, Settings
from dicemath.games.classroom.state import State, apply, moment, standing
from dicemath.games.classroom.together import events as together_events
from dicemath.games.classroom.together import moves as together_moves
from dicemath.games.classroom.view import view
from dicemath.games.kit.protocol import Game
from dicemath.words import msg

CLASSROOM = Game[Settings, State](
    name="classroom",
    title=msg("Class lesson"),
    seats=SEATS,
    settings=Settings,
    presets=PRESETS,
    moves=(*MOVES, *together_moves.MOVES),
    events=(*EVENTS, *together_events.EVENTS),
    start=State,
    decide=decide,
    apply=apply,
    view=view,
    due=due,
    standing=standing,
    vet=vet,
    moment=moment,
    is_unstarted=lambda state: state.phase == "lobby",
    timeless=(Finish, GiveTime, together_moves.AnswerFacts, *TEAM_MOVES),
)
