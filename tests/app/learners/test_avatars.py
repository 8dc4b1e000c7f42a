import pytest

from dicemath.app.learners import honours, nicknames
from dicemath.app.play import rooms
from tests.support import call, join, new_person, refusal

pytestmark = pytest.mark.anyio


async def test_an_avatar_is_its_learner_s_to_choose_and_their_opponent_sees_it(engine):
    for device in ("tablet", "phone", "stranger"):
        await new_person(engine, device)
    sam = (await call(engine, "tablet", nicknames.add_learner, name="Sam")).id

    def choose(device, avatar):
        return call(engine, device, honours.choose_avatar, learner_id=sam, avatar=avatar)

    await choose("tablet", "octopus")
    assert (await refusal(choose("tablet", "dragon"))).code == "bad_input"
    assert (await refusal(choose("phone", "pig"))).code == "not_found"
    assert (await call(engine, "tablet", nicknames.who_is_playing)).learners[0].avatar == "octopus"

    room = (
        await call(engine, "tablet", rooms.open_room, game="rows", players=[{"learner": sam}])
    ).id
    await join(await engine.room(room), "phone", "Ben")
    assert await call(engine, "phone", honours.room_avatars, room_id=room) == {0: "octopus"}
    outside = call(engine, "stranger", honours.room_avatars, room_id=room)
    assert (await refusal(outside)).code == "not_member"
