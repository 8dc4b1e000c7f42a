"""What a record keeps of results, and the figures that are read from it."""

import json
from datetime import date, timedelta

import pytest

from dicemath.coach.games.practice import OF_PRACTICE
from dicemath.coach.games.trials import fact_trial, trial_of
from dicemath.coach.record import figures, prizes
from dicemath.coach.record.evidence import without_slips
from dicemath.coach.record.export import export, exported_results
from dicemath.coach.record.grouping import suggest, working_at
from dicemath.coach.record.progress import progress
from dicemath.coach.record.record import Played, Record
from dicemath.coach.record.results import Result, Trial, merged
from dicemath.coach.record.tallies import Tally
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum.facts import FACTS
from dicemath.games.practice.moves import GiveUp
from tests.coach.simulated import Go
from tests.games.shapes import misfits
from tests.shown import shown

HIT = trial_of(49, (2, 3, 4), ["(3 + 4)^{2}"], [], stars=3)


def game(made, outcome, **more):
    return Result(kind="game", finished=True, outcome=outcome, trials=(HIT,) * made, **more)


@pytest.mark.parametrize(
    ("made", "outcome", "cut_short", "stars"),
    [
        *[(2, "lost", False, 3), (2, "drew", False, 3), (2, "won", False, 7)],
        *[(15, "won", False, 20), (16, "won", False, 20)],
        *[(2, "won", True, 2), (3, "won", True, 8), (3, "lost", True, 3)],
    ],
)
def test_a_game_wins_a_star_for_each_roll_made_one_for_playing_or_five_for_winning(
    made, outcome, cut_short, stars
):
    assert game(made, outcome, cut_short=cut_short).stars == stars


def test_progress_after_games_lessons_and_a_run():
    lesson = Result(kind="lesson", finished=True, score=9, trials=(HIT,) * 3, bests={"race": 7})
    facts = [fact_trial(FACTS["7*8"], given, 2.04) for given in (56,) * 7 + (54,)]
    run = Result(kind="practice", finished=True, score=4, trials=facts, bests={"race": 5})
    results = [game(1, "won"), game(1, "lost"), game(0, "won"), *[lesson] * 5, run]
    record = Record().add_all(
        Played(f"room {n}", "rows", n, each, 2) for n, each in enumerate(results)
    )
    found = progress(record, 9)
    assert (found.stars, found.games, found.wins, found.lessons) == (62, 3, 2, 5)
    assert [each.at for each in found.lately] == [8, 7, 6, 5, 4, 3, 2, 1]
    assert shown(found.lately[-1]) == {
        "room": "room 1", "game": "rows", "at": 1, "outcome": "lost", "stars": 2,
    }  # fmt: skip
    assert [(each.name, each.percent, each.tries, each.grasp) for each in found.operations] == [
        ("+", 100, 17, "known"), ("-", None, 0, "new"), ("*", 88, 8, "known"),
        ("/", None, 0, "new"), ("^", 100, 17, "known"),
    ]  # fmt: skip
    assert [(each.name, each.value) for each in found.powers[::7]] == [
        ("2^2", 4), ("9^2", 81), ("5^3", 125), ("12^3", 1728),
    ]  # fmt: skip
    assert (record.bests, record.lesson_rolls) == ({"race": 7}, [("core", 3)] * 10)
    assert record.tallies.rolls == {"game": 2, "lesson": 15, "practice": 8}
    assert shown(record.honours.trophies) == [
        {"game": "rows", "bot": 2, "wins": 2, "room": "room 0"},
    ]  # fmt: skip
    assert shown(record.honours.badges[0]) == {
        "name": "bullseye", "room": "room 0", "at": 0, "shown": "(3 + 4)^{2} = 49",
    }  # fmt: skip
    assert shown(record.honours.bests) == [
        {"name": "biggest", "value": 49, "room": "room 0", "at": 0},
    ]  # fmt: skip
    assert facts[0].seconds == 2.0


