"""Powers in the terminal."""

from dataclasses import replace
from functools import partial

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from dicemath.cli.play.drawing import (
    COLOURS,
    DIE_WIDTH,
    beside,
    columns,
    counted,
    dice_in_words,
    die,
    signs,
    steps,
    time_left,
)
from dicemath.cli.play.scene import Clock, Option, Prompt, Scene, Screen, Send, read_faces
from dicemath.cli.terminal import legible
from dicemath.games.forms.models import read
from dicemath.games.kit.answers import STRIKES
from dicemath.games.kit.protocol import SECOND
from dicemath.games.powers import moves
from dicemath.games.powers.view import Failure, Player, Review, View
from dicemath.games.rolls import tiles
from dicemath.games.rolls.target_rolls import Worked, target_typeset

# Far apart on a keyboard, and no part of any equation. The browser has the same.
BUZZER_KEYS = "alzmqpvu"
_CALLS_SHOWN = 8
_NO_POINT = {
    "all_passed": "Everyone passed.",
    "all_failed": "Nobody wins this point.",
    "no_equation": "Those dice make nothing.",
}


def prompt(scene: Scene[View]) -> Prompt:
    asked = _prompt(scene)
    if not scene.game.may_retype:
        return asked
    retype = Option("retype", "retype the dice", Send(moves.Retype(), scene.room.mine[0]))
    return replace(asked, words=[*asked.words, retype])


def _prompt(scene: Scene[View]) -> Prompt:
    game, mine = scene.game, scene.room.mine
    if game.roller is not None:
        return _rolling(scene, game.roller)
    if game.review:
        onward = Option("", "next point", Send(moves.NextPoint(), mine[0]))
        return Prompt(f"{verdict(scene)} Press Enter for the next.", "scored", [onward])
    if game.prover is not None:
        return _proving(scene, game.prover)
    if game.phase != "calling":
        return Prompt("Shaking the dice...")
    if game.buzz:
        return _calling(scene, game.players[game.buzz.seat])
    return _buzzers(scene) if _uses_buzzers(scene) else _calling(scene, game.players[mine[0]])


def _uses_buzzers(scene: Scene[View]) -> bool:
    return len(scene.room.mine) > 1 or scene.game.settings.buzzers


def _rolling(scene: Scene[View], roller: int) -> Prompt:
    settings, topic = scene.game.settings, scene.game.phase
    if topic == "choosing" and scene.holds(roller):
        return Prompt(
            scene.to(roller, "How many large numbers, from 0 to 4?"),
            topic,
            read=lambda text: Send(read(moves.ChooseLarge, {"large": text.strip()}), roller),
        )
    if settings.real_dice:
        scoring = f"the {settings.dice_count} scoring dice"
        asked = f"Roll {'the blue die and the red die' if topic == 'target' else scoring}, "
        is_number = topic == "target" and len(settings.target_dice) == 1
        return Prompt(
            "Type the target." if is_number else f"{asked}and type what they show.",
            topic,
            read=lambda text: Send(moves.RollDice(faces=read_faces(text)), scene.room.mine[0]),
        )
    what = "the target" if topic == "target" else "the dice"
    if not scene.holds(roller):
        return Prompt(f"{scene.name(roller)} is rolling {what}...", topic)
    roll = Option("", "roll", Send(moves.RollDice(), roller))
    return Prompt(scene.to(roller, f"Press Enter to roll {what}."), topic, [roll])


def _buzzers(scene: Scene[View]) -> Prompt:
    keys = []
    for letter, seat in zip(BUZZER_KEYS, scene.room.mine, strict=False):
        keys += [Option(letter, "", Send(moves.Buzz(), seat))]
        keys += [Option(letter.upper(), "", Send(moves.Pass(), seat))]
    letter = "your letter" if len(scene.room.mine) > 1 else BUZZER_KEYS[0].upper()
    question = f"{_second_chance(scene.game)}Press {letter} to buzz. Shift and {letter} passes."
    return Prompt(question, "buzzers", keys=keys, otherwise=f"Buzz first: press {letter}.")


def _calling(scene: Scene[View], player: Player) -> Prompt:
    game, seat = scene.game, player.seat
    if game.leader == seat:
        return Prompt("You're in the lead! Can anyone beat it?", "leading")
    if not player.in_point:
        return Prompt("You're out until the next point.", "out")
    words, keys = [], []
    if game.buzz:
        keys = [Option("escape", "cancel", Send(moves.Unbuzz(), seat))]
        # Whoever was just too slow must not type into the winner's answer.
        keys += [Option(letter, "", None) for letter in BUZZER_KEYS + BUZZER_KEYS.upper()]
    elif not player.passed:
        passing = Send(moves.Pass(), seat)
        words = [Option("pass", "pass", passing), Option("p", "", passing)]
    return Prompt(
        scene.to(seat, _second_chance(game) + _what_to_call(scene, player)),
        ("calling", seat),
        words,
        keys,
        read=lambda text: Send(moves.Call(text=text), seat),
        wants_equation=game.settings.needs_equation,
    )


