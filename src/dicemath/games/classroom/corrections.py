"""Mending a lesson: work done under the wrong name, a deleted pupil, and a spoiled round."""

from dicemath.games.classroom import events as ev
from dicemath.games.classroom import moves, scoring
from dicemath.games.classroom.rounds import Round
from dicemath.games.classroom.state import State, apply
from dicemath.games.classroom.stints import pupil_gone
from dicemath.words import DiceMathError, msg


def correct(state: State, correction: ev.Correction) -> list[ev.Mending]:
    seats = {*state.seats} - state.stints.forgotten
    if not {correction.source, correction.target} <= seats:
        raise pupil_gone()
    event = ev.Corrected(correction=correction)
    if apply(state, event).owners() == state.owners():
        raise DiceMathError("moved_on", msg("That work isn't under this name any more."))
    return [_rescored(state, event)]


def undo(state: State, number: int) -> list[ev.Mending]:
    correction = dict(enumerate(state.stints.corrections)).get(number)
    if not correction or number in state.stints.undone:
        return []
    if {correction.source, correction.target} & state.stints.forgotten:
        raise pupil_gone()
    return [_rescored(state, ev.CorrectionUndone(number=number))]


def strike(state: State, move: moves.Strike) -> list[ev.Struck]:
    place = move.number - 1
    if not 0 <= place < len(state.closed_rounds):
        raise DiceMathError("not_now", msg("Only a round that is over can be struck out."))
    unchanged = state.closed_rounds[place].struck == move.struck
    return [] if unchanged else [ev.Struck(place=place, struck=move.struck)]


def _rescored(state: State, event: ev.Mending) -> ev.Mending:
    """Only the seats concerned are scored again, so that nobody else's stars can change."""
    endings, mended = {}, apply(state, event)
    rounds = zip(state.closed_rounds, mended.closed_rounds, strict=True)
    for place, (before, after) in enumerate(rounds):
        owners = ((part.seat, after.parts[stint].seat) for stint, part in before.parts.items())
        seats = {seat for both in owners if both[0] != both[1] for seat in both if seat is not None}
        if ending := _ending(after, seats | mended.stints.forgotten):
            endings[place] = ending
    return event.model_copy(update={"endings": endings})


def _ending(round: Round, seats: set[int]) -> ev.RoundClosed | None:
    """None if it stays as it was."""
    old, again = round.ending, scoring.scored(round, seats & round.taking_part)
    assert old
    stars = {seat: n for seat, n in old.stars.items() if seat not in seats} | again.stars
    marks = {seat: n for seat, n in old.marks.items() if seat not in seats} | again.marks
    if (stars, marks) == (old.stars, old.marks):
        return None
    return ev.RoundClosed(stars=stars, marks=marks, quota=scoring.QUOTA * len(stars))
