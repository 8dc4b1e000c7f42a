"""Who is in a lesson, and with whom: the beginnings and ends of stints, and teams."""

from dicemath.games.classroom import events as ev
from dicemath.games.classroom import moves
from dicemath.games.classroom.stints import Stints, pupil_gone
from dicemath.games.kit.protocol import Event
from dicemath.games.kit.seating import Register


def call(stints: Stints, move: Register) -> list[Event]:
    """A stint lasts for as long as its device holds its seat."""
    known = {(stints.every[stint].device, seat): stint for stint, seat in stints.seated.items()}
    going = {
        stint: seat for (device, seat), stint in known.items() if (device, seat) not in move.held
    }
    left = {seat: stint for stint, seat in sorted(going.items())}
    began = (
        ev.StintBegan(
            seat=seat, device=device, follows=left.get(seat) if device in move.handed else None
        )
        for device, seat in sorted(move.held - known.keys())
    )
    return [*began, *(ev.StintEnded(stint=stint) for stint in sorted(going))]


def team_up(stints: Stints, seat: int, joins: int | None) -> list[Event]:
    """With None, they leave their team."""
    if joins is None:
        busy = (stint for stint in stints.at(seat) if stint in {*stints.teams, *stints.asking})
        return [ev.Teamed(stint=stint, joins=None) for stint in busy]
    _, other = _both(stints, seat, joins)
    return [ev.Teamed(stint=stint, joins=other) for stint in stints.at(seat)]


def ask(stints: Stints, seat: int, joins: int) -> list[Event]:
    """A team sees one another's slips, so nobody joins a pupil who has not said yes."""
    own, other = _both(stints, seat, joins)
    return [ev.TeamAsked(stint=own, joins=other)]


def reply(stints: Stints, seat: int, move: moves.ReplyToAsker) -> list[Event]:
    askers = [s for s in stints.at(move.asker) if stints.asking.get(s) in stints.at(seat)]
    if askers and move.yes:
        return team_up(stints, move.asker, seat)
    return [ev.TeamAsked(stint=stint, joins=None) for stint in askers]


def _both(stints: Stints, seat: int, joins: int) -> tuple[int, int]:
    if seat == joins or not (stints.at(seat) and stints.at(joins)):
        raise pupil_gone()
    return stints.at(seat)[-1], stints.at(joins)[-1]
