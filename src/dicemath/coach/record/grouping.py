"""Which group a pupil's record points to."""

from dataclasses import dataclass

from dicemath.coach.record.figures import to_tenths
from dicemath.coach.record.record import Record
from dicemath.games.curriculum.groups import GROUPS, Group

LEAST_ROLLS = 5  # with fewer, there is too little to tell
_STRUGGLING_BELOW, _COASTING_FROM = 1.5, 2.7  # stars a roll
_SUPPORT_BELOW, _STRETCH_FROM = 2.0, 4.25  # ratings; the second is where hard rolls begin


@dataclass(frozen=True)
class Suggestion:
    group: Group
    rolls: int  # that it rests on
    stars: float | None  # a roll, in lessons; None where it rests on practice


def working_at(record: Record, group: Group) -> Group:
    """Their group; or the next, if their lessons in this one point there."""
    has_played_in_it = record.lesson_rolls and record.lesson_rolls[-1][0] == group
    found = suggest(record) if has_played_in_it else None
    return found.group if found and found.stars is not None else group


def suggest(record: Record) -> Suggestion | None:
    """From lessons if there are enough, and otherwise from the rating in practice.

    A lesson's stars are won on the dice of the pupil's group, so they show only whether that group
    fits, and can move the pupil just one step from it.
    """
    if lately := record.lesson_rolls:
        played_in = lately[-1][0]
        stars = [earned for each, earned in lately if each == played_in]
        if len(stars) >= LEAST_ROLLS:
            mean = sum(stars) / len(stars)
            place = GROUPS.index(played_in) + (mean >= _COASTING_FROM) - (mean < _STRUGGLING_BELOW)
            return Suggestion(GROUPS[min(max(place, 0), 2)], len(stars), to_tenths(mean))
    skills = record.skills
    if skills.rated < LEAST_ROLLS:
        return None
    place = (skills.rating >= _SUPPORT_BELOW) + (skills.rating >= _STRETCH_FROM)
    return Suggestion(GROUPS[place], skills.rated, None)
