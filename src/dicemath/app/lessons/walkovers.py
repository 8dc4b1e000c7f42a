"""A tournament's table closes when one of its players leaves the class, or is deleted."""

from dicemath.app.lessons.lesson_room import seats_here, send_to_tables
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage import tournaments


async def close_tables_given_up(engine: RoomEngine, lesson: Room) -> None:
    """Whoever was left there goes back to the lesson, which tells them of their walkover."""
    if not (pairing := lesson.state.pairing):
        return
    games = [table.room for table in pairing.tables]
    if given_up := await engine.database.read(tournaments.given_up, games):
        kept = tuple(table for table in pairing.tables if table.room not in given_up)
        rest = pairing.model_copy(update={"tables": kept}) if kept else None
        await send_to_tables(engine, lesson, rest, await seats_here(engine, lesson))
