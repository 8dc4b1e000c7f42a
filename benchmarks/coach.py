"""Do the coach's estimates find the strengths of simulated learners?

    python benchmarks/coach.py [--quick]

This is a simulation, not a study: tests/coach/simulated.py says how its learners behave.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from statistics import fmean

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.coach.simulated import Learner


def weakest(learner, names):
    return sorted(names, key=lambda name: learner.skills.estimates[name].chance)


def levels(count):
    errors, solved = [], []
    for seed in range(count):
        learner = Learner(seed, Random(seed).uniform(2, 6)).practise(8)
        errors.append(abs(learner.skills.rating - learner.ability))
        solved += [mark.ending == "solved" for mark in learner.marks[20:] if not mark.again]
    yield "Rating's mean error after 40 rolls, for abilities from 2 to 6", f"{fmean(errors):.2f}"
    yield "New rolls solved, from the 21st on (aim: 70%)", f"{fmean(solved):.0%}"


def operations(count):
    found = 0
    for seed in range(count):
        weak = "+-*/"[seed % 4]
        found += weakest(Learner(seed, 4.5, {weak: 0.4}).practise(12), "+-*/^")[0] == weak
    yield (
        "One weak operation (right 40% of the time) ranked last after 60 rolls",
        f"{found}/{count}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    count = 4 if parser.parse_args().quick else 40
    print("| Measure | Result |\n|---|---|")
    for rows in (levels(count), operations(count)):
        for measure, result in rows:
            print(f"| {measure} | {result} |", flush=True)


if __name__ == "__main__":
    main()
