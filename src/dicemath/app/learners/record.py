"""Reading learners' results and records, at a cost that does not grow with their history."""

import asyncio
import logging
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from pydantic import ValidationError

from dicemath.app.core.registry import GAMES
from dicemath.coach.record import record
from dicemath.coach.record.record import Played, Record, Technique
from dicemath.coach.record.results import Result
from dicemath.coach.tutor.skills import Skills
from dicemath.ids import ClassId, LearnerId
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.recording import result_rows
from dicemath.rooms.room import replayed
from dicemath.storage import log, results
from dicemath.storage.database import Conflict
from dicemath.storage.records import Entry, ResultRow, Saved
from dicemath.storage.results import Checkpoint
from dicemath.words import DiceMathError

# The latest results may still change, which would void a checkpoint that held them.
LEFT_OPEN = 3
CHECKPOINT_EVERY = 8
_QUICK = 2 * CHECKPOINT_EVERY  # more results than this are added up in a worker

_Added = tuple[Record, Checkpoint | None]  # a new one, if enough has been added since the last


async def record_of(engine: RoomEngine, learner: LearnerId, until: int | None = None) -> Record:
    """As it is now, or as it was then."""
    await bring_up_to_date(engine, [learner])
    kept, rows = await engine.database.read(
        results.since_checkpoint, learner, record.VERSION, until
    )
    if len(rows) > _QUICK:
        added = await engine.background.run(_add_up, kept, rows)
    else:
        for added in _adding_up(kept, rows):  # noqa: B007
            await asyncio.sleep(0)  # a whole record would hold up a lesson's answers
    whole, checkpoint = added
    if checkpoint:
        with suppress(DiceMathError, Conflict):  # it only saves time, so a full disk may refuse it
            await engine.database.write_apart(results.save_checkpoint, learner, until, checkpoint)
    return whole


async def skills_of(engine: RoomEngine, learner: LearnerId) -> Skills:
    """Those of their record, without adding up the rest of it, unless a checkpoint is due."""
    await bring_up_to_date(engine, [learner])
    kept, rows = await engine.database.read(results.since_checkpoint, learner, record.VERSION, None)
    if len(rows) >= LEFT_OPEN + CHECKPOINT_EVERY:
        return (await record_of(engine, learner)).skills
    so_far = record.STORED_TECHNIQUE.validate_json(kept.data) if kept else Technique()
    for each in played(rows):
        so_far.add(each)
    return so_far.skills


async def bring_up_to_date(
    engine: RoomEngine, learners: Collection[LearnerId], class_id: ClassId | None = None
) -> None:
    """Read from their logs the results of rooms that an older release played."""
    for room_id in await engine.database.read(results.outdated, learners, class_id):
        if found := await engine.database.read(log.load, room_id):
            saved, entries = found
            rows = await engine.background.run(rebuilt, saved, entries)
            with suppress(Conflict):  # one of its learners has just been deleted
                await engine.database.write_apart(results.rebuild, saved.header, rows)


def rebuilt(saved: Saved, entries: Sequence[Entry]) -> list[ResultRow]:
    """A room's results, from its log alone. A damaged room has none, and spoils no other's."""
    game = GAMES.get(saved.header.game)
    if not game or not game.recorder:
        return []
    try:
        return result_rows(game.recorder, saved, replayed(game.rules, saved.header, entries))
    except DiceMathError:
        return []


def played(rows: Sequence[ResultRow]) -> list[Played]:
    found = []
    for row in rows:
        try:
            result = Result.model_validate_json(row.data)
        except ValidationError:
            logging.getLogger(__name__).warning("A result of room %s is damaged", row.room)
        else:
            found.append(Played(row.room, row.game, row.at, result, row.bot))
    return found


def _add_up(kept: Checkpoint | None, rows: Sequence[ResultRow]) -> _Added:
    return [*_adding_up(kept, rows)][-1]


def _adding_up(kept: Checkpoint | None, rows: Sequence[ResultRow]) -> Iterator[_Added]:
    """A result at a time. The last step is the whole record."""
    so_far = record.STORED.validate_json(kept.data) if kept else Record()
    settled, checkpoint = rows[:-LEFT_OPEN], None
    yield so_far, checkpoint
    for row in settled:
        yield so_far.add_all(played([row])), checkpoint
    if len(settled) >= CHECKPOINT_EVERY:
        checkpoint = Checkpoint(
            version=record.VERSION,
            count=len(settled) + (kept.count if kept else 0),
            stamps=sum(row.stamp for row in settled) + (kept.stamps if kept else 0),
            at=settled[-1].at,
            room=settled[-1].room,
            data=record.STORED.dump_json(so_far).decode(),
        )
    for row in rows[-LEFT_OPEN:]:
        yield so_far.add_all(played([row])), checkpoint
