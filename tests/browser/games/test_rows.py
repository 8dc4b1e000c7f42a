import re

from playwright.sync_api import expect

from dicemath.games.rows import lines
from tests.browser.devices import (
    LAPTOP,
    PHONE,
    SIZES,
    TABLET_WIDE,
    all_rules,
    assert_accessible,
    button,
    change,
    done,
    join,
    open_room,
    play_guide,
    tap_out,
)
from tests.browser.layout import assert_fits, measured, resize

ONE_TO_NINE = list(range(1, 10))
ROLL = "Roll the dice"
HOLDS_ALL_ITS_PARTS = "box => box.scrollHeight <= box.clientHeight"


def real_game(page, boards=1, first="Ann", **settings):
    """Two at one screen, who type in their dice. With this code, the first named starts."""
    settings = {"own_board": [ONE_TO_NINE] * boards, "code": "FOX-4821", **settings}
    open_room(page, "rows", [first, "Bo"], real_dice=True, **settings)
    expect(page.locator(".turn-card")).to_contain_text(f"{first} starts")


def roll(page, *faces):
    for field, face in enumerate(faces):
        page.locator(".real-die").nth(field).fill(str(face))
    page.keyboard.press("Enter")
    expect(page.locator("answer-pad")).to_be_visible()


def square(page, number):
    return page.locator(f"[data-square='{number}']").locator("visible=true")


def best_play(server, page):
    """The square that a greedy player would cover, with its equation and number; or None."""
    position = server.state(page).position
    if squares := lines.open_squares(position.boards, position.turn.roll.makes):
        best = max(squares, key=lambda each: lines.worth(position.boards, each, position.turn.side))
        number = lines.number_at(position.boards, best)
        return best, position.turn.roll.makes[number], number
    return None


def whole_game(page, server, press, cover):
    """Two play one small board to its end, and start again, with only these two ways to act."""
    open_room(page, "rows", ["Ann", "Bo"], code="FOX-4821", boards=1)
    next_step = button(page, re.compile(f"{ROLL}|Play again"))
    while next_step.text_content() == ROLL:
        press(next_step)
        expect(page.locator("answer-pad")).to_be_visible()
        if play := best_play(server, page):
            cover(*play)
        else:
            press(button(page, "Pass"))
    assert server.state(page).ending.reason == "closed"
    expect(page.locator(".result")).to_contain_text("wins!Three in a row!")
    press(next_step)
    expect(page.locator(".turn-card")).to_contain_text("starts")


def test_a_whole_game_by_touch_alone(device, server):
    page = device(PHONE)
    keys = page.locator(".key[aria-disabled=false]")

    def cover(place, equation, _):
        for token in equation.split():
            name = {"+": "plus", "−": "minus"}.get(token, f"Die {token}")
            button(page, name).and_(keys).first.tap()
        expect(page.locator(".turn-card")).to_contain_text("Now tap your answer")
        square(page, place).tap()

    whole_game(page, server, lambda target: target.tap(), cover)


