"""No roll twice in a game or on a worksheet, unless its round code has three letters."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from dicemath.games.rolls.target_rolls import Roll, RollSettings, Throw, throws
from dicemath.maths.codes import deals_plainly

RUN = 30  # rolls that are all different: as many as a lesson or a worksheet can have
_MOST_REPEATS = 200  # after so many, these dice have hardly a new roll left

Question = tuple[int, tuple[int, ...]]  # a target, and dice in rising order: 8² is 4³ again
Questions = frozenset[Question]
S = TypeVar("S", bound=RollSettings)
# From settings, a seed, a roll's number and the questions to avoid, to the one that it asks.
Dealer = Callable[[S, str, int, Questions], Question | None]


def fresh_throw(
    settings: RollSettings, seed: str, number: int, played: Questions = frozenset()
) -> Throw | None:
    """The throw for roll `number` (from 0); None if no throw suited the settings."""
    return _first(settings, seed, number, asked_before(_dealt, settings, number, played))


def questions_of(played: Iterable[Roll | None]) -> Questions:
    """What a game has asked lately. Without a code, only the game knows."""
    latest = [*played][1 - RUN :]
    return frozenset((roll.target, tuple(sorted(roll.dice))) for roll in latest if roll)


def asked_before(dealer: Dealer[S], settings: S, number: int, played: Questions) -> Questions:
    """What roll `number` must not repeat. Under a code it never depends on how the game went."""
    if not settings.code:
        return played
    return frozenset() if deals_plainly(settings.code) else _under_code(dealer, settings, number)


def unasked(settings: RollSettings, suitable: Iterable[Throw], asked: Questions) -> Iterator[Throw]:
    """The throws that ask something new; or, if there are none, the others."""
    repeats: list[Throw] = []
    any_new = False
    for throw in suitable:
        if question_of(settings, throw) not in asked:
            any_new = True
            yield throw
        elif len(repeats) < _MOST_REPEATS:
            repeats.append(throw)
        else:
            break
    if not any_new:
        yield from repeats


def question_of(settings: RollSettings, throw: Throw) -> Question:
    target_dice, dice = throw
    return settings.target_of(target_dice), tuple(sorted(dice))


def _first(settings: RollSettings, seed: str, number: int, asked: Questions) -> Throw | None:
    return next(unasked(settings, throws(settings, seed, number), asked), None)


def _dealt(settings: RollSettings, seed: str, number: int, asked: Questions) -> Question | None:
    throw = _first(settings, seed, number, asked)
    return throw and question_of(settings, throw)


@lru_cache(maxsize=4 * RUN)
def _under_code(dealer: Dealer[S], settings: S, number: int) -> Questions:
    if not number % RUN:
        return frozenset()
    asked = _under_code(dealer, settings, number - 1)
    latest = dealer(settings, "", number - 1, asked)
    return asked | {latest} if latest else asked
