"""All that a teacher is shown of the work under one name, and a correction that follows on."""

import pytest

from dicemath.app.classes import classes
from dicemath.app.lessons import corrections
from dicemath.app.lessons.stints import under_name
from dicemath.games.forms.models import read
from tests.app.classroom import TEACHER, class_lesson, connected, open_lesson, pair, really
from tests.app.lessons.test_corrections import mistake
from tests.app.lessons.test_together import race
from tests.app.lessons.test_whose_work import come, command, listed_lesson, play_round
from tests.games.classroom.lesson import EXACT
from tests.maths.examples import refusal as refused
from tests.shown import shown
from tests.support import act, call, refusal

pytestmark = pytest.mark.anyio
ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def under(engine, room, seat):
    return call(engine, TEACHER, under_name, room_id=room.header.id, seat=seat)


@ON_SQLITE
async def test_rounds_a_race_and_a_table_before_and_after_a_correction(engine):
    saved, room = await listed_lesson(engine, "Ann\nBob")
    await come(engine, room, "Ann", seat=0)
    await mistake(engine, room, "Ann")
    await command(engine, room, "CloseRound")
    await play_round(engine, room)
    await race(engine, room, Ann=2)
    async with connected(engine, room, "Ann"):
        await pair(engine, room, "rows")
    await call(engine, TEACHER, classes.add_pupils, class_id=saved.id, pupils=["Dan"])
    ann, bob, dan = (
        {"name": pupil.name, "shown": pupil.name, "seat": seat, "learner": pupil.id}
        for seat, pupil in enumerate(
            (await call(engine, TEACHER, classes.describe_class, class_id=saved.id)).pupils
        )
    )
    found = await under(engine, room, 0)
    periods = [
        {"period": 1, "round": 1, "answers": 1, "latest": "4^{3} − 2 = 10"},
        {"period": 2, "round": 2, "answers": 0},
        {
            "period": 3,
            "answers": 2,
            "together": "race",
            "latest": found.stints[0].periods[2].latest,
        },
        {"period": 4, "answers": 0},
    ]
    assert shown(found, but="others") == {
        "own": ann, "stints": [{"stint": 0, "is_here": True, "periods": periods}],
    }  # fmt: skip
    assert [(each.name, each.learner) for each in found.others] == [
        ("Bob", bob["learner"]), ("Dan", dan["learner"]),
    ]  # fmt: skip

    assert shown(await really(engine, room, 0, other_seat=1, since=2)) == {"seat": 1}
    assert shown((await under(engine, room, 0)).stints) == [{"stint": 0, "periods": periods[:1]}]
    assert shown(await under(engine, room, 1), but="others") == {
        "own": bob, "corrections": [{"number": 0, "source": ann}],
        "stints": [{"stint": 0, "came_as": ann, "is_here": True, "periods": periods[1:]}],
    }  # fmt: skip

    await call(engine, TEACHER, corrections.forget_seat, room_id=room.header.id, seat=0)
    left = await under(engine, room, 1)
    assert (left.corrections, left.stints[0].came_as) == ((), None)
    assert [(each.name, each.seat) for each in left.others] == [("Dan", 2), ("Ann", None)]
    assert (await refusal(under(engine, room, 0))).code == "no_seat"


@ON_SQLITE
async def test_a_guest_s_name_is_given_as_typed_and_as_it_may_be_projected(engine):
    room = await open_lesson(engine, "Ann")
    await play_round(engine, room, Ann=EXACT)
    own = (await under(engine, room, 0)).own
    assert shown(own) == {"name": "Ann", "shown": room.roster.seats[0].alias, "seat": 0}
    other = call(
        engine, TEACHER, corrections.forget_seat, room_id=room.header.id, seat=0, learner="a" * 16
    )
    assert (await refusal(other)).code == "no_seat"


@ON_SQLITE
@pytest.mark.parametrize("listed", [True, False])
async def test_one_who_had_no_seat_is_given_one_in_the_later_lesson_too(engine, listed):
    saved, first = await listed_lesson(engine, "Ann")
    await come(engine, first, "tablet", seat=0)
    await play_round(engine, first, tablet=EXACT)
    engine.wall.now += 1000
    async with connected(engine, first, "tablet"):
        second = await class_lesson(engine, saved)
    await play_round(engine, second, tablet=EXACT)
    await act(engine, second, TEACHER, "Finish")
    await call(engine, TEACHER, classes.add_pupils, class_id=saved.id, pupils=["Dan"])
    found = await under(engine, first, 0)
    assert shown(found.later) == [
        {"id": second.header.id, "at": engine.wall(), "stints": [0], "is_straight_after": True}
    ]
    who = {"learner": found.others[-1].learner} if listed else {"name": "Dan"}
    await really(engine, first, 0, also_in=[second.header.id], **who)
    seats = [room.roster.seats[1] for room in (first, second)]
    assert {(seat.name, seat.learner, seat.player) for seat in seats} == {
        ("Dan", who.get("learner"), seats[0].player)
    }
    assert second.state.stints.owner(0) == 1

    # Undoing another correction of the first lesson leaves the one that followed this.
    await really(engine, first, 1, other_seat=0)
    await call(engine, TEACHER, corrections.undo_correction, room_id=first.header.id, number=1)
    assert second.state.stints.owner(0) == 1


@pytest.mark.parametrize(
    ("field", "least", "most"), [("stints", 1, 1000), ("since", 0, 1_000_000), ("also_in", 0, 5)]
)
def test_the_least_and_the_most_that_a_correction_may_name(field, least, most):
    def asked(n):
        value = {"stints": [0] * min(n, 1001), "since": n, "also_in": ["a" * 16] * min(n, 6)}[field]
        return read(
            corrections.ThisWasReally, {"room_id": "a" * 16, "seat": 0, "stints": [0], field: value}
        )

    assert asked(least) != asked(most)
    for beyond in [most + 1] + [least - 1] * (field != "also_in"):
        assert refused(asked, beyond).field == field
