"""A learner's animal, and what it wears. The page draws them, in `ui/characters/`."""

from typing import Literal, get_args
from zlib import crc32

from dicemath.coach.record.prizes import PRIZES
from dicemath.storage.learners import Learner

Avatar = str
"""An animal and then the prizes that it wears, such as `fox crown kite`."""
Animal = Literal[
    "fox",
    "cat",
    "panda",
    "owl",
    "bear",
    "rabbit",
    "penguin",
    "koala",
    "lion",
    "frog",
    "octopus",
    "pig",
]
# Some children would mind being called the last three, so those must be chosen.
_UNASKED: tuple[Animal, ...] = get_args(Animal)[:-3]


def avatar_of(learner: Learner) -> Avatar:
    """Until they choose, one that is the same on every device."""
    return learner.avatar or _UNASKED[crc32(learner.id.encode()) % len(_UNASKED)]


def as_animal(learner: Learner, animal: Animal) -> Avatar:
    _, *worn = avatar_of(learner).split()
    return " ".join([animal, *worn])


def dressed(learner: Learner, prize: str, on: bool) -> Avatar:
    """Putting a prize on takes off whatever was in its place."""
    animal, *worn = avatar_of(learner).split()
    if on:
        others = (each for each in worn if PRIZES[each].place != PRIZES[prize].place)
        return " ".join([animal, *others, prize])
    return " ".join([animal, *(each for each in worn if each != prize)])
