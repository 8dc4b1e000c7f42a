"""The throw of a game on real dice, for somebody else to have."""

from dicemath.games.clear.settings import Settings
from dicemath.games.clear.state import State
from dicemath.games.kit.challenge import Redeal, Throws
from dicemath.games.rolls.board_rolls import require_real_roll


def _as_dealt(state: State) -> tuple[Settings, Throws]:
    throws = {"dice": state.typed} if state.typed else {}
    return state.settings.model_copy(update={"real_dice": False}), throws


def _vet(settings: Settings, throws: Throws) -> None:
    for faces in throws.values():
        require_real_roll(faces)


REDEAL = Redeal(_as_dealt, _vet)
