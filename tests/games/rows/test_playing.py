import pytest

from dicemath.games.kit.protocol import Mistake, Onlooker
from dicemath.games.rows import ROWS, lines, moves
from dicemath.games.rows.events import Covered
from dicemath.words.errors import DiceMathError
from tests.games.rows.game import ADVANCED, ONE_TO_NINE, RowsGame

EXAMPLES = ((1, 6, 11, 16, 24, 32, 36, 44, 48),)


def refusal(act, *arguments):
    with pytest.raises(DiceMathError) as caught:
        act(*arguments)
    return caught.value.code


@pytest.mark.parametrize(
    ("level", "dice", "text", "number", "verdict"),
    [
        ({}, (2, 4, 5), "2+4+5= 11", 11, None),
        ({}, (2, 4, 5), "2+4=6", 6, None),
        ({}, (2, 4, 5), "2-4=6", 6, "wrong_result"),
        ({}, (2, 4, 5), "5-4=1", 1, None),
        (ADVANCED, (12, 4, 8), "12+4+8= 24", 24, None),
        (ADVANCED, (12, 4, 8), "12+4= 16", 16, None),
        (ADVANCED, (12, 4, 8), "12-4= 16", 16, "wrong_result"),
        (ADVANCED, (12, 4, 8), "4x8 = 32", 32, None),
        (ADVANCED, (12, 4, 8), "12x4=36", 36, "wrong_result"),
        (ADVANCED, (12, 4, 8), "12x4=48", 48, None),
        (ADVANCED, (12, 4, 8), "36-4= 32", 32, "wrong_dice"),
        (ADVANCED, (12, 4, 8), "12x4-4= 32", 32, "wrong_dice"),
        (ADVANCED, (12, 4, 8), "12x4-4", 44, "wrong_dice"),
        (ADVANCED, (12, 4, 8), "12x8 ÷ 4 = 24", 24, None),
        ({}, (2, 3, 6), "2x3", 6, "operation_not_allowed"),
        ({}, (2, 3, 6), "6", 6, "wrong_dice"),
        ({"ops": "*"}, (2, 3, 6), "2x3", 6, None),
        ({"ops": "*"}, (2, 4, 5), "2+4", 6, "operation_not_allowed"),
        ({"ops": "+-^"}, (2, 4, 5), "2^5", 32, None),
        ({"dice": (6, 6, 6, 8, 20)}, (1, 2, 6, 7, 20), "20+7+6+2+1", 36, None),
    ],
)
def test_the_printed_examples_and_their_slips(level, dice, text, number, verdict):
    first = RowsGame(EXAMPLES, **level).roll(*dice).cover(EXAMPLES[0].index(number), text)[0]
    assert first.code == verdict if verdict else isinstance(first, Covered)


def test_a_wrong_equation_keeps_its_value_secret_and_the_third_ends_the_turn():
    game = RowsGame().roll(2, 4, 5)
    for tries_left in (3, 2, 1):
        before = game.view()
        assert (before.turn.side, before.turn.tries_left) == (0, tries_left)
        wrong = game.cover(tries_left, "2+4+5")[0]
        assert isinstance(wrong, Mistake) and "11" not in str(wrong.message)
        assert game.view() != before
    assert (game.turn.side, game.view().plays[-1].passed) == (1, "wrong")


def test_other_mistakes_cost_no_try_but_show_in_the_view():
    game = RowsGame().roll(2, 4, 5)
    for face in (1, 3, 6, 7):
        game.cover(5, f"{face}+{face}")
    assert (game.view().turn.tries_left, game.view().turn.mistakes) == (3, 4)
    for text in ("2+5", "4+5", "8+8"):
        game.cover(5, text)
    assert (game.turn.side, game.view().turn.tries_left) == (0, 1)


def test_strict_play_ends_the_turn_on_a_wrong_equation_but_not_on_a_slip_of_the_finger():
    game = RowsGame(strict=True).roll(2, 4, 5)
    assert refusal(game.cover, 5, "2+") == "syntax"
    assert refusal(game.cover, 4, "2+4=6") == "wrong_square"
    assert refusal(game.cover, 4, "2+4=7") == "wrong_square"  # right or wrong: it tells nothing
    game.cover(5, "3+3")
    assert game.turn.side == 1


