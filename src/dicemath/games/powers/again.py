"""The throws of a game on real dice, or of a journey's match, for somebody else to have."""

from dicemath.games.kit.challenge import Redeal, Throws
from dicemath.games.powers.rules import require_dice, require_target
from dicemath.games.powers.settings import Settings
from dicemath.games.powers.state import State


def _as_dealt(state: State) -> tuple[Settings, Throws]:
    settings = state.settings
    if not (settings.real_dice or settings.stage):
        return settings, {}
    throws: Throws = {}
    for number, point in enumerate((*state.past, state.point)):
        if point.dice:
            throws |= {f"target {number}": point.target_dice or (), f"dice {number}": point.dice}
    usual = Settings().model_dump(include={"real_dice", "choose_large", "stage", "bot_pace"})
    if settings.real_dice:  # they fell as they liked, so the keypad needs every key
        usual["no_brackets"] = False
    return settings.model_copy(update=usual), throws


def _vet(settings: Settings, throws: Throws) -> None:
    for name, faces in throws.items():
        if name.startswith("dice"):
            require_dice(settings, faces)
            shown = throws.get(name.replace("dice", "target"), ())
            if shown or settings.target_dice:
                require_target(settings, shown)


REDEAL = Redeal(_as_dealt, _vet)
