"""The players' choices in Clear the Board."""

from typing import Annotated

from dicemath.games.forms.fields import CLOCKS, PLAYING, RealDice, Seconds, form, seconds
from dicemath.games.forms.models import Preset
from dicemath.games.rolls.board_rolls import BOARD_LEVELS, BoardSettings
from dicemath.words import msg

SEATS = range(1, 9)


class Settings(BoardSettings):
    board_seconds: Annotated[
        Seconds | None, form(msg("Time for the board"), group=CLOCKS, labels=seconds(60, 120, 180))
    ] = 60
    hints: Annotated[bool, form(msg("Hints"), group=PLAYING)] = False
    real_dice: RealDice = False

    def is_like(self, other: "Settings") -> bool:
        """Whether a count under these rules can be set beside one under those."""
        whichever_dice = {"code", "real_dice"}
        return self.model_dump(exclude=whichever_dice) == other.model_dump(exclude=whichever_dice)


PRESETS = {
    "minute": Preset(msg("One minute"), msg("1 to 36, with powers and no hints")),
    "sums": BOARD_LEVELS["sums"].changed(board_seconds=None, hints=True),
    "tables": BOARD_LEVELS["tables"].changed(board_seconds=120, hints=True),
    "powers": BOARD_LEVELS["powers"].changed(board_seconds=120, hints=True),
}
