"""What a go asks for, whatever its purpose."""

from typing import Annotated, Literal

from dicemath.games.curriculum.topics import TOPIC_LABELS, TOPICS, Topic, TopicName
from dicemath.games.forms.fields import MATHS, PLAYING, form
from dicemath.games.forms.models import FrozenModel, Preset
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.games.rolls.target_rolls import SIX_NUMBERS
from dicemath.words import msg

# No go begins as a "drill", but formats 1 and 2 stored some, which can be finished.
# In homework, the word means a run of quick facts.
Mode = Literal["closest", "ways", "drill", "six"]

LENGTH: dict[Mode, int] = {"closest": 5, "ways": 3, "drill": 10, "six": 3}
"""How many puzzles make one go."""
PRESETS = {
    "closest": Preset(msg("Get closest"), msg("Five rolls, picked for you")),
    "ways": Preset(msg("Find every way"), msg("One target, several ways"), {"mode": "ways"}),
    "six": Preset(SIX_NUMBERS.title, SIX_NUMBERS.blurb, {"mode": "six"}),
}
_SIX = Topic(
    SIX_NUMBERS.title, SIX_NUMBERS.blurb, "*", ChosenRolls(**SIX_NUMBERS.settings, rolls="close")
)


def maths_of(mode: Mode, topic: TopicName) -> Topic:
    """Six numbers is played as Get closest is, with rolls and rules of its own."""
    return _SIX if mode == "six" else TOPICS[topic]


class Activity(FrozenModel):
    mode: Annotated[
        Mode,
        form(msg("Practice"), group=PLAYING, labels={name: p.title for name, p in PRESETS.items()}),
    ] = "closest"
    topic: Annotated[TopicName, form(msg("Maths"), group=MATHS, labels=TOPIC_LABELS)] = "powers"
