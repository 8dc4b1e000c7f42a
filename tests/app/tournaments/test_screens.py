"""All that the projector, the teacher and a player are told of a tournament."""

from types import SimpleNamespace

import pytest

from dicemath.app.learners import nicknames
from dicemath.app.tournaments import devices, entries, papers, records, rounds, screens
from tests.app.classroom import TEACHER, arrive, class_lesson, connected, open_round, save_class
from tests.app.tournaments.test_tournaments import NAMES, Cup, win_a_point
from tests.shown import Screen, shown
from tests.support import call, refusal

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


@pytest.fixture(autouse=True)
def seeded_as_entered(monkeypatch):
    monkeypatch.setattr(entries, "Luck", lambda *_: SimpleNamespace(shuffled=list))


async def projector(cup):
    """A function that gives what has changed on it."""
    latest = await cup.view()
    screen = Screen(lambda: latest)

    async def news(but=""):
        nonlocal latest
        latest = await cup.view()
        return screen.news(but)

    return news


async def test_a_knockout_at_real_tables(engine):
    cup = await Cup.start(engine, "knockout")
    view, news, began = await cup.view(), await projector(cup), engine.wall()
    assert (view.id, view.class_id, str(view.game)) == (cup.id, cup.saved.id, "Powers")
    assert shown(view, but="id class_id game entrants tie_breaks") == {
        "name": "Cup", "format": "knockout", "round": 0, "undecided": 0,
    }  # fmt: skip
    assert shown(view.entrants[3]) == {"name": "Dan", "own_name": "Dan", "attendance": "here"}
    assert (await refusal(cup.ask(papers.tournament_pdf, part="bracket"))).code == "not_now"
    await cup.pair()
    assert await news() == {
        "round": 1, "undecided": 2, "final_round": 2,
        "matches": {
            0: {"round": 1, "table": 1, "first": 0, "second": 3, "draws": 0},
            1: {"round": 1, "table": 2, "first": 1, "second": 2, "draws": 0},
        },
        "cup": {
            0: {"round": 1, "table": 1, "players": [0, 3], "row": 0, "leads_to": [2, 0.5]},
            1: {"round": 1, "table": 2, "players": [1, 2], "row": 1, "leads_to": [2, 0.5]},
            2: {"round": 2, "table": 1, "players": [None, None], "row": 0.5},
        },
        "plate": {0: {"round": 2, "table": 2, "players": [None, None], "row": 0}},
    }  # fmt: skip
    await cup.ask(rounds.type_result, round=1, table=1, outcome="draw")
    await cup.ask(rounds.replay_match, round=1, table=1)
    assert await news() == {"matches": {0: {"first": 3, "second": 0, "draws": 1}}}
    await cup.ask(rounds.type_result, round=1, table=1, outcome="second")
    await cup.ask(rounds.type_result, round=1, table=2, outcome="first", walkover=True)
    assert await news() == {
        "undecided": 0,
        "matches": {0: {"outcome": "second"}, 1: {"outcome": "first", "walkover": True}},
        "cup": {2: {"players": [0, 1]}}, "plate": {0: {"players": [3, 2]}},
    }  # fmt: skip
    own = await call(
        engine, TEACHER, records.learner_tournaments, learner_id=cup.saved.pupils[1].id
    )
    assert shown(own.places[0], but="at") == {
        "tournament": "Cup", "game": "Powers", "players": 4, "won": 0, "drawn": 0, "lost": 0,
        "walkover_from": "Cat",
    }  # fmt: skip
    await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    await cup.ask(rounds.choose_cleverest, entrant=2, equation="(3+4)^2")
    assert await news(but="matches") == {
        "round": 2, "complete": True, "finished": True, "winners": [0], "plate_winner": 2,
        "cleverest": {"entrant": 2, "equation": "(3 + 4)^{2}"},
    }  # fmt: skip
    assert shown(await cup.ask(screens.private_standings)) == {
        "places": [
            {
                "entrant": 0, "place": 1, "points": 4, "tie_break": 4, "won": 2, "drawn": 1,
                "lost": 0,
            },
            {
                "entrant": 1, "place": 2, "points": 2, "tie_break": 4, "won": 0, "drawn": 0,
                "lost": 1,
            },
            {
                "entrant": 2, "place": 3, "points": 2, "tie_break": 0, "won": 1, "drawn": 0,
                "lost": 0,
            },
            {
                "entrant": 3, "place": 4, "points": 0, "tie_break": 0, "won": 0, "drawn": 1,
                "lost": 2,
            },
        ],
        "ratings": {"0": 1703, "1": 1374, "2": 1626, "3": 1297},
    }  # fmt: skip

    report = await call(engine, TEACHER, records.class_tournaments, class_id=cup.saved.id)
    listed = await call(engine, TEACHER, records.list_tournaments, class_id=cup.saved.id)
    assert listed == report.tournaments and (listed[0].id, listed[0].at) == (cup.id, began)
    assert shown(listed[0], but="id at") == {
        "name": "Cup", "game": "Powers", "players": 4, "round": 2, "finished": True,
        "winners": ["Ann"],
    }  # fmt: skip
    ann = report.pupils[0]
    assert (ann.learner, ann.name, ann.places[0].at) == (cup.saved.pupils[0].id, "Ann", began)
    assert (shown(ann.places[0], but="at"), shown(ann.ratings)) == (
        {
            "tournament": "Cup", "game": "Powers", "finished": True, "place": 1, "players": 4,
            "won": 2, "drawn": 1, "lost": 0,
        },
        [{"game": "Powers", "rating": 1703, "games": 3}],
    )  # fmt: skip
    screen = await cup.ask(screens.tournament_screen)
    assert (screen.title, screen.data) == ("Cup", await cup.view())

    upset = await cup.ask(rounds.type_result, round=1, table=2, outcome="second")
    assert shown(upset, but="revision") == {
        "games": [{"round": 2, "players": [0, 1]}, {"round": 2, "players": [2, 3]}],
        "champions": [0],
    }  # fmt: skip
    assert await news() == {}
    await cup.ask(rounds.type_result, round=1, table=2, outcome="second", agreed=upset.revision)
    assert not (await cup.view()).finished
    stranger = cup.ask(rounds.choose_cleverest, entrant=9, equation="2+2")
    assert (await refusal(stranger)).code == "not_found"


