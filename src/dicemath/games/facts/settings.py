"""A run's settings."""

from dicemath.games.facts.purposes import AnyPurpose, OwnChoice
from dicemath.games.forms.models import FrozenModel
from dicemath.words import DiceMathError, msg

SEATS = range(1, 2)


class Settings(FrozenModel):
    purpose: AnyPurpose = OwnChoice()


def vet(settings: Settings) -> None:
    """For settings that a learner sends. Any other purpose has a use case that makes its own."""
    if not isinstance(settings.purpose, OwnChoice):
        raise DiceMathError("bad_input", msg("Begin that from its own page."))
