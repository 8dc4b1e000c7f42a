"""Random play of Stepping Stones."""

from dataclasses import replace

from dicemath.games.stones import events as ev
from dicemath.solver import solve


def settings(luck):
    return {
        "steps": luck.choice((5, 15)),
        "taking_away": luck.random() < 0.5,
        "code": luck.choice((None, "WOLF-4821")),
    }


def action(state, luck):
    turn = state.turn
    if luck.random() < 0.1 or not turn:
        move = luck.choice((ev.RollDice(), ev.Pass(), ev.AskForHint(), ev.Answer(text="what")))
        return move, luck.choice(state.seats)
    aim = state.rounds[-1].target + luck.choice((0, 0, 1))
    way = luck.choice(solve(turn.dice, aim, state.settings.rolls.rules).ways)
    return ev.Answer(text=str(way)), turn.seat


def with_other_secrets(state, viewer):
    if state.phase != "finished":
        state = replace(state, settings=state.settings.model_copy(update={"code": "OWL-1111"}))
    if not (turn := state.turn):
        return state
    is_shown = turn.hinted and viewer not in set(state.seats) - {turn.seat}
    turn = replace(turn, mistakes=(), hint=turn.hint if is_shown else (9,))
    *past, round = state.rounds
    return replace(state, rounds=(*past, replace(round, turns=(*round.turns[:-1], turn))))
