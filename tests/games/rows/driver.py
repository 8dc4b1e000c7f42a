"""Random play of Three in a Row, for `tests.games.harness`."""

from dataclasses import replace

from dicemath.games.rows import lines, moves
from dicemath.games.rows.rolls import Roll


def settings(luck):
    def flip():
        return luck.random() < 0.4

    boards = luck.choice((1, 1, 4, 9))
    own = [[luck.randint(1, 30) for _ in range(9)] for _ in range(boards)]
    count = luck.choice((3, 3, 3, 4, 5))
    return {
        "boards": boards,
        "own_board": own if flip() else None,
        "cards": luck.choice(("off", "off", "ordered", "shuffled")),
        "card_order": "".join(luck.sample("+-*/", 4)),
        "ops": "".join(luck.sample("+-*/^", luck.randint(1, 5 if count == 3 else 2))),
        "dice": luck.choices((4, 6, 8, 10, 12, 20), k=count),
        "hints": (flip(), flip()),
        "code": luck.choice((None, "FOX-4821")),
        "big_rolls": luck.choice(("alike", "patterns")),
        "big_bonus": luck.choice((2, 3)),
        "game_seconds": luck.choice((None, 120, 900)),
        "turn_seconds": luck.choice((None, 20, 60)),
        **{name: flip() for name in ("every_row", "strict", "real_dice", "chain", "saved_turns")},
    }


def action(state, luck):
    """Mostly the side on turn getting on with it; now and then anything from anybody."""
    boards, turn = state.position.boards, state.position.turn
    assert turn.nth + turn.left <= 6 and min(state.position.saved) >= 0
    assert min(lines.markers_left(boards, side) for side in (0, 1)) >= 0
    if luck.random() < 0.002:
        return luck.choice((moves.Resign(), moves.Propose(what="end"))), luck.randrange(2)
    if luck.random() < 0.25:
        dice = turn.roll.dice if turn.roll else (1, 2)
        text = luck.choice(("", "(", "99+1", f"{dice[0]}{luck.choice('+-*/^')}{dice[1]}"))
        anything = (
            moves.Cover(square=luck.randint(-1, 9 * len(boards)), text=text),
            moves.RollDice(faces=(0, 1, 2)),
            moves.Propose(what="take_back"),
            *(move() for move in (moves.Pass, moves.Agree, moves.Disagree, moves.Spend)),
            moves.Retype(),
            moves.AskForHint(nth=luck.randint(-1, 5)),
        )
        return luck.choice(anything), luck.randrange(2)
    if state.phase == "choice":
        return luck.choice((moves.Spend(), moves.HandOver())), turn.side
    if state.phase != "play":
        return moves.RollDice(faces=tuple(map(luck.choice, state.settings.faces))), turn.side
    if not (squares := lines.open_squares(boards, turn.roll.makes)):
        return moves.Pass(), turn.side
    square = luck.choice(squares)
    return moves.Cover(
        square=square, text=turn.roll.makes[lines.number_at(boards, square)]
    ), turn.side


def with_other_secrets(state, viewer):
    """The round code, rolls kept by a take-back, and what the roll makes if there are no hints."""
    if state.ending:
        return state
    turn = state.position.turn
    if turn.roll and (viewer == 1 - turn.side or not state.settings.hints[turn.side]):
        turn = replace(turn, roll=Roll(dice=turn.roll.dice, makes={}))
    return replace(
        state,
        settings=state.settings.model_copy(update={"code": "YAK-0000"}),
        rolls=((), ()),
        position=replace(state.position, turn=turn),
    )
