"""A tour of the whole page in a made-up language, which finds text that bypasses the catalogue.
It double-taps each button that it presses, and finds text that does not fit.

To add a screen, a dialog or a phase, visit it in a leg: a public function in `tour/legs/`. Labels
there are written in English, and found in the made-up language.
"""

from functools import cache
from importlib import import_module
from inspect import getmembers, isfunction
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from dicemath.app.core import addresses
from dicemath.app.core.registry import GAMES
from dicemath.words import languages
from tests.browser.devices import Devices
from tests.browser.tour.tour import Tour
from tests.live import LiveServer
from tests.words.made_up import has_english, write_language
from tools.words.catalogues import sources
from tools.words.javascript import calls_in, line_of, parse

LEG_FILES = sorted(Path(__file__).with_name("tour").glob("legs/*.py"))
LEGS = [
    leg
    for module in (import_module(f"tests.browser.tour.legs.{file.stem}") for file in LEG_FILES)
    for name, leg in getmembers(module, isfunction)
    if leg.__module__ == module.__name__ and not name.startswith("_")
]
# The room passes through these by itself, too quickly for a page to be sure of seeing them.
FLEETING = {
    ("powers", "dealing"),
    ("clear", "dealing"),
    ("rows", "drawing"),
    ("rows", "rolling"),
    ("rows", "played"),
    ("stones", "dealing"),
    ("classroom", "dealing"),
    ("facts", "lobby"),
    ("practice", "lobby"),
    ("practice", "ready"),
}


@pytest.fixture(scope="module")
def seen_on(browser, tmp_path_factory):
    """What a leg shows. Each is walked once, by whichever test needs it first."""
    folder = tmp_path_factory.mktemp("tour")
    write_language(folder, longest=True)

    @cache
    def walk(leg):
        with Devices(browser, server) as devices:
            leg(tour := Tour(devices, server))
            tour.look()
        return tour.seen

    with pytest.MonkeyPatch.context() as patch, LiveServer(folder / "dicemath.db") as server:
        patch.setattr(languages, "FOLDER", folder)
        yield walk


def everything(kind, seen_on):
    return {what for leg in LEGS for what in seen_on(leg)[kind]}


@pytest.mark.parametrize("leg", LEGS)
def test_no_english_is_shown_or_spoken(leg, seen_on):
    texts = seen_on(leg)["text"]
    english = [f"{text!r} in {where}" for text, where in texts.items() if has_english(text)]
    assert texts and not english, "\n".join(english)


@pytest.mark.parametrize("leg", LEGS)
def test_no_screen_hears_a_second_tap(leg, seen_on):
    assert not seen_on(leg)["second tap"]


@pytest.mark.parametrize("leg", LEGS)
def test_nothing_is_cut_off_or_spills_out(leg, seen_on):
    misfits = [f"{what}, in {where}" for what, where in seen_on(leg)["misfit"].items()]
    assert not misfits, "\n".join(misfits)


def test_the_tour_visits_every_screen(seen_on):
    addresses.load_use_cases()
    screens = {address.screen for address in addresses.ADDRESSES.values() if address.screen}
    assert everything("screen", seen_on) == screens | {"trouble"}


def test_the_tour_opens_every_dialog(seen_on):
    openers = [
        f"{file.removeprefix('page')}:{line_of(call)}"
        for file, source in sources(".js").items()
        if not file.startswith("page/offline/")  # only the static site loads these
        for call, function, _ in calls_in(parse(source))
        if function in ("openDialog", "confirm")
    ]
    reached = everything("line", seen_on)
    assert openers
    assert not [opener for opener in openers if not any(at.endswith(opener) for at in reached)]


def test_the_tour_sees_every_phase_of_every_game(seen_on):
    views = {name: get_type_hints(game.rules.view)["return"] for name, game in GAMES.items()}
    phases = {
        (name, phase)
        for name, view in views.items()
        for phase in get_args(get_type_hints(view)["phase"])
    }
    assert everything("phase", seen_on) | FLEETING == phases