def test_a_whole_game_by_keyboard_alone(device, server):
    page = device(LAPTOP)

    def press(target):
        for _ in range(20):
            if target.evaluate("target => target === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(target).to_be_focused()
        page.keyboard.press("Enter")

    def cover(_, equation, number):
        page.keyboard.type(f"{equation.replace('−', '-')}={number}")
        page.keyboard.press("Enter")

    whole_game(page, server, press, cover)


def test_on_a_phone_a_small_board_enlarges_and_a_pass_shows_a_play(device):
    page = device(PHONE)
    real_game(page, boards=9)
    turn = page.locator(".turn-card")
    for cell, equation in enumerate(("5-4", "4-2", "5-2")):
        roll(page, 2, 4, 5)
        tap_out(page, equation)
        expect(square(page, 36 + cell)).to_have_count(0)
        button(page, re.compile("Enlarge the centre board")).click()
        if not cell:
            assert_fits(page)
            assert_accessible(page)
            square(page, 36 + 8).click()
            note = "That doesn't make 9. Check each step. 2 tries left."
            expect(page.locator(".pad-note")).to_have_text(note)
        square(page, 36 + cell).click()
        expect(turn).to_contain_text("Bo's turn")
        expect(page.locator(".enlarged")).to_have_count(0)
        roll(page, 1, 2, 4)
        expect(page.locator(".hinted")).to_have_count(0)
        button(page, "Pass").click()
        expect(page.locator(".plays")).to_contain_text(re.compile(r"Bo passed\. There was .* = \d"))
        expect(page.locator(".missed")).to_have_count(1)
    expect(page.locator(".small-board.won .stroke")).to_have_count(1)
    expect(page.locator(".rows-side").first).to_contain_text("47 markers1")
    expect(page.locator("#announcer")).to_contain_text("The dice are 1, 2 and 4")

    button(page, "Menu").click()
    button(page, "Ask to end the game here").click()
    expect(page.locator(".banner")).to_contain_text("Ann asks to stop at 1–0.")
    button(page, "Agree").click()
    expect(turn).to_contain_text("Ann wins 1–0!")
    expect(turn).to_contain_text("FOX-4821")
    assert_fits(page)
    assert_accessible(page)


def test_tab_and_the_arrows_choose_among_squares(device, server):
    page = device(LAPTOP)
    real_game(page, boards=4)
    keys = page.keyboard

    def play(faces, text, *presses):
        expect(page.locator(".real-die").first).to_be_focused()
        for face in faces:
            keys.type(face)
            keys.press("Tab")
        keys.press("Enter")
        expect(page.locator("answer-pad")).to_be_visible()
        keys.type(text)
        for key in ("Enter", *presses, "Enter"):
            keys.press(key)

    play("245", "2+4=6", "Tab", "Tab")  # the third square that shows 6
    play("245", "5-4", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight")
    expect(page.locator(".square.covered")).to_have_count(2)
    state = server.state(page)
    assert [play.event.square for play in state.plays] == [2 * 9 + 5, 1 * 9 + 0]
    assert not any(play.before.turn.mistakes for play in state.plays)
    expect(page.locator("#announcer")).to_contain_text(
        "Bo covers 5 minus 4 = 1, top left square of the top right board."
    )


def test_the_big_dice_can_be_touched_and_a_run_of_turns_stays_marked(device):
    page = device(TABLET_WIDE)
    open_room(page, "rows", ["Ann", "Bo"], code="FOX-4821", boards=1)
    big = page.locator(".turn-card .die")
    big.first.click()
    expect(page.locator("answer-pad")).to_be_visible()
    big.nth(1).click()
    button(page, "minus").click()
    big.nth(0).click()
    expect(page.locator("answer-pad input")).to_have_value("5−1")

    real_game(page)
    for faces, equation, place in (((2, 2, 5), "2+2", 3), ((1, 2, 4), "1+4", 4)):
        roll(page, *faces)
        tap_out(page, equation)
        square(page, place).click()
    expect(page.locator(".square.latest")).to_have_count(2)


def test_the_clock_runs_out_and_a_side_resigns(device, server):
    page = device(PHONE)
    open_room(page, "rows", ["Ann", "Bo"], code="FOX-4821", game_seconds=10)
    expect(button(page, ROLL)).to_be_visible()
    server.pass_time(10)
    expect(page.get_by_text("Last turns!")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    button(page, ROLL).click()
    button(page, "Pass").click()
    expect(page.locator(".turn-card")).to_contain_text("Bo's turn")
    button(page, "Menu").click()
    button(page, "Resign for Bo").click()
    button(page, "Resign").click()
    expect(page.locator(".result")).to_contain_text("Ann wins!Bo resigned.")


def test_the_busiest_table_fits_every_screen(device):
    page = device(PHONE)
    busy = {"cards": "ordered", "saved_turns": True, "hints": [True, False], "turn_seconds": 60}
    real_game(page, boards=9, first="Bartholomew-Alexander", dice=[4, 8, 10, 12, 20], **busy)
    assert_fits(page)
    roll(page, 2, 2, 9, 12, 20)
    expect(page.locator(".turn-card")).to_contain_text("Double! 1 turn saved")
    expect(page.get_by_label("The card says add")).to_be_visible()
    expect(page.locator(".hinted")).to_have_count(9)  # each board's 4
    button(page, "Hint").click()
    expect(page.locator(".suggested")).to_have_count(1)
    tap_out(page, "2+2")
    for size in SIZES:
        resize(page, size)
        assert_fits(page)
        assert measured(page.locator(".turn-card"), HOLDS_ALL_ITS_PARTS)
    assert_accessible(page)
    button(page, "Pass").click()
    expect(page.get_by_label("The card says subtract")).to_be_visible()
    resize(page, PHONE)
    assert_fits(page)
    assert_accessible(page)
    button(page, "Use a saved turn").click()
    expect(page.locator(".turn-card")).to_contain_text("A saved turn")
    for _ in range(2):
        roll(page, 20, 12, 9, 3, 1)
        button(page, "Pass").click()
    expect(page.locator(".plays")).to_contain_text("Bo passed")
    for size in SIZES:
        resize(page, size)
        assert_fits(page)
        assert measured(page.locator(".plays"), HOLDS_ALL_ITS_PARTS)


def test_a_newcomer_is_taught_then_plays_a_bot_and_takes_a_move_back(device, server):
    page = device(PHONE, newcomer=True)
    open_room(page, "rows", ["Ann", 3], code="FOX-4821", boards=4, ops="+-*/^")
    button(page.locator("dialog"), "Roll the dice").click()
    assert_accessible(page)
    play_guide(page)
    button(page, ROLL).click()
    expect(page.locator("answer-pad")).to_be_visible()
    assert_fits(page)
    first = server.state(page).position
    chosen = lines.open_squares(first.boards, first.turn.roll.makes)[0]
    page.locator("answer-pad input").fill(
        first.turn.roll.makes[lines.number_at(first.boards, chosen)]
    )
    square(page, chosen).click()
    expect(page.locator(".plays")).to_contain_text("You")
    server.pass_time(12)
    expect(page.locator(".plays")).to_contain_text(re.compile(r"Max .* = \d"))
    button(page, "Take back").click()
    server.until(lambda: server.state(page).proposal)
    server.pass_time(1)
    expect(page.locator(".square.covered")).to_have_count(0)
    assert server.state(page).position.turn.roll == first.turn.roll


def test_on_two_devices_hints_are_private_and_a_take_back_needs_a_yes(device, server):
    ann, bo = device(LAPTOP), device(PHONE)
    room = open_room(ann, "rows", ["Ann"], start=False, code="FOX-4821", hints=[True, False])
    join(bo, server.run(server.engine.room(room)).header.code, "Bo")
    button(ann, re.compile("Start")).click()
    button(ann, ROLL).click()
    expect(ann.locator(".hinted").first).to_be_visible()
    expect(bo.locator(".watched .die.tumble")).to_have_count(3)
    expect(bo.locator(".hinted, answer-pad")).to_have_count(0)
    button(ann, "Pass").click()
    button(ann, "Take back").click()
    expect(bo.locator(".banner")).to_contain_text("Ann asks to take back a move.")
    assert_fits(bo)
    assert_accessible(bo)
    button(bo, "No").click()
    expect(ann.locator(".banner")).to_have_count(0)
    assert len(server.state(ann).plays) == 1


def test_a_teacher_pastes_or_opens_a_board_and_is_warned_before_play(device, server):
    page = device(LAPTOP)
    page.goto("/")
    card = page.get_by_role("region", name="Three in a Row")
    change(page, "Three in a Row")
    all_rules(page)
    button(page, "Paste or open a board").click()
    page.locator("textarea").fill("1\t2\t3\n4\t<b>\t6\n7\t8\t19")
    expect(page.get_by_text("Row 2, column 2 (B2) holds “<b>”")).to_be_visible()
    expect(button(page, "Use this board")).to_be_disabled()
    saved = "Week 3\n1;2;3\n4;5,0;6\n7;8;19\n".encode("utf-16")
    page.locator("[type=file]").set_input_files(
        {"name": "b.csv", "mimeType": "text/csv", "buffer": saved}
    )
    expect(page.get_by_text("can never make 19")).to_be_visible()
    assert_accessible(page)
    button(page, "Use this board").click()
    expect(page.locator("dialog")).to_have_count(2)
    expect(page.get_by_text("can never make 19")).to_be_visible()

    page.get_by_label("Sides of die 3").select_option("20")
    expect(page.get_by_text("can never make 19")).to_have_count(0)
    button(page, "In order").click()
    button(page, re.compile("Card 3, multiply")).click()
    page.get_by_role("switch", name="Hints for Pip").click()
    assert_accessible(page)
    done(page)
    expect(card).to_contain_text("Your house rules")
    button(card, re.compile("^Play")).click()
    expect(page.locator(".board-felt .square")).to_have_count(9)
    chosen = server.state(page).settings
    assert chosen.own_board == ((1, 2, 3, 4, 5, 6, 7, 8, 19),)
    assert (chosen.dice, chosen.card_order, chosen.hints) == ((6, 6, 20), "+*-/", (False, True))
