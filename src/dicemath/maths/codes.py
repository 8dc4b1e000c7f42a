"""Round codes, and the stream of luck that a code fixes for good.

A printed sheet must give the same dice years later on any platform, so the stream is a SHA-256
counter and every draw is made with integers. No draw may ever change: better dealing needs a new
shape of code. Three letters (FOX-4821) deal by plain chance. Four (WOLF-4821), which are the ones
handed out, deal no roll twice and draw boards that suit the process cards.
"""

import hashlib
import re
import secrets
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

from dicemath.maths.keyboard import clipped, fold_numbers
from dicemath.words import DiceMathError, msg

T = TypeVar("T")

VERSION = 1
_WORDS = ("BEAR", "CRAB", "DEER", "DUCK", "FROG", "HARE", "LYNX", "MOTH", "SWAN", "WOLF", "WREN")


def new_code() -> str:
    return f"{secrets.choice(_WORDS)}-{1000 + secrets.randbelow(9000)}"


def code_from(seed: str) -> str:
    """A new code, for rules that are given their luck."""
    luck = Luck(seed, "code")
    return f"{luck.pick(_WORDS)}-{1000 + luck.below(9000)}"


def parse_code(text: str) -> str:
    """The code in its one spelling: `fox 4821` is FOX-4821."""
    bare = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", fold_numbers(clipped(text)))).upper()
    if not (match := re.fullmatch(r"([A-Z]{3,4})([0-9]{4})", bare)):
        message = msg("A round code is a short word and four digits, like FOX-4821 or WOLF-4821.")
        raise DiceMathError("bad_input", message)
    return "-".join(match.groups())


def deals_plainly(code: str | None) -> bool:
    """Whether this is a three-letter code. A game with no code deals as four letters do."""
    return code is not None and code.index("-") == 3


class Luck:
    """Repeatable draws. `purpose` keeps streams apart, so roll 7 needs no rolls 1 to 6."""

    def __init__(self, seed: str, *purpose: str | int) -> None:
        self._prefix = "/".join(map(str, ("dicemath", VERSION, seed, *purpose)))
        self._count = 0

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(f"{self._prefix}/{self._count}".encode()).digest()
        self._count += 1
        # With 256 bits, the bias of the remainder is far too small to observe.
        return int.from_bytes(digest, "big") % limit

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted(self, choices: Sequence[T], weights: Iterable[int]) -> T:
        totals = list(accumulate(weights))
        return choices[bisect_right(totals, self.below(totals[-1]))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in range(len(rest))]

    def roll(self, dice: Iterable[Sequence[int]]) -> tuple[int, ...]:
        """One face of each die."""
        return tuple(self.pick(faces) for faces in dice)
