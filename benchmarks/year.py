"""Time every screen and export after one term and after ten, and a lesson beside the heaviest.

    python benchmarks/year.py [screens] [exports] [leavers] [beside] [--history FOLDER] [--quick]

Screens are found in the table of addresses, and timed in CPU seconds with the requests that they
make on opening. It exits 1 if a target is missed.
"""

import argparse
import asyncio
import multiprocessing
import shutil
import sys
import tempfile
import time
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from statistics import quantiles

import httpx
from crowd import next_answer, real_class
from history import HEAD, LESSONS, Size, copy_of_kept, quiet_engine
from loads import LONG_LESSON
from pydantic_core import to_json
from serving import serving
from sqlalchemy import event

from dicemath import DiceMathError
from dicemath.app.core.addresses import ADDRESSES, load_use_cases
from dicemath.app.core.exchange import Download
from dicemath.games.kit.challenge import Challenge
from dicemath.storage.database import Database

FULL, QUICK = Size(pupils=30, rounds=5, goes=10, doers=5), Size(pupils=6, rounds=2, goes=2, doers=1)
TERMS = 10
SCREEN_RATIO, SCREEN_BYTES, TAIL_RATIO = 2, 200_000, 3
EXPORT_RATIO = 1.25 * TERMS  # in step with the rows, give or take the noise
ERASING_RATIO = TERMS  # in step with the rows that go
ERASING_HOLDS = 500  # milliseconds for which a pupil's lets no other write begin
ANSWER_EVERY = 0.04  # seconds, in the other lesson
PARTS = ("screens", "exports", "leavers", "beside")

# What each screen asks for as it opens. Any other GET request is timed alone.
OPENS_WITH = {
    "home_screen": [("list_rooms", {"most": 20})],
    "game_link_screen": [("list_rooms", {})],
    "progress_screen": [("learner_tournaments", {}), ("learner_honours", {})],
    "teacher_screen": [("list_tournaments", {"class_id": None, "most": 5})],
    "class_screen": [("class_plans", {})],
    "class_report_screen": [("class_tournaments", {})],
}
# Requests that the page makes with more than ids.
ASKED_WITH = {
    "list_rooms": {"finished": True, "most": 21},
    "list_tournaments": {"most": 5},
    "list_lessons": {"most": 10},
    "describe_class": {"most": 10},
    "list_homework": {"kind": "homework"},
    "describe_game": {"name": "powers"},
    "game_link_screen": {"games": "powers", "rules": {}},
    "class_link_screen": {"link": "anything"},
    "challenge_screen": {
        "link": Challenge(game="clear", settings={}, score={"points": 1}).packed()
    },
    "daily_rolls": {"day": date.today()},
    "past_round": {"round": 1},
    "after_level": {"level": "adding-test"},
    "stage_screen": {"stage": "adding"},
    "under_name": {"seat": 0},
}
DETAIL = ("lesson_details",)  # it may be as big as its lesson
ONE_OPEN_GAME = ("game_hints",)  # it reads nothing but a room in play
ADMINISTRATORS = ("school_screen", "backups_screen")
EXPORTS = (
    ("make_class_export", "report.xlsx"),
    ("make_class_export", "equations.csv"),
    ("export_progress", "progress.xlsx"),
    ("make_learner_export", "practice.json"),
)


async def request(history, name, given):
    """From the teacher's device, or a pupil's for what is a pupil's."""
    if name in ADMINISTRATORS:
        return await history.ask(HEAD, name)
    ids = history.ids | {"linked": history.ids["homework_id"]}
    ids |= {"room_id": history.game} if name in ("review_screen", "score_link") else {}
    fields = {key: ids[key] for key in ADDRESSES[name].request.model_fields if key in ids}
    fields |= ASKED_WITH.get(name, {}) if given is None else given
    teachers = {"class_id", "tournament_id"} & fields.keys() or name == "teacher_screen"
    key = history.teacher if teachers or name == "list_lessons" else history.devices[0]
    try:
        return await history.ask(key, name, **fields)
    except DiceMathError:
        return await history.ask(history.teacher, name, **fields)


async def sent_for(history, name):
    asked = [(name, None), *OPENS_WITH.get(name, ())]
    return sum([len(to_json(await request(history, *each), fallback=str)) for each in asked])


async def exported(history, name, file):
    fields = {"file": file} if "file" in ADDRESSES[name].request.model_fields else {}
    if isinstance(made := await request(history, name, fields), Download):
        return len(made.content)
    *_, last = [update async for update in made]
    return len(b64decode(last["made"].files[0]))


