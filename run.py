"""Run dicemath from a clone. Each command sets itself up, in a .venv folder beside this file.

python3 run.py                           play; any arguments go to dicemath: `run.py serve --lan`
python3 run.py test                      run every check and test; any arguments go to pytest
python3 run.py build WHAT --output DIR   build something to hand out; `run.py build` lists them
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Command = list[str | Path]

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
NEEDS: Command = [PYTHON, "-m", "tests.needs"]
TEST_EXTRAS = "[dev,postgres]"
# What `build` makes: the module that does it, the extras which that needs, and what it is.
BUILDS: dict[str, tuple[str, str, str]] = {
    "site": ("tools.site.build", "[site]", "static files that play offline, with no server"),
    "app": ("tools.build_app", "[app]", "a program for this system, which needs no Python"),
    "windows-app": ("tools.build_windows", "[dev]", "the same for Windows, made on Linux by Wine"),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file must explain itself to older Pythons
        sys.exit("dicemath needs Python 3.11 or newer.")
    # Packages are installed uncompiled, which is quicker; what gets used is compiled once.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] == ["build"]:
        return build(arguments[1:])
    install_dicemath("")
    game = subprocess.Popen([PYTHON, "-m", "dicemath", *arguments])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the game too, which saves first
    signal.signal(signal.SIGTERM, lambda *_: game.terminate())
    return game.wait()


def build(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in BUILDS:
        choices = "".join(f"\n  {name:<12} {about}" for name, (_, _, about) in BUILDS.items())
        sys.exit(f"Usage: python3 run.py build WHAT --output DIR, where WHAT is one of:{choices}")
    module, extras, _ = BUILDS[arguments[0]]
    install_dicemath(extras)
    # In the caller's folder, so that a relative --output means what they expect.
    with_tools = {**os.environ, "PYTHONPATH": str(ROOT)}
    return subprocess.run([PYTHON, "-P", "-m", module, *arguments[1:]], env=with_tools).returncode


def test(arguments: list[str]) -> int:
    make_venv()
    if arguments:
        install_dicemath(TEST_EXTRAS)
        with tempfile.TemporaryDirectory() as asked_for:
            os.environ["PROGRAMS_ASKED_FOR"] = asked_for  # see tests/needs.py
            failed = failures_of_tests(arguments)
    else:
        # A check keeps only one core busy, so they run beside the installing and the tests.
        with ThreadPoolExecutor(1) as beside:
            with subprocess.Popen([*NEEDS, "install"], cwd=ROOT):
                install_dicemath(TEST_EXTRAS)
                python = beside.submit(failures_of, python_checks(), held=True)
            javascript = beside.submit(failures_of, javascript_checks(), held=True)
            failed = failures_of_tests([]) + python.result() + javascript.result()
    print(f"Failed: {', '.join(failed)}" if failed else "Everything that ran has passed.")
    return 1 if failed else 0


def failures_of_tests(arguments: list[str]) -> list[str]:
    # By file, since a file's tests share one browser, and in the order that conftest.py gives.
    shared_out = ["-n", "auto", "--dist", "loadfile", "--no-loadscope-reorder"]
    failed = failures_of([[PYTHON, "-m", "pytest", "-q", *shared_out, *arguments]])
    print(flush=True)
    if subprocess.run([*NEEDS, "report"], cwd=ROOT).returncode and os.environ.get("CI"):
        failed.append("absent programs")
    return failed


def python_checks() -> list[Command]:
    ruff = BIN / "ruff"
    return [[ruff, "check"], [ruff, "format", "--check"], [BIN / "mypy"], [BIN / "lint-imports"]]


def javascript_checks() -> list[Command]:
    if not (npm := shutil.which("npm")):
        return []
    return [[npm, "ci", "--no-audit", "--no-fund"], [npm, "run", "--silent", "check"]]


def failures_of(checks: list[Command], held: bool = False) -> list[str]:
    return [name_of(check) for check in checks if not passes(check, held)]


def passes(check: Command, held: bool) -> bool:
    """What a `held` check says is printed in one piece, when it ends."""
    heading = f"\n== {name_of(check)}\n".encode()
    if held:
        ran = subprocess.run(check, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        show(heading + ran.stdout)
    else:
        show(heading)
        ran = subprocess.run(check, cwd=ROOT)
    return ran.returncode == 0


def show(said: bytes) -> None:
    sys.stdout.buffer.write(said)
    sys.stdout.buffer.flush()


def name_of(check: Command) -> str:
    return " ".join([Path(check[0]).stem, *map(str, check[1:3])])


def make_venv() -> None:
    """Afresh if it is half made, or if the Python that made it has gone."""
    if shutil.which("python", path=BIN) and shutil.which("pip", path=BIN):
        return
    if subprocess.run([sys.executable, "-m", "venv", "--clear", VENV]).returncode:
        sys.exit(
            f"Couldn't make {VENV}. On Debian or Ubuntu, first run:  sudo apt install python3-venv"
        )


def install_dicemath(extras: str) -> None:
    """Once for each state of the lock file, and again if this folder has moved."""
    make_venv()
    files = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock")]
    wanted = hashlib.sha256(b"".join([*files, os.fsencode(ROOT), extras.encode()]))
    stamp = VENV / f"installed-{wanted.hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up. This happens once, and needs the internet.", flush=True)
    pip = ["-m", "pip", "install", "--no-compile", "--disable-pip-version-check"]
    # Without a wheel, pip would spend minutes failing to compile Rust.
    what = ["--only-binary=:all:", "--constraint", "requirements.lock", "--editable", f".{extras}"]
    ran = subprocess.run(
        [PYTHON, *pip, *what],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if ran.returncode:
        print(*ran.stdout.splitlines()[-20:], sep="\n", flush=True)
        sys.exit(f"\nCouldn't install what dicemath needs. {why_pip_failed(ran.stdout)}")
    stamp.touch()


def why_pip_failed(output: str) -> str:
    if "No space left" in output or "not enough space" in output:
        return "The disk is full."
    # First, since pip also finds "no matching distribution" when it cannot reach the index.
    if re.search(r"CERTIFICATE_VERIFY_FAILED|SSLError", output):
        return "A filter on this network may be in the way: try another, or ask your IT staff."
    if re.search(r"Retrying|Connect\w*Error|ProxyError|timed out", output):
        return "Check the connection, then run this again."
    lacking = r"(?:No matching distribution found for|requested \(constraint\)) ([\w.-]+)"
    if package := re.search(lacking, output):
        system = sysconfig.get_platform()
        advice = (
            "Install the 64-bit (x64) Python, which Arm computers run too"
            if system in ("win32", "win-arm64")
            else "Install an earlier Python (3.11 or newer), for a 64-bit system"
        )
        return (
            f"{package[1]} has no ready-made package for Python {platform.python_version()} on "
            f"{system}. {advice}; then delete {VENV}, and run this again."
        )
    return "What pip said is above."


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
