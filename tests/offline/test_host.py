"""The worker's Python, with a stand-in for its JavaScript."""

import asyncio
import json
import shutil
import subprocess
import sys
from collections import defaultdict
from importlib.metadata import packages_distributions
from itertools import count

import pytest
from packaging.utils import canonicalize_name

from dicemath.app.core.addresses import ADDRESSES
from dicemath.offline.host import Host, Setup
from dicemath.offline.thinking import EXTRAS, Thinking
from dicemath.storage.database import Database
from tests.frozen.test_formats import FORMATS, thawed
from tests.support import Wall, refusal
from tools.site.runtime import libraries

pytestmark = pytest.mark.anyio
ANA_AND_BEN = [{"name": "Ana"}, {"name": "Ben"}]


class Browser:
    """Its lasting storage is a second file."""

    def __init__(self, folder, key="key"):
        folder.mkdir(exist_ok=True)
        self.file, self.kept, self.key = folder / "open.db", folder / "kept.db", key
        self.has_room, self.is_online, self.writing = True, True, asyncio.Event()
        self.writing.set()
        self.time, self._ids = Wall(), count()
        self.replies = defaultdict(asyncio.Queue)
        self.start()

    def start(self):
        """As after the tab has been closed: only what was kept is left."""
        if self.kept.exists():
            self.host.app.database.close()
            shutil.copyfile(self.kept, self.file)
        setup = Setup("https://site.test/maths/", self.key, "en-GB", "en-US")
        self.host = Host(self, self.file, setup, self.time)

    def post(self, id, kind, text, file):
        self.replies[id].put_nowait((kind, file or json.loads(text)))

    async def keep(self):
        await self.writing.wait()
        shutil.copyfile(*((self.file, self.kept) if self.has_room else (self.kept, self.file)))
        return self.has_room

    async def install(self, extra):
        return self.is_online

    def send(self, kind, text="", fields=None, *, id=None, file=b""):
        id = next(self._ids) if id is None else id
        self.host.hear(json.dumps({"id": id, "kind": kind, "text": text, "fields": fields}), file)
        return id

    async def next(self, id):
        heard = (await asyncio.wait_for(self.replies[id].get(), 60))[1]
        if isinstance(heard, dict) and "moment" in heard:
            self.moment = heard["moment"]
        return heard

    async def ask(self, name, /, **fields):
        return await self.next(self.send("ask", name, fields))

    async def open_powers(self, **settings):
        opening = {"game": "powers", "players": ANA_AND_BEN, "start": True, "settings": settings}
        return (await self.ask("open_room", **opening))["id"]

    async def listen(self, room):
        line = self.send("listen", room, {"private": False})
        return line, await self.next(line)

    async def act(self, line, id, move, seat=0, **fields):
        act = {"id": id, "move": move, "seat": seat, "fields": fields, "moment": self.moment}
        self.send("say", json.dumps(act), id=line)
        heard = {}  # the view may come just before the reply
        while heard.get("reply") != id:
            heard |= await self.next(line)
        return heard


@pytest.fixture
async def browser(tmp_path):
    return Browser(tmp_path / "here")


async def test_nothing_is_confirmed_or_shown_before_it_is_kept(browser):
    room = await browser.open_powers()
    browser.writing.clear()
    deleting, listing = browser.send("ask", "delete_room", {"room_id": room}), None
    for _ in range(2):
        for _ in range(200):
            await asyncio.sleep(0)
        listing = listing or browser.send("ask", "list_rooms", {})
    assert browser.replies[deleting].empty() and browser.replies[listing].empty()
    browser.writing.set()
    assert (await browser.next(deleting), await browser.next(listing)) == (None, [])
    browser.start()
    assert await browser.ask("list_rooms") == []


async def test_a_move_that_cannot_be_kept_does_not_count_and_can_be_made_again(browser):
    room = await browser.open_powers(real_dice=True)
    line, first = await browser.listen(room)
    browser.has_room = False
    refused = await browser.act(line, "a", "RollDice", faces=[7, 2])
    assert "Free some space" in refused["refusal"]["message"]
    browser.has_room = True
    done = await browser.act(line, "a", "RollDice", faces=[6, 2])
    assert done["refusal"] is None and done["game"] != first["game"]
    browser.send("stop", id=line)
    browser.start()
    assert (await browser.listen(room))[1]["game"] == done["game"]


async def test_thinking_takes_no_room_time(browser):
    room_id = await browser.open_powers(real_dice=True)
    await browser.listen(room_id)
    engine = browser.host.app.engine
    room = await engine.room(room_id)
    await engine.settle()

    def two_seconds_pass():
        browser.time.now += 2000

    before = room.now
    await engine.workers.run(two_seconds_pass)
    assert room.now == before
    two_seconds_pass()
    assert room.now == before + 2000