async def test_a_swiss_on_devices(engine):
    cup = await Cup.start(engine, "swiss", NAMES[:3])
    lesson, view = await cup.gather(), await cup.view()
    assert (view.lesson, view.code, view.rounds) == (lesson.header.id, lesson.header.code, 3)
    assert (lesson.state.settings.name, "a bye is 2 points" in str(view.tie_breaks)) == (
        "Cup", True,
    )  # fmt: skip
    [match] = await cup.pair()
    first, second = NAMES[match.first], NAMES[match.second]
    [resting] = {*NAMES[:3]} - {first, second}
    async with connected(engine, lesson, first, second):
        view = await cup.view()
        assert view.to_seat and {e.name for e in view.entrants if e.connected} == {first, second}
        await cup.ask(devices.gather_devices)
    view = await cup.view()
    assert not view.to_seat and view.matches[0].scores == (0, 0)

    async def coming(name):
        return shown((await call(engine, name, records.own_place, room_id=lesson.header.id)).next)

    assert await coming(first) == {"table": 1, "opponent": second}
    assert await coming(second) == {"table": 1, "opponent": first}
    assert "opponent" not in await coming(resting)
    assert await call(engine, TEACHER, records.own_place, room_id=lesson.header.id) is None

    await win_a_point(engine, await engine.room(view.matches[0].room))
    await cup.ask(rounds.end_round, round=1, unfinished="by_score")
    [ended, bye] = await cup.ask(screens.past_round, round=1)
    assert (ended.outcome, ended.scores, ended.room) == ("first", (1, 0), view.matches[0].room)
    assert (NAMES[bye.first], bye.second, bye.scores) == (resting, None, None)
    no_game = cup.ask(rounds.type_result, round=1, table=bye.table, outcome="first")
    assert (await refusal(no_game)).code == "not_found"


async def test_a_game_that_is_level_at_the_bell_is_a_draw(engine):
    cup = await Cup.start(engine, "swiss")
    async with connected(engine, await cup.gather(), *NAMES):
        await cup.pair()
    await cup.ask(rounds.end_round, round=0, unfinished="not_played")
    await cup.ask(rounds.end_round, round=1, unfinished="by_score")
    assert [match.outcome for match in (await cup.view()).matches] == ["draw", "draw"]


