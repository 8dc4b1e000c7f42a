import pytest

from dicemath.app.access import grants
from dicemath.app.classes import archive
from dicemath.app.lessons import pairs
from dicemath.app.play import joining
from dicemath.app.tournaments import devices, entries, papers, records, rounds, screens
from dicemath.storage import tournaments, upkeep
from tests.app.classes.erasing import erase_pupil
from tests.app.classroom import (
    TEACHER,
    class_lesson,
    connected,
    everything_stored,
    give_card,
    open_lesson,
    save_class,
)
from tests.sheets.reading import pages_of, says
from tests.support import act, call, new_person, quiet_engine, refusal

pytestmark = pytest.mark.anyio
NAMES = ("Ann", "Bob", "Cat", "Dan")
QUICK = {"real_dice": True, "points_to_win": 2}


class Cup:
    """A class's tournament, as its teacher runs it."""

    @classmethod
    async def start(cls, engine, format, names=NAMES, **lessons):
        cup = cls()
        cup.engine, cup.saved = engine, await save_class(engine, "\n".join(names), **lessons)
        plan = {"name": "Cup", "game": "powers", "settings": QUICK, "format": format}
        who = {"class_id": cup.saved.id, "learners": [pupil.id for pupil in cup.saved.pupils]}
        cup.id = (await call(engine, TEACHER, entries.start_tournament, **plan, **who)).id
        return cup

    async def ask(self, use_case, **fields):
        return await call(self.engine, TEACHER, use_case, tournament_id=self.id, **fields)

    async def view(self):
        return await self.ask(screens.watch_tournament)

    async def pair(self):
        await self.ask(rounds.pair_round, round=(await self.view()).round)
        view = await self.view()
        return [m for m in view.matches if m.round == view.round and m.second is not None]

    async def play_alphabetically(self):
        """At real tables, where the earlier name always wins."""
        names = [entrant.name for entrant in (await self.view()).entrants]
        for match in await self.pair():
            outcome = "first" if names[match.first] < names[match.second] else "second"
            await self.ask(
                rounds.type_result, round=match.round, table=match.table, outcome=outcome
            )

    async def gather(self):
        """Each pupil joins from a device of their own name."""
        await self.ask(devices.gather_devices)
        code = (await self.view()).code
        for pupil in self.saved.pupils:
            await give_card(
                self.engine, self.saved, pupil.name, await new_person(self.engine, pupil.name)
            )
            joined = await call(self.engine, pupil.name, joining.join, code=code, learner=pupil.id)
        return await self.engine.room(joined.id)


async def win_a_point(engine, room):
    """For whoever starts."""
    [first] = (member.person for member in room.roster.holders(0))
    async with engine.watch(room.header.id, first):
        if room.state.phase == "scored":
            await act(engine, room, first, "NextPoint")
        for faces in ((7, 2), (2, 3, 4)):
            await act(
                engine,
                room,
                room.roster.holders(room.state.roller)[0].person,
                "RollDice",
                faces=faces,
            )
        await engine.settle()
        await act(engine, room, first, "Call", text="49")
        await act(engine, room, first, "Prove", text="(3+4)^2")
    return first


async def test_a_league_reaches_records_and_reports_and_a_correction_reaches_them_too(engine):
    cup = await Cup.start(engine, "all_play_all")
    for _ in range(3):
        await cup.play_alphabetically()
    assert (await cup.view()).complete
    await cup.ask(rounds.finish_tournament)
    view, ann = await cup.view(), cup.saved.pupils[0].id
    assert [view.entrants[each.entrant].name for each in view.leaders] == ["Ann", "Bob"]
    own = await call(engine, TEACHER, records.learner_tournaments, learner_id=ann)
    assert (own.places[0].place, own.places[0].won, own.ratings[0].games) == (1, 3, 3)
    report = await call(engine, TEACHER, records.class_tournaments, class_id=cup.saved.id)
    assert [pupil.places[0].place for pupil in report.pupils] == [1, 2, 3, 4]

    [number] = (n for n, entrant in enumerate(view.entrants) if entrant.name == "Ann")
    [match] = (
        m for m in await cup.ask(screens.past_round, round=1) if number in (m.first, m.second)
    )
    await cup.ask(rounds.type_result, round=1, table=match.table, outcome="draw")
    corrected = await call(engine, TEACHER, records.learner_tournaments, learner_id=ann)
    assert 1500 < corrected.ratings[0].rating < own.ratings[0].rating


