"""A "Beat my score" link deals what the sender had, on a host that knows nothing of them."""

import pytest

from dicemath.app.core.registry import GAMES
from dicemath.app.homework.setting import set_check
from dicemath.app.learners.record import record_of
from dicemath.app.play import rooms
from dicemath.app.play.challenges import challenge_screen, score_link, take_challenge
from dicemath.app.practice.daily import begin_daily
from dicemath.app.practice.goes import begin_practice
from dicemath.app.practice.runs import begin_run
from dicemath.app.school.moving import family_file
from dicemath.bots.protocol import BotContext
from dicemath.coach.tutor.level_games import match_settings
from dicemath.games.curriculum import stages
from dicemath.games.curriculum.levels import LEVELS
from dicemath.games.kit.challenge import Challenge, Score, stacked
from dicemath.games.kit.protocol import RoomMove
from dicemath.games.powers.settings import PRESETS as POWERS_PRESETS
from dicemath.games.powers.state import Point
from dicemath.games.powers.state import State as PowersState
from dicemath.storage import learners, log
from tests.app.classroom import TEACHER
from tests.app.homework.goes import begin, class_with_cards, due_in
from tests.app.practice.child import Child, best
from tests.app.practice.running import run_through
from tests.support import act, call, join, new_person, pass_time, refusal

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
    assert outcome.to_beat.rank == Challenge.unpacked(link).score.rank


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


async def test_a_match_of_the_journey_sends_its_dice_and_not_its_stage(engine, sam):
    link = await link_from(engine, match := await sam.match("adding"))
    offer = (await call(engine, "gran", challenge_screen, link=link)).data
    assert offer.same_dice
    shown = await call(engine, "tablet", rooms.room_screen, room_id=match.header.id)
    [listed] = await call(engine, "tablet", rooms.list_rooms, finished=True)
    titles = (offer.title, shown.title, shown.data.info.title, listed.title)
    assert set(map(str, titles)) == {"Hit the Target"}
    await play_out(engine, same := await taken(engine, link))
    assert same.state.settings.stage is None
    first, second = ([*room.state.past, room.state.point][:3] for room in (match, same))
    assert [point.roll for point in first] == [point.roll for point in second]


def test_every_match_s_rolls_can_be_sent(database_url):
    for level in (level for level in LEVELS.values() if level.kind == "rolls"):
        match = match_settings(level, 30)
        shown, dice = next(stages.throws(level.stage, match, level.id, frozenset()))
        state = PowersState(match, point=Point(target_dice=shown, dice=dice))
        GAMES["powers"].redeal.vet(*GAMES["powers"].redeal.as_dealt(state))


async def opened(engine, game, players, **settings):
    opening = {"game": game, "settings": settings, "players": players, "start": True}
    return await engine.room((await call(engine, "tablet", rooms.open_room, **opening)).id)


async def play(engine, room, *moves):
    async with engine.watch(room.header.id, room.header.host):
        for kind, fields in moves:
            await engine.settle()
            await act(engine, room, room.header.host, kind, **fields)
        await engine.settle()


async def test_real_dice_are_dealt_as_they_fell(engine, sam):
    two = [{"learner": sam.id}, {"name": "Dad"}]
    powers = await opened(engine, "powers", two, real_dice=True, points_to_win=1)
    rolls = [("RollDice", {"seat": 0, "faces": faces}) for faces in ([7, 2], [1, 3, 4])]
    call_it = [("Buzz", {"seat": 0}), ("Call", {"seat": 0, "text": "8"}), ("Pass", {"seat": 1})]
    await play(engine, powers, *rolls, *call_it, ("Prove", {"seat": 0, "text": "1+3+4"}))
    await play(engine, same := await taken(engine, await link_from(engine, powers)))
    assert same.state.point.roll == powers.state.point.roll and not same.state.settings.real_dice

    rows = await opened(engine, "rows", two, real_dice=True)
    await play(engine, rows, ("RollDice", {"seat": 0, "faces": [6, 1, 4]}), ("Resign", {"seat": 0}))
    same = await taken(engine, await link_from(engine, rows))
    await play(engine, same, *[("RollDice", {})] * (rows.state.layout.first == 0))
    async with engine.watch(same.header.id, same.header.host):
        while not any(same.state.rolls):
            await pass_time(1, engine)
    assert (same.state.layout, same.state.rolls) == (rows.state.layout, rows.state.rolls)

    clear = await opened(engine, "clear", two[:1], real_dice=True)
    await play(engine, clear, ("TypeDice", {"faces": [2, 5, 6]}), ("Begin", {}), ("Finish", {}))
    await play(engine, same := await taken(engine, await link_from(engine, clear)))
    assert same.state.roll == clear.state.roll


async def test_real_dice_that_need_brackets_are_sent_with_their_keys(engine, sam):
    rules = {**POWERS_PRESETS["tables"].settings, "real_dice": True, "points_to_win": 1}
    room = await opened(engine, "powers", [{"learner": sam.id}, {"name": "Dad"}], **rules)
    rolls = [("RollDice", {"seat": 0, "faces": faces}) for faces in ([6, 9], [4, 5, 6])]
    call_it = [("Buzz", {"seat": 0}), ("Call", {"seat": 0, "text": "(4+5)*6=54"})]
    await play(engine, room, *rolls, *call_it)
    await play(engine, same := await taken(engine, await link_from(engine, room)))
    assert same.state.point.roll == room.state.point.roll
    assert not same.game.view(same.state, 0).plain


