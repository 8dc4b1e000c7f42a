"""A forwarded class link, a tablet that a whole school shares, and a child deleted at home."""

import pytest

from dicemath.app.access import grants
from dicemath.app.classes import classes, link
from dicemath.app.learners import nicknames
from dicemath.app.learners.progress import learner_progress
from dicemath.app.play import rooms
from dicemath.rooms.limits import LESSON_LASTS
from tests.app.classroom import TEACHER, class_lesson, everything_stored, give_card, save_class
from tests.app.lessons.test_whose_work import come, command, listed_lesson
from tests.support import act, call, new_person, pass_time, refusal

pytestmark = pytest.mark.anyio
HOUR = 3600_000


async def test_the_link_gives_a_lesson_s_code_only_to_devices_that_the_class_knows(engine):
    saved, first = await listed_lesson(engine)
    await come(engine, first, "came before", seat=0)
    await come(engine, first, "taken out", seat=1)
    await command(engine, first, "Remove", person="taken out")
    engine.wall.now += LESSON_LASTS
    await give_card(engine, saved, "Cat", "has a card")
    await give_card(engine, await save_class(engine, "Zed"), "Zed", "of another class")
    code = (await class_lesson(engine, saved)).header.code
    known, new = ("came before", "has a card", TEACHER), ("new", "taken out", "of another class")
    for device in (*known, *new):
        found = await call(engine, device, link.follow_link, link=saved.link)
        assert (found.is_open, found.code) == (True, code if device in known else None)


async def test_a_replaced_link_leads_nowhere(engine):
    saved, _ = await listed_lesson(engine)
    await call(engine, TEACHER, link.replace_link, class_id=saved.id)
    new = (await call(engine, TEACHER, classes.describe_class, class_id=saved.id)).link
    assert (await call(engine, "phone", link.follow_link, link=new)).name == "5B"
    following = call(engine, "phone", link.follow_link, link=saved.link)
    assert (await refusal(following)).code == "wrong_code"


async def sign_in(engine, saved, name, **how):
    cards = await call(engine, TEACHER, grants.login_cards, class_id=saved.id)
    [code] = (card.code for card in cards if card.name == name)
    return await call(engine, "tablet", grants.use_card, code=code, **how)


async def signed_in(engine):
    return sorted(
        each.name for each in (await call(engine, "tablet", nicknames.who_is_playing)).learners
    )


async def test_at_school_a_card_lasts_until_the_next_one_or_the_end_of_the_day(engine):
    saved = await save_class(engine, "Ann\nBob\nCat")
    await sign_in(engine, saved, "Cat", at_home=True)
    ann = await sign_in(engine, saved, "Ann")
    await sign_in(engine, saved, "Bob", day_left=2 * HOUR)
    assert await signed_in(engine) == ["Bob"]
    await refusal(call(engine, "tablet", learner_progress, learner_id=ann.id))
    engine.wall.now += 2 * HOUR - 1
    assert await signed_in(engine) == ["Bob"]
    engine.wall.now += 1
    assert await signed_in(engine) == []
    assert await call(engine, TEACHER, grants.list_holders, class_id=saved.id) == []
    await sign_in(engine, saved, "Bob")
    assert await signed_in(engine) == ["Bob"]


@pytest.mark.parametrize(("tapped", "left"), [(0, ["Ann"]), (1, [])])
async def test_tapping_another_name_in_a_lesson_ends_it_too(engine, tapped, left):
    saved, lesson = await listed_lesson(engine)
    await new_person(engine, "tablet")
    await sign_in(engine, saved, "Ann")
    await come(engine, lesson, "tablet", seat=tapped)
    assert (await signed_in(engine), lesson.roster.seats_of("tablet")) == (left, [tapped])


async def test_at_home_a_family_s_cards_last(engine):
    saved = await save_class(engine, "Ann\nBob")
    for name in ("Ann", "Bob"):
        await sign_in(engine, saved, name, at_home=True)
    engine.wall.now += 400 * 24 * HOUR
    assert await signed_in(engine) == ["Ann", "Bob"]


async def test_a_child_deleted_at_home_leaves_no_game_to_carry_on(engine):
    await new_person(engine, "home")
    gone, sister = [
        {"learner": (await call(engine, "home", nicknames.add_learner, name=name)).id}
        for name in ("Xanthippe", "Zoe")
    ]

    async def play(*players):
        return (
            await call(engine, "home", rooms.open_room, game="rows", players=players, start=True)
        ).id

    alone, _, hers = (
        await play(gone, {"bot": 1}),
        await play(gone, sister),
        await play(sister, {"bot": 1}),
    )
    together = await engine.room(await play(gone, sister))
    async with engine.watch(together.header.id, "home"):
        await pass_time(0, engine)
        await act(engine, together, "home", "Resign", seat=0)
    await call(engine, "home", nicknames.delete_learner, learner_id=gone["learner"])
    listed = [await call(engine, "home", rooms.list_rooms, finished=over) for over in (False, True)]
    assert [[game.id for game in games] for games in listed] == [[hers], [together.header.id]]
    assert not any(word in everything_stored(engine) for word in ("Xanthippe", alone))
