"""The rooms that one process has in memory, and the loop that keeps them going."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from dicemath.games.kit.protocol import newer_release
from dicemath.ids import PersonId, RoomId
from dicemath.rooms import clock, limits
from dicemath.rooms.playable import Playable
from dicemath.rooms.right_of_way import RightOfWay
from dicemath.rooms.room import Room, gone
from dicemath.rooms.scheduler import Scheduler
from dicemath.rooms.watching import Watcher, admit
from dicemath.rooms.workers import Pools
from dicemath.storage import heartbeat, log, notices
from dicemath.storage.database import Conflict, Database
from dicemath.storage.units import Unit
from dicemath.words import DiceMathError, msg

TICK = 0.05
IDLE_FOR = 5 * 60_000


class RoomEngine:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, Playable],
        wall: Callable[[], int],
        pools: Pools,
    ) -> None:
        self.database, self.games, self.wall, self._pools = database, games, wall, pools
        self.workers, self.background = pools.live, pools.background
        self.right_of_way = RightOfWay()
        self._process = secrets.token_hex(8)
        self._schedulers: dict[RoomId, Scheduler] = {}
        self._beat_at = 0
        self._beating: asyncio.Task[None] | None = None

    def __contains__(self, room_id: RoomId) -> bool:
        return room_id in self._schedulers

    async def room(self, room_id: RoomId) -> Room:
        """The room, read from its log if need be. This asks nobody's permission.

        A unit of work gets a copy of its own, so that nobody is told of what may yet be undone.
        """
        if unit := self.database.open_unit:
            return await self._copy_for(unit, room_id)
        if room_id not in self._schedulers:
            if len(self._schedulers) >= limits.ROOMS_IN_MEMORY:
                raise DiceMathError("busy", msg("This server is full. Try again in a few minutes."))
            room = await self._load(room_id)
            self._schedulers.setdefault(
                room_id, Scheduler(room, self._process, self.workers, self.right_of_way, self.wall)
            )
        room = self._schedulers[room_id].room
        room.used_at = self.wall()
        return room

    async def enter(self, room_id: RoomId, person: PersonId | None) -> Room:
        """The room as it stands now, for its host or a member."""
        room = await self.room(room_id)
        await room.catch_up()
        admit(room, person)
        return room

    async def refresh(self) -> None:
        """Catch up with what was deleted from outside the rooms, sooner than the next beat."""
        await self.database.afterwards(self._refresh)

    def forget_rooms(self) -> None:
        """The database has been replaced, so none that is in memory may be played on."""
        for scheduler in self._schedulers.values():
            for job in scheduler.jobs.values():
                job.cancel()
            scheduler.room.erased = True
            scheduler.room.nudge()
        self._schedulers.clear()

    @asynccontextmanager
    async def watch(
        self, room_id: RoomId, person: PersonId, private: bool = False
    ) -> AsyncIterator[Watcher]:
        room = await self.enter(room_id, person)
        watcher = Watcher(room, person, private)
        room.listeners.add(watcher)
        try:
            _presence_changed(room)
            with suppress(DiceMathError):  # one may still look while the disk is full
                await self._schedulers[room_id].update_lease()
            yield watcher
        finally:
            room.listeners.discard(watcher)
            room.used_at = self.wall()
            _presence_changed(room)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep the clocks and bots going. On the way out, stop the clocks where they are."""
        loop = asyncio.get_running_loop()
        ticking = asyncio.create_task(self._tick_forever())
        try:
            with notices.listening(
                self.database.engine,
                lambda *notice: loop.call_soon_threadsafe(self._heard, *notice),
            ):
                yield
        finally:
            ticking.cancel()
            await self._close()

    def tick(self) -> None:
        if not self._beating and abs(self.wall() - self._beat_at) >= clock.BEAT:
            self._beat_at = self.wall()
            self._beating = asyncio.create_task(self._beat())
        for scheduler in self._schedulers.values():
            scheduler.tick()

    async def settle(self) -> None:
        """Do all that is due now, and wait for it: for those who supply the time themselves."""
        while True:
            self.tick()
            jobs = [
                job for scheduler in self._schedulers.values() for job in scheduler.jobs.values()
            ]
            if not (jobs := jobs + ([self._beating] if self._beating else [])):
                return
            await asyncio.wait(jobs)

    async def _load(self, room_id: RoomId) -> Room:
        if not (found := await self.database.read(log.load, room_id)):
            raise gone()
        if not (playable := self.games.get(found[0].header.game)):
            raise newer_release()
        return await self._pools.threads.run(Room, playable, self.database, self.wall, *found)

    async def _copy_for(self, unit: Unit, room_id: RoomId) -> Room:
        async def pass_on() -> None:
            if shared := self._schedulers.get(room_id):
                await shared.room.catch_up(room.progress)

        if room_id not in unit.own:
            shared = self._schedulers.get(room_id)
            unit.own[room_id] = shared.room.private_copy() if shared else await self._load(room_id)
            unit.afterwards.append(pass_on)
        room: Room = unit.own[room_id]
        return room

    async def _refresh(self) -> None:
        await self._take_pulses()
        if jobs := [job for each in self._schedulers.values() for job in each.catching_up()]:
            await asyncio.wait(jobs)

    async def _tick_forever(self) -> None:
        while True:
            self.tick()
            await asyncio.sleep(TICK)

    def _heard(self, room_id: RoomId, progress: int) -> None:
        scheduler = self._schedulers.get(room_id)
        if scheduler and progress > scheduler.room.progress:
            scheduler.begin(f"catching up to {progress}", lambda: scheduler.room.catch_up(progress))

    async def _beat(self) -> None:
        try:
            self._forget_idle_rooms()
            if self._schedulers:
                with suppress(DiceMathError, Conflict):
                    await self._renew_leases()
                with suppress(DiceMathError):
                    await self._take_pulses()
        finally:
            self._beating = None

    async def _renew_leases(self) -> None:
        wall, schedulers = self.wall(), self._schedulers
        held = [room_id for room_id, scheduler in schedulers.items() if scheduler.holds_lease]
        connected = {
            room_id: scheduler.room.listeners.people
            for room_id, scheduler in schedulers.items()
            if scheduler.room.listeners
        }
        if connected:
            await self.database.write_live(heartbeat.beat, self._process, wall, held, connected)

    async def _take_pulses(self) -> None:
        live = list(self._schedulers)
        pulses = await self.database.read_live(heartbeat.pulses, self._process, self.wall(), live)
        for room_id in live:
            if room_id not in self._schedulers:  # forgotten while we read
                continue
            room, pulse = self._schedulers[room_id].room, pulses.get(room_id)
            self._heard(room_id, pulse.progress if pulse else room.progress + 1)
            if pulse:
                room.beat_heard(pulse)
                if pulse.elsewhere != room.elsewhere:
                    room.elsewhere = pulse.elsewhere
                    _presence_changed(room)

    def _forget_idle_rooms(self) -> None:
        for room_id, scheduler in list(self._schedulers.items()):
            room = scheduler.room
            idle = room.erased or self.wall() - room.used_at > IDLE_FOR
            if idle and not room.listeners and not scheduler.jobs:
                del self._schedulers[room_id]

    async def _close(self) -> None:
        if self._beating:
            await self._beating
        for scheduler in list(self._schedulers.values()):
            for job in scheduler.jobs.values():
                job.cancel()
            scheduler.room.listeners.clear()
            with suppress(DiceMathError):
                await scheduler.update_lease()
        self._pools.close()


def _presence_changed(room: Room) -> None:
    room.nudge(set() if room.playable.private_roster else None)
