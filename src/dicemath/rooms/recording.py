"""A room's results, as rows: one for each learner, and for each guest of a class."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from zlib import crc32

from pydantic_core import from_json, to_json

from dicemath.coach.record.honours import badge_milestones
from dicemath.coach.record.journey import at_level
from dicemath.coach.record.results import Recorder, Result, merged
from dicemath.games.kit.challenge import ToBeat
from dicemath.ids import LearnerId, RoomId
from dicemath.storage.records import RESULTS_VERSION, Player, ResultRow, Saved

_SUMMED = ("score", "rounds", "marks", "right_answers", "wrong_answers")
_TRIALS = '"trials":['
_AFTER_TRIALS = re.compile(rf'\](,"({"|".join(Result.model_fields)})":|\}}$)')


def recorded(room: Saved) -> dict[tuple[Player, LearnerId | None], list[int]]:
    """The seats of each player whose results are kept. A seat that a bot took over is nobody's."""
    roster = room.roster
    seats: dict[tuple[Player, LearnerId | None], list[int]] = {}
    for each in roster.everyone:
        seat = roster.seats[each.seat]
        is_kept = each.learner or (room.header.class_id and each is seat)
        if is_kept and not seat.bot and not seat.deleted:
            seats.setdefault((each.player, each.learner), []).append(each.seat)
    return seats


def result_rows(recorder: Recorder, room: Saved, state: Any) -> list[ResultRow]:
    to_beat = room.header.to_beat
    if not recorded(room) or (to_beat and ToBeat.model_validate_json(to_beat).is_replay):
        return []
    return _rows(room, recorder.results(state))


def added_rows(recorder: Recorder, room: Saved, before: Any, after: Any) -> list[ResultRow] | None:
    """Of just what a change adds, such as one round. None if all must be made afresh."""
    players = recorded(room)
    has_one_seat_each = all(len(seats) == 1 for seats in players.values())
    if not (players and has_one_seat_each and room.header.results_version == RESULTS_VERSION):
        return None
    return None if (added := recorder.added(before, after)) is None else _rows(room, added)


def joined(stored: Iterable[ResultRow], added: Iterable[ResultRow]) -> list[ResultRow] | None:
    """The rows that `result_rows` would give, with no earlier answer read again. None if one is
    damaged.
    """
    rows = {row.player: row for row in stored}
    for new in added:
        if old := rows.get(new.player):
            if old.stamp != _stamp(old.room, old.data):
                return None
            data = _joined_data(old.data, new.data)
            sums = {name: getattr(old, name) + getattr(new, name) for name in _SUMMED}
            new = replace(new, data=data, stamp=_stamp(new.room, data), **sums)
        rows[new.player] = new
    return list(rows.values())


def _joined_data(*texts: str) -> str:
    """As text, since parsing every earlier round would make a late close slower than the first."""
    (old, earlier), (new, later) = map(_without_trials, texts)
    both = old | new
    for name in {"score", "together"} & old.keys() & new.keys():
        both[name] = old[name] + new[name]
    for name, best in old.get("bests", {}).items():
        both["bests"][name] = max(best, both["bests"].get(name, best))
    data = to_json({name: both[name] for name in Result.model_fields if name in both}).decode()
    return data.replace(_TRIALS, _TRIALS + ",".join(filter(None, (earlier, later))), 1)


def _without_trials(data: str) -> tuple[dict[str, Any], str]:
    """Its fields, and the JSON that was between the brackets of its trials."""
    head, opening, rest = data.partition(_TRIALS)
    end = found.start() if (found := _AFTER_TRIALS.search(rest)) else len(rest)
    return from_json(head + opening + rest[end:]), rest[:end]


def _stamp(room: RoomId, data: str) -> int:
    return crc32(f"{room}{data}".encode())


def _rows(room: Saved, by_seat: Mapping[int, Result]) -> list[ResultRow]:
    players, header, rows = recorded(room), room.header, []
    bot = max((seat.bot for seat in room.roster.seats.values() if seat.bot), default=None)
    for (player, learner), seats in players.items():
        if theirs := [by_seat[seat] for seat in sorted(seats) if seat in by_seat]:
            result = at_level(merged(theirs), header.level)
            data = result.model_dump_json(exclude_defaults=True)
            rows.append(
                ResultRow(
                    header.id,
                    player,
                    learner,
                    header.game,
                    header.created_at,
                    bot,
                    result.score,
                    _stamp(header.id, data),
                    data,
                    *_totals(result),
                    (*result.milestones, *sorted(badge_milestones(result) if learner else ())),
                    result.finished,
                )
            )
    return rows


def _totals(result: Result) -> tuple[int, int, int, int]:
    """A lesson's rounds and marks, and its right and wrong answers."""
    rounds = result.trials if result.kind == "lesson" else ()
    marks = right = wrong = 0
    for trial in rounds:
        marks += trial.marks
    for trial in rounds + result.together:
        right, wrong = right + len(trial.right), wrong + trial.refused
    return len(rounds), marks, right, wrong
