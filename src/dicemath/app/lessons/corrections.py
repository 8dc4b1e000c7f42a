"""What a teacher does to a lesson from outside it. The lesson itself is a room like any other."""

from dicemath.app.access.forgetting import forget_in
from dicemath.app.access.roles import CHANGE_LESSON
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom
from dicemath.games.classroom import moves
from dicemath.ids import LearnerId
from dicemath.rooms.room import Room
from dicemath.storage import lists
from dicemath.storage.records import Player
from dicemath.words import DiceMathError, msg


class AtSeat(AtRoom):
    seat: int


class Striking(AtRoom):
    number: int
    struck: bool = True


class PupilAtSeat(AtSeat):
    learner: LearnerId | None = None  # for a teammate, who has no seat of their own


@api("DELETE", "/api/lessons/{room_id}/seats/{seat}", needs=CHANGE_LESSON)
async def forget_seat(app: App, caller: Caller, request: PupilAtSeat, room: Room) -> None:
    """Delete one pupil from one lesson and its tables."""
    player = require_player(room, request.seat, request.learner)
    await forget_in(app, await app.database.read(lists.with_player, player, room.header.id), player)


@api("POST", "/api/lessons/{room_id}/rounds/{number}/strike", needs=CHANGE_LESSON)
async def strike_round(app: App, caller: Caller, request: Striking, room: Room) -> None:
    """Leave a spoiled round out of every total and record, or count it again."""
    move = moves.Strike(number=request.number, struck=request.struck)
    await room.change(lambda draft: draft.play(move))


def require_player(room: Room, number: int, learner: LearnerId | None = None) -> Player:
    seat = room.roster.seats.get(number)
    if not seat or seat.deleted or (learner and learner not in room.roster.players(number)):
        raise DiceMathError("no_seat", msg("That pupil isn't here any more."))
    return learner or seat.player
