"""Run dicemath from a clone. Both commands set themselves up, in a .venv folder beside this file.

python3 run.py          play; any arguments go to dicemath, as in `run.py serve --lan`
python3 run.py test     run every check and test; any arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from tests.needs import find_chromium, find_postgres

if TYPE_CHECKING:
    Command = list[str | Path]

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
APT = "sudo apt install"
# Debian's package for each program that the tests need, how to find it, and what it is for.
PROGRAMS = {
    "chromium": (find_chromium, "the browser tests"),
    "postgresql": (find_postgres, "the PostgreSQL tests"),
    "npm": (lambda: shutil.which("npm"), "the JavaScript checks"),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file must explain itself to older Pythons
        sys.exit("dicemath needs Python 3.11 or newer.")
    # Packages are installed uncompiled, which is quicker; what gets used is compiled once.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    install_dicemath("")
    game = subprocess.Popen([PYTHON, "-m", "dicemath", *arguments])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the game too, which saves first
    signal.signal(signal.SIGTERM, lambda *_: game.terminate())
    return game.wait()


def test(arguments: list[str]) -> int:
    with ThreadPoolExecutor() as meanwhile:
        meanwhile.submit(install_programs)
        install_dicemath("[dev,postgres]")
    checks = [] if arguments else python_checks() + javascript_checks()
    # By file, since a file's tests share one browser.
    checks.append([PYTHON, "-m", "pytest", "-q", "-n", "auto", "--dist", "loadfile", *arguments])
    failed = [name_of(check) for check in checks if not passes(check)]
    if absent := absent_programs():
        print(f"\nNot run: {', '.join(PROGRAMS[name][1] for name in absent)}.")
        print(f"On Debian or Ubuntu, install what they need with:  {APT} {' '.join(absent)}")
        print("Elsewhere, put Chromium or Chrome, PostgreSQL's initdb, and npm on the PATH.")
        if os.environ.get("CI"):
            failed += absent
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEverything that ran has passed.")
    return 1 if failed else 0


def python_checks() -> list[Command]:
    ruff = BIN / "ruff"
    return [[ruff, "check"], [ruff, "format", "--check"], [BIN / "mypy"], [BIN / "lint-imports"]]


def javascript_checks() -> list[Command]:
    if not (npm := shutil.which("npm")):
        return []
    return [[npm, "ci", "--no-audit", "--no-fund"], [npm, "run", "--silent", "check"]]


def passes(check: Command) -> bool:
    print(f"\n== {name_of(check)}", flush=True)
    return subprocess.run(check, cwd=ROOT).returncode == 0


def name_of(check: Command) -> str:
    return " ".join([Path(check[0]).stem, *map(str, check[1:3])])


def install_dicemath(extras: str) -> None:
    """Once for each state of the lock file."""
    wanted = b"".join(
        (ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock")
    )
    stamp = VENV / f"installed-{hashlib.sha256(wanted + extras.encode()).hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up. This happens once, and needs the internet.", flush=True)
    if not shutil.which("pip", path=BIN):
        insist(
            [sys.executable, "-m", "venv", VENV],
            f"Couldn't make {VENV}. On Debian or Ubuntu, first run:  {APT} python3-venv",
        )
    pip = ["-m", "pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check"]
    insist(
        [PYTHON, *pip, "--constraint", "requirements.lock", "--editable", f".{extras}"],
        "Couldn't install what dicemath needs. Check the connection, then run this again.",
    )
    stamp.touch()


def insist(command: Command, otherwise: str) -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(otherwise)


def install_programs() -> None:
    """Only as root: anyone else is told what to install."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if (absent := absent_programs()) and is_root and shutil.which("apt-get"):
        print(f"Installing {', '.join(absent)}.", flush=True)
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "-y", "--no-install-recommends", *absent]):
            subprocess.run(["apt-get", "-qq", *step], env=unattended, stdout=subprocess.DEVNULL)


def absent_programs() -> list[str]:
    return [name for name, (find, _) in PROGRAMS.items() if not find()]


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
