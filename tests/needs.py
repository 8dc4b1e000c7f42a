"""The programs that some tests need: one table, by which they are found and installed.

    python -m tests.needs install [NAME...]    install those that are absent, where that is possible
    python -m tests.needs report               say what is still absent; exit 1 if anything is

With PROGRAMS_ASKED_FOR naming an empty folder, a program is installed when a test first asks for
it, and the report covers only those. At the top it imports only the standard library, since it runs
while the rest is being installed.
"""

import faulthandler
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

CONDA_HOME = Path(sys.prefix, "programs")


@dataclass(frozen=True)
class Program:
    purpose: str
    commands: tuple[str, ...]  # any one will do
    apt: tuple[str, ...] = ()  # Debian's packages; beside `conda`, the libraries that it needs
    conda: tuple[str, ...] = ()  # conda-forge's packages, for what Debian lacks
    folders: str | None = None  # a pattern for where Debian keeps it off the PATH
    on_path: bool = True  # False where only the version in `conda` will do


# An environment variable of the same name in capitals, such as CHROMIUM, names another copy.
PROGRAMS = {
    "actionlint": Program("the check of the workflows", ("actionlint",), conda=("actionlint",)),
    "caddy": Program("the tests behind a proxy", ("caddy",), conda=("caddy",)),
    "chromium": Program(
        "the browser tests",
        # The first has no windows or toolbars, and so is much the quickest.
        ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
        apt=("chromium-headless-shell",),
    ),
    "docker-compose": Program(
        "the check of compose.yaml", ("docker-compose",), conda=("docker-compose",), on_path=False
    ),
    "firefox-102": Program(
        "the tests in Firefox 102",
        ("geckodriver",),  # Firefox is beside it
        apt=("libdbus-glib-1-2", "libgtk-3-0", "libasound2", "libxtst6"),
        conda=("firefox=102", "geckodriver"),
        on_path=False,
    ),
    "ip": Program("the test across networks", ("ip",), apt=("iproute2",), folders="usr/sbin"),
    "objdump": Program("the test of the built app", ("objdump",), apt=("binutils",)),
    "initdb": Program(
        "the PostgreSQL tests", ("initdb",), apt=("postgresql",), folders="usr/lib/postgresql/*/bin"
    ),
    "npm": Program("the JavaScript checks", ("npm",), apt=("npm",)),
    "soffice": Program("the tests in LibreOffice", ("soffice",), apt=("libreoffice-calc-nogui",)),
    "webkit": Program("the tests in WebKit", ("WebKitWebDriver",), apt=("webkit2gtk-driver",)),
    "xvfb": Program("WebKit's screen", ("Xvfb",), apt=("xvfb",)),
}


def find(name):
    """The program's path, or None."""
    program = PROGRAMS[name]
    if chosen := os.environ.get(name.upper().replace("-", "_")):
        return shutil.which(chosen)
    folders = [CONDA_HOME / name / "bin"]
    if program.folders:
        folders += sorted(Path("/").glob(program.folders), reverse=True)
    if program.on_path:
        folders += os.get_exec_path()
    path = os.pathsep.join(map(str, folders))
    return next(filter(None, (shutil.which(each, path=path) for each in program.commands)), None)


def provide(name):
    """The program's path, or None; after one try at installing it, in a run that does so."""
    if folder := os.environ.get("PROGRAMS_ASKED_FOR"):
        from filelock import FileLock

        if not (asked := Path(folder, name)).exists():
            faulthandler.cancel_dump_traceback_later()  # a long download is not a hung test
            with FileLock(Path(folder, "lock")):  # the workers take turns
                if not asked.exists():
                    install([name])
                    asked.touch()
    return find(name)


def need(name):
    """The program's path, for a test that cannot run without it."""
    return provide(name) or missing(name)


def missing(what):
    """Skip the test, except in CI, where nothing may be missing."""
    import pytest

    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def find_chromium():
    return provide("chromium")


def find_postgres():
    """The folder of PostgreSQL's server programs."""
    return (initdb := provide("initdb")) and Path(initdb).resolve().parent


def install(names):
    """Debian's packages only as root, and conda-forge's only where there is micromamba."""
    absent = {name: PROGRAMS[name] for name in names if not find(name)}
    packages = [package for program in absent.values() for package in program.apt]
    if packages and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print(f"Installing {', '.join(packages)}.", flush=True)
        apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
        _quietly(*apt, "update")
        _quietly(*apt, "install", "-y", "--no-install-recommends", *packages)
    for name, program in absent.items():
        if program.conda and shutil.which("micromamba"):
            print(f"Installing {', '.join(program.conda)}.", flush=True)
            create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge"]
            _quietly(*create, "--prefix", CONDA_HOME / name, *program.conda)


def report():
    """What to tell somebody whose machine lacks programs; empty if it has them all."""
    folder = os.environ.get("PROGRAMS_ASKED_FOR")
    wanted = [name for name in PROGRAMS if not folder or Path(folder, name).exists()]
    absent = {name: PROGRAMS[name] for name in wanted if not find(name)}
    if not absent:
        return ""
    lines = [f"Not run: {', '.join(program.purpose for program in absent.values())}."]
    if packages := [package for program in absent.values() for package in program.apt]:
        lines.append(f"On Debian:  sudo apt install {' '.join(packages)}")
    if packages := [package for program in absent.values() for package in program.conda]:
        lines.append(f"With micromamba on the PATH, the next run installs {', '.join(packages)}.")
    return "\n".join([*lines, f"Or put these on the PATH yourself: {', '.join(absent)}."])


def _quietly(*command):
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(command, env=unattended, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    if sys.argv[1:2] == ["install"]:
        install(sys.argv[2:] or PROGRAMS)
    else:
        sys.exit(report() or None)
