"""The players' choices in Stepping Stones."""

from typing import Annotated

from pydantic import Field

from dicemath.games.forms.fields import MATHS, PLAYING, RoundCode, form
from dicemath.games.forms.models import FrozenModel, Preset
from dicemath.games.rolls.target_rolls import RollSettings
from dicemath.maths.dice import numbered
from dicemath.words import msg

SEATS = range(2, 5)


class Settings(FrozenModel):
    steps: Annotated[
        int, Field(ge=5, le=20), form(msg("Steps to the flag"), group=PLAYING, widget="stepper")
    ] = 15
    taking_away: Annotated[bool, form(msg("Taking away"), group=MATHS)] = True
    code: RoundCode = None

    @property
    def rolls(self) -> RollSettings:
        return RollSettings(
            target="die",
            blue_die=numbered(12),
            scoring_dice=(*[numbered(6)] * 3, *[numbered(3)] * 2),
            ops="+-" if self.taking_away else "+",
            use="any",
            rolls="exact",
            code=self.code,
        )


PRESETS = {
    "stones": Preset(msg("Add and subtract"), msg("+ and − up to 12")),
    "adding": Preset(
        msg("Adding"), msg("Only +, on a short track"), {"taking_away": False, "steps": 10}
    ),
}
