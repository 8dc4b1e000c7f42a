import pytest

from dicemath.app.learners import aids, nicknames
from dicemath.words import DiceMathError
from tests.app.classroom import TEACHER, everything_stored, give_card, save_class
from tests.support import call, new_person

pytestmark = pytest.mark.anyio


async def test_a_teacher_and_a_pupil_each_set_aids_that_reach_the_pupil_s_devices(engine):
    saved = await save_class(engine, "Ann\nBob")
    ann = await give_card(engine, saved, "Ann", "tablet")
    await give_card(engine, saved, "Ann", "phone")
    await give_card(engine, saved, "Bob", "laptop")
    for device, aid, on in [
        (TEACHER, "large_text", True),
        (TEACHER, "large_text", True),
        (TEACHER, "read_aloud", True),
        ("tablet", "numerals", True),
        ("tablet", "read_aloud", False),
    ]:
        await call(engine, device, aids.turn_aid, learner_id=ann, aid=aid, on=on)
    expected = ("large_text", "numerals")
    assert (await call(engine, "phone", nicknames.who_is_playing)).aids == expected
    assert await call(engine, TEACHER, aids.learner_aids, learner_id=ann) == expected
    assert (await call(engine, "laptop", nicknames.who_is_playing)).aids == ()

    with pytest.raises(DiceMathError, match="isn't on this device"):
        await call(engine, "laptop", aids.learner_aids, learner_id=ann)
    with pytest.raises(DiceMathError, match="isn't on this device"):
        await call(engine, "laptop", aids.turn_aid, learner_id=ann, aid="numerals", on=False)


async def test_aids_go_with_their_learner(engine):
    await new_person(engine, "home")
    ann = (await call(engine, "home", nicknames.add_learner, name="Ann")).id
    await call(engine, "home", aids.turn_aid, learner_id=ann, aid="plain_font", on=True)
    assert "plain_font" in everything_stored(engine)
    await call(engine, "home", nicknames.delete_learner, learner_id=ann)
    assert "plain_font" not in everything_stored(engine)
