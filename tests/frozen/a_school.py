"""Staff, a race, a new year, and a class that came in a file, for `freeze.py`."""

from dicemath.app.access import grants
from dicemath.app.classes import archive, classes, leavers, register
from dicemath.app.classes import staff as posts
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.core.app import App
from dicemath.app.homework import setting
from dicemath.app.school import accounts, computer, moving, signing_in
from tests.app.classes.erasing import erase_pupil
from tests.app.classroom import TEACHER, arrive, class_lesson, connected, give_card, save_class
from tests.app.homework.goes import DAY, begin, due_in, work_through
from tests.app.lessons.test_together import answer, own_race
from tests.app.school.test_backups_and_moving import send
from tests.app.staff import HEAD, appoint, open_entrance
from tests.support import act, call, caller, refusal

PASSWORD = "seven squared is 49"


async def run_a_school(engine, laptop, host):
    """Gives the codes that were handed out, since only their hashes are stored."""
    await computer.note_address(engine, "https://maths.example.org")
    await open_entrance(engine, host, "launch")
    saved = await save_class(engine, "Ivy\nJon\nQuillon")
    at = {"class_id": saved.id}
    await appoint(engine, "Aide", saved, post="assistant", until=engine.wall() + 30 * DAY)
    await call(engine, HEAD, accounts.invite_staff, name="Newcomer")
    invited = await call(engine, HEAD, accounts.invite_staff, name="Kim Lee")
    private = await caller(engine, "Kim")
    private.on_private_line = True
    accept = ADDRESSES[signing_in.accept_invitation.__name__].call
    await accept(App(engine), private, {"code": invited.code, "password": PASSWORD}, "a request")
    await call(engine, HEAD, posts.appoint_staff, person=invited.person, **at)
    await erase_pupil(engine, saved, saved.pupils[2].id)
    lost, kept = await call(engine, TEACHER, grants.login_cards, **at)
    new = await call(engine, TEACHER, grants.replace_card, learner=lost.learner, **at)
    await call(engine, "school's tablet", grants.use_card, code=kept.code)

    await race(engine, saved)
    await call(engine, TEACHER, archive.start_new_year, classes=[{**at, "name": "6B"}])
    later = (await call(engine, TEACHER, moving.move_screen)).data.classes[0]
    until = engine.wall() + 7 * DAY
    cover = await call(engine, TEACHER, grants.new_cover, class_id=later.id, until=until)
    await send(engine, TEACHER, await class_that_one_has_left(laptop))
    return {"lost": lost.code, "Ivy": new.code, "Jon": kept.code, "cover": cover.code}


async def race(engine, saved):
    """Ivy gets five right, and Jon two, and a third that comes late. Then they clear a board."""
    lesson = await class_lesson(engine, saved)
    for seat, name in enumerate(("Ivy", "Jon")):
        await arrive(engine, lesson, name, seat)
    async with connected(engine, lesson, TEACHER):
        await act(engine, lesson, TEACHER, "PlayTogether", kind="race", tables=[7])
        await answer(engine, lesson, "Ivy", 5)
        await answer(engine, lesson, "Jon", 2)
        own = own_race(lesson, "Jon")
        await act(engine, lesson, TEACHER, "CloseRound")
        late = {"place": own.place, "number": own.questions[0].answer, "ms": 2000}
        await act(engine, lesson, "Jon", "AnswerFacts", deck=own.deck, answers=[late])
        await act(engine, lesson, TEACHER, "PlayTogether", kind="board")
        (number, way), (other, _), *_ = lesson.state.activity.task.roll.makes.items()
        await refusal(act(engine, lesson, "Ivy", "CrossOff", text=f"{way} = {other}"))
        await act(engine, lesson, "Ivy", "CrossOff", text=f"{way} = {number}")
        await act(engine, lesson, TEACHER, "Finish")


async def class_that_one_has_left(laptop):
    rows = [
        {"name": name, "class_name": group, "register_id": id}
        for name, group, id in (("Lia", "3C", "R1"), ("Max", "3C", "R2"), ("Ned", "3D", "R3"))
    ]
    seen = (await call(laptop, TEACHER, register.compare_register, rows=rows)).seen
    await call(laptop, TEACHER, register.apply_register, rows=rows, seen=seen)
    old, new = (await call(laptop, TEACHER, moving.move_screen)).data.classes
    saved = await call(laptop, TEACHER, classes.describe_class, class_id=old.id)
    at, lia = {"class_id": old.id}, await give_card(laptop, saved, "Lia", "Lia")
    work = {"due": due_in(laptop, 2), "mode": "drill", "length": 3}
    piece = await call(laptop, TEACHER, setting.set_homework, **at, **work)
    await work_through(laptop, await begin(laptop, "Lia", lia, piece.id), right=3)
    await call(laptop, TEACHER, leavers.move_pupil, learner=lia, to=new.id, **at)
    return (await call(laptop, TEACHER, moving.class_file, **at)).content
