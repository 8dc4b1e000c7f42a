"""A lesson played by hand, with typed dice and the time supplied."""

from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.kit.protocol import SECOND, Action, Move, Onlooker
from dicemath.games.kit.seating import Join, Register, Start

# With 2, 3, 4 for 7² = 49, the three least distances are 0, 1 and 8.5.
EXACT, SECOND_BEST, THIRD_BEST, FAR = "(3+4)^2=49", "2^4*3=48", "3^4/2=40.5", "2+3+4=9"
# With 2, 2, 3 for 64.
FIVE_WAYS = ["(2*2)^3=64", "(2^2)^3=64", "2^(2*3)=64", "(2^3)^2=64", "(2+2)^3=64"]


class Lesson:
    def __init__(self, pupils=3, absent=0, **settings):
        self.state = CLASSROOM.start(CLASSROOM.settings(**{"real_dice": True, **settings}))
        self.now = 0
        self.events = []
        for seat in range(pupils + absent):
            self.play(Join(seat=seat))
        self.play(Start())
        self.register(range(pupils))

    def register(self, seats):
        self.play(Register(held=frozenset((f"device {seat}", seat) for seat in seats)))

    def play(self, move, seat=None):
        events = CLASSROOM.decide(self.state, Action(move, self.now, seat, sender=f"device {seat}"))
        self.state = CLASSROOM.replay(self.state, events)
        self.events += events
        return events

    def wait(self, seconds=0):
        self.now += seconds * SECOND
        while (due := CLASSROOM.due(self.state)) and due.at <= self.now:
            self.play(due.move if isinstance(due.move, Move) else due.move("seed"))

    def roll(self, dice=(2, 3, 4), target=(7, 2)):
        if self.state.phase == "closed":
            self.play(moves.NextRound())
        self.play(moves.TypeRoll(dice=dice, target=target))
        self.wait()
        return self

    def answer(self, seat, *texts):
        return [event for text in texts for event in self.play(moves.Answer(text=text), seat)]

    def close(self):
        [ending] = self.play(moves.CloseRound())
        return ending

    def view(self, viewer=Onlooker.PUBLIC):
        return CLASSROOM.view(self.state, viewer)
