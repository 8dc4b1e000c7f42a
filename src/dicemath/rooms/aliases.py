"""Friendly names that a class sees in place of a pupil's own. The reports keep the real one."""

from dataclasses import replace
from typing import Any

from dicemath.rooms.draft import Draft
from dicemath.rooms.names import friendly_name


def gives_names(state: Any) -> bool:
    """Whether everyone goes by a friendly name."""
    return getattr(state.settings, "friendly_names", False)


def new_alias(draft: Draft) -> str:
    return friendly_name(seat.shown for seat in draft.roster.seats.values())


def stand_in(draft: Draft) -> str:
    """What a class sees of a name that a pupil typed, until the teacher shows it. No list of rude
    words can tell which to hold back, so all are.
    """
    return new_alias(draft) if draft.playable.private_roster else ""


def set_alias(draft: Draft, seat: int, alias: str) -> None:
    roster = draft.roster
    if roster.seats[seat].alias != alias:
        seats = {**roster.seats, seat: replace(roster.seats[seat], alias=alias)}
        draft.roster = replace(roster, seats=seats)


def follow_setting(draft: Draft) -> None:
    """The pupils of a saved class have an alias just while Friendly names is on."""
    if not (draft.header.class_id and draft.playable.private_roster):
        return
    for seat in draft.roster.seats.values():
        if seat.learner and gives_names(draft.state) != bool(seat.alias):
            set_alias(draft, seat.seat, "" if seat.alias else new_alias(draft))
