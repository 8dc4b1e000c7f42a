"""Ratings are remembered between reads, and are never stale."""

import pytest
from sqlalchemy import delete, update

from dicemath.app.tournaments import entries, rounds
from dicemath.storage import ratings, schema, tournaments
from dicemath.tournaments.model import scores_of
from dicemath.tournaments.ratings import rate_all
from tests.app.classroom import TEACHER
from tests.app.school.test_backups_and_moving import administrator, elsewhere  # noqa: F401
from tests.app.school.test_going_back import backed_up, go_back
from tests.app.tournaments.test_tournaments import Cup
from tests.support import call

pytestmark = pytest.mark.anyio


@pytest.fixture
async def cups(engine):
    """The pupils, and two tournaments of theirs with a round played in each."""
    first, second = await Cup.start(engine, "all_play_all"), Cup()
    pupils = [pupil.id for pupil in first.saved.pupils]
    engine.wall.now += 1000
    plan = {"name": "Next", "game": "powers", "class_id": first.saved.id, "learners": pupils}
    second.engine = engine
    second.id = (await call(engine, TEACHER, entries.start_tournament, **plan)).id
    for cup in (first, second):
        await cup.play_alphabetically()
    return pupils, first, second


async def test_each_kind_of_change_to_an_earlier_tournament_shows_at_once(engine, cups):
    (pupils, *both), database, seen = cups, engine.database, []
    first = both[0]

    async def check():
        held = [await database.read(tournaments.with_id, cup.id) for cup in both]
        afresh = rate_all(
            (*(t.entrants[n].learner or (t.id, n) for n in match.players), score)
            for t in filter(None, held)
            for match in t.matches
            for score in scores_of(match.outcome, match.walkover, match.draws)
        )
        now = await database.read(ratings.ratings_of, pupils)
        assert now == {(each, "powers"): afresh[each] for each in pupils if each in afresh}
        assert now not in seen
        seen.append(now)

    async def run(statement):
        await database.write(lambda connection: connection.execute(statement))

    await check()
    for table, outcome in enumerate(("draw", None), 1):
        await first.ask(rounds.type_result, round=1, table=table, outcome=outcome)
        await check()
    # Two pupils turn out to have played as each other, so there are as many entries as before.
    now = await database.read(tournaments.with_id, first.id)
    one, other = (now.entrants[match.first].learner for match in now.matches[:2])
    for pupil in (one, other):
        theirs = update(schema.entrants).filter_by(tournament=first.id, learner=pupil)
        await run(theirs.values(guest=pupil))
        await database.write(tournaments.unidentify, pupil, "Guest")
    await database.write(tournaments.identify, one, other)
    await database.write(tournaments.identify, other, one)
    await check()
    await run(delete(schema.learners).filter_by(id=other))
    await check()
    await database.write(tournaments.erase, first.id)
    await check()


async def test_a_new_result_has_only_its_own_tournament_rated_again(engine, cups, monkeypatch):
    (pupils, _, latest), rated = cups, []
    monkeypatch.setattr(ratings, "rate_all", lambda *args: rated.append(1) or rate_all(*args))

    async def tournaments_rated():
        rated.clear()
        await engine.database.read(ratings.ratings_of, pupils)
        return len(rated)

    assert [await tournaments_rated() for _ in range(2)] == [2, 0]
    await latest.ask(rounds.type_result, round=1, table=1, outcome="draw")
    assert await tournaments_rated() == 1


async def test_a_result_that_was_gone_back_on_is_not_remembered(elsewhere):  # noqa: F811
    head, cup = await administrator(elsewhere), await Cup.start(elsewhere, "all_play_all")
    match, *_ = await cup.pair()
    before, seen = await backed_up(elsewhere, head), []
    for outcome in ("first", "second"):
        await cup.ask(rounds.type_result, round=1, table=match.table, outcome=outcome)
        pupils = [pupil.id for pupil in cup.saved.pupils]
        seen.append(await elsewhere.database.read(ratings.ratings_of, pupils))
        await go_back(elsewhere, head, before)
    assert seen[0] != seen[1]
