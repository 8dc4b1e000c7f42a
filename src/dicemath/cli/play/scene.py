"""What a game's screen is given, and what it gives back: a drawing, and a prompt."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.console import RenderableType
from rich.text import Text

from dicemath.cli.play.drawing import COLOURS, MARKERS
from dicemath.cli.terminal import encodable
from dicemath.games.forms.models import FrozenModel
from dicemath.maths.codes import Luck
from dicemath.maths.keyboard import fold
from dicemath.rooms.watching import RoomView
from dicemath.words.errors import DiceMathError

YOU = "You"
_LONGEST_NAME = 11
TUMBLE, BOUNCE = 450, 75  # how long rolled dice take to settle, and how long each face shows
V = TypeVar("V")


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that a screen knows: the views that the room sent, and the time."""

    room: RoomView
    game: V
    now: int
    before: V  # the view before this one
    age: int  # how long ago this one came

    def dice(
        self, faces: Sequence[int] | None, kinds: Sequence[Sequence[int]], *, thrown: bool
    ) -> Sequence[int | None]:
        """The faces to draw: none before a roll, and any while dice just `thrown` tumble."""
        if faces and thrown and self.age < TUMBLE:
            return Luck(str(faces), self.age // BOUNCE).roll(kinds)
        return faces or (None,) * len(kinds)

    def holds(self, seat: int | None) -> bool:
        return seat in self.room.mine

    def name(self, seat: int) -> str:
        """Short enough that any question with it fits on a line."""
        name = Text(encodable(self.room.seats[seat].name))
        name.truncate(_LONGEST_NAME, overflow="ellipsis")
        return name.plain

    def who(self, seat: int) -> Text:
        return Text.assemble((f"{MARKERS[seat]} {self.name(seat)}", f"bold {COLOURS[seat]}"))

    def does(self, seat: int, verb: str) -> str:
        """`Dot calls`, but `You call`."""
        name = self.name(seat)
        return f"{name} {verb}" if name == YOU else f"{name} {verb}s"

    def whose(self, seat: int) -> str:
        name = self.name(seat)
        return "Your" if name == YOU else f"{name}'s"

    def to(self, seat: int, question: str) -> Text:
        """A question, which says whom it is for where several share the keyboard."""
        shared = len(self.room.mine) > 1
        return Text.assemble(self.who(seat), ": ", question) if shared else Text(question)


@dataclass(frozen=True)
class Send:
    """A move or a command, for the room to judge."""

    request: FrozenModel
    seat: int | None = None


@dataclass(frozen=True)
class Option:
    """A word to type or a key to press. The bottom line lists those with a label."""

    name: str
    label: str
    step: "Step"


def yes_or_no(yes: "Step", no: "Step") -> list[Option]:
    listed = [Option("y", "y", yes), Option("n", "n", no)]
    return [*listed, Option("yes", "", yes), Option("no", "", no)]


@dataclass(frozen=True)
class Prompt:
    """What is asked now, and what each answer would do."""

    question: Text | str
    topic: Hashable = None  # when it changes, whatever was half typed is dropped
    words: Sequence[Option] = ()  # the empty word is Enter alone
    keys: Sequence[Option] = ()  # these act at once
    read: "Callable[[str], Send | Prompt] | None" = None  # any other line
    otherwise: str = "Not just now."  # the reply to a line, if there is nothing to read it
    wants_equation: bool = False
    lit: Sequence[int] = ()  # squares to choose from, the one under the cursor first
    about: str = ""  # the equation that a follow-up question is about


Step = Send | Callable[[], Prompt | None] | None
"""What an option does. None goes back to the game's own prompt."""


@dataclass(frozen=True)
class Clock:
    until: int
    length: int


@dataclass(frozen=True)
class Screen(Generic[V]):
    """One game in the terminal."""

    prompt: Callable[[Scene[V]], Prompt]
    draw: Callable[[Scene[V], Prompt, int], RenderableType]  # within that many columns
    news: Callable[[Scene[V]], str]  # since the view before, if the drawing would not show it
    heading: Callable[[Scene[V]], str]
    clock: Callable[[Scene[V]], Clock | None]
    verdict: Callable[[Scene[V]], str]
    winner: Callable[[Scene[V]], int | None]  # of the whole game
    how_to_play: Callable[[Scene[V]], Sequence[str]]


def read_faces(text: str) -> tuple[int, ...]:
    """Real dice, as typed in. The rules say whether the dice have such faces."""
    if not re.fullmatch("[0-9, ]+", typed := fold(text)):
        raise DiceMathError("bad_dice", "Type each die's number, with spaces between.")
    return tuple(map(int, typed.replace(",", " ").split()))
