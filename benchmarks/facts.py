"""Does the coach find and teach simulated children's facts, and at what cost?

    python benchmarks/facts.py [--quick]

This is a simulation, not a study: tests/coach/simulated_child.py says how its children learn and
forget. It exits 1 if a target is missed.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import fmean

from history import DAY, History, Size
from year import least_times

from dicemath.app.core.addresses import load_use_cases
from dicemath.app.core.registry import GAMES
from dicemath.coach.tutor.needs import needs_of
from dicemath.games.curriculum.facts import of_tables
from dicemath.maths.codes import Luck

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.coach import simulated_drills as drills
from tests.coach.simulated_child import EVERY
from tests.coach.simulated_games import play_powers, play_rows
from tests.support import act

FIRST_SEED = 1000  # the coach's figures were chosen on seeds below this
RUNS_IN_A_TERM = 10  # at least


def seeds(count):
    return range(FIRST_SEED, FIRST_SEED + count)


def diagnosis(children):
    share = fmean(map(drills.is_diagnosed, seeds(children)))
    yield "Two weak tables named exactly, after 40 questions", f"{share:.0%}", "90%", share >= 0.9


def learning(children):
    coach, at_random, leitner = (
        fmean(drills.questions_needed(drill, seed) for seed in seeds(children))
        for drill in (drills.coach, drills.random_drill, drills.leitner)
    )
    measure = f"Questions until 95% are known for a week ({coach:,.0f}), against"
    for name, theirs, most in (("random drill", at_random, 0.5), ("Leitner boxes", leitner, 1)):
        ratio = coach / theirs
        yield f"{measure} {name} ({theirs:,.0f})", f"{ratio:.2f}", f"under {most}", ratio < most


def made_games(children):
    learners = [(str(seed), *drills.with_two_weak_tables(seed)) for seed in seeds(children)]
    for name, play in (("rows", play_rows), ("powers", play_powers)):
        game, made, plain = GAMES[name], Counter(), Counter()
        usual = game.rules.settings(**game.rules.presets[game.preset_for["tables"]].settings)
        for seed, weak, recall in learners:
            theirs = game.rules.settings(**game.made(needs_of([recall], EVERY, 0), Luck(seed)))
            made += play(theirs, of_tables(weak), seed)
            plain += play(usual, of_tables(weak), seed)
        ours, usually = (each["steps"] / each["turns"] for each in (made, plain))
        measure = f"{game.rules.title}: steps a turn on weak tables ({ours:.2f}), against the plain"
        yield f"{measure} ({usually:.2f})", f"{ours / usually:.1f}", "3", ours >= 3 * usually
        stuck = made["no play"] / made["turns"]
        yield f"{game.rules.title}: turns with no play", f"{stuck:.1%}", "under 10%", stuck < 0.1


async def class_with_runs(file, pupils, terms):
    """Pupils differ in how many runs they do, since a record is stored only every few."""
    history = await History(file, Size(pupils, rounds=1, goes=0, doers=0), terms=0).make()
    for run in range(terms * (RUNS_IN_A_TERM + 8)):
        history.wall.now += 3 * DAY
        for place, (key, learner) in enumerate(zip(history.devices, history.learners, strict=True)):
            if run < terms * RUNS_IN_A_TERM + (terms - 1) * 4 + 2 * place:
                room = await history.room(key, "begin_run", learner_id=learner)
                while room.state.to_come and room.header.status != "finished":
                    answers = [given(history, room.state, at) for at in room.state.to_come]
                    await act(history.engine, room, key, "Reply", answers=answers)
    return history


def given(history, state, place):
    number = state.questions[place].answer + (history.luck.random() < 0.15)
    return {"place": place, "number": number, "ms": 3000}


async def class_grid(pupils):
    load_use_cases()
    with tempfile.TemporaryDirectory() as folder:
        classes = [await class_with_runs(Path(folder, f"{n}.db"), pupils, n) for n in (1, 10)]
        short, long, _ = await least_times(classes, lambda each: each.of_class("class_facts"), 7)
        for each in classes:
            each.engine.database.close()
    measure = f"The class's grid with ten times the history ({long / pupils:.1f} ms a pupil)"
    return [(measure, f"{long / short:.1f}", "at most 2", long <= 2 * short)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    missed = False
    print("| Measure | Result | Target |\n|---|--:|--:|")
    for rows in (
        lambda: diagnosis(40 if quick else 200),
        lambda: learning(6 if quick else 24),
        lambda: made_games(15 if quick else 60),
        lambda: asyncio.run(class_grid(2 if quick else 4)),
    ):
        for measure, result, target, is_met in rows():
            print(f"| {measure} | {result}{'' if is_met else ', missed'} | {target} |", flush=True)
            missed |= not is_met
    sys.exit(missed)


if __name__ == "__main__":
    main()
