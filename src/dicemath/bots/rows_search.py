"""Looking ahead in Three in a Row.

Extra turns, and eight other boards to play on, make it close to a toss-up who next plays on any
one small board. So a small board is valued as the game in which a coin picks each mover, and a
square by how far covering it moves that value. The look-ahead then weighs every coming roll.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from dicemath.games.rows import lines
from dicemath.games.rows.lines import Boards, Marks
from dicemath.games.rows.odds import Sides, outcomes, threes
from dicemath.games.rows.settings import BIGGEST_NUMBER

MISS = 0.45  # how often a roll cannot make a given square, roughly
TEMPO = 0.8  # how much of the next mover's gain survives the replies to it
WIDTH = 10  # how many plays are looked into


class Option(NamedTuple):
    gain: float  # in rows, to the side that covers the square
    square: int
    number: int
    marks: Marks | None  # of its small board afterwards; None once that is closed


class Chances(NamedTuple):
    """One bit for each roll, so that the odds of making one number but not another are a mask."""

    makes: Mapping[int, int]
    rolls: int


def best_square(
    boards: Boards,
    squares: Sequence[int],
    side: int,
    next_side: int,
    next_roll: Chances,
    every_row: bool = False,
) -> int:
    """The one of these squares that leaves `side` best off once the next roll is played too."""
    replies = options(boards, next_side, every_row)

    def outlook(option: Option) -> float:
        place = option.square // 9
        left = [reply for reply in replies if reply.square // 9 != place]
        if option.marks:
            left += _on(place, boards[place].numbers, option.marks, next_side, every_row)
        tempo = TEMPO * expected_gain(left, next_roll)
        return option.gain + (tempo if next_side == side else -tempo)

    mine = [option for option in options(boards, side, every_row) if option.square in squares]
    return max(_best_first(mine)[:WIDTH], key=outlook).square


def options(boards: Boards, side: int, every_row: bool = False) -> list[Option]:
    """Every open square, with what covering it would gain this side."""
    return [
        option
        for place, small in enumerate(boards)
        if not small.closed
        for option in _on(place, small.numbers, small.marks, side, every_row)
    ]


def expected_gain(choices: Iterable[Option], roll: Chances) -> float:
    """What a roll gains on average, if the best choice that it makes is taken."""
    unused, total = (1 << roll.rolls) - 1, 0.0
    for choice in _best_first(choices):
        used = unused & roll.makes.get(choice.number, 0)
        total += choice.gain * used.bit_count()
        if not (unused := unused ^ used):
            break
    return total / roll.rolls


@lru_cache(maxsize=32)
def chances(dice: Sides, ops: str) -> Chances:
    """Exact for three dice. Of more, the three largest stand in for all."""
    makes: dict[int, int] = {}
    rolls = 0
    for made, count in outcomes(threes(dice)[-1], (ops,)).items():
        bits = ((1 << count) - 1) << rolls
        for number in made:
            if number <= BIGGEST_NUMBER:
                makes[number] = makes.get(number, 0) | bits
        rolls += count
    return Chances(makes, rolls)


def _best_first(choices: Iterable[Option]) -> list[Option]:
    return sorted(choices, key=lambda choice: -choice.gain)


@lru_cache(maxsize=1024)
def _on(
    place: int, numbers: tuple[int, ...], marks: Marks, side: int, every_row: bool
) -> tuple[Option, ...]:
    now = _value(marks, side, every_row)
    return tuple(
        Option(value - now, 9 * place + cell, numbers[cell], after)
        for value, cell, after in _moves(marks, side, every_row)
    )


def _moves(marks: Marks, side: int, every_row: bool) -> list[tuple[float, int, Marks | None]]:
    """Each open cell, with the small board's value to this side, and its marks, once covered."""
    found: list[tuple[float, int, Marks | None]] = []
    for cell in (cell for cell, mark in enumerate(marks) if mark is None):
        rows, after = len(lines.completed(marks, cell, side)), lines.marked(marks, cell, side)
        if rows and not every_row:
            found.append((1, cell, None))
        elif _drawn(after):
            found.append((rows, cell, None))
        else:
            found.append((rows + _value(after, side, every_row), cell, after))
    return found


def _drawn(marks: Marks) -> bool:
    return lines.markers_to_a_row(marks, 0) is None and lines.markers_to_a_row(marks, 1) is None


@cache
def _value(marks: Marks, side: int, every_row: bool) -> float:
    """The rows that this side can still expect here, less those that the other can."""
    if side:
        return -_value(marks, 0, every_row)
    mine, theirs = (
        _best_available([value for value, _, _ in _moves(marks, mover, every_row)])
        for mover in (0, 1)
    )
    return (mine - theirs) / 2


def _best_available(values: list[float]) -> float:
    """The mean of the best among these, when each may be one that the roll misses."""
    weights = [MISS**rank for rank in range(len(values))]
    ranked = sorted(values, reverse=True)
    return sum(value * weight for value, weight in zip(ranked, weights, strict=True)) / sum(weights)
