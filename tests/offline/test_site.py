"""The built site in a browser. The tests share one device, which has visited it once."""

import gzip
import re
import shutil
import threading
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from dicemath.app.core import addresses
from dicemath.words import languages
from tests.browser.clocks import STILL
from tests.browser.devices import PHONE, add_learner, ask, assert_accessible, button, roll_49
from tests.frozen.test_formats import FORMATS, thawed
from tests.live import LiveServer
from tests.needs import need
from tests.offline.site import PATH, FileServer, browser_with
from tests.sheets.reading import pages_of, says
from tests.words.made_up import CODE, said, write_language
from tools.site import build, runtime

PLAY = re.compile("Play Three in a Row")
READY = "Ready to play offline"
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605"
# The smallest module that exports something by that name.
MAKES_A_TRAMPOLINE = r"""() => {
  const module = "\0asm\x01\0\0\0\x05\x03\x01\0\0\x07\x13\x01\x0ftrampoline_call\x02\0";
  try { return !!new WebAssembly.Module(new TextEncoder().encode(module)); } catch { return false; }
}"""


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    """Of dicemath as it is, with a made-up language added."""
    need("npm")
    package = shutil.copytree(runtime.PACKAGE, tmp_path_factory.mktemp("source") / "dicemath")
    write_language(package / "words")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runtime, "PACKAGE", package)
        patch.setattr(languages, "FOLDER", package / "words")
        yield build.parts()


