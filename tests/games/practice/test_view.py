"""All that a learner's screen shows of a go, move by move; and then its result."""

from datetime import date

import pytest

from dicemath import DiceMathError
from dicemath.coach.games.practice import OF_PRACTICE
from dicemath.games.curriculum.levels import ENDLESS, LEVELS
from dicemath.games.practice import PRACTICE, again, moves, purposes
from dicemath.games.practice.settings import Settings
from tests.coach.simulated import Go
from tests.games.practice.test_rules import refusal
from tests.shown import Screen, shown


def test_a_roll_with_a_slip_and_a_hint():
    go = Go(puzzle_seconds=60).deal(49, (2, 3, 4))
    screen = Screen(lambda: go.view)
    assert shown(go.view, but="settings") == {
        "phase": "solving", "title": "Get closest", "number": 1, "length": 5,
        "puzzle": {
            "kind": "power", "ops": "+-*/^", "use": "all", "target_dice": [7, 2], "target": 49,
            "dice": [2, 3, 4], "deadline": 60000, "ways_wanted": 1, "hints_left": 4,
        },
    }  # fmt: skip
    assert shown(PRACTICE.standing(go.state)) == {
        "status": "playing", "scores": {"0": 0},
        "open_rolls": [{"dice": [2, 3, 4], "target": 49, "best": "0"}],
    }  # fmt: skip
    go.answer("4^3 - 2 = 10")
    assert screen.news() == {
        "puzzle": {
            "correction": {
                "tried": {"typeset": "4^{3} − 2", "makes": "62"}, "stated": "10",
                "advice": "A power isn't times: 4^{3} = 4 × 4 × 4 = 64.",
                "working": ["4^{3} = 4 × 4 × 4 = 64", "64 − 2 = 62"],
            },
            "latest": "corrected",
        },
    }  # fmt: skip
    go.answer("2^4 * 3 = 48")
    assert screen.news() == {
        "puzzle": {
            "found": {0: {"typeset": "2^{4} × 3", "makes": "48"}}, "away": "1", "correction": None,
            "latest": "found",
        },
    }  # fmt: skip
    go.play(moves.AskHint())
    assert screen.news() == {
        "puzzle": {
            "hints": ["These dice can hit 49 exactly!"], "hints_left": 3, "latest": "hinted",
        },
    }  # fmt: skip
    go.answer("(3+4)^2 = 49")
    assert screen.news() == {
        "phase": "marked", "stars": [2], "answers": {0: {"typeset": "(3 + 4)^{2}", "makes": "49"}},
        "puzzle": {
            "deadline": None, "found": {1: {"typeset": "(3 + 4)^{2}", "makes": "49"}}, "away": "0",
            "hints": [], "hints_left": 0, "latest": "found",
            "mark": {"ending": "solved", "stars": 2, "best_away": "0"},
        },
    }  # fmt: skip
    assert refusal(go, moves.AskHint()) == "not_now"
    go.play(moves.Stop())
    assert screen.news() == {"phase": "finished", "puzzle": None}
    assert refusal(go, moves.Stop()) == "not_now"
    result = OF_PRACTICE.results(go.state)[0]
    assert shown(result, but="trials") == {
        "kind": "practice", "finished": True, "score": 2, "purpose": "own_choice",
    }  # fmt: skip
    [trial] = result.trials
    assert shown(trial, but="efforts mark") == {
        "target": 49, "dice": [2, 3, 4], "right": ["2^{4} × 3", "(3 + 4)^{2}"],
        "wrong": [{"equation": "4^{3} − 2 = 10", "slip": "power_as_product"}], "stars": 2,
        "hints": 0, "round": 0, "marks": 0, "refused": 0,
    }  # fmt: skip
    assert shown(trial.mark, but="efforts difficulty") == {
        "ending": "solved", "mode": "closest", "target": 49, "dice": [2, 3, 4], "credit": 0.5,
        "stars": 2, "topic": "powers",
    }  # fmt: skip


def test_the_daily_roll_is_hunted_way_by_way():
    go = Go(mode="ways", purpose=purposes.Daily(day=date(2027, 1, 1))).deal(64, (2, 2, 3))
    assert shown(go.view.hunt) == {"tiles": ["hiding"] * 5, "stars": 0}
    stars = []
    for text in ("2+2+3=7", "(2*2)^3=64", "(2^2)^3=64", "2^(2*3)=64"):
        go.answer(text)
        stars.append(PRACTICE.standing(go.state).scores[0])
    assert stars == [0, 1, 2, 2] and refusal(go, moves.Answer(text="2*2+3=7")) == "not_closer"
    [trial] = OF_PRACTICE.results(go.state)[0].trials
    assert (trial.target, trial.dice, trial.stars, trial.mark) == (64, (2, 2, 3), 2, None)
    assert len(trial.right) == len(trial.efforts) == 4 and len(go.view.hunt.best) == 3
    go.answer("(2^3)^2=64")
    go.answer("(2+2)^3=64")
    assert (go.view.phase, go.view.hunt.stars, go.view.stars) == ("finished", 3, (3,))