async def least_times(histories, work, repeats):
    """In milliseconds, taking turns; and the bytes that the longer history sends."""
    times = [[] for _ in histories]
    for _ in range(repeats):
        for history, taken in zip(histories, times, strict=True):
            start = time.process_time()
            size = await work(history)
            taken.append(1000 * (time.process_time() - start))
    return *map(min, times), size


def show(name, short, long, size):
    print(f"| {name} | {short:,.1f} | {long:,.1f} | {long / short:.1f} | {size / 1000:,.0f} |")


def timed_addresses():
    """Screens first, and then each other GET that is no file and no part of a screen's opening."""
    opening = {name for others in OPENS_WITH.values() for name, _ in others}
    opening -= {"list_rooms", "list_tournaments"}  # these open a list too
    for name, address in sorted(ADDRESSES.items(), key=lambda each: not each[1].screen):
        is_data = address.method == "GET" and address.result is not Download
        # A server adds addresses of its own to the table, and they read no history.
        is_shared = address.use_case.__module__.startswith("dicemath.app.")
        if is_data and is_shared and name not in (*opening, *ONE_OPEN_GAME):
            yield name, address


async def screens(histories):
    missed = []
    print("| Address | 1 term, ms | 10 terms, ms | Ratio | Sent, kB |\n|---|--:|--:|--:|--:|")
    for name, address in timed_addresses():
        short, long, size = await least_times(histories, partial(sent_for, name=name), 7)
        show(address.paths[0], short, long, size)
        if long > SCREEN_RATIO * short:
            missed.append(f"{name} costs over {SCREEN_RATIO} times as much")
        if size > SCREEN_BYTES and name not in DETAIL:
            missed.append(f"{name} sends over {SCREEN_BYTES // 1000} kB")
    return missed


async def exports(histories, quick):
    missed = []
    print("\n| Export | 1 term, ms | 10 terms, ms | Ratio | File, kB |\n|---|--:|--:|--:|--:|")
    for name, file in EXPORTS:
        work = partial(exported, name=name, file=file)
        short, long, size = await least_times(histories, work, 3 if quick else 2)
        show(file, short, long, size)
        if long > EXPORT_RATIO * short:
            missed.append(f"{file} grows faster than its rows")
    return missed


@contextmanager
def copies_of(histories):
    copies = [*map(copy, histories)]
    for each in copies:
        each.file = shutil.copy(each.file, each.file.with_suffix(".copy"))
        each.engine = quiet_engine(Database(str(each.file), threads=False), each.wall)
    try:
        yield copies
    finally:
        for each in copies:
            each.engine.database.close()


async def erasing(history, whole_class=False):
    """The keenest pupil, or the class: the milliseconds in all, and those as the only writer."""
    what, whom = ("class", {}) if whole_class else ("pupil", {"learner": history.learners[0]})
    await history.of_class(f"archive_{what}", **whom)
    engine, writing = history.engine.database.engine, []

    @event.listens_for(engine, "before_cursor_execute")
    def note(connection, cursor, statement, *_):
        if "IMMEDIATE" in statement:
            writing.append(time.process_time())

    start = time.process_time()
    await history.of_class(f"delete_{what}", **whom)
    return [1000 * (time.process_time() - since) for since in (start, writing[0])]


async def least_erasing(histories, whole_class):
    """After one term and after ten; and for how much of the latter it is the only writer."""
    runs = []
    for _ in range(3):
        with copies_of(histories) as copies:
            runs.append([await erasing(each, whole_class) for each in copies])
    (short, _), (long, held) = (
        map(min, zip(*each, strict=True)) for each in zip(*runs, strict=True)
    )
    return short, long, held


async def leavers(histories):
    """These change a history, so each has a copy of it."""
    missed, held = [], {}
    print("\n| Leavers | 1 term, ms | 10 terms, ms | Ratio | Sent, kB |\n|---|--:|--:|--:|--:|")
    for what in ("pupil", "class"):
        short, long, held[what] = await least_erasing(histories, whole_class=what == "class")
        show(f"Erasing a {what}", short, long, 0)
        if long > ERASING_RATIO * short:
            missed.append(f"erasing a {what} grows faster than its rows")
    with copies_of(histories) as copies:
        for each in copies:
            await each.of_class("archive_class")
        short, long, size = await least_times(copies, partial(sent_for, name="class_facts"), 7)
    show("An archived class's grid of facts", short, long, size)
    if long > SCREEN_RATIO * short:
        missed.append(f"an archived class's grid costs over {SCREEN_RATIO} times as much")
    print()
    for what, ms in held.items():
        print(f"After ten terms, erasing a {what} is the only writer for {ms:.0f} ms.")
    if held["pupil"] > ERASING_HOLDS:
        missed.append(f"erasing a pupil holds up other writers for over {ERASING_HOLDS} ms")
    return missed


