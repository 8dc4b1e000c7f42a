"""A team is who answered together in one round."""

import pytest

from dicemath.app.lessons import corrections
from dicemath.app.lessons.taught import teach_again
from dicemath.app.reports import lesson_exports
from dicemath.rooms.watching import Watcher
from tests.app.classroom import (
    TEACHER,
    class_lesson,
    class_report,
    connected,
    lesson_report,
    open_lesson,
    open_round,
    really,
)
from tests.app.lessons.test_corrections import at_tables
from tests.app.lessons.test_whose_work import (
    NEAR,
    by_round,
    come,
    command,
    listed_lesson,
    play_round,
    stars,
)
from tests.games.classroom.lesson import EXACT
from tests.support import act, call, refusal

pytestmark = pytest.mark.anyio


def own(room, device):
    return Watcher(room, device).fresh().game.own


async def ann_and_bob(engine):
    saved, room = await listed_lesson(engine, teams=True)
    for seat, device in enumerate(("ann", "bob")):
        await come(engine, room, device, seat=seat)
    await command(engine, room, "TeamUp", seat=1, joins=0)
    return saved, room


async def test_with_no_saved_class_every_teammate_is_in_the_report_and_the_export(engine):
    room = await open_lesson(engine, "Ann", "Bob", "Cat")
    await command(engine, room, "AllowTeams", teams=True)
    for seat in (1, 2):
        await command(engine, room, "TeamUp", seat=seat, joins=0)
    await play_round(engine, room, Bob=NEAR, Cat=EXACT)
    assert stars(await lesson_report(engine, room)) == [("Ann", 3), ("Bob", 3), ("Cat", 3)]
    at = {"room_id": room.header.id, "file": "pupils.csv"}
    export = await call(engine, TEACHER, lesson_exports.export_lesson, **at)
    assert all(name in export.content for name in (b"Ann", b"Bob", b"Cat"))


@pytest.mark.parametrize("in_mid_round", [False, True])
async def test_one_who_joins_a_team_in_round_three_has_only_that_round(engine, in_mid_round):
    saved, room = await listed_lesson(engine, teams=True)
    await come(engine, room, "ann", seat=0)
    for _ in range(2):
        await play_round(engine, room, ann=EXACT)
    async with connected(engine, room, TEACHER):
        if in_mid_round:
            await open_round(engine, room)
        await come(engine, room, "bob", seat=1)
        await command(engine, room, "TeamUp", seat=1, joins=0)
        if not in_mid_round:
            await open_round(engine, room)
        await act(engine, room, "ann", "Answer", text=EXACT)
        await command(engine, room, "CloseRound")
    assert by_round(await lesson_report(engine, room))["Bob"] == [None, None, 3]
    assert stars(await class_report(engine, saved)) == [("Ann", 9), ("Bob", 3)]


async def test_seated_pupils_form_a_team_only_with_teams_on_and_a_yes(engine):
    room = await open_lesson(engine, "Ann", "Bob", "Cat")
    assert (await refusal(act(engine, room, "Bob", "AskToJoin", joins=0))).code == "not_now"
    await command(engine, room, "AllowTeams", teams=True)
    await act(engine, room, "Bob", "AskToJoin", joins=0)
    await act(engine, room, "Cat", "ReplyToAsker", asker=1, yes=True)
    assert (own(room, "Ann").team.askers, own(room, "Bob").team.mates) == ((1,), ())
    await act(engine, room, "Ann", "ReplyToAsker", asker=1, yes=False)
    await act(engine, room, "Ann", "ReplyToAsker", asker=1, yes=True)
    assert own(room, "Bob").team == own(room, "Cat").team
    await act(engine, room, "Bob", "AskToJoin", joins=0)
    await act(engine, room, "Ann", "ReplyToAsker", asker=1, yes=True)
    assert [own(room, name).team.mates for name in ("Ann", "Bob", "Cat")] == [(1,), (0,), ()]


async def test_a_team_shares_its_ways_at_once_and_stands_until_the_round_ends(engine):
    _, room = await ann_and_bob(engine)
    async with connected(engine, room, TEACHER, "ann") as (_, ann):
        await open_round(engine, room)
        ann.fresh()
        await act(engine, room, "bob", "Answer", text=NEAR)
        assert ann.is_nudged
        assert (await refusal(act(engine, room, "ann", "Answer", text=NEAR))).code == "same_way"
        await act(engine, room, "bob", "LeaveTeam")
        await act(engine, room, "ann", "Answer", text=EXACT)
        await command(engine, room, "CloseRound")
    await play_round(engine, room, ann=EXACT)
    assert by_round(await lesson_report(engine, room)) == {"Ann": [3, 3], "Bob": [3, 0]}


@pytest.mark.parametrize("how", ["a new lesson", "teams off", "play again"])
async def test_teams_last_only_while_they_are_on(engine, how):
    saved, room = await ann_and_bob(engine)
    await play_round(engine, room, bob=EXACT)
    async with connected(engine, room, "ann", "bob"):
        if how == "teams off":
            await command(engine, room, "AllowTeams", teams=False)
        elif how == "a new lesson":
            room = await class_lesson(engine, saved)
        else:
            await command(engine, room, "Finish")
            again = await call(engine, TEACHER, teach_again, room_id=room.header.id)
            room = await engine.room(again.id)
    assert (room.roster.seats_of("ann"), room.roster.seats_of("bob")) == ([0], [1])
    assert own(room, "bob").team.mates == ((0,) if how == "play again" else ())
    if how != "play again":
        async with connected(engine, room, TEACHER):
            await open_round(engine, room)
            await refusal(act(engine, room, "ann", "Answer", text="4^3-2=10"))
        assert (len(own(room, "ann").latest), own(room, "bob").latest) == (1, ())


async def test_a_team_follows_its_pupil_to_another_device_and_to_their_right_name(engine):
    _, room = await ann_and_bob(engine)
    await play_round(engine, room, ann=NEAR)
    await come(engine, room, "spare", seat=1)
    await command(engine, room, "HandToPerson", seat=1, person="spare")
    await play_round(engine, room, spare=EXACT)
    await really(engine, room, 1, other_seat=2)
    await play_round(engine, room, ann=NEAR)
    assert by_round(await lesson_report(engine, room)) == {"Ann": [2, 3, 2], "Cat": [2, 3, 2]}


@pytest.mark.parametrize(("deleted", "left"), [(0, "Bob"), (1, "Ann")])
async def test_a_team_s_work_outlives_any_one_of_it(engine, deleted, left):
    saved, room = await ann_and_bob(engine)
    await play_round(engine, room, ann=EXACT)
    await call(engine, TEACHER, corrections.forget_seat, room_id=room.header.id, seat=deleted)
    assert stars(await class_report(engine, saved)) == [(left, 3)]


async def test_a_team_goes_to_its_table_together(engine):
    _, room = await ann_and_bob(engine)
    await come(engine, room, "cat", seat=2)
    table = await at_tables(engine, room, "ann", "bob", "cat")
    ann, bob, cat = map(table.roster.seats_of, ("ann", "bob", "cat"))
    assert ann == bob != cat
