import json
import re

import pytest

from dicemath.app.learners import aids, export, newcomers, nicknames
from dicemath.app.learners.record import record_of
from dicemath.app.play import rooms
from dicemath.app.practice.goes import begin_practice
from dicemath.app.practice.journey import after_level
from dicemath.app.practice.runs import begin_run
from dicemath.coach.record.trail import Trail
from dicemath.games.curriculum.levels import PATH, PLACE
from dicemath.games.practice.view import view
from dicemath.maths.show import unraised
from dicemath.storage import milestones, upkeep
from tests.app.classroom import TEACHER, give_card, save_class
from tests.app.practice.child import Child, best
from tests.support import act, call, file_from, new_person, pass_time, refusal

pytestmark = pytest.mark.anyio

FIRST, SECOND = (level.id for level in PATH[:2])


@pytest.fixture
async def sam(engine):
    await new_person(engine, "tablet")
    return Child(engine, (await call(engine, "tablet", nicknames.add_learner, name="Sam")).id)


async def test_a_level_is_passed_by_enough_right_answers_and_opens_the_next(sam):
    assert await sam.next() == (FIRST, "onward")
    assert (await refusal(sam.begin(SECOND))).code == "locked"
    assert (await refusal(sam.begin("nonsense"))).code == "not_found"
    await sam.go(FIRST, misses=3)
    assert await sam.next() == (FIRST, "again")
    await sam.go(FIRST, misses=1)
    assert await sam.next() == (SECOND, "onward")
    assert (await record_of(sam.engine, sam.id)).stars > 0


async def test_the_match_finishes_a_stage_and_a_lost_one_slows_the_bot(sam):
    lost = await sam.match("adding", tries=False)
    assert lost.state.scores == {0: 0, 1: 3}
    assert (await sam.status(), (await sam.next())[1]) == ("o" + "l" * 11, "warm_up")
    won = await sam.match("adding")
    assert [seat.name for seat in won.roster.seats.values()] == ["Sam", "Pip"]
    assert won.state.settings.bot_pace > lost.state.settings.bot_pace
    assert await sam.status() == "fo" + "l" * 10
    assert await sam.next() == ("taking_away-to5-facts", "onward")


async def test_the_child_starts_each_board_so_that_none_is_lost_before_their_turn(sam, engine):
    for level in [each.id for each in PATH if each.kind == "rows"][:6]:
        await sam.ask(newcomers.say_age, age="13+")
        await sam.reach(level)
        room = await sam.begin(level)
        async with engine.watch(room.header.id, room.header.host):
            await pass_time(0, engine)
        assert room.state.layout.first == 0


async def test_a_board_is_a_level_too(sam, engine):
    rows, clear = (next(each.id for each in PATH if each.kind == k) for k in ("rows", "clear"))
    await sam.reach(rows)
    assert (await sam.begin(rows)).state.settings.boards == 1
    await sam.ask(newcomers.say_age, age="7-8")
    await sam.reach(clear)
    room = await sam.begin(clear)
    async with engine.watch(room.header.id, room.header.host):
        await pass_time(0, engine)
    await act(engine, room, "tablet", "Begin")
    for number, way in [*room.state.roll.makes.items()][:2]:
        await act(engine, room, "tablet", "Cross", text=f"{unraised(way)} = {number}")
    await act(engine, room, "tablet", "Finish")
    assert await sam.next() == (PATH[PLACE[clear] + 1].id, "onward")


async def test_age_says_where_to_begin_and_leaves_the_earlier_stages_open(sam):
    await sam.ask(newcomers.say_age, age="11-12")
    assert await sam.status() == "ooooo" + "l" * 7
    assert await sam.next() == ("brackets-eleven-facts", "onward")
    await sam.go("times-pairs-facts", misses=1)  # one who steps back carries on from there
    assert await sam.next() == ("times-pairs-missing", "onward")
    assert "age" in str(await refusal(sam.ask(newcomers.say_age, age="40")))


async def test_the_youngest_are_read_to_until_that_is_turned_off(sam):
    await sam.ask(newcomers.say_age, age="5-6")
    assert await sam.ask(aids.learner_aids) == ("read_aloud",)
    await sam.ask(aids.turn_aid, aid="read_aloud", on=False)
    await sam.begin(FIRST)
    assert await sam.ask(aids.learner_aids) == ()


async def test_a_strong_child_tests_out_even_of_a_locked_stage(sam):
    await sam.go("cubes-test", misses=1)
    assert (await sam.status(), await sam.next()) == ("o" + "l" * 11, (FIRST, "onward"))
    room = await sam.begin("cubes-test")
    assert (await refusal(act(sam.engine, room, "tablet", "AskHint"))).code == "not_now"
    assert len((await sam.go("cubes-test")).state.turns) == 3
    assert await sam.status() == "oooooofollll"
    assert await sam.next() == ("higher_powers-twos-facts", "onward")


async def test_testing_out_of_the_last_stage_ends_the_journey_and_opens_the_endless_run(sam):
    assert (await refusal(sam.begin("endless"))).code == "locked"
    await sam.go("fractions-test")
    assert (await sam.so_far()).has_ended
    assert await sam.next() == ("endless", "onward")
    for solved, height in ((4, 4), (1, 3)):  # the second starts half way up
        room = await sam.begin("endless")
        while room.state.phase != "finished":
            if len(room.state.turns) > solved:
                await act(sam.engine, room, "tablet", "GiveUp")
            else:
                text = best(room.state.turn.puzzle.roll)
                await act(sam.engine, room, "tablet", "Answer", text=text)
            await act(sam.engine, room, "tablet", "Next")
        assert (len(room.state.turns), room.state.height) == (solved + 3, height)
        assert (await sam.so_far()).best_height == 4


