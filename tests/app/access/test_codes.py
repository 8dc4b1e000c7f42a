"""What each kind of code looks like, how long it lasts, and how its holders are listed."""

import re

import pytest

from dicemath.app.access import grants
from dicemath.app.learners.progress import learner_progress
from tests.app.access.test_grants import DAY, classes_on, code_of, cover, names_on
from tests.app.classroom import TEACHER, give_card, save_class
from tests.shown import shown
from tests.support import call, refusal

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]
HOUR = DAY // 24


async def test_a_link_for_a_phone_lasts_ten_minutes_and_a_recovery_code_for_good(engine):
    saved = await save_class(engine, "Ann")
    recovery = await code_of(engine, TEACHER)
    for device, wait, works in (("phone", 599_999, True), ("tablet", 600_001, False)):
        link = await code_of(engine, TEACHER, "link")
        engine.wall.now += wait
        attempt = call(engine, device, grants.recover, code=link)
        assert await attempt is None if works else (await refusal(attempt)).code == "wrong_code"
    engine.wall.now += 400 * DAY
    await call(engine, "laptop", grants.recover, code=recovery.lower())
    assert await classes_on(engine, "laptop") == [saved.id]
    assert re.fullmatch(r"\w{4}(-\w{4}){3}", recovery)


async def test_a_card_at_school_lasts_eight_hours_and_a_new_one_takes_its_place(engine):
    saved = await save_class(engine, "Ann")
    at, ann = {"class_id": saved.id}, saved.pupils[0].id
    [old] = await call(engine, TEACHER, grants.login_cards, **at)
    new = await call(engine, TEACHER, grants.replace_card, **at, learner=ann)
    for card in (old, new):
        assert (card.learner, card.name) == (ann, "Ann") and re.fullmatch(
            r"\w{5}-\w{5}-\w{5}", card.code
        )
    assert (await call(engine, "tablet", grants.use_card, code=new.code)).name == "Ann"
    engine.wall.now += 8 * HOUR - 1
    assert await names_on(engine, "tablet") == ["Ann"]
    engine.wall.now += 1
    assert (
        await refusal(call(engine, "tablet", learner_progress, learner_id=ann))
    ).code == "not_found"


async def test_a_class_s_holders_are_listed_and_can_be_removed(engine):
    saved = await save_class(engine, "Ann")
    at, now = {"class_id": saved.id}, engine.wall()
    ann, link = await give_card(engine, saved, "Ann", "home"), await cover(engine, saved)
    covered = await call(engine, "colleague", grants.use_cover, code=link.code)
    assert (covered.id, covered.until) == (saved.id, now + DAY)
    [listed] = await call(engine, TEACHER, grants.list_covers, **at)
    assert (listed.id, listed.until) == (link.id, now + DAY)
    holders = await call(engine, TEACHER, grants.list_holders, **at)
    assert {holder.since for holder in holders} == {now} and all(h.id for h in holders)
    listed = [shown(holder, but="id since") for holder in holders]
    assert {"removable": True, "learner": ann, "name": "Ann"} in listed
    assert {"removable": True, "name": "5B", "until": now + DAY} in listed
    [own] = (h for h in await call(engine, TEACHER, grants.list_holders) if h.this_device)
    assert shown(own, but="id since") == {"this_device": True}
    assert (
        await refusal(call(engine, TEACHER, grants.remove_holder, holder=own.id))
    ).code == "not_found"
    for holder in holders:
        if holder.removable:
            await call(engine, TEACHER, grants.remove_holder, **at, holder=holder.id)
    assert await names_on(engine, "home") == await classes_on(engine, "colleague") == []
