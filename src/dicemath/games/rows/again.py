"""The throws of a game on real dice, for somebody else to have."""

from dicemath.games.kit.challenge import Redeal, Throws
from dicemath.games.rows.settings import Settings
from dicemath.games.rows.state import SIDES, State
from dicemath.maths.dice import check_faces


def _as_dealt(state: State) -> tuple[Settings, Throws]:
    typed = state.rolls if state.settings.real_dice else ((), ())
    throws = {f"{side} {n}": roll.dice for side in SIDES for n, roll in enumerate(typed[side])}
    return state.settings.model_copy(update={"real_dice": False}), throws


def _vet(settings: Settings, throws: Throws) -> None:
    for faces in throws.values():
        check_faces(faces, settings.faces)


REDEAL = Redeal(_as_dealt, _vet)
