"""Every setting of both games at the keyboard, with the time supplied."""

import io
from contextlib import AsyncExitStack

import pytest
from rich.text import Text

from dicemath import DiceMathError
from dicemath.app.core.app import App
from dicemath.app.core.registry import GAMES
from dicemath.cli.play import opening
from dicemath.cli.play.scene import TUMBLE
from dicemath.cli.play.sitting import Sitting
from dicemath.cli.play.window import COLUMNS, LINES, paint
from dicemath.cli.settings import read_settings
from tests.cli.players import best_way, board_on, dice_on, powers_player, question, rows_player
from tests.support import pass_time
from tests.test_library import blocks

pytestmark = pytest.mark.anyio
TWO = ("Ada", "Ben")
LONG = tuple(f"Wolfeschlegelsteinhaus {n}" for n in range(8))


class Keyboard:
    def __init__(self, engine, sitting):
        self.engine, self.sitting = engine, sitting

    def screen(self, typed=""):
        above, below = paint(self.sitting.frame(COLUMNS, typed), COLUMNS, LINES)
        lines = [Text.from_ansi(line) for line in (*above, f"> {typed}", *below)]
        assert len(lines) == LINES and all(line.cell_len <= COLUMNS for line in lines)
        screen = "\n".join(line.plain for line in lines)
        assert not question(screen).endswith("…") and lines[-1].plain[-1] != "…", screen
        return screen

    async def wait(self, seconds=0):
        await pass_time(seconds, self.engine)
        self.sitting.refresh()
        return self.screen()

    async def type(self, *lines):
        for line in lines:
            await self.sitting.enter(line or " ")  # no time passes, so it could be a double tap
            screen = await self.wait()
        return screen

    async def press(self, *keys):
        for key in keys:
            await self.sitting.press(key)
        return await self.wait()

    async def play_out(self, player):
        for _ in range(1000):
            if "Play again?" in (screen := self.screen()):
                return screen
            line = player(screen)
            await (self.wait(2) if line is None else self.type(line))
        pytest.fail(screen)


@pytest.fixture
def database_url(tmp_path):
    return str(tmp_path / "dicemath.db")


@pytest.fixture
async def sit(engine):
    async with AsyncExitStack() as stack:

        async def sit(name, rules="", players=(), bots=(), preset=None):
            game = GAMES[name].rules
            settings = read_settings(
                game.settings, game.presets, preset=preset, code="FOX-4821", changes=rules.split()
            )
            room = await opening.begin(
                App(engine), game, settings, opening.seats(GAMES[name], players, bots)
            )
            watcher = await stack.enter_async_context(engine.watch(room.header.id, opening.PERSON))
            keyboard = Keyboard(engine, Sitting(engine, watcher))
            await keyboard.wait()
            return keyboard

        yield sit


# With FOX-4821, the first roll of Powers is 4³ with 4, 3 and 6.
# In Three in a Row the first seat starts, and rolls 1 5 2, then 1 1 5.


async def test_a_second_enter_does_nothing(sit):
    keyboard = await sit("powers", "", players=TWO)
    for seconds, asked in ((0, "dice"), (0.45, "dice"), (0.5, "Press your letter")):
        await keyboard.wait(seconds)
        await keyboard.sitting.enter("")
        assert asked in question(await keyboard.wait())


@pytest.mark.parametrize(
    ("preset", "rules"),
    [
        *((preset, "") for preset in GAMES["powers"].rules.presets),
        (None, "mode=equal_or_better"),
        (None, "equation_with_call show_target=off"),
        (None, "target=fixed fixed_target=1000000000 call_seconds=off equation_seconds=off"),
        (None, "scoring_dice=5x990-1000 ops=+- blue_die=1000 red_die=3"),
    ],
)
async def test_powers_against_a_bot(sit, preset, rules):
    keyboard = await sit("powers", f"points_to_win=2 {rules}", preset=preset)
    screen = await keyboard.play_out(powers_player)
    assert "the game!" in question(screen) and "●●" in screen and "Round code FOX-4821" in screen


