"""The static site: its first visit, and its start beside a bare Pyodide's. Exits 1 on a miss.

python benchmarks/offline.py [--site DIR] [--quick]
"""

import argparse
import gzip
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page, sync_playwright

from dicemath.games.powers import PRESETS

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.devices import ask
from tests.offline.site import PATH, FileServer, browser_with
from tools.site import build

MOST_MEGABYTES = 11
MOST_RATIO = 1.75
MOST_BOT_MS = 1000
GAMES = {"powers": "Powers", "rows": "Three in a Row"}
SCREENS = ("practice", "tables", "explore", "class")

# Taps from inside the page, so that no time goes on talking to the browser. The screen is shared,
# since a bot would pause before its roll. Gives the milliseconds since navigation began.
FIRST_ROLL = """async (game) => {
  const find = (within, words) =>
    [...document.querySelectorAll(within)].find((each) => each.textContent.includes(words));
  const until = async (found) => {
    while (!found()) await new Promise((wait) => setTimeout(wait, 10));
    return found();
  };
  (await until(() => find(`.cover-${game} button.change`, ""))).click();
  if (game === "powers") (await until(() => find("dialog button", "Squares and cubes"))).click();
  (await until(() => find("dialog button", "Share a screen"))).click();
  document.querySelector("dialog").close();
  (await until(() => find(`.cover-${game} button.play`, ""))).click();
  const tapped = performance.now();
  const rolls = new Set();
  await until(() => {
    const roll = find("main button", "Roll the");
    if (roll && !rolls.has(roll.textContent)) rolls.add(roll.textContent) && roll.click();
    return document.querySelector("answer-pad") ?? find("main button", "Buzz");
  });
  return [tapped, performance.now()];
}"""
# Pyodide as it comes, in a worker, from the same cache. The page only shows its script as text.
BARE_START = """async ({info}) => {
  const indexURL = new URL("./", location.href).href;
  const options = JSON.stringify({indexURL, lockFileContents: {info, packages: {}}});
  const source = `import {loadPyodide} from "${indexURL}pyodide.mjs";
    postMessage((await loadPyodide(${options})).runPython("1"));`;
  const script = URL.createObjectURL(new Blob([source], {type: "text/javascript"}));
  const began = performance.now();
  await new Promise((resolve, reject) =>
    Object.assign(new Worker(script, {type: "module"}), {onmessage: resolve, onerror: reject}));
  return performance.now() - began;
}"""


def runtime_of(site: Path) -> dict:
    edition = (site / "sw.js").read_text("utf-8").partition(";\n")[0]
    return json.loads(edition.removeprefix("self.EDITION = "))["runtime"]


def first_visit(page: Page, host: FileServer) -> tuple[float, float, float, int]:
    """Seconds to the front page and to being kept, megabytes, and how often Python started."""
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(host.url)
    times = []
    for sign in (page.locator("button.play").first, page.get_by_text("Ready to play offline")):
        sign.wait_for()
        times.append(page.evaluate("performance.now()") / 1000)
    for screen in SCREENS:
        page.goto(f"{host.url}#/{screen}")
        page.locator("body:not(.page-home) main h1").first.wait_for()
        page.goto(f"{host.url}#/")
        page.locator("button.play").first.wait_for()
    sent = (Path(file, "index.html") if Path(file).is_dir() else Path(file) for file in host.sent)
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in sent)
    return *times, size / 1e6, len(workers)


def python_seconds() -> float:
    """The CPU time of the browser's worker, in which Python runs. Only Linux names threads."""
    return sum(
        thread.user_time + thread.system_time
        for child in psutil.Process().children(recursive=True)
        for thread in child.threads()
        if Path(f"/proc/{child.pid}/task/{thread.id}/comm").read_text().startswith("DedicatedWork")
    )


def bot_ready(page: Page, host: FileServer, large: int) -> float:
    """Python's milliseconds of work in Six numbers, from the choice of tiles to Max's call.
    By the clock, a bot also pauses as a person would.
    """
    settings = {**PRESETS["six"].settings, "code": f"WOLF-482{large}"}
    players = [{"name": "Ana"}, {"bot": 4}]
    room = ask(page, "open_room", game="powers", settings=settings, players=players, start=True)
    page.evaluate("localStorage['dicemath.taught.powers'] = true")
    page.goto(f"{host.url}#/room/{room['id']}")
    page.locator(".large-choice").wait_for()
    before = python_seconds()
    page.locator(".large-choice button").nth(large).click()
    page.locator(".news", has_text="Max").wait_for()
    return 1000 * (python_seconds() - before)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one start of each kind, not five")
    parser.add_argument("--site", type=Path, metavar="DIR", help="one that is built already")
    options = parser.parse_args()
    runs = 1 if options.quick else 5
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        if options.site:
            shutil.copytree(options.site, Path(folder, PATH))
        else:
            build.write(build.whole_site(*build.parts()), Path(folder, PATH))
        python = runtime_of(Path(folder, PATH))
        host, profile = FileServer(folder), Path(folder, "profile")
        with host, browser_with(playwright, profile) as browser:
            drawn, kept, megabytes, starts = first_visit(browser.pages[0], host)

        # Each start is in a browser of its own, with the file server stopped.
        bare, ours = [], {game: [] for game in GAMES}
        for _ in range(runs):
            with browser_with(playwright, profile) as browser:
                browser.pages[0].goto(f"{host.url}{python['pyodide']}pyodide.mjs")
                bare.append(browser.pages[0].evaluate(BARE_START, python))
            for game, times in ours.items():
                with browser_with(playwright, profile) as browser:
                    browser.pages[0].goto(host.url, wait_until="commit")
                    times.append(browser.pages[0].evaluate(FIRST_ROLL, game))
        thinking = []
        if sys.platform == "linux":
            with browser_with(playwright, profile) as browser:
                browser.pages[0].goto(host.url)
                thinking = [bot_ready(browser.pages[0], host, large) for large in range(runs)]

    load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"{os.cpu_count()} cores{load}. Starts are medians of {runs}.")
    print(f"First visit: front page in {drawn:.1f} s, ready and kept in {kept:.1f} s")
    print(f"Bare Pyodide: {median(bare):.0f} ms")
    met = [
        verdict(f"First visit: {megabytes:.2f} MB compressed", megabytes, MOST_MEGABYTES),
        verdict(f"Python's starts over {len(SCREENS) + 1} screens: {starts}", starts, 1),
    ]
    if slowest := max(thinking, default=0):
        met.append(
            verdict(f"Six numbers: a bot is ready in {slowest:.0f} ms", slowest, MOST_BOT_MS)
        )
    for game, times in ours.items():
        tapped, rolled = (median(each) for each in zip(*times, strict=True))
        ratio = rolled / median(bare)
        figures = f"Play tapped at {tapped:.0f} ms, first roll at {rolled:.0f} ms"
        met.append(verdict(f"{GAMES[game]}: {figures}, {ratio:.2f} × bare", ratio, MOST_RATIO))
    return 0 if all(met) else 1


def verdict(figures: str, value: float, most: float) -> bool:
    print(f"{figures} (at most {most}){'' if value <= most else '  MISSED'}")
    return value <= most


if __name__ == "__main__":
    sys.exit(main())
