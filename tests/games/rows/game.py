"""A game of Three in a Row with the dice, the board and the time in the test's hands."""

from math import isqrt

from dicemath.games.kit.protocol import SECOND, Action
from dicemath.games.kit.seating import Join, Start
from dicemath.games.rows import ROWS, lines, moves
from dicemath.games.rows.boards import numbers_on
from dicemath.games.rows.rolls import solved
from dicemath.games.rows.settings import PRESETS, Settings

ONE_TO_NINE = tuple(range(1, 10))
ADVANCED = dict(PRESETS["advanced"].settings)
# Rolls with no bonus at either level, and an equation for each number from 1 to 9.
PLAIN = {
    (1, 2, 4): {1: "2-1", 2: "4-2", 3: "1+2", 5: "1+4", 6: "2+4", 7: "1+2+4"},
    (1, 3, 6): {4: "1+3", 8: "6+3-1", 9: "3+6"},
}


def as_grid(board):
    """The numbers as they lie on the table, row by row."""
    across = isqrt(len(board))
    return [
        [number for small in board[first : first + across] for number in small[cell : cell + 3]]
        for first in range(0, len(board), across)
        for cell in (0, 3, 6)
    ]


class RowsGame:
    """Side 0 starts. The board is four small boards of 1 to 9 unless it is given."""

    def __init__(self, own_board=(ONE_TO_NINE,) * 4, **settings):
        self.state = ROWS.start(Settings(own_board=own_board, **settings))
        self.now, self.log = 0, []
        for move in (Join(seat=0), Join(seat=1), Start()):
            self.do(move)
        layout = ROWS.due(self.state).move("seed").layout
        self.do(moves.LayOut(layout=layout.model_copy(update={"first": 0})))

    @property
    def turn(self):
        return self.state.position.turn

    @property
    def boards(self):
        return self.state.position.boards

    def view(self, viewer=0):
        return ROWS.view(self.state, viewer)

    def do(self, move, seat=None):
        events = ROWS.decide(
            self.state, Action(move, self.now, self.turn.side if seat is None else seat)
        )
        self.state = ROWS.replay(self.state, events)
        self.log += events
        return events

    def roll(self, *dice):
        self.do(moves.RollDice())
        numbers = numbers_on(self.state.layout.board)
        self.do(moves.Deal(roll=solved(dice, self.turn.ops, numbers)))
        return self

    def cover(self, square, text):
        return self.do(moves.Cover(square=square, text=text))

    def skip(self, *dice):
        """Roll, and pass."""
        return self.roll(*dice or (1, 2, 4)).do(moves.Pass())

    def take(self, side, *squares):
        """This side covers these squares, while the other passes."""
        for square in squares:
            if self.turn.side != side:
                self.skip()
            number = lines.number_at(self.boards, square)
            dice = next(dice for dice, makes in PLAIN.items() if number in makes)
            self.roll(*dice).cover(square, PLAIN[dice][number])

    def wait(self, seconds):
        until = self.now + seconds * SECOND
        while (due := ROWS.due(self.state)) and due.at <= until:
            self.now = due.at
            self.do(due.move)
        self.now = until
