"""Setting a class a race or a board. A race needs its pupils' records, which rules may not read."""

import json
import secrets
from collections.abc import Mapping, Sequence

from dicemath.app.learners.record import record_of
from dicemath.coach.record.record import Record
from dicemath.coach.record.suiting import suited_topic
from dicemath.coach.tutor.next_fact import for_a_race
from dicemath.coach.tutor.runs import facts_of, helped
from dicemath.games.classroom import CLASSROOM
from dicemath.games.classroom.state import State
from dicemath.games.classroom.together import moves, rules
from dicemath.games.classroom.together.activity import right_by_seat
from dicemath.games.classroom.together.events import Card, Race, SharedBoard
from dicemath.games.curriculum.facts import FactQuestion
from dicemath.games.curriculum.topics import TopicName
from dicemath.ids import PersonId
from dicemath.maths.codes import Luck
from dicemath.rooms import commands
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage import class_results
from dicemath.words import DiceMathError, msg

DECK = 40
_SPARE = -1


async def begin(
    engine: RoomEngine, lesson: Room, person: PersonId, act: commands.Act, asked: moves.PlayTogether
) -> None:
    task = await _task(engine, lesson, asked) if person == lesson.header.host else None

    def carry_out(draft: Draft) -> None:
        commands.carry_out(draft, person, asked, act.seat, act.moment)
        if draft.header.successor:
            raise DiceMathError("moved_on", msg("The lesson is over."))
        assert task
        commands.Resume().run(draft)  # a lesson may have been ended while it was paused
        draft.play(moves.Begin(task=task))

    await lesson.change(carry_out, f"{person}:{act.id}")


async def records_of(engine: RoomEngine, lesson: Room) -> dict[int, Record]:
    """By seat, with an empty one for a guest. Absent pupils are there too, as they may yet come."""
    return {
        number: await record_of(engine, seat.learner) if seat.learner else Record()
        for number, seat in lesson.roster.seats.items()
        if not seat.deleted
    }


async def _task(engine: RoomEngine, lesson: Room, asked: moves.PlayTogether) -> Race | SharedBoard:
    state: State = lesson.state
    topic, seed = state.settings.topic, secrets.token_hex(16)
    if asked.kind == "board":
        return await engine.workers.run(rules.deal_board, topic, seed)
    records = await records_of(engine, lesson)
    everyone = {**records, _SPARE: Record()}
    decks = await engine.workers.run(_decks, everyone, topic, asked.tables, engine.wall(), seed)
    return Race(
        spare=decks.pop(_SPARE),
        decks=decks,
        best=rules.best_for(len(state.present), await _earlier_races(engine, lesson)),
        own_bests=_own_bests(state, records),
    )


def _decks(
    records: Mapping[int, Record], topic: TopicName, tables: Sequence[int], now: int, seed: str
) -> dict[int, tuple[Card, ...]]:
    """The chosen tables; or else adding for those whom it suits, and every table for the rest."""

    def deck(seat: int, record: Record) -> tuple[Card, ...]:
        adds = not tables and suited_topic(topic, record.skills, ()) == "sums"
        facts = facts_of("sums" if adds else "tables", tables)
        dealt = for_a_race(record.recall, facts, DECK, now, Luck(seed, "race", seat))
        return tuple((f.name, helped(FactQuestion(f), record.recall, now).way_in) for f in dealt)

    return {seat: deck(seat, record) for seat, record in records.items()}


async def _earlier_races(engine: RoomEngine, lesson: Room) -> list[tuple[int, int]]:
    """They are read from each lesson's standing, so a deleted lesson takes its best with it."""
    if not (class_id := lesson.header.class_id):
        return list(CLASSROOM.standing(lesson.state).races)
    stored = await engine.database.read(class_results.standings, class_id, CLASSROOM.name)
    return [race for each in stored for race in json.loads(each).get("races", ())]


def _own_bests(state: State, records: Mapping[int, Record]) -> dict[int, int]:
    """A guest has no record, and so only this lesson's races."""
    races = [right_by_seat(a, state.stints) for a in state.activities if a.task.kind == "race"]
    bests = {
        seat: max([record.bests.get("race", 0), *(race.get(seat, 0) for race in races)])
        for seat, record in records.items()
    }
    return {seat: best for seat, best in bests.items() if best}
