"""Every limit that a server sets, and the meter for those that are rates."""

from collections.abc import Callable
from dataclasses import dataclass

from dicemath.words import DiceMathError, Message, msg


@dataclass(frozen=True)
class Rate:
    burst: int
    per_minute: int
    message: Message


NAME_LENGTH = 60
MESSAGE_BYTES = 16 * 1024
REQUEST_BYTES = 100 * 1024  # read on the event loop, unlike an upload
UPLOAD_BYTES = 2 * 1024 * 1024
CLASS_FILE_BYTES = 256 * 1024 * 1024  # it comes in pieces; an administrator's may be any size
CODE_LASTS = 24 * 3600_000  # after the last move, unless somebody has the game open
LESSON_LASTS = 4 * 3600_000  # after this long untouched, a lesson counts as over
FURTHEST_DATE = 366 * 24 * 3600_000  # from now, for a due date or the end of a cover link
PEOPLE_IN_ROOM = 300
SOCKETS_OF_PERSON = 256  # a teacher has two for each table: the projector's and a private one
UNFINISHED_ROOMS_OF_HOST = 200
NICKNAMES_OF_PERSON = 40
KEPT_RULES_OF_PERSON = 200
CLASSES_OF_HOST = 100
STAFF = 1000
TOURNAMENTS_OF_HOST = 500
ROOMS_IN_MEMORY = 2000
SHEETS_AT_ONCE = 8
SHEET_SECONDS = 600

ACTIONS = Rate(40, 600, msg("Slow down a little!"))
NEW_ROOMS = Rate(30, 30, msg("That's a lot of new games. Wait a minute, then try again."))
WRONG_CODES = Rate(10, 10, msg("Too many wrong tries. Wait a minute, then try again."))
SIGN_INS = Rate(10, 1, WRONG_CODES.message)  # under one name, from wherever they come
# A whole school may share one address, so these are far above what one pupil can use up.
WRONG_CODES_FROM_ADDRESS = Rate(
    600, 300, msg("Too many wrong tries from this network. Wait a minute, then try again.")
)
NEW_PEOPLE_FROM_ADDRESS = Rate(
    5000, 1000, msg("Too many new devices on this network. Wait a minute, then try again.")
)


class Meter:
    """A leaky bucket for each key."""

    def __init__(self, rate: Rate, wall: Callable[[], int]) -> None:
        self._rate, self._wall = rate, wall
        self._cost = 60_000 // rate.per_minute
        self._empty_at: dict[str, int] = {}
        self._tidy_above = 1000

    def check(self, key: str) -> None:
        if self._level(key, self._wall()) > (self._rate.burst - 1) * self._cost:
            raise DiceMathError("too_fast", self._rate.message)

    def spend(self, key: str) -> None:
        self.check(key)
        now = self._wall()
        self._empty_at[key] = now + self._level(key, now) + self._cost
        if len(self._empty_at) > self._tidy_above:
            self._empty_at = {key: at for key, at in self._empty_at.items() if at > now}
            self._tidy_above = 1000 + 2 * len(self._empty_at)

    def _level(self, key: str, now: int) -> int:
        """How long the bucket will take to drain."""
        level = self._empty_at.get(key, now) - now
        # Only a wall clock that was set back can make it seem to overflow.
        return level if 0 <= level <= self._rate.burst * self._cost else 0


def require_last_day(until: int, wall: int) -> None:
    if not 0 < until - wall <= FURTHEST_DATE:
        raise DiceMathError("bad_input", msg("Choose a day from today to a year from now."))
