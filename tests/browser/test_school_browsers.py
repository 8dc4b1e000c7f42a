"""Each game and a lesson round in Firefox 102 and in WebKit, with the sizes of what is drawn."""

from contextlib import ExitStack, closing

import pytest
from selenium.webdriver import Keys

from tests.browser.devices import LAPTOP, TABLET
from tests.browser.engines import Window, firefox_102, webkit
from tests.live import LiveServer

SMALL = (500, 640)  # Firefox's window goes little narrower
STICKING_OUT = """return [...document.querySelectorAll("body *")].flatMap((each) => {
  const { right, bottom } = each.getBoundingClientRect();
  return right > innerWidth || bottom > innerHeight ? [[each.className, right, bottom]] : [];
})"""


@pytest.fixture(scope="module", params=[firefox_102, webkit])
def driver(request):
    with request.param() as launched:
        yield launched


@pytest.fixture
def window(driver, tmp_path):
    with LiveServer(tmp_path / "dicemath.db", named=False) as server, ExitStack() as windows:

        def new(size, host="127.0.0.1"):
            opened = Window(driver, f"http://{host}:{server.port}", size)
            return windows.enter_context(closing(opened))

        yield new


def open_room(page, game, names, **settings):
    opening = {
        "game": game,
        "settings": {"real_dice": True, "code": "FOX-4821", **settings},
        "players": [{"name": name} for name in names],
        "start": bool(names),
    }
    opened = page.driver.execute_async_script(
        """const [opening, done] = arguments;
        const body = JSON.stringify(opening), headers = { "content-type": "application/json" };
        fetch("/api/rooms", { method: "POST", body, headers }).then((r) => r.json()).then(done);""",
        opening,
    )
    page.goto(f"/room/{opened['id']}")


def type_dice(page, *faces):
    page.until(lambda: len(page.all(".real-die")) == len(faces))
    for field, face in zip(page.all(".real-die"), faces, strict=True):
        field.send_keys(str(face))
    field.send_keys(Keys.ENTER)


def assert_within(page, inner, outer):
    (frame,) = page.boxes(outer)
    for box in page.boxes(inner):
        assert frame["left"] - 1 <= box["left"] < box["right"] <= frame["right"] + 1
        assert frame["top"] - 1 <= box["top"] < box["bottom"] <= frame["bottom"] + 1


def assert_sized(page, selector, least, most, measure="width"):
    sizes = [box[measure] for box in page.boxes(selector)]
    assert least <= min(sizes) <= max(sizes) <= most


def assert_fits(page):
    assert_within(page, "main button", "main")
    beyond = """const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight]"""
    assert max(page.run(beyond)) <= 0, page.run(STICKING_OUT)


def test_three_in_a_row_is_won(window):
    page = window(TABLET)
    open_room(page, "rows", ["Ann", "Bo"], own_board=[list(range(1, 10))])
    for equation, square in (("5−4", 0), ("5+2", 6), ("4−2", 1), ("5+4", 8), ("5−2", 2)):
        type_dice(page, 2, 4, 5)
        page.tap_out(equation)
        if square == 2:
            assert_sized(page, ".rows-board", 400, 700)
            assert_sized(page, ".square", 120, 230, "height")
            assert_sized(page, ".square", 50, 120, "font")
            assert_within(page, ".rows-board", ".board-felt")
            assert_fits(page)
        page.press("", f"[data-square='{square}']")
    page.find(".result *", "Ann wins!")


def test_on_a_small_screen_a_small_board_is_enlarged_to_play_on(window):
    page = window(SMALL)
    open_room(page, "rows", ["Ann", "Bo"], own_board=[list(range(1, 10))] * 9)
    type_dice(page, 2, 4, 5)
    page.tap_out("5−4")
    assert_sized(page, ".small-board", 80, 138)
    assert not page.all(".pick")
    assert_fits(page)
    page.press("Enlarge the centre board")
    assert_sized(page, ".pick", 70, 130)
    assert_within(page, ".enlarged .small-board", ".board-felt")
    assert_fits(page)
    page.press("", "[data-square='36']")
    page.find(".square.covered")


def test_a_game_of_powers_is_won(window):
    page = window(LAPTOP)
    page.goto("/")
    assert_sized(page, ".plate", 15, 120, "font")
    open_room(page, "powers", ["Ann", "Bo"], points_to_win=1)
    type_dice(page, 4, 2)
    type_dice(page, 2, 2, 4)
    page.find(".buzz")
    for size in (SMALL, LAPTOP):
        page.resize(size)
        assert_sized(page, ".roll .scoring-dice .die", size[1] / 16, size[1] / 3)
        assert_within(page, ".roll .die", ".powers > .felt")
        assert_fits(page)
    page.press("Ann", ".buzz")
    for key in ("^1$", "^6$", "Call it!"):
        page.press(key)
    page.find("button", "Give up")
    page.tap_out("2×2×4")
    assert_fits(page)
    page.press("Prove it!")
    page.find(".verdict", "Ann wins the game!")


def test_a_lesson_round_is_played(window):
    teacher, pupil = window(LAPTOP), window(TABLET, "localhost")
    open_room(teacher, "classroom", [], rounds=1)
    pupil.goto(f"/join/{teacher.find('.join-code').text}")
    pupil.find("[name=name]").send_keys("Ann", Keys.ENTER)
    teacher.find(".arrivals li")
    assert_sized(teacher, ".join-code", 80, 170, "font")
    assert_within(teacher, ".join-code", ".gathering > .felt")
    assert_sized(teacher, ".arrivals li", 25, 40, "font")
    assert_fits(teacher)

    teacher.press("^Start", "button.primary")
    type_dice(teacher, 4, 2, 2, 2, 4)
    pupil.tap_out("2×2×4=")
    for key in ("^1$", "^6$", "Send"):
        pupil.press(key)
    pupil.find(".own-work .shout")
    teacher.find(".tally", r"1\D+1")
    assert_within(pupil, ".pupil-roll .die", ".answering > .felt")
    assert_fits(pupil)
    assert_fits(teacher)

    teacher.press("Show the answers")
    assert_sized(teacher, ".class-line", 900, 1366)
    assert_sized(teacher, ".class-line", 350, 600, "height")
    assert_within(teacher, ".class-line", ".slide")
    assert_sized(teacher, ".headline h2", 30, 60, "font")
    assert_fits(teacher)
    teacher.press("Show the ways")
    assert_sized(teacher, ".way-card > .maths", 30, 70, "font")
    assert_within(teacher, ".way-card.best > .maths", ".way-card.best")
    assert_fits(teacher)
    pupil.find("[role=img]", "3 stars")
