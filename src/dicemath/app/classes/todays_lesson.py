"""The lesson that a class is having, which follows changes to its list."""

from collections.abc import Collection
from functools import partial

from dicemath.app.core.app import App
from dicemath.app.lessons import lesson_room, next_lesson, tables, walkovers
from dicemath.games.classroom import CLASSROOM, moves
from dicemath.ids import ClassId, LearnerId
from dicemath.rooms import seating
from dicemath.rooms.draft import Draft
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage import classes, lists
from dicemath.storage.classes import SavedClass


async def lesson_now(app: App, saved: SavedClass) -> Room | None:
    """The lesson that the class's link leads to."""
    room = await recent_lesson(app, saved)
    return room if room and (room.header.status != "finished" or room.state.pairing) else None


async def recent_lesson(app: App, saved: SavedClass) -> Room | None:
    if not (room_id := await app.database.read(lists.latest_of_class, saved.id, CLASSROOM.name)):
        return None
    room = await app.engine.room(room_id)
    await room.catch_up()
    return room if app.wall() - room.header.updated_at < LESSON_LASTS else None


async def tell_lesson(app: App, class_id: ClassId, changed: Collection[LearnerId]) -> None:
    """These pupils have come, gone or changed."""
    saved = await app.database.read(classes.with_id, class_id) if changed else None
    if saved and (room := await lesson_now(app, saved)):
        await room.change(partial(_follow_list, saved, changed))
        await walkovers.close_tables_given_up(app.engine, room)
        await tables.follow_register(app.engine, room)


async def end_lesson(app: App, saved: SavedClass) -> None:
    if room := await lesson_now(app, saved):
        await room.change(next_lesson.finish)
        if room.state.pairing:
            await lesson_room.send_to_tables(app.engine, room, None, [])


def _follow_list(saved: SavedClass, changed: Collection[LearnerId], draft: Draft) -> None:
    """One who has gone keeps their seat in a lesson that has begun, for the work at it."""
    listed = {pupil.id: pupil for pupil in saved.pupils}
    has_begun = draft.started or draft.state.sittings or draft.state.stints.corrections
    for learner in () if has_begun else set(changed).difference(listed):
        for seat in draft.roster.seats_for(learner):
            seating.drop_seat(draft, seat.seat)
    for pupil in (listed[learner] for learner in changed if learner in listed):
        if not (seats := [seat.seat for seat in draft.roster.seats_for(pupil.id)]):
            seats = [seating.add_seat(draft, NewSeat(pupil.name, learner=pupil.id))]
            if pupil.group != "core":
                draft.play(moves.SetGroup(seat=seats[0], group=pupil.group))
        for number in seats:
            seating.rename(draft, number, pupil.name)
            lesson_room.give_time(draft, {number: pupil.extra_seconds})