async def test_nobody_else_runs_it_or_sees_a_rating(engine):
    cup = await Cup.start(engine, "swiss")
    ann, bob, *_ = (pupil.id for pupil in cup.saved.pupils)
    await give_card(engine, cup.saved, "Ann", "Ann")
    await call(engine, "Ann", records.learner_tournaments, learner_id=ann)
    for use_case, fields in (
        (records.learner_tournaments, {"learner_id": bob}),
        (records.class_tournaments, {"class_id": cup.saved.id}),
        (screens.private_standings, {"tournament_id": cup.id}),
        (rounds.pair_round, {"tournament_id": cup.id, "round": 0}),
    ):
        assert (await refusal(call(engine, "Ann", use_case, **fields))).code == "not_found"


async def test_a_second_tap_pairs_no_second_round_and_none_begins_before_the_last_is_decided(
    engine,
):
    cup = await Cup.start(engine, "swiss")
    for _ in range(2):
        await cup.ask(rounds.pair_round, round=0)
    assert "Table 1" in (await refusal(cup.pair())).message
    await cup.ask(rounds.unpair_round, round=1)
    assert (await cup.view()).round == 0


async def test_latecomers_absence_withdrawal_and_deletion(engine):
    cup = await Cup.start(engine, "swiss")
    first, second = await cup.pair()
    await cup.ask(
        entries.take_register, attendance={first.first: "withdrawn", second.first: "away"}
    )
    await cup.ask(rounds.end_round, round=1, unfinished="not_played")
    assert [match.outcome for match in (await cup.view()).matches] == ["second", "not_played"]
    await cup.ask(entries.add_entrants, names=["Eve", "Fay"], learners=[cup.saved.pupils[0].id])
    playing = {player for match in await cup.pair() for player in (match.first, match.second)}
    assert playing == {first.second, second.second, 4, 5}
    assert (await cup.ask(screens.private_standings)).ratings == {}
    await erase_pupil(engine, cup.saved, cup.saved.pupils[0].id)
    assert "Ann" not in everything_stored(engine)
    assert "(deleted)" in [str(entrant.name) for entrant in (await cup.view()).entrants]


async def test_erasing_a_class_rewrites_only_the_tournaments_that_outlive_it(engine, monkeypatch):
    cup = await Cup.start(engine, "swiss")
    await give_card(engine, cup.saved, "Ann", await new_person(engine, "home"))
    plan = {"name": "Ours", "game": "powers", "format": "swiss", "names": ["Gran", "Sid"]}
    ours = await call(
        engine, "home", entries.start_tournament, learners=[cup.saved.pupils[0].id], **plan
    )
    save, rewritten = tournaments.save, []

    def noted(connection, before, after):
        rewritten.append((after.id, [entrant.name for entrant in after.entrants]))
        save(connection, before, after)

    await call(engine, TEACHER, archive.archive_class, class_id=cup.saved.id)
    monkeypatch.setattr(tournaments, "save", noted)
    await call(engine, TEACHER, archive.delete_class, class_id=cup.saved.id)
    assert [(id, sorted(names)) for id, names in rewritten] == [(ours.id, ["", "Gran", "Sid"])]


async def test_a_draw_in_a_knockout_is_played_again_with_the_other_starting(engine):
    cup = await Cup.start(engine, "knockout", NAMES[:3])
    [match] = await cup.pair()
    await cup.ask(rounds.type_result, round=1, table=1, outcome="draw")
    assert (await refusal(cup.pair())).code == "not_now"
    for _ in range(2):
        await cup.ask(rounds.replay_match, round=1, table=1)
    [again] = (match for match in (await cup.view()).matches if match.table == 1)
    assert (again.first, again.second, again.outcome) == (match.second, match.first, None)


