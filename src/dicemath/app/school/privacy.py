"""The page that tells a parent or a data-protection officer what is kept."""

from dataclasses import dataclass

from dicemath.app.core.addresses import screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.needs import ANYONE
from dicemath.storage.backup_folder import KEPT_DAYS
from dicemath.words import msg


@dataclass(frozen=True)
class PrivacyScreen:
    backup_days: int


@screen("privacy", "/privacy", needs=ANYONE)
async def privacy_screen(app: App, caller: Caller, request: Nothing) -> Screen[PrivacyScreen]:
    return Screen(msg("What dicemath keeps"), PrivacyScreen(KEPT_DAYS))
