"""A correction, carried through: the lesson, its devices, its tables, tournaments and badges."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from dicemath.app.access.grants import end_other_cards
from dicemath.app.core.app import App
from dicemath.app.learners.record import bring_up_to_date, played, record_of
from dicemath.app.lessons import tables
from dicemath.coach.record.honours import badge_milestone, badge_milestones
from dicemath.games.classroom import moves
from dicemath.games.classroom.stints import Stints
from dicemath.ids import LearnerId, PersonId, RoomId
from dicemath.rooms import seating
from dicemath.rooms.draft import Draft
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.rooms.room import Room
from dicemath.storage import grants, milestones, results, tournaments
from dicemath.storage.records import NO_SEAT, ResultRow, Roster, Seat
from dicemath.tournaments.changes import settled
from dicemath.tournaments.mix_ups import with_real_player
from dicemath.tournaments.model import Entrant

_TOURNAMENTS = 200  # the latest, as many as are ever listed
Mend = moves.Correct | moves.UndoCorrection


async def mend(app: App, lesson: Room, move_for: Callable[[Draft], Mend]) -> tables.Reseated:
    read, header, before = app.database.read, lesson.header, lesson.state.stints
    learners = [seat.learner for seat in lesson.roster.seats.values() if seat.learner]
    await bring_up_to_date(app.engine, learners)
    earlier = await read(results.in_lesson, header.id)
    # A tournament's typed players have seats that must wait for them, whoever tapped one.
    keeps_guests = not header.class_id and bool(await read(tournaments.gathering_in, header.id))
    roster = lesson.roster
    await lesson.change(lambda draft: _play(draft, move_for(draft), keeps_guests))
    await _follow_in_tournaments(app, roster.seats, lesson.roster.seats)
    if app.wall() - header.created_at < LESSON_LASTS:
        await _end_wrong_cards(app, roster, lesson.roster)
    games = await tables.follow_correction(app.engine, lesson, before)
    now = await read(results.in_lesson, header.id)
    await _withdraw_badges(app, [header.id, *games], earlier, now)
    return games


async def move_tournament_results(app: App, lesson: Room, games: tables.Reseated) -> list[str]:
    """Gives the names of the tournaments in which one could not be moved."""
    left, theirs = [], ([lesson.header.host], lesson.header.class_id, _TOURNAMENTS)
    for before in await app.database.read(tournaments.run_by, *theirs) if games else ():
        after = before
        for match in before.matches:
            for side, seat in games[match.room].items() if match.room in games else ():
                own_games = [
                    game
                    for game, sides in games.items()
                    if any(each.player == seat.player for each in sides.values())
                ]
                real = next((e for e in after.entrants if _is_at(seat, e)), None)
                moved = real and with_real_player(after, match, side, real.number, own_games)
                after = moved or after
                left += [] if moved else [before.name]
        if after != before:
            await app.database.write(tournaments.save, before, settled(after))
    return sorted({*left})


def _is_at(seat: Seat, entrant: Entrant) -> bool:
    return (entrant.learner or entrant.guest) in {seat.learner, seat.guest} - {None}


def _play(draft: Draft, move: Mend, keeps_guests: bool) -> None:
    before: Stints = draft.state.stints
    draft.play(move)
    if draft.state.stints is before:  # it was undone already
        return
    if isinstance(move, moves.Correct):
        source, target = move.correction.source, move.correction.target
    else:
        undone = before.corrections[move.number]
        source, target = undone.target, undone.source
    with_work = draft.state.owners()
    for seat in draft.roster.seats.values():
        if seat.became is not None and seat.seat in with_work:
            seating.set_seat(draft, replace(seat, deleted=False, became=None))
    _move_devices(draft, before)
    _seat_whoever_asked(draft, source)
    left = draft.roster.seats[source]
    is_in_use = source in with_work or any(m.seat == source for m in draft.roster.members)
    if not (left.learner or is_in_use or keeps_guests):
        seating.set_seat(draft, replace(left, deleted=True, became=target))


def _move_devices(draft: Draft, before: Stints) -> None:
    """Each goes with its latest stint, even one that has been taken out or is only watching."""
    stints: Stints = draft.state.stints
    for device, stint in {each.device: n for n, each in enumerate(stints.every)}.items():
        was, now = before.owner(stint), stints.owner(stint)
        member = draft.roster.member(PersonId(device or ""))
        if not member or was == now or was is None or now is None or member.status == "asking":
            continue
        seat = draft.roster.seats[now]
        if member.seat == was:
            member = replace(member, seat=now)
        elif (member.seat, member.named_for) != (NO_SEAT, draft.roster.seats[was].player):
            continue
        seating.put(draft, replace(member, name=seat.name, named_for=seat.player))


def _seat_whoever_asked(draft: Draft, seat: int) -> None:
    """The name that they were waiting for may now be free."""
    there = [member for member in draft.roster.members if member.seat == seat]
    if there and all(member.status == "asking" for member in there):
        seating.hand_to_person(draft, seat, there[0].person)


async def _end_wrong_cards(app: App, before: Roster, after: Roster) -> None:
    """A school's tablet that was in another's hands must not go on as its last pupil."""
    for member in before.members:
        was, now = before.seats.get(member.seat), after.member(member.person)
        if was and was.learner and now and (seat := after.seats.get(now.seat)) and seat != was:
            for holding in await app.database.read(grants.holders_of, was.learner):
                if holding.device_person == member.person:
                    await end_other_cards(app, holding.device, seat.learner)


async def _follow_in_tournaments(
    app: App, before: Mapping[int, Seat], after: Mapping[int, Seat]
) -> None:
    """A guest who was entered in one has played there as the pupil whom they turn out to be."""
    for number, was in before.items():
        now = after[number].became
        if now is not None and now != was.became and (learner := after[now].learner):
            await app.database.write(tournaments.identify, was.guest, learner)
        elif now is None and was.became is not None:
            await app.database.write(tournaments.unidentify, was.guest, was.name)


async def _withdraw_badges(
    app: App, games: Sequence[RoomId], before: Sequence[ResultRow], after: Sequence[ResultRow]
) -> None:
    """A badge outlives its game, but not the news that somebody else won it."""
    moved = _badges({*before} - {*after}) - _badges({*after} - {*before})
    for learner in {learner for learner, _ in moved}:
        names = [name for whose, name in moved if whose == learner]
        await app.database.write(milestones.withdraw, learner, names, games)
        await app.database.afterwards(partial(_keep_own_badges, app, learner))


def _badges(rows: set[ResultRow]) -> set[tuple[LearnerId, str]]:
    return {
        (row.learner, name)
        for row in rows
        if row.learner
        for each in played([row])
        for name in badge_milestones(each.result)
    }


async def _keep_own_badges(app: App, learner: LearnerId) -> None:
    """They may have won the same badge for themselves, in another game."""
    for badge in (await record_of(app.engine, learner)).honours.badges:
        names = [badge_milestone(badge.name)]
        await app.database.write(milestones.keep, learner, names, RoomId(badge.room))
