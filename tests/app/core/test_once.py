"""Every use case that writes is all or nothing, and counts once: `once.py` says how it is asked."""

import asyncio
import inspect
import re

import pytest

from dicemath import DiceMathError
from dicemath.app.core.addresses import ADDRESSES, load_use_cases
from dicemath.app.school import computer
from dicemath.storage import milestones
from tests.app.classroom import (
    TEACHER,
    class_lesson,
    connected,
    everything_stored,
    give_card,
    open_round,
    save_class,
)
from tests.app.core.once import BadDay
from tests.app.homework.goes import DAY, due_in
from tests.app.staff import HEAD, open_entrance
from tests.support import act, new_person

pytestmark = pytest.mark.anyio
load_use_cases()

PASSWORD = "plum tree ladder"


async def devices(engine, *names):
    for name in names:
        await new_person(engine, name)


async def a_family(engine, ask):
    await devices(engine, "home", "phone")
    ann = (await ask("home", "add_learner", name="Ann")).id
    at = {"learner_id": ann}
    await ask("home", "choose_learner", learner=ann)
    await ask("home", "rename_learner", name="Anna", **at)
    await ask("home", "choose_avatar", avatar="owl", **at)
    await engine.database.write(milestones.keep, ann, ["wonder:kite"])
    await ask("home", "choose_prize", prize="kite", **at)
    await ask("home", "wear_prize", prize="kite", on=False, **at)
    await ask("home", "say_age", age="7-8", **at)
    await ask("home", "note_guided", game="powers", **at)
    await ask("home", "turn_aid", aid="large_text", on=True, **at)
    await ask("home", "begin_practice", settings={}, **at)
    await ask("home", "begin_practice", settings={"mode": "ways"}, **at)  # and ends the other
    await ask("home", "begin_run", tables=[6], **at)
    await ask("home", "begin_year_four", **at)  # and ends the run
    await ask("home", "begin_made_game", game="rows", **at)
    await ask("home", "begin_level", level="squares-test", **at)
    await ask("home", "begin_daily", two_tabs=True, day="2027-01-15", level="powers", learner=ann)
    await ask("home", "keep_rules", game="powers", name="Ours", settings={})
    await ask("home", "forget_rules", game="powers", name="Ours")
    players = [{"learner": ann}, {"bot": 1}]
    game = await ask("home", "open_room", game="rows", players=players, start=True)
    async with engine.watch(game.id, "home"):
        await engine.settle()
    await act(engine, await engine.room(game.id), "home", "Resign", seat=0)
    link = (await ask.calmly("home", "score_link", room_id=game.id)).url.split("/")[-1]
    await ask("home", "take_challenge", link=link, learner=ann)
    await ask("home", "rematch", two_tabs=True, room_id=game.id)
    await ask("home", "delete_room", room_id=game.id)
    key = await ask("home", "new_key", kind="recovery")
    await ask("phone", "recover", code=key.code)
    holders = await ask.calmly("home", "list_holders")
    await ask("home", "remove_holder", holder=holders[-1].id)
    await ask("home", "delete_learner", **at)


