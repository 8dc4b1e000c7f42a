"""Random play of Powers."""

from dataclasses import replace
from fractions import Fraction

from dicemath.games.powers import PRESETS, moves
from dicemath.games.rolls.target_rolls import Roll, Way
from dicemath.maths.codes import Luck
from dicemath.maths.show import show_number
from dicemath.solver import reachable

OTHER_WAY = Way(typeset="1 + 1", key="other", value=Fraction(2))


def settings(luck):
    choices = {
        "mode": ("standard", "equal_or_better"),
        "points_to_win": (1, 2, 4),
        "equation_with_call": (False, True),
        "call_seconds": (None, 15),
        "equation_seconds": (None, 30),
        "buzz_seconds": (None, 10),
        "head_starts": ((), (5,), (0, 10, 5)),
        "real_dice": (False, True),
        "show_target": (False, True),
        "rolls": ("any", "close", "exact"),
        "ops": ("+-*/^", "+-", "*/", "^"),
        "target": ("power", "product", "sum", "die", "range", "fixed"),
        "use": ("all", "some", "any"),
        "whole": (False, True),
        "roll_seconds": (None, 30),
        "scoring_dice": (((0, 1, 2),) * 3, ((2, 3, 4, 6),) * 4),
        "code": (None, "FOX-4821"),
    }
    changed = {name: luck.choice(values) for name, values in choices.items() if luck.random() < 0.5}
    preset = luck.choice(list(PRESETS.values())).settings
    if preset.get("tiles"):  # six numbers under looser rules are slow to solve
        changed |= {"ops": "+-", "whole": True, "rolls": "any"}
    return {**preset, **changed}


def action(state, luck):
    seat, point = luck.choice(state.seats), state.point
    if luck.random() < 0.25:
        plain = (moves.Pass(), moves.Buzz(), moves.Unbuzz(), moves.GiveUp(), moves.Skip(seat=seat))
        move = luck.choice((*plain, moves.Call(text="what"), moves.Prove(text="1+1")))
        return move, None if move.by == "host" else seat
    if luck.random() < 0.03:
        return moves.Retype(), seat
    match state.phase:
        case "choosing":
            return moves.ChooseLarge(large=luck.randrange(5)), state.roller
        case "target" | "dice":
            rules, dice = state.settings, Luck(str(luck.random()))
            for_target = state.phase == "target"
            faces = dice.roll(rules.target_dice) if for_target else rules.scoring_throw(dice)
            return moves.RollDice(faces=faces), state.roller
        case "calling":
            made = _made(state)
            value = luck.choice(list(made))
            number = show_number(value + (luck.random() < 0.2))
            text = f"{made[value]} = {number}" if state.settings.needs_equation else number
            return moves.Call(text=text), point.buzz.seat if point.buzz else seat
        case "proving":
            called = [call.value for call in point.calls if call.seat == point.prover][-1]
            return moves.Prove(text=str(_made(state).get(called, "2+2"))), point.prover
    return moves.NextPoint(), seat


def with_other_secrets(state, viewer):
    point, rules = state.point, state.settings
    if state.phase != "finished":
        rules = rules.model_copy(update={"code": "OWL-1111"})
    if point.roll and not point.ending:
        other = Roll(target_dice=(9, 9), target=7, dice=(9, 9, 9), best=1, ways=(), complete=False)
        calls = [
            call.model_copy(update={"way": OTHER_WAY})
            if call.way and rules.mode == "standard" and call.seat != viewer
            else call
            for call in point.calls
        ]
        mistakes = [
            wrong.model_copy(update={"text": "", "message": ""}) for wrong in point.mistakes
        ]
        point = replace(point, roll=other, calls=tuple(calls), mistakes=tuple(mistakes))
    return replace(state, settings=rules, point=point)


def _made(state):
    return reachable(state.point.dice, state.settings.rules)
