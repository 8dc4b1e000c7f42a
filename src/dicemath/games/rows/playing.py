"""Playing a roll: covering a square, getting it wrong, or passing."""

from dicemath.games.kit.answers import STRIKES, mistake
from dicemath.games.kit.protocol import Event
from dicemath.games.kit.tries import refuse_repeat
from dicemath.games.rows import events as ev
from dicemath.games.rows import lines
from dicemath.games.rows.state import SIDES, State, Turn
from dicemath.maths import mistakes
from dicemath.maths.parser import parse
from dicemath.maths.referee import judge
from dicemath.maths.rules import Rules
from dicemath.words import DiceMathError, msg


def cover(state: State, square: int, text: str) -> list[Event]:
    boards, turn = state.position.boards, state.position.turn
    _check_open(boards, square)
    try:
        equation = _proof(turn, text, lines.number_at(boards, square))
    except DiceMathError as refusal:
        if refusal.code == "wrong_square":
            raise
        wrong = mistake(turn.side, text, refusal)
        refuse_repeat(wrong, turn.mistakes)
        struck_out = wrong.code == "wrong_result" and turn.strikes + 1 >= STRIKES
        return [wrong, passed(state, "wrong")] if struck_out or state.settings.strict else [wrong]
    return [_covered(state, square, equation)]


def passed(state: State, reason: ev.PassReason) -> ev.Passed:
    """The end of a turn without a cover, with the best play that the roll offered."""
    boards, turn, missed = state.position.boards, state.position.turn, None
    if turn.roll and (best := state.position.best_square) is not None:
        missed = ev.BestPlay(square=best, equation=turn.roll.makes[lines.number_at(boards, best)])
    return ev.Passed(seat=turn.side, reason=reason, missed=missed)


def _check_open(boards: lines.Boards, square: int) -> None:
    if not 0 <= square < 9 * len(boards):
        raise DiceMathError("bad_input", msg("There is no such square on this board."))
    small = boards[square // 9]
    if small.marks[square % 9] is not None:
        raise DiceMathError("covered", msg("That square is covered already. Choose another."))
    if small.closed:
        raise DiceMathError("closed", msg("That small board is closed. Choose another."))


def _proof(turn: Turn, text: str, number: int) -> str:
    """The equation, typeset, if it is legal and makes the number."""
    assert turn.roll
    # A result that is not the square's number means a mistapped square, which is no strike.
    # The equation has not been worked out, so the refusal cannot reveal its value.
    if (stated := parse(text, turn.roll.dice).stated) and stated.value != number:
        raise DiceMathError(
            "wrong_square",
            msg(
                "You wrote {result}, but that square shows {number}.",
                result=stated.text,
                number=number,
            ),
        )
    equation = judge(text, turn.roll.dice, Rules(turn.ops, "some")).equation
    if equation.value != number:
        raise DiceMathError("wrong_result", mistakes.WRONG_RESULT(result=str(number)))
    return equation.typeset


def _covered(state: State, square: int, equation: str) -> ev.Covered:
    boards, side, every_row = (
        state.position.boards,
        state.position.turn.side,
        state.settings.every_row,
    )
    place, cell = divmod(square, 9)
    rows = lines.completed(boards[place].marks, cell, side)
    marks = [small.marks for small in boards]
    marks[place] = lines.marked(marks[place], cell, side)
    markers = [lines.markers_left(boards, each) - (each == side) for each in SIDES]

    def closes(at: int) -> bool:
        if at == place and rows and not every_row:
            return True
        needs = (lines.markers_to_a_row(marks[at], each) for each in SIDES)
        return all(need is None or need > has for need, has in zip(needs, markers, strict=True))

    return ev.Covered(
        seat=side,
        square=square,
        equation=equation,
        rows=tuple(rows if every_row else rows[:1]),
        closes=tuple(at for at, small in enumerate(boards) if not small.closed and closes(at)),
    )
