"""What the built app runs."""

import multiprocessing
import os
import platform
import subprocess
import sys


def hand_over() -> bool:
    """While a Mac app runs, a double click on it does nothing. So it starts a copy, and ends."""
    if sys.argv[1:] or platform.system() != "Darwin" or os.environ.get("DICEMATH_HANDED_OVER"):
        return False
    env = os.environ | {"DICEMATH_HANDED_OVER": "1", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    subprocess.Popen([sys.executable], env=env, start_new_session=True)
    return True


if __name__ == "__main__":
    multiprocessing.freeze_support()  # the workers are this same program, started again
    if not hand_over():
        from dicemath.cli import main

        main()