@pytest.fixture(scope="module")
def playwright(parts):
    """After the build, which needs an event loop of its own."""
    need("chromium")
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def host(parts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    build.write(build.whole_site(*parts), folder / PATH)
    return FileServer(folder)


@pytest.fixture(scope="module")
def visited(playwright, host, tmp_path_factory):
    """A first visit, on which the front page must be of use while Python is still on its way."""
    profile = tmp_path_factory.mktemp("profile")
    with host, browser_with(playwright, profile, PHONE) as browser:
        host.held[".wasm"] = arrival = threading.Event()
        page = browser.pages[0]
        page.goto(host.url)
        button(page, "Change Hit the Target").click()
        button(page, "House rules").click()
        expect(page.get_by_role("dialog").last).to_contain_text("Points to win")
        for left in (1, 0):
            button(page, "Close").last.click()
            expect(page.get_by_role("dialog")).to_have_count(left)
        assert 0 <= page.locator("progress[max]").evaluate("bar => bar.position") < 1
        button(page, PLAY).click()
        arrival.set()
        page.wait_for_url("**/room/*")
        expect(button(page, "Roll the dice")).to_be_visible()
        page.go_back()
        expect(page.locator(".next-thing")).to_be_visible()
        expect(page.get_by_text(READY)).to_be_visible()
        assert len(page.workers) == 1
        large = [file for file in host.sent if file.endswith((".wasm", ".zip", ".pack"))]
        assert len(large) == len(set(large))
        assert not [
            file for file in host.sent if re.search(f"typst|chinese|pairing|excel|{CODE}", file)
        ]
        sent = (file.read_bytes() for file in map(Path, host.sent) if file.is_file())
        size = sum(len(gzip.compress(content, 6)) for content in sent)
        assert size <= 11_000_000
    return profile


@pytest.fixture
def reopen(playwright, visited, tmp_path):
    """Opens the browser on a copy of that device."""
    profile = shutil.copytree(visited, tmp_path / "profile", symlinks=True)

    @contextmanager
    def opened():
        with browser_with(playwright, profile) as browser:
            browser.add_init_script(STILL)
            yield browser

    return opened


def begin(page, site, game, players, **settings):
    seats = [{"name": each} if isinstance(each, str) else {"bot": each} for each in players]
    room = ask(page, "open_room", game=game, players=seats, settings=settings, start=True)["id"]
    page.goto(f"{site}#/room/{room}")
    return room


def front_page(page, site):
    page.goto(site)
    expect(page.get_by_text(READY)).to_be_visible()
    return page


def dealt(page):
    """The board, and the first roll."""
    button(page, "Roll the dice").click()
    expect(page.locator("answer-pad")).to_be_visible()
    dice = page.locator("answer-pad").get_by_role("button", name=re.compile("^Die"))
    faces = dice.evaluate_all("dice => dice.map((die) => die.ariaLabel)")
    return page.locator("[data-square]").locator("visible=true").all_inner_texts(), faces


def test_both_games_to_their_ends_with_no_network_and_a_browser_that_closes(host, reopen):
    def turn(page, faces, equation, square):
        for field, face in enumerate(faces):
            page.locator(".real-die").nth(field).fill(str(face))
        page.keyboard.press("Enter")
        expect(page.locator("answer-pad")).to_be_visible()
        if equation:
            page.keyboard.type(equation)
            page.locator(f"[data-square='{square}']").locator("visible=true").click()
        else:
            button(page, "Pass").click()
        expect(page.locator("answer-pad")).to_be_hidden()

    with reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        settings = {"own_board": [list(range(1, 10))], "code": "FOX-4821", "real_dice": True}
        rows = begin(page, host.url, "rows", ["Ann", "Bo"], **settings)
        turn(page, (2, 3, 4), "2+3-4", 0)
        turn(page, (6, 5, 4), "6+5-4", 6)
        turn(page, (1, 2, 3), "1+3-2", 1)

    with reopen() as browser:
        page = browser.pages[0]
        page.goto(f"{host.url}#/room/{rows}")
        turn(page, (6, 5, 3), "6+5-3", 7)
        turn(page, (1, 2, 4), "1+4-2", 2)
        expect(page.locator(".result")).to_contain_text("Ann wins!")

        settings = {"real_dice": True, "points_to_win": 1, "equation_with_call": True}
        settings["buzz_seconds"] = None  # the worker's clock is a real one
        powers = begin(page, host.url, "powers", ["Ana", "Ben"], **settings)
        roll_49(page)
        button(page, re.compile("Ana.*Buzz")).click()
        expect(page.locator("answer-pad")).to_be_visible()
        page.keyboard.type("(3+4)^2=49\n")
        expect(page.locator(".verdict")).to_contain_text("Ana wins the game!")
        page.goto(f"{host.url}#/review/{powers}")
        expect(page.locator("body.page-review main")).to_contain_text("49")


def test_a_round_code_deals_what_the_server_deals_and_a_bot_answers(host, reopen, tmp_path):
    with reopen() as browser, LiveServer(tmp_path / "server.db", named=False) as server:
        page, served = front_page(browser.pages[0], host.url), browser.new_page()
        served.goto(server.url)
        for code in ("FOX-4821", "WOLF-4821"):
            begin(page, host.url, "rows", ["Ann", "Bo"], code=code)
            players = [{"name": "Ann"}, {"name": "Bo"}]
            opening = {"game": "rows", "players": players, "settings": {"code": code}}
            served.goto(
                f"{server.url}/room/{ask(served, 'open_room', **opening, start=True)['id']}"
            )
            board, dice = dealt(served)
            assert (len(board), len(dice)) == (81, 3) and dealt(page) == (board, dice)

        begin(page, host.url, "rows", [1, "Bo"], code="FOX-4821")
        expect(button(page, "Roll the dice")).to_be_visible()


def test_every_plain_screen_opens_with_no_network(host, reopen):
    addresses.load_use_cases()
    paths = {
        path.lstrip("/"): address.screen
        for address in addresses.ADDRESSES.values()
        for path in address.paths
        if address.screen and "{" not in path and ".app." in address.use_case.__module__
    }
    with reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        for path, screen in paths.items():
            page.goto(f"{host.url}#/{path}")
            shown = page.locator(f"body.page-{screen}, body.page-trouble .needs-server")
            expect(shown).to_be_attached()
        page.goto(f"{host.url}#/print")
        expect(page.get_by_text("needs the internet the first time")).to_be_visible()
        page.goto(f"{host.url}#/join/ABCDE")
        expect(page.get_by_role("link", name="download dicemath")).to_be_visible()
        assert len(page.workers) == 1


def test_a_placement_is_played_to_its_grid_with_no_network(host, reopen):
    with reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        page.goto(f"{host.url}#/facts?topic=powers")
        button(page, "Play").click()
        for number in range(1, 13):
            expect(page.get_by_label(f"Question {number} of 12")).to_be_visible()
            base, exponent = map(int, page.locator(".quick-power span").all_inner_texts())
            page.keyboard.type(str(base**exponent))
        expect(page.locator(".run-news")).to_contain_text("Perfect!")
        expect(page.locator(".fact-grid .is-known").first).to_be_visible()


def test_what_pairs_a_league_is_fetched_when_it_is_needed(host, reopen):
    with host, reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        names = ["Ann", "Bo", "Cy", "Di"]
        league = ask(page, "start_tournament", name="Club", game="powers", names=names)["id"]
        page.goto(f"{host.url}#/tournament/{league}")
        button(page, "Start round 1").click()
        expect(page.locator(".matches .match")).to_have_count(2)


def test_a_link_chooses_the_language_of_the_page_and_of_python_and_it_is_kept_offline(host, reopen):
    with reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        with host:
            page.goto(f"{host.url}#/?lang={CODE}")
            expect(page.get_by_text(said(READY))).to_be_visible()
        page.goto(f"{host.url}index.html")
        expect(page.get_by_role("heading", name=said("Three in a Row"))).to_be_visible()
        page.goto(f"{host.url}index.html#/nowhere")
        expect(page.get_by_text(said("There's nothing at this address."))).to_be_visible()


def test_a_pdf_is_made_with_no_network_once_one_has_been_made_with_it(host, reopen):
    with reopen() as browser:
        page = browser.pages[0]
        with host:
            page.goto(f"{host.url}#/print")
            expect(page.locator(".pages img").first).to_be_visible()
        page.reload()
        with page.expect_download() as saving:
            button(page, "Make the PDF").click()
        text = PdfReader(BytesIO(saving.value.path().read_bytes())).pages[0].extract_text()
        assert "Three in a Row" in text


def test_names_in_any_script_are_printed_and_workbooks_are_written(host, reopen):
    with host, reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        pupils = ["Ann", "小明", "दीपा"]
        class_id = ask(page, "save_class", name="5B", pupils=pupils)["id"]
        page.goto(f"{host.url}#/class/{class_id}?tab=progress")
        with page.expect_download() as saving:
            page.get_by_role("link", name="Pages for parents").click()
        pages = pages_of(saving.value.path().read_bytes())
        assert sorted(bool(each.images) for each in pages) == [False, False, True]
        assert any(says(each, "小明") for each in pages)
        with page.expect_download() as saving:
            page.get_by_role("link", name="Excel").click()
        assert "दीपा" in [
            row[0] for row in load_workbook(BytesIO(saving.value.path().read_bytes())).active.values
        ]


def test_safari_leaves_a_frame_and_starts_without_the_trampoline(playwright, host, tmp_path):
    """Chromium, under the name by which an iPad passes for a Mac."""
    (host.folder / "lesson.html").write_text(f'<iframe src="{host.url}" width=900 height=700>')
    with (
        host,
        browser_with(playwright, tmp_path, user_agent=SAFARI) as browser,
        FileServer(host.folder) as other_site,
    ):
        lesson = browser.pages[0]
        lesson.goto(f"http://127.0.0.1:{other_site.port}/lesson.html")
        with browser.expect_page() as opening:
            lesson.frame_locator("iframe").get_by_role("link", name="its own tab").click()
        page = opening.value
        expect(page.get_by_text(READY)).to_be_visible()
        assert not lesson.workers
        assert page.evaluate(MAKES_A_TRAMPOLINE)
        assert not page.workers[0].evaluate(MAKES_A_TRAMPOLINE)
        page.reload()  # from the snapshot
        button(page, PLAY).click()
        page.wait_for_url("**/room/*")


def test_a_week_of_the_sequence_is_printed_and_taught_with_no_devices(host, reopen):
    with host, reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        page.goto(f"{host.url}#/sequence")
        with page.expect_download() as saving:
            page.get_by_role("link", name="Teacher's note").first.click()
        text = PdfReader(BytesIO(saving.value.path().read_bytes())).pages[0].extract_text()
        assert "What a power is" in text
        button(page, "Teach it now").first.click()
        button(page, "Start without devices").click()
        page.locator("answer-pad input").fill("(1+2)*3")
        button(page, "Add").click()
        expect(page.locator(".called-out")).to_contain_text("= 9")
        button(page, "Show the answers").click()
        expect(page.get_by_text("We hit the target!")).to_be_visible()


def test_a_backup_is_offered_once_a_child_has_work_to_lose(host, reopen):
    with reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        page.evaluate("() => { navigator.storage.persist = async () => !(window.asked = true) }")
        add_learner(page, "Kit")
        for _ in range(3):
            expect(button(page, "Save a backup")).to_be_hidden()
            button(page, PLAY).click()
            page.wait_for_url("**/room/*")
            page.go_back()
        with page.expect_download():
            button(page, "Save a backup").click()
        expect(button(page, "Save a backup")).to_be_hidden()
        assert page.evaluate("window.asked")


def test_a_released_server_s_database_comes_in_and_goes_back(host, reopen, tmp_path):
    with thawed(FORMATS[0], old := tmp_path / "old.db") as rows:
        [(name,)] = rows.execute("SELECT name FROM classes")
    with reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        [own] = ask(page, "list_rooms")
        button(page, "Install and back up").click()
        assert_accessible(page)
        with page.expect_file_chooser() as choosing:
            button(page, "Open a backup").click()
        choosing.value.set_files(old)
        expect(page.get_by_role("dialog", name="Added")).to_contain_text("Zoë")
        with page.expect_event("load"):
            button(page, "Done").click()
        ask(page, "delete_room", room_id=own["id"])
        button(page, "Install and back up").click()
        page.get_by_text("Bring back what was here").click()
        page.locator("dialog details button").first.click()
        expect(page.get_by_text("new games and work are here")).to_be_visible()
        with page.expect_event("load"):
            button(page, "Done").click()
        assert own["id"] in {room["id"] for room in ask(page, "list_rooms")}
        page.goto(f"{host.url}#/move")
        with page.expect_download() as saving:
            page.get_by_role("link", name=name).click()

        with LiveServer(tmp_path / "server.db", named=False) as server:
            page.goto(f"{server.url}/move")
            with page.expect_file_chooser() as choosing:
                button(page, "Add a file").click()
            choosing.value.set_files(saving.value.path())
            page.get_by_role("dialog").get_by_role("link", name=name).click()
            expect(page.get_by_role("heading", name=name)).to_be_visible()


def test_the_latest_tab_or_frame_has_the_games(host, reopen):
    (host.folder / "lesson.html").write_text(f'<iframe src="{host.url}" width=900 height=700>')
    with reopen() as browser, FileServer(host.folder) as other_site:
        first = front_page(browser.pages[0], host.url)
        room = begin(first, host.url, "rows", ["Ann", "Bo"])
        expect(button(first, "Roll the dice")).to_be_visible()
        second = browser.new_page()
        second.goto(f"http://127.0.0.1:{other_site.port}/lesson.html")
        framed = second.frame_locator("iframe")
        expect(first.get_by_text("open in another tab")).to_be_visible()
        expect(button(first, "Roll the dice")).to_be_hidden()

        framed.locator(f"a[href$='{room}']").first.click()
        button(framed, "Roll the dice").click()
        expect(framed.locator("answer-pad")).to_be_visible()
        button(first, "Play here instead").click()
        expect(first.locator("answer-pad")).to_be_visible()
        expect(framed.get_by_text("open in another tab")).to_be_visible()


def test_a_full_device_refuses_a_game_and_says_why(host, reopen):
    with reopen() as browser:
        page = browser.pages[0]
        origin = {"origin": f"http://127.0.0.1:{host.port}"}
        tools = browser.new_cdp_session(page)
        tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
        page.goto(host.url)
        button(page, PLAY).click()
        expect(page.get_by_text("Free some space")).to_be_visible()
        expect(page.get_by_text("This device is full")).to_be_visible()
        tools.send("Storage.overrideQuotaForOrigin", origin)
        assert len(ask(page, "list_rooms")) == 1  # that of the first visit
        button(page, PLAY).click()
        page.wait_for_url("**/room/*")
        expect(page.get_by_text("This device is full")).to_be_hidden()


def test_a_cache_that_another_page_cleared_is_filled_again(host, reopen):
    # Python is spared, only because a first start is slow.
    clear = """async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const file of await cache.keys()) if (/static/.test(file.url)) await cache.delete(file);
    }"""
    with host, reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        page.evaluate(clear)
        page.reload()
        expect(page.get_by_text(READY)).to_be_visible()
        host.stop()
        browser.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        begin(front_page(page, host.url), host.url, "rows", ["Ann", "Bo"])
        dealt(page)


def test_an_update_waits_for_the_game_to_be_left(parts, host, reopen, tmp_path):
    shown, python = parts
    home = "static/features/home/home.js"
    later = {**shown, home: shown[home] + b"\ndocument.body.dataset.later = 'yes';"}
    build.write(build.edition_of(later, python), tmp_path / "later" / PATH)
    updated = FileServer(tmp_path / "later", host.port)
    downloaded = """async () => {
      const site = await (await navigator.serviceWorker.ready).update();
      while (site.installing) await new Promise((wait) => setTimeout(wait, 50));
      return !!site.waiting;
    }"""
    with reopen() as browser:
        page = front_page(browser.pages[0], host.url)
        room = begin(page, host.url, "rows", ["Ann", "Bo"])
        with updated:
            assert page.evaluate(downloaded)
        assert not any("/runtime/" in file for file in updated.sent)
        page.reload()
        dealt(page)
        editions = "() => performance.getEntriesByType('resource').map((each) => each.name).join()"
        [before] = set(re.findall(r"edition/\w+", page.evaluate(editions)))

        with page.expect_event("load"):
            page.locator("a[href$='#/']").first.click()
        expect(page.locator("body")).to_have_attribute("data-later", "yes")
        assert before not in page.evaluate(editions)
        assert room in [game["id"] for game in ask(page, "list_rooms")]


def test_another_site_s_frame_with_no_storage_plays_and_says_so(parts, playwright, tmp_path):
    shown, python = parts
    store = "static/offline/store.js"
    denied = b"indexedDB.open = () => { throw new DOMException('', 'SecurityError') };\n"
    build.write(build.edition_of({**shown, store: denied + shown[store]}, python), tmp_path / PATH)
    with FileServer(tmp_path) as host, browser_with(playwright, tmp_path / "profile") as browser:
        (tmp_path / "blog.html").write_text(f'<iframe src="{host.url}" width=900 height=700>')
        page = browser.pages[0]
        page.add_init_script("Storage.prototype.getItem = () => { throw new DOMException() }")
        page.goto(f"http://localhost:{host.port}/blog.html")
        framed = page.frame_locator("iframe")
        button(framed, PLAY).click()
        button(framed, "Skip").click()
        expect(framed.locator("[data-square]").first).to_be_visible()
        expect(framed.get_by_text("This window can't save")).to_be_visible()


def test_an_old_browser_and_a_double_click_get_plain_words(host, reopen):
    with reopen() as browser:
        page = browser.pages[0]
        page.goto((host.folder / PATH / "index.html").as_uri())
        expect(page.get_by_text("must be put on a web host")).to_be_visible()
        page.add_init_script("delete window.DecompressionStream")
        page.goto(host.url)
        expect(page.get_by_text("too old for dicemath")).to_be_visible()
