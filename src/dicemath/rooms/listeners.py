"""Who is watching a room through this process."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Protocol

from dicemath.ids import PersonId


class Listener(Protocol):
    person: PersonId

    def nudge(self, *, for_all: bool) -> None:
        """Something has changed: for everyone, or for this person and a few others."""


class Listeners:
    """By person, so that one pupil's answer need not go round the class."""

    def __init__(self) -> None:
        self._of: dict[PersonId, set[Listener]] = {}

    def __bool__(self) -> bool:
        return bool(self._of)

    @property
    def people(self) -> list[PersonId]:
        return [*self._of]

    def of(self, people: Iterable[PersonId]) -> Iterator[Listener]:
        return chain.from_iterable(self._of.get(person, ()) for person in people)

    def add(self, listener: Listener) -> None:
        self._of.setdefault(listener.person, set()).add(listener)

    def discard(self, listener: Listener) -> None:
        theirs = self._of.get(listener.person, set())
        theirs.discard(listener)
        if not theirs:
            self._of.pop(listener.person, None)

    def clear(self) -> None:
        self._of.clear()
