import json

import pytest

from dicemath.app.learners import export, newcomers, nicknames
from dicemath.app.learners.record import record_of
from dicemath.app.play import rooms
from dicemath.app.practice import journey
from dicemath.app.practice.goes import begin_practice
from dicemath.coach.record.journey import STARS_FOR_MATCH
from dicemath.coach.record.record import Played, Record
from dicemath.coach.record.results import Result
from dicemath.games.curriculum import stages
from dicemath.maths.show import show_number, unraised
from dicemath.storage import upkeep
from tests.app.classroom import TEACHER, give_card, save_class
from tests.support import act, call, file_from, new_person, pass_time, refusal

pytestmark = pytest.mark.anyio


class Child:
    def __init__(self, engine, learner_id, device="tablet"):
        self.engine, self.id, self.device = engine, learner_id, device

    async def ask(self, use_case, **fields):
        return await call(self.engine, self.device, use_case, learner_id=self.id, **fields)

    async def map(self):
        return await self.ask(journey.learner_journey)

    async def status(self):
        return "".join(stage.status[0] for stage in (await self.map()).stages)

    async def begin(self, stage, step):
        self.engine.wall.now += 1000
        opened = await self.ask(journey.begin_stage, stage=stage, step=step)
        return await self.engine.room(opened.id)

    async def go(self, stage, step="puzzles", misses=0):
        room = await self.begin(stage, step)
        while room.state.phase != "finished":
            roll = room.state.turn.puzzle.roll
            if len(room.state.turns) <= misses:
                await act(self.engine, room, self.device, "GiveUp")
            else:
                text = str(roll.target) if stage == "adding" else best(roll)
                await act(self.engine, room, self.device, "Answer", text=text)
            await act(self.engine, room, self.device, "Next")
        return room

    async def match(self, stage, tries=True):
        room = await self.begin(stage, "match")
        async with self.engine.watch(room.header.id, room.header.host):
            while (state := room.state).phase != "finished":
                host = room.header.host
                if state.phase in ("target", "dice") and state.roller == 0:
                    await act(self.engine, room, host, "RollDice")
                elif state.phase == "scored":
                    await act(self.engine, room, host, "NextPoint")
                elif state.phase == "calling" and 0 in state.point.challengers - state.point.passed:
                    move = {"text": best(state.point.dealt)} if tries else {}
                    await act(self.engine, room, host, "Call" if tries else "Pass", **move)
                await pass_time(1, self.engine)
        return room


def best(roll):
    return f"{unraised(roll.ways[0].typeset)} = {show_number(roll.ways[0].value)}"


@pytest.fixture
async def sam(engine):
    await new_person(engine, "tablet")
    return Child(engine, (await call(engine, "tablet", nicknames.add_learner, name="Sam")).id)


async def test_puzzles_win_the_match_and_the_match_opens_the_next_stage(sam):
    assert await sam.status() == "o" + "l" * 11
    assert (await refusal(sam.begin("adding", "match"))).code == "locked"
    assert (await refusal(sam.begin("taking_away", "puzzles"))).code == "locked"
    await sam.go("adding", misses=3)
    assert not (await sam.map()).stages[0].may_play_match
    await sam.go("adding", misses=3)  # the stars of two poor goes add up
    assert (await sam.map()).stages[0].stars >= STARS_FOR_MATCH
    room = await sam.match("adding")
    assert [seat.name for seat in room.roster.seats.values()] == ["Sam", "Pip"]
    assert await sam.status() == "fo" + "l" * 10
    assert (await sam.map()).here == "taking_away"
    record = await record_of(sam.engine, sam.id)
    assert (record.stars, record.wins) == ((await sam.map()).stars, 1)


async def test_a_lost_match_finishes_nothing_and_costs_nothing(sam):
    await sam.go("adding")
    room = await sam.match("adding", tries=False)
    assert room.state.scores == {0: 0, 1: 3}
    first = (await sam.map()).stages[0]
    assert (first.status, first.stars, first.may_play_match) == ("open", 15, True)


async def test_age_says_where_to_begin_and_leaves_the_earlier_stages_open(sam):
    await sam.ask(newcomers.say_age, age="11-12")
    assert (await sam.status(), (await sam.map()).here) == ("ooooo" + "l" * 7, "brackets")
    await sam.go("times")  # one who steps back is offered that stage again
    assert (await sam.map()).here == "times"
    assert "age" in str(await refusal(sam.ask(newcomers.say_age, age="40")))


async def test_a_strong_child_tests_out_even_of_a_locked_stage(sam):
    await sam.go("cubes", "test", misses=1)
    assert (await sam.status(), (await sam.map()).here) == ("o" + "l" * 11, "adding")
    room = await sam.begin("cubes", "test")
    assert (await refusal(act(sam.engine, room, "tablet", "AskHint"))).code == "not_now"
    assert len((await sam.go("cubes", "test")).state.turns) == 3
    assert (await sam.status(), (await sam.map()).here) == ("oooooofollll", "higher_powers")


async def test_the_journey_ends(sam):
    for stage in stages.ORDER:
        await sam.go(stage, "test")
    assert (await sam.status(), (await sam.map()).here) == ("f" * 12, None)


async def test_beginning_a_step_twice_carries_on_with_it(sam):
    assert await sam.begin("adding", "puzzles") is await sam.begin("adding", "puzzles")
    await sam.go("adding")
    assert await sam.begin("adding", "match") is await sam.begin("adding", "match")


async def test_a_purge_takes_away_no_stage_and_no_wonder(sam, engine):
    await sam.go("times", "test")
    before = await sam.map()
    await sam.go("sharing")
    await sam.match("sharing")  # and the map is not looked at again
    engine.wall.now += 1000
    assert await engine.database.write(upkeep.purge, engine.wall()) == 3
    after = await sam.map()
    assert (await sam.status(), after.here, after.stars) == ("ooffo" + "l" * 7, "brackets", 32)
    assert before.wonders[0].won and after.wonders[0].won
    exported = json.loads(
        await file_from(engine, sam.device, export.make_learner_export, learner_id=sam.id)
    )
    assert {"stage:times", "stage:sharing"} < set(exported["milestones"])


async def test_a_missed_puzzle_comes_back_in_its_stage_alone(sam, engine):
    await sam.ask(newcomers.say_age, age="13+")
    room = await sam.go("squares", misses=1)
    missed, *later = (turn.puzzle for turn in room.state.turns)
    assert [p.roll.dice for p in later if p.again] == [missed.roll.dice]
    await sam.go("squares", misses=5)
    go = await sam.ask(begin_practice, settings={"topic": "tables"})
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
    assert (await refusal(teacher.begin("adding", "puzzles"))).code == "not_member"


@pytest.mark.parametrize(("slips", "status"), [(1, "finished"), (2, "locked")])
async def test_a_test_forgives_one_slip(sam, engine, slips, status):
    room = await sam.begin("cubes", "test")
    for number in range(3):
        roll = room.state.turn.puzzle.roll
        if number < slips:
            wrong = "+".join(map(str, roll.dice)) + "=999"
            await refusal(act(engine, room, "tablet", "Answer", text=wrong))
        await act(engine, room, "tablet", "Answer", text=best(roll))
        await act(engine, room, "tablet", "Next")
    assert (await sam.map()).stages[stages.ORDER.index("cubes")].status == status


def test_a_match_s_points_are_no_stars():
    match = Result(kind="game", finished=True, outcome="won", score=3, stage="adding")
    assert Record().add_all([Played("room", "powers", 0, match)]).stage_stars == {"adding": 0}
