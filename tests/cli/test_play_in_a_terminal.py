"""`dicemath play` as a person meets it: a real process, behind a real pseudo-terminal."""

import os
import shlex
import sys
import time
from itertools import chain

import pyte
import pytest
from typer.testing import CliRunner

from dicemath.cli import app
from dicemath.games import powers, rows
from dicemath.games.rolls.target_rolls import throws
from dicemath.games.rows.boards import draw_board
from dicemath.games.rows.rolls import throw
from tests.cli.players import board_on, dice_on, powers_player, question, rows_player, target_on
from tests.games.rows.game import as_grid

PATIENCE = 60
SET_HERE = ("NO_COLOR", "PYTHONIOENCODING", "PYTHONUTF8")
CTRL_C, ENTER, RIGHT = "\x03", "\r", "\x1b[C"
ONWARD = " " + ENTER  # Enter alone, as quickly as a test presses it, is a double tap


class Terminal:
    def __init__(self, words, **env):
        import pexpect

        self.display = pyte.Screen(80, 24)
        self.written = b""
        self._stream = pyte.ByteStream(self.display)
        self._ended, self._quiet = pexpect.EOF, pexpect.TIMEOUT
        usual = {name: value for name, value in os.environ.items() if name not in SET_HERE}
        usual |= {"TERM": "xterm"} | ({} if "LC_ALL" in env else {"PYTHONIOENCODING": "utf-8"})
        self.process = pexpect.spawn(
            sys.executable, ["-m", "dicemath", *words], env=usual | env, dimensions=(24, 80)
        )

    @property
    def screen(self):
        return "\n".join(line.rstrip() for line in self.display.display)

    def until(self, wanted):
        """The screen, once it has this text or passes this test, and is not half drawn."""
        give_up = time.monotonic() + PATIENCE
        holds = wanted if callable(wanted) else lambda screen: wanted in screen
        while self._read() or self.display.cursor.hidden or not holds(self.screen):
            assert time.monotonic() < give_up, self.screen
        return self.screen

    def send(self, keys):
        self.process.send(keys)

    def play_out(self, player):
        def over(screen):
            return "Play again?" in screen

        while not over(screen := self.until(lambda now: over(now) or player(now) is not None)):
            self.send(player(screen) + ONWARD)
            self.until(lambda now: question(now) != question(screen))
        return screen

    def ending(self):
        """What is printed once the game's window has gone."""
        self.process.expect(self._ended, timeout=PATIENCE)
        self.written += self.process.before
        self.process.close()
        assert self.process.exitstatus == 0
        return self.written.rpartition(b"\x1b[?1049l")[2].decode()

    def _read(self):
        try:
            more = self.process.read_nonblocking(65536, timeout=0.02)
        except self._quiet:
            return False
        except self._ended:
            pytest.fail(self.screen)
        self.written += more
        self._stream.feed(more)
        return True


@pytest.fixture
def run(tmp_path):
    if os.name == "nt":
        pytest.skip("Windows has no pseudo-terminals")
    opened = []

    def run(line, **env):
        opened.append(Terminal(shlex.split(line), DICEMATH_DATABASE=str(tmp_path / "db"), **env))
        return opened[-1]

    yield run
    for terminal in opened:
        terminal.process.close(force=True)


def colours(terminal):
    return {cell.fg for line in terminal.display.buffer.values() for cell in line.values()}


def test_a_whole_game_of_powers_against_a_bot_and_a_rematch(run):
    # The head start keeps the bot from calling first, however slow this machine is.
    terminal = run("play powers --preset quick --set rolls=exact --set head_starts=120,0")
    screen = terminal.play_out(powers_player)
    assert "You win the game!" in screen and "● You ●●" in screen and "▲ Dot ○○" in screen
    assert len(colours(terminal)) > 3
    terminal.send("y" + ENTER)
    assert "● You ○○" in terminal.until("Press Enter to roll")
    terminal.send("quit" + ENTER)
    assert "Your game is kept." in terminal.ending()