def test_only_open_squares_on_ones_own_turn_after_the_roll():
    game = RowsGame()
    assert refusal(game.cover, 0, "2-1") == "not_now"
    assert refusal(game.do, moves.RollDice(), 1) == "not_your_turn"
    game.take(0, 0, 1, 2, 9)
    game.roll(1, 2, 4)
    assert refusal(game.do, moves.Pass(), 0) == "not_your_turn"
    assert refusal(game.cover, 9, "2-1") == "covered"
    assert refusal(game.cover, 4, "1+4") == "closed"
    assert refusal(game.cover, 36, "2-1") == refusal(game.cover, -1, "2-1") == "bad_input"


@pytest.mark.parametrize("line", lines.LINES)
def test_each_line_wins_its_board(line):
    game = RowsGame()
    game.take(1, *(18 + cell for cell in line))
    assert game.boards[2].rows == (lines.Row(1, line),)
    assert [small.closed for small in game.boards] == [False, False, True, False]
    assert game.state.scores == {0: 0, 1: 1}


@pytest.mark.parametrize(("every_row", "score", "closed"), [(False, 1, True), (True, 2, False)])
def test_two_lines_at_once(every_row, score, closed):
    game = RowsGame(every_row=every_row)
    game.take(0, 1, 2, 3, 6, 0)
    assert (game.state.scores[0], game.boards[0].closed) == (score, closed)


def test_a_board_closes_when_neither_side_can_make_a_row():
    game = RowsGame()
    game.take(0, 0, 5, 6, 1)
    game.take(1, 2, 3, 4)
    assert not game.boards[0].closed  # side 0 can still take the bottom row
    game.take(1, 7)
    assert game.boards[0].closed and game.state.scores == {0: 0, 1: 0}


def test_a_pass_shows_the_best_play_that_there_was():
    game = RowsGame()
    game.take(0, 9, 10)
    game.skip(1, 2, 4)
    shown = game.view().plays[-1]
    assert (shown.passed, shown.square, shown.makes) == ("passed", 11, 3)
    assert shown.equation in ("1 + 2", "2 + 1")


def test_a_pass_with_no_play_shows_none():
    game = RowsGame(((12,) * 9,))
    game.skip(1, 2, 4)
    assert game.view().plays[-1].equation is None


def test_hints_are_for_the_side_that_has_them_and_the_shared_screen():
    game = RowsGame((ONE_TO_NINE,), hints=(True, False)).roll(1, 2, 4)
    assert game.view(0).turn.hints == game.view(Onlooker.PUBLIC).turn.hints == (0, 1, 2, 4, 5, 6)
    assert game.view(1).turn.hints is None
    game.do(moves.Pass())
    game.roll(1, 2, 4)
    assert [game.view(viewer).turn.hints for viewer in (0, 1, *Onlooker)] == [None] * 4


def test_the_round_code_shows_only_afterwards():
    game = RowsGame(code="FOX-4821")
    assert "FOX" not in repr(game.view(Onlooker.HOST))
    game.do(moves.Resign())
    assert game.view().settings.code == "FOX-4821"


def test_real_dice_are_checked_and_either_side_may_type_them_in_any_order():
    game = RowsGame(real_dice=True, dice=(4, 6, 20))
    for faces in ((5, 5, 5), (1, 7, 7), (1, 1, 21), (0, 1, 1), (), (1,) * 50):
        assert refusal(game.do, moves.RollDice(faces=faces)) == "bad_dice"
    game.do(moves.RollDice(faces=(17, 4, 1)), seat=1)
    game.do(ROWS.due(game.state).move("seed"))
    assert (game.view().turn.side, game.view().turn.dice) == (0, (4, 1, 17))


def test_a_player_cannot_choose_the_faces_of_our_dice():
    chosen, plain = RowsGame(), RowsGame()
    chosen.do(moves.RollDice(faces=(6, 6, 6)))
    plain.do(moves.RollDice())
    assert chosen.state == plain.state


def test_the_worth_of_a_square():
    game = RowsGame()
    game.take(0, 0, 1)
    game.take(1, 4, 8)
    assert lines.worth(game.boards, 2, 0) == (1, 0, 0, 0)
    assert lines.worth(game.boards, 2, 1) == (0, 1, 2, 0)
    assert lines.worth(game.boards, 13, 0) == (0, 0, 0, 4)
