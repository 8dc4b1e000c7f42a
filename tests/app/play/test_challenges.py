"""A "Beat my score" link deals what the sender had, on a host that knows nothing of them."""

import pytest

from dicemath.app.core.registry import GAMES
from dicemath.app.play import rooms
from dicemath.app.play.challenges import challenge_screen, score_link, take_challenge
from dicemath.app.practice.goes import begin_practice
from dicemath.app.practice.runs import begin_run
from dicemath.bots.protocol import BotContext
from dicemath.games.kit.challenge import Challenge, Score
from dicemath.games.kit.protocol import RoomMove
from dicemath.storage import learners, log
from tests.app.practice.child import Child, best
from tests.app.practice.running import run_through
from tests.support import act, call, new_person, pass_time, refusal

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


@pytest.fixture
async def sam(engine):
    await new_person(engine, "tablet")
    added = await engine.database.write(learners.add_nickname, "tablet", "Samira", engine.wall())
    return Child(engine, added.id)


async def link_from(engine, room, device="tablet"):
    return (await call(engine, device, score_link, room_id=room.header.id)).url.split("/")[-1]


async def taken(engine, link):
    await new_person(engine, "gran")
    return await engine.room(
        (await call(engine, "gran", take_challenge, link=link, name="Gran")).id
    )


async def finish(engine, room, misses=0):
    while room.state.phase != "finished":
        if len(room.state.turns) <= misses:
            await act(engine, room, room.header.host, "GiveUp")
        else:
            text = best(room.state.turn.puzzle.roll)
            await act(engine, room, room.header.host, "Answer", text=text)
        await act(engine, room, room.header.host, "Next")


async def play_out(engine, room):
    """As the strongest bot would. Gives each move by which the room dealt."""
    person, game, dealt = room.header.host, GAMES[room.header.game], []
    [seat] = room.roster.seats_of(person)

    async def by_luck(job, *args):
        result = job(*args)
        if isinstance(result, RoomMove):
            dealt.append(result)
        return result

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine.workers, "run", by_luck)
        async with engine.watch(room.header.id, person):
            while room.header.status != "finished":
                context = BotContext(seat, len(game.bot_levels), "", room.now)
                if plan := game.bots.think(game.rules.view(room.state, seat), context):
                    fields = plan.move.model_dump(mode="json")
                    await act(engine, room, person, type(plan.move).__name__, **fields)
                elif room.state.phase == "scored":
                    await act(engine, room, person, "NextPoint")
                await pass_time(0 if plan else 3, engine)
    return dealt


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.front_page])
async def test_a_game_is_dealt_again_though_it_has_been_deleted(engine, sam, game):
    rules = GAMES[game]
    settings = dict(rules.rules.presets[rules.preset_for["sums"]].settings)
    players = [{"learner": sam.id}, {"bot": 1}][: rules.rules.seats[0]]
    opening = {"game": game, "settings": settings, "players": players, "start": True}
    first = await engine.room((await call(engine, "tablet", rooms.open_room, **opening)).id)
    assert (await refusal(link_from(engine, first))).code == "not_now"  # its seed is still secret
    dealt, link = await play_out(engine, first), await link_from(engine, first)
    assert "Samira" not in Challenge.unpacked(link).model_dump_json()
    await engine.database.write(log.erase, first.header.id)

    second = await taken(engine, link)
    again = await play_out(engine, second)
    assert dealt and dealt[:3] == again[:3]
    outcome = await call(engine, "gran", score_link, room_id=second.header.id)
    assert outcome.to_beat == Challenge.unpacked(link).score


@pytest.mark.parametrize(("misses", "verdict"), [(0, "beaten"), (1, "matched"), (2, "missed")])
async def test_a_guest_gets_the_rolls_that_the_coach_chose(engine, sam, misses, verdict):
    go = await engine.room((await sam.ask(begin_practice, settings={"topic": "sums"})).id)
    await finish(engine, go, misses=1)
    await finish(engine, same := await taken(engine, await link_from(engine, go)), misses)
    assert [t.puzzle.roll for t in same.state.turns] == [t.puzzle.roll for t in go.state.turns]
    assert (await call(engine, "gran", score_link, room_id=same.header.id)).verdict == verdict