async def test_games_on_devices_count_go_on_another_day_and_outlive_a_purge(engine):
    cup = await Cup.start(engine, "knockout")
    lesson = await cup.gather()
    async with connected(engine, lesson, *NAMES):
        one, two = [await engine.room(match.room) for match in await cup.pair()]
    for room in (one, one, two):
        winner = await win_a_point(engine, room)
    assert [(m.outcome, m.scores) for m in (await cup.view()).matches] == [
        ("first", (2, 0)),
        (None, (1, 0)),
    ]
    own = await call(engine, winner, records.own_place, room_id=two.header.id)
    assert own.next.table == 2

    engine.wall.now += 7 * 24 * 3600_000
    cup.engine = engine = quiet_engine(engine.database, engine.wall)
    lesson = await cup.gather()
    async with connected(engine, lesson, *NAMES):
        await cup.ask(devices.gather_devices)
    assert [table.room for table in lesson.state.pairing.tables] == [two.header.id]
    await cup.ask(rounds.end_round, round=1, unfinished="by_score")
    assert lesson.state.pairing is None
    engine.wall.now += 60_000
    await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    before = await cup.view()
    assert before.cleverest.equation == "(3 + 4)^{2}" and before.plate_winner is not None

    await engine.database.write(upkeep.purge, engine.wall() + 1)
    cup.engine = quiet_engine(engine.database, engine.wall)
    after = await cup.view()
    assert (after.winners, after.cleverest) == (before.winners, before.cleverest)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_its_papers(engine):
    cup = await Cup.start(engine, "knockout", ("Ann", "Bob *bold*", "Cat #x", "Dan"))
    for _ in range(2):
        await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    await cup.ask(rounds.choose_cleverest, entrant=0, equation="(3+4)^2")

    async def pages(part):
        return pages_of((await cup.ask(papers.tournament_pdf, part=part)).content)

    champion, plate, cleverest, *others = await pages("certificates")
    assert says(champion, "Champion") and says(champion, "Ann") and says(plate, "Plate winner")
    assert says(cleverest, "= 49") and says(others[1], "Bob *bold*") and len(others) == 4
    assert [says(page, "The plate") for page in await pages("bracket")] == [False, True]
    for part in ("pairings", "standings"):
        assert says((await pages(part))[0], "Cat #x")


async def test_pairs_may_be_evenly_matched_or_chosen(engine):
    cup = await Cup.start(engine, "all_play_all")
    for _ in range(3):
        await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    lesson = await cup.gather()

    async def paired(**how):
        async with connected(engine, lesson, *NAMES):
            await call(
                engine, TEACHER, pairs.pair_up, room_id=lesson.header.id, game="powers", **how
            )
        return {frozenset(table.seats) for table in lesson.state.pairing.tables}

    assert await paired(evenly=True) == {frozenset({0, 1}), frozenset({2, 3})}
    assert await paired(chosen=[(0, 3)]) == {frozenset({0, 3}), frozenset({1, 2})}
    assert (await refusal(paired(chosen=[(0, 1), (1, 2)]))).code == "bad_input"


async def test_the_projector_and_the_players_see_the_lesson_s_friendly_names(engine):
    cup = await Cup.start(engine, "swiss", friendly_names=True)
    lesson = await class_lesson(engine, cup.saved)
    aliases = {seat.name: seat.alias for seat in lesson.roster.seats.values()}
    assert {each.own_name: each.name for each in (await cup.view()).entrants} == aliases
    await cup.gather()
    await cup.pair()
    own = await call(engine, "Ann", records.own_place, room_id=lesson.header.id)
    kept = await call(engine, "Ann", records.learner_tournaments, learner_id=cup.saved.pupils[0].id)
    assert own.next.opponent == kept.places[0].next.opponent in aliases.values()


