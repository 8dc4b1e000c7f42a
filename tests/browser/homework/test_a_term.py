"""A term with a mixed class, from its first check to its reports.

Ann works on real screens. Her classmates do the same through the use cases.
"""

import re
from datetime import datetime, timedelta, timezone
from io import BytesIO
from itertools import permutations
from statistics import fmean, stdev

from openpyxl import load_workbook
from playwright.sync_api import expect

from dicemath.app.access import grants
from dicemath.app.play import joining
from dicemath.maths.show import show_number
from dicemath.storage import homework
from tests.app.homework import goes
from tests.browser.access.test_cards_and_following import ask
from tests.browser.addresses import id_in, url_of
from tests.browser.devices import PHONE, TABLET, assert_accessible, button
from tests.browser.layout import assert_fits
from tests.sheets.reading import assert_on_the_page, pages_of, says
from tests.support import act, call, caller, refusal

FIRST = {"Ann": 2, "Bob": 3, "Cat": 4, "Dev": 5, "Eve": 6, "Fay": 4}
LATEST = {"Ann": 7, "Bob": 5, "Cat": 6, "Dev": 6, "Eve": 8, "Fay": 7}
CLASSMATES = [*FIRST][1:]
AUCKLAND_IN_SUMMER = timezone(timedelta(hours=13))


class Term:
    def __init__(self, server, cards):
        self.server, self.engine, self.run = server, server.engine, server.run
        self.ids = {card["name"]: card["learner"] for card in cards}
        self.anns_powers = []  # whether each of her answers with a power in it was right
        self.slipped_in = None  # a lesson
        for card in cards[1:]:
            self.run(
                call(self.engine, card["name"], grants.use_card, code=card["code"], at_home=True)
            )

    def room(self, page):
        page.wait_for_url("**/room/*")
        return self.run(self.engine.room(id_in(page)))

    def ann_sends(self, page, text, right=True):
        page.locator("answer-pad input").fill(text)
        page.keyboard.press("Enter")
        if "^" in text:
            self.anns_powers.append(right)

    def classmate_works(self, name, right, most=None):
        work = self.run(goes.waiting(self.engine, name))[-1]
        room = self.run(goes.begin(self.engine, name, self.ids[name], work.id))
        self.run(goes.work_through(self.engine, room, right, most))

    def check(self, teacher, ann, scores):
        button(teacher, "Progress").click()
        button(teacher, "Set a check").click()
        button(teacher, "Set it").click()
        expect(teacher.locator(".homework-counts").first).to_have_text("6 not begun")
        ann.goto("/")
        button(ann, re.compile("^Your check")).click()
        room = self.room(ann)
        for number in range(9):
            expect(button(ann, "Give up")).to_be_visible()
            expect(button(ann, "Hint")).to_have_count(0)
            if number < scores["Ann"]:
                self.ann_sends(ann, goes.best_answer(room))
            else:
                button(ann, "Give up").click()
            button(ann, "Next" if number < 8 else "Finish").click()
        expect(ann.get_by_text("Your teacher can see")).to_be_visible()
        for name in CLASSMATES:
            self.classmate_works(name, scores[name])
        return goes.rolls_of(room)

    def lesson(self, teacher, ann):
        """One round, in which Bob takes a power as times before he finds the best answer."""
        button(teacher, "Lessons").click()
        button(teacher, "Start a lesson").click()
        room = self.room(teacher)
        ann.goto("/")
        ann.get_by_role("link", name="Join your class").click()
        is_in, carry_on = ann.get_by_text("You're in!"), button(ann, "Carry on as Ann")
        expect(is_in.or_(carry_on)).to_be_visible()
        if carry_on.is_visible():  # her tablet has come along from the last lesson
            carry_on.click()
        expect(is_in).to_be_visible()
        for name in CLASSMATES:
            arrival = {"code": room.header.code, "learner": self.ids[name]}
            self.run(call(self.engine, name, joining.join, **arrival))
        button(teacher, "Start").click()
        expect(ann.locator("answer-pad")).to_be_visible()
        rolls = {s.name: room.state.current.roll_of(n) for n, s in room.roster.seats.items()}
        for name, roll in rolls.items():
            best = f"{roll.ways[0].typeset} = {show_number(roll.ways[0].value)}"
            if name == "Ann":
                self.ann_sends(ann, best)
                expect(ann.locator("answer-pad input")).to_have_value("")
                continue
            person = self.run(caller(self.engine, name)).person
            slips = [
                f"{a}^{b}+{c}={a * b + c}" for a, b, c in permutations(roll.dice) if a**b != a * b
            ]
            for slip in [*dict.fromkeys(slips)][:2] if name == "Bob" else ():
                self.run(refusal(act(self.engine, room, person, "Answer", text=slip)))
                self.slipped_in = room.header.id
            self.run(act(self.engine, room, person, "Answer", text=best))
        button(teacher, "Show the answers").click()
        line, end = teacher.locator(".class-line"), button(teacher, "End the round")
        expect(line.or_(end)).to_be_visible()
        if end.is_visible():  # some dice have more ways to find
            end.click()
        expect(line).to_be_visible()
        self.run(act(self.engine, room, room.header.host, "Finish"))
        self.server.wall.now += goes.HOUR
        return room, rolls


