"""Three ways to drill a simulated child, at two runs of twenty questions a day."""

from itertools import count
from random import Random

from dicemath.coach.tutor import runs
from dicemath.coach.tutor.next_fact import PLACEMENT, to_place
from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.weak_tables import weak_tables
from dicemath.games.curriculum.facts import TABLES, Fact
from dicemath.maths.codes import Luck
from tests.coach.simulated_child import DAY, EVERY, SECOND, Child

RUN, RUNS_A_DAY, SECONDS_EACH, AGAIN_AFTER = 20, 2, 6, 3
BOXES = 5
MOST_QUESTIONS = 8000


def placed(is_right, seed, now=0):
    """The record after a placement. As in the product, each question is chosen while the one
    before it is on the screen.
    """
    recall = Recall()
    asked = [question.fact for question in runs.placement(recall, "tables", now)[:2]]
    for number in range(PLACEMENT):
        recall.add(asked[number], is_right(asked[number]), now)
        asked.append(to_place(recall, EVERY, asked, now, Luck(str(seed), number)).fact)
    return recall


def with_two_weak_tables(seed):
    """Those tables, and the record of a child who is right 30% there, and 92% elsewhere."""
    luck = Random(seed)
    weak = sorted(luck.sample(TABLES, 2))
    return weak, placed(lambda f: luck.random() < (0.3 if {*weak} & {*f.parts} else 0.92), seed)


def is_diagnosed(seed):
    weak, recall = with_two_weak_tables(seed)
    return weak_tables(recall) == weak


def coach(ask, luck):
    """As in the product: each run is dealt beforehand, and what is missed comes once more."""
    recall = placed(ask, luck.random())
    for day in count(1):
        yield
        for _ in range(RUNS_A_DAY):
            missed, now = set(), day * DAY
            run = [each.fact for each in runs.chosen(recall, EVERY, RUN, now, Luck(str(day)))]
            while run:
                fact = run.pop(0)
                recall.add(fact, is_right := ask(fact), now)
                if not is_right and fact not in missed:
                    missed.add(fact)
                    run.insert(AGAIN_AFTER, fact)


def random_drill(ask, luck):
    while True:
        for _ in range(RUN * RUNS_A_DAY):
            ask(luck.choice(EVERY))
        yield


def leitner(ask, luck):
    """A card for each pair of numbers, asked either way round. A right answer moves it up a box,
    which doubles its wait, and a wrong one sends it to the first. One that is right at first sight
    goes to the last. Those that are due come first, then new ones, and then the lowest box's.
    """
    cards = [fact for fact in EVERY if fact.left <= fact.right]
    box, due = dict.fromkeys(cards, 0), dict.fromkeys(cards, 0)
    for day in count():
        asked = []
        for _ in range(RUN * RUNS_A_DAY):
            rested = [card for card in cards if card not in asked[-AGAIN_AFTER:]]
            card = min(rested, key=lambda c: (due[c] > day, not box[c], box[c], due[c]))
            is_right = ask(luck.choice([card, Fact(card.right, "*", card.left)]))
            if not is_right:
                box[card], due[card] = 1, day
            else:
                box[card] = min(box[card] + 1, BOXES) if box[card] else BOXES
                due[card] = day + 2 ** (box[card] - 1) // 2
            asked.append(card)
        yield


def questions_needed(drill, seed):
    """Until the child knows 95% of the facts, and would still know them a week later."""
    child, total, now = Child(Random(seed)), 0, 0

    def ask(fact):
        nonlocal total, now
        total, now = total + 1, now + SECONDS_EACH * SECOND
        return child.answer(fact, now)

    for day, _ in enumerate(drill(ask, Random(f"drill {seed}")), start=1):
        if child.knows(0.95, now + 7 * DAY) or total >= MOST_QUESTIONS:
            break
        now = day * DAY
    return total
