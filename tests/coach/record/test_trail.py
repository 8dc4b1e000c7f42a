"""How one go after another moves the pitch, the warm-ups and a match's bot."""

from dataclasses import replace

import pytest

from dicemath.coach.record.journey import Journey
from dicemath.coach.record.results import Result, Trial
from dicemath.coach.record.trail import Trail, is_passed
from dicemath.games.curriculum.levels import ENDLESS, LEVELS, PATH, PLACE

FACTS, ROLLS = LEVELS["brackets-seven-facts"], LEVELS["brackets-seven-rolls"]
MATCH = LEVELS["brackets-match"]


def go(level, right, **more):
    trials = (Trial(target=None, dice=(), right=("",), stars=3),) * right
    fields = {"finished": True, "score": 3 * right, "trials": trials, "level": level.id}
    return Result(kind="practice", **fields | more)


def first(kind, stage):
    return next(level for level in LEVELS.values() if (level.kind, level.stage) == (kind, stage))


@pytest.mark.parametrize(
    ("level", "needs"),
    [
        *[(first("facts", "adding"), 8), (FACTS, 13), (first("review", "times"), 13)],
        *[(first("rows", "adding"), 3), (first("clear", "taking_away"), 2)],
        *[(first("clear", "sharing"), 3), (first("test", "adding"), 9)],
    ],
    ids=lambda each: getattr(each, "id", ""),
)
def test_how_many_right_pass_a_level(level, needs):
    assert [is_passed(level, go(level, right)) for right in (needs - 1, needs)] == [False, True]
    assert not is_passed(level, go(level, needs, finished=False))


def test_rolls_are_passed_by_stars_a_match_by_winning_and_the_endless_run_never():
    for level, needs in ((ROLLS, 13), (LEVELS["times-test"], 8)):
        assert [is_passed(level, go(level, 0, score=n)) for n in (needs - 1, needs)] == [
            False, True,
        ]  # fmt: skip
    for level in (MATCH, first("rows", "times")):
        assert is_passed(level, go(level, 0, outcome="won"))
    assert not is_passed(MATCH, go(MATCH, 9, outcome="lost"))
    assert not is_passed(ENDLESS, go(ENDLESS, 99))


def pitches(trail, level, *rights):
    found = [trail.pitch_for(level)]
    for right in rights:
        trail.add(go(level, right))
        found.append(trail.pitch_for(level))
    return found


def test_the_pitch_stays_at_four_in_five_right_and_climbs_ever_faster_with_no_slips():
    assert pitches(Trail(), FACTS, 12, 12, 9, 0) == [0.5, 0.5, 0.5, 0.1, 0]
    assert pitches(Trail(), FACTS, *[15] * 7, 12, 9) == [
        0.5, 0.9, 1.5, 2.2, 2.9, 3.6, 4.3, 5, 5, 4.6,
    ]  # fmt: skip
    assert Trail(pitch={"quick": 5}).pitch_for(LEVELS["brackets-test"]) == 0.7


@pytest.mark.parametrize(
    ("at", "level", "pitch", "flying", "gentler"),
    [
        ("brackets-nine-facts", FACTS, 1, 0, 0.6),  # a new unit
        ("brackets-nine-facts", FACTS, 1, 1, 1),
        ("brackets-nine-facts", FACTS, 1.1, 1, 0.7),
        ("brackets-nine-facts", FACTS, 2.4, 0, 2),
        ("brackets-nine-facts", FACTS, 2.5, 0, 2.5),
        ("sharing-match", FACTS, 0.9, 1, 0.5),  # a new idea
        ("sharing-match", FACTS, 1.1, 1, 0.6),
        ("sharing-match", FACTS, 4, 1, 2),
        ("brackets-seven-missing", ROLLS, 1, 0, 1),
        ("brackets-eleven-facts", ROLLS, 1, 1, 0.6),  # a long leap
    ],
)
def test_what_is_new_comes_gently(at, level, pitch, flying, gentler):
    trail = Trail(at=at, pitch={"quick": pitch, "rolls": pitch}, flying=flying, rolled="brackets")
    assert trail.pitch_for(level) == gentler


def test_a_go_that_ended_early_costs_no_more_pitch_than_one_that_was_half_right():
    trail = Trail(at=FACTS.id, pitch={"quick": 4, "rolls": 4})
    trail.add(go(FACTS, 0))
    assert trail.pitch["quick"] == 3.4


