"""Time a 300-page PDF beside a 30-page one, for boards and for worksheets with their keys.

    python benchmarks/sheets.py [--quick]

Times are CPU seconds, from the first deal to the bound file. Each file is made in a new process
that has already made one page, so that start-up cannot flatter the ratio.
It exits 1 if 300 pages cost more than 12 times what 30 do.
"""

import argparse
import asyncio
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from dicemath.sheets.core.making import make_pdf
from dicemath.sheets.printing.catalogue import read_sheet

SHORT, LONG, TARGET = 30, 300, 12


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


def afresh(name, pages):
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(measure, name, pages).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="boards only, once: under a minute")
    names, repeats = (["board"], 1) if parser.parse_args().quick else (["board", "worksheet"], 3)

    print(f"| Sheet | {SHORT} pages | {LONG} pages | Ratio | Target | Peak memory | File |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    missed = False
    for name in names:
        # A short run on each side of a long one, in case the machine's load drifts.
        runs = [afresh(name, pages) for pages in (SHORT, *(LONG, SHORT) * repeats)]
        short, _, _ = map(median, zip(*runs[::2], strict=True))
        long, memory, size = map(median, zip(*runs[1::2], strict=True))
        missed |= (over := long / short > TARGET)
        print(
            f"| {name} | {short:.1f} s | {long:.1f} s | {long / short:.1f} "
            f"| {TARGET}{' MISSED' * over} | {memory:.0f} MB | {size:.1f} MB |"
        )
    return missed


if __name__ == "__main__":
    sys.exit(main())
