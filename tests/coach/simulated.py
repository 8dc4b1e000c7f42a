"""Simulated learners of known strengths, who practise by the real rules with the real coach."""

from dataclasses import dataclass, field
from math import exp
from random import Random

from dicemath import solve
from dicemath.coach.tutor.puzzles import Coach, correct, puzzle_for
from dicemath.coach.tutor.skills import Skills
from dicemath.games.kit.protocol import Action, Mistake
from dicemath.games.kit.seating import Join, Start
from dicemath.games.practice import PRACTICE, moves
from dicemath.games.practice.events import Effort, Marked
from dicemath.games.practice.settings import Settings
from dicemath.maths.show import show_number
from dicemath.solver.difficulty import difficulty


class Go:
    """One go at practice, with the coach's part played as the room plays it."""

    def __init__(self, **settings):
        self.state, self.events, self.now = PRACTICE.start(Settings(**settings)), [], 0
        self.play(Join(seat=0))
        self.play(Start())

    def play(self, move):
        events = PRACTICE.decide(self.state, Action(move, self.now, 0))
        self.state = PRACTICE.replay(self.state, events)
        self.events += events
        if events and isinstance(events[0], Mistake) and events[0].code == "wrong_result":
            self.play(moves.Correct(correction=correct(events[0].text)))
        return events

    def deal(self, target, dice):
        self.play(moves.Deal(puzzle=puzzle_for(self.state.settings.mode, target, dice)))
        return self

    def answer(self, text):
        return self.play(moves.Answer(text=text))

    @property
    def view(self):
        return PRACTICE.view(self.state, 0)


@dataclass
class Learner:
    """Sees a best answer more often the easier the roll, and gets each step right by its chance.

    A wrong step is one too high, which no slip gives away: the estimates get no help from there.
    """

    seed: int
    ability: float = 4.0
    chances: dict[str, float] = field(default_factory=dict)
    usual_chance: float = 0.97

    def __post_init__(self):
        self.random, self.skills, self.events = Random(self.seed), Skills(), []

    @property
    def marks(self):
        return [event for go in self.events for event in go if isinstance(event, Marked)]

    def practise(self, goes, **settings):
        for _ in range(goes):
            go = Go(**settings)
            while go.state.wants_puzzle:
                puzzle = Coach(
                    self.skills, go.state.settings, str(self.random.random())
                ).next_puzzle()
                go.play(moves.Deal(puzzle=puzzle))
                self.attempt(go, puzzle)
                self.skills.add(go.state.turn.mark)
            go.play(moves.Next())
            self.events.append(go.events)
        return self

    def attempt(self, go, puzzle):
        roll, mode = puzzle.roll, go.state.settings.mode
        ways = sorted(solve(roll.dice, roll.target).ways, key=difficulty)
        for way in ways if mode == "ways" else ways[:1]:
            sees = self.random.random() < 1 / (1 + exp(1.5 * (puzzle.difficulty - self.ability)))
            if sees and go.state.phase == "solving" and self._errs(Effort.of(way).steps):
                go.answer(f"{way} = {show_number(way.value + 1)}")
            if sees and go.state.phase == "solving":
                go.answer(f"{way} = {show_number(way.value)}")
        if go.state.phase == "solving":
            go.play(moves.GiveUp())

    def _errs(self, steps):
        return any(self.random.random() > self.chances.get(s, self.usual_chance) for s in steps)


def skills_after(marks):
    skills = Skills()
    for mark in marks:
        skills.add(mark)
    return skills
