"""What a go asks for, whatever its purpose."""

from typing import Annotated, Literal

from dicemath.games.curriculum.topics import TOPIC_LABELS, TopicName
from dicemath.games.forms.fields import MATHS, PLAYING, form
from dicemath.games.forms.models import FrozenModel, Preset
from dicemath.words import msg

# Quick facts are now a game of their own. A "drill" that was begun here can still be finished.
Mode = Literal["closest", "ways", "drill"]

LENGTH: dict[Mode, int] = {"closest": 5, "ways": 3, "drill": 10}
"""How many puzzles make one go."""
PRESETS = {
    "closest": Preset(msg("Get closest"), msg("Five rolls, picked for you")),
    "ways": Preset(msg("Find every way"), msg("One target, several ways"), {"mode": "ways"}),
    "drill": Preset(
        msg("Squares and cubes"), msg("Quick questions that fill your grid"), {"mode": "drill"}
    ),
}


class Activity(FrozenModel):
    mode: Annotated[
        Mode,
        form(msg("Practice"), group=PLAYING, labels={name: p.title for name, p in PRESETS.items()}),
    ] = "closest"
    topic: Annotated[TopicName, form(msg("Maths"), group=MATHS, labels=TOPIC_LABELS)] = "powers"
