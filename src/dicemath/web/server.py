"""Listening for browsers: on this machine alone, or on the local network too."""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable

import uvicorn

from dicemath.rooms import limits
from dicemath.web import garbage
from dicemath.web.app import create_app
from dicemath.web.launch import Choices, Launch
from dicemath.web.listening import BACKLOG, listen, warn_if_out_of_files
from dicemath.web.network import is_loopback
from dicemath.web.site import Site
from dicemath.words import DiceMathError

log = logging.getLogger(__name__)


class Server(uvicorn.Server):
    def __init__(self, site: Site, launch: Launch | None = None) -> None:
        super().__init__(
            uvicorn.Config(
                create_app(site),
                # Out of files, asyncio fails this many times in a row. `startup` sets the real one.
                backlog=16,
                lifespan="off",
                log_config=None,
                log_level="warning",
                server_header=False,
                timeout_graceful_shutdown=2,
                # A proxy must be the one to close an idle connection, or it may send a request
                # into one that is closing. Caddy keeps them for two minutes.
                timeout_keep_alive=130 if site.public_url else 5,
                ws="websockets-sansio",
                ws_max_size=limits.MESSAGE_BYTES,
                ws_per_message_deflate=False,  # it costs memory on each socket, for little
            )
        )
        self.site, self._launch = site, launch
        self._changing = asyncio.Lock()
        site.controls = self

    def take_over(
        self, listener: socket.socket, meanwhile: Callable[[], Awaitable[object]]
    ) -> None:
        """As `run_on`, for a process that does nothing else, and so may be tuned for it."""
        # A commit needs the GIL several times, and by default waits 5 ms for it each time.
        sys.setswitchinterval(0.0005)
        with asyncio.Runner(loop_factory=self.config.get_loop_factory()) as runner:
            runner.run(self.run_on(listener, meanwhile, garbage.collect_for_ever))

    async def run_on(
        self, listener: socket.socket, *meanwhile: Callable[[], Awaitable[object]]
    ) -> None:
        """Serve until interrupted, and stop the rooms' clocks before the signal takes effect."""
        with self.capture_signals():
            async with self.site.engine.running():
                aside = [asyncio.ensure_future(job()) for job in meanwhile]
                await self.serve([listener])
                for task in aside:
                    task.cancel()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        [self._listener] = sockets or []
        self._listener.listen(BACKLOG)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.stopping.set()
        await super().shutdown(sockets)
        await self.site.stays.end_all()

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the listener if a client resets as it connects:
        # https://github.com/python/cpython/issues/93821
        if self._listener.fileno() < 0 and not self._changing.locked():
            try:
                async with self._changing:
                    await self._listen_again(lan=self.site.network.lan_since is not None)
            except DiceMathError as error:
                log.warning("Not listening: %s", error)
        if counter % 10 == 0:
            warn_if_out_of_files()
        return await super().on_tick(counter)

    async def set_lan(self, lan: bool) -> None:
        """If the new listener fails, the next tick brings the old one back."""
        network = self.site.network
        async with self._changing:
            if lan == (network.lan_since is not None):
                return
            await self._listen_again(lan=lan)
            network.lan_since = self.site.engine.wall() if lan else None
        if not lan:
            for connection in list(self.server_state.connections):
                if not is_loopback(connection.transport.get_extra_info("peername")[0]):
                    connection.transport.abort()
        self._remember()

    def choose_address(self, address: str) -> None:
        self.site.network.chosen = address
        self._remember()

    @property
    def can_quit(self) -> bool:
        """Never under `dicemath serve`, where a proxy may make any visitor look local."""
        return self._launch is not None

    def quit(self) -> None:
        if self._launch:
            self._launch.withdraw()  # so that a launch from now on waits, and starts afresh
        self.should_exit = True

    async def _listen_again(self, *, lan: bool) -> None:
        if self._listener.fileno() >= 0:
            self.servers.pop().close()  # connections that are open stay open
        await self.startup([listen(self.site.network.port, lan=lan)])

    def _remember(self) -> None:
        if self._launch:
            network = self.site.network
            self._launch.remember(
                Choices(lan=network.lan_since is not None, address=network.chosen)
            )
