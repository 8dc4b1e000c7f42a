"""Formats 1 and 2 logged seats, and no stints. These read such a log, as it was read then.

Its stints are told from who held each seat and who sent each answer, so that it can be corrected
like any other.
"""

from dataclasses import replace

from dicemath.games.classroom import events as ev
from dicemath.games.classroom.rounds import Attempt, Part, Round, credit, with_part, without
from dicemath.games.classroom.stints import Stint, Stints


def registered(stints: Stints, event: ev.Registered) -> Stints:
    for stint in [stint for seat in event.went for stint in stints.at(seat)]:
        stints = stints.ended(stint)
    for seat in [seat for seat in event.came if not stints.at(seat)]:
        stints = stints.begun(seat, None)
    return stints


def sender_of(stints: Stints, attempt: Attempt) -> tuple[Stints, int]:
    """A seat's stint is that of the last device to answer from it."""
    seat, device = attempt.seat, attempt.by
    if (stint := stints.of(device, seat)) is not None:
        return stints, stint
    if (stint := stints.of(None, seat)) is not None:
        return stints.changed(stint, replace(stints.every[stint], device=device)), stint
    for stint in stints.at(seat):
        stints = stints.ended(stint)
    for stint, earlier in enumerate(stints.every):
        if earlier.device == device and stints.owner(stint) == seat:
            return stints.changed(stint, Stint(earlier.seat, device)), stint
    return stints.begun(seat, device), len(stints.every)


def as_correction(stints: Stints, event: ev.WorkMoved) -> Stints:
    if event.target is None:
        return replace(stints, forgotten=stints.forgotten | {event.source})
    # A swap was two of these, and the second must not take back what the first has moved.
    last = stints.corrections[-1] if stints.corrections else None
    swapped = last.stints if last and last.source == event.target else ()
    moved = tuple(
        number
        for number, stint in enumerate(stints.every)
        if stints.owner(number) == event.source
        and (stint.device == event.by or (stint.device is None and number not in swapped))
    )
    correction = ev.Correction(stints=moved, since=0, source=event.source, target=event.target)
    return replace(stints, corrections=(*stints.corrections, correction))


def accounted_for(stints: Stints, round: Round) -> tuple[Stints, Round]:
    """A swap could leave a seat in a round with no stint to show for it. It is given one."""
    scored = round.ending.stars.keys() - {ev.CLASS} if round.ending else set()
    for seat in sorted(scored - round.taking_part):
        round = with_part(round, len(stints.every), Part(seat, round.holding(seat), None, True))
        stints = replace(stints, every=(*stints.every, Stint(seat, None, open=False)))
    return stints, round


def work_moved(round: Round, event: ev.WorkMoved) -> Round:
    """Answers went with their sender; and if any did, so did the dice and the hints."""
    source, target = event.source, event.target
    sent = round.attempts.get(source, ())
    moving = [attempt for attempt in sent if target is None or attempt.by in (event.by, None)]
    changed = {source: [attempt for attempt in sent if attempt not in moving]}
    if target is not None:
        changed[target] = sorted((*round.attempts.get(target, ()), *moving), key=lambda a: a.at)
    if target is not None and moving:
        holding, hints = moving[-1].holding, round.hints.get(source, 0)
        round = replace(
            round,
            held={**round.held, target: holding} if holding else round.held,
            hints={**without(round.hints, {source}), target: hints},
        )
    seats = changed.keys()
    round = replace(round, attempts=without(round.attempts, seats), ways=without(round.ways, seats))
    for seat, attempts in changed.items():
        for attempt in attempts:
            round = credit(round, [seat], attempt)
    return round
