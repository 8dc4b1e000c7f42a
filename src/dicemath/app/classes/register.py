"""A class's or a whole school's register: what it would change, and then changing it."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.roles import CHANGE
from dicemath.app.classes.classes import vetted
from dicemath.app.classes.leavers import after_leaving, send_away
from dicemath.app.classes.making import (
    create_class,
    hold_class,
    managed_by,
    refuse_too_many_classes,
    require_current,
)
from dicemath.app.classes.matching import Listed, Match, Matching, is_namesake, match
from dicemath.app.classes.todays_lesson import tell_lesson
from dicemath.app.classes.years import year_in
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, LearnerId, new_id
from dicemath.rooms import names
from dicemath.sheets.classes.lists import MOST_LISTED, admitted
from dicemath.storage import classes, enrolment
from dicemath.storage.classes import Pupil, SavedClass
from dicemath.storage.enrolment import Enrolled
from dicemath.words import DiceMathError, msg
from dicemath.words.sorting import alphabetical


class Register(FrozenModel):
    class_id: ClassId | None = None  # with none, each row names its class
    rows: tuple[Listed, ...] = Field(min_length=1, max_length=MOST_LISTED)


class ConfirmedRegister(Register):
    seen: str
    leavers: frozenset[LearnerId] = frozenset()  # those of the `gone` who are to be archived
    settings: dict[str, Any] = Field(default_factory=dict)  # for new classes


@dataclass(frozen=True)
class RegisterChanges:
    new_classes: tuple[str, ...]
    matching: Matching
    seen: str  # stands for all of it, so that what is confirmed is what is done


@dataclass(frozen=True)
class _Target:
    """A class that the register lists."""

    name: str
    year: int | None
    saved: SavedClass | None
    rows: frozenset[int]


@api("POST", "/api/register/compare", needs=CHANGE, as_unit=False, large=True)
async def compare_register(
    app: App, caller: Caller, request: Register, saved: SavedClass | None
) -> RegisterChanges:
    """It changes nothing."""
    return (await _compare(app, caller, request, saved))[0]


@api("POST", "/api/register", needs=CHANGE, large=True)
async def apply_register(
    app: App, caller: Caller, request: ConfirmedRegister, saved: SavedClass | None
) -> None:
    changes, targets = await _compare(app, caller, request, saved)
    if changes.seen != request.seen:
        raise DiceMathError("moved_on", msg("The lists have just changed. Check them again."))
    settings = await vetted(app, request.settings)
    owner = await require_may_open(app, caller)
    ids = [
        (each.saved or await create_class(app, caller, owner, each.name, each.year, settings)).id
        for each in targets
    ]
    matches = changes.matching.matches
    await send_away(app, [pupil for pupil in changes.matching.gone if pupil.id in request.leavers])
    moving = [m.pupil for m in matches if m.pupil and m.kind == "moved"]
    # All move before any is named or counted, since two classes may swap namesakes.
    for target, class_id in zip(targets, ids, strict=True):
        coming = [m for m in matches if m.row in target.rows and m.kind in ("moved", "back")]
        to = await require_current(app, class_id)
        await app.database.write(enrolment.move, _ids(coming), to, app.wall())
    await after_leaving(app, moving)
    for target, class_id in zip(targets, ids, strict=True):
        if target.saved and target.saved.year is None:
            await app.database.write(classes.change, class_id, {"year": target.year})
        await _fill(app, class_id, request.rows, [m for m in matches if m.row in target.rows])


async def _fill(
    app: App, class_id: ClassId, rows: Sequence[Listed], matches: Sequence[Match]
) -> None:
    """Add the new pupils, and give the others the register's names and ids."""
    saved, write = await hold_class(app, class_id), app.database.write
    changed = [m for m in matches if m.kind != "same"]
    changing = set(_ids(changed))
    taken = [pupil.name for pupil in saved.pupils if pupil.id not in changing]
    wanted = [_name_for(rows[m.row], m.pupil) for m in changed]
    told = dict(zip((m.row for m in changed), admitted(wanted, taken), strict=True))
    new = []
    for each in matches:
        register_id = rows[each.row].register_id or None
        if not (pupil := each.pupil):
            new.append(Pupil(LearnerId(new_id()), told[each.row], register_id=register_id))
            continue
        labels = told.get(each.row, pupil.name), register_id or pupil.register_id
        if labels != (pupil.name, pupil.register_id):
            await write(enrolment.label, pupil.id, *labels)
    await write(classes.add_pupils, saved, new, app.wall())
    await tell_lesson(app, class_id, [*changing, *(pupil.id for pupil in new)])


