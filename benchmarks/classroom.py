"""Load a real server with a school's classes, beside one that only commits each answer and replies.

    python benchmarks/classroom.py [ROW ...] [--runs N] [--rounds N] [--school FOLDER] [--quick]

A row is a number of classes in a lesson on SQLite, such as `100`; or `100-race`, `20-postgres` or
`1-http`. `growth` compares a long lesson with a short one, and a big class with a usual one.
It exits 1 if the median of the runs misses a target.
"""

import argparse
import asyncio
import os
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from statistics import median

import loads
from crowd import bare_class, saved_class
from school import TERM, school_in
from serving import serving
from sqlalchemy import func, select
from uvicorn.loops.auto import auto_loop_factory

from dicemath.app.core.hosting import backups_of
from dicemath.games.classroom.together.view import AHEAD
from dicemath.storage import backups
from dicemath.storage.database import Database
from dicemath.storage.schema import events, results
from dicemath.web.listening import allow_many_connections
from tests.needs import find_postgres
from tests.postgres import Postgres

ROWS = ["1", "20", "100", "20-postgres", "1-http", "100-race", "growth"]
KINDS = {
    "": "SQLite",
    "postgres": "PostgreSQL, two processes",
    "http": "plain HTTP",
    "race": "race",
}
SCHOOL, MOST_CLASSES, BIG_CLASS = 20, 200, 200
BARE_SECONDS, RACE_SECONDS = 20, 30
MEDIAN_RATIO, TAIL_RATIO, CLOSE_SECONDS = 3, 10, 1.5
SCHOOL_MB, DISTRICT_MB = 300, 500  # for one process
LATE_RATIO = 1.25  # of a cost late in a lesson to that cost early in one
BIG_RATIO = 1.5  # of an answer's traffic in a big class to a usual one's; the square would give 6.7
DECIMALS = {  # of each figure, in the order of the table
    "Answers": 0,
    "Lost": 0,
    "Median, ms": 1,
    "… times the bare server's": 1,
    "99th percentile, ms": 1,
    "… times the bare server's ": 1,
    "Slowest, s": 2,
    "Usual close, s": 2,
    "Slowest close, s": 2,
    "Look back, s": 1,
    "The lesson's end, s": 1,
    "Last round's CPU over the first's": 2,
    "Memory, MB": 0,
    "A pupil's CPU, ms a second": 2,
    "A pupil's CPU between rounds, ms": 1,
}


@dataclass(frozen=True)
class Row:
    classes: int
    kind: str

    def __str__(self):
        return f"{self.classes}, {KINDS[self.kind]}"

    @property
    def processes(self):
        return 2 if self.kind == "postgres" else 1


@contextmanager
def databases(row, school):
    """One that holds the school, and has had today's backup; and an empty one."""
    with ExitStack() as stack:
        if row.kind == "postgres":
            postgres = stack.enter_context(Postgres(durable=True))
            ours, bare = postgres.new_database(), postgres.new_database()
            old, new = (stack.enter_context(Database(each)) for each in (str(school), ours))
            with new.transaction(writing=True) as connection:
                backups.replace_rows(connection, old)
                connection.exec_driver_sql("ANALYZE")
        else:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            ours, bare = str(shutil.copy(school, folder)), str(folder / "bare.db")
        with Database(ours) as database:
            backups_of(ours).do_what_is_due(database)
        if hasattr(os, "sync"):
            os.sync()  # or the disk would be writing the copy out during the run
        yield ours, bare


def measure(where, row, assemble, load, *, bare=False):
    async def play(servers, ports):
        run, classes = loads.Run(servers), []
        for first in range(0, row.classes, 4):
            numbers = range(row.classes)[first:][:4]
            classes += await asyncio.gather(*(assemble(ports, number) for number in numbers))
        await load(run, classes)
        await asyncio.gather(*(device.close() for each in classes for device in each.devices))
        return run

    with ExitStack() as stack:
        started = [stack.enter_context(serving(where, bare=bare)) for _ in range(row.processes)]
        runner = stack.enter_context(asyncio.Runner(loop_factory=auto_loop_factory()))
        return runner.run(play(*zip(*started, strict=True)))


def lost(where, rooms, confirmed):
    """Confirmed answers that the log lacks, and those in the log that no pupil's result has."""
    with Database(where) as database, database.transaction(writing=False) as connection:
        kinds = events.c.kind.in_(["Answered", "Missed", "FactAnswered"])
        logged = connection.scalars(select(events.c.action).where(events.c.room.in_(rooms), kinds))
        actions = [action and action.partition(":")[2] for action in logged]
        counts = func.sum(results.c.right_answers + results.c.wrong_answers)
        recorded = connection.scalar(select(counts).where(results.c.room.in_(rooms)))
    missing = max(len(confirmed.keys() - set(actions)), sum(confirmed.values()) - len(actions))
    return missing + abs(len(actions) - (recorded or 0))


