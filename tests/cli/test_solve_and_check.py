import json
import os
import re
import subprocess
import sys
from importlib.metadata import version

import pytest

from dicemath import solver
from dicemath.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    """Run a command line in this process, and give its status, stdout and stderr."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["dicemath", *words])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return run


def on_a_terminal(*words, columns=80, **environment):
    pexpect = pytest.importorskip("pexpect")
    if not hasattr(pexpect, "spawn"):
        pytest.skip("This system has no pseudo-terminals.")
    inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS")}
    child = pexpect.spawn(
        sys.executable,
        ["-m", "dicemath", *words],
        env=inherited | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | environment,
        dimensions=(24, columns),
        encoding="utf-8",
    )
    with child:
        return child.read()


@pytest.mark.parametrize("dice", [["2", "3", "4"], ["2,3,4"], ["2, 3", "4"]])
@pytest.mark.parametrize("target", ["40", "6^2+4", "40,0"])
def test_solve_as_json(run, dice, target):
    status, out, _ = run("solve", *dice, "--target", target, "--json")
    ways = [{"equation": "3^4 / 2", "value": "81/2"}]
    assert (status, json.loads(out)) == (0, {"distance": "1/2", "complete": True, "ways": ways})


def test_solve_for_a_person(run):
    assert run("solve", "2", "3", "4", "--target", "7^2") == (
        0,
        "49 can be made in 1 way.\nDifficulty: medium\n\n  (3 + 4)² = 49\n\n"
        "Step by step:\n  3 + 4 = 7\n  7² = 49\n",
        "",
    )


def test_solve_names_the_closest_on_both_sides(run):
    assert "The closest is 6 or 8, which is 1 away" in run("solve", "2", "4", "--target", "7")[1]


def test_solve_takes_its_options(run):
    options = "--target", "-3", "--ops", "-x", "--use", "some", "--limit", "1"
    status, out, _ = run("solve", "1", "2", "5", *options)
    assert (status, out.splitlines()[0]) == (0, "−3 can be made in more than 1 way.")
    assert "2 − 5 = −3" in out


@pytest.mark.parametrize(
    "words",
    [
        ["-2+3+4", "--dice", "2", "3", "4"],
        ["--dice", "2", "3", "4", "3+4-2"],
        ["3+4-2", "--dice=2", "3", "4"],
        ["3+4-2 = 5", "--dice", "2,3,4"],
    ],
)
def test_check_as_json(run, words):
    assert run("check", *words, "--json")[:2] == (0, '{"valid": true, "value": "5"}\n')


def test_check_says_how_far_off(run):
    words = "check", "3^4/2", "--dice", "2,3,4", "--target", "49"
    assert run(*words)[1] == (
        "3⁴ ÷ 2 = 40.5\n\nStep by step:\n  3⁴ = 81\n  81 ÷ 2 = 40.5\n\n"
        "That is 8.5 below the target, 49.\n"
    )
    assert json.loads(run(*words, "--json")[1])["distance"] == "17/2"


def test_a_refusal_as_json(run):
    status, out, err = run("check", "7^2", "--dice", "2,3,4", "--json")
    message = "No die shows 7. Your dice are 2, 3 and 4."
    assert (status, err) == (1, "")
    assert json.loads(out) == {"valid": False, "code": "wrong_dice", "message": message}


@pytest.mark.parametrize(
    ("text", "shown", "carets"),
    [
        ("2+34", "2+34", "  ^^"),
        ("2+3+", "2+3+", "    ^"),
        ("（２＋３）＊５", "（２＋３）＊５", " " * 12 + "^^"),
        ("[red]\x1b2", "[red] 2", " ^^^"),
    ],
)
def test_a_caret_stands_under_the_mistake(run, text, shown, carets):
    status, out, err = run("check", text, "--dice", "2,3,4")
    assert (status, out, err.splitlines()[:2]) == (1, "", [f"  {shown}", f"  {carets}"])


def test_a_wrong_result_comes_with_the_working(run):
    assert "16 × 3 = 48" in run("check", "4^2*3 = 49", "--dice", "2,3,4")[2]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("solve 6 6 6 --ops ^ --target 1", 1, "no equation"),
        ("solve 2 --target 1", 1, "2 to 6 dice"),
        ("solve 2 -3 --target 1", 1, "0 to 1000"),
        ("solve 2 3 --target 1 --ops %", 1, "operations"),
        ("solve 2 three --target 1", 2, "whole numbers"),
        ("solve 2 3 --target soon", 2, "like 49"),
        ("solve 2 3 --target 1 --use most", 2, "--use"),
        ("solve 2 3", 2, "--target"),
        ("check 2+3", 2, "--dice"),
    ],
)
def test_failures_name_their_cause_on_stderr(run, line, status, cause):
    outcome, out, err = run(*line.split())
    assert (outcome, out) == (status, "")
    assert cause in err


@pytest.mark.skipif(sys.flags.dev_mode, reason="Development mode shows tracebacks on purpose.")
def test_even_a_bug_gives_no_traceback(run, monkeypatch):
    monkeypatch.setattr(solver, "solve", lambda *_: 1 / 0)
    status, _, err = run("solve", "2", "3", "--target", "5")
    assert (status, err) == (1, "Something went wrong: ZeroDivisionError('division by zero')\n")


def test_version_help_and_completion(run):
    assert run("--version")[:2] == (0, f"dicemath {version('dicemath')}\n")
    assert "--install-completion" in run("--help")[1]
    for command in ("solve", "check"):
        status, out, _ = run(command, "--help")
        examples = [line for line in out.splitlines() if line.startswith(f"    dicemath {command}")]
        assert (status, out.isascii(), len(examples) > 1) == (0, True, True)


def test_the_shell_can_complete_an_option(run, monkeypatch):
    monkeypatch.setenv("_DICEMATH_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "dicemath solve 2 3 --ta")
    monkeypatch.setenv("COMP_CWORD", "4")
    assert run()[1].split() == ["--target"]


def test_colour_on_a_terminal_unless_refused():
    words = "check", "2+3", "--dice", "2,3"
    assert "32m2 + 3 = 5" in on_a_terminal(*words)
    assert "32m" not in on_a_terminal(*words, NO_COLOR="1")


def test_a_narrow_ascii_terminal():
    text = "2¹⁰×" * 9 + "!" + "+3" * 20
    words = "check", text, "--dice", "2,3"
    shown = on_a_terminal(*words, columns=30, PYTHONIOENCODING="ascii")
    typed, carets, *_ = lines = re.sub(r"\x1b\[[\d;]*m", "", shown).splitlines()
    assert max(map(len, lines)) <= 30
    assert "2^10*!+3" in typed
    assert typed[carets.index("^")] == "!"


def test_solving_loads_nothing_heavy_and_survives_a_legacy_encoding():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "dicemath",
        "solve",
        "2,3,4",
        "--target=40",
    ]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "3^4 / 2 = 40.5" in done.stdout
    assert "dicemath.solver" in loaded
    assert not loaded & {
        "starlette",
        "uvicorn",
        "sqlalchemy",
        "typst",
        "openpyxl",
        "prompt_toolkit",
    }


def test_any_of_the_dice_and_whole_steps(run):
    _, out, _ = run("solve", "3", "5", "9", "--target", "9", "--use", "any", "--json")
    assert json.loads(out)["ways"][0] == {"equation": "9", "value": "9"}
    assert run("solve", "3", "5", "9", "--target", "9", "--use", "any")[0] == 0
    assert run("check", "9+3-5", "--dice", "3,5,9", "--whole")[0] == 0
    status, out, _ = run("check", "3-5+9", "--dice", "3,5,9", "--whole", "--json")
    assert (status, json.loads(out)["code"]) == (1, "not_whole")
