"""What the classes of classroom.py do, and what is measured meanwhile."""

import asyncio
import gc
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from random import Random
from statistics import median, quantiles
from time import perf_counter

from crowd import UNRECORDED, next_answer, pupils_answer, real_class
from serving import cpu_of, megabytes_of, with_workers

ANSWER_EVERY = 10  # seconds, in a round; each is open to everyone for at least this long
FASTEST, SLOWEST = 2, 3  # seconds for an answer, in a race
LONG_LESSON = {"rounds": 30, "round_seconds": None}


@dataclass
class Run:
    servers: list
    seconds: list[float] = field(default_factory=list)  # from each action to its confirmation
    confirmed: dict[str, int] = field(default_factory=dict)  # how many answers each action held
    closes: list[float] = field(default_factory=list)  # until every device showed it
    look_backs: list[float] = field(default_factory=list)  # until every pupil had theirs, likewise
    # CPU seconds with the workers', and seconds: while all were answering, and between those times.
    cpu: Counter = field(default_factory=Counter)
    wall: Counter = field(default_factory=Counter)
    round_cpu: list[float] = field(default_factory=list)
    megabytes: float = 0  # the most, at the end of any step
    waiting: int = 0  # answers that are on their way
    overheard: int = 0  # views that came to pupils of a race for others' answers

    @property
    def median(self):
        return 1000 * median(self.seconds)

    @property
    def tail(self):
        return 1000 * quantiles(self.seconds, n=100, method="inclusive")[-1]

    @asynccontextmanager
    async def step(self, name):
        cpu, start = cpu_of(with_workers(self.servers)), perf_counter()
        yield
        processes = with_workers(self.servers)
        self.wall[name] += perf_counter() - start
        self.cpu[name] += cpu_of(processes) - cpu
        self.megabytes = max(self.megabytes, megabytes_of(processes))


@asynccontextmanager
async def in_play(pupils):
    """Each of these goes on until the end. The crowd's own pauses are no server's fault."""
    gc.collect()
    gc.disable()
    try:
        async with asyncio.TaskGroup() as group:
            yield [group.create_task(pupil) for pupil in pupils]
    finally:
        gc.enable()


async def _answering(pupil, run, luck):
    """The page sends nothing while its round is closed."""
    first_at = perf_counter() + luck.uniform(0, ANSWER_EVERY)
    for turn in count():
        await asyncio.sleep(first_at + turn * ANSWER_EVERY - perf_counter())
        if pupil.game and pupil.game["phase"] != "open":
            continue
        text = pupils_answer(pupil, turn, luck)
        run.waiting += 1
        action, refusal, seconds = await pupil.send("Answer", text=text)
        run.waiting -= 1
        run.seconds.append(seconds)
        code = refusal and refusal["code"]
        assert code in (None, "wrong_result", *UNRECORDED), refusal
        if code not in UNRECORDED:
            run.confirmed[action] = 1


@asynccontextmanager
async def _answering_in(classes, run):
    luck = Random(0)
    async with in_play(_answering(p, run, luck) for each in classes for p in each.pupils) as tasks:
        yield
        while run.waiting:
            await asyncio.sleep(0.001)
        for task in tasks:
            task.cancel()


async def answers_alone(run, classes, seconds):
    async with _answering_in(classes, run):
        await asyncio.sleep(seconds)


async def lessons(run, classes, rounds):
    """Every round closes at the same moment, and the next opens once all have looked back on it."""
    await _lead(classes, "Start", 1, "open")
    async with _answering_in(classes, run):
        for number in range(1, rounds + 1):
            before = cpu_of(with_workers(run.servers))
            async with run.step("answering"):
                await asyncio.sleep(ANSWER_EVERY)
            async with run.step("between"):
                await _close(run, classes, number)
                run.round_cpu.append(cpu_of(with_workers(run.servers)) - before)
                if number < rounds:
                    await _lead(classes, "NextRound", number + 1, "open")
        async with run.step("ending"):
            await _lead(classes, "Finish", rounds, "finished")


