"""A room in memory. One change at a time: decide, commit, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from dicemath.coach.tutor.help import Help
from dicemath.games.kit.protocol import Event, Game, Mistake, newer_release
from dicemath.ids import PersonId
from dicemath.rooms import clock
from dicemath.rooms.draft import Draft
from dicemath.rooms.listeners import Listeners
from dicemath.rooms.playable import Playable
from dicemath.rooms.recording import added_rows, joined, recorded, result_rows
from dicemath.storage import log, results
from dicemath.storage.appends import as_append
from dicemath.storage.database import Conflict, Database
from dicemath.storage.heartbeat import Pulse
from dicemath.storage.records import Entry, Header, ResultRow, Roster, Saved
from dicemath.words import DiceMathError, msg

_TRIES = 20


def gone() -> DiceMathError:
    return DiceMathError("no_room", msg("That game isn't here any more."))


def replayed(game: Game[Any, Any], header: Header, entries: Sequence[Entry]) -> Any:
    """The state that a log leads to."""
    with _minding_damage(header):
        return game.replay(_opening_state(game, header), _events_of(game, entries))


@contextmanager
def _minding_damage(header: Header) -> Iterator[None]:
    """All that was stored has been applied once, so whatever goes wrong again is damage."""
    try:
        yield
    except DiceMathError:
        raise
    except Exception as error:
        logging.getLogger(__name__).exception("Room %s is damaged", header.id)
        words = msg("This saved game is damaged, so it can't be opened.")
        raise DiceMathError("damaged", words) from error


def _opening_state(game: Game[Any, Any], header: Header) -> Any:
    try:
        return game.start(game.settings.model_validate_json(header.settings))
    except ValidationError as error:
        if error.errors()[0]["type"] == "json_invalid":
            raise
        raise newer_release() from None


def _events_of(game: Game[Any, Any], entries: Sequence[Entry]) -> list[Event]:
    return [game.read_event(entry.kind, entry.version, entry.data) for entry in entries]


class Room:
    def __init__(
        self,
        playable: Playable,
        database: Database,
        wall: Callable[[], int],
        saved: Saved,
        entries: Sequence[Entry],
    ) -> None:
        self.playable, self.game = playable, playable.rules
        self.listeners = Listeners()
        self.elsewhere: frozenset[PersonId] = frozenset()  # people connected to other processes
        self.help: dict[int, tuple[object, Help | None]] = {}  # by seat, with the need that it met
        self.erased = False
        self.used_at = wall()
        self._database, self._wall = database, wall
        self._lock = asyncio.Lock()
        self._replies: dict[str, Mistake | None] = {}
        self._last_at = 0
        self._saved = saved
        with _minding_damage(saved.header):
            if len(entries) != saved.header.seq:
                raise LookupError(f"{len(entries)} of its {saved.header.seq} events are there")
            events = _events_of(self.game, entries)
            self.state = self.game.replay(_opening_state(self.game, saved.header), events)
        self._remember(entries, events)

    @property
    def header(self) -> Header:
        return self._saved.header

    @property
    def roster(self) -> Roster:
        return self._saved.roster

    @property
    def progress(self) -> int:
        return self.header.seq + self.header.revision

    @property
    def now(self) -> int:
        return max(clock.room_time(self.header, self._wall()), self._last_at)

    @property
    def ticking(self) -> bool:
        return self.header.paused_at is None and clock.is_beating(self.header, self._wall())

    @property
    def connected(self) -> frozenset[PersonId]:
        return self.elsewhere.union(self.listeners.people)

    def help_for(self, seat: int) -> Help | None:
        """None until the scheduler has worked it out."""
        need, found = self.help.get(seat, (None, None))
        helper = self.playable.helper
        return found if found and helper and need == helper.need(self.state, seat) else None

    def private_copy(self) -> "Room":
        """For a unit of work. To this room, the copy's changes are like another process's."""
        own = copy(self)
        own._lock, own._replies = asyncio.Lock(), dict(self._replies)
        own.listeners, own.elsewhere = Listeners(), self.connected
        return own

    async def change(self, edit: Callable[[Draft], object], action: str | None = None) -> None:
        """Commit what `edit` does, once only for each `action`, or raise its refusal."""
        if wrong := await self._change(edit, action):
            raise DiceMathError(wrong.code, wrong.message, wrong.span)

    async def catch_up(self, progress: int | None = None) -> None:
        """Read what other processes have committed, unless we have got that far by now."""
        async with self._lock:
            if progress is None or progress > self.progress:
                await self._catch_up()

    def beat_heard(self, beat: Header | Pulse) -> None:
        """One of an earlier lease does not count, since the wall clock may have been set back."""
        header = self.header
        same_lease = (beat.holder, beat.clock_offset) == (header.holder, header.clock_offset)
        if same_lease and beat.beat_at > header.beat_at:
            self._saved = Saved(replace(header, beat_at=beat.beat_at), self.roster)

    def nudge(self, seats: set[int] | None = None) -> None:
        """Tell those at these seats, and the host; or everyone."""
        if seats is None:
            people = self.listeners.people
        else:
            people = [self.header.host, *(m.person for n in seats for m in self.roster.holders(n))]
        for listener in self.listeners.of(people):
            listener.nudge(for_all=seats is None)

    async def _change(self, edit: Callable[[Draft], object], action: str | None) -> Mistake | None:
        async with self._lock:
            self.used_at = self._wall()
            for _ in range(_TRIES):
                if self.erased:
                    raise gone()
                if action in self._replies:
                    return self._replies[action]
                before = self._saved
                draft = Draft(
                    self.playable,
                    self.header,
                    self.roster,
                    self.state,
                    self._wall(),
                    self.now,
                    action,
                )
                try:
                    edit(draft)
                except DiceMathError:
                    # The refusal may rest on a state that another process has left behind.
                    if not self._database.file and await self._catch_up():
                        continue
                    raise
                after, entries = draft.finish(before)
                if not entries and after.header.revision == before.header.revision:
                    return None
                try:
                    if entries or not action:
                        await self._commit(before, after, entries, draft.state)
                    elif not await self._commit_once(action, before, after, draft.state):
                        return None
                except Conflict:
                    await self._catch_up()
                    continue
                self._adopt(after, draft.state, entries, draft.events)
                return _mistake_in(draft.events)
        raise DiceMathError("busy", msg("The server is busy. Try again in a moment."))

    async def _commit(self, before: Saved, after: Saved, entries: list[Entry], state: Any) -> None:
        database, rows = self._database, await self._new_results(after, state)
        append = as_append(before, after, entries)
        if append and rows is None and database.appender and not database.open_unit:
            await database.append(append)
        else:
            await database.write_live(log.commit, before, after, entries, rows)

    async def _commit_once(self, action: str, before: Saved, after: Saved, state: Any) -> bool:
        change = before, after, await self._new_results(after, state)
        return await self._database.write(log.commit_once, action, self._wall(), *change)

    async def _new_results(self, after: Saved, state: Any) -> list[ResultRow] | None:
        """None if this change cannot have altered them."""
        if not (recorder := self.playable.recorder) or after.header.status == "waiting":
            return None
        reseated = after.roster is not self.roster and recorded(after) != recorded(self._saved)
        if not reseated and recorder.stamp(state) == recorder.stamp(self.state):
            return None
        if not reseated and (added := added_rows(recorder, after, self.state, state)) is not None:
            stored = await self._database.read_live(results.in_room, after.header.id)
            if (rows := joined(stored, added)) is not None:
                return rows
        return result_rows(recorder, after, state)

    async def _catch_up(self) -> bool:
        """True if there was anything new."""
        found = await self._database.read_live(log.load, self.header.id, self._saved)
        if found is None:
            self.erased = True
            self.nudge()
            return True
        saved, entries = found
        if saved.header.seq + saved.header.revision == self.progress:
            self.beat_heard(saved.header)
            return False
        state = self.state
        if saved.header.settings != self.header.settings:
            state = _opening_state(self.game, saved.header)
            entries = await self._database.read_live(log.read_entries, self.header.id)
            entries = entries[: saved.header.seq]
        with _minding_damage(saved.header):
            events = _events_of(self.game, entries)
            state = self.game.replay(state, events)
        self._adopt(saved, state, entries, events)
        return True

    def _adopt(
        self, saved: Saved, state: Any, entries: Sequence[Entry], events: Sequence[Event]
    ) -> None:
        concerned = [event.concerns_only() for event in events]
        for_all = None in concerned or saved.header.revision != self.header.revision
        earlier = self.header
        self._saved, self.state = saved, state
        self.beat_heard(earlier)  # one may have come while this was being written
        self._remember(entries, events)
        self.nudge(None if for_all else {seat for seat in concerned if seat is not None})
        recorder = self.playable.recorder
        if recorder and recorder.read_ahead and events and saved.header.class_id:
            # Once the reply has gone.
            asyncio.get_running_loop().call_soon(recorder.read_ahead, state, events[-1])

    def _remember(self, entries: Sequence[Entry], events: Sequence[Event]) -> None:
        """Keep each action's reply, for a client that never heard it and asks again."""
        for entry, event in zip(entries, events, strict=True):
            if entry.action:
                self._replies[entry.action] = _mistake_in([event])
            self._last_at = entry.at


def _mistake_in(events: Sequence[Event]) -> Mistake | None:
    """A wrong answer is the first event of its action."""
    return events[0] if events and isinstance(events[0], Mistake) else None
