"""Whatever deals a roll keeps to all of its rules, with no code of its own."""

from collections import Counter
from urllib.parse import parse_qsl

import pytest

from dicemath import check, solve
from dicemath.bots.powers import BOT
from dicemath.bots.protocol import BotContext
from dicemath.coach.games.classroom import OF_LESSON
from dicemath.coach.games.powers import OF_POWERS, review_powers
from dicemath.coach.record.record import Played, Record
from dicemath.coach.tutor.lesson_help import help_for, work_of
from dicemath.games.classroom import moves as lesson_moves
from dicemath.games.kit.links import link_to, settings_in
from dicemath.games.powers import POWERS, moves
from dicemath.games.rolls import chosen_rolls
from dicemath.games.rolls.target_rolls import SIX_NUMBERS
from dicemath.maths.equation import equation_in
from tests.games.classroom.lesson import Lesson
from tests.games.powers.game import PowersGame, refusal
from tests.sheets.reading import assert_on_the_page, printed

SIX = dict(SIX_NUMBERS.settings)
# One die often hits this target by itself, with an equation of no steps.
ONE_DIE = {"target": "die", "blue_die": (2, 3, 4, 5), "use": "any", "ops": "+-*/^"}
SIX_DICE = {"scoring_dice": [(1, 2, 3)] * 6, "target": "range", "ops": "+-", "use": "some"}
WHOLE = {"whole": True, "target": "product", "ops": "-*/"}
EACH = pytest.mark.parametrize(
    "rules", [SIX, ONE_DIE, SIX_DICE, WHOLE], ids=["six", "one die", "six dice", "whole"]
)


def allowed(rules):
    return {name: rules[name] for name in ("ops", "use", "whole") if name in rules}


def assert_keyed(roll, rules):
    assert roll.best == solve(roll.dice, roll.target, **allowed(rules)).distance
    for way in roll.ways:
        assert abs(check(way.typeset, roll.dice, **allowed(rules)) - roll.target) == roll.best


def recorded(results):
    record = Record()
    for result in results.values():
        record.add(Played("room", "game", 0, result))
    return [trial for result in results.values() for trial in result.trials]


@EACH
def test_bots_play_by_them_and_the_best_finds_the_best(rules):
    game = PowersGame(**rules, real_dice=False, points_to_win=2)
    while game.state.phase != "finished":
        if game.state.phase == "scored":
            game.do(0, moves.NextPoint())
        plans = [
            (plan.at, seat, plan.move)
            for seat, level in enumerate((2, 4))
            if (plan := BOT.think(game.view(seat), BotContext(seat, level, "seed", game.now)))
        ]
        at, seat, move = min(plans, key=lambda plan: plan[:2])
        before = game.state
        game.wait((at - game.now) / 1000)
        if game.state == before:
            game.do(seat, move)
    for point in (*game.state.past, game.point):
        assert_keyed(point.roll, rules)
        assert point.distance(point.ending.way.value) == point.roll.best
    assert review_powers(game.state)
    assert recorded(OF_POWERS.results(game.state))


@EACH
def test_a_lesson_in_groups_deals_judges_hints_and_records_by_them(rules):
    lesson = Lesson(pupils=2, **rules, real_dice=False, rounds=2, difficulty="any")
    lesson.wait()
    lesson.play(lesson_moves.SetGroup(seat=1, group="support"))
    for _ in range(2):
        lesson.wait()
        round = lesson.state.current
        assert_keyed(round.opening.roll, rules)
        lesson.play(lesson_moves.SendHint(seats=(0, 1)))
        for seat in (0, 1):
            assert help_for(work_of(lesson.state, seat)).hints
            way = round.roll_of(seat).ways[0]
            lesson.answer(seat, f"{way.typeset} = {way.value + 1}", f"{way.typeset} = {way.value}")
            assert [found.key for found in lesson.state.current.ways_of(seat)] == [way.key]
        lesson.close()
        if better := help_for(work_of(lesson.state, 0)).better:
            check(better.way.typeset, round.roll_of(0).dice, **allowed(rules))
        lesson.play(lesson_moves.NextRound())
    assert round.opening.hands
    assert len(recorded(OF_LESSON.results(lesson.state))) == 4


