"""Browsers as separate devices, and what tests do with them whatever the game."""

import re
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect, sync_playwright

from tests.browser.clocks import STILL, dated
from tests.browser.hands import PRACTISED, UNHURRIED
from tests.browser.layout import measured
from tests.live import HOST
from tests.needs import find_chromium
from tests.support import Wall

PHONE, TABLET, TABLET_WIDE = (360, 640), (768, 1024), (1024, 768)
LAPTOP, PROJECTOR = (1366, 768), (1920, 1080)
SIZES = (PHONE, TABLET, TABLET_WIDE, LAPTOP, PROJECTOR)
PATIENCE = 20_000
expect.set_options(timeout=PATIENCE)


# The window's own toolbar is drawn by web pages, which triple the cost of each new device. This
# replaces Playwright's list, so it repeats what our tests need of that.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,DestroyProfileOnBrowserClose,PaintHolding,"
    "ThirdPartyStoragePartitioning,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,LensOverlay,AimEnabled,PreconnectToSearch,"
    "SpareRendererForSitePerProcess"
)
ARGUMENTS = ["--no-proxy-server", f"--disable-features={_UNWANTED}"]
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Preloading copies each @import into an inline style, which our policy rightly refuses.
_AXE = """async (options) =>
  (await axe.run({ resultTypes: ["violations"], preload: false, ...options })).violations"""


@contextmanager
def chromium():
    arguments = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", *ARGUMENTS]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


