"""Three in a Row in the terminal."""

import re
from collections.abc import Sequence
from functools import partial
from math import dist

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from dicemath.cli.play.board import draw_board, name_of, place_of
from dicemath.cli.play.drawing import (
    COLOURS,
    DIE_WIDTH,
    MARKERS,
    beside,
    columns,
    counted,
    dice_in_words,
    die,
    signs,
    time_left,
)
from dicemath.cli.play.scene import (
    Clock,
    Option,
    Prompt,
    Scene,
    Screen,
    Send,
    read_faces,
    yes_or_no,
)
from dicemath.cli.terminal import legible
from dicemath.games.kit.answers import stated_result
from dicemath.games.kit.protocol import SECOND
from dicemath.games.rows import lines, moves
from dicemath.games.rows.events import GameEnded, Proposed
from dicemath.games.rows.turns import OVERTIME_SECONDS
from dicemath.games.rows.view import PlayView, TurnView, View
from dicemath.maths.dice import numbered
from dicemath.words.errors import DiceMathError

_SQUARE_NAME = re.compile(r"(?:\b(?:at|on) +)?\b([a-i][1-9])\b", re.IGNORECASE)
_FEW_MARKERS = 10
_NARROWEST_DIE = 4
_BONUSES = {
    "double": "Double!",
    "alike": "All alike!",
    "run": "A run!",
    "even": "All even!",
    "odd": "All odd!",
}
_PASSES = {"passed": "passed", "time": "ran out of time", "wrong": "missed"}
_ENDINGS = {
    "closed": "No more rows can be made.",
    "unmakeable": "The dice can't make any square that is left.",
    "passes": "That was twenty passes running.",
    "clock": "Time's up.",
    "agreed": "Both sides agreed to stop.",
}


def prompt(scene: Scene[View]) -> Prompt:
    game, turn = scene.game, scene.game.turn
    if not turn:
        return Prompt("Laying out the board...")
    if game.proposal:
        return _proposal(scene, game.proposal)
    side, always = turn.side, _at_any_time(scene, turn)
    topic = turn.number, game.phase
    if game.phase == "roll" and game.settings.real_dice:
        return Prompt(
            f"{scene.whose(side)} turn. Roll the dice, and type what they show.",
            topic,
            always,
            read=lambda text: Send(moves.RollDice(faces=read_faces(text)), scene.room.mine[0]),
        )
    if not scene.holds(side):
        return Prompt(f"{scene.name(side)} is playing...", "waiting", always)
    if game.phase == "roll":
        roll = Option("", "roll", Send(moves.RollDice(), side))
        return Prompt(scene.to(side, "Press Enter to roll."), topic, [roll, *always])
    if game.phase == "choice":
        words = yes_or_no(Send(moves.Spend(), side), Send(moves.HandOver(), side))
        return Prompt(scene.to(side, "Spend a saved turn now?"), topic, [*words, *always])
    if game.phase != "play":
        return Prompt("Rolling...", topic, always)
    passing = Send(moves.Pass(), side)
    question = "Type an equation, then = and a number on the board."
    if turn.mistakes:
        question = f"Try again. Tries left: {turn.tries_left}."
    return Prompt(
        scene.to(side, question),
        topic,
        [Option("pass", "pass", passing), Option("p", "", passing), *always],
        read=partial(_cover, game.boards, side),
        wants_equation=True,
    )


def _at_any_time(scene: Scene[View], turn: TurnView) -> list[Option]:
    game = scene.game
    seat = turn.side if scene.holds(turn.side) else scene.room.mine[0]
    # At one keyboard, the play to take back is the latest, whoever made it.
    latest = next((play.side for play in reversed(game.plays) if scene.holds(play.side)), seat)
    undo = Send(moves.Propose(what="take_back"), latest)
    sure = Prompt(
        scene.to(seat, "Resign, and lose this game?"),
        words=yes_or_no(Send(moves.Resign(), seat), None),
        keys=[Option("escape", "go back", None)],
    )
    return [
        Option("retype", "retype the dice" * game.may_retype, Send(moves.Retype(), seat)),
        Option("undo", "undo" * game.sides[latest].may_take_back, undo),
        Option("end", "end", Send(moves.Propose(what="end"), seat)),
        Option("resign", "resign", lambda: sure),
    ]


def _proposal(scene: Scene[View], proposal: Proposed) -> Prompt:
    asker, other = proposal.seat, 1 - proposal.seat
    if not scene.holds(other):
        return Prompt(f"Asking {scene.name(other)}...", "asking")
    wish = "take a move back" if proposal.what == "take_back" else "end the game here"
    words = yes_or_no(Send(moves.Agree(), other), Send(moves.Disagree(), other))
    return Prompt(scene.to(other, f"May {scene.name(asker)} {wish}?"), "asked", words)


