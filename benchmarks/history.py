"""A class's history for year.py, made a term at a time through the use cases."""

import json
import secrets
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from crowd import answer

from dicemath import DiceMathError
from dicemath.app.core import addresses
from dicemath.app.core.app import App
from dicemath.storage.database import Database

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.app.staff import HEAD, open_entrance
from tests.support import Wall, act, caller, new_person, quiet_engine

DAY = 24 * 3600_000
LESSONS, GAMES, TOURNAMENTS = 10, 20, 3  # in a term; each lesson is followed by homework
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve")
_KEPT = ("teacher", "devices", "learners", "game", "ids")


@dataclass(frozen=True)
class Size:
    pupils: int
    rounds: int  # in a lesson, with two answers from each pupil
    goes: int  # at practice, by the keenest pupil, after each lesson
    doers: int  # how many pupils do each homework


class History:
    def __init__(self, file, size, terms):
        self.file, self.size, self.terms, self.luck = file, size, terms, Random(0)
        self.teacher, *self.devices = (secrets.token_urlsafe(32) for _ in range(1 + size.pupils))
        self.wall = Wall()
        self.wall.now = int(datetime.now(UTC).timestamp() * 1000) - terms * LESSONS * DAY
        self.engine = quiet_engine(Database(str(file), threads=False), self.wall)
        self.ids = {}  # of the latest of each thing, by the name of a request's field

    async def ask(self, key, name, /, **fields):
        asker = await caller(self.engine, key)
        return await addresses.ADDRESSES[name].call(App(self.engine), asker, fields)

    async def of_class(self, name, /, **fields):
        return await self.ask(self.teacher, name, class_id=self.ids["class_id"], **fields)

    async def make(self):
        for key in (self.teacher, *self.devices):
            await new_person(self.engine, key)
        await open_entrance(self.engine, HEAD, "launch")
        names = [f"{name} {letter}" for letter in "ABCDEF" for name in NAMES][: self.size.pupils]
        settings = {"real_dice": True, "round_seconds": None, "rounds": self.size.rounds}
        saved = await self.ask(
            self.teacher, "save_class", name="5B", year=6, pupils=names, settings=settings
        )
        self.ids["class_id"], cards = saved.id, []
        for key, card in zip(self.devices, await self.of_class("login_cards"), strict=True):
            cards.append((await self.ask(key, "use_card", code=card.code, at_home=True)).id)
        self.learners, self.ids["learner_id"] = cards, cards[0]
        for _ in range(self.terms):
            for day in range(LESSONS):
                self.wall.now += DAY
                await self.engine.settle()
                await self.teach()
                await self.give_homework("set_check" if day == 0 else "set_homework")
                for go in range(self.size.goes):
                    await self.practise(0, "begin_run", tables=[2 + go])
                room = await self.room(self.teacher, "open_room", game="classroom")
                await act(self.engine, room, self.teacher, "Finish")
            for _ in range(GAMES):
                await self.play()
            for _ in range(TOURNAMENTS):
                await self.hold_tournament()
        return self

    async def room(self, key, name, /, **fields):
        self.wall.now += 1000
        return await self.engine.room((await self.ask(key, name, **fields)).id)

    async def teach(self):
        engine, teacher = self.engine, self.teacher
        await self.of_class(
            "plan_lesson", settings=(await self.of_class("describe_class", most=1)).settings
        )
        [plan] = await self.of_class("class_plans")
        room = await self.room(teacher, "teach_plan", class_id=self.ids["class_id"], plan=plan.id)
        for key, learner in zip(self.devices, self.learners, strict=True):
            await self.ask(key, "join", code=room.header.code, learner=learner)
        async with engine.watch(room.header.id, teacher):
            await act(engine, room, teacher, "Start")
            for _ in range(self.size.rounds):
                dice = [self.luck.randint(2, 6) for _ in range(3)]
                await act(engine, room, teacher, "TypeRoll", dice=dice, target=(7, 2))
                await engine.settle()
                for key in self.devices:
                    slip = f"{dice[0]}^{dice[1]}+{dice[2]}={dice[0] * dice[1] + dice[2]}"
                    tries = [slip, *(answer(dice, turn) for turn in range(9))]
                    for text in self.luck.sample(tries, 2):
                        with suppress(DiceMathError):  # a wrong answer
                            await act(engine, room, key, "Answer", text=text)
                await act(engine, room, teacher, "CloseRound")
                await act(engine, room, teacher, "NextRound")
        self.ids["room_id"] = room.header.id

    async def give_homework(self, how):
        ends_at = (self.wall() // DAY + 2) * DAY
        day = datetime.fromtimestamp(ends_at / 1000 - 1, UTC).date()
        more = {"mode": "drill", "length": 5} if how == "set_homework" else {}
        work = await self.of_class(how, due={"day": day, "ends_at": ends_at}, **more)
        self.ids["homework_id"] = work.id
        for pupil in range(self.size.doers):
            await self.practise(pupil, "begin_homework", homework_id=work.id)

    async def practise(self, pupil, how, **fields):
        key = self.devices[pupil]
        room = await self.room(key, how, learner_id=self.learners[pupil], **fields)
        if room.header.game == "facts":
            for place in room.state.to_come[:5]:
                given = {"place": place, "number": room.state.questions[place].answer, "ms": 2000}
                await act(self.engine, room, key, "Reply", answers=[given])
            return
        for _ in range(30):
            if room.header.status == "finished":
                break
            await act(self.engine, room, key, "GiveUp")
            if room.header.status != "finished":
                await act(self.engine, room, key, "Next")

    async def play(self):
        engine, key = self.engine, self.devices[0]
        players = [{"learner": self.learners[0]}, {"bot": 1}]
        settings = {"real_dice": True, "points_to_win": 1}
        opening = {"game": "powers", "settings": settings, "players": players, "start": True}
        room = await self.room(key, "open_room", **opening)
        async with engine.watch(room.header.id, key):
            for faces in ((7, 2), (2, 3, 4)):
                await act(engine, room, key, "RollDice", faces=faces)
            await engine.settle()
            await act(engine, room, key, "Call", text="49")
            await act(engine, room, key, "Prove", text="(3+4)^2")
        self.game = room.header.id

    async def hold_tournament(self):
        self.wall.now += 1000
        plan = {"name": "Cup", "game": "powers", "format": "swiss", "learners": self.learners}
        self.ids["tournament_id"] = (await self.of_class("start_tournament", **plan)).id
        at = {"tournament_id": self.ids["tournament_id"]}
        for round in range(2):
            await self.ask(self.teacher, "pair_round", round=round, **at)
            for match in (await self.ask(self.teacher, "watch_tournament", **at)).matches:
                if not match.outcome and match.second is not None:
                    result = {"round": match.round, "table": match.table, "outcome": "first"}
                    await self.ask(self.teacher, "type_result", **result, **at)
        await self.ask(self.teacher, "finish_tournament", **at)


async def copy_of_kept(folder, file, size, terms):
    """A history in `file`, copied from one in `folder`, which is made first if need be."""
    kept = folder / f"{size.pupils}-pupils-{terms}-terms.db"
    if not (notes := kept.with_suffix(".json")).exists():
        made = await History(file.with_suffix(".new"), size, terms).make()
        made.engine.database.close()
        shutil.move(made.file, kept)
        notes.write_text(json.dumps([made.wall.now, {key: getattr(made, key) for key in _KEPT}]))
    history = History(shutil.copyfile(kept, file), size, terms)
    history.wall.now, known = json.loads(notes.read_text())
    vars(history).update(known)
    return history