def ask_for_everything(port, wanted, started, enough):
    """The heaviest requests, all at once and over again, until each has been answered."""

    def fetch(key, path):
        headers = {"cookie": f"dicemath={key}", "accept": "application/json"}
        while True:
            ask = http.post if "/export" in path else http.get
            ask(path, headers=headers).raise_for_status()
            if enough.wait(1):
                return

    options = {"base_url": f"http://127.0.0.1:{port}", "trust_env": False, "timeout": 600}
    with httpx.Client(**options) as http, ThreadPoolExecutor(len(wanted)) as threads:
        started.set()
        list(threads.map(fetch, *zip(*wanted, strict=True)))


async def beside_the_heaviest(history, port, answers):
    """Another lesson's 99th percentile, in milliseconds: before and after them, and meanwhile."""
    lesson, rounds = await real_class([port], 0, 30, **LONG_LESSON), count(2)
    await lesson.lead("Start", 1, "open")

    async def answer_while(going_on):
        seconds = []
        while going_on(len(seconds)):
            for turn, pupil in ((turn, pupil) for turn in range(9) for pupil in lesson.pupils):
                await asyncio.sleep(ANSWER_EVERY)
                seconds.append((await pupil.send("Answer", text=next_answer(pupil, turn)))[2])
            if (number := next(rounds)) <= LONG_LESSON["rounds"]:
                await lesson.lead("CloseRound", number - 1, "closed")
                await lesson.lead("NextRound", number, "open")
        return seconds

    ids, teacher, pupil = history.ids, history.teacher, history.devices[0]
    wanted = [
        (teacher, f"/class/{ids['class_id']}/report"),
        (teacher, f"/api/classes/{ids['class_id']}/export/report.xlsx"),
        (teacher, f"/api/classes/{ids['class_id']}/progress/parents.pdf"),
        (teacher, f"/api/lessons/{ids['room_id']}/report.pdf"),
        (pupil, f"/api/learners/{ids['learner_id']}/export"),
        (pupil, f"/progress/{ids['learner_id']}"),
        (pupil, "/practice"),
    ]
    spawn = multiprocessing.get_context("spawn")
    started, enough = spawn.Event(), spawn.Event()
    asker = spawn.Process(target=ask_for_everything, args=(port, wanted, started, enough))

    def is_asking(answered):
        if answered >= answers:
            enough.set()
        return asker.is_alive()

    alone = await answer_while(lambda answered: answered < answers / 2)
    asker.start()
    await asyncio.to_thread(started.wait, 120)
    beside = await answer_while(is_asking)
    assert asker.exitcode == 0, "A heavy request was refused."
    alone += await answer_while(lambda answered: answered < answers / 2)
    await asyncio.gather(*(device.close() for device in lesson.devices))
    return (1000 * quantiles(each, n=100, method="inclusive")[-1] for each in (alone, beside))


async def beside(history, quick):
    with serving(str(history.file)) as (_, port):
        alone, meanwhile = await beside_the_heaviest(history, port, 500 if quick else 1500)
    print(f"Another lesson's 99th percentile: {alone:.1f} ms alone, {meanwhile:.1f} beside them.")
    is_over = meanwhile > TAIL_RATIO * alone
    return [f"another lesson's 99th percentile is over {TAIL_RATIO} times its own"] * is_over


async def benchmark(folder, kept, parts, quick):
    load_use_cases()
    size = QUICK if quick else FULL
    histories = [await copy_of_kept(kept, folder / f"{n}.db", size, n) for n in (1, TERMS)]
    missed = await screens(histories) if "screens" in parts else []
    missed += await exports(histories, quick) if "exports" in parts else []
    for history in histories:
        history.engine.database.close()
    missed += await leavers(histories) if "leavers" in parts else []
    short, long = (history.file.stat().st_size / 1e6 for history in histories)
    each = 1000 * (long - short) / ((TERMS - 1) * LESSONS * size.pupils)
    print(f"\nThe database is {short:.1f} MB after one term, and {long:.1f} MB after ten.")
    print(f"That is {each:.1f} kB for each pupil in each further lesson.", flush=True)
    return missed + (await beside(histories[-1], quick) if "beside" in parts else [])


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; or else all")
    parser.add_argument("--history", type=Path, metavar="FOLDER", help="keep it for the next hours")
    parser.add_argument("--quick", action="store_true", help="a class of 6, with short lessons")
    options = parser.parse_args()
    if unknown := {*options.parts} - {*PARTS}:
        parser.error(f"there is no part called {min(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        (kept := options.history or Path(folder)).mkdir(parents=True, exist_ok=True)
        missed = asyncio.run(benchmark(Path(folder), kept, options.parts or PARTS, options.quick))
    for miss in missed:
        print(f"Missed: {miss}.", file=sys.stderr)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