async def a_class(engine, ask):
    await devices(engine, TEACHER, "Ann", "cover")
    at = {"class_id": (await ask(TEACHER, "save_class", name="5B", pupils=["Ann", "Bob"])).id}

    async def teacher(name, /, **fields):
        return await ask(TEACHER, name, **at, **fields)

    await teacher("add_pupils", pupils=["Sam"])
    await teacher("change_class", name="5C", year=5)
    ask.time_zone = "Australia/Sydney"
    await teacher("use_my_time_zone")
    await teacher("replace_link")
    ann, bob, sam = (p.id for p in (await ask.calmly(TEACHER, "describe_class", **at)).pupils)
    await teacher("plan_sequence", two_tabs=True)
    await teacher("plan_lesson", settings={})
    first, second, *_, last = await ask.calmly(TEACHER, "class_plans", **at)
    await teacher("change_plan", plan=last.id, settings={"name": "Monday"}, first=True)
    await teacher("delete_plan", plan=second.id)
    await teacher("open_lesson")
    await teacher("teach_plan", two_tabs=True, plan=first.id)  # and ends that one
    await teacher("change_pupil", learner=bob, name="Rob", extra_seconds=10)
    await teacher("change_groups", groups={ann: "stretch"})
    await teacher("login_cards")
    await teacher("replace_cards")
    await ask("Ann", "use_card", code=(await teacher("replace_card", learner=ann)).code)
    cover = await teacher("new_cover", until=engine.wall() + DAY)
    await ask("cover", "use_cover", code=cover.code)
    await teacher("end_cover", cover=cover.id)

    due = due_in(engine, 3)
    work = {"homework_id": (await teacher("set_homework", due=due, length=1, fitted=True)).id}
    check = await teacher("set_check", due=due)
    await teacher("set_slip_homework", due=due, slip="power_as_product", pupils=[ann])
    await ask("Ann", "begin_homework", two_tabs=True, learner_id=ann, homework_id=check.id)
    await teacher("move_due_date", due=due_in(engine, 4), **work)
    await teacher("tick_on_paper", learner=bob, on_paper=True, **work)
    await teacher("take_back_homework", **work)
    await ask("Ann", "sign_out", learner=ann)

    rows = [{"name": name, "class_name": "6A"} for name in ("Dee", "Eve")]
    seen = (await ask.calmly(TEACHER, "compare_register", rows=rows)).seen
    await ask(TEACHER, "apply_register", two_tabs=True, rows=rows, seen=seen)
    other = await ask.calmly(TEACHER, "save_class", name="4A", pupils=["Fay"])
    await teacher("move_pupil", learner=sam, to=other.id)
    await teacher("archive_pupil", learner=bob)
    await teacher("delete_pupil", learner=bob)
    await teacher("archive_class")
    await teacher("restore_class")
    step = {"class_id": other.id, "name": "5A"}
    await ask(TEACHER, "start_new_year", two_tabs=True, classes=[step])
    await ask.calmly(TEACHER, "archive_class", **at)
    await teacher("delete_class")


async def a_lesson(engine, ask):
    await devices(engine, "Ann", "Bob", "guest", "late")
    lesson = await class_lesson(engine, await save_class(engine, "Ann\nBob\nCat", real_dice=True))
    code, at = lesson.header.code, {"room_id": lesson.header.id}

    async def teacher(name, /, **fields):
        return await ask(TEACHER, name, **at, **fields)

    await ask("Ann", "join", code=code, seat=0)
    await ask("Bob", "join", code=code, seat=1)
    await ask("guest", "join", code=code, name="Gus")
    async with connected(engine, lesson, TEACHER, "Ann", "Bob"):
        await open_round(engine, lesson)
        await act(engine, lesson, "Ann", "Answer", text="(3+4)^2=49")
        await act(engine, lesson, TEACHER, "CloseRound")
        await teacher("pair_up", game="powers")
        await ask("late", "join", code=code, name="Lee")
        await ask("late", "seat_latecomer", two_tabs=True, **at)
        stints = [
            each.stint for each in (await ask.calmly(TEACHER, "under_name", seat=0, **at)).stints
        ]
        await teacher("correct", seat=0, stints=stints, other_seat=2)
        await teacher("undo_correction", number=0)
        await teacher("stop_pairs")
    await teacher("strike_round", number=1)
    await teacher("adopt_guest", seat=3)
    await teacher("forget_seat", seat=4)
    await act(engine, lesson, TEACHER, "Finish")
    await teacher("teach_again", two_tabs=True)


async def a_tournament(engine, ask):
    saved = await save_class(engine, "Ann\nBob\nCat\nDan")
    entry = {
        "game": "powers",
        "class_id": saved.id,
        "learners": [pupil.id for pupil in saved.pupils[:3]],
    }
    cup = await ask(TEACHER, "start_tournament", name="Cup", format="knockout", **entry)

    async def teacher(name, /, **fields):
        return await ask(TEACHER, name, tournament_id=cup.id, **fields)

    await teacher("add_entrants", learners=[saved.pupils[3].id], names=["Gus"])
    await teacher("take_register", attendance={4: "away"})
    await teacher("pair_round", two_tabs=True, round=0)
    await teacher("unpair_round", round=1)
    await teacher("gather_devices", two_tabs=True)
    await teacher("pair_round", two_tabs=True, round=0)
    await teacher("type_result", round=1, table=1, outcome="draw")
    await teacher("replay_match", round=1, table=1)
    await ask.calmly(TEACHER, "delete_tournament", tournament_id=cup.id)
    cup = await ask.calmly(TEACHER, "start_tournament", name="League", **entry)
    await ask.calmly(TEACHER, "pair_round", tournament_id=cup.id, round=0)
    await teacher("end_round", two_tabs=True, round=1, unfinished="not_played")
    await teacher("finish_tournament", two_tabs=True)
    await teacher("choose_cleverest", entrant=0, equation="(3+4)^2")
    await teacher("delete_tournament")