@pytest.mark.parametrize(("rules", "aim"), [(SIX, "any of your"), (SIX_DICE, "two or more of")])
def test_a_worksheet_states_them_and_its_key_keeps_to_them(rules, aim):
    settings = {**rules, "code": "WOLF-4821"}
    page, key = printed("worksheet", count=2, settings=settings)
    assert_on_the_page(page)
    assert_on_the_page(key)
    words = " ".join(page.extract_text().split())
    assert aim in words
    assert ("Every step must" in words) == (rules is SIX)
    roll = chosen_rolls.deal(chosen_rolls.ChosenRolls(**settings), "", 0)
    assert_keyed(roll, rules)
    assert str(roll.target) in key.extract_text()


@EACH
def test_a_link_carries_them(rules):
    settings = POWERS.settings(**rules)
    query = link_to([POWERS], dict(settings)).partition("?")[2]
    assert settings_in(dict(parse_qsl(query)), POWERS.settings) == settings


def six_numbers(**changes):
    return PowersGame(**{**POWERS.presets["six"].settings, "real_dice": False, **changes})


@pytest.mark.parametrize("large", range(5))
def test_six_numbers_draws_as_many_large_tiles_as_the_player_chooses(large):
    game = six_numbers()
    assert refusal(game.do, 1, moves.ChooseLarge(large=large)).code == "not_your_turn"
    game.do(0, moves.ChooseLarge(large=large))
    view = game.view()
    assert (view.phase, len(view.dice)) == ("calling", 6)
    assert view.target in range(101, 1000)
    assert sum(tile > 10 for tile in view.dice) == large
    assert Counter(view.dice) <= Counter([*range(1, 11), *range(1, 11), 25, 50, 75, 100])


def test_six_numbers_gives_30_seconds_whoever_calls_and_takes_only_whole_steps():
    game = six_numbers(real_dice=True)
    assert refusal(game.roll, (100,)).code == "bad_dice"
    game.do(0, moves.RollDice(faces=(952,)))
    assert refusal(game.do, 0, moves.RollDice(faces=(25, 25, 1, 2, 3, 4))).code == "bad_dice"
    game.do(0, moves.RollDice(faces=(25, 50, 75, 100, 3, 6)))
    game.wait(5)
    game.call(0, "900")
    game.wait(24)
    game.call(1, "950")
    assert game.view().deadline == 30_000
    game.wait(1)
    assert refusal(game.prove, 1, "(75 / 50 + 3 + 6) * 100 - 25").code == "not_whole"
    game.prove(0, "(3 + 6) * 100")
    assert game.state.scores == {0: 1, 1: 0}


def test_a_roll_that_nobody_calls_in_time_is_over():
    game = six_numbers()
    game.do(0, moves.ChooseLarge(large=1))
    game.wait(30)
    assert game.view().review.winner is None


def test_a_range_must_not_run_backwards():
    wrong = refusal(lambda: six_numbers(lowest_target=500, highest_target=499))
    assert "can't be below the lowest" in wrong.message


def test_six_numbers_grow_harder_by_needing_more_of_them():
    def needed(difficulty):
        settings = chosen_rolls.ChosenRolls(**SIX, difficulty=difficulty)
        roll = chosen_rolls.deal(settings, "seed", 0, limit=1)
        return len(equation_in(roll.ways[0].typeset).dice) + (roll.best > 0)

    assert needed("easy") < needed("medium") <= needed("hard")


def test_six_dice_with_powers_refuse_a_difficulty_at_once():
    settings = chosen_rolls.ChosenRolls(scoring_dice=[(2, 3, 4)] * 6, difficulty="hard")
    assert "only without powers" in refusal(chosen_rolls.vet, settings).message