def _what_to_call(scene: Scene[View], player: Player) -> str:
    game = scene.game
    if scene.now < player.may_call_from:
        return f"Wait for the head start: {time_left(player.may_call_from - scene.now)}"
    if game.settings.needs_equation:
        if game.tries_left not in (None, STRIKES):
            return f"Type an equation, = and its number. Tries left: {game.tries_left}."
        return "Type an equation, then = and the number that it makes."
    if game.calls:
        return legible(f"Can you get closer than {game.calls[-1].text}? Type your number.")
    return "How close can you get? Type just the number."


def _second_chance(game: View) -> str:
    return "Second chance! " * (game.second_chance and not game.calls)


def _proving(scene: Scene[View], seat: int) -> Prompt:
    called = legible(next(call.text for call in reversed(scene.game.calls) if call.seat == seat))
    if not scene.holds(seat):
        return Prompt(f"{scene.name(seat)} is showing how to make {called}...", "listening")
    give_up = Send(moves.GiveUp(), seat)
    return Prompt(
        scene.to(seat, f"How do you make {called}? Type your equation."),
        ("proving", seat),
        [Option("give up", "give up", give_up), Option("pass", "", give_up)],
        read=lambda text: Send(moves.Prove(text=text), seat),
        wants_equation=True,
    )


