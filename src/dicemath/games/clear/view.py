"""Who sees what in Clear the Board. Nobody sees an equation until the game is over."""

from dataclasses import dataclass

from dicemath.games.clear.settings import Settings
from dicemath.games.clear.state import GoPhase, Phase, State
from dicemath.games.kit.protocol import Viewer


@dataclass(frozen=True)
class Player:
    seat: int
    phase: GoPhase
    began_at: int | None
    deadline: int | None
    crossed: tuple[int, ...]  # in the order in which they were made
    count: int  # without those that a hint gave away
    hint: tuple[int, int] | None  # the number that they are being led to, and the hints so far
    may_be_skipped: bool


@dataclass(frozen=True)
class View:
    phase: Phase
    settings: Settings  # with the round code once the game is over, and only then
    dice: tuple[int, ...] | None
    most: int | None  # how many of the numbers the dice can make
    players: tuple[Player, ...]
    may_type_dice: bool
    winners: tuple[int, ...]
    easiest: dict[int, str] | None  # the way to each number, once the game is over


def view(state: State, viewer: Viewer) -> View:
    is_over = state.phase == "finished"
    roll = state.roll if is_over or _sees_dice(state, viewer) else None
    return View(
        phase=state.phase,
        settings=state.settings.model_copy(update={"code": state.code if is_over else None}),
        dice=roll.dice if roll else None,
        most=len(roll.makes) if roll else None,
        players=tuple(_player(state, seat) for seat in state.goes),
        may_type_dice=state.may_type_dice,
        winners=state.winners,
        easiest=roll.makes if roll and is_over else None,
    )


def _player(state: State, seat: int) -> Player:
    go = state.goes[seat]
    return Player(
        seat=seat,
        phase=go.phase,
        began_at=go.began_at,
        deadline=go.deadline,
        crossed=tuple(go.crossed),
        count=len(go.own),
        hint=go.hint,
        may_be_skipped=state.may_skip(seat),
    )


def _sees_dice(state: State, viewer: Viewer) -> bool:
    """Not before one's clock starts, unless they are on the table anyway."""
    goes = [go for seat, go in state.goes.items() if viewer == seat or not isinstance(viewer, int)]
    return state.settings.real_dice or any(go.phase != "waiting" for go in goes)
