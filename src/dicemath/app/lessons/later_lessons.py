"""A device keeps its name from one lesson to the next, and so it keeps a wrong one."""

from collections.abc import Collection

from dicemath.games.classroom.state import State
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage import lists
from dicemath.storage.records import Player
from dicemath.words import DiceMathError

FOLLOWED = 5  # each is read from its log; a correction in the last of them offers the next five
# After this, a device that has kept a name is as likely to be back with that name's owner.
SAME_HANDS_FOR = 3600_000


async def lessons_after(engine: RoomEngine, lesson: Room) -> list[Room]:
    found = [lesson]
    while len(found) <= FOLLOWED:
        last = found[-1].header
        following = last.successor
        if last.class_id and not following:  # the next was on another day
            following = await engine.database.read(lists.next_of_class, last)
        if not following:
            break
        try:
            found.append(await engine.room(following))
        except DiceMathError as error:
            if error.code != "damaged":
                raise
            break  # it must not keep an earlier lesson from being mended
        await found[-1].catch_up()
    return [each for each in found[1:] if each.header.class_id == lesson.header.class_id]


def devices_taken_on(state: State, stints: Collection[int]) -> dict[str, int]:
    """Of these stints, each that was its device's last in the lesson."""
    last = {stint.device: number for number, stint in enumerate(state.stints.every)}
    return {device: stint for device, stint in last.items() if device and stint in stints}


def work_as(lesson: Room, player: Player, devices: Collection[str]) -> dict[int, int]:
    """The stints of those devices that are under that player's name, each with its seat."""
    state: State = lesson.state
    seats = {seat.seat for seat in lesson.roster.seats_for(player)}
    owners = ((stint, state.stints.owner(stint, period)) for stint, period in state.spells())
    return {
        stint: seat
        for stint, seat in owners
        if seat is not None and seat in seats and state.stints.every[stint].device in devices
    }
