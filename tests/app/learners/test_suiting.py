import pytest

from dicemath.app.classes.classes import save_class
from dicemath.app.core.registry import GAMES
from dicemath.app.home.front_page import CARRY_ON_FOR, home_screen
from dicemath.app.learners import newcomers, nicknames
from dicemath.app.play.rooms import open_room
from dicemath.app.practice.daily import daily_rolls
from dicemath.app.practice.goes import begin_practice, practice_screen
from dicemath.games.curriculum.topics import TOPICS
from dicemath.storage import classes, learners
from tests.support import call, new_person

pytestmark = pytest.mark.anyio


async def playing(engine, name, age):
    learner = (await call(engine, "tablet", nicknames.add_learner, name=name)).id
    await call(engine, "tablet", newcomers.say_age, learner_id=learner, age=age)
    await call(engine, "tablet", nicknames.choose_learner, learner=learner)
    return learner


@pytest.mark.parametrize(("age", "topic"), [("5-6", "sums"), ("9-10", "tables")])
async def test_an_age_sets_the_games_practice_and_the_daily_roll(engine, age, topic):
    await new_person(engine, "tablet")
    kit = await playing(engine, "Kit", age)
    home = (await call(engine, "tablet", home_screen)).data
    assert home.topic == topic
    assert [game.name for game in home.other_games] == ["clear" if topic == "sums" else "stones"]
    assert (await call(engine, "tablet", practice_screen)).data.suited == {kit: topic}
    go = await call(engine, "tablet", begin_practice, learner_id=kit, settings={})
    assert (await engine.room(go.id)).state.settings.topic == topic
    daily = await call(engine, "tablet", daily_rolls, day="2026-12-25", learner=kit)
    assert daily.suited == topic


async def test_a_pupil_has_the_age_of_their_year_group(engine):
    await new_person(engine, "teacher")
    saved = await call(engine, "teacher", save_class, name="4B", pupils=["Ann"])
    [pupil] = (await engine.database.read(classes.with_id, saved.id)).pupils
    ann = await engine.database.read(learners.with_id, pupil.id)
    assert (ann.age, ann.year, ann.band) == (None, 4, "9-10")


async def test_a_game_that_was_just_left_is_offered_to_its_player_alone(engine):
    async def offered():
        game = (await call(engine, "tablet", home_screen)).data.carry_on
        return game and game.id

    await new_person(engine, "tablet")
    kit = await playing(engine, "Kit", "9-10")
    room = await call(engine, "tablet", open_room, game="rows", players=[{"learner": kit}])
    assert await offered() == room.id
    await playing(engine, "Lou", "9-10")
    assert await offered() is None
    await call(engine, "tablet", nicknames.choose_learner, learner=kit)
    engine.wall.now += CARRY_ON_FOR
    assert await offered() is None


async def test_a_stranger_opens_on_adding_in_games_that_can_be_made_harder(engine):
    await new_person(engine, "tablet")
    as_guest = (await call(engine, "tablet", home_screen)).data
    kit = (await call(engine, "tablet", nicknames.add_learner, name="Kit")).id
    await call(engine, "tablet", nicknames.choose_learner, learner=kit)
    for home in (as_guest, (await call(engine, "tablet", home_screen)).data):
        assert home.topic == "sums"
        assert [set(game.preset_for) for game in home.games] == [set(TOPICS)] * 3


def test_no_level_of_maths_has_a_game_s_name():
    games = {str(game.rules.title) for game in GAMES.values()}
    for game in (game for game in GAMES.values() if len(game.preset_for) > 1):
        for topic, preset in game.preset_for.items():
            assert str(game.rules.presets[preset].title) == str(TOPICS[topic].title)
            assert str(TOPICS[topic].title) not in games
    assert str(GAMES["powers"].title_for("sums")) == "Hit the Target"
