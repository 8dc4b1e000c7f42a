import asyncio
from dataclasses import asdict

import pytest

from dicemath.app.learners import honours, nicknames
from dicemath.app.learners.progress import learner_progress
from dicemath.app.learners.record import record_of
from dicemath.app.play import rooms
from dicemath.app.practice import daily
from dicemath.app.practice.goes import begin_practice, practice_screen
from tests.support import act, call, new_person, refusal

pytestmark = pytest.mark.anyio

DAY = "2026-12-25"  # Hard is 343 from 2, 6, 7 and 8, which four ways miss by 1
BEST = ["(6^2+7)*8=344", "(7^2+8)*6=342", "(7^2-6)*8=344", "(8^2-7)*6=342"]


@pytest.fixture
async def sam(engine):
    await new_person(engine, "tablet")
    return (await call(engine, "tablet", nicknames.add_learner, name="Sam")).id


async def begin(engine, learner, level="powers", day=DAY, device="tablet"):
    engine.wall.now += 1000
    opened = await call(engine, device, daily.begin_daily, day=day, level=level, learner=learner)
    return await engine.room(opened.id)


async def answer(engine, room, *texts):
    for text in texts:
        await act(engine, room, room.header.host, "Answer", text=text)


async def rolls(engine, learner, day=DAY, device="tablet"):
    return await call(engine, device, daily.daily_rolls, day=day, learner=learner)


async def test_one_gets_closer_then_finds_the_best_and_then_only_other_ways_count(engine, sam):
    room = await begin(engine, sam)
    await answer(engine, room, "6*7*8+2=338")
    assert room.state.stars == 0
    assert (await refusal(answer(engine, room, "2+6+7+8=23"))).code == "not_closer"
    await answer(engine, room, BEST[0])
    assert (await refusal(answer(engine, room, "8*(7+6^2)=344"))).code == "same_way"
    assert (await refusal(answer(engine, room, "6*7*8-2=334"))).code == "not_closer"
    stars = [room.state.stars]
    for way in BEST[1:]:
        await answer(engine, room, way)
        stars.append(room.state.stars)
    assert stars == [1, 2, 2, 3] and room.header.status == "finished"


async def test_its_stars_count_on_my_progress(engine, sam):
    await answer(engine, await begin(engine, sam), *BEST)
    assert (await call(engine, "tablet", learner_progress, learner_id=sam)).stars == 3


async def test_a_hinted_way_is_shown_as_one_and_costs_the_third_star(engine, sam):
    room = await begin(engine, sam)
    await act(engine, room, "tablet", "AskHint")
    await answer(engine, room, *BEST)
    hard = (await rolls(engine, sam)).levels[2]
    assert sorted(hard.tiles) == ["found", "found", "found", "helped"] and hard.stars == 2


async def test_a_roll_s_dice_are_not_sent_until_it_is_begun(engine, sam):
    await begin(engine, sam)
    assert [each.roll.dice for each in (await rolls(engine, sam)).levels] == [(), (), (2, 6, 7, 8)]


async def test_no_way_is_sent_until_it_is_found_or_given_up(engine, sam):
    room = await begin(engine, sam)
    seen = f"{asdict(room.game.view(room.state, 0))} {await rolls(engine, sam)}"
    assert "344" not in seen and "342" not in seen
    await act(engine, room, "tablet", "GiveUp")
    assert len(room.game.view(room.state, 0).puzzle.mark.unfound) == 4


async def test_there_is_one_go_at_each_and_other_practice_leaves_it_open(engine, sam):
    first, second = await asyncio.gather(begin(engine, sam), begin(engine, sam))
    assert first.header.id == second.header.id
    await answer(engine, first, BEST[0])
    assert not (await call(engine, "tablet", practice_screen)).data.unfinished
    await call(engine, "tablet", begin_practice, learner_id=sam, settings={})
    again = await begin(engine, sam)
    assert again.header.id == first.header.id and again.state.phase == "solving"
    around = call(
        engine,
        "tablet",
        begin_practice,
        learner_id=sam,
        settings={"purpose": {"kind": "daily", "day": DAY}},
    )
    assert (await refusal(around)).code == "bad_input"


async def test_the_calendar_is_each_player_s_own_and_a_guest_has_one(engine, sam):
    await answer(engine, await begin(engine, sam), BEST[0])
    await begin(engine, sam, "sums", "2026-12-03")
    await begin(engine, sam, "sums", "2026-11-30")
    await answer(engine, await begin(engine, None, "sums"), "2+3+12-5=12")
    played = {who: (await rolls(engine, who)).month for who in (sam, None)}
    assert played == {
        sam: (daily.DayPlayed("2026-12-03", ()), daily.DayPlayed(DAY, ("powers",))),
        None: (daily.DayPlayed(DAY, ("sums",)),),
    }
    assert (await rolls(engine, None, device="a first visit")).month == ()
    assert (await refusal(rolls(engine, sam, device="a stranger"))).code == "not_found"
    assert (await refusal(rolls(engine, sam, day="2026-02-30"))).code == "bad_input"


async def test_it_adds_stars_and_badges_at_once_and_leaves_the_level_alone(engine, sam):
    room = await begin(engine, sam)
    await answer(engine, room, *BEST[:2])
    progress = await call(engine, "tablet", learner_progress, learner_id=sam)
    assert (progress.stars, progress.level) == (2, 1)
    await act(engine, room, "tablet", "GiveUp")
    record = await record_of(engine, sam)
    skills = record.skills
    assert not skills.rated and not skills.missed and record.recall.memories["6^2"].tries == 1
    shelf = await call(engine, "tablet", honours.learner_honours, learner_id=sam)
    assert {(badge.name, badge.shown) for badge in shelf.badges} == {
        (name, "(6^{2} + 7) × 8 = 344") for name in ("brackets", "power")
    }
    await call(engine, "tablet", rooms.delete_room, room_id=room.header.id)
    shelf = await call(engine, "tablet", honours.learner_honours, learner_id=sam)
    assert (shelf.badges, shelf.kept) == ((), ("brackets", "power"))


async def test_an_answer_copied_from_a_hint_earns_no_badge(engine, sam):
    room = await begin(engine, sam)
    turn = room.state.turn
    for _ in range(turn.hints_left(turn.sought)):
        await act(engine, room, "tablet", "AskHint")
    way = turn.puzzle.roll.ways[0]
    await answer(engine, room, f"{way.typeset} = {way.value}")
    assert room.state.stars == 1
    assert (await call(engine, "tablet", honours.learner_honours, learner_id=sam)).kept == ()
