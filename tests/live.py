"""A real server in a thread of the test's own process, on a time that the test supplies."""

import asyncio
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from dicemath.rooms import clock, limits
from dicemath.storage.database import Database
from dicemath.web.listening import listen
from dicemath.web.network import Network
from dicemath.web.server import Server
from dicemath.web.site import Site
from tests.browser.addresses import id_in
from tests.caching import behind_a_cache
from tests.support import Wall, empty_database, pass_time, quiet_engine

# An ordinary name over plain HTTP, as in a classroom: no secure context, so no secure-only APIs.
HOST = "classroom.test"


class LiveServer:
    def __init__(self, database_url, *, password=None, named=True, launch=None, public_url=None):
        if isinstance(database_url, Path) and not database_url.exists():
            database_url.write_bytes(empty_database())
        self._database_url, self._password, self._named = str(database_url), password, named
        self._launch, self._public_url = launch, public_url
        self.wall, self.port = Wall(), 0

    @property
    def url(self):
        return f"http://{HOST if self._named else '127.0.0.1'}:{self.port}"

    @property
    def listening_on(self):
        return self.server.servers[0].sockets[0].getsockname()[0]

    def __enter__(self):
        listener = listen(self.port, lan=False)
        self.port = listener.getsockname()[1]
        self.engine = quiet_engine(Database(self._database_url), self.wall)
        public_url = self._public_url or (self.url if self._named else None)
        self.site = Site(self.engine, Network(self.port, public_url), self._password)
        # A whole game is played while the supplied time hardly moves.
        self.site.actions = limits.Meter(limits.ACTIONS, clock.wall_time)
        self.server = Server(self.site, self._launch)
        self._loop = self.server.config.get_loop_factory()()
        self.server.config.app = behind_a_cache(self.server.config.app)
        serving = self.server.run_on(listener)
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=(serving,))
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.server.should_exit = True
        self._thread.join()
        self._loop.close()
        self.engine.database.close()

    @contextmanager
    def down(self, minutes):
        """Stopped, and then started afresh on the same port and database."""
        self.__exit__()
        try:
            yield
        finally:
            self.wall.now += minutes * 60_000
            self.__enter__()

    def run(self, coroutine):
        """Await something on the server's loop, such as `engine.room(id)`."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def pass_time(self, seconds):
        self.run(pass_time(seconds, self.engine))

    def until(self, condition):
        """For what a page has sent, when no screen shows that it has arrived."""
        give_up = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < give_up, "It never happened."
            time.sleep(0.02)

    def state(self, page):
        """The state of the game that a page is showing, once any roll that is due is dealt."""
        self.pass_time(0)
        return self.run(self.engine.room(id_in(page))).state
