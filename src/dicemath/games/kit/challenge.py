"""A "Beat my score" link: a finished game's rules, dice and score, with nothing stored.

It names nobody. Links are kept in people's messages, so this spelling is for good.
"""

import json
import zlib
from base64 import b32decode, b32encode
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, TypeAdapter

from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.links import damaged_link
from dicemath.words import DiceMathError, msg

_LONGEST = 20_000  # bytes, unpacked

Count = Annotated[int, Field(ge=0, le=100_000)]
Ending = Literal["resigned", "lost", "drew", "won"]  # the worst first
Throws = dict[str, tuple[Count, ...]]  # each under its game's own name for that roll
_THROWS = TypeAdapter(Throws)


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


class ToBeat(Score):
    is_replay: bool = False  # its taker has had these dice, so it adds nothing to their record


@dataclass(frozen=True)
class Redeal:
    """For a game whose dice may not have come from its seed, such as real ones."""

    # From a finished game: settings that anybody may choose, and the throws that it had.
    as_dealt: Callable[[Any], tuple[FrozenModel, Throws]]
    vet: Callable[[Any, Throws], None]  # refuses throws that those settings could not have had


def stacked(seed: str, throws: Throws) -> str:
    """A seed that deals these throws, and any others as it did."""
    return f"{seed} {json.dumps(throws, separators=(',', ':'))}" if throws else seed


def unstacked(seed: str) -> tuple[str, Throws]:
    luck, _, throws = seed.partition(" ")
    return luck, _THROWS.validate_json(throws or "{}")


class Challenge(FrozenModel):
    game: str
    settings: dict[str, Any]
    score: Score
    seed: Annotated[str, Field(min_length=1)] | None = None  # a go's only names its rolls
    # For each seat, a bot's level, or None for whoever takes the challenge.
    seats: Annotated[tuple[int | None, ...], Field(max_length=20)] = (None,)
    opener: Count | None = None  # the place among them of whoever started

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
            unstacked(challenge.seed or "")
            seats = challenge.seats
            if unpacker.eof and seats.count(None) == 1 and (challenge.opener or 0) < len(seats):
                return challenge
        except (ValueError, zlib.error):
            pass
        raise damaged_link()


def no_score() -> DiceMathError:
    return DiceMathError("not_now", msg("There is no score to beat here."))
