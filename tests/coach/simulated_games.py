"""Games played by the real rules, to count the steps that fall on a child's weak tables."""

from collections import Counter

from dicemath.coach.tutor.hints import teaching_way
from dicemath.games.curriculum.facts import fact_in
from dicemath.games.kit.protocol import Action
from dicemath.games.kit.seating import Join, Start
from dicemath.games.rolls.target_rolls import throws
from dicemath.games.rows import ROWS, moves
from dicemath.games.rows.lines import number_at
from dicemath.maths.equation import equation_in
from dicemath.solver import solve

ROLLS = 10


def steps_on(shaky, equation):
    return sum(fact_in(step) in shaky for step in equation.steps)


def play_rows(settings, shaky, seed):
    """Both sides take the square that does most for their rows, by its simplest equation."""
    state, counts = ROWS.start(settings), Counter()

    def do(move, seat=0):
        nonlocal state
        state = ROWS.replay(state, ROWS.decide(state, Action(move, 0, seat)))

    for move in (Join(seat=0), Join(seat=1), Start()):
        do(move)
    while state.phase != "finished":
        if (due := ROWS.due(state)) and due.at == 0:
            do(due.move(seed))
            continue
        position, turn = state.position, state.position.turn
        if state.phase == "roll":
            counts["turns"] += 1
            do(moves.RollDice(), turn.side)
        elif (square := position.best_square) is None:
            counts["no play"] += 1
            do(moves.Pass(), turn.side)
        else:
            text = turn.roll.makes[number_at(position.boards, square)]
            counts["steps"] += steps_on(shaky, equation_in(text))
            do(moves.Cover(square=square, text=text), turn.side)
    return counts


def play_powers(settings, shaky, seed):
    """Each roll is answered in its easiest way. Working out a hidden target is not counted."""
    counts = Counter(turns=ROLLS)
    for number in range(ROLLS):
        shown, dice = next(throws(settings, seed, number))
        found = solve(dice, settings.target_of(shown), settings.ops)
        counts["no play"] += found.distance > 0
        counts["steps"] += steps_on(shaky, teaching_way(found.ways))
    return counts
