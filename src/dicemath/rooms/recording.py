"""A room's results, as rows: one for each learner, and for each guest of a class."""

from typing import Any
from zlib import crc32

from dicemath.coach.record.honours import badge_milestones
from dicemath.coach.record.journey import at_level
from dicemath.coach.record.results import Recorder, Result, merged
from dicemath.games.kit.challenge import ToBeat
from dicemath.ids import LearnerId
from dicemath.storage.records import Player, ResultRow, Saved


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
    players, header, rows = recorded(room), room.header, []
    if header.to_beat and ToBeat.model_validate_json(header.to_beat).is_replay:
        return []
    by_seat = recorder.results(state) if players else {}
    bot = max((seat.bot for seat in room.roster.seats.values() if seat.bot), default=None)
    for (player, learner), seats in players.items():
        if theirs := [by_seat[seat] for seat in sorted(seats) if seat in by_seat]:
            result = at_level(merged(theirs), header.level)
            data = result.model_dump_json(exclude_defaults=True)
            stamp = crc32(f"{header.id}{data}".encode())
            rows.append(
                ResultRow(
                    header.id,
                    player,
                    learner,
                    header.game,
                    header.created_at,
                    bot,
                    result.score,
                    stamp,
                    data,
                    (*result.milestones, *sorted(badge_milestones(result) if learner else ())),
                    result.finished,
                    **_totals(result),
                )
            )
    return rows


def _totals(result: Result) -> dict[str, int]:
    rounds = result.trials if result.kind == "lesson" else ()
    together = result.together
    return {
        "rounds": len(rounds),
        "marks": sum(trial.marks for trial in rounds),
        "right_answers": sum(len(trial.right) for trial in (*rounds, *together)),
        "wrong_answers": sum(trial.refused for trial in (*rounds, *together)),
    }
