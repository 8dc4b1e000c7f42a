"""The games there are. Each registers here once, with what it has.

Its screens are found by its name: `page/games/<name>/`, and `cli/play/<name>.py` in the terminal.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from dicemath.bots import clear, powers, rows, stones
from dicemath.coach.games import squares
from dicemath.coach.games.advice import Advice
from dicemath.coach.games.classroom import OF_LESSON
from dicemath.coach.games.clear import OF_CLEAR, clear_advice, review_clear
from dicemath.coach.games.facts import OF_RUN
from dicemath.coach.games.made import made_powers, made_rows
from dicemath.coach.games.powers import OF_POWERS, review_powers
from dicemath.coach.games.practice import OF_PRACTICE
from dicemath.coach.games.rows import OF_ROWS, review_rows
from dicemath.coach.games.stones import OF_STONES, review_stones
from dicemath.coach.tutor.lesson_help import IN_A_LESSON
from dicemath.coach.tutor.needs import Needs
from dicemath.games.classroom import CLASSROOM
from dicemath.games.classroom.settings import PRESET_FOR
from dicemath.games.clear import CLEAR
from dicemath.games.clear.again import REDEAL as CLEAR_AGAIN
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.facts import QUICK_FACTS
from dicemath.games.kit.challenge import Redeal
from dicemath.games.powers import POWERS
from dicemath.games.powers.again import REDEAL as POWERS_AGAIN
from dicemath.games.practice import PRACTICE
from dicemath.games.rows import ROWS
from dicemath.games.rows.again import REDEAL as ROWS_AGAIN
from dicemath.games.stones import STONES
from dicemath.maths.codes import Luck
from dicemath.rooms.playable import Playable
from dicemath.rooms.room import Room
from dicemath.words import DiceMathError, Message, msg


@dataclass(frozen=True, kw_only=True)
class Registration(Playable):
    front_page: bool = False  # it has a card there, and its finished games are under My games
    # The preset that it opens on, for each topic that it suits. The front page offers it first to
    # those whose topic is here.
    preset_for: Mapping[TopicName, str] = field(default_factory=dict)
    variants: tuple[str, ...] = ()  # presets that are other ways to play it, offered beside those
    basics: tuple[str, ...] = ()  # the settings that House rules shows before More; else all
    pairs: bool = False  # a class can play it in pairs; it needs bots, for the odd pupil
    # False where games are begun for a learner, one at a time: none is listed or played again.
    standalone: bool = True
    made: Callable[[Needs, Luck], dict[str, Any]] | None = None  # settings for players' facts
    # The turns that a seat took, where the score alone says too little for "Beat my score".
    turns: Callable[[Any, int], int] | None = None
    redeal: Redeal | None = None
    review: Callable[[Any], Sequence[object]] | None = None  # from a finished game's state
    hints: Callable[[Any, Collection[int]], Advice] | None = None  # for these seats

    def title_under(self, settings: str) -> Message:
        """By settings as they are stored. A damaged row must not hide a whole list."""
        try:
            return self.rules.title_with(self.rules.settings.model_validate_json(settings))
        except (ValidationError, DiceMathError):
            return self.rules.title

    def title_for(self, topic: TopicName) -> Message:
        """What the front page calls it, for one whom that maths suits."""
        if topic not in self.preset_for:
            return self.rules.title
        preset = self.rules.presets[self.preset_for[topic]]
        return self.rules.title_with(self.rules.settings(**preset.settings))


GAMES = {
    game.name: game
    for game in (
        Registration(
            rules=POWERS,
            recorder=OF_POWERS,
            bots=powers.BOT,
            review=review_powers,
            redeal=POWERS_AGAIN,
            made=made_powers,
            front_page=True,
            preset_for={"sums": "junior", "tables": "tables", "powers": "lively"},
            variants=("six", "24"),
            basics=("points_to_win", "call_seconds", "head_starts"),
            pairs=True,
        ),
        Registration(
            rules=ROWS,
            recorder=OF_ROWS,
            bots=rows.BOT,
            review=review_rows,
            redeal=ROWS_AGAIN,
            turns=lambda state, seat: sum(play.event.seat == seat for play in state.plays),
            made=made_rows,
            hints=squares.advice,
            front_page=True,
            preset_for={"sums": "quick", "tables": "tables", "powers": "powers"},
            basics=("boards", "hints", "game_seconds"),
            pairs=True,
        ),
        Registration(
            rules=CLEAR,
            recorder=OF_CLEAR,
            bots=clear.BOT,
            review=review_clear,
            redeal=CLEAR_AGAIN,
            hints=clear_advice,
            front_page=True,
            preset_for={"sums": "sums", "tables": "tables", "powers": "powers"},
            variants=("minute",),
            basics=("numbers", "board_seconds", "hints"),
            pairs=True,
        ),
        Registration(
            rules=STONES,
            recorder=OF_STONES,
            bots=stones.BOT,
            review=review_stones,
            front_page=True,
            preset_for={"sums": "stones"},
            variants=("adding",),
            pairs=True,
        ),
        Registration(
            rules=CLASSROOM,
            recorder=OF_LESSON,
            helper=IN_A_LESSON,
            preset_for=PRESET_FOR,
            basics=("rounds", "round_seconds", "difficulty", "tables"),
            host_in_charge=True,
            private_roster=True,
            late_joining=True,
            takes_register=True,
        ),
        Registration(rules=PRACTICE, recorder=OF_PRACTICE, standalone=False),
        Registration(rules=QUICK_FACTS, recorder=OF_RUN, standalone=False),
    )
}


def game_named(name: str) -> Registration:
    if name not in GAMES:
        raise DiceMathError(
            "bad_input", msg("There is no such game. Choose from {games}.", games=", ".join(GAMES))
        )
    return GAMES[name]


def game_in(room: Room) -> Registration:
    return GAMES[room.header.game]
