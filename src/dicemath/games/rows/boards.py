"""Drawing a board that suits the dice.

A round code gives the same board for good: no draw here may change (see `maths.codes`).
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

from dicemath.games.rows.odds import chance_of_a_play, impossible, odds, odds_under, outcomes, rare
from dicemath.games.rows.settings import BIGGEST_NUMBER, CARDS, Board, Settings
from dicemath.maths.codes import Luck, deals_plainly
from dicemath.maths.dice import numbered
from dicemath.words import DiceMathError, Message, msg, msg_n
from dicemath.words.lists import any_of

LIKELY = Fraction(1, 8)
PLAYABLE = Fraction(1, 2)
NO_PLAY = Fraction(1, 5)  # the share of a card's rolls that may find nothing on an empty board
# Numbers that the rules' worked examples cover, which each level's nine-board layout must hold.
_ALWAYS: dict[object, tuple[int, ...]] = {
    ((numbered(6),) * 3, ("+-",)): (1, 6, 11),
    ((numbered(12),) * 3, ("+-*/",)): (16, 24, 32, 36),
}
_MOST_LISTED = 12


def draw_board(settings: Settings, seed: str) -> Board:
    """The teacher's own board; or else the one for the round code, or failing that the seed."""
    if settings.own_board:
        return settings.own_board
    luck, weights = Luck(settings.code or seed, "rows", "board"), _weights(settings)
    if settings.cards != "off" and not deals_plainly(settings.code):
        chances = odds(settings)
        return tuple(_laid_out(luck, small, chances) for small in _for_each_card(luck, settings))
    always = _ALWAYS.get((settings.faces, settings.op_sets), ()) if settings.boards == 9 else ()
    starts = [[number] for number in always if number <= settings.biggest]
    starts += [[] for _ in range(settings.boards - len(starts))]
    return tuple(small_board(luck, weights, start) for start in luck.shuffled(starts))


def draw_cards(settings: Settings, seed: str) -> str | None:
    """The process cards in the order in which each side goes through them."""
    if settings.cards == "shuffled":
        return "".join(Luck(settings.code or seed, "rows", "cards").shuffled(CARDS))
    return settings.card_order if settings.cards == "ordered" else None


def vet(settings: Settings) -> None:
    """Refuse settings that give no playable board."""
    if not settings.own_board:
        _weights(settings)
    elif impossible(settings, numbers := numbers_on(settings.own_board)) == numbers:
        raise DiceMathError(
            "unplayable",
            msg(
                "These dice can make no number on your board. "
                "Change the dice, the operations or the board."
            ),
        )


def cautions(settings: Settings, board: Board) -> list[Message]:
    """What a teacher should know before this board is played with these dice."""
    numbers = numbers_on(board)
    never = impossible(settings, numbers)
    seldom = rare(settings, numbers - never)
    found = []
    if never:
        found.append(
            msg("These dice and operations can never make {numbers}.", numbers=_listed(never))
        )
    if seldom:
        found.append(
            msg("Hardly any roll (under 1 in 20) can make {numbers}.", numbers=_listed(seldom))
        )
    return found


def numbers_on(board: Board) -> frozenset[int]:
    return frozenset(number for small in board for number in small)


def _weights(settings: Settings) -> dict[int, int]:
    """The numbers that suit these dice."""
    most = settings.biggest if settings.cards == "off" else BIGGEST_NUMBER
    weights = _likely({number: odd for number, odd in odds(settings).items() if number <= most})
    if chance_of_a_play(settings, weights) < PLAYABLE:
        raise DiceMathError(
            "unplayable",
            msg(
                "These dice make too few numbers often enough to fill a board. "
                "Allow more operations, or use dice with fewer sides."
            ),
        )
    return weights


def _likely(chances: Mapping[int, Fraction]) -> dict[int, int]:
    """The numbers that come often enough, each with its odds in millionths."""
    # With some dice few numbers are LIKELY (× alone, say): lower the bar, so that five pass it.
    bar = min([LIKELY, *(chance / 2 for chance in sorted(chances.values())[-5:])])
    return {number: int(chance * 10**6) for number, chance in chances.items() if chance >= bar}


def _for_each_card(luck: Luck, settings: Settings) -> list[list[int]]:
    """Each small board's numbers: first those that the cards lack, then one for each card in turn.

    Odds averaged over the cards would leave out nearly all that × makes.
    """
    # The smallest three dice stand in for four or five, which make all that they do.
    three = tuple(sorted(settings.faces)[:3])
    stuck = [outcomes(three, (card,)) for card in CARDS]
    rolls = stuck[0].total()
    likely = [_likely(odds_under(card, settings)) for card in CARDS]
    boards: list[list[int]] = [[] for _ in range(settings.boards)]
    for lap in range(9):
        for place, small in enumerate(boards):
            turn = (lap + place) % len(CARDS)
            # A card may have no likely number left that is new here: the next one then draws.
            for weights in (_most_lacked(stuck, rolls), *likely[turn:], *likely[:turn]):
                if fresh := [number for number in weights if number not in small]:
                    break
            small.append(drawn := luck.weighted(fresh, (weights[number] for number in fresh)))
            stuck = [
                Counter({made: count for made, count in table.items() if drawn not in made})
                for table in stuck
            ]
    return luck.shuffled(boards)


def _most_lacked(stuck: Iterable[Counter[frozenset[int]]], rolls: int) -> dict[int, int]:
    """The numbers that would help most. `stuck` has each card's rolls that have no play yet."""
    gains = Counter[int]()
    for table in stuck:
        if (left := table.total()) >= NO_PLAY * rolls:
            freed = Counter[int]()
            for made, count in table.items():
                freed.update(dict.fromkeys(made, count))
            # Cubes put the card that is worst off first.
            gains.update({number: left**3 - (left - count) ** 3 for number, count in freed.items()})
    best = max(gains.values(), default=0)
    return {number: gain for number, gain in sorted(gains.items()) if 4 * gain >= 3 * best}


def small_board(
    luck: Luck, weights: Mapping[int, int], start: Iterable[int] = ()
) -> tuple[int, ...]:
    drawn = list(start)
    while len(drawn) < 9:
        # A number comes twice only once every number has come.
        fresh = [number for number in weights if drawn.count(number) <= len(drawn) // len(weights)]
        drawn.append(luck.weighted(fresh, (weights[number] for number in fresh)))
    return _laid_out(luck, drawn, weights)


def _laid_out(luck: Luck, drawn: list[int], ease: Mapping[int, int | Fraction]) -> tuple[int, ...]:
    """The centre lies on the most lines, so it gets the number that is hardest to make."""
    centre = min(drawn, key=lambda number: (ease[number], number))
    drawn.remove(centre)
    around = luck.shuffled(drawn)
    return (*around[:4], centre, *around[4:])


def _listed(numbers: Iterable[int]) -> Message:
    words: list[int | Message] = [*sorted(numbers)]
    if len(words) > _MOST_LISTED:
        words[_MOST_LISTED - 1 :] = [
            msg_n("{count} other", "{count} others", len(words) - _MOST_LISTED + 1)
        ]
    return any_of(words)
