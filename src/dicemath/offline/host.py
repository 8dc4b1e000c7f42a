"""Translates the page's questions to use cases, and back. `page/transports/worker.js` asks them."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from urllib.parse import parse_qsl, unquote

from pydantic_core import to_json

from dicemath.app.access.devices import device_with
from dicemath.app.core import addresses, kept_hosting, needs
from dicemath.app.core.addresses import Address
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Download, Refusal, Screen
from dicemath.app.play import feed
from dicemath.ids import RoomId, nothing_here
from dicemath.offline.browser import Browser, Kind
from dicemath.offline.thinking import Thinking
from dicemath.rooms import limits
from dicemath.rooms.clock import wall_time
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.workers import Pools
from dicemath.words import DiceMathError, languages, msg

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Question:
    id: int
    kind: Literal["screen", "ask", "listen", "say", "stop", "backup"]
    text: str = ""  # an address, a use case's name, a room, or what is said to that room
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Setup:
    site: str  # its address
    key: str  # the device's secret
    language: str
    locale: str


class StaticSite(App):
    one_device = True

    def __init__(self, engine: RoomEngine, address: str) -> None:
        super().__init__(engine)
        self._address = address

    def address_for(self, caller: Caller) -> str:
        """The page's addresses are in the fragment, since a file server has only the one page."""
        return f"{self._address}#"


class Host:
    def __init__(
        self, browser: Browser, file: Path, setup: Setup, time: Callable[[], int] = wall_time
    ) -> None:
        addresses.load_use_cases()
        self._browser, self._setup = browser, setup
        self._thinking = thinking = Thinking(browser, time)
        pools = Pools(thinking, thinking, thinking)
        engine = kept_hosting.open_kept_engine(file, browser.keep, thinking.wall, pools)
        self.app = StaticSite(engine, setup.site)
        self._language = languages.choose(setup.language)
        self._answering: dict[int, asyncio.Task[None]] = {}
        self._said: dict[int, asyncio.Queue[str]] = {}
        self._running = AsyncExitStack()

    async def run_clocks(self) -> None:
        """For as long as the worker lives."""
        await self._running.enter_async_context(self.app.engine.running())

    def hear(self, text: str, file: bytes = b"") -> None:
        question = Question(**json.loads(text))
        self._thinking.catch_up(watched=bool(self._said))
        if question.kind == "say":
            if said := self._said.get(question.id):
                said.put_nowait(question.text)
        elif question.kind == "stop":
            if task := self._answering.get(question.id):
                task.cancel()
        else:
            if question.kind == "listen":
                self._said[question.id] = asyncio.Queue()
            task = self._answering[question.id] = asyncio.create_task(self._reply(question, file))
            task.add_done_callback(lambda _: self._forget(question.id))

    def _forget(self, id: int) -> None:
        del self._answering[id]
        self._said.pop(id, None)

    async def _reply(self, question: Question, file: bytes) -> None:
        with languages.speaking(self._language):
            try:
                await self._send(question.id, await self._answer(question, file))
            except DiceMathError as error:
                self._post(question.id, "refusal", Refusal.of(error))
            except Exception:
                log.exception("%s %s failed", question.kind, question.text)
                failure = Refusal("failed", msg("Something went wrong. Try again."), None)
                self._post(question.id, "refusal", failure)

    async def _answer(self, question: Question, file: bytes) -> object:
        match question.kind:
            case "screen":
                return await self._screen(question.text)
            case "listen":
                await self._listen(question)
            case "backup":
                backup = await kept_hosting.backup_of(self.app)
                return Download(backup, "application/vnd.sqlite3", "dicemath", "backup.db")
            case _:
                return await self._ask(question, file)
        return None

    async def _screen(self, place: str) -> object:
        path, _, query = place.partition("#")[0].partition("?")
        address, in_path = addresses.find("GET", f"/{unquote(path)}")
        if not address.screen:
            raise nothing_here()
        given = dict(parse_qsl(query, keep_blank_values=True))
        shown: Screen[object] = await self._call(address, address.fields(in_path, given, b""))
        return shown.sent_as(address.screen)

    async def _ask(self, question: Question, file: bytes) -> object:
        if not (address := addresses.ADDRESSES.get(question.text)):
            raise needs.no_server()  # the page knows the use cases in web/ too
        if len(file) > limits.UPLOAD_BYTES:
            size = f"{limits.UPLOAD_BYTES // 2**20} MB"
            raise DiceMathError("too_long", msg("That's too big: the limit is {size}.", size=size))
        upload = {address.rest: file} if address.rest and address.takes_file else {}
        return await self._call(address, question.fields | upload)

    async def _call(self, address: Address, fields: dict[str, Any]) -> Any:
        return await address.call(self.app, await self._caller(), fields)

    async def _listen(self, question: Question) -> None:
        async def incoming() -> AsyncIterator[str]:
            while said := self._said.get(question.id):
                yield await said.get()

        async def send(text: str) -> None:
            self._browser.post(question.id, "update", text, None)

        caller, room = await self._caller(), RoomId(question.text)
        await feed.follow(self.app, caller, room, question.fields["private"], incoming(), send)

    async def _caller(self) -> Caller:
        key = self._setup.key
        return Caller(key, await device_with(self.app, key), locale=self._setup.locale)

    async def _send(self, id: int, result: object) -> None:
        match result:
            case Download():
                about = {"name": f"{result.title} {result.file}", "type": result.media_type}
                self._post(id, "answer", about, result.content)
            case AsyncIterator():
                async for update in result:
                    self._post(id, "update", update)
                self._post(id, "end", None)
            case _:
                self._post(id, "answer", result)

    def _post(self, id: int, kind: Kind, value: object, file: bytes | None = None) -> None:
        self._browser.post(id, kind, to_json(value, fallback=str).decode(), file)
