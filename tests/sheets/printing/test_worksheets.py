from urllib.parse import parse_qsl

import pytest

import dicemath
from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.kit.links import settings_in
from dicemath.games.kit.protocol import Action
from dicemath.games.kit.seating import Join, Start
from dicemath.games.powers import POWERS
from dicemath.games.rolls.chosen_rolls import grade
from dicemath.maths.calls import parse_call
from dicemath.sheets.printing.catalogue import read_sheet
from dicemath.sheets.printing.worksheets import LEVELS, MOST_WAYS, PRESETS, Worksheets
from tests.games.classroom.lesson import Lesson
from tests.sheets.reading import (
    assert_on_the_page,
    drawn_rolls,
    entered,
    key_rows,
    made,
    pages_of,
    printed,
    says,
    scanned,
)

CODE = {"code": "FOX-4821"}
SITE = "https://school.example/maths"
CLOSE = {"rolls": "close", **CODE}


def rolls_in_a_lesson(settings, count):
    lesson, rolls = Lesson(**settings.model_dump() | {"rounds": 30}), []
    for _ in range(count):
        lesson.wait()
        roll = lesson.state.current.opening.roll
        rolls.append((roll.target_dice, roll.dice))
        lesson.close()
        lesson.play(moves.NextRound())
    return rolls


def first_roll_in_powers(settings):
    state = POWERS.start(settings)
    for move in (Join(seat=0), Join(seat=1), Start()):
        state = POWERS.replay(state, POWERS.decide(state, Action(move, 0)))
    roll = POWERS.due(state).move("any").roll
    return roll.target_dice, roll.dice


@pytest.mark.parametrize(
    "settings",
    [
        CLOSE,
        {**PRESETS["junior"].settings, **CODE},
        {"difficulty": "hard", "targets": (49, 64, 125), **CLOSE},
        {"target": "fixed", "ops": "+-*/", "scoring_dice": [(6, 1, 2, 3, 3)] * 4, **CODE},
    ],
)
def test_entering_what_a_worksheet_says_gives_its_dice_in_a_lesson(settings):
    pages = printed("worksheet", count=8, settings=settings)
    on_paper = [roll for page in pages[:2] for roll in drawn_rolls(page)]
    assert len(on_paper) == 8
    assert on_paper == rolls_in_a_lesson(entered(pages[-1], CLASSROOM), 8)


@pytest.mark.parametrize(
    ("settings", "games"),
    [
        (CLOSE, ["powers", "classroom"]),
        (CODE, ["powers", "classroom"]),
        ({**PRESETS["junior"].settings, **CODE}, ["powers", "classroom"]),
        ({"difficulty": "hard", "targets": (49, 64), "show_target": False, **CLOSE}, ["classroom"]),
    ],
)
def test_a_worksheet_s_qr_code_leads_to_its_dice(settings, games):
    [page] = printed("worksheet", count=3, key=False, settings=settings, site=SITE)
    assert_on_the_page(page)
    link = scanned(page)
    assert [found["uri"] for found in page.hyperlinks] == [link]
    path, _, query = link.removeprefix(f"{SITE}/play/").partition("?")
    assert path.split(",") == games
    rules = dict(parse_qsl(query))
    assert settings_in(rules, CLASSROOM.settings).rounds == 3
    assert drawn_rolls(page) == rolls_in_a_lesson(settings_in(rules, CLASSROOM.settings), 3)
    if "powers" in games:
        assert drawn_rolls(page)[0] == first_roll_in_powers(settings_in(rules, POWERS.settings))


@pytest.mark.parametrize(
    "settings", [PRESETS["junior"].settings, {"targets": (25, 49, 64), **CLOSE}]
)
def test_three_levels_get_harder_with_any_dice_or_targets(settings):
    choices = {"count": 12, "three_levels": True, "settings": {**settings, **CODE}}
    sheet = read_sheet("worksheet", choices)
    rolls = [deal() for deal in sheet.deals()][3:]

    def hardness(roll):
        by_grade = LEVELS.index(grade(roll.dice, roll.target, sheet.settings.ops))
        return 100 * by_grade + sum(roll.dice) + roll.target

    easy, medium, hard = (sum(map(hardness, rolls[at : at + 12])) for at in (0, 12, 24))
    assert easy < medium < hard
    assert sum(rolls[at] == rolls[at + 12] for at in range(24)) <= 1
    lesson = CLASSROOM.settings(**dict(sheet.settings) | {"difficulty": "hard"})
    assert rolls_in_a_lesson(lesson, 2) == [(r.target_dice, r.dice) for r in rolls[24:26]]


