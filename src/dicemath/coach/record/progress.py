"""A learner's progress, read from their record; and the export of all that is kept of them."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from itertools import groupby, takewhile
from operator import attrgetter, itemgetter
from typing import Any

from pydantic import ValidationError

from dicemath.coach.record.calendar import Zone
from dicemath.coach.record.figures import Count, percent, spans
from dicemath.coach.record.record import Go, Played, Recent, Record
from dicemath.coach.record.results import Result
from dicemath.coach.record.tallies import BY_SIGN, SKILLS
from dicemath.coach.tutor.habits import HABITS
from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.skills import Grasp, grasp_at
from dicemath.coach.tutor.weak_tables import weak_tables
from dicemath.games.curriculum.facts import FACTS, POWERS
from dicemath.games.practice import PRACTICE
from dicemath.words import Message
from dicemath.words.stored import IN_SENTENCES

Logged = tuple[int, str, int, str]
"""An event: the wall time at which its go began, its kind, its version, and its JSON."""

SLIPS_SHOWN = 5
_DAMAGE = (ValidationError, json.JSONDecodeError, KeyError)


@dataclass(frozen=True)
class Skill:
    name: str  # an operation's sign
    percent: int | None  # the share right lately
    tries: int
    grasp: Grasp


@dataclass(frozen=True)
class Power:
    name: str  # such as 4^3
    value: int
    grasp: Grasp


@dataclass(frozen=True)
class Progress:
    level: float
    stars: int
    puzzles: int
    needs: tuple[int, ...]  # times tables
    powers: tuple[Power, ...]
    operations: tuple[Skill, ...]
    slips: tuple[tuple[Message, int], ...]  # the habits seen most lately, and how often in all
    goes: tuple[Go, ...]
    games: int
    wins: int
    lessons: int
    lately: tuple[Recent, ...]  # the latest first


def progress(record: Record, now: int, zone: Zone = None) -> Progress:
    skills = record.skills
    slips = [(kind, times) for kind, times in reversed(record.tallies.slips.items()) if times > 1]
    weeks = record.tallies.weeks(zone)
    return Progress(
        level=round(skills.level, 2),
        stars=record.stars,
        puzzles=skills.played.total(),
        needs=tuple(weak_tables(record.recall)),
        powers=tuple(Power(f.name, f.answer, record.recall.grasp(f, now)) for f in POWERS),
        operations=tuple(
            _operation(op, spans(weeks, SKILLS.index(skill))[1]) for op, skill in BY_SIGN.items()
        ),
        slips=tuple((HABITS[kind], times) for kind, times in slips[:SLIPS_SHOWN]),
        goes=tuple(record.goes),
        games=record.games,
        wins=record.wins,
        lessons=record.lessons,
        lately=tuple(reversed(record.lately)),
    )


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


def _operation(sign: str, lately: Count) -> Skill:
    """The very figure that their class's table has."""
    right = percent(lately)
    return Skill(sign, right, lately[1], "new" if right is None else grasp_at(right / 100))
