"""What `freeze.py` did in format 3 is all still there, and its codes still work."""

import json
import shutil
from pathlib import Path

import pytest

from dicemath.app.access import grants
from dicemath.app.classes import classes, plans
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.core.app import App
from dicemath.app.learners import nicknames
from dicemath.app.school import moving
from dicemath.storage import enrolment, erased, homework, milestones, tournaments
from dicemath.storage.database import Database
from tests.frozen.a_school import PASSWORD
from tests.frozen.freeze import figures_in
from tests.frozen.test_formats import TOKEN, thawed
from tests.support import Wall, call, caller, quiet_engine, refusal

pytestmark = pytest.mark.anyio
FROZEN = Path(__file__).with_name("format-3.sql")
KNOWN = json.loads(FROZEN.with_suffix(".json").read_text("utf-8"))


def id_of(name):
    [id] = (id for id, figures in KNOWN["figures"].items() if figures[0] == name)
    return id


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    with thawed(FROZEN, file := tmp_path_factory.mktemp("frozen") / "old.db"):
        return file


@pytest.fixture
def engine(file, tmp_path):
    with Database(str(shutil.copy(file, tmp_path))) as database:
        yield quiet_engine(database, Wall())


async def test_reports_and_records_say_what_they_said(engine):
    figures = await figures_in(engine)
    assert figures == KNOWN["figures"]
    assert ["5B", ["Ivy", 6, 6, 1], ["Jon", 3, 3, 0]] in figures.values()
    assert [figures[id_of(name)][-1] for name in ("Ivy", "Jon")] == [{"race": 5}, {"race": 3}]


async def test_cards_links_and_passwords_let_in_whom_they_did(engine):
    codes, later = KNOWN["codes"], id_of("6B")
    for name in ("Ivy", "Jon"):
        assert (await call(engine, "new", grants.use_card, code=codes[name])).name == name
    lost = await refusal(call(engine, "new", grants.use_card, code=codes["lost"]))
    assert lost.code == "wrong_code"
    assert (await call(engine, "new", grants.use_cover, code=codes["cover"])).id == later
    wiped = await caller(engine, "wiped")
    wiped.on_private_line = True
    await ADDRESSES["sign_in"].call(App(engine), wiped, {"name": "kim lee", "password": PASSWORD})
    roles = [(await caller(engine, key)).role_in(later) for key in ("wiped", "Aide", "new", "Dee")]
    assert roles == ["teacher", "assistant", "cover", None]
    assert (await caller(engine, "school's tablet")).cards == {id_of("Jon")}


async def test_a_child_at_home_has_their_journey_prize_and_rules(engine):
    household = await call(engine, TOKEN, nicknames.who_is_playing)
    [sam] = (each for each in household.learners if each.name == "Sam")
    assert (sam.age, "owl" in sam.avatar) == ("7-8", True)
    assert [(each.name, each.settings) for each in household.rules] == [
        ("Friday", {"points_to_win": 7})
    ]
    won = await engine.database.read(milestones.of_learner, sam.id)
    assert {"level:sharing-small-facts", "level:sharing-match", "prize:kite"} <= set(won)


async def test_a_class_has_its_groups_plans_homework_and_tournaments(engine):
    read, dee = engine.database.read, id_of("Dee")
    shield, cup = await read(tournaments.entered_by, dee, 5)
    at = {"class_id": cup.class_id}
    saved = await call(engine, TOKEN, classes.describe_class, **at)
    assert [each.group for each in saved.pupils] == ["support", "stretch", "core", "core"]
    assert len(await call(engine, TOKEN, plans.class_plans, **at)) == 1
    assert [sat for _, sat in await read(homework.checks_sat, saved.id)] == [1]
    assert (cup.cleverest, [match.outcome for match in cup.matches]) == (0, ["first", "first"])
    assert shield.bracket and [each.name for each in shield.entrants if not each.learner] == ["Hal"]
    assert [match.outcome for match in shield.matches] == ["second", None]


async def test_those_who_moved_or_were_erased_are_known(engine):
    read, old = engine.database.read, id_of("3C")
    pupils = await read(enrolment.in_classes, [old])
    assert [(p.name, p.register_id, p.archived) for p in pupils] == [
        ("Lia", None, True),
        ("Max", "R2", False),
    ]
    assert (await read(homework.homework_done, old, engine.wall()))[id_of("Lia")] == (1, 1)
    offered = (await call(engine, "teacher", moving.move_screen)).data.classes
    assert [each.name for each in offered] == ["3C", "6B"]
    assert len(await read(erased.hashes)) == 1 and "Quillon" not in FROZEN.read_text("utf-8")
