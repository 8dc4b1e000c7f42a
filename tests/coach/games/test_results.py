"""Every field of what each game adds to a record."""

from dataclasses import replace

import pytest

from dicemath.coach.games.boards import board_advice
from dicemath.coach.games.classroom import OF_LESSON
from dicemath.coach.games.facts import OF_RUN
from dicemath.coach.games.made import made_powers, made_rows
from dicemath.coach.games.powers import OF_POWERS, review_powers
from dicemath.coach.games.practice import OF_PRACTICE
from dicemath.coach.games.rows import OF_ROWS, review_rows
from dicemath.coach.games.trials import trial_of, with_target
from dicemath.games.classroom import moves as lesson_moves
from dicemath.games.curriculum.facts import FACTS
from dicemath.games.facts import purposes as runs
from dicemath.games.kit.protocol import Mistake
from dicemath.games.practice import moves, purposes
from dicemath.games.rolls.board_rolls import BoardRoll
from dicemath.games.rolls.target_rolls import RollSettings, solved
from dicemath.games.rows import moves as rows_moves
from dicemath.maths import mistakes
from dicemath.maths.codes import Luck
from tests.coach.games.test_squares import hinted
from tests.coach.simulated import Go
from tests.games.classroom.lesson import EXACT, FAR, FIVE_WAYS, Lesson
from tests.games.classroom.test_together import answer, together
from tests.games.facts.test_runs import Run
from tests.games.powers.game import PowersGame, refusal
from tests.games.rows.game import RowsGame
from tests.shown import shown

SLIP = "4^3-2=10"
WRONG = [{"equation": "4^{3} − 2 = 10", "slip": "power_as_product"}]
SLIPPED = {"steps": ["4^3", "-"], "suspects": [0], "slip": "power_as_product"}
HIT = {"steps": ["+", "7^2"]}


def told(value):
    """Without what has its default."""
    return shown(value.model_dump(mode="json", exclude_defaults=True))


def won_by_the_second_caller(**settings):
    game = PowersGame(points_to_win=1, equation_with_call=True, **settings).roll()
    game.call(1, FAR)
    refusal(game.call, 0, SLIP)
    assert OF_POWERS.results(game.state) == {} and not review_powers(game.state)
    assert not OF_POWERS.stamp(game.state)
    game.call(0, EXACT)
    return game.state


@pytest.mark.parametrize("show_target", [True, False])
def test_powers(show_target):
    state, roll = (
        won_by_the_second_caller(show_target=show_target),
        {"target": 49, "dice": [2, 3, 4]},
    )
    assert OF_POWERS.stamp(state)
    assert [told(result) for result in OF_POWERS.results(state).values()] == [
        {
            "kind": "game", "finished": True, "outcome": "won", "score": 1,
            "trials": [
                roll | {"right": ["(3 + 4)^{2}"], "wrong": WRONG, "efforts": [SLIPPED, HIT]},
            ],
        },
        {
            "kind": "game", "finished": True, "outcome": "lost",
            "trials": [roll | {"right": ["2 + 3 + 4"], "efforts": [{"steps": ["+", "+"]}]}],
        },
    ]  # fmt: skip


def test_a_point_s_review():
    [point] = review_powers(won_by_the_second_caller())
    way = "(3 + 4)^{2}"
    assert shown(point, but="wrong") == {
        "kind": "power", "target_dice": [7, 2], "target": 49, "dice": [2, 3, 4], "best_away": "0",
        "best": [{"typeset": way, "makes": "49"}],
        "winner": 0, "scores": {"0": 1, "1": 0},
        "calls": [
            {"seat": 1, "text": "9", "away": "40", "beside_best": "short", "equation": "2 + 3 + 4"},
            {"seat": 0, "text": "49", "away": "0", "beside_best": "best", "equation": way},
        ],
    }  # fmt: skip
    assert [(each.seat, each.stated, each.tried.makes) for each in point.wrong] == [(0, "10", "62")]


