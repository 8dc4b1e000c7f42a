"""Looking ahead in Three in a Row.

Extra turns, and eight other boards to play on, make it close to a toss-up who next plays on any
one small board. So a small board is valued as the game in which a coin picks each mover, and a
square by how far covering it moves the chance of winning the whole game. The look-ahead then
weighs every roll that may come next.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from dicemath.games.rows import lines
from dicemath.games.rows.lines import Boards, Marks
from dicemath.games.rows.odds import Dice, outcomes, threes
from dicemath.games.rows.settings import BIGGEST_NUMBER

MISS = 0.45  # how often a roll cannot make a given square, roughly
TEMPO = 0.9  # how much of the next mover's gain survives the replies to it
WIDTH = 8  # how many plays are looked into
PRIDE = 1e-4  # what a row is worth once the game is as good as decided

Pair = tuple[float, float]  # for side 0, then side 1
IN_ROWS: Pair = (1, 1)


class Option(NamedTuple):
    gain: float  # to the side that covers the square
    square: int
    number: int
    marks: Marks | None  # of its small board afterwards; None once that is closed


class Chances(NamedTuple):
    """One bit for each roll, so that the odds of making one number but not another are a mask."""

    makes: Mapping[int, int]
    rolls: int


def best_square(
    boards: Boards,
    squares: Collection[int],
    side: int,
    next_side: int,
    next_roll: Chances,
    every_row: bool = False,
) -> int:
    """The one of these squares that leaves `side` best off once the next roll is played too."""
    stakes = {
        place: IN_ROWS if every_row else _stakes(boards, place)
        for place, small in enumerate(boards)
        if not small.closed
    }

    def on(place: int, marks: Marks, mover: int) -> list[Option]:
        return _options(place, boards[place].numbers, marks, mover, stakes[place], every_row)

    replies = {place: on(place, boards[place].marks, next_side) for place in stakes}

    def outlook(option: Option) -> float:
        place = option.square // 9
        after = replies | {place: on(place, option.marks, next_side) if option.marks else []}
        tempo = TEMPO * expected_gain((o for some in after.values() for o in some), next_roll)
        return option.gain + (tempo if next_side == side else -tempo)

    mine = (option for place in stakes for option in on(place, boards[place].marks, side))
    return max(_best_first(o for o in mine if o.square in squares)[:WIDTH], key=outlook).square


def options(boards: Boards, side: int, every_row: bool = False) -> list[Option]:
    """Every open square, with the rows that covering it should gain this side."""
    return [
        option
        for place, small in enumerate(boards)
        if not small.closed
        for option in _options(place, small.numbers, small.marks, side, IN_ROWS, every_row)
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
def chances(dice: Dice, ops: str) -> Chances:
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


def _stakes(boards: Boards, place: int) -> Pair:
    """How much winning this small board, rather than drawing it, adds to each side's hopes."""
    leads = {lines.score(boards, 0) - lines.score(boards, 1): 1.0}
    for other, small in enumerate(boards):
        if other != place and not small.closed:
            up, down = _prospect(small.marks, False)
            spread: dict[int, float] = defaultdict(float)
            for lead, chance in leads.items():
                spread[lead + 1] += chance * up
                spread[lead] += chance * (1 - up - down)
                spread[lead - 1] += chance * down
            leads = spread
    # It matters when the other boards leave a side level, or one behind. A draw is half a win.
    behind, level, ahead = (leads.get(lead, 0) for lead in (-1, 0, 1))
    return (level + behind) / 2 + PRIDE, (level + ahead) / 2 + PRIDE


def _options(
    place: int, numbers: tuple[int, ...], marks: Marks, side: int, stakes: Pair, every_row: bool
) -> list[Option]:
    now, other = _prospect(marks, every_row), 1 - side
    return [
        Option(
            (then[side] - now[side]) * stakes[side] - (then[other] - now[other]) * stakes[other],
            9 * place + cell,
            numbers[cell],
            after,
        )
        for then, cell, after in _covers(marks, side, every_row)
    ]


def _covers(marks: Marks, side: int, every_row: bool) -> list[tuple[Pair, int, Marks | None]]:
    """Each open cell, with the small board's prospect and its marks once this side covers it."""
    found: list[tuple[Pair, int, Marks | None]] = []
    for cell in range(9):
        if marks[cell] is None:
            rows, after = len(lines.completed(marks, cell, side)), lines.marked(marks, cell, side)
            if rows and not every_row:
                found.append(((1 - side, side), cell, None))
            else:
                first, second = _prospect(after, every_row)
                then = (first + rows * (1 - side), second + rows * side)
                found.append((then, cell, after if first or second else None))
    return found


@cache
def _prospect(marks: Marks, every_row: bool) -> Pair:
    """The rows that each side can still expect on a small board."""
    first = second = 0.0
    for side in (0, 1) if None in marks else ():
        ranked = [then for then, _, _ in _covers(marks, side, every_row)]
        ranked.sort(key=lambda then: then[1 - side] - then[side])
        # The mover takes the best square that the roll does not miss.
        share = (1 - MISS) / (1 - MISS ** len(ranked)) / 2
        for then in ranked:
            first, second, share = first + share * then[0], second + share * then[1], share * MISS
    return first, second
