"""All that a screen shows of Powers, move by move; and then the review and the results."""

from dicemath.coach.games.powers import OF_POWERS, review_powers
from dicemath.games.powers import POWERS, moves
from tests.games.powers.game import PowersGame, refusal
from tests.shown import Screen, shown


def test_a_point_of_calls_with_a_failed_equation():
    game = PowersGame(3, points_to_win=1)
    screen = Screen(game.view)
    assert shown(game.view(), but="settings") == {
        "phase": "target", "number": 1,
        "players": [
            {"seat": 0, "score": 0, "may_call_from": 0},
            {"seat": 1, "score": 0, "may_call_from": 0},
            {"seat": 2, "score": 0, "may_call_from": 0},
        ],
        "roller": 0,
    }  # fmt: skip
    game.do(0, moves.RollDice(faces=(7, 2)))
    assert screen.news() == {
        "phase": "dice", "roller": 1, "target_dice": [7, 2], "target": 49, "may_retype": True,
    }  # fmt: skip
    game.wait(2)
    game.do(1, moves.RollDice(faces=(2, 3, 4)))
    assert screen.news() == {
        "phase": "calling",
        "players": {
            0: {"in_point": True, "may_call_from": 2000},
            1: {"in_point": True, "may_call_from": 2000},
            2: {"in_point": True, "may_call_from": 2000},
        },
        "roller": None, "dice": [2, 3, 4], "opened_at": 2000,
    }  # fmt: skip
    game.call(0, "48")
    assert screen.news() == {
        "calls": {0: {"seat": 0, "text": "48"}}, "leader": 0, "deadline": 17000,
    }  # fmt: skip
    game.passes(2)
    assert screen.news() == {"players": {2: {"passed": True}}}
    game.wait(1)
    game.call(1, "49")
    assert screen.news() == {
        "phase": "proving", "players": {2: {"passed": False}},
        "calls": {1: {"seat": 1, "text": "49"}}, "leader": 1, "deadline": 33000, "prover": 1,
    }  # fmt: skip
    assert refusal(game.prove, 1, "4^3-2").code == "wrong_result"
    assert screen.news() == {"players": {1: {"failed": True}}, "prover": 0}
    game.prove(0, "2^4*3")
    assert screen.news() == {
        "phase": "finished", "players": {0: {"score": 1}},
        "calls": {0: {"away": "1"}, 1: {"away": "0"}}, "deadline": None, "prover": None,
        "review": {
            "winner": 0, "reason": "won", "equation": {"typeset": "2^{4} × 3", "makes": "48"},
            "best": {"typeset": "(3 + 4)^{2}", "makes": "49"}, "best_away": "0",
            "unfound": [{"typeset": "(3 + 4)^{2}", "makes": "49"}],
            "failures": [
                {
                    "seat": 1, "reason": "wrong", "tried": {"typeset": "4^{3} − 2", "makes": "62"},
                    "message": "That doesn't make 49.",
                },
            ],
        },
        "winner": 0, "may_retype": False,
    }  # fmt: skip

    assert shown(POWERS.standing(game.state)) == {
        "status": "finished", "scores": {"0": 1, "1": 0, "2": 0}, "winners": [0],
        "reason": "points",
    }  # fmt: skip
    assert shown(review_powers(game.state)) == [
        {
            "kind": "power", "target_dice": [7, 2], "target": 49, "dice": [2, 3, 4],
            "best_away": "0", "best": [{"typeset": "(3 + 4)^{2}", "makes": "49"}],
            "calls": [
                {
                    "seat": 0, "text": "48", "away": "1", "beside_best": "short",
                    "equation": "2^{4} × 3",
                },
                {"seat": 1, "text": "49", "away": "0", "beside_best": "best", "failed": True},
            ],
            "wrong": [
                {
                    "seat": 1, "tried": {"typeset": "4^{3} − 2", "makes": "62"}, "stated": "49",
                    "working": ["4^{3} = 4 × 4 × 4 = 64", "64 − 2 = 62"],
                },
            ],
            "winner": 0, "scores": {"0": 1, "1": 0, "2": 0},
        },
    ]  # fmt: skip
    results = OF_POWERS.results(game.state)
    assert [(r.kind, r.finished, r.outcome, r.score, r.stars) for r in results.values()] == [
        ("game", True, "won", 1, 6), ("game", True, "lost", 0, 1), ("game", True, "lost", 0, 1),
    ]  # fmt: skip
    assert [(t.target, t.dice, t.right) for t in results[0].trials] == [
        (49, (2, 3, 4), ("2^{4} × 3",)),
    ]  # fmt: skip


