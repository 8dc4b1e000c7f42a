"""What any game's hints are."""

from dataclasses import dataclass

from dicemath.words import Message


@dataclass(frozen=True)
class Advice:
    hints: tuple[Message, ...]  # typeset, each giving a little more
    points_at: int | None = None  # what its screen may light up, such as a square
