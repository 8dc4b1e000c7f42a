"""A child on the journey, who plays through the use cases."""

from dicemath.app.core.app import App
from dicemath.app.practice import journey, levels
from dicemath.games.curriculum.levels import IN_STAGE, LEVELS
from dicemath.maths.show import show_number, unraised
from dicemath.storage import learners, milestones
from tests.app.practice.running import given, reply
from tests.support import act, call, pass_time


def best(roll):
    return f"{unraised(roll.ways[0].typeset)} = {show_number(roll.ways[0].value)}"


class Child:
    def __init__(self, engine, learner_id, device="tablet"):
        self.engine, self.id, self.device = engine, learner_id, device

    async def ask(self, use_case, **fields):
        return await call(self.engine, self.device, use_case, learner_id=self.id, **fields)

    async def so_far(self):
        learner = await self.engine.database.read(learners.with_id, self.id)
        return await journey.journey_of(App(self.engine), learner)

    async def status(self):
        so_far = await self.so_far()
        return "".join(so_far.stage_status(stage)[0] for stage in IN_STAGE)

    async def next(self):
        offered = (await self.ask(journey.after_level, level="endless")).next
        return offered.level.id, offered.why

    async def reach(self, level):
        """As if they had passed every level of its stage before it."""
        before = IN_STAGE[LEVELS[level].stage]
        passed = [f"level:{each.id}" for each in before[: before.index(LEVELS[level])]]
        await self.engine.database.write(milestones.keep, self.id, passed)

    async def begin(self, level):
        self.engine.wall.now += 1000
        return await self.engine.room((await self.ask(levels.begin_level, level=level)).id)

    async def go(self, level, misses=0):
        room = await self.begin(level)
        if room.header.game == "facts":
            places = range(len(room.state.questions))
            await reply(self.engine, room, *(given(room, n, right=n >= misses) for n in places))
        while room.state.phase != "finished":
            if len(room.state.turns) <= misses:
                await act(self.engine, room, self.device, "GiveUp")
            else:
                text = best(room.state.turn.puzzle.roll)
                await act(self.engine, room, self.device, "Answer", text=text)
            await act(self.engine, room, self.device, "Next")
        return room

    async def match(self, stage, tries=True):
        await self.reach(f"{stage}-match")
        room = await self.begin(f"{stage}-match")
        async with self.engine.watch(room.header.id, room.header.host):
            while (state := room.state).phase != "finished":
                host = room.header.host
                if state.phase in ("target", "dice") and state.roller == 0:
                    await act(self.engine, room, host, "RollDice")
                elif state.phase == "scored":
                    await act(self.engine, room, host, "NextPoint")
                elif state.phase == "calling" and 0 in state.point.challengers - state.point.passed:
                    move = {"text": best(state.point.dealt)} if tries else {}
                    await act(self.engine, room, host, "Call" if tries else "Pass", **move)
                await pass_time(1 if tries else 5, self.engine)
        return room