def test_a_point_with_buzzers_and_equations():
    game = PowersGame(buzzers=True, equation_with_call=True, call_seconds=None).roll()
    screen = Screen(game.view)
    game.wait(3)
    game.do(1, moves.Buzz())
    assert screen.news() == {"buzz": {"seat": 1, "at": 3000, "until": 33000}, "tries_left": 3}
    assert refusal(game.do, 1, moves.Buzz()).code == "not_now"
    refusal(game.call, 1, "4^3-2=10")
    assert screen.news() == {"tries_left": 2}
    game.wait(4)
    game.call(1, "4^3-2=62")
    assert screen.news() == {
        "players": {0: {"may_call_from": 4000, "may_be_skipped": True}, 1: {"may_call_from": 4000}},
        "opened_at": 4000, "calls": {0: {"seat": 1, "text": "62"}}, "leader": 1, "buzz": None,
        "tries_left": None,
    }  # fmt: skip
    assert game.view(1).calls[0].equation == "4^{3} − 2"
    assert refusal(game.do, 0, moves.Unbuzz()).code == "not_now"
    for guess in (1, 2, 3):
        refusal(game.call, 0, f"2+3+4={guess}")
    assert screen.news() == {
        "phase": "scored",
        "players": {0: {"in_point": False, "may_be_skipped": False}, 1: {"score": 1}},
        "calls": {0: {"equation": "4^{3} − 2", "away": "13"}},
        "review": {
            "winner": 1, "reason": "won", "equation": {"typeset": "4^{3} − 2", "makes": "62"},
            "best": {"typeset": "(3 + 4)^{2}", "makes": "49"}, "best_away": "0",
            "unfound": [{"typeset": "(3 + 4)^{2}", "makes": "49"}], "went_out": [0],
        },
        "may_retype": False,
    }  # fmt: skip
    assert shown(review_powers(game.state)[0].wrong[0]) == {
        "seat": 1, "tried": {"typeset": "4^{3} − 2", "makes": "62"}, "stated": "10",
        "advice": "A power isn't times: 4^{3} = 4 × 4 × 4 = 64.",
        "working": ["4^{3} = 4 × 4 × 4 = 64", "64 − 2 = 62"],
    }  # fmt: skip
    game.do(0, moves.NextPoint())
    assert (game.view().number, game.view().roller, game.view().review) == (2, 1, None)


def test_a_bluff_gives_the_others_a_second_chance_and_a_hidden_target_stays_hidden():
    game = PowersGame(show_target=False, equation_seconds=None, roll_seconds=60).roll()
    game.call(0, "49")
    screen = Screen(game.view)
    assert (game.view().target, game.view().players[0].may_be_skipped) == (None, True)
    game.wait(5)
    game.do(0, moves.GiveUp())
    assert screen.news() == {
        "phase": "calling",
        "players": {
            0: {"in_point": False, "failed": True, "may_be_skipped": False},
            1: {"may_call_from": 5000},
        },
        "opened_at": 5000, "calls": [], "leader": None, "second_chance": True, "deadline": 65000,
        "prover": None,
    }  # fmt: skip
    assert refusal(game.call, 0, "48").code == "out"
    game.wait(60)
    assert (game.view().target, game.view().review.reason) == (49, "all_failed")
    assert shown(game.view().review.failures) == [{"seat": 0, "reason": "gave_up"}]


def test_one_clock_for_the_whole_roll_stands_still_for_a_buzz():
    game = PowersGame(buzzers=True, roll_seconds=30, head_starts=[5]).roll()
    assert game.view().deadline == 35_000
    game.do(0, moves.Buzz())
    game.wait(4)
    game.call(0, "62")
    assert game.view().deadline == 39_000


def test_the_host_skips_one_who_does_not_roll_choose_buzz_or_prove():
    game = PowersGame(real_dice=False, buzzers=True, buzz_seconds=None, equation_seconds=None)

    def skipped():
        [seat] = (player.seat for player in game.view().players if player.may_be_skipped)
        refusal(game.do, None, moves.Skip(seat=1 - seat))
        game.do(None, moves.Skip(seat=seat))
        return seat, game.view().phase

    assert [skipped(), skipped()] == [(0, "dice"), (1, "calling")]
    game.do(0, moves.Buzz())
    assert skipped() == (0, "calling") and game.view().players[0].passed
    game.call(1, str(game.view().target))
    assert skipped() == (1, "calling") and game.view().players[1].failed

    game = PowersGame(real_dice=False, **POWERS.presets["six"].settings, large=2)
    assert skipped() == (0, "calling")
    assert sum(tile >= 25 for tile in game.view().dice) == 2


def test_each_moment_has_its_own_name_and_its_own_refusal():
    game = PowersGame(points_to_win=2)
    moments, said = [], []
    for step in (
        lambda: game.do(0, moves.RollDice(faces=(7, 2))),
        lambda: game.do(0, moves.RollDice(faces=(2, 3, 4))),
        lambda: game.call(0, "49"),
        lambda: game.prove(0, "(3+4)^2"),
        lambda: game.do(0, moves.NextPoint()),
    ):
        moments.append(POWERS.moment(game.state))
        said.append(refusal(game.do, 0, moves.ChooseLarge(large=1)))
        step()
    assert len({*moments, POWERS.moment(game.state)}) == 4
    assert {each.code for each in said} == {"not_now"} and len({*map(str, said)}) == 4


def test_a_typed_target_must_be_within_its_range():
    game = PowersGame(target="range", lowest_target=10, highest_target=20)
    for faces in ((9,), (21,), (10, 11), ()):
        refused = refusal(game.do, 0, moves.RollDice(faces=faces))
        assert refused.code == "bad_dice" and "from 10 to 20" in refused.message
    assert game.roll((20,)).view().target == 20


def test_the_keypad_is_plain_for_times_tables_unless_a_roll_could_need_more():
    tables = {**POWERS.presets["tables"].settings, "real_dice": False}
    assert PowersGame(**tables).view().plain and PowersGame(stage="times").view().plain
    assert not PowersGame(**tables | {"real_dice": True}).roll((2, 7), (2, 3, 4)).view().plain
    for change in ({"mode": "equal_or_better"}, {"ops": "+*^"}, {"no_brackets": False}):
        assert not PowersGame(**{**tables, **change}).view().plain
