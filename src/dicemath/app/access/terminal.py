"""Those who play in a terminal. Whoever can open the database needs no key."""

from dicemath.app.core.app import App
from dicemath.ids import PersonId
from dicemath.storage import people

PERSON = PersonId("terminal")


async def enrol_terminal(app: App) -> None:
    await app.database.write(people.ensure, PERSON, app.wall())