async def test_who_can_be_entered_at_first_and_late(engine):
    saved = await save_class(engine, "Ann\nBob\nCat\nDan")
    ids, lesson = [pupil.id for pupil in saved.pupils], await class_lesson(engine, saved)
    await arrive(engine, lesson, "Bob", seat=1)

    async def offered(**where):
        data = (await call(engine, TEACHER, screens.new_tournament_screen, **where)).data
        assert {"powers", "rows", "clear", "stones"} == {game.name for game in data.games}
        assert (data.class_id, data.lesson) == (where.get("class_id"), where.get("lesson"))
        return [(each.name, each.learner, each.seat, each.here) for each in data.candidates][:2]

    assert await offered(class_id=saved.id) == [
        ("Ann", ids[0], None, True), ("Bob", ids[1], None, True),
    ]  # fmt: skip
    assert await offered(lesson=lesson.header.id) == [
        ("Ann", ids[0], 0, False), ("Bob", ids[1], 1, True),
    ]  # fmt: skip
    for where in (
        {"class_id": saved.id, "learners": ids[:3]},
        {"lesson": lesson.header.id, "seats": [0, 1, 2]},
    ):
        cup = await call(
            engine, TEACHER, entries.start_tournament, name="Cup", game="rows", **where
        )
        late = await call(engine, TEACHER, screens.latecomers, tournament_id=cup.id)
        assert [each.name for each in late] == ["Dan"]


async def test_what_cannot_be_started_or_gathered(engine):
    cup = await Cup.start(engine, "swiss", real_dice=True)
    plan = {"name": "Ours", "game": "powers", "names": ["Sam", "Sam", "Kim"]}
    for change, code in (
        ({"names": ["Sam", "Kim"]}, "too_few"),
        ({"game": "practice"}, "bad_input"),
    ):
        attempt = call(engine, TEACHER, entries.start_tournament, **plan | change)
        assert (await refusal(attempt)).code == code
    ours = await call(engine, TEACHER, entries.start_tournament, **plan)
    view = await call(engine, TEACHER, screens.watch_tournament, tournament_id=ours.id)
    assert (view.format, len({each.name for each in view.entrants})) == ("swiss", 3)
    assert [each.id for each in await call(engine, TEACHER, records.list_tournaments)] == [ours.id]

    async with connected(engine, lesson := await class_lesson(engine, cup.saved), TEACHER):
        await open_round(engine, lesson)
        assert (await refusal(cup.ask(devices.gather_devices))).code == "not_now"


async def test_the_best_rated_are_seeded_first(engine):
    cup = await Cup.start(engine, "all_play_all")
    for _ in range(3):
        await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    backwards = [pupil.id for pupil in reversed(cup.saved.pupils)]
    plan = {"name": "Next", "game": "powers", "class_id": cup.saved.id, "names": ["Guest"]}
    cup.id = (await call(engine, TEACHER, entries.start_tournament, learners=backwards, **plan)).id
    assert [e.name for e in (await cup.view()).entrants] == ["Ann", "Bob", "Guest", "Cat", "Dan"]


async def test_a_player_in_two_tournaments_is_told_of_the_one_that_is_still_going_on(engine):
    cup = await Cup.start(engine, "swiss")
    lesson = await cup.gather()
    plan = {"name": "Other", "game": "rows", "lesson": lesson.header.id, "seats": [0, 1, 2]}
    await call(engine, TEACHER, entries.start_tournament, **plan)
    await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    own = await call(engine, "Ann", records.own_place, room_id=lesson.header.id)
    assert own.tournament == "Other"


async def test_a_tournament_opens_on_its_class_s_maths_and_its_rating_has_that_game_s_name(engine):
    adding = {"target": "sum", "ops": "+-"}
    saved = await save_class(engine, "Ann\nBob\nCat", **adding)
    lesson = await class_lesson(engine, saved)
    for where, topic in (
        ({"class_id": saved.id}, "sums"),
        ({"lesson": lesson.header.id}, "sums"),
        ({}, "powers"),
    ):
        offered = await call(engine, TEACHER, screens.new_tournament_screen, **where)
        assert offered.data.topic == topic

    plan = {"name": "Cup", "game": "powers", "settings": adding, "class_id": saved.id}
    learners = [pupil.id for pupil in saved.pupils]
    cup = Cup()
    cup.engine = engine
    cup.id = (await call(engine, TEACHER, entries.start_tournament, **plan, learners=learners)).id
    await cup.play_alphabetically()
    report = await call(engine, TEACHER, records.class_tournaments, class_id=saved.id)
    assert [str(r.game) for p in report.pupils for r in p.ratings] == ["Hit the Target"] * 2


async def test_a_family_is_offered_its_own_players_and_can_delete_its_tournament(engine):
    kit = await call(engine, "home", nicknames.add_learner, name="Kit")
    offered = (await call(engine, "home", screens.new_tournament_screen)).data.candidates
    assert shown(offered) == [{"name": "Kit", "learner": kit.id, "here": True}]
    plan = {"name": "Ours", "game": "rows", "learners": [kit.id], "names": ["Mum", "Dad"]}
    ours = await call(engine, "home", entries.start_tournament, **plan)
    await call(engine, "home", entries.delete_tournament, tournament_id=ours.id)
    assert not await call(engine, "home", records.list_tournaments)
