"""Simulated classes that sit two checks, with real rolls, rules and scoring."""

from functools import cache
from random import Random

from dicemath.coach.games.practice import OF_PRACTICE
from dicemath.coach.reports import checks
from dicemath.coach.tutor.puzzles import Coach
from dicemath.coach.tutor.skills import Skills
from dicemath.games.practice import moves
from dicemath.games.practice.purposes import CHECK, Check
from dicemath.games.practice.settings import Settings
from tests.coach.simulated import Go, Learner

A_CHECK = Check(id="a", puzzles=len(CHECK))
ROLLS_OF_EACH_GRADE = 60
ABILITY, SPREAD = 4.0, 1.2  # on the scale of a roll's difficulty
OFF_DAY = 0.4  # how much a pupil's ability varies from one sitting to the next


@cache
def _dealt(grade):
    """Dealing is the slow part, so all pupils draw from one stock of rolls."""
    number = CHECK.index(grade)
    return [
        Coach(Skills(), Settings(purpose=A_CHECK), str(n), number).next_puzzle()
        for n in range(ROLLS_OF_EACH_GRADE)
    ]


def sit(random, ability):
    pupil = Learner(random.random(), random.gauss(ability, OFF_DAY))
    go = Go(purpose=A_CHECK)
    for grade in CHECK:
        go.play(moves.Deal(puzzle=(puzzle := random.choice(_dealt(grade)))))
        pupil.attempt(go, puzzle)
    return checks.score(OF_PRACTICE.results(go.state)[0])


def two_checks(seed, pupils, growth):
    """Each pupil's two scores. They gain `growth` in ability on average, some more than others."""
    random = Random(seed)
    abilities = [random.gauss(ABILITY, SPREAD) for _ in range(pupils)]
    return [(sit(random, a), sit(random, a + random.gauss(growth, growth / 2))) for a in abilities]
