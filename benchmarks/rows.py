"""Is Three in a Row fair and brisk, and is its strongest bot strong? Exits 1 on a missed target.

Every game is seeded and goes through the real rules. Games come in pairs on one board and one
stream of dice for each seat, with the two players changing seats.
"""

import argparse
import platform
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import median

from dicemath.bots.protocol import BotContext
from dicemath.bots.rows import BOT
from dicemath.games.kit.protocol import Action, Move
from dicemath.games.kit.seating import Join, Start
from dicemath.games.rows import ROWS, lines, moves
from dicemath.games.rows.events import Passed
from dicemath.games.rows.settings import PRESETS, Settings
from dicemath.games.rows.state import State
from dicemath.maths.codes import Luck

Player = Callable[[State, str], Move]
LEVELS = ("easy", "advanced")
QUICK = 100


def greedy(state: State, seed: str, *, sharp: bool = False) -> Move:
    """Win a board if possible, else block, else extend the most lines; ties go by lot.

    A `sharp` one first breaks ties by entering the most empty lines.
    """
    boards, turn = state.position.boards, state.position.turn
    assert turn.roll

    def greed(square: int) -> tuple[int, ...]:
        worth = lines.worth(boards, square, turn.side)
        return worth.rows > 0, worth.blocks > 0, worth.extends, sharp * worth.starts

    if not (squares := lines.open_squares(boards, turn.roll.makes)):
        return moves.Pass()
    most = max(map(greed, squares))
    square = Luck(seed, "greedy", len(state.plays)).pick([s for s in squares if greed(s) == most])
    return moves.Cover(square=square, text=turn.roll.makes[lines.number_at(boards, square)])


@dataclass
class Timed:
    """A bot, and the longest that it has thought."""

    level: int
    slowest: float = 0

    def __call__(self, state: State, seed: str) -> Move:
        side = state.position.turn.side
        view, began = ROWS.view(state, side), time.process_time()
        plan = BOT.think(view, BotContext(side, self.level, seed, 0))
        self.slowest = max(self.slowest, time.process_time() - began)
        assert plan
        return plan.move


def play(settings: Settings, players: Sequence[Player], seed: str) -> State:
    """No time passes, so no game ends by the clock."""
    state = ROWS.start(settings)
    opening: list[Move] = [Join(seat=0), Join(seat=1), Start()]
    while not state.ending:
        side, due = state.position.turn.side, ROWS.due(state)
        if opening:
            move = opening.pop(0)
        elif due and callable(due.move):
            move = due.move(seed)
        else:
            move = moves.RollDice() if state.phase == "roll" else players[side](state, seed)
        state = ROWS.replay(state, ROWS.decide(state, Action(move, 0, side)))
    return state


@dataclass(frozen=True)
class Figure:
    text: str
    met: bool = True


def share(wins: Sequence[bool], low: float = 0, high: float = 1) -> Figure:
    """With its 95% margin of error. A quick run misses only by more than that margin."""
    mean = sum(wins) / len(wins)
    margin = 1.96 * sqrt(mean * (1 - mean) / len(wins))
    slack = margin if len(wins) <= QUICK else 0
    return Figure(f"{mean:.1%} ± {100 * margin:.1f}", low - slack <= mean <= high + slack)


def first_wins(played: Sequence[State]) -> list[bool]:
    return [s.ending.winner == s.layout.first for s in played if s.ending.winner is not None]


def measure(level: str, games: int) -> dict[tuple[str, str], Figure]:
    settings = Settings(**PRESETS[level].settings)
    sharp = partial(greedy, sharp=True)

    def between(player: Player) -> list[State]:
        return [play(settings, (player, player), f"{level}/greedy/{n}") for n in range(games)]

    def against(bot: Player, rival: Player) -> list[bool]:
        wins = []
        for game in range(games):
            pair, seat = divmod(game, 2)
            players = (rival, bot) if seat else (bot, rival)
            ending = play(settings, players, f"{level}/bot/{pair}").ending
            if ending and ending.winner is not None:
                wins.append(ending.winner == seat)
        return wins

    played = between(greedy)
    turns = [len(state.plays) for state in played]
    no_play = sum(isinstance(each.event, Passed) for state in played for each in state.plays)
    figures = {
        ("Greedy pair: turns with no play", "at most 20%"): Figure(
            f"{no_play / sum(turns):.1%}", no_play <= 0.2 * sum(turns)
        ),
        ("Greedy pair: median turns", "at most 60"): Figure(
            f"{median(turns):g}", median(turns) <= 60
        ),
        ("Greedy pair: first player wins", "45–55%"): share(first_wins(played), 0.45, 0.55),
        ("Sharp pair: first player wins", ""): share(first_wins(between(sharp))),
    }
    for number, about in enumerate(BOT.levels, start=1):
        bot = Timed(number)
        least = 0.65 if number == len(BOT.levels) else 0
        target = f"at least {least:.0%}" if least else ""
        figures[f"{about.name} beats greedy", target] = share(against(bot, greedy), least)
    figures[f"{about.name} beats sharp", ""] = share(against(bot, sharp))
    figures[f"{about.name}'s slowest move", "under 1 s"] = Figure(
        f"{bot.slowest:.2f} s", bot.slowest < 1
    )
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games for each figure")
    parser.add_argument("--quick", action="store_true", help=f"{QUICK} games: under a minute")
    arguments = parser.parse_args()
    games = QUICK if arguments.quick else arguments.games
    columns = [measure(level, games) for level in LEVELS]
    print(f"{games:,} games a figure; Python {platform.python_version()}, {platform.machine()}\n")
    print("| Figure | Target | Easy | Advanced |\n|---|---|---|---|")
    for row in columns[0]:
        cells = (each[row].text + ("" if each[row].met else " (missed)") for each in columns)
        print(f"| {' | '.join((*row, *cells))} |")
    return int(not all(figure.met for column in columns for figure in column.values()))


if __name__ == "__main__":
    sys.exit(main())