def test_only_the_winner_of_a_stage_s_match_finishes_the_stage():
    state = won_by_the_second_caller()
    match = replace(state, settings=state.settings.model_copy(update={"stage": "bases"}))
    assert [(each.stage, each.milestones) for each in OF_POWERS.results(match).values()] == [
        ("bases", ("stage:bases",)), ("bases", ()),
    ]  # fmt: skip


@pytest.mark.parametrize("show_target", [True, False])
def test_a_hidden_target_is_known_to_the_first_caller_and_their_proof_is_their_answer(show_target):
    game = PowersGame(points_to_win=1, show_target=show_target).roll()
    game.call(1, "49")
    game.prove(1, "(3+4)^2")
    loser, winner = OF_POWERS.results(game.state).values()
    assert [(t.right, t.worked_out) for t in (*loser.trials, *winner.trials)] == [
        (("(3 + 4)^{2}",), None if show_target else "7^2")
    ]


@pytest.mark.parametrize(
    ("kind", "dice", "fact"),
    [
        ("sum", (7, 2), "7+2"),
        ("product", (7, 2), "7*2"),
        ("power", (2, 5), None),
        ("die", (7,), None),
    ],
)
def test_a_hidden_target_is_evidence_only_of_a_fact_that_records_keep(kind, dice, fact):
    roll = solved(RollSettings(target=kind), (dice, (2, 3, 4)), 1)
    trial = trial_of(roll.target, roll.dice, [], [])
    assert with_target(trial, kind, roll, roll.target).worked_out == fact


def test_guesses_at_one_equation_are_one_effort_and_a_broken_rule_is_none():
    sent = [(SLIP, "wrong_result"), ("4^3-2=99", "wrong_result"), ("2+3=6", "dice_unused")]
    sent += [("2+3+4", "wrong_result"), ("2+", "wrong_result")]
    made = [Mistake(seat=0, text=t, code=c, message=mistakes.NEGATION()) for t, c in sent * 2]
    assert told(trial_of(49, (2, 3, 4), [], made)) == {
        "target": 49, "dice": [2, 3, 4], "efforts": [SLIPPED],
        "wrong": [*WRONG, {"equation": "4^{3} − 2 = 99"}],
    }  # fmt: skip


def test_three_in_a_row():
    game = RowsGame()
    game.roll(1, 2, 4).cover(7, "2+4=8")
    game.cover(11, "1+2")
    game.roll(1, 2, 4).cover(0, "2+4=1")
    game.do(rows_moves.Pass())
    assert not OF_ROWS.stamp(game.state)
    game.do(rows_moves.Resign(), 1)
    first, second = OF_ROWS.results(game.state).values()
    assert OF_ROWS.stamp(game.state)
    assert [(r.outcome, r.cut_short) for r in (first, second)] == [("won", True), ("lost", True)]
    assert [
        (t.target, t.dice, t.right, t.wrong[0].equation) for t in first.trials + second.trials
    ] == [(3, (1, 2, 4), ("1 + 2",), "2 + 4 = 8"), (None, (1, 2, 4), (), "2 + 4 = 1")]
    assert shown(review_rows(game.state)[0], but="boards") == {
        "seat": 0, "dice": [1, 2, 4], "remark": "cover", "ops": "+-",
        "played": {"square": 11, "number": 3, "equation": "1 + 2"},
    }  # fmt: skip


def test_a_threat_on_a_board_that_the_extra_turn_wins_was_not_missed():
    game = RowsGame()
    game.take(0, 30, 31)
    game.take(1, 27, 28)
    game.roll(1, 1, 2).cover(0, "2-1")
    game.roll(1, 2, 4).cover(32, "2+4")
    assert [play.remark for play in review_rows(game.state)[-2:]] == ["cover", "row"]


