"""Teachers and pupils on real sockets, for classroom.py."""

import asyncio
import json
import secrets
import time
from dataclasses import dataclass, field
from itertools import cycle

import httpx
from websockets.asyncio.client import connect

import dicemath

PATIENCE = 60
UNRECORDED = ("moved_on", "not_now", "same_way", "too_late")


class Polls:
    """What `Device` needs of a socket, over plain requests, as where WebSockets are blocked."""

    def __init__(self, port, room, token):
        self._line = {"room_id": room, "seen": None}
        self._http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}/api",
            headers={"cookie": f"dicemath={token}"},
            trust_env=False,
            verify=False,
            timeout=PATIENCE,
        )
        self._progress, self._texts = 0, asyncio.Queue()
        self._polling = asyncio.create_task(self._poll())

    async def send(self, text):
        self._hear(await self._post(f"/rooms/{self._line['room_id']}/say", text=text, **self._line))

    async def close(self):
        self._polling.cancel()
        await self._http.aclose()

    async def __aiter__(self):
        while True:
            yield await self._texts.get()

    async def _poll(self):
        while True:
            self._hear(*await self._post("/lines/poll", lines=[self._line]))

    async def _post(self, path, **body):
        return (await self._http.post(path, json=body)).raise_for_status().json()

    def _hear(self, heard):
        text = heard["text"]
        if heard["stamp"] and heard["progress"] >= self._progress:
            self._line["seen"], self._progress = heard["stamp"], heard["progress"]
        elif heard["stamp"]:  # a later view has overtaken it
            text = json.dumps(
                {key: part for key, part in json.loads(text).items() if key != "game"}
            )
        self._texts.put_nowait(text)


class Device:
    """One socket. It keeps the latest view, and counts what it is sent."""

    def __init__(self, socket):
        self.socket, self.game, self.moment, self.bytes = socket, None, "", 0
        self._replies, self._changed = {}, asyncio.Event()
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def open(cls, port, path, token=""):
        headers = {"cookie": f"dicemath={token}"}
        options = {"compression": None, "ping_interval": None, "proxy": None, "max_size": None}
        url = f"ws://127.0.0.1:{port}{path}"
        return cls(await connect(url, additional_headers=headers, **options))

    async def send(self, move, **fields):
        """The action's id, its refusal, and the seconds from sending it to its reply."""
        action = secrets.token_hex(8)
        self._replies[action] = reply = asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        act = {"id": action, "move": move, "fields": fields, "moment": self.moment}
        await self.socket.send(json.dumps(act))
        refusal, end = await asyncio.wait_for(reply, PATIENCE)
        return action, refusal, end - start

    async def until(self, number, phase):
        """Wait to be shown that round in that phase, or anything later."""
        order = ["lobby", "dealing", "open", "closed"].index
        wanted = number, order(phase)
        while not self.game or (self.game["number"], order(self.game["phase"])) < wanted:
            self._changed.clear()
            await asyncio.wait_for(self._changed.wait(), PATIENCE)

    async def close(self):
        self._listening.cancel()
        await self.socket.close()

    async def _listen(self):
        async for text in self.socket:
            now, message = time.perf_counter(), json.loads(text)
            self.bytes += len(text.encode())
            if "game" in message:
                self.game, self.moment = message["game"], message.get("moment", "")
                self._changed.set()
            if reply := self._replies.pop(message.get("reply"), None):
                reply.set_result((message["refusal"], now))


@dataclass
class Class:
    pupils: list[Device]
    teacher: list[Device] = field(default_factory=list)  # the projector, and the private view

    @property
    def devices(self):
        return self.pupils + self.teacher

    async def lead(self, move, number, phase):
        await self.teacher[0].until(0, "lobby")  # its first view names the moment
        _, refusal, _ = await self.teacher[0].send(move)
        assert refusal is None, refusal
        for device in self.devices:
            await device.until(number, phase)


async def bare_class(ports, number, size):
    port = cycle(ports)
    return Class([await Device.open(next(port), f"/{number}") for _ in range(size)])


async def real_class(ports, number, size, *, polling=False, **settings):
    """Every other device uses the other process, if there are two. `polling` is for the pupils."""
    port = cycle(ports)

    async def post(http, token, path, **body):
        url, cookie = f"http://127.0.0.1:{next(port)}{path}", {"cookie": f"dicemath={token}"}
        return (await http.post(url, json=body, headers=cookie)).raise_for_status().json()

    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE) as http:
        host = secrets.token_urlsafe(32)
        room = (await post(http, host, "/api/rooms", game="classroom", settings=settings))["id"]
        async with connect(
            f"ws://127.0.0.1:{ports[0]}/ws/{room}",
            additional_headers={"cookie": f"dicemath={host}"},
            proxy=None,
        ) as socket:
            code = json.loads(await socket.recv())["room"]["code"]
        tokens = [secrets.token_urlsafe(32) for _ in range(size)]
        for seat, token in enumerate(tokens):
            await post(http, token, "/api/join", code=code, name=f"Pupil {seat}")
    views = ("", "?private=true")
    teacher = [await Device.open(next(port), f"/ws/{room}{view}", host) for view in views]
    if polling:
        return Class([Device(Polls(next(port), room, token)) for token in tokens], teacher)
    return Class([await Device.open(next(port), f"/ws/{room}", t) for t in tokens], teacher)


def answer(dice, turn):
    """Another way at each turn; one in four has a wrong result, which is never the same twice."""
    first, second = "+*-"[turn % 3], "*+-"[turn // 3 % 3]
    text = f"({dice[0]}{first}{dice[1]}){second}{dice[2]}"
    return f"{text}={dicemath.evaluate(text) + (turn if turn % 4 == 3 else 0)}"


def next_answer(device, turn):
    roll = device.game and device.game["roll"]
    return answer(roll["dice"] if roll else (2, 3, 4), turn)
