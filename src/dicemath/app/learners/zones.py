"""Whose calendar a report follows."""

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.coach.record.calendar import Zone
from dicemath.ids import ClassId
from dicemath.storage import classes
from dicemath.storage.classes import SavedClass


def zone_of(saved: SavedClass | None, caller: Caller) -> Zone:
    """The class's own. With no class, or one that an earlier release saved, it is the reader's."""
    return (saved.time_zone if saved else None) or caller.time_zone


async def zone_in(app: App, class_id: ClassId | None, caller: Caller) -> Zone:
    return zone_of(await app.database.read(classes.with_id, class_id) if class_id else None, caller)
