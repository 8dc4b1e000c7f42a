"""All that is kept about a learner, as JSON."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from itertools import groupby, takewhile
from operator import attrgetter, itemgetter
from typing import Any

from pydantic import ValidationError

from dicemath.coach.record.calendar import Zone
from dicemath.coach.record.progress import progress
from dicemath.coach.record.record import Played, Record
from dicemath.coach.record.results import Result
from dicemath.coach.tutor.recall import Recall
from dicemath.games.curriculum.facts import FACTS
from dicemath.games.practice import PRACTICE
from dicemath.words.stored import IN_SENTENCES

Logged = tuple[int, str, int, str]
"""An event: the wall time at which its go began, its kind, its version, and its JSON."""

_DAMAGE = (ValidationError, json.JSONDecodeError, KeyError)


def exported_goes(log: Sequence[Logged]) -> list[bytes]:
    """The JSON of each go in a log of practice."""
    return [
        _json({"began": _when(at), "events": _without_open_key([*map(_exported, events)])})
        for at, events in _goes(log)
    ]


def exported_results(results: Sequence[Played], log: Sequence[Logged]) -> list[bytes]:
    """The JSON of each game and lesson, and of each go whose log has been purged."""
    logged = {at for at, *_ in log}
    return [
        _json({"game": each.game, "began": _when(each.at), **_exportable(each.result)})
        for each in results
        if each.result.kind != "practice" or each.at not in logged
    ]


def export(
    name: str,
    record: Record,
    goes: Sequence[bytes],
    others: Sequence[bytes],
    now: int,
    age: str | None = None,
    milestones: Collection[str] = (),
    avatar: str | None = None,
    zone: Zone = None,
) -> bytes:
    """All that is kept about a learner, as JSON, with a line for each go, game and lesson."""
    fields = {
        "name": _json(name),
        "progress": _json(asdict(progress(record, now, zone))),
        "facts": _json(_facts(record.recall, now)),
        "practice": b"[\n%s\n]" % b",\n".join(goes),
        "games_and_lessons": b"[\n%s\n]" % b",\n".join(others),
        "age": _json(age),
        "avatar": _json(avatar),
        "milestones": _json(sorted(milestones)),
    }
    return b"{\n%s\n}" % b",\n".join(b"%s: %s" % (_json(key), fields[key]) for key in fields)


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, default=str).encode()


def _exportable(result: Result) -> dict[str, Any]:
    """A pupil may export their own work, and their group is for their teacher alone."""
    return result.model_dump(mode="json", exclude={"trials": {"__all__": {"group"}}})


def _when(at: int) -> str:
    return datetime.fromtimestamp(at / 1000, UTC).isoformat(timespec="seconds")


def _goes(log: Sequence[Logged]) -> Iterator[tuple[int, list[Logged]]]:
    return ((at, list(events)) for at, events in groupby(log, key=itemgetter(0)))


def _without_open_key(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A roll that has no mark yet may still be answered, so all that gives it away is left out."""
    for event in takewhile(lambda event: event["event"] != "Marked", reversed(events)):
        if "puzzle" in event:
            roll = event["puzzle"]["roll"]
            event["puzzle"] = {"roll": {name: roll[name] for name in ("target_dice", "dice")}}
        elif event["event"] == "Hinted":
            event.pop("way", None)
    return events


def _exported(logged: Logged) -> dict[str, Any]:
    _, kind, version, data = logged
    try:
        event = PRACTICE.read_event(kind, version, data)
    except _DAMAGE:
        return {"event": kind, "damaged": data}
    return {"event": kind, **event.model_dump(mode="json", context=IN_SENTENCES)}


def _facts(recall: Recall, now: int) -> list[dict[str, object]]:
    return [
        {
            "fact": fact.name,
            "grasp": recall.grasp(fact, now),
            "percent": round(100 * recall.chance(fact, now)),
            "seconds": recall.seconds(fact),
            "due": _when(due),
        }
        for fact in sorted(FACTS.values(), key=attrgetter("op", "left", "right"))
        if (due := recall.due_at(fact)) is not None
    ]