@pytest.mark.parametrize("game", ["powers", "rows", "clear", "stones"])
async def test_dice_that_could_not_have_fallen_are_refused(engine, game):
    seed = stacked("abc", {"dice 0": (999, 999, 999)})
    link = Challenge(game=game, settings={}, score=Score(points=1), seed=seed, seats=(None, 1))
    assert (await refusal(taken(engine, link.packed()))).code in ("bad_dice", "bad_input")


async def test_the_same_rolls_win_stars_once(engine, sam):
    async def take(learner):
        return (await call(engine, "tablet", take_challenge, link=link, learner=learner)).id

    await finish(engine, go := await engine.room((await sam.ask(begin_practice, settings={})).id))
    kit = await engine.database.write(learners.add_nickname, "tablet", "Kit", engine.wall())
    link = await link_from(engine, go)
    for learner, is_replay in ((sam.id, True), (kit.id, False), (kit.id, True)):
        same = await take(learner)
        assert await take(learner) == same  # one that was left goes on
        await finish(engine, await engine.room(same))
        outcome = await call(engine, "tablet", score_link, room_id=same)
        assert (outcome.verdict, outcome.wins_no_stars) == ("matched", is_replay)
        assert (await record_of(engine, learner)).stars == 15


async def test_play_again_is_another_try_at_the_score(engine, sam):
    link = Challenge(game="stones", settings={}, score=Score(points=0), seed="a", seats=(None, 1))
    taking = await call(engine, "tablet", take_challenge, link=link.packed(), learner=sam.id)
    dealt = await play_out(engine, first := await engine.room(taking.id))
    stars = (await record_of(engine, sam.id)).stars
    second = await engine.room((await call(engine, "tablet", rooms.rematch, room_id=taking.id)).id)
    assert (await play_out(engine, second))[:2] == dealt[:2]
    assert (await call(engine, "tablet", score_link, room_id=second.header.id)).verdict
    assert (await record_of(engine, sam.id)).stars == stars > 0
    onward = await call(engine, "tablet", rooms.rematch, room_id=second.header.id, bot=2)
    fresh = (await engine.room(onward.id)).header
    assert not fresh.to_beat and fresh.dice_seed != first.header.dice_seed


@pytest.mark.parametrize("game", ["rows", "stones"])
async def test_rematches_take_turns_to_start_and_a_link_keeps_the_turn(engine, sam, game):
    async def opener_of(room):
        await (play(engine, room, ("Resign", {})) if game == "rows" else play_out(engine, room))
        return room.game.opener(room.state)

    async def again(room):
        opened = await call(engine, room.header.host, rooms.rematch, room_id=room.header.id)
        return await engine.room(opened.id)

    room, openers = await opened(engine, game, [{"learner": sam.id}, {"bot": 1}]), []
    for _ in range(3):
        openers.append(await opener_of(room))
        same = await taken(engine, await link_from(engine, room))
        assert await opener_of(same) == await opener_of(await again(same)) == openers[-1]
        room = await again(room)
    assert openers in ([0, 1, 0], [1, 0, 1])


async def test_the_daily_roll_s_link_is_the_taker_s_own_go_at_that_day(engine, sam):
    day = {"day": "2026-03-04", "level": "sums"}
    go = await engine.room((await call(engine, "tablet", begin_daily, **day, learner=sam.id)).id)
    await act(engine, go, "tablet", "GiveUp")
    await new_person(engine, "gran")
    begun = await call(engine, "gran", begin_daily, **day)
    same = await taken(engine, link := await link_from(engine, go))
    assert same.header.id == begun.id and "rolls" not in Challenge.unpacked(link).model_dump_json()
    await act(engine, same, "gran", "GiveUp")
    assert (await call(engine, "gran", score_link, room_id=begun.id)).verdict == "matched"


async def test_a_check_goes_as_plain_practice(engine):
    saved, pupils = await class_with_cards(engine, "Ann")
    work = {"class_id": saved.id, "topic": "tables", "due": due_in(engine, 1)}
    check = await call(engine, TEACHER, set_check, **work)
    go = await begin(engine, "Ann", pupils["Ann"], check.id)
    assert (await refusal(link_from(engine, go, "Ann"))).code == "not_now"
    await finish(engine, go, misses=go.state.settings.length)
    link = await link_from(engine, go, "Ann")
    assert not any(own in Challenge.unpacked(link).model_dump_json() for own in ("check", check.id))
    assert (await taken(engine, link)).state.settings.length == len(go.state.turns)


async def test_a_family_s_file_leaves_out_a_game_that_a_rival_is_still_in(engine, sam):
    alone = await opened(engine, "rows", [{"learner": sam.id}, {"bot": 1}])
    invite = await call(engine, "tablet", rooms.open_room, game="rows", players=[{"name": "Sam"}])
    contest = await engine.room(invite.id)
    await new_person(engine, "gran")
    await join(contest, "gran", "Gran")
    await play(engine, contest, ("Start", {}))
    file = (await call(engine, "tablet", family_file)).content
    assert alone.header.dice_seed.encode() in file and contest.header.id.encode() not in file
    await play(engine, contest, ("Resign", {}))
    assert contest.header.id.encode() in (await call(engine, "tablet", family_file)).content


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
        Challenge(
            game="rows", settings={}, score=Score(points=1), seats=(None, 1), opener=2
        ).packed(),
        _of("facts", kind="same_questions", questions=[{"left": 9, "op": "^", "right": 10**9}]),
        _of("facts", kind="same_questions", questions=[{"left": 9, "op": "/", "right": 0}]),
    ],
    ids=range(10),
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
