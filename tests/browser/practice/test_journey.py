import re

from playwright.sync_api import expect

from dicemath.games.curriculum.levels import IN_STAGE
from dicemath.games.curriculum.stages import ORDER
from tests.app.practice.child import Child, best
from tests.browser.devices import (
    PHONE,
    add_learner,
    answer,
    ask,
    assert_accessible,
    button,
    play_guide,
)
from tests.browser.layout import assert_fits


def link(page, name):
    return page.get_by_role("link", name=name)


def add(page, name):
    page.goto("/")
    add_learner(page, name)


def solve_puzzles(page, server, count):
    for number in range(1, count + 1):
        expect(page.get_by_role("img", name=f"Puzzle {number} of {count}")).to_be_visible()
        answer(page, best(server.state(page).turn.puzzle.roll))
        button(page, "Next" if number < count else "Finish").click()


# A device with a voice, which notes what it is asked to say.
VOICE = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB", localService: true, name: "Kate", voiceURI: "kate" }],
  speak: ({ text }) => said.push(text), cancel() {}, addEventListener() {},
} });
"""


def count_the_spots(page, server):
    """By the pictures and the numerals alone."""
    expect(page.locator(".quick-choices")).to_be_visible()
    for number, question in enumerate(server.state(page).questions, 1):
        expect(page.get_by_role("img", name=f"Question {number} of 10")).to_be_visible()
        button(page.locator(".quick-choices"), str(question.answer)).click()


def test_a_child_who_cannot_read_is_spoken_to_and_needs_only_the_big_button(device, server):
    page = device(PHONE, newcomer=True)
    page.add_init_script(VOICE)
    page.goto("/")
    add_learner(page, "Sam", "6 or under")
    page.locator(".next-thing").click()
    count_the_spots(page, server)
    expect(page.locator(".star-row .won")).to_have_count(10)
    assert {"How many?", "Perfect!"} <= {text.strip() for text in page.evaluate("said")}
    assert_fits(page)
    assert_accessible(page)
    page.locator(".primary.big").click()
    expect(page.locator(".quick-choices")).to_be_visible()
    link(page, "Back to the map").click()
    expect(page.locator(".next-level")).to_be_in_viewport()
    expect(page.locator(".next-level")).to_contain_text("Level 2")
    assert_accessible(page)
    link(page, "Stage 1, Adding").click()
    expect(button(page, "Level 1, Count the spots: finished")).to_be_visible()
    assert_accessible(page)


def test_the_first_rolls_guide_and_its_clues_are_spoken(device, server):
    def heard(words):
        return page.wait_for_function("(words) => said.some((s) => s.includes(words))", arg=words)

    page = device(PHONE, newcomer=True)
    page.add_init_script(VOICE)
    page.goto("/")
    add_learner(page, "Sam", "6 or under")
    sam = Child(server.engine, ask(page, "who_is_playing")["learners"][0]["id"])
    level = next(each.id for each in IN_STAGE["adding"] if each.kind == "rolls")
    server.run(sam.reach(level))
    page.goto(f"/room/{ask(page, 'begin_level', learner_id=sam.id, level=level)['id']}")
    heard("Hello, I'm Pip!")
    steps = set()
    play_guide(page, lambda: steps.add(page.locator(".guide-says p").text_content()))
    assert len(steps) > 2
    for step in steps:
        heard(step)
    page.wait_for_function("() => said.at(-1).includes('what =')")  # after the guide
    page.locator(".scoring-dice > *").last.click()  # on the table, and not on the pad
    face = server.state(page).turn.puzzle.roll.dice[-1]
    expect(page.locator("answer-pad input")).to_have_value(str(face))


def test_a_failed_test_says_what_was_needed_and_a_passed_last_one_has_an_ending(device, server):
    page = device(PHONE)
    page.goto("/")
    add_learner(page, "Ada", "13 or more")
    page.goto("/journey/fractions")
    button(page, re.compile("test out")).click()
    expect(button(page, "Give up")).to_be_visible()
    expect(button(page, "Hint")).to_be_hidden()
    for label in ("Next", "Next", "Finish"):
        button(page, "Give up").click()
        button(page, label).click()
    expect(page.get_by_text("You needed 8 stars, and won 0.", exact=True)).to_be_visible()
    button(page, "Try again").click()
    solve_puzzles(page, server, 3)
    link(page, "On we go").click()
    expect(page.locator(".finale")).to_contain_text("has reached the top!")
    expect(page.locator(".finale")).to_be_in_viewport()
    button(page, re.compile("The endless run")).click()
    expect(page.get_by_role("img", name="Height: 0. Lives: 3.")).to_be_visible()
    for stage in ORDER:
        page.goto(f"/journey/{stage}")
        expect(button(page, "Touch the picture")).to_be_visible()
        expect(page.locator(".next-level")).to_be_in_viewport(ratio=1)


def test_a_board_that_is_not_passed_says_what_it_needs(device, server):
    page = device(PHONE)
    page.goto("/")
    add_learner(page, "Sam", "7 or 8")
    sam = Child(server.engine, ask(page, "who_is_playing")["learners"][0]["id"])
    level = next(each.id for each in IN_STAGE["taking_away"] if each.kind == "clear")
    server.run(sam.reach(level))
    page.goto(f"/room/{ask(page, 'begin_level', learner_id=sam.id, level=level)['id']}")
    expect(button(page, "Roll the dice")).to_be_visible()
    server.pass_time(0)
    for label in ("Roll the dice", "Done"):
        button(page, label).click()
    expect(page.locator(".after-game")).to_contain_text("Make 2 numbers to go on.")
    assert_fits(page)


def test_each_learner_is_guided_once_and_begins_three_in_a_row_on_one_board(device, server):
    page = device(PHONE, newcomer=True)
    for name in ("Ana", "Ben"):
        add(page, name)
        button(page, re.compile("Play Three in a Row")).click()
        with page.expect_response("**/guided/rows"):
            play_guide(page)
        settings = server.state(page).settings
        assert (settings.boards, settings.game_seconds) == (1, None)
    page.evaluate("localStorage.clear()")  # as on another device
    page.reload()
    expect(page.locator(".board-felt")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)


def test_the_guide_takes_any_right_answer_and_explains_a_wrong_one(device):
    page = device(newcomer=True)
    page.goto("/")
    add_learner(page, "Sam", "6 or under")
    button(page, "Play Hit the Target").click()
    for label in ("Roll the target", "Roll the dice", "My turn"):
        button(page.locator("dialog.guide"), label).click()
    expect(page.locator(".key.wanted")).to_have_accessible_name("Die 1")
    page.keyboard.type("4+2-1=5\n")
    expect(page.get_by_text("We want 7.")).to_be_visible()
    page.keyboard.type("4+2+1=7\n")
    expect(page.get_by_text("Your point!")).to_be_visible()