def test_a_worksheet_with_no_level_gives_its_dice_in_powers_too():
    [page] = printed("worksheet", count=1, key=False, settings=CLOSE)
    assert drawn_rolls(page) == [first_roll_in_powers(entered(page, POWERS))]


def test_a_code_prints_these_dice_for_good():
    [page] = printed("worksheet", count=6, key=False, settings=CLOSE)
    assert drawn_rolls(page) == [
        ((4, 3), (4, 3, 6)),
        ((6, 2), (4, 5, 5)),
        ((4, 3), (3, 3, 4)),
        ((5, 2), (2, 4, 4)),
        ((5, 2), (4, 4, 5)),
        ((4, 2), (5, 4, 2)),
    ]


@pytest.mark.parametrize(
    ("settings", "count", "must_show"),
    [
        (CODE, 30, "^("),
        ({"ops": "*/", "blue_die": (2, 3), **CODE}, 12, "/"),
        ({"scoring_dice": [(1, 2, 3)] * 4, "blue_die": (2, 3, 4), **CODE}, 4, "of many"),
    ],
)
def test_every_equation_of_a_key_passes_the_referee_and_is_the_best(settings, count, must_show):
    pages = printed("worksheet", count=count, settings=settings)
    keys = [page for page in pages[-3:] if says(page, "Answer key")]
    rows = [row for page in keys for row in key_rows(page)]
    assert len(rows) == count
    assert must_show in str(rows)
    ops = settings.get("ops", "+-*/^")
    for target, dice, (closest, number), ways in rows:
        best = dicemath.solve(dice, target, ops, limit=None)
        assert (
            parse_call(closest.replace("Exact", "0").removesuffix(" away")).value == best.distance
        )
        assert all(abs(dicemath.check(way, dice, ops) - target) == best.distance for way in ways)
        assert len(ways) == int(number.split()[0]) == min(len(best.ways), MOST_WAYS)
        assert ("of many" in number) == (len(best.ways) > MOST_WAYS)
        assert not any(dicemath.same_way(a, b) for n, a in enumerate(ways) for b in ways[:n])
    for page in keys:
        assert_on_the_page(page)


def test_three_levels_come_first_and_their_keys_after_on_pages_of_their_own():
    file = made("worksheet", count=2, three_levels=True, settings=CLOSE)
    pages = pages_of(file.files[0])
    assert str(file.summary) == "6 pages. Round code FOX-4821. The answer key starts on page 4."
    assert [says(page, "Answer key") for page in pages] == [False] * 3 + [True] * 3
    for level, sheet, key in zip(("easy", "medium", "hard"), pages[:3], pages[3:], strict=True):
        assert entered(key, CLASSROOM).difficulty == level
        assert not says(sheet, level.capitalize()) and says(sheet, "Difficulty:")
        rolls = [(dice, base**power) for (base, power), dice in drawn_rolls(sheet)]
        assert {grade(dice, target, "+-*/^") for dice, target in rolls} == {level}
        assert [(tuple(dice), target) for target, dice, *_ in key_rows(key)] == rolls


def test_versions_have_their_own_codes_and_rolls():
    one, other = printed("worksheet", count=3, versions=2, key=False, settings=CLOSE)
    assert entered(other, CLASSROOM).code == "FOX-4822"
    assert drawn_rolls(one) != drawn_rolls(other) == rolls_in_a_lesson(entered(other, CLASSROOM), 3)


def test_a_hidden_target_is_in_the_key_only():
    settings = {"show_target": False, "blue_die": (11,), "red_die": (3,)}
    sheet, key = printed("worksheet", count=1, settings={**settings, **CODE})
    assert (says(sheet, "1331"), says(key, "1331")) == (False, True)


def test_the_two_target_dice_differ_in_black_and_white():
    [page] = printed("worksheet", count=1, key=False)
    dice = [curve for curve in page.curves if curve["fill"] and len(set(curve["pts"])) == 10]
    blue, red = (
        sum(map(float.__mul__, (0.3, 0.59, 0.11), die["non_stroking_color"])) for die in dice
    )
    assert red - blue > 0.5


def test_a_worksheet_on_times_tables_needs_no_brackets_and_says_nothing_of_powers():
    sheet = Worksheets(count=12, settings={**PRESETS["tables"].settings, **CODE})
    _, *rolls = (deal() for deal in sheet.deals())
    assert all(any("(" not in way.typeset for way in roll.ways) for roll in rolls)
    assert "Powers" not in map(str, sheet.words().values())
