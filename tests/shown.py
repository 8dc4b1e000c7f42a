"""Whole views and results as plain data, so that a test that states one leaves no field out."""

from itertools import zip_longest

from pydantic_core import to_jsonable_python


def shown(value, but=""):
    """As a page gets it, without the fields that are null, false or empty."""
    return _without(but, _brief(to_jsonable_python(value, fallback=str)))


class Screen:
    """Follows a view. A change that a test does not state is a change that fails it."""

    def __init__(self, look):
        self.look, self.last = look, self._now(look)

    def news(self, but=""):
        """What has changed since it was last looked at. A list's items go by their places."""
        before, self.last = self.last, self._now(self.look)
        return _without(but, _changes(before, self.last))

    @staticmethod
    def _now(look):
        return to_jsonable_python(look(), fallback=str)


def _without(names, fields):
    return {name: fields[name] for name in fields if name not in names.split()} if names else fields


def _brief(value):
    if isinstance(value, list):
        return [_brief(each) for each in value]
    if isinstance(value, dict):
        kept = (name for name, each in value.items() if each or type(each) in (int, float))
        return {name: _brief(value[name]) for name in kept}
    return value


def _changes(old, new):
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {name: _changes(old[name], new[name]) for name in new if old[name] != new[name]}
    has_grown = isinstance(old, list) and isinstance(new, list) and len(old) <= len(new)
    if has_grown and new and isinstance(new[0], dict):
        pairs = enumerate(zip_longest(old, new))
        return {place: _changes(was, now) for place, (was, now) in pairs if was != now}
    return _brief(new)
