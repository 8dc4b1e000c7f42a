"""How often two checks tell a simulated class that learns from one that does not.

    python benchmarks/checks.py [--quick]

This is a simulation, not a study: tests/coach/simulated_class.py says how its pupils behave.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

from dicemath.coach.reports import checks

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.coach.simulated_class import two_checks

PUPILS, FEW = 28, 8
MOST_FALSE_ALARMS, LEAST_FOUND, MOST_PUPILS_MARKED = 0.1, 0.9, 0.05


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    count = 40 if parser.parse_args().quick else 200
    shares, marked = {}, {}
    for growth in (0, 0.5, 1):
        classes = [two_checks(f"{growth}/{seed}", PUPILS, growth) for seed in range(count)]
        pairs = [pair for each in classes for pair in each]
        gained = fmean(latest - first for first, latest in pairs)
        alone = marked[growth] = fmean(checks.trend_of_one(*pair) != "unclear" for pair in pairs)
        print(f"Ability +{growth}: {gained:+.2f} rolls; a clear change for {alone:.1%} of pupils")
        for size in (PUPILS, FEW):
            trends = Counter(checks.gain(each[:size]).trend for each in classes)
            up, down = shares[growth, size] = trends["up"] / count, trends["down"] / count
            print(f"  {count} classes of {size}: {up:.1%} improved, {down:.1%} did less well")
    classes = [two_checks(f"small/{seed}", FEW, 3.3) for seed in range(count)]
    gained = fmean(latest - first for each in classes for first, latest in each)
    in_few = fmean(checks.gain(each).trend == "up" for each in classes)
    print(f"Ability +3.3: {gained:+.2f} rolls; {in_few:.1%} of {count} classes of {FEW} improved")
    for size in (PUPILS, FEW):
        print(f"A class of {size} is told that {checks.least_gain_shown(size)} rolls will show")
    found = min(shares[1, PUPILS][0], in_few)
    is_rash = sum(shares[0, PUPILS]) > MOST_FALSE_ALARMS or marked[0] >= MOST_PUPILS_MARKED
    return int(is_rash or found < LEAST_FOUND)


if __name__ == "__main__":
    sys.exit(main())