async def test_a_name_that_waits_for_the_teacher_is_not_projected_in_a_tournament(engine):
    lesson = await open_lesson(engine, "Ann", "Bob")
    await call(engine, "phone", joining.join, code=lesson.header.code, name="Dick")
    plan = {"name": "Cup", "game": "powers", "lesson": lesson.header.id, "seats": [0, 1, 2]}
    cup = await call(engine, TEACHER, entries.start_tournament, **plan)
    view = await call(engine, TEACHER, screens.watch_tournament, tournament_id=cup.id)
    assert {each.name for each in view.entrants} == {s.alias for s in lesson.roster.seats.values()}
    await act(engine, lesson, TEACHER, "ShowNames", seats=[0, 1])
    view = await call(engine, TEACHER, screens.watch_tournament, tournament_id=cup.id)
    assert {each.name for each in view.entrants} == {"Ann", "Bob", lesson.roster.seats[2].alias}


async def test_a_round_with_results_stays_and_an_earlier_round_keeps_its_results(engine):
    cup = await Cup.start(engine, "swiss")
    await cup.play_alphabetically()
    assert (await refusal(cup.ask(rounds.unpair_round, round=1))).code == "not_now"
    await cup.pair()
    taken_back = cup.ask(rounds.type_result, round=1, table=1, outcome=None)
    assert (await refusal(taken_back)).code == "not_now"


async def test_a_typed_result_stands_when_the_game_on_devices_ends_otherwise(engine):
    cup = await Cup.start(engine, "swiss")
    async with connected(engine, await cup.gather(), *NAMES):
        match, _ = await cup.pair()
    await cup.ask(rounds.type_result, round=1, table=match.table, outcome="second")
    room = await engine.room(match.room)
    for _ in range(2):
        await win_a_point(engine, room)
    assert (room.state.winner, (await cup.view()).matches[0].outcome) == (0, "second")


async def test_a_tournament_at_home_neither_changes_a_pupil_s_rating_nor_keeps_showing_it(engine):
    cup = await Cup.start(engine, "all_play_all")
    await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    ann = await give_card(engine, cup.saved, "Ann", "home")
    before = (await call(engine, "home", records.learner_tournaments, learner_id=ann)).ratings
    plan = {"name": "Ours", "game": "powers", "learners": [ann], "names": ["Gran", "Dad", "Mum"]}
    at = {"tournament_id": (await call(engine, "home", entries.start_tournament, **plan)).id}
    await call(engine, "home", rounds.pair_round, round=0, **at)
    for table in (1, 2):
        await call(engine, "home", rounds.type_result, round=1, table=table, outcome="draw", **at)
    await call(engine, "home", rounds.finish_tournament, **at)
    assert (
        await call(engine, "home", records.learner_tournaments, learner_id=ann)
    ).ratings == before
    await call(engine, "home", grants.sign_out, learner=ann)
    assert before and (await call(engine, "home", screens.private_standings, **at)).ratings == {}


async def test_after_finish_no_result_is_taken_back_and_nobody_joins(engine):
    cup = await Cup.start(engine, "swiss")
    await cup.play_alphabetically()
    await cup.ask(rounds.finish_tournament)
    taken_back = cup.ask(rounds.type_result, round=1, table=1, outcome=None)
    for attempt in (taken_back, cup.ask(entries.add_entrants, names=["Eve"])):
        assert (await refusal(attempt)).message == "This tournament is over."


async def test_a_result_for_players_who_no_longer_have_that_table_is_refused(engine):
    cup = await Cup.start(engine, "knockout")
    await cup.play_alphabetically()
    final, _ = await cup.pair()
    semi = (await cup.view()).matches[0]
    other = "second" if semi.outcome == "first" else "first"
    await cup.ask(rounds.type_result, round=1, table=1, outcome=other)
    late = {"round": 2, "table": 1, "outcome": "first", "players": (final.first, final.second)}
    assert (await refusal(cup.ask(rounds.type_result, **late))).code == "not_found"