async def test_the_time_is_put_right_only_when_no_clock_could_notice(browser):
    thinking = Thinking(browser, browser.time)
    await thinking.run(lambda: setattr(browser.time, "now", browser.time.now + 500))
    for watched, wait, behind in ((True, 9000, 500), (False, 1000, 500), (False, 9000, 0)):
        browser.time.now += wait
        thinking.catch_up(watched)
        assert browser.time() - thinking.wall() == behind


async def test_printing_for_the_first_time_with_no_network_says_so(browser):
    def needs_typst():
        raise ModuleNotFoundError(name="typst")

    browser.is_online = False
    refused = await refusal(browser.host.app.background.run(needs_typst))
    assert "needs the internet the first time" in refused.message


async def test_what_needs_a_server_says_so(browser, monkeypatch):
    monkeypatch.delitem(ADDRESSES, "way_in", raising=False)  # a server in this process adds it
    assert (await browser.next(browser.send("screen", "join/ABCD")))["code"] == "needs_server"
    assert (await browser.next(browser.send("screen", "join")))["screen"] == "join"  # round codes
    assert (await browser.ask("way_in", path="/"))["code"] == "needs_server"
    assert (await browser.next(browser.send("screen", "nowhere")))["code"] == "not_found"
    assert (await browser.next(browser.send("screen", "tables?lang=en#a")))["screen"] == "tables"


async def test_a_score_link_is_in_the_fragment_and_opens_on_a_device_that_knows_nothing(
    browser, tmp_path
):
    opening = {"game": "rows", "players": ANA_AND_BEN, "start": True}
    room = (await browser.ask("open_room", **opening))["id"]
    line, _ = await browser.listen(room)
    await browser.host.app.engine.settle()
    await browser.act(line, "a", "Resign")
    sent = await browser.ask("score_link", room_id=room)
    site, address = sent["url"].split("#/")
    assert site == "https://site.test/maths/"

    gran = Browser(tmp_path / "there", key="another")
    assert (await gran.next(gran.send("screen", address)))["data"] == sent["offer"]
    taken = await gran.ask("take_challenge", link=address.removeprefix("beat/"), name="")
    assert [game["id"] for game in await gran.ask("list_rooms")] == [taken["id"]]


async def open_backup(browser, file):
    piece = {"upload": "a", "size": len(file), "at": 0}
    assert await browser.next(browser.send("ask", "upload_piece", piece, file=file)) is None
    return await browser.ask("add_file", upload="a")


async def test_a_backup_opens_on_a_server_and_on_another_device(browser, tmp_path):
    await browser.ask("add_learner", name="Kit")
    room = await browser.open_powers()
    backup = await browser.next(browser.send("backup"))
    (file := tmp_path / "backup.db").write_bytes(backup)
    with Database(str(file), create=False) as served, served.transaction(writing=False) as rows:
        assert rows.exec_driver_sql("SELECT id FROM rooms").scalars().all() == [room]

    other = Browser(tmp_path / "there", key="another")
    own = await other.open_powers()
    await other.ask("add_learner", name="Ida")
    assert (await open_backup(other, backup))["family"] == ["Kit"]  # who has played nothing
    other.start()
    assert {game["id"] for game in await other.ask("list_rooms")} == {room, own}
    assert {each["name"] for each in (await other.ask("who_is_playing"))["learners"]} == {
        "Ida",
        "Kit",
    }


async def test_a_file_that_is_no_sound_backup_changes_nothing(browser, tmp_path):
    await browser.open_powers()
    kept = browser.kept.read_bytes()
    with thawed(FORMATS[0], newer := tmp_path / "newer.db") as old, old:
        old.execute("UPDATE alembic_version SET version_num = '9999'")
    for file, said in (
        (b"", "isn't a dicemath backup"),
        (b"Remember the dice. " * 99, "isn't a dicemath backup"),
        (kept[: len(kept) // 2], "damaged"),
        (newer.read_bytes(), "newer dicemath"),
    ):
        assert said in (await open_backup(browser, file))["message"]
    assert browser.kept.read_bytes() == kept


def test_starting_loads_nothing_slow_and_nothing_that_the_site_lacks(tmp_path):
    Database(file := str(tmp_path / "current.db")).close()
    script = f"""
import sys
before = set(sys.modules)
from dicemath.offline.start import warm_up
from dicemath.storage.database import Database
warm_up()
Database({file!r}).close()
print(*set(sys.modules) - before)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    modules = set(ran.stdout.split())
    assert "dicemath.app.play.rooms" in modules
    assert not modules & {*EXTRAS, "alembic", "openpyxl", "segno", "sqlalchemy.orm"}
    owners = packages_distributions()
    used = {canonicalize_name(owner) for module in modules for owner in owners.get(module, ())}
    assert used - {"greenlet"} <= set(libraries())
