"""What every use case is given: the engine, and what one host shares between its callers."""

import asyncio
from collections import Counter

from dicemath.app.core.caller import Caller
from dicemath.games.curriculum.topics import TopicName
from dicemath.ids import LearnerId, PersonId
from dicemath.rooms import limits
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.stays import Stays


class App:
    one_device = False  # no second device can reach this host
    public_url: str | None = None  # an address that its administrator has given it

    def __init__(self, engine: RoomEngine, password: str | None = None) -> None:
        self.engine, self.password = engine, password
        self.database, self.wall, self.background = engine.database, engine.wall, engine.background
        self.feeds: Counter[PersonId] = Counter()  # how many each person has open
        self.stays = Stays(engine)
        self.stopping = asyncio.Event()  # so that no request goes on waiting for news
        self.files_being_made = 0
        self.pupil_topics: dict[LearnerId, tuple[object, TopicName]] = {}  # with what each rests on
        self.actions = limits.Meter(limits.ACTIONS, self.wall)
        self.new_rooms = limits.Meter(limits.NEW_ROOMS, self.wall)
        self.new_people = limits.Meter(limits.NEW_PEOPLE_FROM_ADDRESS, self.wall)
        self.sign_ins = limits.Meter(limits.SIGN_INS, self.wall)
        self.wrong_codes = limits.Meter(limits.WRONG_CODES, self.wall)
        self.wrong_codes_from = limits.Meter(limits.WRONG_CODES_FROM_ADDRESS, self.wall)

    def is_another_account(self, caller: Caller) -> bool:
        """Whether it could be somebody else on this computer, who has read our command lines."""
        return False

    def address_for(self, caller: Caller) -> str | None:
        """Where this host serves the page, if it does, for a link that the caller prints."""
        return None
