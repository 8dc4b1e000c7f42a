"""Dice for a lesson in groups: the class's target, and a hand that suits each pupil.

No round's dice may tell a pupil's group. So all hands come from the same faces,
every pupil keeps every key, each group has several hands, and the groups share some of them.
Only integers decide, so that a round code deals the same hands everywhere.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import prod

from dicemath.games.classroom.events import Hand, Hands
from dicemath.games.classroom.settings import Settings
from dicemath.games.curriculum.groups import Group
from dicemath.games.rolls.chosen_rolls import can_be_graded, points
from dicemath.games.rolls.target_rolls import Roll, solved
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation
from dicemath.maths.rules import Rules
from dicemath.solver import closest, solve
from dicemath.words import DiceMathError

Dice = tuple[int, ...]

HANDS = 5  # for each group, beside those that it shares
_WAYS_KEPT = 6
_BIGGER_FACES = (0, 9, 12)  # the lesson's own dice, and then these if too few hands hit the target
_MOST_LISTED = 2200  # throws; with more, only a sample is tried
_SAMPLED = {
    3: 300,
    4: 80,
    5: 24,
    6: 16,
}  # by the number of dice, since each more is far slower to solve


@dataclass(frozen=True, slots=True)
class _Candidate:
    dice: Dice
    away: Fraction
    plain: bool  # it gets as close with the plainer operations
    builds: bool = False  # it hits by making a base in plain steps, and raising that to a die


def plainer(ops: str) -> str:
    """Without powers and division; but a lesson with nothing else keeps what it has."""
    return ops.replace("^", "").replace("/", "") or ops


@lru_cache(maxsize=256)
def suits_support(target: int, ops: str) -> bool:
    """In a lesson on powers, whether enough hands hit it without one. Too few hit 125."""
    if "^" not in ops:
        return True
    throws = combinations_with_replacement(range(2, _BIGGER_FACES[-1] + 1), 3)
    return sum(closest(dice, target, plainer(ops)) == [0] for dice in throws) >= HANDS


def hands_for(settings: Settings, roll: Roll, luck: Luck) -> Hands | None:
    """None where the dice are too few to go round, as when every die has one face."""
    if not can_be_graded(settings):
        return None
    candidates = _candidates(settings, roll.target, luck)
    if not settings.code:  # a round code deals what it always has
        candidates = _gentler(candidates, roll.target, settings)
    if len(candidates) < HANDS:
        return None
    chosen = _by_group(candidates, roll, settings.rules)
    plain = {each.dice for each in candidates if each.plain}.intersection(chosen["support"])
    # Drawn by lot, so that even the easiest hand, or the hardest, may be one of core's.
    shared = {"support": chosen["support"][-1], "stretch": chosen["stretch"][-1]}
    if not settings.code:
        shared = {"support": luck.pick(chosen["support"]), "stretch": luck.pick(chosen["stretch"])}
    pools: dict[Group, list[Dice]] = {
        "support": chosen["support"],
        "core": [*chosen["core"], *shared.values()],
        "stretch": [*chosen["stretch"], chosen["core"][0]],
    }
    every = luck.shuffled(sorted({dice for pool in pools.values() for dice in pool}))
    return Hands(
        hands=tuple(
            _hand(settings, roll, tuple(luck.shuffled(dice)), dice in plain) for dice in every
        ),
        pools={
            group: tuple(luck.shuffled(map(every.index, dict.fromkeys(pool))))
            for group, pool in pools.items()
        },
    )


def _gentler(candidates: list[_Candidate], target: int, settings: Settings) -> list[_Candidate]:
    """Without hands that hit by way of a negative number, as (6 − 9)⁶ does. Where few hit a week's
    power in plain steps, support builds it from small dice: (4 + 5)³, and not 6 × 11 × 11.
    """
    if "^" not in settings.ops:
        return candidates
    hits = [each for each in candidates if not each.away]
    ways = {
        each.dice: solve(each.dice, target, settings.rules, limit=_WAYS_KEPT).ways for each in hits
    }
    gentle = [each for each in hits if not any(w.goes_below_zero for w in ways[each.dice])]
    if settings.week and sum(each.plain for each in hits) < HANDS:
        gentle = [replace(each, builds=any(map(_builds, ways[each.dice]))) for each in gentle]
        small = [each for each in gentle if max(each.dice) <= _BIGGER_FACES[1]]
        gentle = small if sum(each.builds or each.plain for each in small) >= HANDS else gentle
    if len(gentle) < 2 * HANDS:
        return candidates
    return gentle + [each for each in candidates if each.away]


def _builds(way: Equation) -> bool:
    if not way.steps:
        return False
    *base, power = way.steps
    is_plain = all(step.op in "+-*" for step in base)
    return power.op == "^" and is_plain and bool(base) and base[-1].value == power.left


def _by_group(
    candidates: Sequence[_Candidate], roll: Roll, rules: Rules
) -> dict[Group, list[Dice]]:
    """Support gets small numbers that need no power; core, what is as hard as the class's roll."""
    cut_off = sorted(each.away for each in candidates)[: 2 * HANDS][-1]
    near = [each for each in candidates if each.away <= cut_off]
    hardness = {each.dice: points(each.dice, roll.target, rules) for each in near}
    usual, ops = points(roll.dice, roll.target, rules), rules.ops

    def first(ranked: Iterable[_Candidate], but: Sequence[Dice] = ()) -> list[Dice]:
        return sorted((each.dice for each in ranked), key=but.__contains__)[:HANDS]

    def hardest(each: _Candidate) -> tuple[int, int]:
        """Without powers, bigger numbers are what is harder; with only + and −, nothing else is."""
        graded = hardness[each.dice] if set(ops) - set("+-") else 0
        return -graded, 0 if "^" in ops else -_size(each.dice)

    def easiest(each: _Candidate) -> tuple[bool, Fraction, bool, int]:
        return (
            not (each.plain or each.builds),
            each.away,
            each.builds and not each.plain,
            _size(each.dice),
        )

    support = first(sorted(candidates, key=easiest))
    stretch = first(sorted(near, key=hardest), support)
    core = first(sorted(near, key=lambda c: abs(hardness[c.dice] - usual)), [*support, *stretch])
    return {"support": support, "core": core, "stretch": stretch}


