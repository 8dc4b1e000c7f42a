"""The rules of the journey's levels that are games."""

from dicemath.games.clear import settings as clear
from dicemath.games.curriculum.levels import Level
from dicemath.games.curriculum.stages import STAGES, ideas_until
from dicemath.games.powers import settings as powers
from dicemath.games.rows import settings as rows


def match_settings(level: Level, pace: int) -> powers.Settings:
    """For a match that is played with this level's rolls."""
    assert level.dice
    rolls = STAGES[level.stage].maths(level.dice).rolls.model_dump(exclude_unset=True)
    return powers.Settings(
        **rolls,
        stage=level.stage,
        bot_pace=pace,
        points_to_win=3,
        equation_with_call=True,
        call_seconds=60,
    )


def rows_settings(level: Level) -> rows.Settings:
    """On the first island, the squares that a roll can make light up."""
    sides, ops = STAGES[level.stage].board
    hints = (not level.island, False)
    return rows.Settings(boards=1, dice=(sides,) * 3, ops=ops, hints=hints, game_seconds=None)


def clear_settings(level: Level) -> clear.Settings:
    """A board's operations wait until every idea that they can need has been met."""
    met = ideas_until(level.stage)
    preset = "powers" if "higher_powers" in met else "tables" if "brackets" in met else "sums"
    return clear.Settings.model_validate(clear.PRESETS[preset].settings)
