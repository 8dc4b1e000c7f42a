"""Keeping a roll's answer back while a class is working on it.

Explore and Powers refuse a roll that a class has open, to everyone but its teacher: a pupil could
otherwise ask from a private window. Other answer keys are not told a roll, so they close to the
class's devices.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from dicemath.app.core.hooks import HOOKS, Hooks
from dicemath.app.core.needs import Need
from dicemath.games.classroom import CLASSROOM
from dicemath.games.kit.protocol import OpenRoll, Standing
from dicemath.games.powers import POWERS
from dicemath.games.powers.moves import RollDice
from dicemath.ids import ClassId, PersonId
from dicemath.rooms import lifecycle
from dicemath.rooms.commands import Act
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage import lists
from dicemath.words import DiceMathError, msg

# A lesson that was left in mid-round stops its clock, and must not shut pupils out for good.
ABANDONED_AFTER = 2 * 60_000


async def kept_from(
    engine: RoomEngine, dice: Sequence[int], teaches: Callable[[ClassId | None, PersonId], object]
) -> list[OpenRoll]:
    """The open rolls whose dice are among these, but for those that the asker `teaches`."""
    since, held = engine.wall() - ABANDONED_AFTER, Counter(dice)
    theirs: list[OpenRoll] = []
    others: list[OpenRoll] = []
    for host, class_id, text in await engine.database.read(lists.under_way, CLASSROOM.name, since):
        for roll in Standing.model_validate_json(text).open_rolls:
            if Counter(roll.dice) <= held:
                (theirs if teaches(class_id, host) else others).append(roll)
    return [roll for roll in others if roll not in theirs]


def refuse_between(rolls: Iterable[OpenRoll], low: Fraction, high: Fraction) -> None:
    """Refuse to show this part of the number line if it reaches a roll's best answer."""
    if any(low <= roll.target + roll.best and high >= roll.target - roll.best for roll in rolls):
        raise DiceMathError(
            "round_open",
            msg("A class is working on that roll. Try another, or wait until its round is over."),
        )


async def act_in_powers(engine: RoomEngine, room: Room, person: PersonId, act: Act) -> None:
    """With a class's dice typed in, a point would show their best answer once all had passed."""
    move = act.request(room.game)
    if isinstance(move, RollDice) and move.faces:
        await room.catch_up()
        if (state := room.state).phase == "dice":
            target = Fraction(state.settings.target_of(state.point.target_dice or ()))
            rolls = await kept_from(engine, move.faces, lambda _, host: host == person)
            refuse_between(rolls, target, target)
    await lifecycle.act(engine, room, person, act)


async def refuse_during_round(engine: RoomEngine, person: PersonId | None) -> None:
    if person is None:
        return
    since = engine.wall() - ABANDONED_AFTER
    for room_id in await engine.database.read(lists.attended, person, CLASSROOM.name, since):
        room = await engine.room(room_id)
        await room.catch_up()
        if room.state.phase == "open":
            raise DiceMathError(
                "round_open",
                msg("Your class is in the middle of a round. Come back when it's over."),
            )


# For an answer key whose rolls its asker does not choose.
NO_OPEN_ROUND = Need(lambda app, caller: refuse_during_round(app.engine, caller.person))

HOOKS[POWERS.name] = Hooks(act=act_in_powers)
