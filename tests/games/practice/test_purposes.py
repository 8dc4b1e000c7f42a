"""What each purpose deals, and the rolls that a go passes on."""

from types import SimpleNamespace

import pytest

from dicemath.coach.tutor.puzzles import puzzle_for
from dicemath.games.practice import PRACTICE, again, moves, purposes
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.chosen_rolls import dealt_question
from dicemath.solver import solve
from tests.coach.simulated import Go
from tests.maths.examples import refusal

SET = {"id": "a" * 16, "puzzles": 9}
ROLL = (49, (4, 2, 3))


def coach(by_teacher=None, missed=None, lately=(), **more):
    given = {"seed": "seed", "number": 0, "slips": 0, "in_checks": frozenset()} | more
    return SimpleNamespace(
        set_by_teacher=lambda: by_teacher,
        missed=lambda: missed,
        at_their_edge=lambda: "new",
        lately=lambda: frozenset(lately),
        puzzle=lambda question: puzzle_for("closest", *question),
        **given,
    )


def test_homework_deals_what_was_set_and_then_what_was_missed_before_anything_new():
    coaches = coach("set", "missed"), coach(None, "missed"), coach()
    assert [purposes.Homework(**SET).deal(Settings(), each) for each in coaches] == [
        "set", "missed", "new",
    ]  # fmt: skip
    assert purposes.Stage(idea="times").deal(Settings(mode="drill"), coach()) == "new"


def test_a_check_deals_the_middle_one_of_five_new_rolls_of_its_grade():
    settings = Settings(topic="tables")
    chosen = settings.maths.rolls.model_copy(update={"difficulty": "medium", "no_brackets": True})
    old, *others = (dealt_question(chosen, "seed", attempt) for attempt in range(6))
    hardness = sorted(solve(dice, target, "+-*/").difficulty for target, dice in others)
    asking = coach(number=3, in_checks={old})
    asking.puzzle = lambda question: solve(*question[::-1], "+-*/").difficulty
    assert purposes.Check(**SET).deal(settings, asking) == hardness[2]


@pytest.mark.parametrize(("lately", "is_again"), [([], False), ([(49, (2, 3, 4))], True)])
def test_a_link_s_roll_that_was_met_lately_counts_as_asked_again(lately, is_again):
    puzzle = purposes.SameRolls(rolls=[ROLL]).deal(Settings(), coach(lately=lately))
    assert (puzzle.roll.target, puzzle.again) == (49, is_again)


@pytest.mark.parametrize(
    ("purpose", "title", "length", "like"),
    [
        (purposes.Check(**SET), "Your check", 9, purposes.OwnChoice()),
        (purposes.Homework(**SET), "Homework", 9, purposes.OwnChoice()),
        (purposes.Endless(start=9), "The endless run", 500, purposes.Endless()),
        (
            purposes.TestingOut(idea="bases", level="bases-test", pitch=0.7), "Bases", 3,
            purposes.Stage(idea="bases", level="bases-test", pitch=0.7),
        ),
        (
            purposes.SameRolls(like=purposes.Endless(), rolls=[ROLL] * 2), "Beat my score", 2,
            purposes.Endless(),
        ),
    ],
)  # fmt: skip
def test_a_go_is_passed_on_with_its_rolls_and_its_kind_of_maths(purpose, title, length, like):
    go = Go(purpose=purpose).deal(49, (2, 3, 4))
    assert (str(go.view.title), go.view.length) == (title, length)
    sent = again.same_rolls(go.state)
    assert sent.purpose == purposes.SameRolls(like=like, rolls=[(49, (2, 3, 4))])
    again.require_same_rolls(sent)


@pytest.mark.parametrize(
    ("target", "dice", "is_sound"),
    [
        *[(0, (0, 200), True), (100_000, (2,) * 4, True), (-1, (2, 3), False)],
        *[(100_001, (2, 3), False), (9, (2,), False), (9, (2,) * 5, False)],
        *[(9, (2, 201), False), (9, (-1, 2), False)],
    ],
)
def test_the_least_and_the_most_that_a_link_s_roll_may_be(target, dice, is_sound):
    sent = Settings(purpose=purposes.SameRolls(like=purposes.Endless(), rolls=[(target, dice)]))
    if is_sound:
        again.require_same_rolls(sent)
    else:
        assert "link is damaged" in refusal(again.require_same_rolls, sent).message


def test_a_go_waits_in_its_lobby_and_giving_up_with_nothing_found_wins_no_star():
    assert PRACTICE.start(Settings()).phase == "lobby"
    stars = []
    for answers in ([], ["2+3+4=9"]):
        go = Go().deal(49, (2, 3, 4))
        for text in answers:
            go.answer(text)
        stars += [event.stars for event in go.play(moves.GiveUp())]
    assert stars == [0, 1]
