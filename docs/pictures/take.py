"""Play a little of each game, and take the manual's screenshots: python -m docs.pictures.take"""

import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from dicemath import reachable
from dicemath.games.rows import lines
from tests.browser.devices import (
    LAPTOP,
    Devices,
    add_learner,
    button,
    chromium,
    open_room,
    roll_49,
    tap_out,
)
from tests.live import LiveServer
from tests.support import act, join, new_person

HERE = Path(__file__).parent
SHOWN = "http://192.168.1.20:8642"  # as on a school's Wi-Fi; nothing connects to it


def front(page, server):
    page.goto("/")
    add_learner(page, "Ana", "11 or 12")
    expect(page.locator(".places")).to_be_visible()


def journey(page, server):
    page.goto("/journey")
    button(page, "Add my name").click()
    page.get_by_label("Nickname").fill("Ana")
    for label in ("Fox", "11 or 12", "Save"):
        button(page, label).click()
    expect(page.locator(".way-on")).to_be_visible()
    page.get_by_role("heading", level=1).evaluate(
        "title => scrollBy(0, title.getBoundingClientRect().top - 16)"
    )


def powers(page, server):
    open_room(page, "powers", ["Ana", 2], real_dice=True)
    roll_49(page)
    tap_out(page, "49")
    button(page, "Call it!").click()
    expect(button(page, "Prove it!")).to_be_visible()
    tap_out(page, "(3+4)^2")


def rows(page, server):
    room = server.run(server.engine.room(open_room(page, "rows", ["Ana", 2], code="FOX-4821")))
    while True:
        view = room.game.view(room.state, 0)
        if view.phase not in ("roll", "play") or view.turn.side != 0:
            server.pass_time(1)
            continue
        move, fields = "RollDice", {}
        if view.phase == "play":
            made = reachable(view.turn.dice, "+-", "some")
            move, squares = "Pass", lines.open_squares(view.boards, made)
            if squares:
                square = max(squares, key=lambda each: lines.worth(view.boards, each, 0))
                text = str(made[lines.number_at(view.boards, square)])
                if view.turn.number > 24:
                    page.reload()  # past the views that are still on their way
                    return tap_out(page, text)
                move, fields = "Cover", {"square": square, "text": text}
        server.run(act(server.engine, room, room.header.host, move, **fields))


def lesson(page, server):
    engine, luck = server.engine, Random(1)
    room = server.run(engine.room(open_room(page, "classroom", [], start=False, real_dice=True)))
    expect(page.locator(".join-code")).to_be_visible()  # a room deals only while it is watched
    teacher, pupils = room.header.host, [f"pupil{number}" for number in range(28)]
    for pupil in pupils:
        server.run(new_person(engine, pupil))
        server.run(join(room, pupil, pupil, None))
    server.run(act(engine, room, teacher, "Start"))
    server.run(act(engine, room, teacher, "TypeRoll", dice=[2, 3, 4], target=[7, 2]))
    server.pass_time(1)
    made = reachable([2, 3, 4])
    near = sorted(made, key=lambda value: abs(value - 49))
    for pupil in pupils:
        value = near[int(luck.expovariate(0.35))]
        server.run(act(engine, room, pupil, "Answer", text=f"{made[value]} = {value}"))
    server.run(act(engine, room, teacher, "CloseRound"))
    expect(page.locator(".class-line")).to_be_visible()


with (
    tempfile.TemporaryDirectory() as folder,
    LiveServer(Path(folder, "games.db"), named=False, public_url=SHOWN) as server,
    chromium() as browser,
    Devices(browser, server) as devices,
):
    for scene in (front, journey, powers, rows, lesson):
        scene(page := devices.new(LAPTOP), server)
        page.mouse.move(0, 0)
        page.screenshot(path=HERE / f"{scene.__name__}.jpg", quality=85, animations="disabled")
