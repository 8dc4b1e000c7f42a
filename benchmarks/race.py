"""Load a real server with whole classes that race at once.

    python benchmarks/race.py [--quick] [--classes N]

Each pupil answers every 2 to 3 seconds. As on the page, answers that are given while one is on its
way go together. Each class has its projector and private view open.
It exits 1 if a target is missed.
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from classroom import CLASS_SIZE, DISTRICT, SCHOOL, Run, cpu_of, serving
from crowd import real_class
from sqlalchemy import func, select

from dicemath.games.classroom.together.view import AHEAD
from dicemath.storage.database import Database
from dicemath.storage.schema import events

FASTEST, SLOWEST = 2, 3  # seconds for an answer


async def racing(pupil, times, run):
    """Gives how many of its answers were confirmed."""
    sent = 0
    while sent < len(times):
        await asyncio.sleep(times[sent] - time.perf_counter())
        own, now = pupil.game["together"]["own_race"], time.perf_counter()
        given = own["questions"][: max(1, sum(at <= now for at in times[sent:]))]
        answers = [
            {"place": own["place"] + ahead, "number": each["left"] * each["right"], "ms": 2000}
            for ahead, each in enumerate(given)
        ]
        _, refusal, seconds = await pupil.send("AnswerFacts", deck=own["deck"], answers=answers)
        assert refusal is None, refusal
        run.seconds.append(seconds)
        sent += len(answers)
    return sent


def answer_times(start, end, luck):
    at = start + luck.uniform(0, SLOWEST)
    while at < end:
        yield at
        at += luck.uniform(FASTEST, SLOWEST)


async def begin(lesson):
    await lesson.teacher[0].until(0, "lobby")
    _, refusal, _ = await lesson.teacher[0].send("PlayTogether", kind="race")
    assert refusal is None, refusal
    while not all(pupil.game and pupil.game["together"] for pupil in lesson.pupils):
        await asyncio.sleep(0.05)


async def race(server, port, class_count, seconds):
    """Gives the run, the answers confirmed, and the bytes sent to pupils who gave none."""
    run, luck, classes = Run(), random.Random(0), []
    for first in range(0, class_count, 4):
        numbers = range(first, min(first + 4, class_count))
        classes += await asyncio.gather(*(real_class([port], n, CLASS_SIZE + 1) for n in numbers))
    await asyncio.gather(*map(begin, classes))
    await asyncio.sleep(1)
    idle = [each.pupils[-1] for each in classes]
    start, cpu, heard = time.perf_counter(), cpu_of([server]), sum(each.bytes for each in idle)
    counts = await asyncio.gather(
        *(
            racing(pupil, list(answer_times(start, start + seconds, luck)), run)
            for each in classes
            for pupil in each.pupils[:-1]
        )
    )
    run.cpu, heard = cpu_of([server]) - cpu, sum(each.bytes for each in idle) - heard
    await asyncio.gather(*(device.close() for each in classes for device in each.devices))
    return run, sum(counts), heard


def measure(where, class_count, seconds):
    """Prints a row, and yields each target that is missed."""
    with serving(where) as (server, port):
        run, answers, heard = asyncio.run(race(server, port, class_count, seconds))
    with Database(where) as database, database.transaction(writing=False) as connection:
        kept = connection.scalar(select(func.count()).where(events.c.kind == "FactAnswered"))
    print(
        f"| {class_count} | {answers:,} | {answers - kept} | {run.median:.0f} | {run.tail:.0f} "
        f"| {1000 * run.cpu / answers:.1f} |",
        flush=True,
    )
    if kept != answers:
        yield f"{class_count} classes: {answers} answers were confirmed, and {kept} kept"
    if heard:
        yield f"{class_count} classes: a pupil was sent views for others' answers"
    if max(run.seconds) > AHEAD * FASTEST / 2:
        yield f"{class_count} classes: a pupil could have run out of questions"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--quick", action="store_true", help="two classes, for 10 seconds")
    parser.add_argument("--classes", type=int, metavar="N", help="in place of 20 and 100")
    options = parser.parse_args()
    sizes = [options.classes] if options.classes else [2] if options.quick else [SCHOOL, DISTRICT]
    with suppress(ImportError, ValueError):  # 100 classes need more sockets than a shell allows
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(8192, 64 * max(sizes)), most))
    print("| Classes | Answers | Lost | Median, ms | 99th percentile, ms | CPU for an answer, ms |")
    print("|--:|--:|--:|--:|--:|--:|")
    seconds = 10 if options.quick else 30
    with tempfile.TemporaryDirectory() as folder:
        missed = [m for n in sizes for m in measure(str(Path(folder, f"{n}.db")), n, seconds)]
    for miss in missed:
        print(f"Missed: {miss}.", file=sys.stderr)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
