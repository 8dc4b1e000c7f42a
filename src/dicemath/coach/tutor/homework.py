"""What a teacher sets, as homework or as a check, and the rolls that are dealt for it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice

from dicemath.coach.tutor.hints import teaching_way
from dicemath.coach.tutor.puzzles import CANDIDATES, candidates, misfit, puzzle_for
from dicemath.coach.tutor.skills import FACT_NAMES, Skills
from dicemath.games.curriculum.groups import Group
from dicemath.games.curriculum.topics import TOPICS, Fact, TopicName
from dicemath.games.forms.models import FrozenModel
from dicemath.games.practice.events import Marked, Puzzle, SlipKind
from dicemath.games.practice.modes import LENGTH, Mode
from dicemath.games.practice.purposes import CHECK
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.chosen_rolls import dealt_question
from dicemath.games.rolls.fresh_rolls import Question
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation
from dicemath.solver import solve
from dicemath.words import Message

MOST: dict[Mode, int] = {"closest": 20, "ways": 10, "drill": 40}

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
    mode: Mode = "closest"
    topic: TopicName = "powers"
    length: int = len(CHECK)
    rolls: tuple[Question, ...] = ()  # if they are the same for all
    slip: SlipKind | None = None  # that they are chosen for

    @property
    def settings(self) -> Settings:
        return Settings(mode=self.mode, topic=self.topic)

    @property
    def title(self) -> Message:
        return self.settings.title

    def of(self, fitted: str | None) -> "Work":
        """As one pupil has it, given the JSON of any rolls that were fitted to them."""
        return Work.model_validate({**dict(self), "rolls": json.loads(fitted)}) if fitted else self

    def puzzle(self, question: Question) -> Puzzle:
        return puzzle_for(self.mode, *question, topic=self.topic)


def same_for_all(work: Work, group: Group, seed: str) -> Work:
    """With rolls for a typical pupil of that group."""
    if work.mode != "drill":
        rolls = fitted(work, Skills(), group, seed, "all")
    else:
        maths = TOPICS[work.topic]
        facts = sorted(maths.facts, key=maths.rolls.target_of)
        rolls = _facts(work, facts[: round(len(facts) * _SHARE_OF_FACTS[group])], seed)
    return work.model_copy(update={"rolls": rolls})


def fitted(work: Work, skills: Skills, group: Group, seed: str, pupil: str) -> tuple[Question, ...]:
    """A pupil starts from their group, and their own work counts for more as it grows."""
    if work.mode == "drill":
        return _fitted_facts(work, skills, group, f"{seed}/{pupil}")
    rating = _blend(_RATINGS[group], skills.rating, skills.rated)
    skills, go = replace(skills, rating=rating, recent=[]), work.settings
    pool, rolls = Luck(seed, pupil).shuffled(_pool(go, seed)), list[Question]()
    for number in range(work.length):
        fresh = [each for each in pool if each not in rolls] or pool
        few = islice(cycle(fresh), number * CANDIDATES, (number + 1) * CANDIDATES)
        rolls.append(min(few, key=lambda each: misfit(skills, go, *each)))
        skills.recent.append(_seen(work, rolls[-1]))
    return tuple(rolls)


def against(slip: SlipKind, seed: str) -> Work:
    """A short go in which every question gives the chance to make that slip."""
    mode, topic, signs = _PRACTICE_FOR[slip]
    work = Work(mode=mode, topic=topic, length=10 if mode == "drill" else 6, slip=slip)
    if mode == "drill":
        facts = [fact for fact in TOPICS[topic].facts if _invites(slip, *fact)]
        return work.model_copy(update={"rolls": _facts(work, facts, seed)})
    chosen = TOPICS[topic].rolls
    dealt = (dealt_question(chosen, seed, number) for number in range(_TRIES))
    rolls: dict[Question, None] = {}
    for target, dice in dealt:
        if _has(teaching_way(solve(dice, target, chosen.rules).ways), signs):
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
    return candidates(settings, seed, _POOL)


def _blend(of_group: float, own: float, answers: int) -> float:
    return (_GROUP_WEIGHS * of_group + answers * own) / (_GROUP_WEIGHS + answers)


def _fitted_facts(work: Work, skills: Skills, group: Group, seed: str) -> tuple[Question, ...]:
    """Any that are shaky, and then the hardest that they are ready for."""
    maths = TOPICS[work.topic]
    facts, sure = sorted(maths.facts, key=maths.rolls.target_of), skills.estimates[maths.sign]
    ready = round(len(facts) * _blend(_SHARE_OF_FACTS[group], sure.chance, sure.tries))
    ready, span = max(ready, LENGTH["drill"]), round(len(facts) * _FACTS_IN_REACH)
    in_reach = Luck(seed, "reach").shuffled(facts[max(ready - span, 0) : ready])
    named = FACT_NAMES.items() if work.topic == "powers" else ()
    shaky = [fact for name, fact in named if skills.estimates[name].grasp == "shaky"]
    return _facts(work, [*dict.fromkeys([*shaky, *in_reach])][: work.length], seed)


def _has(way: Equation, signs: tuple[str, ...]) -> bool:
    used = {step.op for step in way.steps} | {"("} & set(str(way))
    return all(used & set(either) for either in signs)


def _facts(work: Work, facts: Sequence[Fact], seed: str) -> tuple[Question, ...]:
    """Each comes up once before any comes up again."""
    order = cycle(Luck(seed, "facts").shuffled(facts))
    value = TOPICS[work.topic].rolls.target_of
    return tuple((value(fact), fact) for fact in islice(order, work.length))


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
