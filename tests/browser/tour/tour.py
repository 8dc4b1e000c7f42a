"""Devices that speak the made-up language, and a record of everything that they are shown."""

import json
import re
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.browser.addresses import url_of
from tests.browser.devices import LAPTOP, PHONE, open_room, play_guide
from tests.browser.layout import measured, resize
from tests.support import act
from tests.words.made_up import CODE, FILLER, said

SMALLEST_PHONE = (320, 568)


class Tour:
    def __init__(self, devices, server):
        self._devices, self.server = devices, server
        # For "text", "screen", "phase", "second tap", "misfit" and "line" (of a dialog's
        # callers): what, and where.
        self.seen = defaultdict(dict)
        self._pages, self._measured = [], set()

    def device(self, size=LAPTOP, **options):
        page = self._devices.new(size, locale=CODE, **options)
        page.context.add_init_script(path=Path(__file__).with_name("watch.js"))
        page.context.add_init_script(path=Path(__file__).with_name("fit.js"))
        page.tour = self
        self._pages.append(page)
        page.context.on("console", self._note)
        page.on("websocket", self._note_phases)
        return page

    def look(self):
        """Measures each device that shows something new."""
        for page in self._pages:
            try:
                if kinds := set(page.evaluate("window.kindsShown?.() ?? []")) - self._measured:
                    self.measure(page)
                    self._measured |= kinds
            except Error as error:
                if "navigation" not in error.message and not page.is_closed():
                    raise

    def measure(self, page, *more_sizes):
        """At its own size and on a phone, with large text and without."""
        own = page.viewport_size["width"], page.viewport_size["height"]
        aids = page.evaluate("document.documentElement.dataset.aids ?? ''")
        large = [(size, "large_text") for size in (own, PHONE)]
        usual = [(size, aids) for size in (SMALLEST_PHONE, *more_sizes, own)]
        for size, text in dict.fromkeys(large + usual):
            resize(page, size)
            page.evaluate("(aids) => document.documentElement.dataset.aids = aids", text)
            for misfit in measured(page, "misfits"):
                self.seen["misfit"].setdefault(misfit, f"{url_of(page)} at {size} {text}")

    def _note(self, message):
        if message.text.startswith("tour "):
            for kind, what, where in json.loads(message.text.removeprefix("tour ")):
                self.seen[kind].setdefault(what, where)

    def _note_phases(self, socket):
        room = {}

        def received(text):
            message = json.loads(text)
            room.update(message.get("room", {}))
            if "game" in message:
                self.seen["phase"][room["game"], message["game"]["phase"]] = socket.url

        socket.on("framereceived", received)

    def open(self, page, game, players, **settings):
        """Opens a room, and gives a function that makes its host's moves without any tapping."""
        names = [said(player) if isinstance(player, str) else player for player in players]
        room_id = open_room(page, game, names, **settings)
        expect(button(page, "Menu")).to_be_visible()
        return self.mover(room_id)

    def mover(self, room_id):
        room = self.server.run(self.server.engine.room(room_id))

        def move(kind, seat=None, **fields):
            self.server.run(act(self.server.engine, room, room.header.host, kind, seat, **fields))
            self.server.pass_time(0)

        return move


def named(english):
    """A label as the tour sees it. `…` stands for any text."""
    pattern = ".*".join(re.escape(said(part)) for part in english.split("…"))
    return re.compile("^" + re.sub(r"(\w+)", rf"\1(?: ?{FILLER})*", pattern) + "$")


def button(page, english):
    """In the dialog that is on top, if there is one. A link will do."""
    within = page.locator("dialog[open]:not(:has(~ dialog[open])), body:not(:has(dialog[open]))")
    found = [within.get_by_role(role, name=named(english)) for role in ("button", "link")]
    return found[0].or_(found[1]).first


def press(page, *labels):
    """Twice over, as real hands do. Every leg thus shows that the second tap does nothing."""
    for label in labels:
        button(page, label).wait_for()
        page.tour.look()
        button(page, label).dblclick()


def fill(page, label, english):
    page.get_by_label(named(label)).last.fill(said(english))


def wait_for(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    page.tour.look()


def peek(page, *labels):
    """Opens a dialog by these buttons, and closes it and any under it."""
    if labels:
        press(page, *labels[:-1])
        button(page, labels[-1]).wait_for()
        opened = page.evaluate("dialogsOpened")
        press(page, labels[-1])
        expect(page.locator(f"dialog[open][data-number='{opened + 1}']")).to_be_visible()
    wait_for(page, "dialog[open]")
    page.locator("dialog").evaluate_all("all => all.reverse().forEach((each) => each.close())")


def join(page, host, name):
    page.goto(f"/join/{host.locator('.join-code').inner_text()}")
    fill(page, "Your name", name)
    press(page, "Join")
    page.wait_for_url("**/room/*")


def learn_to_play(page):
    press(page, "Menu", "How to play")
    expect(page.locator(".paused")).to_be_attached()  # for as long as one reads
    play_guide(page)
    expect(button(page, "Pause")).to_be_visible()
