"""Random play of Clear the Board, for `tests.games.harness`."""

from dataclasses import replace

from dicemath.games.clear import moves
from dicemath.games.rolls.board_rolls import BoardRoll


def settings(luck):
    return {
        "numbers": luck.sample(range(1, 25), luck.choice((6, 12))),
        "ops": "".join(luck.sample("+-*/^", luck.randint(2, 5))),
        "board_seconds": luck.choice((None, 30, 60)),
        "hints": luck.random() < 0.5,
        "code": luck.choice((None, "FOX-4821")),
        "real_dice": luck.random() < 0.3,
    }


def action(state, luck):
    seat = luck.choice(state.seats)
    if not state.roll or luck.random() < 0.25:
        dice = state.roll.dice if state.roll else (1, 2, 3)
        wrong = "{}+{}*{}={}".format(*dice, luck.choice(state.settings.numbers))
        anything = (
            moves.TypeDice(faces=tuple(luck.choices(range(1, 8), k=3))),
            moves.Cross(text=luck.choice(("", "(", "99+1=100", wrong))),
            moves.Skip(seat=luck.randrange(9)),
            moves.AskForHint(),
            moves.Finish(),
        )
        return luck.choice(anything), seat
    if state.goes[seat].phase == "waiting" or not state.roll.makes:
        return moves.Begin(), seat
    number, way = luck.choice([*state.roll.makes.items()])
    return moves.Cross(text=f"{way} = {number}"), seat


def with_other_secrets(state, viewer):
    """The round code, every equation, and the dice of one who has yet to begin."""
    if state.phase == "finished" or not state.roll:
        return state
    is_waiting = isinstance(viewer, int) and state.goes[viewer].phase == "waiting"
    dice = (9, 9, 9) if is_waiting and not state.settings.real_dice else state.roll.dice
    return replace(
        state,
        settings=state.settings.model_copy(update={"code": "YAK-0000"}),
        code="YAK-0000",
        roll=BoardRoll(dice=dice, makes=dict.fromkeys(range(len(state.roll.makes)), "")),
        goes={
            seat: replace(go, crossed=dict.fromkeys(go.crossed, ""), mistakes=())
            for seat, go in state.goes.items()
        },
    )