def _cover(boards: lines.Boards, side: int, text: str) -> Send | Prompt:
    """The square is the one named, or one that shows the stated result: never one worked out."""
    if named := _SQUARE_NAME.search(text):
        # Blanked, not cut, so that the place of a mistake still holds.
        equation = text[: named.start()] + " " * len(named[0]) + text[named.end() :]
        if not equation.strip():
            raise DiceMathError("syntax", f"Add your equation, like this: {named[1].upper()} 2+3")
        return Send(moves.Cover(square=_named(boards, named[1]), text=equation), side)
    stated = stated_result(text)
    wanted = [int(stated.value)] if stated.value.denominator == 1 else []
    if not (squares := lines.open_squares(boards, wanted)):
        raise DiceMathError("no_square", f"No open square shows {stated.text}.")
    if len(squares) == 1:
        return Send(moves.Cover(square=squares[0], text=text), side)
    squares.sort(key=partial(place_of, boards))
    return _which_square(boards, side, text, squares)


def _named(boards: lines.Boards, name: str) -> int:
    for square in range(9 * len(boards)):
        if name_of(boards, square) == name.strip().upper():
            return square
    last = name_of(boards, 9 * len(boards) - 1)
    raise DiceMathError(
        "no_square", f"A square's name is a letter and a number, from A1 to {last}."
    )


def _which_square(boards: lines.Boards, side: int, text: str, squares: Sequence[int]) -> Prompt:
    """The cursor is on the first of the squares."""
    here, place = squares[0], partial(place_of, boards)
    row, column = place(here)
    in_order = sorted(squares, key=place)
    at = in_order.index(here)

    def nearest(way: int) -> int:
        """Above or below. Left and right go in reading order, so they reach every square."""
        beyond = [square for square in squares if (place(square)[0] - row) * way > 0]
        return min(beyond or [here], key=lambda square: dist(place(square), (row, column)))

    def move_to(square: int) -> Prompt:
        return _which_square(boards, side, text, [square, *(set(squares) - {square})])

    after = in_order[(at + 1) % len(squares)]
    ways = {"right": after, "tab": after, "left": in_order[at - 1]}
    ways |= {"up": nearest(-1), "down": nearest(1)}
    keys = [Option(key, "", partial(move_to, square)) for key, square in ways.items()]
    keys += [Option("escape", "go back", None)]
    name = name_of(boards, here)
    return Prompt(
        f"Which {lines.number_at(boards, here)}? Use the arrow keys, or type a name like {name}.",
        words=[Option("", f"cover {name}", Send(moves.Cover(square=here, text=text), side))],
        keys=keys,
        read=lambda name: Send(moves.Cover(square=_named(boards, name), text=text), side),
        lit=squares,
        about=text,
    )


def draw(scene: Scene[View], asked: Prompt, width: int) -> RenderableType:
    game, turn = scene.game, scene.game.turn
    if not game.boards:
        return Text()
    latest = next((play.square for play in reversed(game.plays) if not play.passed), None)
    board = draw_board(game.boards, latest, (turn and turn.hints) or (), asked.lit)
    board_width = board[-1].cell_len
    panel: list[RenderableType] = [_sides(scene), Text()]
    if turn:
        panel += _roll(scene, turn, width - board_width - 2)
    elif game.ending:
        panel += [Text(_why_over(scene, game.ending), "bold"), Text()]
    panel += [_play(scene, play) for play in reversed(game.plays)]
    if not any(scene.holds(play.side) for play in game.plays) and turn:
        panel += [Text("\n" * bool(game.plays) + legible(how_to_play(scene)[0]), "dim")]
    return columns(
        Text("\n", no_wrap=True, overflow="crop").join(board), board_width, Group(*panel)
    )


def _why_over(scene: Scene[View], ending: GameEnded) -> str:
    if ending.reason == "resigned" and ending.winner is not None:
        return f"{scene.name(1 - ending.winner)} resigned."
    return _ENDINGS[ending.reason]


def _sides(scene: Scene[View]) -> Table:
    listed = Table.grid(padding=(0, 2, 0, 0))
    listed.add_column(no_wrap=True)
    for side in scene.game.sides:
        notes = [f"{side.saved} saved"] * bool(side.saved)
        notes += [f"{side.markers} left"] * (side.markers <= _FEW_MARKERS)
        notes += [f"[{signs(side.card)}]"] if side.card and scene.game.turn else []
        listed.add_row(scene.who(side.seat), Text(str(side.score), "bold"), Text(" ".join(notes)))
    return listed