def _size(dice: Dice) -> int:
    """What there is to count on or multiply by; a double is known at sight. The biggest die is
    left out: it adds little work, and without any, an easy hand would look easy.
    """
    return sum(dice) - max(dice) + 2 * len(set(dice))


def _candidates(settings: Settings, target: int, luck: Luck) -> list[_Candidate]:
    found: list[_Candidate] = []
    rules = settings.rules
    for biggest in _BIGGER_FACES:
        dice = [sorted({*faces, *range(2, biggest + 1)}) for faces in settings.scoring_dice]
        throws = _throws(settings.model_copy(update={"scoring_dice": dice}), luck)
        tried = (_tried(throw, target, rules) for throw in throws)
        found = [each for each in tried if each and settings.allows(each.dice, target)]
        hits = [each for each in found if not each.away]
        if len(hits) >= 3 * HANDS and sum(each.plain for each in hits) >= HANDS:
            break
    return found


def _throws(settings: Settings, luck: Luck) -> list[Dice]:
    dice = settings.scoring_dice
    if settings.dice_count == 3 and prod(map(len, dice)) <= _MOST_LISTED:
        throws: Iterable[Dice] = product(*dice)
    else:
        throws = (settings.scoring_throw(luck) for _ in range(_SAMPLED[settings.dice_count]))
    return luck.shuffled(sorted({tuple(sorted(throw)) for throw in throws}))


@lru_cache(maxsize=32_768)  # a school asks for the same few targets all day
def _tried(dice: Dice, target: int, rules: Rules) -> _Candidate | None:
    try:
        [plain] = closest(dice, target, replace(rules, ops=plainer(rules.ops)))
        [away] = closest(dice, target, rules) if plain else [plain]
        return _Candidate(dice, away, plain == away)
    except DiceMathError:  # these dice allow no equation
        return None


def _hand(settings: Settings, roll: Roll, dice: Dice, plain: bool) -> Hand:
    """The answer key and the stars of a plain hand ask for nothing but the plainer operations."""
    ops = plainer(settings.ops) if plain else settings.ops
    aimed = settings.model_copy(update={"ops": ops, "fixed_target": roll.target})
    return Hand(
        roll=solved(aimed, ((), dice), _WAYS_KEPT),
        distances=tuple(closest(dice, roll.target, aimed.rules, count=3)),
        ops=ops,
    )
