"""`dicemath serve`."""

import sys
from contextlib import nullcontext, suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from dicemath.cli.database import DatabaseOption
from dicemath.words.errors import DiceMathError

if TYPE_CHECKING:
    from dicemath.web.launch import Launch
    from dicemath.web.site import Site

PORT = 8642


def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices join.")] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="DICEMATH_PORT", help="0 picks a free one.")
    ] = PORT,
    database: DatabaseOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open one.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="DICEMATH_PUBLIC_URL",
            metavar="URL",
            help="The address that players use, if it has a name or a proxy of its own.",
        ),
    ] = None,
    password: Annotated[
        str | None,
        typer.Option(envvar="DICEMATH_PASSWORD", help="Needed to open a game, but not to join."),
    ] = None,
    launched: Annotated[bool, typer.Option("--launch", hidden=True)] = False,  # `dicemath` alone
) -> None:
    """Play in the browser. `dicemath` alone does this too, and can be quit from its page.

    \b
    Examples:
      dicemath serve
      dicemath serve --lan
      dicemath serve --no-browser --database postgresql://dicemath@localhost/dicemath
    """
    from platformdirs import user_data_path

    from dicemath.cli.browser import open_browser
    from dicemath.web.launch import AlreadyRunning, Launch

    launch = Launch(user_data_path("dicemath", appauthor=False)) if launched else None
    try:
        with suppress(KeyboardInterrupt), launch.only_copy() if launch else nullcontext():
            _serve(launch, lan, port, database, not no_browser, public_url, password)
    except AlreadyRunning as other:
        print(f"dicemath is running already, at {other.url}", flush=True)
        # Opening the database would upgrade it under a copy of an older release.
        return open_browser(_entrance(database, other.url) if other.same_release else other.url)
    try:
        print("Stopped. Every game is saved.", flush=True)
    except OSError:  # the terminal has been closed
        sys.stdout = None


def _serve(
    launch: "Launch | None",
    lan: bool,
    port: int,
    database: str | None,
    browser: bool,
    public_url: str | None,
    password: str | None,
) -> None:
    from dicemath.app.core.hosting import open_engine
    from dicemath.app.school.housekeeping import looked_after
    from dicemath.rooms.processes import process_pools
    from dicemath.web.launch import Choices, listen_near
    from dicemath.web.listening import allow_many_connections, listen
    from dicemath.web.logs import start_log
    from dicemath.web.network import Network
    from dicemath.web.server import Server
    from dicemath.web.site import Site

    start_log(launch.log_file if launch else None)
    allow_many_connections()
    choices = launch.recall() if launch else Choices(lan=lan)
    with (
        (listen_near if launch else listen)(port, lan=choices.lan) as listener,
        open_engine(database, process_pools()) as engine,
        looked_after(engine),
    ):
        lan_since = engine.wall() if choices.lan else None
        network = Network(listener.getsockname()[1], public_url, lan_since, chosen=choices.address)
        site = Site(engine, network, password)
        server = Server(site, launch)
        if launch:
            launch.announce(network.address_here)
        server.take_over(listener, partial(_welcome, site, browser))


def _entrance(database: str | None, address: str) -> str:
    import asyncio

    from dicemath.app.core.hosting import open_engine
    from dicemath.app.school.computer import entrance_link

    with suppress(DiceMathError), open_engine(database, create=False) as engine:
        return asyncio.run(entrance_link(engine, address, "launch"))
    return address


async def _welcome(site: "Site", browser: bool) -> None:
    import asyncio
    import threading

    from dicemath.app.school import computer
    from dicemath.cli.browser import open_browser
    from dicemath.web.network import LIKELY_CAUSES, WORRY_AFTER, in_container

    network = site.network
    here = entrance = network.address_here
    with suppress(DiceMathError):  # a full disk must not keep the page shut
        await computer.note_address(site.engine, network.public_url or here)
        if browser:
            entrance = await computer.entrance_link(site.engine, here, "launch")
    print(f"dicemath is running at {here}")
    if address := network.address_for_others():
        print(f"Other devices join at {address}")
        _print_qr(address)
        if others := [] if network.public_url else list(network.addresses())[1:]:
            print("Or, on other networks:", *(f"http://{each}:{network.port}" for each in others))
    elif in_container():
        print("Other devices join at its host's address. DICEMATH_PUBLIC_URL can name that.")
    elif network.lan_since is not None:
        print("This computer isn't on a network, so other devices can't reach it yet.")
    if not browser:
        print("To open every class and invite staff, run: dicemath admin")
    print(f"Games are saved in {site.engine.database.name}\nPress Ctrl-C to stop.", flush=True)
    if browser:  # in a thread of its own, since some browsers return only once closed
        threading.Thread(target=open_browser, args=(entrance,), daemon=True).start()
    await site.engine.workers.run(site.engine.wall)  # so that the first roll need not wait for one
    await asyncio.sleep(WORRY_AFTER / 1000)
    if network.seems_blocked(site.engine.wall()):
        print("\nNo other device has connected yet. If some have tried:")
        print(*(f"- {cause}" for cause in LIKELY_CAUSES), sep="\n")
        print(f"There is a note for your school's IT staff at {here}/network", flush=True)


def _print_qr(address: str) -> None:
    import segno

    with suppress(UnicodeEncodeError):  # such a terminal still has the address
        "█▀▄".encode(sys.stdout.encoding)
        segno.make(address, micro=False).terminal(compact=True, border=2)
