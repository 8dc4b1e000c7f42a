"""What people may ask of a room itself, whatever its game, and who may ask what."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from dicemath.games.forms.models import FrozenModel, read
from dicemath.games.kit.protocol import Game, Move, moved_on, not_your_seat
from dicemath.ids import PersonId
from dicemath.rooms import aliases, clock, limits, seating
from dicemath.rooms.draft import Draft
from dicemath.words import DiceMathError, msg


class Command(FrozenModel):
    by: ClassVar[Literal["host", "player"]] = "host"

    def run(self, draft: Draft) -> None:
        raise NotImplementedError


class Pause(Command):
    by: ClassVar[Literal["player"]] = "player"

    def run(self, draft: Draft) -> None:
        if draft.header.status == "playing":
            draft.header = clock.paused(draft.header, draft.now)


class Resume(Command):
    by: ClassVar[Literal["player"]] = "player"

    def run(self, draft: Draft) -> None:
        if draft.header.paused_at is not None:
            draft.header = clock.resumed(draft.header, draft.wall, draft.now)


class Lock(Command):
    locked: bool

    def run(self, draft: Draft) -> None:
        draft.set(locked=self.locked)


class AllowTeams(Command):
    teams: bool

    def run(self, draft: Draft) -> None:
        draft.set(teams=self.teams)


class AddSeat(Command):
    """For a bot, or for one more player at the host's screen."""

    name: str = ""
    bot: int | None = None

    def run(self, draft: Draft) -> None:
        people = (draft.header.host,) if self.bot is None else ()
        seating.add_seat(draft, seating.NewSeat(self.name, people, self.bot))


class DropSeat(Command):
    seat: int

    def run(self, draft: Draft) -> None:
        seating.drop_seat(draft, self.seat)


class Rename(Command):
    seat: int
    name: str

    def run(self, draft: Draft) -> None:
        seating.rename(draft, self.seat, self.name)


class ShowNames(Command):
    """The room sees these seats' own names, in place of their aliases."""

    seats: Annotated[tuple[int, ...], Field(max_length=limits.PEOPLE_IN_ROOM)]

    def run(self, draft: Draft) -> None:
        for seat in self.seats:
            aliases.set_alias(draft, seating.seat_at(draft, seat).seat, "")


class Remove(Command):
    person: PersonId

    def run(self, draft: Draft) -> None:
        seating.remove(draft, self.person)


class Readmit(Command):
    person: PersonId

    def run(self, draft: Draft) -> None:
        seating.readmit(draft, self.person)


class Decline(Command):
    person: PersonId

    def run(self, draft: Draft) -> None:
        seating.decline(draft, self.person)


class HandToPerson(Command):
    seat: int
    person: PersonId

    def run(self, draft: Draft) -> None:
        seating.hand_to_person(draft, self.seat, self.person)


class HandToBot(Command):
    seat: int
    level: int

    def run(self, draft: Draft) -> None:
        seating.hand_to_bot(draft, self.seat, self.level)


class Configure(Command):
    """New settings, before the start."""

    settings: dict[str, Any]

    def run(self, draft: Draft) -> None:
        if draft.started and not draft.game.is_unstarted(draft.state):
            raise DiceMathError("started", msg("The rules can't change once the game has started."))
        draft.configure(read(draft.game.settings, self.settings))
        aliases.follow_setting(draft)


COMMANDS = {command.__name__: command for command in Command.__subclasses__()}


class Act(FrozenModel):
    """A move or a command as it was sent. It counts once however often its `id` comes."""

    id: str
    move: str
    fields: dict[str, Any] = Field(default_factory=dict)
    seat: int | None = None  # needed only from one who holds several
    moment: str  # the one that its sender was looking at

    def request(self, game: Game[Any, Any]) -> Command | Move:
        if self.move in COMMANDS:
            return read(COMMANDS[self.move], self.fields)
        return game.read_move(self.move, self.fields)


def carry_out(
    draft: Draft,
    person: PersonId,
    request: Command | Move,
    seat: int | None,
    moment: str,
) -> None:
    """The one gate between a person and a room."""
    held, is_host = draft.roster.seats_of(person), person == draft.header.host
    if request.by == "seat":
        seat = held[0] if seat is None and len(held) == 1 else seat
        if seat not in held:
            raise not_your_seat()
        if draft.header.paused_at is not None and draft.header.status != "finished":
            raise DiceMathError("paused", msg("The game is paused."))
    elif not (is_host or (request.by == "player" and held and not draft.playable.host_in_charge)):
        raise DiceMathError("not_host", msg("Only the host can do that."))
    if isinstance(request, Command):
        request.run(draft)
        return
    game = draft.game
    if moment != game.moment(draft.state) and not isinstance(request, game.timeless):
        raise moved_on()
    draft.play(request, seat if request.by == "seat" else None, person)