class Devices:
    def __init__(self, browser, server):
        self._browser, self._server = browser, server
        self._contexts, self._errors = [], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        assert not self._errors

    def new(self, size=LAPTOP, *, dark=False, newcomer=False, locale="en-GB"):
        """Only a newcomer is shown how to play."""
        context = self._browser.new_context(
            base_url=self._server.url,
            viewport={"width": size[0], "height": size[1]},
            has_touch=size[0] <= TABLET_WIDE[0],
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
            locale=locale,
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: self._errors.append(error.error.stack or error.error))
        context.on("console", self._mind_policy)
        context.add_init_script(UNHURRIED + STILL + dated(Wall().now))
        if not newcomer:
            context.add_init_script(PRACTISED)
        return context.new_page()

    def _mind_policy(self, message):
        if "Content Security Policy" in message.text:
            self._errors.append(message.text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def ask(page, name, /, **request):
    """Through the page's transport, since its `ask` never answers once the screen has changed."""
    return page.evaluate(
        """async ([name, request]) => {
          const [files] = document.querySelector("script[type=module]").src.split("static/");
          return (await import(`${files}static/lib/transport.js`)).transport.ask(name, request);
        }""",
        [name, request],
    )


def open_room(page, game, players, *, start=True, **settings):
    """Open a room without the front page. A player is a name, or a bot's level."""
    seats = [{"name": p} if isinstance(p, str) else {"bot": p} for p in players]
    opening = {"game": game, "settings": settings, "players": seats, "start": start}
    page.goto("/healthz")  # of our origin, and with no scripts to load
    opened = page.evaluate(
        """async (opening) =>
          (await fetch("/api/rooms", { method: "POST", body: JSON.stringify(opening) })).json()""",
        opening,
    )
    assert "id" in opened, opened
    page.goto(f"/room/{opened['id']}")
    return opened["id"]


def change(page, game):
    """On the front page: a game's Change dialog."""
    button(page, f"Change {game}").click()
    return page.get_by_role("dialog", name=game)


def all_rules(page):
    """Presses House rules, and opens its More."""
    button(page, "House rules").click()
    rules = page.get_by_role("dialog", name="House rules")
    rules.locator("summary").click()
    return rules


def done(page):
    """Closes House rules, and the Change dialog under it."""
    for dialogs_left in (1, 0):
        button(page.get_by_role("dialog").last, "Done").click()
        expect(page.get_by_role("dialog")).to_have_count(dialogs_left)


def more(page, name):
    """On the front page: a link or a button under More."""
    button(page, "More").click()
    page.get_by_role("dialog", name="More").get_by_text(name, exact=True).click()


def who_plays(page):
    button(page, re.compile("is playing")).click()
    return page.get_by_role("dialog", name="Who's playing?")


def add_learner(page, name, age=None):
    """On the front page."""
    first = button(page, "Add my name")
    expect(first.or_(button(page, re.compile("is playing"))).first).to_be_visible()
    either = re.compile("Someone new|Add my name")
    (first if first.count() else button(who_plays(page), either)).click()
    page.get_by_label("Nickname", exact=True).fill(name)
    if age:
        button(page, age).click()
    before = page.locator(".game-cards").element_handle()
    button(page, "Save").click()
    before.wait_for_element_state("hidden")  # the page is drawn afresh, which closes any dialog
    expect(button(page, f"{name} is playing. Change")).to_be_visible()
    expect(page.locator("dialog, .welcome")).to_have_count(0)


def join(page, code, name):
    page.goto(f"/join/{code}")
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    page.wait_for_url("**/room/*")


def roll_49(page, second_roller=None):
    """In Powers on real dice: 7² with 2, 3 and 4."""
    rolls = ({"Blue die": 7, "Red die": 2}, {"Die 1": 2, "Die 2": 3, "Die 3": 4})
    for roller, faces in zip((page, second_roller or page), rolls, strict=True):
        for die, face in faces.items():
            roller.get_by_role("textbox", name=die).fill(str(face))
        button(roller, "That's the roll").click()
    expect(page.get_by_text("How close can you get?")).to_be_visible()


def roll_with_bot(page, server):
    """In Powers, through our rolls and the bot's. Gives the point, once calls are open."""
    expect(page.locator(".powers")).to_be_visible()
    while (state := server.state(page)).phase != "calling":
        if state.roller == 0 and state.phase in ("target", "dice"):
            ours = button(page, f"Roll the {state.phase}")
            (ours.tap if page.viewport_size["width"] <= TABLET_WIDE[0] else ours.click)()
            expect(ours).to_be_hidden()
        else:
            server.pass_time(1)
    return state.point


def answer(page, text):
    page.locator("answer-pad input").fill(text)
    page.keyboard.press("Enter")


def tap_out(page, text):
    """Enter an equation or a number on the answer pad's keys alone."""
    names = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "^": "to the power of"}
    names |= {"(": "open bracket", ")": "close bracket", "=": "equals"}
    pad = page.locator("answer-pad")
    expect(pad).to_be_visible()
    for token in re.findall(r"\d+|\S", text):
        if pad.locator(".numbers").count():
            keys = [{"-": "minus", ".": "point", "/": "over"}.get(sign, sign) for sign in token]
        else:
            keys = [names.get(token, f"Die {token}")]
        for name in keys:
            button(pad, name).and_(pad.locator("[aria-disabled=false]")).first.click()


def play_guide(page, each_step=None):
    """Plays a guided first point to its end, by whatever lights up. It reads no label."""
    guide = page.locator("dialog.guide")
    lit = guide.locator(
        ".key.wanted[aria-disabled=false], button.primary, .square button, .square.lit"
    ).first
    while True:
        expect(lit).to_be_visible()
        if each_step:
            each_step()
        is_last = guide.locator(".is-cheering").count()
        lit.click()
        if is_last:
            return expect(guide).to_be_hidden()


def assert_accessible(page):
    """axe finds nothing, in the light or in the dark, between which only colours differ."""
    expect(page.locator("main > *").first).to_be_attached()
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    is_dark = measured(page, "() => matchMedia('(prefers-color-scheme: dark)').matches")
    own, other = ("dark", "light") if is_dark else ("light", "dark")
    for scheme, options in ((other, {"runOnly": _COLOUR_RULES}), (own, {})):
        page.emulate_media(color_scheme=scheme)
        # axe reads the page over many ticks, and a view that arrives meanwhile can mislead it.
        if page.evaluate(_AXE, options) and (found := page.evaluate(_AXE, options)):
            raise AssertionError(AxeResults({"violations": found}).generate_report())