def test_work_at_two_seats_of_an_old_lesson_is_one_result():
    def at_a_seat(*trials):
        return Result(kind="lesson", finished=True, trials=trials, together=(HIT,))

    worse = Trial(target=49, dice=(2, 3, 4), right=("2 + 3 + 4",), stars=1, round=1, refused=2)
    better = HIT.model_copy(update={"round": 1, "refused": 1, "marks": 2})
    both = merged([at_a_seat(worse, worse.model_copy(update={"round": 2})), at_a_seat(better)])
    assert [(t.round, t.stars, t.marks, t.refused, t.right) for t in both.trials] == [
        (1, 3, 2, 3, ("2 + 3 + 4", "(3 + 4)^{2}")), (2, 1, 0, 2, ("2 + 3 + 4",)),
    ]  # fmt: skip
    assert (both.score, len(both.together), both.trials[0].efforts) == (10, 2, HIT.efforts)
    assert merged([game(1, "won", score=2), game(2, "lost", score=3)]) == game(3, "won", score=5)


@pytest.mark.parametrize(
    ("stored", "purpose"),
    [({"purpose": "check"}, "check"), ({"assigned": "check"}, "check"), ({"daily": True}, "daily")],
)
def test_a_result_s_purpose_is_read_as_any_release_stored_it(stored, purpose):
    assert Result(kind="practice", finished=True, **stored).purpose == purpose


@pytest.mark.parametrize(
    ("group", "stars", "suggested"),
    [
        *[("core", [1, 2] * 5, "core"), ("core", [1, 1, 1, 2, 2], "support")],
        *[("core", [3] * 7 + [2] * 3, "stretch"), ("core", [3, 3, 3, 2, 2], "core")],
        *[("support", [0] * 5, "support"), ("support", [3] * 5, "core")],
        *[("stretch", [3] * 5, "stretch"), ("stretch", [0] * 5, "core")],
    ],
)
def test_five_rolls_in_lessons_move_a_pupil_one_group_at_most(group, stars, suggested):
    record = Record(lesson_rolls=[(group, each) for each in stars])
    assert shown(suggest(record)) == {
        "group": suggested,
        "rolls": len(stars),
        "stars": sum(stars) / len(stars),
    }
    assert suggest(Record(lesson_rolls=record.lesson_rolls[:4])) is None


@pytest.mark.parametrize(
    ("rating", "group"), [(1.99, "support"), (2, "core"), (4.24, "core"), (4.25, "stretch")]
)
def test_without_lessons_the_rating_in_practice_suggests_a_group_but_moves_nobody(rating, group):
    record = Record(skills=Skills(rating=rating, rated=5), lesson_rolls=[("core", 3)])
    assert (shown(suggest(record)), working_at(record, "core")) == (
        {"group": group, "rolls": 5}, "core",
    )  # fmt: skip
    assert suggest(Record(skills=Skills(rating=rating, rated=4))) is None


def test_a_figure_takes_whole_weeks_until_it_has_twenty_answers_and_needs_eight():
    counts = [(1, 19), (1, 1), (5, 5), (2, 10), (9, 10)]
    weeks = {
        date(2027, 1, 4) + timedelta(7 * n): Tally([r], [of]) for n, (r, of) in enumerate(counts)
    }
    assert figures.spans(weeks, 0) == ((2, 20), (11, 20))
    assert [figures.percent(count) for count in ((7, 7), (1, 8), (1, 9), (8, 8))] == [
        None, 13, 11, 100,
    ]  # fmt: skip


def test_the_prizes_that_records_name_and_the_stars_from_which_each_may_be_chosen():
    """Their names are stored, so none may change."""
    shelves = {}
    for name, prize in prizes.PRIZES.items():
        shelves[prize] = f"{shelves.get(prize, '')} {name}".strip()
    assert {f"{stars} {place}": names for (place, stars), names in shelves.items()} == {
        "0 head": "party_hat bow cap flowers", "0 eyes": "glasses shades",
        "0 neck": "bow_tie scarf", "0 island": "kite tent boat windmill whale snowman",
        "250 head": "pirate_hat chef_hat headphones", "250 eyes": "mask",
        "250 island": "balloon chest rainbow dragon", "1000 head": "wizard_hat helmet",
        "1000 eyes": "star_glasses", "1000 island": "rocket lighthouse robot", "2500 head": "crown",
        "2500 neck": "medal", "2500 island": "dinosaur saucer castle",
    }  # fmt: skip


