"""A game that is made for its players brings up the facts that they missed."""

from collections import Counter

import pytest

from dicemath.app.practice.made_games import begin_made_game
from dicemath.app.practice.runs import begin_run
from dicemath.coach.games.made import made_powers, made_rows
from dicemath.coach.tutor.needs import needs_of
from dicemath.coach.tutor.recall import Recall
from dicemath.games.curriculum.facts import ADDING, POWERS, TABLES, of_tables
from dicemath.games.powers import POWERS as POWERS_GAME
from dicemath.games.rows import ROWS
from dicemath.games.rows.boards import cautions
from dicemath.maths.codes import Luck
from tests.app.classroom import give_card, save_class
from tests.coach.simulated_games import play_rows
from tests.support import act, call, new_person, refusal

pytestmark = pytest.mark.anyio


def weak_in(table):
    recall = Recall()
    for fact in of_tables(TABLES):
        recall.add(fact, table not in fact.parts, 0)
    return recall


async def test_the_dice_show_the_table_that_was_missed(engine):
    saved = await save_class(engine, "Ann\nBob")
    ann = await give_card(engine, saved, "Ann", await new_person(engine, "ana"))
    bob = await give_card(engine, saved, "Bob", await new_person(engine, "ben"))
    run = await engine.room((await call(engine, "ana", begin_run, learner_id=ann, tables=[7])).id)
    for _ in range(10):
        given = {"place": run.state.queue[0], "number": 1, "ms": 2000}
        await act(engine, run, "ana", "Reply", answers=[given])

    async def made(**request):
        opened = await call(engine, "ana", begin_made_game, learner_id=ann, **request)
        return await engine.room(opened.id)

    rows, powers = await made(game="rows"), await made(game="powers")
    assert sum(n % 7 == 0 for small in rows.state.settings.own_board for n in small) >= 24
    assert (powers.state.settings.blue_die + powers.state.settings.red_die).count(7) >= 4
    assert [seat.learner or seat.bot for seat in rows.roster.seats.values()] == [ann, 1]
    for wrong in ({"game": "practice"}, {"game": "rows", "partner": ann}):
        assert (await refusal(made(**wrong))).code == "bad_input"
    await refusal(made(game="rows", partner=bob))
    await give_card(engine, saved, "Bob", "ana")
    pair = await made(game="rows", partner=bob)
    assert [seat.learner for seat in pair.roster.seats.values()] == [ann, bob]


def test_a_pair_gets_the_facts_of_both():
    needs = needs_of([weak_in(7), weak_in(9)], of_tables(TABLES), 0)
    settings = ROWS.settings(**made_rows(needs, Luck("pair")))
    for table in (7, 9):
        counts = sum((play_rows(settings, of_tables([table]), seed) for seed in "ab"), Counter())
        assert counts["steps"] > counts["turns"] / 4


@pytest.mark.parametrize("facts", [ADDING, of_tables([2]), of_tables(TABLES), POWERS])
def test_a_newcomer_gets_games_that_can_be_played(facts):
    needs = needs_of([], facts, 0)
    POWERS_GAME.vet(POWERS_GAME.settings(**made_powers(needs, Luck("new"))))
    settings = ROWS.settings(**made_rows(needs, Luck("new")))
    assert cautions(settings, settings.own_board) == []
