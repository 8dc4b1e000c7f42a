"""A child at home who has been on the journey and won a prize, for `freeze.py`."""

from dicemath.app.learners import honours, newcomers, nicknames, prizes
from dicemath.app.play import challenges, kept_rules, rooms
from dicemath.app.practice import daily, runs
from tests.app.homework.goes import work_through
from tests.app.practice.child import Child
from tests.app.practice.running import run_through
from tests.support import act, call


async def play_at_home(engine, host):
    sam = Child(engine, (await call(engine, host, nicknames.add_learner, name="Sam")).id, host)
    await sam.ask(newcomers.say_age, age="7-8")
    await sam.ask(honours.choose_avatar, avatar="owl")
    await sam.go("times-test")
    await sam.go("sharing-small-facts")
    await sam.match("sharing")
    await sam.ask(prizes.choose_prize, prize="kite")
    run = await engine.room((await sam.ask(runs.begin_run, tables=[7])).id)
    await run_through(engine, run, knows=lambda question: 8 not in (question.left, question.right))
    today = {"day": "2027-01-15", "level": "powers", "learner": sam.id}
    go = await engine.room((await call(engine, host, daily.begin_daily, **today)).id)
    await work_through(engine, go, right=1, most=1)
    rules = {"game": "powers", "name": "Friday", "settings": {"points_to_win": 7}}
    await call(engine, host, kept_rules.keep_rules, **rules)

    players = [{"learner": sam.id}, {"bot": 1}]
    opened = await call(engine, host, rooms.open_room, game="rows", players=players, start=True)
    async with engine.watch(opened.id, host):
        await engine.settle()
    await act(engine, await engine.room(opened.id), host, "Resign", seat=0)
    link = (await call(engine, host, challenges.score_link, room_id=opened.id)).url.split("/")[-1]
    await call(engine, host, challenges.take_challenge, link=link, name="Friend")
