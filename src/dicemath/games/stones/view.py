"""Who sees what in Stepping Stones. A wrong answer is seen only by its sender."""

from dataclasses import dataclass

from dicemath.games.kit.protocol import Viewer
from dicemath.games.stones.events import Hit
from dicemath.games.stones.settings import Settings
from dicemath.games.stones.state import Phase, State


@dataclass(frozen=True)
class Player:
    seat: int
    steps: int


@dataclass(frozen=True)
class View:
    phase: Phase
    settings: Settings  # without the round code until the game is over
    players: tuple[Player, ...]
    number: int  # of the latest roll, which stays on the table until the next
    target: int | None
    left: tuple[int, ...]
    hits: tuple[Hit, ...]
    turn: int | None  # whose it is, to roll or to answer
    hint: tuple[int, ...]  # for the screen whose turn it is
    winner: int | None


def view(state: State, viewer: Viewer) -> View:
    settings, phase, turn = state.settings, state.phase, state.turn
    round = state.rounds[-1] if state.rounds else None
    return View(
        phase=phase,
        settings=settings if phase == "finished" else settings.model_copy(update={"code": None}),
        players=tuple(Player(*each) for each in state.steps.items()),
        number=len(state.rounds),
        target=round.target if round else None,
        left=round.left if round else (),
        hits=round.hits if round else (),
        turn=turn.seat if turn else state.roller if phase in ("rolling", "dealing") else None,
        hint=turn.hint if turn and turn.hinted and _may_be_theirs(viewer, turn.seat) else (),
        winner=state.winner,
    )


def _may_be_theirs(viewer: Viewer, seat: int) -> bool:
    """A shared screen has no one seat."""
    return viewer == seat or not isinstance(viewer, int)
