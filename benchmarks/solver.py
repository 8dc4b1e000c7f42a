"""Time the solver beside a plain search and beside countdown-numbers-solver, and compare answers.

    python -m pip install -e ".[benchmark]"
    python benchmarks/solver.py [--quick]

Times are CPU seconds, from cold caches, and include writing each of our equations as text.
It exits 1 if a target is missed or an answer differs.
"""

import argparse
import gc
import io
import random
import sys
import time
import tracemalloc
from contextlib import redirect_stdout
from itertools import combinations_with_replacement
from pathlib import Path
from statistics import median
from typing import NamedTuple

import dicemath
from dicemath.games.rolls import tiles
from dicemath.maths.codes import Luck
from dicemath.maths.referee import judge
from dicemath.maths.rules import Rules

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.solver import plain

try:
    import countdown_numbers_solver as countdown
except ImportError:
    sys.exit('Install the solver to compare with: python -m pip install -e ".[benchmark]"')

MEMORY_LIMIT_MB = 300
REPEATS = 7
BOARD = range(1, 37)


class Row(NamedTuple):
    work: str
    beside: str
    ours: float
    theirs: float
    ratio: float
    target: float


def go_cold():
    for name, module in list(sys.modules.items()):
        if name.startswith(("dicemath", "tests")):
            for thing in vars(module).values():
                if hasattr(thing, "cache_clear"):
                    thing.cache_clear()
    gc.collect()


def timed(work, *arguments):
    go_cold()
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def require(holds, what):
    if not holds:
        sys.exit(f"Wrong answer: {what}")


def solve(dice, target, ops="+-*/^", use="all", limit=100, whole=False):
    found = dicemath.solve(dice, target, ops, use, limit, whole=whole)
    return found.distance, [str(way) for way in found.ways]


def plain_distance(dice, target):
    return min(abs(value - target) for value in plain.values(dice))


def seeded_rolls(size, count, doubles=0):
    """Faces from 2 to 12, different but for any doubles. No equation hits every other target."""
    chance = random.Random(size)
    for number in range(count):
        dice = chance.sample(range(2, 13), size - doubles)
        dice += dice[:doubles]
        hit = number % 2 == 0
        while True:
            target = chance.randint(2, 12) ** chance.choice([2, 3])
            if not hit:
                target = chance.randint(100, 10**size)
            if (dicemath.solve(dice, target, limit=1).distance == 0) == hit:
                yield dice, target
                break


def beside_plain(rolls, wanted):
    times = []
    for dice, target in rolls:
        ours, (found, texts) = timed(solve, dice, target)
        theirs, distance = timed(plain_distance, dice, target)
        require(found == distance, f"the distance for {dice} and {target}")
        for text in texts:
            require(abs(dicemath.check(text, dice) - target) == distance, text)
        times.append((ours, theirs, theirs / ours))
    work = f"{len(rolls[0][0])} dice with powers, median of {len(rolls)}"
    medians = map(median, zip(*times, strict=True))
    return Row(work, "plain search", *medians, wanted)


def board(dice):
    ways = dicemath.reachable(dice, free_powers=True)
    return {number: str(way) for number in BOARD if (way := ways.get(number))}


def plain_board(dice):
    return plain.made_freely(dice).intersection(BOARD)


def boards_beside_plain(rolls, wanted):
    """The plain search only says which numbers can be made. Ours finds the easiest way to each."""
    ours = theirs = 0
    for dice in rolls:
        seconds, ways = timed(board, dice)
        plain_seconds, numbers = timed(plain_board, dice)
        require(ways.keys() == numbers, f"the board for {dice}")
        ours, theirs = ours + seconds, theirs + plain_seconds
    work = f"A board of 36 with free powers, mean of {len(rolls)} rolls"
    return Row(work, "plain search", ours / len(rolls), theirs / len(rolls), theirs / ours, wanted)


def countdown_lines(dice, target):
    with redirect_stdout(io.StringIO()) as printed:
        countdown.solve(dice, target)
    return printed.getvalue().splitlines()[:-1]


def beside_countdown(work, puzzles, use, limit, wanted, whole=False):
    ours, theirs = [], []
    for _ in range(REPEATS):
        seconds, solutions = timed(lambda: [solve(*p, "+-*/", use, limit, whole) for p in puzzles])
        ours.append(seconds)
        seconds, listings = timed(lambda: [countdown_lines(*p) for p in puzzles])
        theirs.append(seconds)
    for (dice, _), (_, texts), lines in zip(puzzles, solutions, listings, strict=True):
        ways = {judge(text, dice, Rules(use=use, whole=whole)).equation.way for text in texts}
        for line in lines:
            # It also lists answers that leave dice out.
            equation = judge(line, dice, Rules(use="some")).equation
            if use != "all" or len(equation.dice) == len(dice):
                require(equation.way in ways, f"{line} is missing")
    exact = sum(len(texts) for distance, texts in solutions if not distance)
    ratio = median(their / our for our, their in zip(ours, theirs, strict=True))
    title = f"{work} ({exact:,} exact ways)"
    return Row(title, "countdown-numbers-solver", median(ours), median(theirs), ratio, wanted)


def drawn_tiles(number):
    """As the preset Six numbers draws them, with 0 to 4 large ones in turn."""
    luck = Luck("benchmark", number)
    return tiles.draw(luck, large=number % 5), luck.pick(range(101, 1000))


def peak_megabytes(rolls):
    peaks = []
    for dice, target in rolls:
        go_cold()
        tracemalloc.start()
        solve(dice, target)
        peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    return max(peaks)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--quick", action="store_true", help="fewer and lighter rolls: under a minute"
    )
    quick = parser.parse_args().quick

    fives = list(seeded_rolls(5, 4 if quick else 20))
    sixes = list(seeded_rolls(6, 1, doubles=2) if quick else seeded_rolls(6, 4))
    fours = [(dice, 24) for dice in combinations_with_replacement(range(1, 14), 4)]
    televised = [((25, 50, 75, 100, 3, 6), target) for target in (952, 995)]
    drawn = [drawn_tiles(number) for number in range(2 if quick else 10)]
    threes = [*combinations_with_replacement(range(1, 7), 3)][:: 4 if quick else 1]
    rows = [
        beside_plain(fives, wanted=20),
        beside_plain(sixes, wanted=30),
        boards_beside_plain(threes, wanted=10),
        beside_countdown("24 from all 1,820 sets of four", fours, "all", None, wanted=1.5),
        beside_countdown("952 and 995 from 25 50 75 100 3 6", televised, "some", 100, wanted=5),
        beside_countdown(
            f"Six numbers with whole steps, {len(drawn)} draws", drawn, "any", None, 10, whole=True
        ),
    ]
    peak = peak_megabytes(sixes)

    print("| Work | Beside | Ours | Theirs | Times faster | Target |")
    print("|---|---|--:|--:|--:|--:|")
    for row in rows:
        print(
            f"| {row.work} | {row.beside} | {row.ours * 1000:,.0f} ms | {row.theirs * 1000:,.0f} ms"
            f" | {row.ratio:.1f} | {row.target}{'' if row.ratio >= row.target else ' MISSED'} |"
        )
    print(f"\nSix dice allocate at most {peak:.0f} MB (target: under {MEMORY_LIMIT_MB}).")
    return any(row.ratio < row.target for row in rows) or peak >= MEMORY_LIMIT_MB


if __name__ == "__main__":
    sys.exit(main())
