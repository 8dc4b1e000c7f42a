"""No answer key shows a roll to somebody who is still working on it.

A key that is told a roll, such as Explore, refuses the asker's own open rolls, and those of any
class at work: a pupil could otherwise ask from a private window. A key that cannot tell which roll
it gives away closes to a device that is in a round or a check.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.hooks import HOOKS, Hooks
from dicemath.app.core.household import playable_by
from dicemath.app.core.needs import Need
from dicemath.games.clear import CLEAR
from dicemath.games.clear.moves import TypeDice
from dicemath.games.kit.protocol import OpenRoll
from dicemath.games.powers import POWERS
from dicemath.games.powers.moves import RollDice
from dicemath.ids import ClassId, LearnerId, PersonId
from dicemath.rooms import lifecycle
from dicemath.rooms.commands import Act
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage import open_rolls, staff
from dicemath.words import DiceMathError, Message, msg

# What was left in mid-roll must not shut anybody out for good.
ABANDONED_AFTER = 2 * 60_000
CHECK_LEFT_AFTER = 60 * 60_000

_OWN = msg("You are still working on that roll. Finish it first, or try another.")
_A_CLASS = msg("A class is working on that roll. Try another, or wait until its round is over.")


@dataclass(frozen=True)
class Closed:
    """The rolls whose answers one asker may not see, each with the reason."""

    rolls: dict[OpenRoll, Message]

    def among(self, dice: Sequence[int]) -> "Closed":
        held = Counter(dice)
        return Closed({roll: why for roll, why in self.rolls.items() if Counter(roll.dice) <= held})

    def reason(self, low: Fraction | int, high: Fraction | int) -> Message | None:
        """If this part of the number line reaches a roll's best answer."""
        for roll, why in self.rolls.items():
            if low <= roll.target + roll.best and high >= roll.target - roll.best:
                return why
        return None

    def refuse_between(self, low: Fraction | int, high: Fraction | int) -> None:
        if why := self.reason(low, high):
            raise DiceMathError("round_open", why)


async def closed_to(app: App, caller: Caller) -> Closed:
    learners = [learner.id for learner in await playable_by(app, caller)]
    return await _closed(app.engine, caller.person, learners, caller.role_in)


async def act_in_powers(engine: RoomEngine, room: Room, person: PersonId, act: Act) -> None:
    move = act.request(room.game)
    if isinstance(move, RollDice) and move.faces:
        await room.catch_up()
        if (state := room.state).phase == "dice":
            target = state.settings.target_of(state.point.target_dice or ())
            await refuse_open_roll(engine, room, person, move.faces, target)
    await lifecycle.act(engine, room, person, act)


async def act_in_clear(engine: RoomEngine, room: Room, person: PersonId, act: Act) -> None:
    """With an open roll typed in, the game would end by showing its answers."""
    if isinstance(move := act.request(room.game), TypeDice):
        closed, numbers = await _closed_in(engine, room, person), room.state.settings.numbers
        closed.among(move.faces).refuse_between(min(numbers), max(numbers))
    await lifecycle.act(engine, room, person, act)


async def _closed_in(engine: RoomEngine, room: Room, person: PersonId) -> Closed:
    # No pupil's homework may stop a lesson, and nor may the class next door: teachers share
    # worksheets, and real dice often fall as one of a school's many open rolls.
    is_class = room.playable.host_in_charge and await _is_taught(engine, room)
    seats = () if is_class else room.roster.seats.values()
    seated = [seat.learner for seat in seats if seat.learner]
    return await _closed(
        engine, person, seated, lambda _, host: host == person, other_classes=not is_class
    )


async def _is_taught(engine: RoomEngine, lesson: Room) -> bool:
    """Anybody can open a lesson, but one that is opened to fetch an answer has no class."""
    host = lesson.header.host
    is_joined = any(member.person != host for member in lesson.roster.members)
    return bool(
        lesson.header.class_id or is_joined or await engine.database.read(staff.with_id, host)
    )


async def refuse_open_roll(
    engine: RoomEngine, room: Room, person: PersonId, dice: Sequence[int], target: int
) -> None:
    """Typed into a game or a lesson of one's own, a roll would end by showing its best answer."""
    (await _closed_in(engine, room, person)).among(dice).refuse_between(target, target)


async def refuse_during_round(engine: RoomEngine, person: PersonId | None) -> None:
    since = engine.wall() - ABANDONED_AFTER
    rolls = await engine.database.read(open_rolls.in_lessons, person, since) if person else []
    if rolls:
        message = msg("Your class is in the middle of a round. Come back when it's over.")
        raise DiceMathError("round_open", message)


async def _refuse_during_round_or_check(app: App, caller: Caller) -> None:
    """On a shared tablet, one pupil's check does not hold up the next pupil."""
    await refuse_during_round(app.engine, caller.person)
    playing = caller.device.playing_as if caller.device else None
    pupils = caller.cards & {playing} if playing else caller.cards
    since = app.wall() - CHECK_LEFT_AFTER
    rolls = await app.database.read(open_rolls.in_checks, pupils, since) if pupils else []
    if rolls:
        message = msg("You are in the middle of a check. Finish its roll first.")
        raise DiceMathError("round_open", message)


async def _closed(
    engine: RoomEngine,
    person: PersonId | None,
    learners: Collection[LearnerId],
    teaches: Callable[[ClassId | None, PersonId], object],
    *,
    other_classes: bool = True,
) -> Closed:
    read, since = engine.database.read, engine.wall() - ABANDONED_AFTER
    at_work = await read(open_rolls.of_classes, since)
    joined = await read(open_rolls.in_lessons, person, since) if person else []
    own = await read(open_rolls.in_goes, person, learners) if person else []
    taught = {each.roll for each in at_work if teaches(each.class_id, each.host)}
    others = {*joined, *(each.roll for each in at_work if other_classes)} - taught
    return Closed(dict.fromkeys(others, _A_CLASS) | dict.fromkeys(own, _OWN))


# For an answer key whose rolls its asker does not choose.
NO_OPEN_ROUND = Need(_refuse_during_round_or_check)
# For the way back into a check, which that check must not close.
NO_CLASS_ROUND = Need(lambda app, caller: refuse_during_round(app.engine, caller.person))

HOOKS[CLEAR.name] = Hooks(act=act_in_clear)
HOOKS[POWERS.name] = Hooks(act=act_in_powers)