def _roll(scene: Scene[View], turn: TurnView, width: int) -> list[RenderableType]:
    game = scene.game
    said = dice_in_words(turn.dice)
    allowed = f"card {signs(turn.ops)}" if game.cards else f"with {signs(turn.ops)}"
    gap = "   " if len(said) + len(allowed) + 3 <= width else "\n"
    return [
        Text.assemble((said, "bold"), gap, (allowed, "bold" if game.cards else "dim")),
        *_drawn_dice(scene, turn, width),
        Text(_extra_turns(game, turn), "bold green"),
    ]


def _drawn_dice(scene: Scene[View], turn: TurnView, width: int) -> list[RenderableType]:
    """Left out beside a board so wide that it leaves them no room."""
    settings, earlier = scene.game.settings, scene.before.turn
    if (each := min(DIE_WIDTH, (width + 1) // len(settings.dice) - 1)) < _NARROWEST_DIE:
        return []
    thrown = bool(earlier and earlier.number == turn.number and not earlier.dice)
    kinds = [numbered(sides) for sides in settings.dice]
    faces = scene.dice(turn.dice, kinds, thrown=thrown and not settings.real_dice)
    style = COLOURS[turn.side]
    dice = [
        die(face, pips=sides == 6, label=f"d{sides}" * (sides != 6), style=style, width=each)
        for face, sides in zip(faces, settings.dice, strict=True)
    ]
    return [beside(*dice)]


def _extra_turns(game: View, turn: TurnView) -> str:
    if turn.bonus and game.settings.saved_turns:
        return f"{_BONUSES[turn.bonus]} {counted(turn.earned, 'turn')} saved"
    if turn.bonus and turn.earned:
        return f"{_BONUSES[turn.bonus]} {counted(turn.left, 'more turn')}"
    if turn.bonus:
        return "Six turns running is the most"
    if turn.why == "saved":
        return "A saved turn"
    if turn.left:
        return f"An extra turn, and {turn.left} to come"
    return "An extra turn" * (turn.nth > 1)


def _play(scene: Scene[View], play: PlayView) -> Text:
    line = Text.assemble((f"{MARKERS[play.side]} ", COLOURS[play.side]))
    if play.square is None:
        none = ": no play" * bool(play.dice)
        return line.append(f"{_PASSES[play.passed or 'passed']}{none}", "dim")
    made = legible(f"{play.equation} = {play.makes} at {name_of(scene.game.boards, play.square)}")
    if play.passed:
        return line.append(f"{_PASSES[play.passed]}; there was {made}", "dim")
    return line.append(made).append("  ★ A row!" * bool(play.rows), "bold green")


def news(scene: Scene[View]) -> str:
    before, game, proposal = scene.before, scene.game, scene.before.proposal
    if not proposal or game.proposal or game.ending:
        return ""
    had, has = (view.plays[-1].number if view.plays else 0 for view in (before, game))
    if has == had:
        return f"{scene.does(1 - proposal.seat, 'say')} no. Play on!"
    return "Taken back. The dice stay the same." * (has < had)


def heading(scene: Scene[View]) -> str:
    game = scene.game
    if game.ending:
        return f"Round code {game.settings.code}" * bool(game.settings.code)
    if game.overtime:
        return "Time's up: last turns"
    return "" if game.ends_at is None else f"{time_left(game.ends_at - scene.now)} left"


def clock(scene: Scene[View]) -> Clock | None:
    game = scene.game
    if not game.turn or game.turn.deadline is None:
        return None
    return Clock(game.turn.deadline, (game.settings.turn_seconds or OVERTIME_SECONDS) * SECOND)


def verdict(scene: Scene[View]) -> str:
    ending = scene.game.ending
    assert ending
    fewer, more = sorted(side.score for side in scene.game.sides)
    if ending.winner is None:
        return f"A draw, {more}-{fewer}."
    score = "" if ending.reason == "resigned" else f" {more}-{fewer}"
    return f"{scene.does(ending.winner, 'win')}{score}!"


def winner(scene: Scene[View]) -> int | None:
    return scene.game.ending.winner if scene.game.ending else None


def how_to_play(scene: Scene[View]) -> list[str]:
    settings = scene.game.settings
    turn = scene.game.turn
    op = (turn.ops if turn else settings.ops)[0]
    example = {"+": "4+2=6", "-": "6-2=4", "*": "3x2=6", "/": "6/2=3", "^": "3^2=9"}[op]
    scores = "scores" if settings.every_row else "wins it"
    return [
        f"Make a number from two or more dice, like {example}, to cover it. Get three in a row!",
        "Where several squares show your number, you choose one. "
        f"Or name the square as you go: B2 {example[:3]}.",
        "If you see no play, type pass. Doubles earn extra turns.",
        f"Three in a row on a small board {scores}. The side with the most rows wins the game.",
        "Type undo to take your move back, or end to stop early. The other side must agree.",
    ]


SCREEN = Screen(prompt, draw, news, heading, clock, verdict, winner, how_to_play)
