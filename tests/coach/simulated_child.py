"""Children who learn and forget their tables, by another model than the coach's.

It is Pavlik and Anderson's (2005): each sight of a fact leaves a trace that fades as a power of
its age, and fades faster if the fact was fresh at the time. The chance of recall is a logistic
function of the log of their sum. The figures are that paper's; what the child knew before, and
what 7 × 8 teaches of 8 × 7, are guesses.
"""

from collections import defaultdict
from itertools import islice
from math import exp, log

from dicemath.games.curriculum.facts import HARDNESS, TABLES, of_tables

EVERY = of_tables(TABLES)
SECOND, DAY = 1000, 24 * 3600_000
THRESHOLD, NOISE, LEAST_DECAY, DECAY_SCALE = -0.704, 0.255, 0.177, 0.217
BETWEEN_SESSIONS = 0.025  # of real time, what counts towards forgetting
SITTING = 300  # seconds
TURNED, CARELESS = 0.7, 0.03


class Child:
    def __init__(self, luck):
        self.luck, self.traces = luck, defaultdict(list)
        knows_up_to = luck.uniform(0.45, 0.85)
        gaps = {frozenset(fact.parts): luck.gauss(0, 0.12) for fact in EVERY}
        self.before = {
            fact: 1.5 * (HARDNESS[fact] + gaps[frozenset(fact.parts)] < knows_up_to)
            for fact in EVERY
        }

    def strength(self, fact, now):
        total = self.before[fact]
        for at, decay, size in self.traces[fact]:
            age = (now - at) / SECOND
            age = age if age < SITTING else SITTING + BETWEEN_SESSIONS * (age - SITTING)
            total += size * (1 + age) ** -decay
        return total

    def chance(self, fact, now):
        strength = self.strength(fact, now)
        return strength and 1 / (1 + exp((THRESHOLD - log(strength)) / NOISE))

    def answer(self, fact, now):
        """Whether they are right. Either way, they then see the right answer. An inverse is
        known if its times fact is, and teaches nothing.
        """
        if fact.op == "/":
            return self.luck.random() < self.chance(fact.undone, now) * (1 - CARELESS)
        is_right = self.luck.random() < self.chance(fact, now) * (1 - CARELESS)
        for each, size in ((fact, 1), (fact.turned, TURNED)):
            if self.before.get(each) == 0:  # one that was known before stays known
                decay = LEAST_DECAY + DECAY_SCALE * self.strength(each, now)
                self.traces[each].append((now, decay, size))
        return is_right

    def knows(self, share, now):
        """Whether that share of the facts would each be right nine times in ten."""
        unknown = (fact for fact in reversed(EVERY) if self.chance(fact, now) < 0.9)
        return next(islice(unknown, int((1 - share) * len(EVERY)), None), None) is None
