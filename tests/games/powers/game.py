"""A game of Powers on chosen dice, at a time that the test supplies."""

import pytest

from dicemath.games.forms.models import read
from dicemath.games.kit.protocol import Action, Mistake, Move, Onlooker
from dicemath.games.kit.seating import Join, Start
from dicemath.games.powers import POWERS, moves
from dicemath.words.errors import DiceMathError


class PowersGame:
    def __init__(self, players=2, **settings):
        self.state = POWERS.start(read(POWERS.settings, {"real_dice": True, **settings}))
        self.now = 0
        for move in (*(Join(seat=seat) for seat in range(players)), Start()):
            self.do(None, move)

    @property
    def point(self):
        return self.state.point

    def view(self, viewer=Onlooker.PUBLIC):
        return POWERS.view(self.state, viewer)

    def do(self, seat, move):
        """As a room does it: a wrong answer is recorded, and then refused."""
        events = POWERS.decide(self.state, Action(move, self.now, seat))
        self.state = POWERS.replay(self.state, events)
        if events and isinstance(events[0], Mistake):
            raise DiceMathError(events[0].code, events[0].message)
        self.wait(0)

    def wait(self, seconds):
        until = self.now + round(seconds * 1000)
        while (due := POWERS.due(self.state)) and due.at <= until:
            self.now = max(self.now, due.at)
            self.do(None, due.move if isinstance(due.move, Move) else due.move("seed"))
        self.now = until

    def roll(self, target_dice=(7, 2), dice=(2, 3, 4)):
        if self.state.phase == "scored":
            self.do(0, moves.NextPoint())
        self.do(0, moves.RollDice(faces=target_dice))
        self.do(0, moves.RollDice(faces=dice))
        return self

    def call(self, seat, text):
        self.do(seat, moves.Call(text=text))

    def prove(self, seat, text):
        self.do(seat, moves.Prove(text=text))

    def passes(self, *seats):
        for seat in seats:
            self.do(seat, moves.Pass())


def refusal(action, *arguments):
    with pytest.raises(DiceMathError) as refused:
        action(*arguments)
    return refused.value
