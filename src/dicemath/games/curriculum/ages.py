"""The maths that is usual at each age, and in each year group."""

from typing import Literal

from dicemath.games.curriculum.topics import TopicName

Age = Literal["5-6", "7-8", "9-10", "11-12", "13+"]

_AT_AGE: dict[Age, TopicName] = {
    "5-6": "sums",
    "7-8": "sums",
    "9-10": "tables",
    "11-12": "powers",
    "13+": "powers",
}
# Year groups are England's: a child turns 9 in Year 4.
_TABLES_FROM_YEAR, _POWERS_FROM_YEAR = 3, 6
_LAST_YEARS: dict[Age, int] = {"5-6": 1, "7-8": 3, "9-10": 5, "11-12": 7}


# Any child can begin here. A game that is too easy costs one tap, and one too hard ends the visit.
FOR_A_STRANGER: TopicName = "sums"


def usual_topic(*, age: Age | None = None, year: int | None = None) -> TopicName:
    """A year group counts first: a teacher keeps it up to date, but an age is said only once.
    With neither it is a class's, whose lessons are on squares and cubes until somebody chooses.
    """
    if year is None:
        return _AT_AGE[age] if age else "powers"
    if year < _TABLES_FROM_YEAR:
        return "sums"
    return "tables" if year < _POWERS_FROM_YEAR else "powers"


def age_in(year: int) -> Age:
    return next((age for age, last in _LAST_YEARS.items() if year <= last), "13+")