@pytest.mark.parametrize(("right", "pitch"), [(9, 1.3), (15, 1.7)])
def test_a_warm_up_moves_the_pitch_too(right, pitch):
    trail = Trail(at=FACTS.id, form=0.6, pitch={"quick": 1.5, "rolls": 1})
    assert trail.warm_up.kind != "missing"
    trail.add(go(trail.warm_up, right))
    assert trail.pitch["quick"] == pitch


def test_a_stretched_child_has_a_warm_up_only_after_a_very_bad_go():
    for right, has_warm_up in ((3, False), (1, True)):
        trail = Trail(at=ROLLS.id, pitch={"quick": 4, "rolls": 4}, rolled="brackets")
        trail.add(go(ROLLS, right))
        assert bool(trail.warm_up) == has_warm_up


@pytest.mark.parametrize(
    ("stage", "pitch", "played"),
    [("times", 0.1, "taking_away"), ("times", 0.2, "times"), ("adding", 0, "adding")],
)
def test_one_who_needs_every_clue_has_the_board_of_the_stage_before(stage, pitch, played):
    assert Trail(pitch={"rolls": pitch}).board_for(first("rows", stage)).stage == played


def test_one_who_keeps_finding_new_levels_hard_has_earlier_dice_and_boards():
    trail = Trail()
    assert trail.dice_for(ROLLS) is ROLLS
    for _ in range(3):
        trail.add(go(FACTS, 9))
    earlier = trail.dice_for(ROLLS)
    assert (earlier.stage, earlier.kind) == ("brackets", "rolls")
    assert PLACE[earlier.id] < PLACE[ROLLS.id]
    assert trail.dice_for(opening := first("rolls", "brackets")) is opening
    assert trail.board_for(first("rows", "brackets")).stage == "sharing"


@pytest.mark.parametrize(("footing", "kind"), [(0.8, "clear"), (0.7, "facts")])
def test_one_who_is_behind_is_taken_past_clear_the_board(footing, kind):
    before = PATH[PLACE[first("clear", "brackets").id] - 1]
    trail = Trail(at=before.id, stage=before.stage, footing=footing)
    assert Journey("11-12", {f"level:{before.id}"}, trail).next[0].kind == kind


def test_passing_over_a_stage_s_last_board_leads_a_struggling_child_to_its_match():
    at = "squares-to15-rolls"
    trail = Trail(at=at, stage="squares", footing=0.7, pitch={"quick": 0, "rolls": 0})
    assert PATH[PLACE[at] + 1].kind == "clear"
    assert Journey("13+", {f"level:{at}"}, trail).next[0].id == "squares-match"


def test_rolls_stay_gentle_while_their_facts_are_hard():
    trail = Trail(at=ROLLS.id, pitch={"quick": 0.1, "rolls": 2}, rolled="brackets")
    assert trail.pitch_for(ROLLS) == 0.7


def test_warm_ups_go_further_back_while_they_are_hard_and_end_once_the_form_is_back():
    trail, back = Trail(), []
    trail.add(go(FACTS, 3))
    for share in (0.6, 0.6, 0.8, 1, 1):
        back.append(PLACE[FACTS.id] - PLACE[(level := trail.warm_up).id])
        trail.add(go(level, round(share * level.length)))
    assert (back, trail.warm_up, trail.at, trail.tries) == (
        [4, 7, 11, 11, 11], None, "brackets-seven-facts", 1,
    )  # fmt: skip


@pytest.mark.parametrize(("level", "tries"), [(FACTS, 7), (first("rows", "brackets"), 2)])
def test_a_level_is_gone_round_after_seven_failures_and_a_board_after_two(level, tries):
    trail = Trail()
    for _ in range(tries):
        assert trail.gone_round == -1
        trail.add(go(level, 0))
    assert (trail.gone_round, trail.tries, trail.furthest) == (PLACE[level.id], 0, PLACE[level.id])


