"""What children had won on the journey before it had levels. Format 1 had stars, but no journey.

Format 2's release made `journey-2.sql`, which is never edited. The figures are what its map showed.
"""

from pathlib import Path

import pytest

from dicemath.app.learners.prizes import learner_prizes
from dicemath.app.learners.record import record_of
from dicemath.storage import learners
from tests.app.practice.child import Child, best
from tests.frozen.test_formats import thawed
from tests.live import LiveServer
from tests.support import act, call

KIT, LEE, MO = "5f2f7025e30d08fe", "28a2d6cfe0f0bda8", "4a76e719720bcadf"
STARS = {
    "format-1": {"9bf51a7f7e1112d7": 3},
    "format-2": {"46e96570499b2152": 3, "8c1b85fedd908864": 66},
    "journey-2": {KIT: 39, LEE: 9, MO: 6},
}


def served(name, folder):
    with thawed(Path(__file__).with_name(f"{name}.sql"), folder / "old.db"):
        return LiveServer(folder / "old.db", named=False)


@pytest.mark.parametrize("name", STARS)
def test_no_star_is_lost(name, tmp_path):
    """There may be more, since games now win them too."""
    with served(name, tmp_path) as server:
        for learner, stars in STARS[name].items():
            assert server.run(record_of(server.engine, learner)).stars >= stars


def test_the_maps_surprises_are_kept_and_use_up_no_choice(tmp_path):
    with served("journey-2", tmp_path) as server:
        asked = (call(server.engine, "tablet", learner_prizes, learner_id=id) for id in (KIT, MO))
        kit, mo = (server.run(each).purse for each in asked)
    assert (kit.owned, mo.owned, mo.choices) == (("kite", "windmill"), ("kite",), 1)


def test_stages_stay_won_and_each_child_carries_on_where_they_were(tmp_path):
    async def carry_on(engine):
        kit, lee, mo = (Child(engine, id) for id in (KIT, LEE, MO))
        # Kit's stars had opened a match, and Lee had tested out of the last stage.
        assert (await kit.status(), await kit.next()) == ("ffolllllllll", ("times-match", "onward"))
        assert (await lee.status(), await lee.next()) == ("ooooooooooof", ("endless", "onward"))
        assert (await mo.status(), (await mo.next())[0]) == ("ooolllllllll", "times-pairs-facts")
        assert (await kit.begin("times-match")).header.game == "powers"

        left = await engine.room((await engine.database.read(learners.practice_left_by, [MO]))[MO])
        while left.state.phase != "finished":
            await act(engine, left, "tablet", "Answer", text=best(left.state.turn.puzzle.roll))
            await act(engine, left, "tablet", "Next")
        assert (await record_of(engine, MO)).stars == 6 + 15

    with served("journey-2", tmp_path) as server:
        server.run(carry_on(server.engine))