@pytest.mark.parametrize(
    ("board", "own", "said"),
    [
        ((1, 20, 3, 20, 20, 20, 20, 20, 20), [0], "it gives you two in a row."),
        ((20, 1, 20, 20, 3, 20, 20, 20, 20), [], "it starts 4 new lines."),
        ((1, 20, 3, 20, 20, 20, 20, 20, 9), [0, 8], "it gives you two ways to win."),
    ],
)
def test_why_a_square_is_worth_having(board, own, said):
    game = RowsGame(own_board=(board,), hints=(True, False))
    game.take(0, *own)
    if own:
        game.skip()
    assert str(hinted(game.roll(1, 2, 4), 1).hints[0]) == f"Go for 3: {said}"


@pytest.mark.parametrize(
    ("way", "number", "start"), [("2 + 3 + 4^{2}", 21, "4^{2} = 16"), ("2 + 3 + 4", 9, "2 + 3 = 5")]
)
def test_a_board_s_hints_start_with_its_power(way, number, start):
    advice = board_advice(BoardRoll(dice=(2, 3, 4), makes={number: way}), number, 3)
    assert shown(advice) == {
        "hints": [f"Try for {number}.", f"Start with {start}.", f"{way} = {number}"],
        "points_at": number,
    }


def test_practice():
    go = Go().deal(49, (2, 3, 4))
    stamps = [OF_PRACTICE.stamp(go.state)]
    assert OF_PRACTICE.results(go.state) == {}
    go.answer(SLIP)
    go.answer(FAR)
    assert told(OF_PRACTICE.results(go.state)[0]) == {
        "kind": "practice", "purpose": "own_choice",
        "trials": [{"target": 49, "dice": [2, 3, 4], "wrong": WRONG, "efforts": [SLIPPED]}],
    }  # fmt: skip
    stamps.append(OF_PRACTICE.stamp(go.state))
    go.answer(EXACT)
    result = OF_PRACTICE.results(go.state)[0]
    assert (result.finished, result.score, result.trials[0].mark) == (False, 2, go.state.turn.mark)
    assert told(result.trials[0].model_copy(update={"mark": None})) == {
        "target": 49, "dice": [2, 3, 4], "right": ["2 + 3 + 4", "(3 + 4)^{2}"], "wrong": WRONG,
        "efforts": [SLIPPED, {"steps": ["+", "+"]}, HIT], "stars": 2,
    }  # fmt: skip
    stamps.append(OF_PRACTICE.stamp(go.state))
    go.play(moves.Stop())
    assert OF_PRACTICE.results(go.state)[0].finished
    assert len({*stamps, OF_PRACTICE.stamp(go.state)}) == 4


@pytest.mark.parametrize(("slips", "milestones"), [(1, ("stage:bases",)), (2, ())])
def test_testing_out_takes_eight_stars_of_nine(slips, milestones):
    go = Go(purpose=purposes.TestingOut(idea="bases"))
    for number in range(3):
        go.deal(49, (2, 3, 4))
        for text in [SLIP] * (number < slips) + [EXACT]:
            go.answer(text)
    result = OF_PRACTICE.results(go.state)[0]
    assert (result.finished, result.stage, result.milestones) == (True, "bases", milestones)


def test_the_daily_roll_counts_each_way_as_it_is_found_and_has_no_mark():
    go = Go(mode="ways", purpose=purposes.Daily(day="2027-01-01")).deal(64, (2, 2, 3))
    stamps = set()
    for text in FIVE_WAYS[:2]:
        go.answer(text)
        stamps.add(OF_PRACTICE.stamp(go.state))
    assert len(stamps) == 2
    assert told(OF_PRACTICE.results(go.state)[0]) == {
        "kind": "practice", "purpose": "daily", "score": 2,
        "trials": [{
            "target": 64, "dice": [2, 2, 3], "right": ["(2 × 2)^{3}", "(2^{2})^{3}"], "stars": 2,
            "efforts": [{"steps": ["*", "4^3"]}, {"steps": ["2^2", "4^3"]}],
        }],
    }  # fmt: skip


