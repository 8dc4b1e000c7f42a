"""Each test has a new engine, which would compile every statement again. Here they share them."""

from sqlalchemy import create_engine

_MOST = 5000


class _SharedByKind:
    """SQLAlchemy's keys begin with the engine's own dialect, which this replaces with its class."""

    def __init__(self):
        self._compiled = {}

    def get(self, key):
        return self._compiled.get((type(key[0]), *key[1:]))

    def __setitem__(self, key, compiled):
        if len(self._compiled) >= _MOST:  # each migration makes tables of its own
            self._compiled.clear()
        self._compiled[type(key[0]), *key[1:]] = compiled


_CACHE = _SharedByKind()


def sharing_engine(url, **options):
    return create_engine(url, execution_options={"compiled_cache": _CACHE}, **options)
