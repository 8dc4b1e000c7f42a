"""A change to a room in the making. Nothing in it counts until the room has committed it."""

from dataclasses import dataclass, field, replace
from typing import Any

from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.protocol import Action, Event, Game, Move
from dicemath.games.kit.seating import Register
from dicemath.ids import PersonId
from dicemath.rooms.playable import Playable
from dicemath.storage.records import NO_SEAT, Entry, Header, Roster, Saved


@dataclass
class Draft:
    playable: Playable
    header: Header
    roster: Roster
    state: Any
    wall: int
    now: int  # room time
    action: str | None = None
    events: list[Event] = field(default_factory=list)

    @property
    def game(self) -> Game[Any, Any]:
        return self.playable.rules

    @property
    def started(self) -> bool:
        return self.game.standing(self.state).status != "waiting"

    def play(self, move: Move, seat: int | None = None, sender: PersonId | None = None) -> None:
        shared_screen = sender is not None and len(self.roster.seats_of(sender)) > 1
        events = self.game.decide(self.state, Action(move, self.now, seat, shared_screen, sender))
        self.state = self.game.replay(self.state, events)
        self.events += events

    def set(self, **fields: Any) -> None:
        self.header = replace(self.header, **fields)

    def configure(self, settings: FrozenModel) -> None:
        if settings != self.state.settings:
            self.set(settings=settings.model_dump_json())
            self.state = replace(self.state, settings=settings)

    def call_register(self) -> None:
        if self.playable.takes_register:
            seated = [m for m in self.roster.members if m.status == "in" and m.seat != NO_SEAT]
            held = frozenset((member.person, member.seat) for member in seated)
            handed = frozenset(member.person for member in seated if member.named_for)
            self.play(Register(held=held, handed=handed))

    def finish(self, before: Saved) -> tuple[Saved, list[Entry]]:
        """The rows to write."""
        if self.roster is not before.roster or before.header.status == "waiting":
            self.call_register()
        seq = before.header.seq
        entries = [
            Entry(
                seq=seq + place,
                action=self.action if place == 1 else None,
                at=self.now,
                kind=type(event).__name__,
                version=event.version,
                data=event.model_dump_json(),
            )
            for place, event in enumerate(self.events, start=1)
        ]
        edited = self.header is not before.header and self.header != before.header
        revised = edited or self.roster is not before.roster
        changes: dict[str, Any] = {"updated_at": self.wall} if entries else {}
        if revised or not entries or any(each.concerns_only() is None for each in self.events):
            standing = self.game.standing(self.state)
            changes |= {"status": standing.status, "standing": standing.model_dump_json()}
        revision = before.header.revision + revised
        header = replace(self.header, seq=seq + len(entries), revision=revision, **changes)
        return Saved(header, self.roster), entries
