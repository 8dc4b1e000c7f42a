"""Time the pairing of a round for 200 players beside one for 20, in each format.

It passes where the larger costs at most 30 times the smaller, or under a tenth of a second.
"""

import argparse
import sys
import time
from dataclasses import replace
from random import Random
from statistics import median

from dicemath.tournaments.changes import settled
from dicemath.tournaments.model import Entrant, Tournament
from dicemath.tournaments.pairing import with_next_round

MOST_TIMES, TOO_QUICK_TO_MATTER = 30, 0.1
ROUNDS, ABSENCE = 4, 0.1


def slowest_round(format, size, seed):
    """In seconds of CPU, with one player in ten away from each round."""
    luck, slowest = Random(seed), 0
    tournament = Tournament("t", "me", "Cup", "rows", "{}", format, 0)
    for _ in range(ROUNDS):
        marks = ("away" if luck.random() < ABSENCE else "here" for _ in range(size))
        entrants = (Entrant(n, f"P{n}", attendance=mark) for n, mark in enumerate(marks))
        tournament = settled(replace(tournament, entrants=tuple(entrants)))
        while games := tournament.undecided:  # a result may fill a place in a knockout's round
            decided = (replace(m, outcome=luck.choice(("first", "second"))) for m in games)
            tournament = settled(tournament.with_matches(*decided))
        start = time.process_time()
        tournament = with_next_round(tournament)
        slowest = max(slowest, time.process_time() - start)
    return slowest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    seeds = range(3 if parser.parse_args().quick else 15)
    slowest_round("swiss", 4, 0)  # so that loading the library is not timed
    print("| Format | 20 players | 200 players | Ratio |\n|---|--:|--:|--:|")
    missed = False
    for format in ("swiss", "all_play_all", "knockout"):
        few, many = (median(slowest_round(format, n, seed) for seed in seeds) for n in (20, 200))
        missed |= many > MOST_TIMES * few and many > TOO_QUICK_TO_MATTER
        print(f"| {format} | {1000 * few:.1f} ms | {1000 * many:.1f} ms | {many / few:.0f}× |")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
