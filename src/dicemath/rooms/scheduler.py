"""Runs a room's clocks and bots in the one process that holds its lease, and its coach in each."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from dicemath.bots.protocol import BotContext, Plan
from dicemath.coach.tutor.help import Helper
from dicemath.games.kit.protocol import Due, Move
from dicemath.rooms import clock
from dicemath.rooms.draft import Draft
from dicemath.rooms.right_of_way import Rank, RightOfWay
from dicemath.rooms.room import Room
from dicemath.rooms.workers import Workers
from dicemath.storage.records import Seat
from dicemath.words import DiceMathError

log = logging.getLogger(__name__)
RETRY_AFTER = 1000


@dataclass(frozen=True)
class Thought:
    """What a bot means to do about one view."""

    seq: int
    level: int
    view: Any
    plan: Plan | None


class Scheduler:
    def __init__(
        self, room: Room, process: str, workers: Workers, way: RightOfWay, wall: Callable[[], int]
    ) -> None:
        self.room, self._way = room, way
        self.jobs: dict[str, asyncio.Task[None]] = {}
        self._process, self._workers, self._wall = process, workers, wall
        self._failed_at = 0
        self._was_ticking = False
        self._seen = self._helped = -1
        self._due: Due | None = None
        self._bots: list[Seat] = []
        self._thoughts: dict[int, Thought] = {}

    @property
    def holds_lease(self) -> bool:
        header = self.room.header
        return header.holder == self._process and clock.is_beating(header, self._wall())

    def tick(self) -> None:
        """Begin whatever has fallen due."""
        room = self.room
        ticking, progress = room.ticking, room.progress
        if not (ticking and self._wants_lease()) and self._lease_should_pass():
            self.begin("lease", self.update_lease)
        if self._was_ticking != ticking:
            self._was_ticking = ticking
            room.nudge()  # so that pages stop their clocks when the heartbeat stops
        may_need_help = self._helped != progress and room.listeners and "help" not in self.jobs
        if may_need_help and room.playable.helper:
            self._look_for_needs(room.playable.helper)
        if not (ticking and room.header.holder == self._process):
            return
        if self._seen != progress:
            self._look()
        now = room.now
        if self._due and self._due.at <= now:
            self.begin("clock", partial(self._carry_out, self._due))
        for seat in self._bots:
            thought = self._thoughts.get(seat.seat)
            if thought is None:
                self.begin(f"bot {seat.seat}", partial(self._think, seat))
            elif thought.plan and thought.plan.at <= now:
                self.begin(f"bot {seat.seat}", partial(self._move, seat.seat, thought))

    def begin(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        """Start a job, unless the last one of that name is still going or one has just failed."""
        if name not in self.jobs and abs(self._wall() - self._failed_at) >= RETRY_AFTER:
            self.jobs[name] = asyncio.create_task(self._attempt(name, job))

    def catching_up(self) -> list[asyncio.Task[None]]:
        return [job for name, job in self.jobs.items() if name.startswith("catching up")]

    async def update_lease(self) -> None:
        """Hold the lease just while somebody is watching from here, and nobody else holds it."""

        def edit(draft: Draft) -> None:
            if self._lease_should_pass():
                holder = self._process if self._wants_lease() else None
                draft.header = clock.held_by(draft.header, holder, draft.wall, draft.now)

        if self._lease_should_pass():
            await self.room.catch_up()  # its holder may have beaten since we last heard
            await self.room.change(edit)

    def _wants_lease(self) -> bool:
        return bool(self.room.listeners) and self.room.header.status != "finished"

    def _lease_should_pass(self) -> bool:
        if self.room.erased:
            return False
        if self._wants_lease():
            return not clock.is_beating(self.room.header, self._wall())
        return self.room.header.holder == self._process

    async def _attempt(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except Exception as error:
            self._failed_at = self._wall()
            if not isinstance(error, DiceMathError):
                log.exception("Room %s: its %s failed", self.room.header.id, name)
        finally:
            del self.jobs[name]

    def _look(self) -> None:
        room = self.room
        self._seen, self._due = room.progress, room.game.due(room.state)
        playing = room.header.status == "playing"
        self._bots = [seat for seat in room.roster.seats.values() if seat.bot and playing]
        self._thoughts = {
            seat: thought
            for seat, thought in self._thoughts.items()
            if self._still_holds(room.state, seat, thought)
        }

    def _look_for_needs(self, helper: Helper) -> None:
        room = self.room
        needs = {
            seat: need
            for seat in room.roster.seats
            if (need := helper.need(room.state, seat)) and need != room.help.get(seat, [None])[0]
        }
        if needs:
            self.begin("help", partial(self._help, helper, room.state, needs))
        else:
            self._helped = room.progress

    async def _help(self, helper: Helper, state: Any, needs: dict[int, object]) -> None:
        """A need is tried once: a failure that came again and again would hold up the clocks."""
        await self._way.turn(Rank.DETAIL)
        self.room.help |= {seat: (need, None) for seat, need in needs.items()}
        work = {seat: helper.work(state, seat) for seat in needs}
        found = await self._workers.run(helper.help_all, work)
        self.room.help |= {seat: (needs[seat], help) for seat, help in found.items()}
        self.room.nudge(set(needs))

    def _still_holds(self, state: Any, seat: int, thought: Thought) -> bool:
        level = self.room.roster.seats[seat].bot
        return level == thought.level and self.room.game.view(state, seat) == thought.view

    async def _carry_out(self, due: Due) -> None:
        move = due.move
        if not isinstance(move, Move):
            seed = self.room.header.dice_seed or secrets.token_hex(16)
            move = await self._workers.run(move, seed)

        def edit(draft: Draft) -> None:
            if self.holds_lease and self.room.ticking and _same(draft.game.due(draft.state), due):
                draft.action = f"clock:{draft.header.seq}"
                draft.play(move)

        await self.room.change(edit)

    async def _think(self, seat: Seat) -> None:
        room = self.room
        assert seat.bot and room.playable.bots
        seq, view = room.header.seq, room.game.view(room.state, seat.seat)
        context = BotContext(seat.seat, seat.bot, f"{room.header.bot_seed}/{seat.seat}", room.now)
        plan = await self._workers.run(room.playable.bots.think, view, context)
        thought = Thought(seq, seat.bot, view, plan)
        if self._still_holds(room.state, seat.seat, thought):
            self._thoughts[seat.seat] = thought

    async def _move(self, seat: int, thought: Thought) -> None:
        def edit(draft: Draft) -> None:
            running = self.holds_lease and self.room.ticking
            if running and thought.plan and self._still_holds(draft.state, seat, thought):
                draft.play(thought.plan.move, seat)

        try:
            await self.room.change(edit, f"bot:{seat}:{thought.seq}")
        except DiceMathError as refusal:
            if refusal.code in ("unavailable", "busy"):
                raise
            # The rules said no. Like a person, the bot waits for something to change.
            if self._thoughts.get(seat) is thought:
                self._thoughts[seat] = replace(thought, plan=None)
        else:
            self._thoughts.pop(seat, None)


def _same(one: Due | None, other: Due) -> bool:
    def identity(due: Due) -> object:
        move = due.move
        return due.at, (move.func, move.args, move.keywords) if isinstance(move, partial) else move

    return one is not None and identity(one) == identity(other)