async def test_the_clock_drains_and_a_pause_stops_it(sit):
    keyboard = await sit("powers", players=TWO)
    await keyboard.type("", "")
    await keyboard.press("a")
    assert "━" * 74 + "  0:15" in await keyboard.type("60")
    assert "━" * 50 + "─" * 24 + "  0:10" in await keyboard.wait(5)
    assert "How to play" in await keyboard.press("?")
    assert "Dice:" not in await keyboard.wait(60)
    assert "0:10" in await keyboard.type("")
    assert "Ada: How do you make 60?" in await keyboard.wait(10)


async def test_buzzers_a_bluff_and_the_next_closest(sit):
    keyboard = await sit("powers", players=TWO)
    await keyboard.type("", "")
    assert "Buzz first: press your letter." in await keyboard.type("72")
    assert "Ben: How close" in await keyboard.press("l", "a")
    assert "Ben ○○○○ 0:10" in await keyboard.press("escape")
    await keyboard.press("a")
    await keyboard.type("72")
    await keyboard.press("l")
    assert "13 isn't closer than 72." in await keyboard.type("13")
    assert "Ben: How do you make 64?" in await keyboard.type("64")
    screen = await keyboard.type("4+3+6")
    assert "That doesn't make 64." in screen and "13" not in screen
    screen = await keyboard.type("4x3x6")
    assert "Ada wins the point!" in screen and "Ben slipped: 4 + 3 + 6 = 13" in screen


async def test_shift_passes_and_giving_up_gives_a_second_chance(sit):
    keyboard = await sit("powers", players=TWO)
    await keyboard.type("", "")
    await keyboard.press("a")
    await keyboard.type("60")
    assert "How do you make 60?" in await keyboard.press("L")
    screen = await keyboard.type("give up")
    assert "Second chance!" in screen and "Ada didn't prove it." in screen
    assert "Nobody wins this point." in await keyboard.press("L")


async def test_equal_or_better_shows_answers_and_refuses_a_repeat(sit):
    keyboard = await sit("powers", "mode=equal_or_better", players=TWO)
    await keyboard.type("", "")
    await keyboard.press("a")
    assert "\n  4 × 3 × 6\n" in keyboard.screen("4*3*6") and "72" not in keyboard.screen("4*3*6")
    assert "Ada calls 4 × 3 × 6 = 72" in await keyboard.type("4*3*6=72")
    await keyboard.press("l")
    assert "the same way as 4 × 3 × 6" in await keyboard.type("6*4*3=72")


async def test_a_head_start(sit):
    keyboard = await sit("powers", "head_starts=0,20", bots=["pip"])
    await keyboard.type("")
    assert "Wait for the head start: 0:20" in await keyboard.wait(1)
    assert "has a head start" in await keyboard.type("72")


async def test_real_dice_in_powers(sit):
    keyboard = await sit("powers", "real_dice")
    assert "with spaces between" in await keyboard.type("seven")
    assert "has no 9" in await keyboard.type("7 9")
    screen = await keyboard.type("7 2", "2,3,4")
    assert "Target: 7² = 49" in screen and dice_on(screen)[0] == [2, 3, 4]
    assert "You win the point!" in await keyboard.type("49", "(3+4)^2")


@pytest.mark.parametrize(("game", "target"), [("powers", ["7 2"]), ("rows", [])])
async def test_real_dice_can_be_retyped(sit, game, target):
    keyboard = await sit(game, "real_dice", players=TWO)
    assert "retype" in await keyboard.type(*target, "2 3 4")
    assert dice_on(await keyboard.type("retype", *target, "1 3 4"))[0] == [1, 3, 4]


async def test_eight_long_names_fit(sit):
    keyboard = await sit("powers", "points_to_win=20", players=LONG)
    await keyboard.type("", "")
    for letter, call in zip("alzmqpvu", range(56, 64), strict=True):
        await keyboard.press(letter)
        screen = await keyboard.type(str(call))
    assert all(f"[{letter}]" in screen for letter in "ALZMQPVU") and screen.count("0/20") == 8
    await keyboard.wait(15)
    screen = await keyboard.type(*["give up"] * 8)
    assert "Nobody wins" in screen and best_way(screen).typeset[0] in screen
    assert "The best possible was" in screen


