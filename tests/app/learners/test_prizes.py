import asyncio

import pytest

from dicemath.app.learners import honours, nicknames, prizes
from dicemath.app.play import rooms
from dicemath.coach.record.prizes import MARKS, PRIZES, prize_milestone, purse_of
from dicemath.games.rows import lines
from dicemath.storage import milestones
from tests.support import act, call, join, new_person, refusal

pytestmark = pytest.mark.anyio


async def sam_wins(engine, sam, covers=3, resigner=1):
    """Against Ben, who only passes, and then gives up."""
    opening = {"game": "rows", "players": [{"learner": sam}], "settings": {"code": "FOX-4821"}}
    opened = await call(engine, "tablet", rooms.open_room, **opening)
    room, devices = await engine.room(opened.id), ("tablet", "phone")
    await join(room, "phone", "Ben")
    await act(engine, room, "tablet", "Start")
    async with engine.watch(opened.id, "tablet"):
        await engine.settle()
        while covers:
            boards, turn = room.state.position.boards, room.state.position.turn
            if room.state.phase != "play":
                await act(engine, room, devices[turn.side], "RollDice", seat=turn.side)
            elif turn.side == 0 and (squares := lines.open_squares(boards, turn.roll.makes)):
                text = turn.roll.makes[lines.number_at(boards, squares[0])]
                await act(engine, room, "tablet", "Cover", square=squares[0], text=text)
                covers -= 1
            else:
                await act(engine, room, devices[turn.side], "Pass", seat=turn.side)
            await engine.settle()
    await act(engine, room, devices[resigner], "Resign", seat=resigner)
    return opened.id


@pytest.fixture
async def sam(engine):
    for device in ("tablet", "phone"):
        await new_person(engine, device)
    sam = (await call(engine, "tablet", nicknames.add_learner, name="Sam")).id
    await call(engine, "tablet", honours.choose_avatar, learner_id=sam, avatar="owl")
    return sam


def choose(engine, sam, prize):
    return call(engine, "tablet", prizes.choose_prize, learner_id=sam, prize=prize)


def winnings(engine, sam):
    return call(engine, "tablet", prizes.learner_prizes, learner_id=sam)


async def test_a_game_wins_stars_and_their_prize_is_seen_by_an_opponent(engine, sam):
    assert (await refusal(choose(engine, sam, "cap"))).code == "locked"
    room = await sam_wins(engine, sam)
    shelf = await call(engine, "tablet", honours.learner_honours, learner_id=sam)
    assert (shelf.stars_in, shelf.purse.stars, shelf.purse.choices) == ({room: 8}, 8, 1)
    assert (await refusal(choose(engine, sam, "crown"))).code == "locked"
    assert (await refusal(choose(engine, sam, "pony"))).code == "not_found"
    await choose(engine, sam, "cap")
    await choose(engine, sam, "cap")
    await call(engine, "tablet", honours.choose_avatar, learner_id=sam, avatar="pig")
    assert await call(engine, "phone", honours.room_avatars, room_id=room) == {0: "pig cap"}
    purse = (await winnings(engine, sam)).purse
    assert (purse.stars, purse.owned, purse.choices, purse.next_at) == (8, ("cap",), 0, 20)


@pytest.mark.parametrize(("covers", "resigner"), [(0, 0), (0, 1), (2, 1), (3, 0)])
async def test_giving_up_wins_no_more_than_the_rolls_made(engine, sam, covers, resigner):
    await sam_wins(engine, sam, covers, resigner)
    assert (await winnings(engine, sam)).purse.stars == covers


async def test_a_board_that_is_stopped_at_once_wins_no_star(engine, sam):
    opening = {"game": "clear", "players": [{"learner": sam}], "start": True}
    room = await engine.room((await call(engine, "tablet", rooms.open_room, **opening)).id)
    async with engine.watch(room.header.id, "tablet"):
        await engine.settle()
    for move in ("Begin", "Finish"):
        await act(engine, room, "tablet", move)
    assert (room.header.status, (await winnings(engine, sam)).purse.stars) == ("finished", 0)


async def test_two_screens_that_choose_at_once_get_one_prize(engine, sam):
    await sam_wins(engine, sam)
    both = (choose(engine, sam, prize) for prize in ("cap", "kite"))
    answers = await asyncio.gather(*both, return_exceptions=True)
    assert sorted(getattr(each, "code", "") for each in answers) == ["", "locked"]
    won = await winnings(engine, sam)
    assert [won.avatar] == [f"owl {name}" for name in won.purse.owned]


async def test_a_deleted_game_takes_no_prize_back_and_brings_no_second(engine, sam):
    room = await sam_wins(engine, sam)
    await choose(engine, sam, "kite")
    await call(engine, "tablet", rooms.delete_room, room_id=room)
    won = await winnings(engine, sam)
    assert (won.avatar, won.purse.owned, won.purse.next_at) == ("owl kite", ("kite",), 20)
    await sam_wins(engine, sam)
    assert (await refusal(choose(engine, sam, "cap"))).code == "locked"


async def test_old_surprises_stay_won_and_one_thing_is_worn_in_each_place(engine, sam):
    def wear(prize, on=True):
        return call(engine, "tablet", prizes.wear_prize, learner_id=sam, prize=prize, on=on)

    await engine.database.write(milestones.keep, sam, ["wonder:kite", "wonder:rocket"])
    assert (await refusal(wear("cap"))).code == "locked"
    await sam_wins(engine, sam)
    await wear("kite")
    await choose(engine, sam, "cap")
    await wear("rocket")
    await wear("kite", on=False)
    assert (await winnings(engine, sam)).avatar == "owl cap rocket"
    await wear("cap", on=False)
    assert (await winnings(engine, sam)).avatar == "owl rocket"


def test_each_mark_brings_a_choice_until_every_prize_is_won():
    kept = set()
    for mark in MARKS:
        assert purse_of(mark - 1, kept).next_at == mark
        purse = purse_of(mark, kept)
        offered = [name for name in PRIZES if purse.may_choose(name)]
        assert purse.choices == 1
        assert len(offered) >= min(4, len(PRIZES) - len(kept))
        kept.add(prize_milestone(offered[0]))
    last = purse_of(10**6, kept)
    assert (len(last.owned), last.choices, last.next_at) == (len(PRIZES), 0, None)
