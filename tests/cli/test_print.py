import os
import sys

import pytest
from typer.testing import CliRunner

from dicemath.cli import app, saving
from dicemath.games.classroom import CLASSROOM
from dicemath.games.rows import ROWS
from dicemath.words.errors import DiceMathError
from tests.sheets.reading import entered, pages_of, says, small_boards


@pytest.fixture
def output(tmp_path):
    return tmp_path / "sheet.pdf"


def run(words, output, **given):
    return CliRunner().invoke(app, ["print", *words.split(), "--output", str(output)], **given)


@pytest.mark.parametrize(
    ("words", "pages"),
    [
        ("tables", 1),
        ("facts --tables 6,7", 2),
        ("facts --tables 2-5 --tables 10 --no-key", 1),
        ("cards --pieces cards", 1),
        ("rules --game rows", 1),
        ("scores --name Sam --preset quick", 1),
        ("worksheet --count 1", 2),
    ],
)
def test_each_sheet_is_saved(words, pages, output):
    result = run(f"{words} --code FOX-4821", output, env={"DICEMATH_PAPER": "Letter"})
    assert result.stdout.startswith(f"Saved {output}: {pages} page")
    assert [page.height for page in pages_of(output.read_bytes())] == [792] * pages
    assert list(output.parent.iterdir()) == [output]


def test_a_board_takes_its_flags(output):
    run("board --preset advanced --dice 3d8 --ops +x --small-boards 4 --title Oak", output)
    [page] = pages_of(output.read_bytes())
    settings = entered(page, ROWS)
    assert (settings.dice, settings.ops, settings.boards) == ((8, 8, 8), "+*", 4)
    assert not settings.chain and says(page, "Oak")


def test_a_worksheet_takes_its_flags(output):
    run("worksheet --count 2 --difficulty easy --target 25,16 --target 9", output)
    _, page = pages_of(output.read_bytes())
    settings = entered(page, CLASSROOM)
    assert (settings.difficulty, settings.targets, settings.rolls) == ("easy", (9, 16, 25), "close")


def test_a_worksheet_links_to_the_public_address(output):
    run("worksheet --count 1 --no-key --code FOX-4821 --public-url https://school.example/", output)
    [page] = pages_of(output.read_bytes())
    [link] = page.hyperlinks
    assert link["uri"].startswith("https://school.example/play/powers,classroom?")


def test_an_own_board_comes_from_a_file_with_its_warnings(output, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text("1,2,3\n4,5,6\n7,8,99\n")
    assert "never make 99" in run("board --board mine.csv", output).stderr
    assert small_boards(pages_of(output.read_bytes())[0])[0] == ((1, 2, 3, 4, 5, 6, 7, 8, 99),)
    assert "Can't read gone.csv" in str(run("board --board gone.csv", output).exception)


def test_only_the_list_of_house_rules_needs_no_output():
    listed = CliRunner().invoke(app, ["print", "board", "--set", "help"])
    assert listed.exit_code == 0 and "saved_turns" in listed.stdout
    refused = CliRunner().invoke(app, ["print", "board"])
    assert refused.exit_code == 2 and "--output" in refused.stderr


def test_a_file_is_replaced_only_when_asked(output):
    output.write_text("mine")
    assert "--force" in str(run("cards", output).exception)
    assert output.read_text() == "mine"
    run("cards --force", output)
    assert output.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("agreed", [True, False])
def test_at_a_terminal_it_asks(agreed, output, monkeypatch):
    output.write_text("mine")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda *_, **__: agreed)
    if agreed:
        assert saving.check_destination(output, force=False)
    else:
        with pytest.raises(DiceMathError, match="already exists"):
            saving.check_destination(output, force=False)


def test_a_file_that_appears_during_the_work_is_kept(output):
    replace = saving.check_destination(output, force=False)
    output.write_text("mine")
    with pytest.raises(DiceMathError, match="already exists"):
        saving.save(output, b"new", replace)
    assert [file.read_text() for file in output.parent.iterdir()] == ["mine"]


def test_a_full_disk_leaves_the_old_file_and_no_other(output, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    output.write_text("mine")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in str(run("cards --force", output).exception)
    assert [file.read_text() for file in output.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("words", "place", "said"),
    [
        ("board --count 301", "x.pdf", "300"),
        ("rules --code nonsense", "x.pdf", "round code"),
        ("rules", "nowhere/x.pdf", "no folder"),
        ("rules --force", ".", "not a file"),
    ],
)
def test_a_refusal_writes_nothing(words, place, said, tmp_path):
    refusal = run(words, tmp_path / place).exception
    assert isinstance(refusal, DiceMathError) and said in refusal.message
    assert not list(tmp_path.iterdir())