def test_the_endless_run_starts_half_way_up_and_ends_with_its_third_life():
    go = Go(**dict(Settings.at_level(ENDLESS, 0, best_height=9)))
    go.deal(49, (2, 3, 4)).answer("(3+4)^2=49")
    for lives in (2, 1, 0):
        assert go.state.wants_puzzle
        go.deal(49, (2, 3, 4))
        go.answer("2+3+4=1")
        go.answer("2+3+4=2")
        assert (go.view.puzzle.mark.ending, go.view.lives, go.view.height) == ("wrong", lives, 5)
    result = OF_PRACTICE.results(go.state)[0]
    assert (go.state.wants_puzzle, result.finished, result.bests) == (False, True, {"endless": 5})


def test_each_purpose_has_its_length_hints_and_wrong_results():
    def rules(settings):
        assert str(settings.title)
        return settings.length, settings.purpose.gives_hints, settings.purpose.wrong_results

    set_work = {"id": "a" * 16, "puzzles": 7}
    assert [rules(Settings(mode=mode))[0] for mode in ("closest", "ways", "six")] == [5, 3, 3]
    assert rules(Settings.at_level(LEVELS["times-two-rolls"], 0.5)) == (5, True, 5)
    assert rules(Settings.at_level(LEVELS["times-test"], 0.5)) == (3, False, 5)
    assert rules(Settings.at_level(ENDLESS, 0)) == (500, False, 2)
    assert rules(Settings(purpose=purposes.Daily(day=date(2027, 1, 1)))) == (1, True, 25)
    assert rules(Settings(purpose=purposes.Homework(**set_work))) == (7, True, 5)
    assert rules(Settings(purpose=purposes.Check(**set_work)))[:2] == (7, False)


@pytest.mark.parametrize(
    ("topic", "least", "most"), [("sums", 2, 20), ("tables", 4, 144), ("powers", 4, 1728)]
)
def test_rolls_can_be_aimed_only_at_a_topic_s_own_targets(topic, least, most):
    for target in (least, most):
        PRACTICE.vet(Settings(topic=topic, target=target))
    for target in (least - 1, most + 1):
        with pytest.raises(DiceMathError, match=f"from {least} to {most}"):
            PRACTICE.vet(Settings(topic=topic, target=target))


@pytest.mark.parametrize(
    ("target", "dice", "is_sound"),
    [
        *[(0, (0, 1), True), (100_000, (200, 1, 2, 3), True), (100_001, (1, 2), False)],
        *[(-1, (1, 2), False), (9, (9,), False), (9, (1,) * 5, False), (9, (201, 1), False)],
    ],
)
def test_a_link_s_rolls_must_be_ones_that_a_go_could_deal(target, dice, is_sound):
    same = purposes.SameRolls(like=purposes.Endless(), rolls=[(target, dice)])
    if is_sound:
        again.require_same_rolls(Settings(purpose=same))
    else:
        with pytest.raises(DiceMathError, match="damaged"):
            again.require_same_rolls(Settings(purpose=same))


def test_one_who_looks_for_every_way_is_told_at_once_that_a_miss_is_none():
    assert (
        refusal(Go(mode="ways").deal(64, (2, 2, 3)), moves.Answer(text="2+2+3=7")) == "not_closer"
    )


def test_the_keypad_is_plain_for_times_tables_and_for_the_stages_before_brackets():
    go = [Settings(topic="tables"), Settings.at_level(LEVELS["times-two-rolls"], 0.5)]
    assert all(settings.comes_before_brackets for settings in go)
    daily = purposes.Daily(day=date(2027, 1, 1))
    go = [
        Settings(),
        Settings(topic="tables", mode="ways"),
        Settings(topic="tables", purpose=daily),
    ]
    go.append(Settings.at_level(LEVELS["brackets-test"], 0.5))
    assert not any(settings.comes_before_brackets for settings in go)


@pytest.mark.parametrize(("hints", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)])
def test_each_hint_costs_a_quarter_of_the_credit(hints, stars):
    go = Go().deal(49, (2, 3, 4))
    for _ in range(hints):
        go.play(moves.AskHint())
    go.answer("(3+4)^2=49")
    mark = go.state.turn.mark
    assert (mark.credit, mark.stars, bool(mark.efforts)) == (1 - hints / 4, stars, hints < 3)


def test_a_roll_that_is_left_half_done_keeps_only_its_wrong_answers():
    go = Go().deal(49, (2, 3, 4))
    assert OF_PRACTICE.results(go.state) == {}
    stamp = OF_PRACTICE.stamp(go.state)
    go.answer("2^4*3=48")
    go.answer("2+3+4=10")
    result = OF_PRACTICE.results(go.state)[0]
    [trial] = result.trials
    assert (trial.right, len(trial.wrong), len(trial.efforts), trial.stars) == ((), 1, 1, None)
    assert not result.finished and OF_PRACTICE.stamp(go.state) != stamp


def test_six_numbers_has_rules_of_its_own_whatever_the_topic():
    rolls = Settings(mode="six", topic="sums").maths.rolls
    assert (rolls.dice_count, rolls.use, rolls.whole, rolls.rolls) == (6, "any", True, "close")
