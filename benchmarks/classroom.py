"""Load a real server with whole classes, beside one that only commits each message and replies.

    python benchmarks/classroom.py [--quick] [--classes N]

Each pupil sends an answer every 10 seconds. Every 20 seconds all rounds close at the same moment,
and the next ones open. Each class also has its projector and the teacher's private view open.
It exits 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import random
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count, repeat
from pathlib import Path
from statistics import median, quantiles

import psutil
from crowd import PATIENCE, UNRECORDED, bare_class, next_answer, real_class
from sqlalchemy import select

from dicemath.storage.database import Database
from dicemath.storage.schema import events

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.needs import find_postgres
from tests.postgres import Postgres, free_port

CLASS_SIZE, BIG_CLASS = 30, 200
SCHOOL, DISTRICT = 20, 100  # classes
ANSWER_EVERY, ROUND_SECONDS = 10, 20
MEDIAN_RATIO, TAIL_RATIO = 3, 10
SCHOOL_MB, DISTRICT_MB = 300, 500  # for one process
LATE_RATIO = 1.25  # of an answer's time late in a lesson to its time early in one
BIG_RATIO = 1.5  # of its traffic in a big class to that in a usual one; the square would give 6.7
LONG_LESSON = {"rounds": 30, "round_seconds": None}


@dataclass
class Run:
    seconds: list[float] = field(default_factory=list)  # from each answer to its confirmation
    confirmed: set[str] = field(default_factory=set)
    closing: float = 0  # the longest from closing every round until every device showed it
    bytes: int = 0
    megabytes: float = 0
    cpu: float = 0  # the servers' and their workers' seconds, while the pupils answered
    lost: int = 0

    @property
    def median(self):
        return 1000 * median(self.seconds)

    @property
    def tail(self):
        return 1000 * quantiles(self.seconds, n=100, method="inclusive")[-1]


@contextmanager
def serving(where, *, bare=False):
    """A server's process and port. It ends as a crash would, so nothing is saved on the way out."""
    port = free_port()
    if bare:
        command = [str(Path(__file__).with_name("bare_server.py")), str(port), where]
    else:
        command = ["-m", "dicemath", "serve", "--no-browser", f"--port={port}", "--database", where]
    server = psutil.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
    try:
        give_up = time.monotonic() + PATIENCE
        while not _is_listening(port):
            assert server.poll() is None and time.monotonic() < give_up, "The server didn't start."
            time.sleep(0.1)
        yield server, port
    finally:
        for process in [*server.children(recursive=True), server]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        server.wait()


def _is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


async def answering(device, first_at, end_at, run):
    for turn in count():
        if (at := first_at + turn * ANSWER_EVERY) >= end_at:
            return
        await asyncio.sleep(at - time.perf_counter())
        action, refusal, seconds = await device.send("Answer", text=next_answer(device, turn))
        run.seconds.append(seconds)
        code = refusal and refusal["code"]
        assert code in (None, "wrong_result", "wrong_dice", *UNRECORDED), refusal
        if code not in UNRECORDED:
            run.confirmed.add(action)


async def leading(classes, start, end_at, run):
    for number in count(1):
        if (at := start + (number - 0.5) * ROUND_SECONDS) >= end_at:
            return
        await asyncio.sleep(at - time.perf_counter())
        await asyncio.gather(*(each.lead("CloseRound", number, "closed") for each in classes))
        run.closing = max(run.closing, time.perf_counter() - at)
        await asyncio.gather(*(each.lead("NextRound", number + 1, "open") for each in classes))


def with_workers(servers):
    return [each for server in servers for each in (server, *server.children(recursive=True))]


def cpu_of(servers):
    return sum(sum(process.cpu_times()[:2]) for process in with_workers(servers))


async def play(servers, ports, class_count, size, seconds, *, bare, polling):
    run, luck = Run(), random.Random(0)
    assemble = bare_class if bare else partial(real_class, polling=polling)
    classes = []
    for first in range(0, class_count, 4):
        numbers = range(first, min(first + 4, class_count))
        classes += await asyncio.gather(*(assemble(ports, number, size) for number in numbers))
    devices = [device for each in classes for device in each.devices]
    if not bare:
        await asyncio.gather(*(each.lead("Start", 1, "open") for each in classes))
    gc.collect()
    gc.disable()  # the crowd's own pauses are no server's fault
    start, before = time.perf_counter() + 1, sum(device.bytes for device in devices)
    cpu_before = cpu_of(servers)
    await asyncio.gather(
        *([] if bare else [leading(classes, start, start + seconds, run)]),
        *(
            answering(pupil, start + luck.random() * ANSWER_EVERY, start + seconds, run)
            for each in classes
            for pupil in each.pupils
        ),
    )
    gc.enable()
    run.cpu = cpu_of(servers) - cpu_before
    run.bytes = sum(device.bytes for device in devices) - before
    return run, devices


