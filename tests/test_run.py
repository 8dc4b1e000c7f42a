"""run.py sets itself up, and names the true cause when it cannot."""

import os
import shutil
import socket
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import run
from tests import needs

ROOT = Path(__file__).parents[1]
# A build backend of the project's own, so that pip needs no index to read its dependencies.
BACKEND = """
from pathlib import Path

def build_editable(*_, **__): ...

def prepare_metadata_for_build_editable(folder, config_settings=None):
    (info := Path(folder, "dicemath-1.dist-info")).mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\\nName: dicemath\\nVersion: 1\\n"
                                   "Requires-Dist: typst>=0.15\\n")
    return info.name
"""


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """run.py, beside a project that needs Typst alone."""
    folder = tmp_path_factory.mktemp("clone")
    shutil.copy(ROOT / "run.py", folder)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "requirements.lock").write_text("typst==0.15.2\n")
    (folder / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )
    return folder


def failure_of(clone, **pip):
    ours = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    ours |= {"PIP_CONFIG_FILE": os.devnull, "no_proxy": "*", **pip}
    ran = subprocess.run([sys.executable, clone / "run.py"], env=ours, capture_output=True)
    assert ran.returncode == 1
    return ran.stderr.decode()


def test_a_missing_wheel_is_not_blamed_on_the_connection(clone, tmp_path):
    zipfile.ZipFile(tmp_path / "typst-0.15.2-cp38-abi3-other_system.whl", "w").close()
    (tmp_path / "typst-0.15.2.tar.gz").touch()
    said = failure_of(clone, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(tmp_path))
    assert "typst has no ready-made package for Python 3." in said
    assert "connection" not in said


def test_a_lost_connection_is(clone):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        assert "Check the connection" in failure_of(clone, PIP_INDEX_URL=index, PIP_RETRIES="1")


@pytest.mark.parametrize("system", ["win32", "win-arm64"])
def test_windows_is_told_which_python_has_every_wheel(monkeypatch, system):
    monkeypatch.setattr("sysconfig.get_platform", lambda: system)
    assert "(x64) Python" in run.why_pip_failed("No matching distribution found for typst>=0.15")


def test_an_installed_package_called_tests_is_not_taken_for_ours(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "__init__.py").write_text("raise SystemExit('a stranger')")
    options = {"env": os.environ | {"PYTHONPATH": str(tmp_path)}, "cwd": ROOT, "text": True}
    for command, said in (("run.py build", "Usage"), ("-c __import__('tests.needs')", "")):
        ran = subprocess.run([sys.executable, *command.split()], capture_output=True, **options)
        assert ran.stderr.partition(":")[0] == said


def test_absent_programs_are_listed_with_the_way_to_get_them(monkeypatch):
    old = needs.Program("the old tests", ("python3",), ("libold",), ("old=1",), on_path=False)
    monkeypatch.setattr(needs, "PROGRAMS", {"old": old})
    monkeypatch.delenv("PROGRAMS_ASKED_FOR", raising=False)
    for part in ("Not run: the old tests.", "apt install libold", "installs old=1"):
        assert part in needs.report()
    monkeypatch.setenv("OLD", sys.executable)
    assert (needs.find("old"), needs.report()) == (sys.executable, "")


def test_a_program_is_installed_when_a_test_asks_for_it_and_only_tried_once(monkeypatch, tmp_path):
    def install(names):
        tried.extend(names)
        if names == ["good"]:
            monkeypatch.setenv("GOOD", sys.executable)

    tried, names = [], ("good", "broken", "unused")
    programs = {name: needs.Program(f"the {name} tests", ("no-such-command",)) for name in names}
    monkeypatch.setattr(needs, "PROGRAMS", programs)
    monkeypatch.setattr(needs, "install", install)
    monkeypatch.setenv("PROGRAMS_ASKED_FOR", str(tmp_path))
    assert needs.report() == ""
    assert [needs.provide(name) for name in ("good", "broken") * 2] == [sys.executable, None] * 2
    assert tried == ["good", "broken"]
    assert needs.report().startswith("Not run: the broken tests.\n")


@pytest.mark.parametrize("chosen", [[], ["tests/maths"]])
def test_only_the_whole_run_installs_everything_first(monkeypatch, chosen):
    @contextmanager
    def start(command, **_):
        steps.append(command[-1])
        yield
        steps.append("installed")

    def run_tests(arguments):
        steps.append(("tests", arguments, "PROGRAMS_ASKED_FOR" in os.environ))
        return []

    steps = []
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(subprocess, "Popen", start)
    monkeypatch.setattr(run, "make_venv", lambda: None)
    monkeypatch.setattr(run, "install_dicemath", lambda _: None)
    monkeypatch.setattr(run, "python_checks", list)
    monkeypatch.setattr(run, "javascript_checks", list)
    monkeypatch.setattr(run, "failures_of_tests", run_tests)
    assert run.test(chosen) == 0
    first = [] if chosen else ["install", "installed"]
    assert steps == [*first, ("tests", chosen, bool(chosen))]


@pytest.mark.parametrize("failing", ["python_checks", "javascript_checks"])
def test_a_check_that_fails_beside_the_tests_is_shown_and_fails_the_run(
    monkeypatch, capfd, failing
):
    monkeypatch.setattr(run, "NEEDS", [sys.executable, "-c", "pass"])
    monkeypatch.setattr(run, "make_venv", lambda: None)
    monkeypatch.setattr(run, "install_dicemath", lambda _: None)
    monkeypatch.setattr(run, "failures_of_tests", lambda _: [])
    for checks in ("python_checks", "javascript_checks"):
        monkeypatch.setattr(run, checks, list)
    monkeypatch.setattr(run, failing, lambda: [[sys.executable, "-c", "exit('bad ' + 'type')"]])
    assert run.test([]) == 1
    assert "bad type" in capfd.readouterr().out
