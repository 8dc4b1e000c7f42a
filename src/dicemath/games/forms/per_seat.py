"""Settings that are given to one player, such as a head start. Each is a list, by seat."""

from typing import TypeVar

from dicemath.games.forms.labels import Form, label_of
from dicemath.games.forms.models import FrozenModel

S = TypeVar("S", bound=FrozenModel)


def for_anyone(settings: S) -> S:
    """Without any of them, for rules that other people will play by."""
    fields = type(settings).model_fields.items()
    asked = ((name, field, label_of(field, Form)) for name, field in fields)
    usual = {name: field.default for name, field, form in asked if form and form.per_seat}
    return settings.model_copy(update=usual)


def cleared_for(settings: S, seat: int) -> S:
    """Without what was given to this seat's player, who has left it."""
    changes = {}
    for name, field in type(settings).model_fields.items():
        asked, given = label_of(field, Form), getattr(settings, name)
        if asked and asked.per_seat and seat < len(given):
            usual = field.default[seat] if field.default else 0
            changes[name] = (*given[:seat], usual, *given[seat + 1 :])
    return settings.model_copy(update=changes)