async def _lead(classes, *step):
    await asyncio.gather(*(each.lead(*step) for each in classes))


async def _close(run, classes, number):
    bell = perf_counter()
    await _lead(classes, "CloseRound", number, "closed")
    run.closes.append(perf_counter() - bell)
    for each in classes:
        await each.look_back()
    run.look_backs.append(perf_counter() - bell)


async def _racing(pupil, run, luck, seconds):
    """As on the page, answers that are given while one is on its way go together."""
    times = [(start := perf_counter()) + luck.uniform(0, SLOWEST)]
    while (at := times[-1] + luck.uniform(FASTEST, SLOWEST)) < start + seconds:
        times.append(at)
    while times:
        await asyncio.sleep(times[0] - perf_counter())
        own = pupil.game["together"]["own_race"] if pupil.game else _BARE_RACE
        given = own["questions"][: max(1, sum(at <= perf_counter() for at in times))]
        answers = [
            {"place": place, "number": q["left"] * q["right"] + (luck.random() < 0.1), "ms": 2000}
            for place, q in enumerate(given, start=own["place"])
        ]
        action, refusal, taken = await pupil.send("AnswerFacts", deck=own["deck"], answers=answers)
        assert refusal is None, refusal
        run.seconds.append(taken)
        run.confirmed[action] = len(answers)
        del times[: len(answers)]


_BARE_RACE = {"deck": 0, "place": 0, "questions": [{"left": 6, "right": 7}] * 10}


async def racing_alone(run, classes, seconds):
    luck = Random(0)
    pupils = (_racing(pupil, run, luck, seconds) for each in classes for pupil in each.pupils)
    async with run.step("answering"), in_play(pupils):
        pass


async def races(run, classes, seconds):
    async def lead(lesson, is_over, move, **fields):
        await lesson.command(move, **fields)
        for device in lesson.devices:
            await device.shown(lambda game: (game["together"] or {}).get("is_over") is is_over)

    def views():
        return sum(pupil.views_unasked for each in classes for pupil in each.pupils)

    for first in range(0, len(classes), 4):
        begun = (lead(each, False, "PlayTogether", kind="race") for each in classes[first:][:4])
        await asyncio.gather(*begun)
    before = views()
    await racing_alone(run, classes, seconds)
    run.overheard = views() - before
    async with run.step("between"):
        bell = perf_counter()
        await asyncio.gather(*(lead(each, True, "CloseRound") for each in classes))
        run.closes.append(perf_counter() - bell)


async def early_and_late(port, size):
    """Answers take turns between a new lesson and one that is in the last of 30 busy rounds."""
    new, old = [await real_class([port], number, size, **LONG_LESSON) for number in range(2)]
    for each in (new, old):
        await each.lead("Start", 1, "open")
    for number in range(1, LONG_LESSON["rounds"]):
        for turn in range(3):
            await asyncio.gather(*(p.send("Answer", text=next_answer(p, turn)) for p in old.pupils))
        await old.lead("CloseRound", number, "closed")
        await old.lead("NextRound", number + 1, "open")
    seconds = [], []
    for turn in range(9):
        for pair in zip(new.pupils, old.pupils, strict=True):
            for pupil, times in zip(pair, seconds, strict=True):
                _, refusal, taken = await pupil.send("Answer", text=next_answer(pupil, turn))
                if not refusal or refusal["code"] == "wrong_result":
                    times.append(1000 * taken)
    await asyncio.gather(*(device.close() for device in new.devices + old.devices))
    return map(median, seconds)


async def traffic(port, size):
    """The kilobytes that are sent for each answer, in a class of that size."""
    run, lesson = Run([]), await real_class([port], 0, size)
    await lesson.lead("Start", 1, "open")
    before = sum(device.bytes for device in lesson.devices)
    await answers_alone(run, [lesson], 2 * ANSWER_EVERY)
    sent = sum(device.bytes for device in lesson.devices) - before
    await asyncio.gather(*(device.close() for device in lesson.devices))
    return sent / len(run.seconds) / 1000
