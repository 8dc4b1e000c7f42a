"""Break a copy of the code in many small ways, and print each break that no quick test notices.

python -m tools.mutation --sample 200 --seed 1
"""

import argparse
import pickle
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from tools.mutation import trials
from tools.mutation.mutants import Mutant, draw
from tools.mutation.reach import ON_IMPORT, Passed, plan_for

ROOT = Path(__file__).resolve().parents[2]
SURVEYED = ROOT / ".pytest_cache/mutation-survey.pickle"
MUTATED = (
    *("games", "maths"),  # rules
    *("app/access", "app/core/caller.py", "app/core/needs.py"),  # access
    *("coach/games", "coach/reports", "rooms/recording.py", "storage/results.py"),  # results
    *(f"app/lessons/{name}.py" for name in ("corrections", "later_lessons", "mending", "stints")),
    *("coach/record", "app/learners/record.py"),  # records
    *("tournaments", "app/tournaments"),
)
TESTS = (
    *("app", "bots", "coach", "frozen", "games", "maths", "rooms", "solver", "tournaments"),
    *("sheets/reports/test_exports.py", "test_library.py", "words/test_notation.py"),
    *("words/test_languages.py", "cli/test_solve_and_check.py", "test_constants.py"),
)
TOO_SLOW = (
    *("app/lessons/test_whose_work_in_any_order.py", "app/tournaments/test_in_any_order.py"),
    *("app/school/test_class_files.py", "app/school/test_backups_and_moving.py"),
    *("app/printing", "rooms/test_workers.py", "solver/test_search.py"),
)


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--sample", type=int, default=200, help="how many mutants")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--seconds", type=float, default=30, help="of CPU, for each one's tests")
    parser.add_argument("--jobs", type=int, default=1, help="how many are tried at once")
    options = parser.parse_args()
    with in_a_copy_of(ROOT):
        mutants, population = draw(sources(), options.sample, options.seed)
        trials.warm_up()
        work = partial(count_in_own_copy, tests=survey(), seconds=options.seconds)
        numbered = list(enumerate(mutants, 1))
        shares = [dict(numbered[job :: options.jobs]) for job in range(options.jobs)]
        with ProcessPoolExecutor(options.jobs, get_context("fork")) as pool:
            caught = sum(pool.map(work, shares))
    print(f"Caught {caught} of {len(mutants)} ({caught / len(mutants):.1%}),", end=" ")
    print(f"drawn from {population:,} with seed {options.seed}.")
    return 0


@contextmanager
def in_a_copy_of(project: Path) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name in ("benchmarks", "docs", "src", "tests", "tools"):
            shutil.copytree(project / name, name)
        shutil.copy(project / "pyproject.toml", folder)
        sys.path[:0] = [str(Path.cwd() / "src"), str(Path.cwd())]
        sys.dont_write_bytecode = False
        yield


def sources() -> list[Path]:
    paths = [Path("src/dicemath", name) for name in MUTATED]
    return [file for path in paths for file in sorted(path.rglob("*.py")) or [path]]


def survey() -> list[Passed]:
    """It is kept for the next run. As it ages it may miss a catch, but it can never make one up."""
    known = pickle.loads(SURVEYED.read_bytes()) if SURVEYED.exists() else []
    tests = [*(f"tests/{name}" for name in TESTS), *(f"--ignore=tests/{name}" for name in TOO_SLOW)]
    outcomes = trials.survey(sources(), tests, known)
    passed = [each for each in outcomes if isinstance(each, Passed)]
    if not passed or ON_IMPORT in outcomes:
        sys.exit("The tests can't be loaded. Run pytest to see why.")
    SURVEYED.parent.mkdir(exist_ok=True)
    SURVEYED.write_bytes(pickle.dumps(passed))
    failing = [each for each in outcomes if isinstance(each, str)]
    print(f"{len(passed) - 1} tests will be used.", *(f"\nFailing already: {id}" for id in failing))
    return passed


def count_in_own_copy(mutants: dict[int, Mutant], tests: list[Passed], seconds: float) -> int:
    with in_a_copy_of(Path.cwd()):
        return count_caught(mutants, tests, seconds)


def count_caught(mutants: dict[int, Mutant], tests: list[Passed], seconds: float) -> int:
    planned = {n: (mutant, plan_for(mutant, tests, seconds)) for n, mutant in mutants.items()}
    catchers = {}
    for number, test in trials.catchers(planned, seconds):
        mutant, catchers[number] = mutants[number], test
        verdict = f"caught {test}" if test else f"SURVIVED\n{mutant.diff}"
        print(f"{number}. {mutant.file}:{mutant.line} {verdict}", flush=True)
    if untried := mutants.keys() - catchers.keys():
        sys.exit(f"The tests stopped, with {len(untried)} mutants still to try.")
    # A test that fails on the unchanged code too has caught nothing.
    claimed = [test for test in tests if test.id in catchers.values() and test.id != ON_IMPORT]
    unsound = {test.id for test in claimed} - trials.rerun(claimed)
    caught = sum(test is not None and test not in unsound for test in catchers.values())
    if unsound:
        print("Trying again without these, which fail on the unchanged code:", *unsound)
        again = {number: mutants[number] for number, test in catchers.items() if test in unsound}
        caught += count_caught(again, [test for test in tests if test.id not in unsound], seconds)
    return caught


if __name__ == "__main__":
    sys.exit(main())
