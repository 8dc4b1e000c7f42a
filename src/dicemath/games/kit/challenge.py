"""A "Beat my score" link: a finished game's rules, dice and score, with nothing stored.

It names nobody. Links are kept in people's messages, so this spelling is for good.
"""

import zlib
from base64 import b32decode, b32encode
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field

from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.links import damaged_link
from dicemath.words import DiceMathError, msg

_LONGEST = 20_000  # bytes, unpacked

Count = Annotated[int, Field(ge=0, le=100_000)]
Ending = Literal["resigned", "lost", "drew", "won"]  # the worst first


class Score(FrozenModel):
    points: Count
    against: Count | None = None  # in a game that needs an opponent
    turns: Count | None = None
    ending: Ending = "drew"

    @property
    def rank(self) -> tuple[int, int, int]:
        """The better ending; then the bigger lead; and then a quicker win, or a longer fight."""
        lead, turns = self.points - (self.against or 0), self.turns or 0
        pace = {"won": -turns, "drew": 0}.get(self.ending, turns)
        return get_args(Ending).index(self.ending), lead, pace


class Challenge(FrozenModel):
    game: str
    settings: dict[str, Any]
    score: Score
    seed: Annotated[str, Field(max_length=64)] | None = None
    # For each seat, a bot's level, or None for whoever takes the challenge.
    seats: Annotated[tuple[int | None, ...], Field(max_length=20)] = (None,)

    def packed(self) -> str:
        """Only letters and digits, which no messaging app cuts a link at. zlib adds a checksum."""
        content = zlib.compress(self.model_dump_json(exclude_defaults=True).encode(), 9)
        return b32encode(content).decode().rstrip("=").lower()

    @classmethod
    def unpacked(cls, text: str) -> Self:
        try:
            packed = b32decode(text + "=" * (-len(text) % 8), casefold=True)
            unpacker = zlib.decompressobj()
            challenge = cls.model_validate_json(unpacker.decompress(packed, _LONGEST))
            if unpacker.eof and challenge.seats.count(None) == 1:
                return challenge
        except (ValueError, zlib.error):
            pass
        raise damaged_link()


def no_score() -> DiceMathError:
    return DiceMathError("not_now", msg("There is no score to beat here."))
