"""A learner's avatar, and the badges, bests and trophies in their record."""

from dataclasses import dataclass
from typing import get_args

from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.access.roles import BE_LEARNER, READ_LEARNER
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.avatars import Animal, Avatar, as_animal, avatar_of
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, AtRoom
from dicemath.app.core.registry import GAMES
from dicemath.app.learners.record import record_of
from dicemath.app.learners.suiting import topic_for
from dicemath.coach.record.honours import Badge, BadgeName, Best, Trophy, badge_milestone
from dicemath.coach.record.prizes import Purse, purse_of
from dicemath.games.curriculum.topics import TopicName
from dicemath.storage import learners, milestones
from dicemath.storage.learners import Learner
from dicemath.words import Message


class NewAvatar(AtLearner):
    avatar: Animal


@dataclass(frozen=True)
class ShelvedTrophy:
    game: Message
    against: str | None  # a bot's name, or None for people
    wins: int
    room: str  # of the first win


@dataclass(frozen=True)
class Shelf:
    badges: tuple[Badge, ...]
    kept: tuple[BadgeName, ...]  # all that were ever won, though their games may have been deleted
    bests: tuple[Best, ...]
    trophies: tuple[ShelvedTrophy, ...]
    purse: Purse
    stars_in: dict[str, int]  # their latest games, by room; a go or a lesson tells its own


@api("GET", "/api/learners/{learner_id}/honours", needs=READ_LEARNER)
async def learner_honours(app: App, caller: Caller, request: AtLearner, learner: Learner) -> Shelf:
    record = await record_of(app.engine, learner.id)
    honours = record.honours
    trophies = sorted(honours.trophies, key=lambda trophy: (trophy.game, trophy.bot or 0))
    reached = await app.database.read(milestones.of_learner, learner.id)
    reached |= {badge_milestone(badge.name) for badge in honours.badges}
    kept = tuple(name for name in get_args(BadgeName) if badge_milestone(name) in reached)
    topic = await topic_for(app, learner)
    return Shelf(
        tuple(honours.badges),
        kept,
        tuple(honours.bests),
        tuple(_shelved(trophy, topic) for trophy in trophies),
        purse_of(record.stars, reached),
        {each.room: each.stars for each in record.lately if each.outcome},
    )


@api("PUT", "/api/learners/{learner_id}/avatar", needs=BE_LEARNER)
async def choose_avatar(app: App, caller: Caller, request: NewAvatar, learner: Learner) -> None:
    await app.database.write(learners.set_avatar, learner.id, as_animal(learner, request.avatar))


@api("GET", "/api/rooms/{room_id}/avatars", needs=IN_ROOM)
async def room_avatars(
    app: App, caller: Caller, request: AtRoom, entered: Entered
) -> dict[int, Avatar]:
    """By seat. A lesson gives none, since its pupils are not shown to one another."""
    room, _ = entered
    seats = () if room.playable.private_roster else room.roster.seats.values()
    avatars = {}
    for seat in list(seats):
        if seat.learner and (learner := await app.database.read(learners.with_id, seat.learner)):
            avatars[seat.seat] = avatar_of(learner)
    return avatars


def _shelved(trophy: Trophy, topic: TopicName) -> ShelvedTrophy:
    game = GAMES[trophy.game]
    against = game.bots.levels[trophy.bot - 1].name if game.bots and trophy.bot else None
    return ShelvedTrophy(game.title_for(topic), against, trophy.wins, trophy.room)
