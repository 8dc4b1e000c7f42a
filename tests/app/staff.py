"""Administrators and staff. A device's key is its user's name, as in `tests/support.py`."""

from dicemath.app.classes import staff as posts
from dicemath.app.school import accounts, computer, signing_in
from tests.support import call

HEAD = "head"


async def open_entrance(engine, device=HEAD, kind="admin"):
    link = await computer.entrance_link(engine, "", kind)
    await call(engine, device, computer.use_entrance, code=link.partition("=")[2])


async def employ(engine, name, *, administrator=False):
    """Invited, and signed in on their device with no password. Gives their person."""
    await open_entrance(engine)
    invited = await call(
        engine, HEAD, accounts.invite_staff, name=name, administrator=administrator
    )
    await call(engine, name, signing_in.accept_invitation, code=invited.code)
    return invited.person


async def appoint(engine, name, saved, **post):
    person = await employ(engine, name)
    await call(engine, HEAD, posts.appoint_staff, class_id=saved.id, person=person, **post)
    return person
