"""`dicemath admin`."""

from dicemath.cli.database import DatabaseOption
from dicemath.cli.serve import PORT


def admin(database: DatabaseOption = None) -> None:
    """Print a one-time link to the school's page, which has every class and the staff.

    \b
    Example:
      dicemath admin
    """
    import asyncio

    from dicemath.app.core.hosting import open_engine
    from dicemath.app.school import computer

    with open_engine(database, create=False) as engine:
        address = asyncio.run(computer.last_address(engine)) or f"http://127.0.0.1:{PORT}"
        print(asyncio.run(computer.entrance_link(engine, address, "admin")))
    print("Open it while dicemath is running. It works once, within ten minutes.")
