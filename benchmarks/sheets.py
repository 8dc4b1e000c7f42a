"""Time long PDFs beside short ones: 300 pages and 30, and papers for 200 pupils and for 30.

    python benchmarks/sheets.py [--quick]

Times are CPU seconds, from the first deal to the bound file. Each file is made in a new process
that has already made one page, so that start-up cannot flatter the ratio.
It exits 1 if a target is missed.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from history import DAY, History, Size, new_person

from dicemath.app.core.addresses import load_use_cases
from dicemath.sheets.core.making import make_pdf
from dicemath.sheets.printing.catalogue import read_sheet

SHORT, LONG, TARGET = 30, 300, 12
CLASS, LARGEST = 30, 200
PUPILS_RATIO = 8  # in step with the pupils, and a fifth more for noise
CLASS_SECONDS = 5
STEP_SECONDS = 2  # for which progress stands still
# Homework is fitted to each pupil, and as long as its kind can be.
PAPERS = {
    "Homework, six numbers": ("homework_pdf", {"mode": "six", "length": 10}),
    "Homework, powers": ("homework_pdf", {"mode": "closest", "length": 20}),
    "Parents' pages": ("parents_pdf", None),
    "Login cards": ("login_cards_pdf", None),
}


def choices_for(name, pages, code):
    if name == "board":
        return {"count": pages, "settings": {"code": code}}
    # A worksheet is two pages, and its key a third.
    return {"versions": pages // 3, "count": 12, "settings": {"code": code, "rolls": "close"}}


def peak_megabytes():
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def measure(name, pages):
    asyncio.run(make_pdf(read_sheet(name, {"count": 1})))
    sheet = read_sheet(name, choices_for(name, pages, "FOX-4821"))
    began = time.process_time()
    made = asyncio.run(make_pdf(sheet))
    seconds = time.process_time() - began
    if not str(made.summary).startswith(f"{pages} pages."):
        raise SystemExit(f"Wanted {pages} pages, but made {made.summary}")
    return seconds, peak_megabytes(), len(made.files[0]) / 2**20


async def time_paper(file, use_case, homework, pupils):
    """As the page asks for it. Gives the seconds in all, and those of its longest step."""
    school = History(file, Size(pupils=0, rounds=0, goes=0, doers=0), terms=0)
    await new_person(school.engine, school.teacher)
    names = [f"Pupil {number}" for number in range(pupils)]
    saved = await school.ask(school.teacher, "save_class", name="5B", year=6, pupils=names)
    request = {"class_id": saved.id}
    if homework:
        ends_at = (school.wall() // DAY + 2) * DAY
        due = {"day": date.fromtimestamp(ends_at / 1000 - DAY / 2000), "ends_at": ends_at}
        work = {"due": due, "fitted": True, **homework, **request}
        request["homework_id"] = (await school.ask(school.teacher, "set_homework", **work)).id
    order = json.dumps({"request": request, "drawings": {}}).encode()
    steps, background = [], school.engine.background
    run = background.run

    async def timed_step(job, *args):
        began = time.process_time()
        try:
            return await run(job, *args)
        finally:
            steps.append(time.process_time() - began)

    background.run, began = timed_step, time.process_time()
    updates = await school.ask(school.teacher, "print_lettered", name=use_case, file=order)
    *progress, last = [update async for update in updates]
    if not progress or "made" not in last:
        raise SystemExit(f"{use_case} ended with {last}, after {len(progress)} reports of progress")
    school.engine.database.close()
    return time.process_time() - began, max(steps)


def measure_paper(name, pupils):
    load_use_cases()
    asyncio.run(make_pdf(read_sheet("cards", {})))
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(time_paper(Path(folder, "school.db"), *PAPERS[name], pupils))


def afresh(job, *args):
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(job, *args).result()


def papers(names):
    print(f"\n| Paper | {CLASS} pupils | {LARGEST} pupils | Ratio | Longest step |")
    print("|---|--:|--:|--:|--:|")
    missed = False
    for name in names:
        (short, _), (long, step) = (afresh(measure_paper, name, n) for n in (CLASS, LARGEST))
        over = short > CLASS_SECONDS or long > PUPILS_RATIO * short or step > STEP_SECONDS
        missed |= over
        print(
            f"| {name}{' MISSED' * over} | {short:.1f} s | {long:.1f} s | {long / short:.1f} "
            f"| {step:.1f} s |"
        )
    return missed


def sheets(names, repeats):
    print(f"| Sheet | {SHORT} pages | {LONG} pages | Ratio | Target | Peak memory | File |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    missed = False
    for name in names:
        # A short run on each side of a long one, in case the machine's load drifts.
        runs = [afresh(measure, name, pages) for pages in (SHORT, *(LONG, SHORT) * repeats)]
        short, _, _ = map(median, zip(*runs[::2], strict=True))
        long, memory, size = map(median, zip(*runs[1::2], strict=True))
        missed |= (over := long / short > TARGET)
        print(
            f"| {name} | {short:.1f} s | {long:.1f} s | {long / short:.1f} "
            f"| {TARGET}{' MISSED' * over} | {memory:.0f} MB | {size:.1f} MB |"
        )
    return missed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="boards and one homework, once")
    if parser.parse_args().quick:
        return sheets(["board"], 1) | papers([*PAPERS][:1])
    return sheets(["board", "worksheet"], 3) | papers(PAPERS)


if __name__ == "__main__":
    sys.exit(main())
