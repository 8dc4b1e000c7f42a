"""Letting a device be somebody: recovery codes, login cards and cover links; and taking it back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from dicemath.app.access.devices import enrol, limit_wrong_codes
from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.access.roles import MANAGE, require_pupil
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, AtPupil, Nothing, Screen
from dicemath.app.core.hooks import hooks_in
from dicemath.app.core.household import LearnerSummary, summary_of
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.reach import is_outside
from dicemath.games.classroom import CLASSROOM
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, DeviceId, Id, LearnerId, RoomId, new_id
from dicemath.rooms import arrivals, limits, names
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.storage import cards, engines, grants, learners, lists, people, staff
from dicemath.storage.classes import Pupil, SavedClass
from dicemath.storage.grants import Cover, Holding
from dicemath.words import DiceMathError, msg

KEY_LENGTH = 16  # 65 bits
CARD_LENGTH = 15  # 61 bits: a child types it, but it must withstand a stolen backup
LINK_LASTS = 10 * 60_000
SCHOOL_DAY, LONGEST_DAY = 8 * 3600_000, 25 * 3600_000


class WantedKey(FrozenModel):
    kind: Literal["recovery", "link"]
    room_id: RoomId | None = None  # where a link is to lead


class Secret(FrozenModel):
    code: str


class CardUsed(Secret):
    """At home a card lasts. At school it ends with the day, or when somebody else signs in."""

    at_home: bool = False
    day_left: Annotated[int, Field(ge=0, le=LONGEST_DAY)] = SCHOOL_DAY  # by the device's own clock


class Recovery(Secret):
    borrowed: bool = False  # the device is somebody else's, so what is made on it stays theirs


class NewCover(AtClass):
    until: Annotated[int, Field(ge=0)]  # a wall time, so that the page decides when a day ends


class AtCover(AtClass):
    cover: Id


class HoldersOf(FrozenModel):
    class_id: ClassId | None = None


class AtHolder(HoldersOf):
    holder: str


class SigningOut(FrozenModel):
    learner: LearnerId


@dataclass(frozen=True)
class LoginCard:
    learner: LearnerId
    name: str
    code: str


@dataclass(frozen=True)
class CoverLink:
    id: str
    until: int
    code: str


@dataclass(frozen=True)
class CoveredClass:
    id: ClassId
    until: int


@dataclass(frozen=True)
class Holder:
    """A device, and what it holds: a learner, a class `until` then, or else everything."""

    id: str
    label: str
    since: int
    this_device: bool
    removable: bool
    learner: LearnerId | None
    name: str | None
    until: int | None


@screen("recover", "/recover", needs=ANYONE)
async def recover_screen(app: App, caller: Caller, request: Nothing) -> Screen[None]:
    return Screen(msg("Keep your games"), None)


@api("POST", "/api/keys", needs=IN_ROOM)
async def new_key(app: App, caller: Caller, request: WantedKey, entered: Entered | None) -> Secret:
    person = (await enrol(app, caller)).person
    app.actions.spend(person)
    if request.kind == "link" and entered:  # they may be on a borrowed device
        room, there = entered[0].header, [entered[1]]
        if room.class_id and entered[1] == room.host:
            posts = await app.database.read(staff.appointments, [room.class_id], app.wall())
            there = [post.person for post in posts]
        person = next((each for each in caller.people if each in there), person)
    code = names.new_code(KEY_LENGTH)
    expires_at = app.wall() + LINK_LASTS if request.kind == "link" else None
    await app.database.write(people.give_key, person, code, request.kind, expires_at)
    return Secret(code=_in_groups(code, 4))


@api("POST", "/api/recover", needs=ANYONE)
async def recover(app: App, caller: Caller, request: Recovery) -> None:
    device, code = await enrol(app, caller), names.tidy_code(request.code)
    with limit_wrong_codes(app, caller):
        if not await app.database.write(grants.recover, device, code, request.borrowed, app.wall()):
            raise _wrong_code()


@api("POST", "/api/classes/{class_id}/cards", needs=MANAGE)
async def login_cards(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> list[LoginCard]:
    """The same cards each time, so that one can be printed again."""
    return await _cards_of(app, saved.pupils)


@api("POST", "/api/classes/{class_id}/pupils/{learner}/card", needs=MANAGE)
async def replace_card(app: App, caller: Caller, request: AtPupil, saved: SavedClass) -> LoginCard:
    """The old card stops working, and every device that used it is signed out."""
    pupil = require_pupil(saved, request.learner)
    await _cancel_card(app, pupil.id)
    return (await _cards_of(app, [pupil]))[0]


@api("POST", "/api/classes/{class_id}/new-cards", needs=MANAGE)
async def replace_cards(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> None:
    """Likewise, for the whole class. The new ones are made when they are first shown."""
    for pupil in saved.pupils:
        await _cancel_card(app, pupil.id)


@api("POST", "/api/cards", needs=ANYONE)
async def use_card(app: App, caller: Caller, request: CardUsed) -> LearnerSummary:
    device, code = await enrol(app, caller), names.tidy_code(request.code)
    with limit_wrong_codes(app, caller):
        if not (learner := await app.database.read(learners.with_card, code)):
            raise _wrong_code()
    # A school's device keeps nobody else, not even one who said that it was theirs.
    await end_other_cards(app, device.id, learner.id, lasting_too=not request.at_home)
    until = None if request.at_home else app.wall() + request.day_left
    await app.database.write(grants.give_until, device.id, app.wall(), until, learner=learner.id)
    if request.at_home and is_outside(caller):
        await app.database.write(grants.note_home, device.id, learner.id, app.address_for(caller))
    await app.database.write(people.play_as, device.id, learner.id)
    return summary_of(learner)


@api("POST", "/api/classes/{class_id}/covers", needs=MANAGE)
async def new_cover(app: App, caller: Caller, request: NewCover, saved: SavedClass) -> CoverLink:
    """Its code is shown only now."""
    app.actions.spend(saved.owner)
    limits.require_last_day(request.until, app.wall())
    cover, code = Cover(new_id(), saved.id, request.until), names.new_code(KEY_LENGTH)
    await app.database.write(grants.add_cover, cover, code)
    return CoverLink(cover.id, cover.until, code)


@api("GET", "/api/classes/{class_id}/covers", needs=MANAGE)
async def list_covers(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> list[Cover]:
    return await app.database.read(grants.covers_of, saved.id, app.wall())


@api("DELETE", "/api/classes/{class_id}/covers/{cover}", needs=MANAGE)
async def end_cover(app: App, caller: Caller, request: AtCover, saved: SavedClass) -> None:
    await app.database.write(grants.end_cover, saved.id, request.cover)


@api("POST", "/api/covers", needs=ANYONE)
async def use_cover(app: App, caller: Caller, request: Secret) -> CoveredClass:
    device, code = await enrol(app, caller), names.tidy_code(request.code)
    with limit_wrong_codes(app, caller):
        if not (cover := await app.database.read(grants.cover_with, code, app.wall())):
            raise DiceMathError("wrong_code", msg("That link has ended. Ask for a new one."))
    await app.database.write(grants.give, device.id, app.wall(), cover=cover.id)
    return CoveredClass(cover.class_id, cover.until)


@api("GET", "/api/devices", needs=MANAGE)
async def list_holders(app: App, caller: Caller, request: HoldersOf) -> list[Holder]:
    return [
        Holder(
            id=holding.id,
            label=holding.label,
            since=holding.since,
            this_device=caller.device is not None and holding.device == caller.device.id,
            removable=_removable(caller, holding),
            learner=holding.learner,
            name=holding.name,
            until=holding.until,
        )
        for holding in await _holdings(app, caller, request.class_id)
    ]


@api("DELETE", "/api/devices/{holder}", needs=MANAGE)
async def remove_holder(app: App, caller: Caller, request: AtHolder) -> None:
    for holding in await _holdings(app, caller, request.class_id):
        if holding.id == request.holder and _removable(caller, holding):
            return await _revoke(app, holding)
    raise DiceMathError("not_found", msg("That device isn't in the list any more."))


@api("DELETE", "/api/cards/{learner}", needs=ANYONE)
async def sign_out(app: App, caller: Caller, request: SigningOut) -> None:
    """This device stops being that pupil, until their card is used on it again."""
    for holding in await _holdings(app, caller, None):
        is_here = caller.device and holding.device == caller.device.id
        if is_here and holding.learner == request.learner:
            await _revoke(app, holding)


async def sign_out_everywhere(app: App, pupil: LearnerId) -> None:
    for holding in await app.database.read(grants.holders_of, pupil):
        await _revoke(app, holding)


async def end_other_cards(
    app: App, device: DeviceId, pupil: LearnerId | None, *, lasting_too: bool = False
) -> None:
    """Somebody else has the device now."""
    for holding in await app.database.read(grants.cards_on, device, lasting_too=lasting_too):
        if holding.learner != pupil:
            await _revoke(app, holding)


async def _cancel_card(app: App, pupil: LearnerId) -> None:
    await app.database.write(cards.cancel, pupil)
    await sign_out_everywhere(app, pupil)


async def _cards_of(app: App, pupils: Sequence[Pupil]) -> list[LoginCard]:
    secret = cards.secret_in(engines.named_after(app.database.url, ".secret"))
    maker, ids = cards.Maker(secret, names.ALPHABET, CARD_LENGTH), [pupil.id for pupil in pupils]
    seeds = await app.database.read(cards.seeds_of, ids, maker)
    if without := [id for id in ids if id not in seeds]:
        # Off the event loop, and before the write begins.
        made = await app.database.read(lambda _: maker.make(without))
        await app.database.write(cards.add, made)
        seeds |= {card.learner: card.seed for card in made}
    return [LoginCard(p.id, p.name, _in_groups(maker.code_of(seeds[p.id]), 5)) for p in pupils]


async def _holdings(app: App, caller: Caller, class_id: ClassId | None) -> list[Holding]:
    if not caller.device:
        return []
    asked = caller.device, caller.people, class_id, app.wall()
    return await app.database.read(grants.holdings, *asked)


def _removable(caller: Caller, holding: Holding) -> bool:
    """Not the caller's own key, which may be the only way to their things."""
    return caller.device is not None and holding.id != caller.device.id


async def _revoke(app: App, holding: Holding) -> None:
    """A device that is no longer a pupil also leaves that pupil's seat in any lesson."""
    await app.database.write(grants.revoke, holding)
    if not holding.learner:
        return
    person, since = holding.device_person, app.wall() - LESSON_LASTS
    for room_id in await app.database.read(lists.joined_since, person, CLASSROOM.name, since):
        room = await app.engine.room(room_id)
        await room.change(partial(arrivals.leave, person=person, player=holding.learner))
        if reseated := hooks_in(room).reseated:
            await reseated(app.engine, room)


def _in_groups(code: str, size: int) -> str:
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def _wrong_code() -> DiceMathError:
    return DiceMathError("wrong_code", msg("That code isn't right, or it has been replaced."))