@pytest.mark.parametrize(
    ("preset", "rules", "players"),
    [
        ("easy", "hints=on", ()),
        ("advanced", "boards=4 saved_turns", ()),
        ("quick", "cards=shuffled every_row strict turn_seconds=20", LONG[:2]),
        ("quick", "dice=4,6,8,12,20 ops=+-x", TWO),
    ],
)
async def test_rows_to_the_end(sit, preset, rules, players):
    keyboard = await sit("rows", rules, players, preset=preset)
    screen = await keyboard.play_out(rows_player)
    assert "No more rows can be made." in screen
    assert not any(shown.isdecimal() for shown in board_on(screen).values())


async def test_choosing_among_squares(sit):
    keyboard = await sit("rows", players=TWO)
    await keyboard.type("")
    assert "Finish with =" in await keyboard.type("5+1")
    assert "No open square shows 99." in await keyboard.type("5+1=99")
    assert "from A1 to I9" in await keyboard.type("5+1=6", "Z3")
    assert "Enter cover F1" in await keyboard.press("right")
    assert "Enter cover A4" in await keyboard.press("left", "down")
    assert "Type an equation" in await keyboard.press("escape")
    screen = await keyboard.type("5+1=6", "b9")
    assert board_on(screen)["B9"] == "●" and "5 + 1 = 6 at B9" in screen


async def test_a_mistake_is_marked_in_the_equation_and_not_in_the_name_of_its_square(sit):
    keyboard = await sit("rows", players=TWO)
    assert "\n3+3=6  No die shows 3." in await keyboard.type("", "3+3=6", "b9")


@pytest.mark.parametrize(
    ("line", "kept"), [("5+1", True), ("(5+1=6", True), ("5+2=6 a1", False), ("what?", False)]
)
async def test_an_unreadable_equation_is_handed_back_to_be_mended(sit, line, kept):
    keyboard = await sit("rows", players=TWO)
    refused = await keyboard.type("", line)
    assert keyboard.sitting.draft == line * kept
    assert keyboard.screen(line * kept).splitlines()[-3:] == refused.splitlines()[-3:]


async def test_a_line_that_the_clock_overtook_does_not_skip_the_review(sit):
    keyboard = await sit("powers", "real_dice", players=TWO)
    await keyboard.type("7 2", "2 3 4")
    await keyboard.press("a")
    await keyboard.type("49", "(3+4)^2")
    keyboard.sitting.overtake()
    screen = await keyboard.type("")
    assert "Just too late" in screen and "Ada wins the point!" in screen
    assert "Roll 2" in await keyboard.type("")


@pytest.mark.parametrize("game", ["powers", "rows"])
async def test_dice_tumble_and_settle_but_the_roll_can_be_read_at_once(sit, game):
    keyboard = await sit(game, players=TWO)
    screens = [await keyboard.type(*[""] * (2 if game == "powers" else 1))]
    screens += [await keyboard.wait(TUMBLE / 3000) for _ in range(4)]
    drawn = [screen.partition("\n")[2] for screen in screens]  # the first line has the clock
    assert len(set(drawn)) > 2 and drawn[-2] == drawn[-1]
    assert dice_on(screens[0]) == dice_on(screens[-1])


async def test_the_screen_in_the_docs(sit):
    keyboard = await sit("rows", players=TWO)
    await keyboard.type("", "A1 5+1", "")
    await keyboard.wait(1)
    shown = keyboard.screen("6+4-1=9").splitlines()
    assert [line.rstrip() for line in shown] == blocks("text").splitlines()
    assert board_on(await keyboard.type("C3 6+4-1"))["C3"] == "▲"


