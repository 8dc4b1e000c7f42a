"""Splitting a class into tables. Each is an ordinary room, with the teacher as its host."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal

from pydantic import Field

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.access.roles import TEACH_LESSON
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom
from dicemath.app.core.registry import GAMES, game_named
from dicemath.app.learners.made_games import made_settings
from dicemath.app.lessons import lesson_room
from dicemath.app.lessons.tables import teammate_for
from dicemath.coach.tutor.runs import facts_of
from dicemath.games.classroom import CLASSROOM
from dicemath.games.classroom.events import Pairing, PairTable
from dicemath.games.classroom.moves import Pair
from dicemath.games.curriculum.tables import Tables
from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.protocol import Game
from dicemath.rooms import lifecycle, names
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage.ratings import ratings_of
from dicemath.tournaments.matching import BYE, by_strength
from dicemath.tournaments.ratings import Rating
from dicemath.words import DiceMathError, msg
from dicemath.words.lists import any_of

Odd = Literal["bot", "team"]
Sides = tuple[tuple[int, ...], ...]

BETWEEN_ROUNDS = ("lobby", "closed", "finished")
BOT_LEVEL = 2


class NewPairing(AtRoom):
    game: str
    settings: dict[str, Any] = Field(default_factory=dict)
    odd: Odd = "bot"
    evenly: bool = False  # by rating, and not by lot
    chosen: tuple[tuple[int, int], ...] = ()  # pairs of seats; any others are paired as usual
    # Dice and a board for these players' facts, in place of `settings`. Tables ask for them too.
    made_for: Literal["pair", "class"] | None = None
    tables: Tables = ()


def split(strengths: Mapping[int, int], odd: Odd, met: Collection[frozenset[int]]) -> list[Sides]:
    """An odd pupil gets a bot, or joins the table at which they have met the fewest."""
    pairs = by_strength(strengths, met, secrets.token_hex(16))
    tables: list[Sides] = [((a,), (b,)) for a, b in pairs if b != BYE]
    for alone in (a for a, b in pairs if b == BYE):
        if odd == "team" and tables:
            tables.sort(key=lambda sides: -sum(frozenset((alone, *side)) in met for side in sides))
            first, second = tables.pop()
            return [*tables, (first, (*second, alone))]
        return [*tables, ((alone,), ())]
    return tables


def _teams_among(lesson: Room, seats: Sequence[int]) -> dict[int, tuple[int, ...]]:
    """A team goes to its table together, and is drawn by the first of its seats."""
    teams: dict[int, tuple[int, ...]] = {seat: (seat,) for seat in seats}
    for team in lesson.state.stints.seats_in_teams.values():
        if here := tuple(seat for seat in team if teams.get(seat) == (seat,)):
            teams = {seat: own for seat, own in teams.items() if seat not in here} | {here[0]: here}
    return teams


async def _strengths(app: App, lesson: Room, game: str, seats: Sequence[int]) -> dict[int, int]:
    learners = {seat: lesson.roster.seats[seat].learner for seat in seats}
    rated = await app.database.read(ratings_of, [*filter(None, learners.values())])
    found = {seat: rated.get((who, game)) if who else None for seat, who in learners.items()}
    return {seat: round((rating or Rating()).rating) for seat, rating in found.items()}


async def _made(
    app: App, lesson: Room, request: NewPairing, drawn: Sequence[Sides]
) -> list[FrozenModel]:
    """Each table's settings; none, unless they are asked for and the game can be made to order."""
    game = GAMES[request.game]
    if not (game.made and (request.made_for or request.tables)):
        return []
    facts = facts_of("tables" if request.tables else lesson.state.settings.topic, request.tables)

    async def made_for(*tables: Sides) -> FrozenModel:
        seats = (lesson.roster.seats[n] for sides in tables for side in sides for n in side)
        learners = [seat.learner for seat in seats if seat.learner]
        made = await made_settings(app, game.name, learners, facts)
        return await lifecycle.vetted(app.engine, game.rules, made)

    if request.made_for == "pair":
        return [await made_for(sides) for sides in drawn]
    return [await made_for(*drawn)] * len(drawn)


