"""What a tournament's tables are opened with, and what it keeps of their games."""

import pytest

from dicemath.app.learners import nicknames
from dicemath.app.tournaments import devices, entries, records, rounds, screens
from dicemath.app.tournaments.ways import CleverWay, cleverest
from dicemath.rooms import limits
from dicemath.tournaments import changes
from dicemath.tournaments.model import Match
from tests.app.classroom import TEACHER, connected, open_lesson, save_class
from tests.app.staff import appoint
from tests.app.tournaments.test_devices import another, tables
from tests.app.tournaments.test_tournaments import NAMES, QUICK, Cup
from tests.support import act, call, refusal
from tests.tournaments.test_pairing import entered

pytestmark = pytest.mark.anyio
ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def among_guests(engine, **plan):
    lesson = await open_lesson(engine, *NAMES)
    return lesson, await another(engine, lesson=lesson.header.id, seats=[0, 1, 2, 3], **plan)


async def point_for(engine, room, side, proof):
    player = room.roster.holders(side)[0].person
    async with connected(engine, room, player):
        if room.state.phase == "scored":
            await act(engine, room, player, "NextPoint")
        for faces in ((4, 3), (2, 2, 3)):
            await act(engine, room, player, "RollDice", faces=faces)
        await engine.settle()
        await act(engine, room, player, "Call", text="64")
        await act(engine, room, player, "Prove", text=proof)


@ON_SQLITE
async def test_under_a_code_each_round_has_its_own_dice_and_the_named_player_starts(engine):
    lesson, cup = await among_guests(engine, game="rows", settings={"code": "WOLF-4821"})
    for round, code in ((1, "WOLF-4821"), (2, "WOLF-4822")):
        async with connected(engine, lesson, *NAMES):
            rooms = [await engine.room(match.room) for match in await cup.pair()]
        assert [room.state.settings.code for room in rooms] == [code] * 2
        assert (lesson.state.pairing.game, tables(lesson)) == ("rows", [r.header.id for r in rooms])
        for room in rooms:
            async with connected(engine, room, TEACHER):
                await engine.settle()
            assert room.state.layout.first == 0
        await cup.ask(rounds.end_round, round=round, unfinished="not_played")
        assert lesson.state.pairing is None


@ON_SQLITE
async def test_the_second_player_can_lead_at_the_bell_and_have_the_cleverest_equation(engine):
    lesson, cup = await among_guests(engine, settings=QUICK | {"points_to_win": 3})
    async with connected(engine, lesson, *NAMES):
        one, other = await cup.pair()
    won, cut_off = [await engine.room(match.room) for match in (one, other)]
    for side, proof in ((0, "(2+2)^3"), (1, "(2+2)^3"), (1, "2^(2*3)"), (1, "(2+2)^3")):
        await point_for(engine, won, side, proof)
    await point_for(engine, cut_off, 1, "(2+2)^3")
    assert [match.scores for match in (await cup.view()).matches] == [(1, 3), (0, 1)]
    await cup.ask(rounds.end_round, round=1, unfinished="by_score")
    assert (await cup.view()).cleverest is None
    await cup.ask(rounds.finish_tournament)
    view = await cup.view()
    assert [match.outcome for match in view.matches] == ["second", "second"]
    assert view.cleverest == CleverWay(one.second, "2^{2 × 3}")


def test_the_cleverest_equation_is_never_a_deleted_player_s():
    game = Match(1, 1, 0, 1, first_way="2 + 3", second_way="(2 + 3)^{2}")
    league = entered("swiss", 3).with_matches(game, Match(1, 2, 2, None))
    assert cleverest(league) == CleverWay(1, "(2 + 3)^{2}")
    assert cleverest(changes.without_player(league, 1)) == CleverWay(0, "2 + 3")


@ON_SQLITE
async def test_a_knockout_s_draw_can_be_taken_back_but_none_can_be_made_up(engine):
    cup = await Cup.start(engine, "knockout")
    await cup.pair()
    at, left = {"round": 1, "table": 1}, []
    for _ in range(2):
        await cup.ask(rounds.type_result, **at, outcome="draw")
        await cup.ask(rounds.replay_match, **at)
    for draws in (5, 1, 0):
        await cup.ask(rounds.type_result, **at, outcome=None, draws=draws)
        left.append((await cup.view()).matches[0].draws)
    assert left == [2, 1, 0]


@ON_SQLITE
async def test_a_class_s_tournaments_are_its_owner_s_and_they_may_have_only_so_many(
    engine, monkeypatch
):
    monkeypatch.setattr(limits, "TOURNAMENTS_OF_HOST", 1)
    saved = await save_class(engine, "Ann")
    await appoint(engine, "colleague", saved)
    plan = {"name": "Cup", "game": "rows", "names": NAMES}
    cup = await call(engine, "colleague", entries.start_tournament, class_id=saved.id, **plan)
    listed = await call(engine, "colleague", records.list_tournaments, class_id=saved.id)
    assert [each.id for each in listed] == [cup.id]
    assert (await refusal(another(engine, **plan))).code == "too_many"
    assert (
        str((await call(engine, TEACHER, screens.new_tournament_screen)).title)
        == "Start a tournament"
    )


@ON_SQLITE
async def test_a_family_s_learner_has_their_own_seat_where_its_devices_gather(engine):
    kit = await call(engine, TEACHER, nicknames.add_learner, name="Kit")
    cup = await another(engine, name="x" * 40, learners=[kit.id], names=["Mum", "Dad"])
    await cup.ask(devices.gather_devices)
    lesson = await engine.room((await cup.view()).lesson)
    assert {seat.name: seat.learner for seat in lesson.roster.seats.values()} == {
        "Kit": kit.id, "Mum": None, "Dad": None,
    }  # fmt: skip
    assert lesson.header.sitting and await cup.ask(screens.latecomers) == ()


@ON_SQLITE
async def test_equals_are_seeded_by_lot(engine):
    cups = [await another(engine, names=[*"abcdefgh"]) for _ in range(2)]
    first, second = [[each.name for each in (await cup.view()).entrants] for cup in cups]
    assert first != second and sorted(first) == sorted(second)