def test_a_whole_game_of_rows_in_ascii_without_colour(run):
    line = "play rows --preset quick --player Ada --player Ben --code OWL-1234"
    terminal = run(line, NO_COLOR="1", LC_ALL="C")
    verdict = question(terminal.play_out(rows_player)).removesuffix(" Play again?")
    assert colours(terminal) == {"default"}
    terminal.send("n" + ENTER)
    left = terminal.ending()
    assert verdict in left and "No more rows can be made." in left and "kept" not in left
    assert terminal.written.isascii()


def test_a_board_s_impossible_numbers_are_pointed_out_before_play(run, tmp_path):
    (board := tmp_path / "board.csv").write_text("1,2,3\n4,5,6\n7,8,99")
    terminal = run(f"play rows --board {shlex.quote(str(board))}")
    assert "can never make 99" in terminal.until("anyway?")
    terminal.send(ENTER)
    terminal.until(lambda screen: "99" in board_on(screen).values())


def test_a_round_code_deals_as_the_rules_do_and_ctrl_c_keeps_the_game(run, tmp_path):
    settings = rows.Settings(code="FOX-4821")
    database = shlex.quote(str(tmp_path / "my games.db"))
    terminal = run(f"play rows --player Ada --player Ben --code fox4821 --database {database}")
    board = board_on(terminal.until("Press Enter to roll"))
    assert [*map(int, board.values())] == [*chain(*as_grid(draw_board(settings, "")))]
    terminal.send(ONWARD)
    assert tuple(dice_on(terminal.until("Dice:"))[0]) == throw(settings, "", 0, 0)
    terminal.send("5+1" + ENTER)
    assert "\n> 5+1\n" in terminal.until("Finish with =")
    terminal.send("=6" + ENTER)
    terminal.until("Which 6?")
    terminal.send(RIGHT + ENTER)
    terminal.until("Ben: Press Enter to roll")
    terminal.send(ONWARD)
    before = terminal.until("Type an equation")
    assert board_on(before)["F1"] == "●"
    terminal.send(CTRL_C)

    terminal = run(terminal.ending().splitlines()[-1].strip().removeprefix("dicemath"))
    terminal.until("Paused.")
    terminal.send(ONWARD)
    after = terminal.until("Type an equation")
    assert (board_on(after), dice_on(after)) == (board_on(before), dice_on(before))


def test_a_buzz_keeps_what_is_typed_straight_after_it_and_the_clock_is_live(run):
    settings = powers.Settings(code="FOX-4821")
    target_dice, dice = next(throws(settings, "", 0))
    terminal = run("play powers --player Ada --player Ben --code FOX-4821 --set call_seconds=5min")
    for what in ("target", "dice"):
        terminal.until(f"Press Enter to roll the {what}")
        terminal.send(ONWARD)
    screen = terminal.until("Press your letter")
    assert (target_on(screen), tuple(dice_on(screen)[0])) == (settings.target_of(target_dice), dice)
    terminal.send("la7")
    assert "\n> 7\n" in terminal.until("Ben: How close")
    terminal.send("2" + ENTER)
    first = terminal.until("Ben calls 72")
    terminal.until(lambda screen: screen != first and "  4:" in screen)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("powers", 1, "needs a terminal"),
        ("rows --bot zap", 2, "Choose from Pip"),
        ("rows --bot pip --bot max", 2, "has 2 seats"),
        ("rows --resume --preset quick", 2, "keeps its players and rules"),
        ("powers --code nonsense", 2, "FOX-4821"),
    ],
)
def test_what_cannot_be_played_is_refused_before_anything_is_saved(line, status, cause, tmp_path):
    result = CliRunner().invoke(app, ["play", *line.split(), "--database", str(tmp_path / "db")])
    assert result.exit_code == status and cause in f"{result.output}{result.exception}"
    assert not list(tmp_path.iterdir())
