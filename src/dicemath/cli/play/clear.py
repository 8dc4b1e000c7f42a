"""Clear the Board in the terminal."""

from dataclasses import replace

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from dicemath.cli.play.drawing import COLOURS, beside, columns, dice_in_words, die, signs, steps
from dicemath.cli.play.scene import Clock, Option, Prompt, Scene, Screen, Send, read_faces
from dicemath.cli.terminal import legible
from dicemath.coach.games.boards import board_advice
from dicemath.games.clear import moves
from dicemath.games.clear.view import Player, View
from dicemath.games.kit.protocol import SECOND
from dicemath.games.rolls.board_rolls import DICE, board_key
from dicemath.maths.free_powers import HIGHEST

_ACROSS = 6
_LEFT = 32


def prompt(scene: Scene[View]) -> Prompt:
    game, go = scene.game, _own_go(scene)
    if not go:
        return Prompt("The others are finishing...", "done")
    if game.phase == "dealing":
        return Prompt("Shaking the dice...")
    if go.phase == "playing":
        return _crossing(scene, go)

    def typed(text: str) -> Send:
        return Send(moves.TypeDice(faces=read_faces(text)), go.seat)

    if game.phase == "real_dice":
        return Prompt("Roll three dice, and type what they show.", "dice", read=typed)
    what = "start" if game.settings.real_dice else "roll"
    again = ", or type the dice again" * game.may_type_dice
    return Prompt(
        scene.to(go.seat, f"Press Enter to {what}{again}."),
        ("waiting", go.seat),
        [Option("", what, Send(moves.Begin(), go.seat))],
        read=typed if game.may_type_dice else None,
    )


def _crossing(scene: Scene[View], go: Player) -> Prompt:
    game = scene.game
    words = [Option("done", "done", Send(moves.Finish(), go.seat))]
    if game.settings.hints:
        words.append(Option("hint", "hint", Send(moves.AskForHint(), go.seat)))
    asked = Prompt(
        scene.to(go.seat, "Type an equation, then = and the number that it makes."),
        ("playing", go.seat),
        words,
        read=lambda text: Send(moves.Cross(text=text), go.seat),
        wants_equation=True,
    )
    if not go.hint:
        return asked
    hints = board_advice(board_key(game.settings, game.dice or ()), *go.hint).hints
    return replace(asked, question=legible(str(hints[-1])))


def _own_go(scene: Scene[View]) -> Player | None:
    """Those who share the keyboard take turns."""
    left = (go for go in scene.game.players if scene.holds(go.seat) and go.phase != "done")
    return next(left, None)


def _shown(scene: Scene[View]) -> Player:
    """The go in hand, or else the best of those at this keyboard."""
    own = (go for go in scene.game.players if scene.holds(go.seat))
    return _own_go(scene) or max(own, key=lambda go: go.count)


def draw(scene: Scene[View], _: Prompt, width: int) -> RenderableType:
    game, go = scene.game, _shown(scene)
    if game.easiest is not None:
        return _ending(scene, go, game.easiest)
    faces = game.dice if go.phase != "waiting" or game.settings.real_dice else None
    said = dice_in_words(faces)
    dice = Group(
        Text.assemble((said, "bold"), (f"   with {signs(game.settings.ops)}", "dim")),
        beside(*(die(face, pips=True) for face in scene.dice(faces, DICE, thrown=False))),
    )
    story = steps(how_to_play(scene)) if go.phase == "waiting" else _board(game, go)
    return columns(Group(dice, Text(), _counts(scene)), _LEFT, story)


def _board(game: View, go: Player) -> Table:
    squares = [
        Text("X", f"bold {COLOURS[go.seat]}") if number in go.crossed else Text(str(number), "bold")
        for number in game.settings.numbers
    ]
    board = Table.grid(padding=(0, 3, 1, 0))
    for _ in range(_ACROSS):
        board.add_column(justify="right", width=3)
    for first in range(0, len(squares), _ACROSS):
        board.add_row(*squares[first : first + _ACROSS])
    return board


def _counts(scene: Scene[View]) -> Table:
    listed = Table.grid(padding=(0, 1, 0, 0))
    for go in scene.game.players:
        listed.add_row(scene.who(go.seat), str(go.count))
    return listed


def _ending(scene: Scene[View], go: Player, easiest: dict[int, str]) -> RenderableType:
    counts = (Text.assemble(scene.who(p.seat), f" {p.count}") for p in scene.game.players)
    missed = [legible(f"{way} = {n}") for n, way in easiest.items() if n not in go.crossed]
    ways = Table.grid(padding=(0, 3, 0, 0))
    down = -(-len(missed) // 3)
    for row in range(down):
        ways.add_row(*(Text(way, "green", no_wrap=True) for way in missed[row::down]))
    dice = dice_in_words(scene.game.dice)
    lead = "The easiest way to each number missed:" if missed else "They make nothing more."
    return Group(Text("  ").join(counts), Text.assemble((dice, "bold"), "  ", lead), ways)


def news(scene: Scene[View]) -> str:
    for then, now in zip(scene.before.players, scene.game.players, strict=False):
        if scene.holds(now.seat) and len(now.crossed) > len(then.crossed):
            given = " A hint gave it away, so it doesn't count." * (now.count == then.count)
            return f"{now.crossed[-1]} is crossed off.{given}"
    return ""


def heading(scene: Scene[View]) -> str:
    game, go = scene.game, _shown(scene)
    parts = [f"Round code {game.settings.code}"] * bool(game.settings.code)
    return "   ".join(parts + [f"{go.count} of {game.most}"] * (go.phase != "waiting"))


def clock(scene: Scene[View]) -> Clock | None:
    go, seconds = _own_go(scene), scene.game.settings.board_seconds
    return Clock(go.deadline, seconds * SECOND) if go and go.deadline and seconds else None


def verdict(scene: Scene[View]) -> str:
    go = _shown(scene)
    count = f"{scene.name(go.seat)} made {go.count} of a possible {scene.game.most}."
    won = winner(scene)
    return count if won is None else f"{count} {scene.does(won, 'win')}!"


def winner(scene: Scene[View]) -> int | None:
    winners = scene.game.winners
    return winners[0] if len(winners) == 1 else None


def how_to_play(scene: Scene[View]) -> list[str]:
    rules = ["Make each number on the board with all three dice."]
    if "^" in scene.game.settings.ops:
        rules.append(f"A die may carry a power from 0 to {HIGHEST}: type 2^0, 3^2 or 4^(1/2).")
    rules.append("Type the equation with its number, like 2+3+4=9.")
    shared = ["Everybody has the same roll, so the others look away."]
    return [*rules, "Cross off as many as you can.", *shared * (len(scene.room.mine) > 1)]


SCREEN = Screen(prompt, draw, news, heading, clock, verdict, winner, how_to_play)