def test_a_match_s_bot_is_quicker_after_a_win_and_slower_on_earlier_rolls_after_a_loss():
    trail, paces, places = Trail(unaided=PLACE[MATCH.id]), [], []
    for _ in range(3):
        places.append(trail.rolls_for(MATCH).id)
        trail.add(go(MATCH, 0, outcome="lost"))
        paces.append(trail.pace)
    assert (paces, trail.warm_up.family, trail.gone_round) == ([42, 45, 45], "quick", -1)
    assert [*places, Trail().rolls_for(MATCH).id] == [
        "brackets-tens-rolls", "brackets-nine-rolls", "sharing-six-rolls", "sharing-two-rolls",
    ]  # fmt: skip
    for _ in range(12):
        trail.add(go(MATCH, 0, outcome="won"))
        paces.append(trail.pace)
    assert (paces[3], paces[-1], trail.warm_up) == (38, 8, None)


@pytest.mark.parametrize(
    ("pitch", "right", "counts"), [(0.7, 4, True), (0.69, 5, False), (1, 3, False)]
)
def test_rolls_count_as_unaided_once_passed_with_few_clues(pitch, right, counts):
    trail = Trail(at=ROLLS.id, pitch={"rolls": pitch}, rolled="brackets")
    trail.add(go(ROLLS, right))
    assert trail.unaided == PLACE[ROLLS.id] * counts


@pytest.mark.parametrize(
    ("age", "stage"),
    [
        (None, "adding"),
        ("5-6", "adding"),
        ("7-8", "taking_away"),
        ("9-10", "times"),
        ("11-12", "brackets"),
        ("13+", "squares"),
    ],
)
def test_where_each_age_begins_and_nothing_later_is_open(age, stage):
    journey = Journey(age, (), Trail())
    assert journey.next == (first("facts", stage), "onward")
    assert [*map(journey.stage_status, ("adding", stage, "cubes"))] == ["open", "open", "locked"]
    assert journey.status(LEVELS[f"{stage}-match"]) == journey.status(ENDLESS) == "locked"


def test_ten_stars_from_before_there_were_levels_open_a_stage_s_match():
    trail = Trail()
    for stars, kind in ((9, "facts"), (1, "match")):
        trail.add(Result(kind="practice", finished=True, score=stars, stage="adding"))
        trail.add(Result(kind="game", finished=True, score=3, stage="adding"))
        assert Journey(None, (), trail).next[0].kind == kind


@pytest.mark.parametrize(
    ("level", "pitch", "most"),
    [(ROLLS, 0.3, 0.7), (ROLLS, 0.4, 1), (ROLLS, 0.7, 1.5), (FACTS, 1, 1.5)],
)
def test_a_perfect_go_with_help_or_small_numbers_climbs_only_one_rung(level, pitch, most):
    trail = Trail(at=level.id, pitch={"quick": 1, level.family: pitch}, flying=5, rolled="brackets")
    trail.add(go(level, level.length))
    assert trail.pitch[level.family] == most


@pytest.mark.parametrize(("right", "warms_up"), [(9, True), (10, False)])
def test_one_bad_go_brings_a_warm_up_however_good_their_form_was(right, warms_up):
    trail = Trail(form=1)
    trail.add(go(FACTS, right))
    assert bool(trail.warm_up) == warms_up


@pytest.mark.parametrize(
    ("quick", "rolls", "state"),
    [
        *[(2.5, 0.4, "stretched"), (2.49, 0.4, None), (2.5, 0.39, None)],
        *[(0.19, 0.39, "struggling"), (0.2, 0.39, None), (0.19, 0.4, None)],
    ],
)
def test_who_is_beyond_warm_ups_and_who_goes_round_the_further_levels(quick, rolls, state):
    trail = Trail(pitch={"quick": quick, "rolls": rolls})
    assert (trail.is_stretched, trail.is_struggling) == (
        state == "stretched",
        state == "struggling",
    )
    assert not (Trail().is_stretched or Trail().is_struggling)


@pytest.mark.parametrize(
    ("stage", "quick", "rolls", "flying", "units"),
    [
        *[("adding", 1, 1, 2, 2), ("adding", 1, 1, 9, 3), ("times", 1.9, 2, 9, 0)],
        *[("cubes", 5, 5, 3, 0), ("cubes", 5, 5, 4, 3), ("cubes", 5, 4, 4, 1)],
    ],
)
def test_only_what_can_be_stretched_no_further_is_leapt(stage, quick, rolls, flying, units):
    trail = Trail(stage=stage, form=0.9, pitch={"quick": quick, "rolls": rolls}, flying=flying)
    too_low = 0.83 if stage == "adding" else 0.89
    assert (trail.leap, replace(trail, form=too_low).leap) == (units, 0)