def test_choices_come_on_the_first_day_and_then_ever_more_slowly():
    assert prizes.MARKS[:10] == (5, 20, 40, 65, 95, 130, 180, 250, 330, 420)
    assert shown(prizes.purse_of(4, [])) == {"stars": 4, "choices": 0, "since": 0, "next_at": 5}
    purse = prizes.purse_of(250, ["prize:bow", "wonder:kite"])
    assert shown(purse) == {
        "stars": 250, "owned": ["bow", "kite"], "choices": 7, "since": 250, "next_at": 330,
    }  # fmt: skip
    assert [*map(purse.may_choose, ("bow", "cap", "mask", "robot"))] == [False, True, True, False]


def test_a_fact_that_was_not_answered_is_missed_but_is_no_wrong_answer():
    missed = fact_trial(FACTS["7*8"], None)
    assert (missed.right, missed.wrong, missed.efforts[0].suspects) == ((), (), (0,))


def test_a_learner_s_export_has_all_that_is_kept_but_their_group():
    in_a_group = fact_trial(FACTS["7*8"], 56, 2).model_copy(update={"group": "support"})
    began = 400 * 86_400_000 + 1500  # 400 days into 1970
    played = Played(
        "room", "classroom", began, Result(kind="lesson", finished=True, trials=[in_a_group])
    )
    others = exported_results([played], [])
    file = export(
        "Zoë", Record().add_all([played]), [], others * 2, began, "7-8", ["b", "a"], "fox"
    )
    kept = json.loads(file)
    assert b"support" not in file and "Zoë".encode() in file
    assert shown(kept, but="progress games_and_lessons facts") == {
        "name": "Zoë", "age": "7-8", "avatar": "fox", "milestones": ["a", "b"],
    }  # fmt: skip
    fact = kept["facts"][0]
    assert shown(fact, but="percent due") == {"fact": "7*8", "grasp": "known", "seconds": 2}
    assert 90 <= fact["percent"] < 100 and fact["due"] > "1971-02-06"
    assert shown(kept["games_and_lessons"][1], but="trials") == {
        "game": "classroom", "began": "1971-02-05T00:00:01+00:00", "kind": "lesson",
        "finished": True, "score": 0,
    }  # fmt: skip
    assert (kept["practice"], kept["progress"]["lessons"]) == ([], 1)
    assert kept["games_and_lessons"][0]["trials"][0]["fact"] == "7*8"


def test_what_an_older_release_did_not_store_is_read_as_nothing():
    old = {"kind": "game", "finished": True, "trials": [{"target": 9, "dice": [2, 3, 4]}]}
    assert not [*misfits(result := Result(**old), Result)]
    assert (result.score, result.stars, result.cut_short) == (0, 1, False)
    assert not any(result.trials[0].model_dump(exclude={"target", "dice"}).values())


def test_a_slip_made_only_once_is_a_wrong_answer_that_nothing_explains_wherever_it_was_made():
    go = Go().deal(49, (2, 3, 4))
    go.answer("4^3 - 2 = 10")
    go.play(GiveUp())
    [trial] = OF_PRACTICE.results(go.state)[0].trials
    result = Result(kind="lesson", finished=True, trials=[trial], together=[trial])
    assert without_slips(result, ["left_to_right"]) == result
    for each in without_slips(result, ["power_as_product"]).worked:
        assert (
            shown(each.efforts)
            == shown(each.mark.efforts)
            == [{"steps": ["4^3", "-"], "suspects": [0, 1]}]
        )
