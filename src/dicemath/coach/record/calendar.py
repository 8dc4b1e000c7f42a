"""Days and weeks, as they fall in a class's time zone."""

from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

Zone = str | None
"""Such as Australia/Sydney. With none, or one that is not known here, it is this computer's own."""


def local_time(at: int, zone: Zone) -> datetime:
    """A wall time as the clock there showed it, to the second."""
    where = ZoneInfo(zone) if zone and is_known(zone) else None
    return datetime.fromtimestamp(at // 1000, where).replace(tzinfo=None)


def monday_of(at: int, zone: Zone) -> date:
    day = local_time(at, zone).date()
    return day - timedelta(days=day.weekday())


def is_known(zone: str) -> bool:
    return zone in _known()


_known = cache(available_timezones)