async def a_school(engine, ask):
    await devices(engine, HEAD, "laptop", "home", "Kim", "wiped")
    link = await computer.entrance_link(engine, "", "admin")
    await ask(HEAD, "use_entrance", code=link.partition("=")[2])
    await open_entrance(engine, "laptop", "launch")
    await ask.calmly("home", "add_learner", name="Ann")
    await ask("laptop", "adopt_family", person="home")
    at = {"class_id": (await save_class(engine, "Ann", "Kim")).id}
    invited = await ask(HEAD, "invite_staff", name="Kim")
    kim = {"person": invited.person}
    await ask("Kim", "accept_invitation", code=invited.code, password=PASSWORD)
    await ask("Kim", "bring_classes")
    await ask("Kim", "change_password", old=PASSWORD, password=f"{PASSWORD} 2")
    await ask("wiped", "sign_in", name="Kim", password=f"{PASSWORD} 2")
    await ask("wiped", "sign_out_staff")
    await ask(HEAD, "change_staff", name="Kim Lee", **kim)
    await ask(HEAD, "dismiss_staff", **at, **kim)
    await ask(HEAD, "appoint_staff", post="assistant", **at, **kim)
    await ask(HEAD, "hand_on_class", **at, **kim)
    await ask(HEAD, "reset_staff", **kim)
    await ask(HEAD, "remove_staff", **kim)

    async def upload(file):
        await ask.calmly(HEAD, "upload_piece", upload="u", size=len(file), at=0, piece=file)

    name = (await ask.calmly(HEAD, "back_up_now")).kept[0].name
    file = (await ask.calmly(HEAD, "class_file", **at)).content
    await ask.calmly(HEAD, "archive_class", **at)
    await ask.calmly(HEAD, "delete_class", **at)
    await upload(file)
    await ask(HEAD, "add_file", upload="u")
    await ask(HEAD, "restore_backup", name=name)
    await ask.calmly(HEAD, "archive_class", **at)
    await upload((await ask.calmly(HEAD, "backup_file", name=name)).content)
    await ask(HEAD, "restore_file", upload="u")


STORIES = (a_family, a_class, a_lesson, a_tournament, a_school)


@pytest.mark.parametrize("story", STORIES)
async def test_each_use_case_is_all_or_nothing_and_counts_once(engine, story):
    ask = BadDay(engine)
    await story(engine, ask)
    assert ask.asked == named_in(story)


def test_the_stories_ask_for_every_use_case_that_writes():
    ours = [a for a in ADDRESSES.values() if a.use_case.__module__.startswith("dicemath.app.")]
    assert {a.name for a in ours if a.writes} == {n for each in STORIES for n in named_in(each)}


def named_in(story):
    return set(re.findall(r'await (?:ask\([^,]+, |teacher\()"(\w+)"', inspect.getsource(story)))


@pytest.mark.parametrize("erasing", ["pupil", "class"])
async def test_erasing_amid_other_requests_fails_none_and_leaves_no_name(engine, erasing):
    ask, saved = BadDay(engine).calmly, await save_class(engine, "Zelda\nBob")
    zelda, at = await give_card(engine, saved, "Zelda", "tablet"), {"class_id": saved.id}
    lesson = await class_lesson(engine, saved)
    pupil = {"learner": zelda} if erasing == "pupil" else {}

    async def erase():
        await ask(TEACHER, f"archive_{erasing}", **at, **pupil)
        await ask(TEACHER, f"delete_{erasing}", **at, **pupil)

    async def again_and_again(device, name, /, **fields):
        for _ in range(4):
            try:
                await ask(device, name, **fields)
            except DiceMathError as refusal:
                assert refusal.code not in ("busy", "unavailable", "damaged")

    await asyncio.gather(
        again_and_again("tablet", "begin_practice", learner_id=zelda, settings={}),
        again_and_again("tablet", "open_room", game="powers", players=[{"learner": zelda}]),
        again_and_again("tablet", "join", code=lesson.header.code, learner=zelda),
        again_and_again(TEACHER, "open_lesson", **at),
        again_and_again(TEACHER, "set_check", due=due_in(engine, 1), **at),
        erase(),
    )
    assert "Zelda" not in everything_stored(engine)
