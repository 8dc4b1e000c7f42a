"""The requests and results that many use cases share."""

from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import Field

from dicemath.app.core.household import Household
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, LearnerId, RoomId
from dicemath.words import DiceMathError, Message

T = TypeVar("T")
ListLength = Annotated[int, Field(ge=1, le=10_000)]


class Nothing(FrozenModel):
    pass


class AtRoom(FrozenModel):
    room_id: RoomId


@dataclass(frozen=True)
class Opened:
    id: RoomId


@dataclass(frozen=True)
class Screen(Generic[T]):
    """What a screen is drawn from."""

    title: Message | str  # plain text only if a user wrote it
    data: T
    household: Household | None = None  # the table of addresses adds it to every screen

    def sent_as(self, name: str) -> dict[str, object]:
        return {"screen": name, **vars(self)}


@dataclass(frozen=True)
class Download:
    """A file to be saved as `title file`."""

    content: bytes
    media_type: str
    title: Message | str
    file: str


@dataclass(frozen=True)
class Refusal:
    code: str
    message: Message
    span: tuple[int, int] | None
    field: str | None = None

    @classmethod
    def of(cls, error: DiceMathError) -> "Refusal":
        return cls(error.code, error.words, error.span, error.field)


class AtClass(FrozenModel):
    class_id: ClassId


class AtPupil(AtClass):
    learner: LearnerId


class AtLearner(FrozenModel):
    learner_id: LearnerId