def saved_file(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link, exact=True).first.click()
    return download.value.path().read_bytes()


def test_a_term_from_the_first_check_to_the_reports(server, device):
    teacher, tablet, phone, colleague = device(), device(TABLET), device(PHONE), device()
    devtools = teacher.context.new_cdp_session(teacher)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    teacher.goto("/class")
    button(teacher, "Save a class").click()
    teacher.get_by_label("The class's name").fill("6B")
    teacher.get_by_label("Names").fill("\n".join(FIRST))
    button(teacher, "Save").click()
    teacher.wait_for_url("**/class/*")
    class_page, class_id = url_of(teacher), id_in(teacher)
    cards = ask(teacher, "login_cards", class_id=class_id)
    term = Term(server, cards)
    for page in (tablet, phone):
        page.goto(f"/join#{cards[0]['code']}")
        button(page, "Ours, at home").click()
        expect(button(page, "Ann is playing. Change")).to_be_visible()

    first_rolls = term.check(teacher, tablet, FIRST)

    button(teacher, "Pupils").click()
    button(teacher, "See and change groups").click()
    button(teacher, "Show the groups").click()
    for name, group in (("Ann", "Support"), ("Eve", "Stretch")):
        button(teacher.get_by_role("group", name=f"Group of {name}"), group).click()
        expect(teacher.get_by_text(f"{group}: 1")).to_be_visible()
    for _ in range(2):
        teacher.goto(class_page)
        lesson, rolls = term.lesson(teacher, tablet)
        assert len({roll.target for roll in rolls.values()}) == 1
        assert [lesson.state.closed_rounds[0].holding(s).group for s in (0, 4)] == [
            "support",
            "stretch",
        ]

    server.wall.now += 7 * goes.DAY  # to Friday 22 January, late in the evening in Auckland
    teacher.goto(f"{class_page}?tab=homework")
    button(teacher, "Set homework").click()
    expect(teacher.get_by_text("Pupils can't reach this from home.")).to_be_visible()
    for choice in ("Quick facts", "10", "The same for all"):
        button(teacher, choice).click()
    teacher.get_by_label("Due by the end of").fill("2027-01-25")
    assert_accessible(teacher)
    button(teacher, "Set it").click()
    expect(teacher.locator(".homework-list")).to_contain_text("Due Monday 25 January")
    [piece] = server.run(server.engine.database.read(homework.of_class, class_id, "homework"))
    assert piece.due_at == datetime(2027, 1, 26, tzinfo=AUCKLAND_IN_SUMMER).timestamp() * 1000

    # Ann begins at school, and finishes at home with one wrong answer.
    for page, numbers in ((tablet, range(3)), (phone, range(3, 10))):
        page.goto("/")
        button(page, re.compile(f"^Your homework {numbers[0]} of 10 done")).click()
        room = term.room(page)
        for number in numbers:
            expect(page.get_by_role("img", name=f"Question {number + 1} of 10")).to_be_visible()
            if number == 8:
                page.keyboard.type("1\n")
            page.keyboard.type(str(room.state.questions[number].answer))
            term.anns_powers.append(number != 8)
        if page is tablet:
            server.until(lambda room=room: len(room.state.replies) == 3)
            page.goto("about:blank")
    expect(phone.get_by_text("Your teacher can see")).to_be_visible()
    assert_fits(phone)
    term.classmate_works("Bob", right=10)
    term.classmate_works("Cat", right=4, most=4)
    teacher.reload()
    expect(teacher.locator(".homework-counts")).to_have_text("2 done · 1 started · 3 not begun")
    with teacher.expect_download() as download:
        button(teacher, "Print").click()
    sheet, _ = pages_of(download.value.path().read_bytes())
    teacher.keyboard.press("Escape")
    assert says(sheet, "Due 25 January 2027")
    server.wall.now = piece.due_at
    button(teacher, "Who has done it").click()
    dev = teacher.locator(".by-pupil li", has_text="Dev")
    button(dev, "Done on paper").click()
    expect(teacher.locator(".by-pupil .tag")).to_have_text(
        ["Done", "Done", "Late", "Done", "Late", "Late"]
    )
    assert_accessible(teacher)

    teacher.goto(f"{class_page}?tab=staff")
    teacher.get_by_label("Last day").fill("2027-02-01")
    button(teacher, "Make a cover link").click()
    colleague.goto(teacher.locator("dialog a.address").get_attribute("href"))
    button(colleague, "Open the class").click()
    term.lesson(colleague, tablet)
    colleague.goto(f"{class_page}?tab=progress")
    expect(colleague.get_by_text("Days and weeks are those of Pacific/Auckland.")).to_be_visible()

    server.wall.now += 7 * goes.DAY
    teacher.goto(class_page)
    assert not {*first_rolls} & {*term.check(teacher, tablet, LATEST)}

    changes = [LATEST[name] - FIRST[name] for name in FIRST]
    margin = 2.571 * stdev(changes) / 6**0.5  # Student's t, at five degrees of freedom
    least, most = (round(fmean(changes) + way * margin, 1) for way in (-1, 1))
    verdict = (
        "6 pupils sat both checks. On average they solved 4.0 of 9 rolls at first, and 6.5 in the "
        f"latest. Allowing for luck, the change is between +{least} and +{most} rolls."
    )
    powers = int(100 * fmean(term.anns_powers) + 0.5)
    worked_on = [3 * 6, 0, 0, 10 + 10 + 4, 2 * 9 * 6]  # lessons, pairs, practice, homework, checks

    teacher.reload()
    expect(teacher.locator(".check-verdict")).to_contain_text(
        f"The class has improved{verdict}In a class of 6"
    )
    anns_row = teacher.locator(".skills-table tbody tr").first.locator("td")
    for column, text in ((0, "2"), (1, "7▲"), (6, f"{powers}%"), (8, "1 of 1")):
        expect(anns_row.nth(column)).to_have_text(text)
    expect(teacher.locator("tfoot td").nth(8)).to_have_text("3 of 6")
    expect(teacher.locator(".roll-sources b")).to_have_text([*map(str, worked_on)])
    assert_accessible(teacher)

    [head] = pages_of(saved_file(teacher, "A page for the head"))
    assert says(head, verdict) and says(head, "Homework done: 3 of 6.")
    assert not any(says(head, name) for name in ("Ann", "Bob", "Cat", "Dev", "Fay"))
    parents = pages_of(saved_file(teacher, "Pages for parents"))
    for page, name in zip(parents, FIRST, strict=True):
        assert says(page, name) and not says(page, "%") and not says(page, "Support")
        assert says(page, "A clear step forward") == (name == "Ann")
    for page in (head, parents[0]):
        assert_on_the_page(page)
    book = load_workbook(BytesIO(saved_file(teacher, "Excel")))
    _, *rows, whole, both = book["Pupils"].values
    assert [row[:3] for row in rows] == [(name, FIRST[name], LATEST[name]) for name in FIRST]
    assert (rows[0][8], whole[1:3], whole[10:]) == (powers, (4, 6.5), (6, 3, *worked_on))
    assert both[:4] == ("Sat both checks", 4, 6.5, "Better")
    assert [*book["Change in the checks"].values][1][:5] == (6, 4, 6.5, least, most)

    button(teacher, "Who has done it").first.click()
    for _ in ("asked", "confirmed"):
        button(teacher.locator("dialog").last, "Take this work back").click()
    expect(teacher.locator(".homework-list").first).to_contain_text("Taken back")
    expect(teacher.locator(".check-verdict")).to_contain_text(
        f"The class has improved{verdict}In a class of 6"
    )

    line, one_line = (
        teacher.locator(".going-over li"),
        [re.compile("^It looks like 1 pupil took .*Bob")],
    )
    expect(line).to_have_text(one_line)
    teacher.goto(f"/report/{term.slipped_in}")
    expect(line).to_have_text(one_line)
    assert_accessible(teacher)
    button(line, "Practise this").click()
    button(teacher, "Set it").click()
    expect(teacher.get_by_text("It is set.")).to_be_visible()
    assert len(server.run(goes.waiting(server.engine, "Bob"))) == 1
    assert not server.run(goes.waiting(server.engine, "Dev"))
