"""What a teacher sets, as homework or as a check, and the rolls that are dealt for it."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice

from dicemath.coach.tutor.hints import teaching_way
from dicemath.coach.tutor.puzzles import CANDIDATES, candidates, misfit, puzzle_for
from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.runs import chosen, facts_of
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum import year_four
from dicemath.games.curriculum.facts import Fact, FactQuestion
from dicemath.games.curriculum.groups import Group
from dicemath.games.curriculum.tables import Tables
from dicemath.games.curriculum.topics import TOPICS, TopicName
from dicemath.games.facts.purposes import YearFour, title_of
from dicemath.games.forms.models import FrozenModel
from dicemath.games.practice.events import Marked, Puzzle, SlipKind
from dicemath.games.practice.modes import Mode
from dicemath.games.practice.purposes import CHECK
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.chosen_rolls import dealt_question
from dicemath.games.rolls.fresh_rolls import Question
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation
from dicemath.solver import solve
from dicemath.words import Message

MOST: dict[Mode, int] = {"closest": 20, "ways": 10, "drill": 40, "six": 10}

_TRIES = 4000  # for rolls of the kind wanted
_POOL = 200  # rolls, from which each pupil's are picked
_GROUP_WEIGHS = 10  # as much as this many of a pupil's own answers
_FACTS_IN_REACH = 0.6  # of them all, up to the hardest that a pupil is ready for
_RATINGS: dict[Group, float] = {"support": 1.5, "core": 3.5, "stretch": 5.5}
_SHARE_OF_FACTS: dict[Group, float] = {"support": 0.5, "core": 0.8, "stretch": 1}
# The maths in which each slip can be made, and the signs that a roll's easiest answer then needs.
_PRACTICE_FOR: dict[SlipKind, tuple[Mode, TopicName, tuple[str, ...]]] = {
    "power_as_product": ("drill", "powers", ()),
    "power_swapped": ("drill", "powers", ()),
    "left_to_right": ("closest", "tables", ("*", "+-")),
    "brackets_ignored": ("closest", "tables", ("(",)),
    "added_first": ("closest", "sums", ("+", "-")),
    "multiplied_first": ("closest", "tables", ("*", "/")),
    "subtraction_reversed": ("closest", "sums", ("-",)),
    "division_reversed": ("closest", "tables", ("/",)),
    "added_for_times": ("drill", "tables", ()),
    "neighbouring_fact": ("drill", "tables", ()),
    "digits_swapped": ("drill", "tables", ()),
}


class Work(FrozenModel):
    """A go at practice or, in the mode "drill", a run of quick questions."""

    mode: Mode = "closest"
    topic: TopicName = "powers"
    length: int = len(CHECK)
    rolls: tuple[Question, ...] = ()  # if they are the same for all
    facts: tuple[FactQuestion, ...] = ()  # likewise
    slip: SlipKind | None = None  # that they are chosen for
    tables: Tables = ()
    year_four: bool = False
    no_brackets: bool = False  # in a check on times tables; those of format 2 might need them

    @property
    def settings(self) -> Settings:
        return Settings(mode=self.mode, topic=self.topic)

    @property
    def title(self) -> Message:
        if self.year_four:
            return YearFour().title
        return title_of(self.topic, self.tables) if self.mode == "drill" else self.settings.title

    @property
    def quick_questions(self) -> tuple[FactQuestion, ...]:
        """Formats 1 and 2 stored each as a roll, whose dice were its two numbers."""
        stored, sign = self.rolls if self.mode == "drill" else (), TOPICS[self.topic].sign
        return self.facts or tuple(FactQuestion(Fact(a, sign, b)) for _, (a, b) in stored)

    def of(self, fitted: str | None) -> "Work":
        """As one pupil has it, given the JSON of any rolls or facts fitted to them."""
        own = json.loads(fitted) if fitted else {}
        return Work.model_validate(dict(self) | ({"rolls": own} if isinstance(own, list) else own))

    def puzzle(self, question: Question) -> Puzzle:
        return puzzle_for(self.mode, *question, topic=self.topic)


YEAR_FOUR = Work(mode="drill", topic="tables", length=year_four.LENGTH, year_four=True)


def same_for_all(work: Work, group: Group, seed: str) -> Work:
    """With rolls for a typical pupil of that group."""
    if work.mode == "drill":
        return _asking(work, _in_reach(work, group), seed)
    return work.model_copy(update={"rolls": fitted(work, Skills(), group, seed, "all")})


def fitted_facts(
    work: Work, recall: Recall, group: Group, seed: str, now: int
) -> list[FactQuestion]:
    """From those that suit their group, and any others that they have met."""
    in_reach = set(_in_reach(work, group))
    facts = facts_of(work.topic, work.tables)
    theirs = [fact for fact in facts if fact in in_reach or recall.has_met(fact)]
    return chosen(recall, theirs, work.length, now, Luck(seed))


def fitted(
    work: Work, skills: Skills, group: Group, seed: str, pupil: str, shaky: Collection[str] = ()
) -> tuple[Question, ...]:
    """A pupil starts from their group, and their own work counts for more as it grows."""
    rating = _blend(_RATINGS[group], skills.rating, skills.rated)
    skills, go = replace(skills, rating=rating, recent=[]), work.settings
    pool, rolls = Luck(seed, pupil).shuffled(_pool(go, seed)), list[Question]()
    for number in range(work.length):
        fresh = [each for each in pool if each not in rolls] or pool
        few = islice(cycle(fresh), number * CANDIDATES, (number + 1) * CANDIDATES)
        rolls.append(min(few, key=lambda each: misfit(skills, go, each[0], each[1], shaky)))
        skills.recent.append(_seen(work, rolls[-1]))
    return tuple(rolls)


def against(slip: SlipKind, seed: str) -> Work:
    """A short go in which every question gives the chance to make that slip."""
    mode, topic, signs = _PRACTICE_FOR[slip]
    work = Work(mode=mode, topic=topic, length=10 if mode == "drill" else 6, slip=slip)
    if mode == "drill":
        facts = [fact for fact in facts_of(topic) if _invites(slip, fact.left, fact.right)]
        return _asking(work, facts, seed)
    maths = TOPICS[topic].rolls
    dealt = (dealt_question(maths, seed, number) for number in range(_TRIES))
    rolls: dict[Question, None] = {}
    for target, dice in dealt:
        if _has(teaching_way(solve(dice, target, maths.rules).ways), signs):
            rolls[target, dice] = None
        if len(rolls) == work.length:
            break
    return work.model_copy(update={"rolls": tuple(rolls), "length": len(rolls)})


def _invites(slip: SlipKind, a: int, b: int) -> bool:
    match slip:
        case "added_for_times":
            return a * b != a + b and max(a, b) <= 6
        case "neighbouring_fact":
            return {a, b} <= {4, 6, 7, 8, 9}
        case "digits_swapped":
            return 12 <= a * b < 100 and a * b % 10 != 0 and a * b % 11 != 0
    return a != b and a**b <= 150  # 2² is 2 × 2, and 3³ is the same either way round


@lru_cache(maxsize=16)
def _pool(settings: Settings, seed: str) -> list[Question]:
    pool = candidates(settings, seed, _POOL)
    if (settings.topic, settings.mode) != ("tables", "ways"):
        return pool
    rules = TOPICS["tables"].rolls.rules  # every way must be found, so none may need brackets
    return [
        (t, d) for t, d in pool if not any(_has(way, ("(",)) for way in solve(d, t, rules).ways)
    ]


def _blend(of_group: float, own: float, answers: int) -> float:
    return (_GROUP_WEIGHS * of_group + answers * own) / (_GROUP_WEIGHS + answers)


def _in_reach(work: Work, group: Group) -> Sequence[Fact]:
    """Tables that the teacher chose are for everybody, whole."""
    facts = facts_of(work.topic, work.tables)
    ready, span = (round(len(facts) * share) for share in (_SHARE_OF_FACTS[group], _FACTS_IN_REACH))
    return facts if work.tables else facts[max(ready - span, 0) : ready]


def _asking(work: Work, facts: Sequence[Fact], seed: str) -> Work:
    """Each comes up once before any comes up again, either way round."""
    order = Luck(seed, "facts").shuffled(facts)
    order = sorted(order, key=lambda fact: fact.turned in order[: order.index(fact)])
    asked = tuple(map(FactQuestion, islice(cycle(order), work.length)))
    return work.model_copy(update={"facts": asked})


def _has(way: Equation, signs: tuple[str, ...]) -> bool:
    used = {step.op for step in way.steps} | {"("} & set(str(way))
    return all(used & set(either) for either in signs)


def _seen(work: Work, question: Question) -> Marked:
    return Marked(
        ending="solved",
        mode=work.mode,
        target=question[0],
        dice=question[1],
        difficulty=0,
        again=False,
        credit=1,
        stars=3,
        efforts=(),
    )