def measure(
    where, class_count, seconds, *, size=CLASS_SIZE, processes=1, bare=False, polling=False
):
    async def with_memory(servers, ports):
        run, devices = await play(
            servers, ports, class_count, size, seconds, bare=bare, polling=polling
        )
        run.megabytes = sum(each.memory_info().rss for each in with_workers(servers)) / 1e6
        await asyncio.gather(*(device.close() for device in devices))
        return run

    with ExitStack() as stack:
        started = [stack.enter_context(serving(where, bare=bare)) for _ in range(processes)]
        run = asyncio.run(with_memory(*zip(*started, strict=True)))
    if not bare:
        with Database(where) as database, database.transaction(writing=False) as connection:
            actions = connection.scalars(select(events.c.action).where(events.c.action != ""))
            run.lost = len(run.confirmed - {action.partition(":")[2] for action in actions})
    return run


async def early_and_late(port, rounds):
    """Answers take turns between a new lesson and one that has run for `rounds` busy rounds."""
    new, old = [await real_class([port], number, CLASS_SIZE, **LONG_LESSON) for number in range(2)]
    for each in (new, old):
        await each.lead("Start", 1, "open")
    for number in range(1, rounds + 1):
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


def compare(databases, class_count, seconds, *, processes=1, polling=False):
    """Gives the row's name, our run and the bare server's."""
    bare = measure(next(databases), class_count, seconds, processes=processes, bare=True)
    ours = measure(next(databases), class_count, seconds, processes=processes, polling=polling)
    how = "plain HTTP" if polling else "SQLite" if processes == 1 else "PostgreSQL, two processes"
    return f"{class_count}, {how}", ours, bare


def print_tables(rows):
    print(
        "| Classes of 30 | Median, ms | Bare, ms | Ratio | 99th percentile, ms | Bare, ms | Ratio |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, ours, bare in rows:
        pairs = (ours.median, bare.median), (ours.tail, bare.tail)
        print(f"| {name} |", *(f"{a:.1f} | {b:.1f} | {a / b:.1f} |" for a, b in pairs))
    print("\n| Classes of 30 | Answers | Lost | Close, s | CPU for an answer, ms | Memory, MB |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, ours, _ in rows:
        answers = len(ours.seconds)
        print(
            f"| {name} | {answers:,} | {ours.lost} | {ours.closing:.2f} "
            f"| {1000 * ours.cpu / answers:.1f} | {ours.megabytes:.0f} |",
            flush=True,
        )


def misses(name, ours, bare, megabytes=None):
    if ours.median > MEDIAN_RATIO * bare.median:
        yield f"{name}: the median is over {MEDIAN_RATIO} times the bare server's"
    if ours.tail > TAIL_RATIO * bare.tail:
        yield f"{name}: the 99th percentile is over {TAIL_RATIO} times the bare server's"
    if megabytes and ours.megabytes >= megabytes:
        yield f"{name}: memory is over {megabytes} MB"


def benchmark(folder, quick, classes, postgres):
    """Prints the figures, and yields each target that is missed."""
    files = (str(folder / f"{number}.db") for number in count())
    seconds, rounds = (11, 3) if quick else (40, 29)
    class_counts = [classes] if classes else [SCHOOL] if quick else [1, SCHOOL, DISTRICT]
    rows = []
    for class_count in class_counts:
        rows.append(compare(files, class_count, seconds))
        if class_count > 1 or classes:  # one class has too few answers for a 99th percentile
            yield from misses(*rows[-1], SCHOOL_MB if class_count <= SCHOOL else DISTRICT_MB)
    if postgres:
        rows.append(compare(repeat(postgres), min(classes or SCHOOL, SCHOOL), seconds, processes=2))
        yield from misses(*rows[-1])
    rows.append(compare(files, 1, seconds, polling=True))
    print_tables(rows)
    if lost := sum(ours.lost for _, ours, _ in rows):
        yield f"{lost} confirmed answers were lost"

    with serving(next(files)) as (_, port):
        early, late = asyncio.run(early_and_late(port, rounds))
    print(f"\nAn answer takes {early:.2f} ms in round 1, and {late:.2f} ms in round {rounds + 1}.")
    if late > LATE_RATIO * early:
        yield "an answer costs more late in a lesson"

    if not quick:
        big = measure(next(files), 1, seconds, size=BIG_CLASS)
        small, large = (run.bytes / len(run.seconds) / 1000 for run in (rows[0][1], big))
        print(f"Its traffic is {small:.1f} kB in a class of 30, and {large:.1f} kB in one of 200.")
        if large > BIG_RATIO * small:
            yield "an answer's traffic grows with the class"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--quick", action="store_true", help="short runs, and no PostgreSQL")
    parser.add_argument("--classes", type=int, metavar="N", help="in place of 1, 20 and 100")
    options = parser.parse_args()
    if options.classes is not None and options.classes < 1:
        parser.error("--classes must be at least 1")
    with suppress(ImportError, ValueError):  # 100 classes need more sockets than a shell allows
        import resource

        resource.setrlimit(
            resource.RLIMIT_NOFILE,
            (max(8192, 64 * (options.classes or 0)), resource.getrlimit(resource.RLIMIT_NOFILE)[1]),
        )
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        postgres = None
        if not options.quick and find_postgres():
            postgres = stack.enter_context(Postgres(durable=True)).new_database()
        elif not options.quick:
            print("PostgreSQL isn't installed, so its row is left out.", file=sys.stderr)
        missed = list(benchmark(Path(folder), options.quick, options.classes, postgres))
    for miss in missed:
        print(f"Missed: {miss}.", file=sys.stderr)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