async def _compare(
    app: App, caller: Caller, request: Register, saved: SavedClass | None
) -> tuple[RegisterChanges, list[_Target]]:
    managed = await managed_by(app, caller)
    ids = {each.id for each in managed}
    known = await app.database.read(enrolment.in_classes, ids | {saved.id} if saved else ids)
    changes, targets = await app.background.run(_changes, request.rows, saved, managed, known)
    if changes.new_classes:
        await refuse_too_many_classes(app, caller, len(changes.new_classes))
    return changes, targets


def _changes(
    rows: Sequence[Listed],
    only: SavedClass | None,
    managed: Sequence[SavedClass],
    known: Sequence[Enrolled],
) -> tuple[RegisterChanges, list[_Target]]:
    everyone = frozenset(range(len(rows)))
    targets = (
        [_Target(only.name, _year_of(rows, only.name), only, everyone)]
        if only
        else _targets(rows, managed)
    )
    class_of = {row: each.saved.id if each.saved else None for each in targets for row in each.rows}
    matching = match(rows, [class_of[row] for row in range(len(rows))], known)
    for target in targets:  # so that a bad name or too full a class is refused before the question
        admitted([rows[m.row].name for m in matching.matches if m.row in target.rows])
    if only and only not in managed:
        matching = replace(matching, gone=())
    new = tuple(each.name for each in targets if not each.saved)
    decided = [(class_of[m.row], m.kind, m.pupil and m.pupil.id) for m in matching.matches]
    seen = hashlib.sha256(repr((decided, sorted(p.id for p in matching.gone))).encode())
    return RegisterChanges(new, matching, seen.hexdigest()), targets


def _targets(rows: Sequence[Listed], managed: Sequence[SavedClass]) -> list[_Target]:
    places: defaultdict[str, list[int]] = defaultdict(list)
    for place, row in enumerate(rows):
        if not row.class_name.strip():
            raise DiceMathError("bad_name", msg("{name} has no class in that list.", name=row.name))
        places[_likeness(row.class_name)].append(place)
    targets = []
    for likeness, theirs in places.items():
        name = names.tidy_name(rows[theirs[0]].class_name)
        called = [c for c in managed if not c.archived and _likeness(c.name) == likeness]
        if len(called) > 1:
            twice = msg("Two classes are called {name}. Rename one first.", name=name)
            raise DiceMathError("bad_name", twice)
        year = _year_of([rows[place] for place in theirs], name)
        targets.append(_Target(name, year, next(iter(called), None), frozenset(theirs)))
    return sorted(targets, key=lambda target: alphabetical(target.name))


def _likeness(class_name: str) -> str:
    return "".join(class_name.casefold().split())


def _year_of(rows: Sequence[Listed], class_name: str) -> int | None:
    """That of most of its pupils, or else the one in its name."""
    years = Counter(year for row in rows if (year := year_in(row.year)) is not None)
    return years.most_common(1)[0][0] if years else year_in(class_name)


def _name_for(row: Listed, pupil: Enrolled | None) -> str:
    return pupil.name if pupil and is_namesake(row, pupil) else row.name


def _ids(matches: Sequence[Match]) -> list[LearnerId]:
    return [each.pupil.id for each in matches if each.pupil]
