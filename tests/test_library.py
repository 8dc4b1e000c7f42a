"""The examples in docs/library.md, and the library's promise to be light."""

import doctest
import re
import shlex
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from types import ModuleType

import pytest
from typer.testing import CliRunner

import dicemath
from dicemath.cli import app

PAGE = (Path(__file__).parents[1] / "docs" / "library.md").read_text(encoding="utf-8")


def blocks(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL))


def test_the_python_examples():
    examples = doctest.DocTestParser().get_doctest(blocks("pycon"), {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


@pytest.mark.parametrize(
    "example", blocks("console").split("$ dicemath ")[1:], ids=lambda e: e[:30]
)
def test_the_command_examples(example):
    command, _, printed = example.partition("\n")
    assert CliRunner().invoke(app, shlex.split(command)).output == printed


@pytest.mark.parametrize("line", blocks("sh").splitlines())
def test_the_play_examples_lack_only_a_terminal(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("board.csv").write_text("1,2,3\n4,5,6\n7,8,9\n")
    assert CliRunner().invoke(app, shlex.split(line)[1:]).exception.code == "no_terminal"


def test_the_library_loads_only_the_standard_library_and_ships_its_types():
    program = "import sys; known = {*sys.modules}; import dicemath; print(*{*sys.modules} - known)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"dicemath"}
    assert files("dicemath").joinpath("py.typed").is_file()


def test_the_library_has_just_the_names_that_its_page_gives():
    found = {name for name, value in vars(dicemath).items() if not isinstance(value, ModuleType)}
    assert {name for name in found if not name.startswith("_")} == set(dicemath.__all__)
    assert all(re.search(rf"`{name}[`(]", PAGE) for name in dicemath.__all__)