def draw(scene: Scene[View], _: Prompt, width: int) -> RenderableType:
    game = scene.game
    if game.review:
        story = _review(scene, game.review)
    elif game.calls:
        story = _calls(scene)
    else:
        story = steps(how_to_play(scene)[1:]) if game.number == 1 else Text()
    said = Text(_target_in_words(game), "bold")
    dice = columns(Group(said, _target_dice(scene)), max(len(said), 25), _scoring_dice(scene))
    return Group(dice, Text(), columns(_players(scene), width * 2 // 5, story))


def _target_in_words(game: View) -> str:
    if len(game.settings.target_dice) < 2 and game.target is not None:
        return f"Target: {game.target}"
    if not game.target_dice:
        return "Target"
    rolled = legible(target_typeset(game.settings.target, game.target_dice))
    return f"Target: {rolled}" + ("" if game.target is None else f" = {game.target}")


def _target_dice(scene: Scene[View]) -> RenderableType:
    game, settings = scene.game, scene.game.settings
    kind = settings.target
    if len(settings.target_dice) < 2:
        return die(game.target, style="blue", width=21)
    thrown = not (scene.before.target_dice or settings.real_dice)
    blue, red = scene.dice(game.target_dice, (settings.blue_die, settings.red_die), thrown=thrown)
    sign = Text("\n\n" + signs({"power": "^", "product": "*", "sum": "+"}[kind]))
    return beside(die(blue, label="blue", style="blue"), sign, die(red, label="red", style="red"))


def _scoring_dice(scene: Scene[View]) -> RenderableType:
    game, settings = scene.game, scene.game.settings
    kinds = (tiles.SMALL,) * tiles.DRAWN if settings.tiles else settings.scoring_dice
    faces = scene.dice(game.dice, kinds, thrown=not (scene.before.dice or game.settings.real_dice))
    width = DIE_WIDTH - 2 * (len(kinds) > 5)  # six of the usual width would pass 80 columns
    pips = all(1 <= face <= 6 for kind in kinds for face in kind)
    said = dice_in_words(game.dice)
    return Group(
        Text.assemble((said, "bold"), (f"   with {signs(game.settings.ops)}", "dim")),
        beside(*(die(face, pips=pips, width=width) for face in faces)),
    )


def _players(scene: Scene[View]) -> Table:
    game, listed = scene.game, Table.grid(padding=(0, 1, 0, 0))
    needed = game.settings.points_to_win
    letters = dict(zip(scene.room.mine, BUZZER_KEYS, strict=False)) if _uses_buzzers(scene) else {}
    for player in game.players:
        seat, score = player.seat, player.score
        points = "●" * score + "○" * (needed - score) if needed <= 5 else f"{score}/{needed}"
        key = [Text(f"[{letters[seat].upper()}]" if seat in letters else "", "bold")]
        doing = Text(_doing(scene, player), "dim")
        listed.add_row(*key * bool(letters), scene.who(seat), Text(points, COLOURS[seat]), doing)
    return listed


def _doing(scene: Scene[View], player: Player) -> str:
    game = scene.game
    if game.phase not in ("calling", "proving"):
        return ""
    if player.failed or not player.in_point:
        return "out"
    if game.buzz and game.buzz.seat == player.seat:
        return "buzzed"
    if player.seat == (game.leader if game.prover is None else game.prover):
        return "leads"
    if game.phase == "calling" and not game.buzz and scene.now < player.may_call_from:
        return time_left(player.may_call_from - scene.now)
    return "passed" if player.passed else ""


def _calls(scene: Scene[View]) -> RenderableType:
    lines: list[Text] = []
    for call in scene.game.calls[::-1][:_CALLS_SHOWN]:
        said = legible(f"{call.equation} = {call.text}" if call.equation else call.text)
        line = Text.assemble((scene.does(call.seat, "call"), COLOURS[call.seat]), " ", said)
        line.stylize("dim" if lines else "bold")
        lines.append(line)
    return Group(*lines)


def _review(scene: Scene[View], review: Review) -> RenderableType:
    lines = []
    if review.equation and review.winner is not None:
        lines.append(Text.assemble(scene.who(review.winner), "  ", (_sum(review.equation), "bold")))
    lines += map(partial(_failure, scene), review.failures)
    lines += (Text(f"{scene.name(seat)} ran out of tries.", "red") for seat in review.went_out)
    if review.best_was_found:
        more = " Other ways:" if review.unfound else ""
        lines.append(Text.assemble(("★ The best possible!", "bold green"), more))
    elif review.best:
        how = "right on the target" if review.best_away == "0" else f"{review.best_away} away"
        lines.append(Text(f"The best possible was {how}:"))
    return Group(*lines, *(Text(f"  {_sum(way)}", "green") for way in review.unfound))


def _failure(scene: Scene[View], failure: Failure) -> Text:
    name = scene.name(failure.seat)
    if failure.reason != "wrong":
        return Text(
            f"{name} {'ran out of time' if failure.reason == 'time' else 'gave up'}.", "red"
        )
    if failure.tried:
        return Text(f"{name} slipped: {_sum(failure.tried)}", "red")
    return Text(f"{name}: {legible(str(failure.message or ''))}", "red")


def _sum(way: Worked) -> str:
    return legible(f"{way.typeset} = {way.makes}")


def news(scene: Scene[View]) -> str:
    pairs = zip(scene.before.players, scene.game.players, strict=True)
    failed = [now.seat for then, now in pairs if now.failed and not then.failed]
    return f"{scene.name(failed[0])} didn't prove it." if failed and not scene.game.review else ""


def heading(scene: Scene[View]) -> str:
    settings = scene.game.settings
    parts = ["Equal or Better"] * (settings.mode == "equal_or_better")
    parts += [f"Round code {settings.code}"] * bool(settings.code)
    parts += [f"Roll {scene.game.number}", f"First to {counted(settings.points_to_win, 'point')}"]
    return "   ".join(parts)


def clock(scene: Scene[View]) -> Clock | None:
    game, settings = scene.game, scene.game.settings
    if buzz := game.buzz:
        return None if buzz.until is None else Clock(buzz.until, buzz.until - buzz.at)
    calling = settings.roll_seconds or settings.call_seconds
    seconds = calling if game.prover is None else settings.equation_seconds
    return Clock(game.deadline, seconds * SECOND) if game.deadline and seconds else None


def verdict(scene: Scene[View]) -> str:
    review = scene.game.review
    assert review
    if review.winner is None:
        return _NO_POINT[review.reason]
    prize = "point" if scene.game.winner is None else "game"
    return f"{scene.does(review.winner, 'win')} the {prize}!"


def winner(scene: Scene[View]) -> int | None:
    return scene.game.winner


def how_to_play(scene: Scene[View]) -> list[str]:
    settings = scene.game.settings
    target = {
        "power": "Roll a target. Blue 5 and red 2 mean 5^{2}, which is 5 × 5 = 25.",
        "product": "Roll a target: the blue die times the red one.",
        "sum": "Roll a target: the blue die plus the red one.",
        "die": "Roll a target: the blue die.",
        "range": f"A target is drawn, from {settings.lowest_target} to {settings.highest_target}.",
        "fixed": "The target is the same every time.",
    }[settings.target]
    dice = {
        "all": "each of the dice once",
        "some": "two or more of the dice",
        "any": "any of the dice",
    }
    think = f"In your head, use {dice[settings.use]} to get near the target."
    if settings.whole:
        think += " Every step must make a whole number above 0."
    if not settings.needs_equation:
        call = "Call your number. A closer call takes the lead."
        return [target, think, call, "The leader types their equation. If it's right, they score."]
    lead = "A closer answer" if settings.mode == "standard" else "A new way that is as close"
    answer = "Type the equation with its number, like 2+3+4=9."
    return [target, think, answer, f"{lead} takes the lead. The last leader scores."]


SCREEN = Screen(prompt, draw, news, heading, clock, verdict, winner, how_to_play)