@pytest.mark.parametrize("level", [FIRST, "adding-one-rolls", "adding-match"])
async def test_a_level_that_was_left_is_carried_on_even_after_practice(sam, level):
    await sam.reach(level)
    room = await sam.begin(level)
    await sam.ask(begin_practice, settings={})
    await sam.ask(begin_run, tables=[6])
    assert await sam.begin(level) is room
    assert room.header.status == "playing"


@pytest.mark.parametrize("level", [SECOND, "adding-one-rolls", "adding-match"])
async def test_a_level_follows_a_pupil_to_another_device(engine, level):
    saved = await save_class(engine, "Ana")
    rooms = []
    for device in ("school", "home"):
        child = Child(engine, await give_card(engine, saved, "Ana", device), device)
        await child.reach(level)
        rooms.append(await child.begin(level))
    assert rooms[0] is rooms[1]


async def test_a_stage_s_levels_are_numbered_from_one(sam):
    await sam.go("taking_away-test")
    offered = (await sam.ask(after_level, level="taking_away-test")).next
    assert (offered.level.stage, str(offered.title)) == ("times", "Level 1")


@pytest.mark.parametrize(
    ("level", "clue", "plain"),
    [
        ("adding-one-rolls", r"\d \+ \? = \d", True),
        ("times-fours-rolls", r"Start with \d . \d = \d+\.", True),
        ("brackets-nine-rolls", r"Start with \d . \d = \d+\.", False),
    ],
)
async def test_a_clue_is_not_the_answer_and_brackets_wait_for_their_stage(
    sam, engine, level, clue, plain
):
    await engine.database.write(milestones.keep, sam.id, ["stage:sharing"])
    await sam.reach(level)
    puzzle = view((await sam.begin(level)).state, 0).puzzle
    [shown] = puzzle.hints
    assert re.fullmatch(clue, str(shown)) and puzzle.plain == plain


@pytest.mark.parametrize(
    ("pitch", "misses", "clues"), [(1, 1, "-----"), (1, 2, "--ccc"), (0.8, 0, "cc---")]
)
async def test_clues_fade_but_come_back_after_two_missed_rolls(
    sam, engine, monkeypatch, pitch, misses, clues
):
    monkeypatch.setattr(Trail, "pitch_for", lambda trail, level: pitch)
    await engine.database.write(milestones.keep, sam.id, ["stage:sharing"])
    await sam.reach("brackets-nine-rolls")
    room = await sam.go("brackets-nine-rolls", misses=misses)
    assert "".join("c" if turn.puzzle.clues else "-" for turn in room.state.turns) == clues


async def test_a_purge_takes_away_no_level_and_no_stage(sam, engine):
    await sam.go("times-test")
    await sam.go("sharing-small-facts", misses=1)
    engine.wall.now += 1000
    assert await engine.database.write(upkeep.purge, engine.wall()) == 2
    assert await sam.status() == "oofo" + "l" * 8
    assert await sam.next() == ("sharing-small-missing", "onward")
    exported = json.loads(
        await file_from(engine, sam.device, export.make_learner_export, learner_id=sam.id)
    )
    assert {"stage:times", "level:sharing-small-facts"} < set(exported["milestones"])


async def test_a_missed_roll_of_the_journey_does_not_come_back_in_other_practice(sam, engine):
    await sam.go("fractions-test")
    await sam.go("endless", misses=3)
    await sam.go("squares-to5-rolls", misses=5)
    go = await sam.ask(begin_practice, settings={"topic": "powers"})
    assert not (await engine.room(go.id)).state.turn.puzzle.again


async def test_a_stage_cannot_be_played_under_other_rules(sam, engine):
    easy = {"stage": "fractions", "points_to_win": 1}
    opening = call(engine, "tablet", rooms.open_room, game="powers", settings=easy)
    assert "from the map" in str(await refusal(opening))
    for kind in ("stage", "testing_out"):
        settings = {"mode": "drill", "purpose": {"kind": kind, "idea": "times"}}
        assert "its own page" in str(await refusal(sam.ask(begin_practice, settings=settings)))


async def test_a_first_point_is_noted_for_the_learner_on_every_device(engine):
    saved = await save_class(engine, "Ana\nBen")
    ana = Child(engine, await give_card(engine, saved, "Ana", "school"), "school")
    ben = await give_card(engine, saved, "Ben", "school")
    await give_card(engine, saved, "Ana", "home")
    for _ in range(2):
        await ana.ask(newcomers.note_guided, game="rows")
    assert (await call(engine, "school", nicknames.who_is_playing)).guided == {
        ana.id: ["rows"],
        ben: [],
    }
    assert (await call(engine, "home", nicknames.who_is_playing)).guided == {ana.id: ["rows"]}
    assert (await refusal(ana.ask(newcomers.note_guided, game="chess"))).code == "bad_input"
    teacher = Child(engine, ana.id, TEACHER)
    assert (await refusal(teacher.begin(FIRST))).code == "not_member"


@pytest.mark.parametrize(("slips", "status"), [(1, "finished"), (2, "locked")])
async def test_a_test_forgives_one_slip(sam, engine, slips, status):
    room = await sam.begin("cubes-test")
    for number in range(3):
        roll = room.state.turn.puzzle.roll
        if number < slips:
            wrong = "+".join(map(str, roll.dice)) + "=999"
            await refusal(act(engine, room, "tablet", "Answer", text=wrong))
        await act(engine, room, "tablet", "Answer", text=best(roll))
        await act(engine, room, "tablet", "Next")
    assert (await sam.so_far()).stage_status("cubes") == status
