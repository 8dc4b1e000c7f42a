"""Stylesheets stay loaded from screen to screen, so none may reach beyond its own."""

import re
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import pytest

import dicemath

PAGE = Path(dicemath.__file__).with_name("page")
SHEETS = {
    path.relative_to(PAGE).as_posix(): re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
    for path in sorted(PAGE.rglob("*.css"))
}

# Each screen's sheet, with the screen's name. Of two that share a sheet, the later names it.
SCREEN_OF = {
    f"features/{sheet}": name
    for name, sheet in re.findall(
        r'([\w-]+)"?: {\s+load: [^}]*?style: "(.*?)"', (PAGE / "screens.js").read_text("utf-8")
    )
}


def scope_of(sheet):
    """The class that a sheet's rules must stand under, or None for a shared sheet."""
    if sheet in SCREEN_OF:
        return f"page-{SCREEN_OF[sheet]}"
    if sheet == "features/lessons/pieces.css":  # a lesson's report takes its game's class too
        return "game-classroom"
    return f"game-{sheet.split('/')[1]}" if sheet.startswith("games/") else None


def selectors(css):
    css = re.sub(r"^@keyframes.*?^}", "", css, flags=re.S | re.M)
    for prelude in re.findall(r"([^{};]+){", css):
        if not prelude.strip().startswith("@"):
            depth, selector = 0, ""
            for sign in f"{prelude},":
                depth += (sign == "(") - (sign == ")")
                if sign == "," and not depth:
                    yield " ".join(selector.split())
                    selector = ""
                else:
                    selector += sign


def unscoped(css, scope):
    start = rf"(body)?(\.{scope}(?![\w-])|:where\(\.{scope}(, \.page-[\w-]+)*\))"
    return [selector for selector in selectors(css) if not re.match(start, selector)]


def test_a_rule_that_would_leak_is_found():
    css = """:where(.page-a) :is(b, i), .loose { top: 0 }
      @media print { .page-a > p { top: 0 } .page-ab p { top: 0 } }"""
    assert unscoped(css, "page-a") == [".loose", ".page-ab p"]


@pytest.mark.parametrize("sheet", [sheet for sheet in SHEETS if scope_of(sheet)])
def test_a_screen_s_or_a_game_s_rules_are_under_its_class(sheet):
    assert not unscoped(SHEETS[sheet], scope_of(sheet))


def test_no_class_is_defined_by_two_owners_that_are_on_screen_together():
    owners = defaultdict(set)
    for sheet, css in SHEETS.items():
        # A rule for one size of screen adjusts a class, and defines none.
        for selector in selectors(re.sub(r"^@media.*?^}", "", css, flags=re.S | re.M)):
            if lone := re.fullmatch(r"(?::where\([^)]*\) )?(\.[\w-]+)", selector):
                owners[lone[1]].add(scope_of(sheet) or sheet)

    def together(*pair):
        kinds = sorted(owner[:5] for owner in pair)
        if kinds == ["game-", "page-"]:
            return "page-room" in pair or set(pair) == {"page-report", "game-classroom"}
        return any(owner.endswith(".css") for owner in pair)

    assert not [
        (name, *pair)
        for name, found in owners.items()
        for pair in combinations(sorted(found), 2)
        if together(*pair)
    ]


def test_no_side_is_named_that_arabic_would_not_swap():
    sided = r"(?:margin|padding|border)-(?:left|right)|text-align: (?:left|right)"
    assert not [(sheet, found) for sheet, css in SHEETS.items() for found in re.findall(sided, css)]


def test_animations_have_names_of_their_own():
    names = Counter(re.findall(r"@keyframes ([\w-]+)", "".join(SHEETS.values())))
    assert {name for name, count in names.items() if count > 1} == set()


def test_no_shared_sheet_is_imported():
    """A second copy would come after some screens' rules, and overrule them."""
    imported = [
        (PAGE / sheet).parent.joinpath(name).resolve().relative_to(PAGE.resolve()).as_posix()
        for sheet, css in SHEETS.items()
        for name in re.findall(r'@import "(.*?)"', css)
    ]
    assert [sheet for sheet in imported if not scope_of(sheet)] == []
