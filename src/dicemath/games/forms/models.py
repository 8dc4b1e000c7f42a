"""Values that people send, and how they are read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from dicemath.games.forms.invalid import invalid
from dicemath.words import Message, languages


class FrozenModel(BaseModel):
    """A value that crosses the wire or the log."""

    model_config = ConfigDict(frozen=True, extra="forbid")


_UNTRACKED: set[str] = set()


class Compact(FrozenModel):
    """One that a server holds by the thousand. Pydantic's note of which fields were given would
    be most of its size, so it keeps none.
    """

    def model_post_init(self, _: object, /) -> None:
        object.__setattr__(self, "__pydantic_fields_set__", _UNTRACKED)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        copy = super().model_copy(update=update, deep=deep)
        copy.model_post_init(None)
        return copy


@dataclass(frozen=True)
class Preset:
    title: Message
    blurb: Message
    settings: Mapping[str, Any] = field(default_factory=dict)

    def changed(self, **settings: Any) -> "Preset":
        return replace(self, settings={**self.settings, **settings})

    def within(self, model: type[FrozenModel]) -> "Preset":
        """Without the settings that this model does not have."""
        kept = {name: value for name, value in self.settings.items() if name in model.model_fields}
        return replace(self, settings=kept)


F = TypeVar("F", bound=FrozenModel)


def read(model: type[F], fields: object) -> F:
    """Validate what somebody sent, and refuse it by naming the first thing that is wrong."""
    try:
        return model.model_validate(fields, context=languages.current().notation)
    except ValidationError as error:
        raise invalid(model, error.errors()[0]) from None