@api("POST", "/api/lessons/{room_id}/pairs", needs=TEACH_LESSON)
async def pair_up(app: App, caller: Caller, request: NewPairing, lesson: Room) -> None:
    """Send everyone who is here to a new table, from the lesson or from the table they are at."""
    engine = app.engine
    await require_may_open(app, caller, invited=caller.covers(lesson.header.class_id))
    if not game_named(request.game).pairs:
        titles = [game.rules.title for game in GAMES.values() if game.pairs]
        raise DiceMathError("bad_input", msg("Tables play {games}.", games=any_of(titles)))
    game = GAMES[request.game].rules
    if lesson.state.phase not in BETWEEN_ROUNDS or lesson.state.open_activity:
        raise DiceMathError("not_now", msg("Close this round first."))
    settings = await lifecycle.vetted(engine, game, request.settings)
    if not (seats := await lesson_room.seats_here(engine, lesson)):
        raise DiceMathError("too_few", msg("Nobody is connected yet, so there is nobody to pair."))
    teams = _teams_among(lesson, seats)
    drawn: list[Sides] = [((a,), (b,)) for a, b in request.chosen if {a, b} <= teams.keys()]
    taken = [seat for table in drawn for (seat,) in table]
    if len(taken) > len({*taken}):
        raise DiceMathError("bad_input", msg("One person can't take two seats."))
    rest = dict.fromkeys((seat for seat in teams if seat not in taken), 0)  # equals pair by lot
    strengths = await _strengths(app, lesson, game.name, [*rest]) if request.evenly else rest
    drawn += await engine.workers.run(split, strengths, request.odd, lesson.state.met)
    drawn = [tuple(sum(map(teams.__getitem__, side), ()) for side in sides) for sides in drawn]
    rules = await _made(app, lesson, request, drawn) or [settings] * len(drawn)
    tables = [
        await open_table(engine, lesson, game, *each) for each in zip(rules, drawn, strict=True)
    ]
    await lesson_room.send_to_tables(
        engine, lesson, Pairing(game=game.name, tables=tuple(tables)), seats
    )


@api("DELETE", "/api/lessons/{room_id}/pairs", needs=TEACH_LESSON)
async def stop_pairs(app: App, caller: Caller, request: AtRoom, lesson: Room) -> None:
    """Call everyone back to the lesson."""
    if lesson.state.pairing:
        seats = await lesson_room.seats_here(app.engine, lesson)
        await lesson_room.send_to_tables(app.engine, lesson, None, seats)


@api("POST", "/api/lessons/{room_id}/table", needs=IN_ROOM)
async def seat_latecomer(app: App, caller: Caller, request: AtRoom, entered: Entered) -> None:
    """One who came after the pairing plays a bot at a table like the others."""
    engine, (lesson, person) = app.engine, entered
    app.new_rooms.spend(person)
    seats = lesson.roster.seats_of(person)
    pairing = lesson.state.pairing if lesson.header.game == CLASSROOM.name else None
    if not pairing or not seats:
        raise DiceMathError("not_now", msg("Your class isn't playing in pairs just now."))
    if any(seats[0] in table.seats for table in pairing.tables):
        return
    model = await engine.room(pairing.tables[0].room)
    game, settings = model.game, model.state.settings
    table = await open_table(engine, lesson, game, settings, ((seats[0],), ()))

    def edit(draft: Draft) -> None:
        now = draft.state.pairing
        if now and now.game == game.name and all(seats[0] not in t.seats for t in now.tables):
            draft.play(Pair(pairing=Pairing(game=now.game, tables=(*now.tables, table))))

    await lesson.change(edit)


async def open_table(
    engine: RoomEngine, lesson: Room, game: Game[Any, Any], settings: FrozenModel, sides: Sides
) -> PairTable:
    header, seats = lesson.header, [_seat_for(lesson, side) for side in sides]
    links: dict[str, Any] = {"parent": header.id, "class_id": header.class_id}
    room = await lifecycle.open_room(
        engine, header.host, game, settings, seats, start=True, locked=True, **links
    )
    return PairTable(room=room.header.id, sides=sides)


def _seat_for(lesson: Room, side: Sequence[int]) -> NewSeat:
    roster = lesson.roster
    people = tuple(member.person for seat in side for member in roster.holders(seat))
    if not side:
        return NewSeat(bot=BOT_LEVEL)
    mates = tuple(teammate for teammate in roster.teammates if teammate.seat in side)
    first, *others = (roster.seats[number] for number in side)
    if not others:
        return NewSeat(first.name, people, None, first.learner, first.guest, mates, first.alias)
    team = tuple(teammate_for(roster, seat, side=0) for seat in (first, *others))
    name = names.tidy_name(str(msg("{name} team", name=names.friendly_name(()))))
    return NewSeat(name, people, teammates=(*team, *mates))
