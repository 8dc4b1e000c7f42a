"""Teachers and pupils on real sockets, for classroom.py."""

import asyncio
import json
import operator
import random
import secrets
import time
from dataclasses import dataclass
from functools import cache
from itertools import cycle, permutations, product
from math import prod

import httpx
from websockets.asyncio.client import connect

from dicemath.games.classroom.settings import PRESETS

PATIENCE = 60
PING_EVERY = 4  # seconds, as in `page/lib/connection.js`
_SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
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
        if text != "ping":  # the polls stand for them
            path = f"/rooms/{self._line['room_id']}/say"
            self._hear(await self._post(path, text=text, **self._line))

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
    """One socket. It keeps the latest view, counts what it is sent, and pings as a page does."""

    def __init__(self, socket):
        self.socket, self.game, self.help, self.moment = socket, None, None, ""
        self.bytes = self.views_unasked = 0
        self._replies, self._changed = {}, asyncio.Event()
        self._tasks = [asyncio.create_task(job) for job in (self._listen(), self._ping())]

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
        async with asyncio.timeout(PATIENCE):
            refusal, end = await reply
        return action, refusal, end - start

    async def until(self, number, phase):
        """Wait to be shown that round in that phase, or anything later."""
        order = ["lobby", "dealing", "open", "closed", "finished"].index
        wanted = number, order(phase)
        await self.shown(lambda game: (game["number"], order(game["phase"])) >= wanted)

    async def shown(self, is_wanted):
        async with asyncio.timeout(PATIENCE):
            while not (self.game and is_wanted(self.game)):
                self._changed.clear()
                await self._changed.wait()

    async def close(self):
        for task in self._tasks:
            task.cancel()
        if isinstance(self.socket, Polls):
            await self.socket.close()
        else:  # at once, however far behind the server is
            self.socket.transport.abort()

    async def _ping(self):
        await asyncio.sleep(random.uniform(0, PING_EVERY))
        while True:
            await self.socket.send("ping")
            await asyncio.sleep(PING_EVERY)

    async def _listen(self):
        async for text in self.socket:
            now, message = time.perf_counter(), json.loads(text)
            self.bytes += len(text.encode())
            if "game" in message:
                self.game, self.moment = message["game"], message.get("moment", "")
                self.help = message["room"]["help"] if "room" in message else self.help
                self.views_unasked += "reply" not in message
                self._changed.set()
            if reply := self._replies.pop(message.get("reply"), None):
                reply.set_result((message["refusal"], now))


@dataclass
class Class:
    pupils: list[Device]
    teacher: list[Device]  # the projector, and the private view

    @property
    def devices(self):
        return self.pupils + self.teacher

    async def command(self, move, **fields):
        await self.teacher[0].until(0, "lobby")  # its first view names the moment
        _, refusal, _ = await self.teacher[0].send(move, **fields)
        assert refusal is None, refusal

    async def lead(self, move, number, phase):
        await self.command(move)
        for device in self.devices:
            await device.until(number, phase)

    async def look_back(self):
        """Wait until each pupil has been shown the coach's word on a closed round."""
        for pupil in self.pupils:
            await pupil.shown(lambda _, pupil=pupil: pupil.help)


async def bare_class(ports, size):
    port = cycle(ports)
    *pupils, projector, private = [await Device.open(next(port), "/") for _ in range(size + 2)]
    return Class(pupils, [projector, private])


async def saved_class(ports, register, preset, rounds, *, polling=False):
    """Its lesson is waiting to start, and the teacher chooses the maths."""
    lesson = await _connected(ports, register.room, register.teacher, register.pupils, polling)
    await lesson.command("Configure", settings={**PRESETS[preset].settings, "rounds": rounds})
    return lesson


async def real_class(ports, number, size, **settings):
    """A lesson of guests."""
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
    return await _connected(ports, room, host, tokens, polling=False)


async def _connected(ports, room, host, tokens, polling):
    """Every other device uses the other process, if there are two. `polling` is for the pupils."""
    port, views = cycle(ports), ("", "?private=true")
    teacher = [await Device.open(next(port), f"/ws/{room}{view}", host) for view in views]
    if polling:
        pupils = [Device(Polls(ports[0], room, token)) for token in tokens]
    else:
        pupils = [await Device.open(next(port), f"/ws/{room}", token) for token in tokens]
    return Class(pupils, teacher)


def answer(dice, turn):
    """Another way at each turn; one in four has a wrong result, which is never the same twice."""
    text, value = _way(dice, "+*-"[turn % 3], "*+-"[turn // 3 % 3])
    return f"{text}={value + (turn if turn % 4 == 3 else 0)}"


def next_answer(device, turn):
    roll = device.game and device.game["roll"]
    return answer(roll["dice"] if roll else (2, 3, 4), turn)


def pupils_answer(device, turn, luck):
    """Half are as close as + − × can get, a quarter are any way, and a quarter are wrong."""
    roll = device.game["roll"] if device.game else {"dice": (2, 3, 4), "target": 24}
    ways, chance = _ways(tuple(roll["dice"])), luck.random()
    target = prod(roll["target_dice"]) if roll["target"] is None else roll["target"]
    text, value = luck.choice(ways)
    if chance < 0.5:
        text, value = min(luck.sample(ways, len(ways)), key=lambda way: abs(way[1] - target))
    return f"{text}={value + (1 + turn if chance > 0.75 else 0)}"


@cache
def _ways(dice):
    every = product(permutations(dice), _SIGNS, _SIGNS)
    return [way for each in every if (way := _way(*each))[1] >= 0]


def _way(dice, first, second):
    value = _SIGNS[second](_SIGNS[first](*dice[:2]), dice[2])
    return f"({dice[0]}{first}{dice[1]}){second}{dice[2]}", value
