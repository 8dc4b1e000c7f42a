"""No text in the source bypasses the catalogue, and every message can be filled in."""

import ast
import re
from collections import defaultdict

import pytest

from dicemath.words.catalogue import placeholders
from tests.words import javascript_faults, python_faults
from tools.words import javascript, python
from tools.words.catalogues import all_uses, sources

NOT_CHECKED = (
    # The terminal's own text, and the log's, which stay in English.
    *("cli/", "web/launch.py", "web/listening.py", "web/logs.py"),
    *("storage/backups.py", "storage/backup_folder.py"),
    *("games/kit/old_mistakes.py", "games/practice/upgrades.py"),  # they read what format 1 stored
    *("words/", "page/lib/words.js", "page/generated/"),
)
# Functions of other files whose text only a terminal shows, or nobody.
FOR_THE_TERMINAL = {
    "app/school/housekeeping.py": ("_logging_trouble",),
    "storage/faults.py": ("cannot_open", "is_damage"),
    "web/network.py": ("__post_init__",),
    "web/prefixes.py": ("check_distinct",),
}


def is_for_the_terminal(file, source, line):
    return file in FOR_THE_TERMINAL and any(
        getattr(node, "name", None) in FOR_THE_TERMINAL[file]
        and isinstance(node, ast.FunctionDef)
        and node.lineno <= line <= node.end_lineno
        for node in ast.walk(ast.parse(source))
    )


def faults_of(use, given):
    if not use.is_literal:
        yield "its template is not a literal"
        return
    wanted = placeholders(use.id) | placeholders(use.plural or "")
    free = {"count"} if use.plural else set()
    if not all(name.isidentifier() for name in wanted):
        yield "a placeholder is not a plain name"
    elif given is not None and given - free != wanted - free:
        yield f"it has the placeholders {sorted(wanted)}, but is given {sorted(given)}"
    if use.file.endswith(".js") and re.search("[{}]", re.sub(r"\{\w+\}", "", use.id)):
        yield "the page fills in only {name}"


@pytest.fixture(scope="module")
def uses():
    return list(all_uses())


@pytest.mark.parametrize(
    ("suffix", "finder"), [(".py", python_faults), (".js", javascript_faults)], ids=["py", "js"]
)
def test_no_text_bypasses_the_catalogue(suffix, finder):
    found = [
        f"{file}:{line}: {fault}"
        for file, source in sources(suffix).items()
        if not file.startswith(NOT_CHECKED)
        for line, fault in finder.faults_in(source)
        if not is_for_the_terminal(file, source, line)
    ]
    assert not found, "\n".join(found)


def test_every_template_is_a_literal_whose_placeholders_are_its_arguments(uses):
    filled = [(use.file, use.line, use, use.arguments) for use in uses]
    phrases = {use.context: use for use in uses if use.function.startswith("phrase")}
    for file, line, name, given in python_faults.phrase_calls(sources(".py")):
        filled.append((file, line, phrases[name], given))
    found = [
        f"{file}:{line}: {fault}"
        for file, line, use, given in filled
        for fault in faults_of(use, given)
    ]
    assert not found, "\n".join(found)


def test_a_message_has_one_plural(uses):
    """A catalogue finds a message by its singular alone."""
    plurals = defaultdict(dict)
    for use in uses:
        plurals[use.context, use.id][use.plural] = f"{use.file}:{use.line}"
    assert not {key: found for key, found in plurals.items() if len(found) > 1}


@pytest.mark.parametrize(
    "source",
    [
        'DiceMathError("full", "no")',
        'DiceMathError("full", message=f"{seats}")',
        'DiceMathError("full", str(error))',
        'def refuse(why: str):\n DiceMathError("full", why)',
        'WHY = "no"\nDiceMathError("full", msg("No.") if full else WHY)',
        'msg("{name} wins!", name="you" if mine else name)',
        "Message(text, {})",
        'hint = f"Try adding {a} first"',
    ],
)
def test_these_faults_are_found_in_python(source):
    assert len(list(python_faults.faults_in(source))) == 1


@pytest.mark.parametrize(
    "source",
    [
        'h("p", null, "wins")',
        'h("p", null, won && [t("Yes"), `${n} stars`])',
        'h("button", {"aria-label": open ? t("Shut") : "open"})',
        'toast(refusal?.message ?? "oops")',
        't("{name} wins!", {name: mine ? "you" : name})',
        'const LEVELS = [t("Easy"), "Hard"]',
        'h("p", null, "Start")',
    ],
)
def test_these_faults_are_found_in_javascript(source):
    assert len(list(javascript_faults.faults_in(source))) == 1


@pytest.mark.parametrize(
    ("reader", "file", "source"),
    [
        (python, "a.py", 'msg(f"{n} stars")'),
        (python, "a.py", 'msg("{n} stars", m=1)'),
        (python, "a.py", 'msg_n("A star", "{n} stars", 2)'),
        (python, "a.py", 'msg("{seat.name} wins", seat=seat)'),
        (javascript, "a.js", "t(`${n} stars`)"),
        (javascript, "a.js", 't(won ? "Yes" : "No")'),
        (javascript, "a.js", 't("{n} stars")'),
        (javascript, "a.js", 'tn("A star", "{count} stars", 2, {name})'),
    ],
)
def test_these_faults_are_found_in_a_message(reader, file, source):
    [use] = reader.uses_in(file, source)
    assert len(list(faults_of(use, use.arguments))) == 1