def test_the_endless_run_s_best_is_its_height():
    go = Go(purpose=purposes.Endless(start=7)).deal(49, (2, 3, 4))
    go.answer(EXACT)
    assert OF_PRACTICE.results(go.state)[0].bests == {"endless": 8}


def test_a_run_has_no_result_before_its_first_answer():
    run = Run(runs.OwnChoice())
    stamp = OF_RUN.stamp(run.state)
    assert OF_RUN.results(run.state) == {}
    run.reply(True)
    assert OF_RUN.stamp(run.state) != stamp


def test_a_lesson_and_what_each_close_adds():
    lesson = Lesson(pupils=2, show_target=False).roll()
    lesson.play(lesson_moves.SendHint(seats=(1,)))
    lesson.answer(0, SLIP, "2+3=5", EXACT)
    lesson.answer(1, EXACT)
    lesson.close()
    hit = {"target": 49, "dice": [2, 3, 4], "right": ["(3 + 4)^{2}"], "stars": 3, "round": 1}
    assert [told(result) for result in OF_LESSON.results(lesson.state).values()] == [
        {"kind": "lesson", "score": 3, "trials": [
            hit | {"wrong": WRONG, "efforts": [SLIPPED, HIT], "refused": 2, "worked_out": "7^2"},
        ]},
        {"kind": "lesson", "score": 3, "trials": [hit | {"efforts": [HIT], "hints": 1}]},
    ]  # fmt: skip
    lesson.roll((2, 2, 3), (4, 3)).answer(0, *FIVE_WAYS[:2])
    before = lesson.state
    lesson.close()
    [added] = OF_LESSON.added(before, closed := lesson.state)[0].trials
    assert (added.round, added.marks) == (2, 1)
    lesson.play(lesson_moves.Strike(number=1))
    assert OF_LESSON.added(closed, lesson.state) is None
    lesson.play(lesson_moves.Finish())
    result = OF_LESSON.results(lesson.state)[0]
    assert (result.finished, result.trials) == (True, (added,))


def test_a_pupil_s_group_and_own_dice_are_recorded():
    lesson = Lesson(pupils=2, real_dice=False, week=1)
    lesson.play(lesson_moves.SetGroup(seat=1, group="stretch"))
    lesson.wait()
    dice = [lesson.view(seat).roll.dice for seat in (0, 1)]
    lesson.close()
    trials = [result.trials[0] for result in OF_LESSON.results(lesson.state).values()]
    assert [(t.group, t.dice) for t in trials] == [("core", dice[0]), ("stretch", dice[1])]


def test_a_race_adds_itself_alone_with_a_star_for_each_of_the_first_ten_right():
    lesson = together(pupils=2)
    answer(lesson, 1, 99, *[10] * 11)
    before = lesson.state
    lesson.close()
    [(seat, added)] = OF_LESSON.added(before, lesson.state).items()
    assert (seat, added.trials, added.score, added.bests) == (1, (), 10, {"race": 11})
    assert [trial.stars for trial in added.together] == [None, *[1] * 10, None]
    assert [(t.refused, t.seconds, t.fact) for t in added.together[:2]] == [
        (1, 1.5, "2*5"), (0, 1.5, "2*5"),
    ]  # fmt: skip


def test_a_made_game_of_powers_has_the_fact_next_door_on_its_second_die():
    needs = {FACTS["3*4"]: 1, FACTS["7*9"]: 1, FACTS["6*12"]: 1}
    for seed in "abc":
        made = made_powers(needs, Luck(seed))
        next_door = {3: 4, 4: 5, 6: 7, 7: 6, 9: 8, 12: 11}
        assert made["scoring_dice"][1] == [next_door[face] for face in made["red_die"]]
        assert len({*made["red_die"]}) >= len({*made["blue_die"]})


def test_a_made_board_has_the_answers_that_its_dice_make():
    made = made_rows({FACTS["3*4"]: 1, FACTS["7*9"]: 1}, Luck("seed"))
    assert {12, 63} <= {number for small in made["own_board"] for number in small}