def one_run(row, folder, rounds):
    """Gives its figures. Classes take turns between powers and times tables."""
    school, registers = school_in(folder, row.classes)
    presets = [preset for preset, _ in zip(cycle(["tables", "lesson"]), registers)]
    is_race, pupils = row.kind == "race", row.classes * TERM.pupils

    def real(ports, n):
        return saved_class(ports, registers[n], presets[n], rounds, polling=row.kind == "http")

    def load(run, classes):
        if is_race:
            return loads.races(run, classes, RACE_SECONDS)
        return loads.lessons(run, classes, rounds)

    def bare_load(run, classes):
        return (loads.racing_alone if is_race else loads.answers_alone)(run, classes, BARE_SECONDS)

    with databases(row, school) as (where, empty):
        bare = measure(empty, row, lambda to, _: bare_class(to, TERM.pupils), bare_load, bare=True)
        ours = measure(where, row, real, load)
        missing = lost(where, [register.room for register in registers], ours.confirmed)
    assert not ours.overheard, "A pupil was sent views for others' answers."
    figures = [
        sum(ours.confirmed.values()),
        missing,
        ours.median,
        ours.median / bare.median,
        ours.tail,
        ours.tail / bare.tail,
        max(ours.seconds),
        median(ours.closes),
        max(ours.closes),
        None if is_race else max(ours.look_backs),
        None if is_race else ours.wall["ending"],
        None if is_race else ours.round_cpu[-1] / ours.round_cpu[0],
        ours.megabytes,
        1000 * ours.cpu["answering"] / ours.wall["answering"] / pupils,
        None if is_race else 1000 * ours.cpu["between"] / rounds / pupils,
    ]
    return dict(zip(DECIMALS, figures, strict=True))


def targets(row):
    """The most that each figure may be. Fewer classes have too few answers for a percentile."""
    _, _, _, ratio, _, tail_ratio, slowest, _, close, _, _, growth, memory, *_ = DECIMALS
    if row.kind == "race":  # or a pupil could run out of questions
        return {slowest: AHEAD * loads.FASTEST / 2}
    if row.classes < SCHOOL or row.kind == "http":
        return {}
    most = {ratio: MEDIAN_RATIO, tail_ratio: TAIL_RATIO, close: CLOSE_SECONDS, growth: LATE_RATIO}
    return most | (
        {} if row.kind else {memory: SCHOOL_MB if row.classes == SCHOOL else DISTRICT_MB}
    )


def misses(row, runs):
    if lost := sum(run["Lost"] for run in runs):
        yield f"{row}: {lost} answers were lost"
    for name, most in targets(row).items():
        if (found := median(run[name] for run in runs)) > most:
            yield f"{row}: “{name.strip()}” is {found:.2f}, over {most}"


def print_table(measured, file=None):
    def cell(name, runs):
        if None in (values := [run[name] for run in runs]):
            return ""
        middle, low, high = (f"{pick(values):,.{DECIMALS[name]}f}" for pick in (median, min, max))
        return middle if low == high else f"{middle} ({low}–{high})"

    lines = [["Classes of 30", *map(str, measured)]]
    lines += [
        [name.strip(), *(cell(name, runs) for runs in measured.values())] for name in DECIMALS
    ]
    head, *body = (f"| {' | '.join(line)} |" for line in lines)
    print(head, "|---|" + "--:|" * len(measured), *body, sep="\n", file=file, flush=True)


def growth():
    """Prints its figures, and yields each target that is missed."""

    async def both_sizes(port):
        return await asyncio.gather(*(loads.traffic(port, n) for n in (TERM.pupils, BIG_CLASS)))

    with tempfile.TemporaryDirectory() as folder, serving(str(Path(folder, "a.db"))) as (_, port):
        early, late = asyncio.run(loads.early_and_late(port, TERM.pupils))
        small, large = asyncio.run(both_sizes(port))
    last = loads.LONG_LESSON["rounds"]
    print(f"\nAn answer in round {last} takes {late / early:.2f} times as long as one in round 1.")
    print(f"Its traffic is {small:.1f} kB in a class of 30, and {large:.1f} kB in one of 200.")
    if late > LATE_RATIO * early:
        yield "an answer costs more late in a lesson"
    if large > BIG_RATIO * small:
        yield "an answer's traffic grows with the class"


def read_options():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"by default: {' '.join(ROWS)}")
    parser.add_argument("--runs", type=int, default=1, choices=range(1, 21), metavar="N")
    parser.add_argument("--rounds", type=int, default=10, choices=range(2, 31), metavar="N")
    parser.add_argument("--school", type=Path, metavar="FOLDER", help="keep it for the next hours")
    parser.add_argument("--quick", action="store_true", help="two classes, and two rounds")
    options = parser.parse_args()
    if options.quick:
        options.rows, options.rounds = options.rows or ["2", "2-race"], 2
    named = options.rows or [row for row in ROWS if "postgres" not in row or find_postgres()]
    options.rows, options.growth = [], "growth" in named
    for name in (name for name in named if name != "growth"):
        found = re.fullmatch(r"(\d+)(?:-(postgres|http|race))?", name)
        if not (found and 1 <= int(found[1]) <= MOST_CLASSES):
            parser.error(f"{name} is no row: give 1 to {MOST_CLASSES} classes, as in 20 or 20-race")
        if found[2] == "postgres" and not find_postgres():
            parser.error("PostgreSQL isn't installed")
        options.rows.append(Row(int(found[1]), found[2] or ""))
    return options


def main():
    options, measured = read_options(), {}
    allow_many_connections()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.school or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        os.environ["DICEMATH_BACKUPS"] = str(folder / "backups")
        for row in (row for row in options.rows for _ in range(options.runs)):
            measured.setdefault(row, []).append(run := one_run(row, folder, options.rounds))
            figures = (f"{value:.3g}" for value in run.values() if value is not None)
            print(f"{row}:", *figures, file=sys.stderr, flush=True)
        if measured:
            print_table(measured)
        missed = [miss for row, runs in measured.items() for miss in misses(row, runs)]
        missed += growth() if options.growth else []
    for miss in missed:
        print(f"Missed: {miss}.", file=sys.stderr)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
