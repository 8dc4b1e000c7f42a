"""The rolls of the endless run, which grow harder with its height."""

from dicemath.games.curriculum.stages import difficulty_of
from dicemath.games.curriculum.topics import Topic
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.games.rolls.fresh_rolls import Question, Questions
from dicemath.maths.codes import Luck
from dicemath.solver import whole_values
from dicemath.words import msg

LIVES = 3
LONGEST = 500  # rolls in one run, since a room's log has a limit
MATHS = Topic(
    msg("The endless run"), msg("How high can you climb?"), "^", ChosenRolls(target="range")
)
_FIRST_DIFFICULTY, _RISE = 2.0, 0.1  # for each step of height
_MORE_DICE_EVERY, _MOST_DICE = 30, 4
_DRAWN = 12


def question_at(height: int, seed: str, asked: Questions = frozenset()) -> Question:
    """Every target can be hit. The dice and the targets grow, so that the rolls never level off."""
    luck, rules = Luck(seed, "endless"), MATHS.rolls.rules
    faces = range(2, 7 + height // 4)
    count = min(3 + height // _MORE_DICE_EVERY, _MOST_DICE)
    drawn: list[Question] = []
    while len(drawn) < _DRAWN:
        dice = tuple(sorted(luck.roll((faces,) * count)))
        made = sorted(n for n in whole_values(dice, rules) if 0 < n <= 40 + 10 * height)
        if made and (question := (luck.pick(made), dice)) not in asked:
            drawn.append(question)
    wanted = _FIRST_DIFFICULTY + _RISE * height
    return min(drawn, key=lambda question: abs(difficulty_of(rules, question) - wanted))