async def test_six_numbers_can_be_sent(engine, sam):
    go = await engine.room((await sam.ask(begin_practice, settings={"mode": "six"})).id)
    await finish(engine, go, misses=3)
    same = await taken(engine, await link_from(engine, go))
    assert same.state.turns[0].puzzle.roll == go.state.turns[0].puzzle.roll


async def test_a_test_of_the_journey_keeps_its_rules_and_finishes_no_stage(engine, sam):
    go = await sam.go("squares-test")
    other = await engine.database.write(learners.add_nickname, "tablet", "Kit", engine.wall())
    kit, link = Child(engine, other.id), await link_from(engine, go)
    before = await kit.status()
    opened = await call(engine, "tablet", take_challenge, link=link, learner=kit.id)
    await finish(engine, same := await engine.room(opened.id))
    assert [t.puzzle.roll for t in same.state.turns] == [t.puzzle.roll for t in go.state.turns]
    assert await kit.status() == before


async def test_a_match_of_the_journey_says_that_only_its_rules_are_the_same(engine, sam):
    link = await link_from(engine, match := await sam.match("adding"))
    offer = (await call(engine, "gran", challenge_screen, link=link)).data
    assert not offer.same_dice
    shown = await call(engine, "tablet", rooms.room_screen, room_id=match.header.id)
    [listed] = await call(engine, "tablet", rooms.list_rooms, finished=True)
    titles = (offer.title, shown.title, shown.data.info.title, listed.title)
    assert set(map(str, titles)) == {"Hit the Target"}
    assert (await taken(engine, link)).state.settings.stage is None


async def test_quick_questions_are_asked_again_and_can_be_sent_back(engine, sam):
    run = await engine.room((await sam.ask(begin_run, tables=[7])).id)
    await run_through(engine, run, lambda question: question.answer % 2)
    await run_through(engine, same := await taken(engine, await link_from(engine, run)))
    asked = [[question.typeset("?") for question, _ in r.state.answered] for r in (run, same)]
    assert asked[0] == asked[1]
    back = Challenge.unpacked(await link_from(engine, same, "gran"))
    assert back.score.points == same.state.stars > run.state.stars


def _of(game, **purpose):
    return Challenge(game=game, settings={"purpose": purpose}, score=Score(points=1)).packed()


@pytest.mark.parametrize(
    "link",
    [
        "",
        "ünicode",
        _of("practice", kind="same_rolls", rolls=[[49, [2, 3, 4]]])[:-3],
        _of("practice", kind="testing_out", idea="fractions"),
        _of("practice", kind="same_rolls", rolls=[[50, [2, 3, 4]]]),
        _of("practice", kind="same_rolls", rolls=[[49, [2, 3, 4, 5, 6, 7]]]),
        _of("facts", kind="placement"),
        _of("facts", kind="same_questions", questions=[{"left": 9, "op": "^", "right": 10**9}]),
        _of("facts", kind="same_questions", questions=[{"left": 9, "op": "/", "right": 0}]),
    ],
    ids=range(9),
)
async def test_a_link_that_was_cut_or_made_up_is_refused(engine, link):
    assert "link is damaged" in str(await refusal(taken(engine, link)))


def test_the_better_ending_wins_then_a_bigger_lead_and_then_a_quicker_win(database_url):
    scores = {
        "resigned": [(0, 0, 0), (5, 0, 20)],
        "lost": [(0, 2, 9), (0, 1, 5), (0, 1, 9)],
        "drew": [(1, 1, 4)],
        "won": [(0, 1, 3), (1, 0, 9), (1, 0, 5), (3, 1, 20)],
    }
    ranks = [
        Score(points=points, against=against, turns=turns, ending=ending).rank
        for ending, each in scores.items()
        for points, against, turns in each
    ]
    assert ranks == sorted(set(ranks))


async def test_resigning_at_once_does_not_beat_a_game_that_was_fought_and_lost(engine):
    lost = Score(points=0, against=1, turns=9, ending="lost")
    room = await taken(
        engine, Challenge(game="rows", settings={}, score=lost, seats=(None, 1)).packed()
    )
    async with engine.watch(room.header.id, room.header.host):
        await engine.settle()
    await act(engine, room, room.header.host, "Resign")
    outcome = await call(engine, "gran", score_link, room_id=room.header.id)
    assert (outcome.offer.score.ending, outcome.verdict) == ("resigned", "missed")
