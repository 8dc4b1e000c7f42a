"""The animals that a learner may be. The page draws them, in `ui/characters/avatars.js`."""

from typing import Literal, cast, get_args
from zlib import crc32

from dicemath.storage.learners import Learner

Avatar = Literal[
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
_UNASKED: tuple[Avatar, ...] = get_args(Avatar)[:-3]


def avatar_of(learner: Learner) -> Avatar:
    """Until they choose, one that is the same on every device."""
    if learner.avatar in get_args(Avatar):
        return cast(Avatar, learner.avatar)
    return _UNASKED[crc32(learner.id.encode()) % len(_UNASKED)]
