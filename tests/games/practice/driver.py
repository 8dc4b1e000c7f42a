"""Random play for practice. It plays the coach's part too, as the room would."""

from dataclasses import replace

from dicemath.coach.tutor.puzzles import correct, puzzle_for
from dicemath.games.practice import moves
from dicemath.games.practice.modes import PRESETS
from dicemath.games.practice.settings import TARGETS
from dicemath.maths.show import show_number


def settings(luck):
    return {
        "mode": luck.choice(list(PRESETS)),
        "target": luck.choice((None, None, 49, 50)),
        "puzzle_seconds": luck.choice((None, 10, 60)),
    }


def action(state, luck):
    mode = state.settings.mode
    if state.wants_puzzle and luck.random() < 0.7:
        dice = tuple(luck.choices(range(2, 7), k=3))
        target = luck.choice(TARGETS[:9])
        return moves.Deal(puzzle=puzzle_for(mode, target, dice)), None
    if luck.random() < 0.01:
        return moves.Stop(), None
    if state.phase != "solving" or luck.random() < 0.3:
        others = (moves.Next(), moves.AskHint(), moves.AskHint(), moves.GiveUp())
        return luck.choice((*others, moves.Answer(text="2 +"))), 0
    way = luck.choice(state.turn.puzzle.roll.ways)
    wrong = f"{way.typeset} = {show_number(way.value + 1)}"
    if luck.random() < 0.2:
        return moves.Correct(correction=correct(wrong)), None
    text = luck.choice((wrong, f"{way.typeset} = {show_number(way.value)}"))
    return moves.Answer(text=text), 0


def with_other_secrets(state, viewer):
    """Until a puzzle is marked: its answers, and the hints that have not been asked for."""
    if state.phase != "solving":
        return state
    turn, puzzle = state.turn, state.turn.puzzle
    ways = tuple(way.model_copy(update={"typeset": "?"}) for way in puzzle.roll.ways)
    secrets = {"ways": ways, "best": puzzle.roll.best + 1}
    hints = {
        key: tuple(hint if n < turn.hinted.count(key) else "?" for n, hint in enumerate(steps))
        for key, steps in puzzle.hints.items()
    }
    other = puzzle.model_copy(
        update={"roll": puzzle.roll.model_copy(update=secrets), "hints": hints}
    )
    return replace(state, turns=(*state.turns[:-1], replace(turn, puzzle=other)))