async def test_resuming_asks_which_game_where_there_are_several(sit, engine, monkeypatch, capsys):
    async def choose():
        rows = GAMES["rows"].rules
        return opening.choose_kept(rows, await opening.kept(App(engine), rows))

    with pytest.raises(DiceMathError, match="no unfinished game"):
        await choose()
    await (await sit("rows", players=TWO)).wait(1)
    await sit("rows")
    await sit("powers")
    monkeypatch.setattr("sys.stdin", io.StringIO("3\n2\n"))
    room = await opening.reopen(App(engine), await choose())
    listed = capsys.readouterr().out.splitlines()
    assert listed[0].endswith("You 0, Dot 0") and listed[1].endswith("Ada 0, Ben 0")
    assert "from 1 to 2" in listed[2]
    assert tuple(seat.name for seat in room.roster.seats.values()) == TWO


async def test_hints_are_for_their_own_side(sit):
    keyboard = await sit("rows", "hints=on,off", players=TWO)
    assert "1 │  6*  1*  3*│  2*  5   6*│" in await keyboard.type("")
    assert "*" not in await keyboard.type("pass", "")


async def test_a_take_back_needs_the_other_side(sit):
    keyboard = await sit("rows", players=TWO)
    assert "Ben: May Ada take a move back?" in await keyboard.type("", "5+1 at a1", "undo")
    screen = await keyboard.type("n")
    assert "Ben says no." in screen and board_on(screen)["A1"] == "●"
    screen = await keyboard.type("undo", "y")
    assert board_on(screen)["A1"] == "6" and dice_on(screen)[0] == [1, 5, 2]


async def test_real_dice_cards_and_saved_turns(sit):
    keyboard = await sit("rows", "real_dice saved_turns cards=ordered", players=TWO)
    screen = await keyboard.type("3 3 4")
    assert "Double! 1 turn saved" in screen and dice_on(screen) == ([3, 3, 4], "+")
    assert "Ada: Spend a saved turn now?" in await keyboard.type("pass")
    screen = await keyboard.type("y", "2 2 5")
    assert dice_on(screen) == ([2, 2, 5], "-")
    screen = await keyboard.type("pass", "n")
    assert "Ben's turn." in screen and "1 saved" in screen


async def test_both_clocks_of_rows(sit):
    keyboard = await sit("rows", "game_seconds=30 turn_seconds=20", players=TWO)
    screen = await keyboard.wait(5)
    assert "0:25 left" in screen and "  0:15\n" in screen
    screen = await keyboard.wait(25)
    assert "ran out of time" in screen and "last turns" in screen
    assert "A draw, 0-0." in await keyboard.wait(10)


async def test_resigning_asks_first_and_ending_needs_agreement(sit):
    keyboard = await sit("rows", players=TWO)
    assert "Press Enter to roll." in await keyboard.type("resign", "n")
    screen = await keyboard.type("resign", "y")
    assert "Ada resigned." in screen and "Ben wins!" in screen and "★ · ★" in screen
    assert "★ · ★" not in await (await sit("rows")).type("resign", "y")  # not for a bot
    keyboard = await sit("rows")
    await keyboard.type("end")
    assert "Both sides agreed to stop." in await keyboard.wait(1)


async def test_the_widest_board_and_five_dice_fit(sit, tmp_path):
    (path := tmp_path / "board.csv").write_text(("1000,6,7," * 2 + "8,9,9999\n") * 9)
    keyboard = await sit("rows", f"own_board={path} dice=5d20", players=LONG[:2])
    screen = await keyboard.type("")
    assert board_on(screen)["I9"] == "9999" and dice_on(screen) == ([19, 19, 2, 9, 6], "+-")
    assert screen.count("● Wolfeschle…") == 2


@pytest.mark.parametrize(("game", "player"), [("powers", powers_player), ("rows", rows_player)])
async def test_nothing_but_ascii_where_there_is_nothing_else(sit, monkeypatch, game, player):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    keyboard = await sit(game, players=["[b]Zoë"], preset="quick")

    def reader(screen):
        assert screen.isascii() and "[b]Zo?" in screen, screen
        return player(screen)

    assert (await keyboard.play_out(reader)).isascii()
