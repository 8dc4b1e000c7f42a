"""A use case that writes is all or nothing, and counts once."""

from collections.abc import Awaitable, Callable
from dataclasses import fields, is_dataclass
from hashlib import sha256
from typing import Any

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.games.forms.models import FrozenModel
from dicemath.storage import people, receipts, subjects
from dicemath.storage.database import Conflict
from dicemath.storage.receipts import Receipt
from dicemath.words import DiceMathError, msg

Work = Callable[[], Awaitable[Any]]
TRIES = 4


async def all_or_nothing(app: App, caller: Caller, request: FrozenModel, work: Work) -> Any:
    """If another writer gets in its way, it is undone and begun afresh, checks and all."""
    subject, as_they_came = await _subject_of(app, caller, request), dict(vars(caller))
    for _ in range(TRIES):
        try:
            async with app.database.unit(subject):
                # Whoever had the turn before may have changed what this device holds.
                caller.device = await app.database.read(people.device_with, caller.key, app.wall())
                return await work()
        except Conflict:
            vars(caller).update(as_they_came)
    raise Conflict


async def counted_once(app: App, sent_as: str, gives: Any, work: Work) -> Any:
    """Inside `all_or_nothing`. The same request again gets the id of what the first one made."""
    hash = sha256(sent_as.encode()).hexdigest()
    is_id = is_dataclass(gives) and [field.name for field in fields(gives)] == ["id"]
    if receipt := await app.database.read(receipts.with_hash, hash):
        if gives and not is_id:  # any more might be a name or a secret, so it was not kept
            raise DiceMathError("done_already", msg("You have already done that."))
        return gives(receipt.made) if is_id else None
    result = await work()
    if (unit := app.database.open_unit) and unit.has_written:
        receipt = Receipt(result.id if is_id else None)
        await app.database.write(receipts.add, hash, receipt, app.wall())
    return result


async def _subject_of(app: App, caller: Caller, request: FrozenModel) -> str:
    named = vars(request)
    if own := named.get("class_id") or named.get("learner_id"):
        return str(own)
    if part := named.get("room_id") or named.get("tournament_id"):
        return await app.database.read(subjects.of_part, part)
    if caller.administers:  # two of them may both be changing the whole school
        return "school"
    return caller.person or sha256(caller.key.encode()).hexdigest()
