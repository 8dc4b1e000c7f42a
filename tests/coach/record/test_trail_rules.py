"""Each of the trail's thresholds, from both sides; and where a leap lands."""

from dataclasses import replace

import pytest

from dicemath.coach.record.journey import Journey, at_level
from dicemath.coach.record.trail import Trail
from dicemath.games.curriculum.levels import ENDLESS, IN_STAGE, LEVELS, PATH, PLACE, TESTS
from tests.coach.record.test_trail import FACTS, MATCH, ROLLS, first, go

SMALL = LEVELS["adding-to10-facts"]  # of ten questions


def after(trail, level, *rights, **more):
    for right in rights:
        trail.add(go(level, right, **more))
    return trail


def test_all_that_a_good_go_at_quick_questions_changes():
    there = {"at": FACTS.id, "stage": "brackets", "furthest": PLACE[FACTS.id]}
    assert after(Trail(), FACTS, 14) == Trail(
        **there, form=0.84, footing=0.82, flying=1, pitch={"quick": 0.77}
    )
    assert after(Trail(), FACTS, 14, 14, 13) == Trail(
        **there, form=0.868, footing=0.841, flying=0, pitch={"quick": 1.47}
    )


def test_all_that_a_bad_go_at_rolls_changes():
    assert after(Trail(at=FACTS.id, tries=3, flying=2), ROLLS, 3) == Trail(
        at=ROLLS.id, stage="brackets", furthest=PLACE[ROLLS.id], tries=1, form=0.69, footing=0.77,
        struggled_at_rolls=True, rolled="brackets", pitch={"rolls": 0},
    )  # fmt: skip
    assert not after(Trail(struggled_at_rolls=True), ROLLS, 4).struggled_at_rolls
    assert not after(Trail(struggled_at_rolls=True), FACTS, 3).struggled_at_rolls


def test_only_a_passed_test_changes_anything_and_no_unfinished_or_endless_go_does():
    before = Trail(at=FACTS.id, tries=2, stage="brackets")
    assert after(replace(before), TESTS["cubes"], 3) == Trail(stage="cubes")
    assert after(replace(before), TESTS["cubes"], 2) == after(replace(before), ENDLESS, 9) == before
    assert after(replace(before), FACTS, 15, finished=False) == before


@pytest.mark.parametrize(
    ("level", "right", "form"),
    [(SMALL, 5, 0.69), (SMALL, 4, 0.67), (SMALL, 7, 0.91), (ROLLS, 4, 0.69), (MATCH, 0, 0.69)],
)
def test_a_setback_brings_the_form_down_and_further_if_under_half_was_right(level, right, form):
    assert after(Trail(form=1), level, right).form == form


def test_a_board_moves_no_pace_or_form_and_a_match_that_is_won_restores_the_form():
    board = after(Trail(form=0.79), first("rows", "brackets"), 3)
    assert (board.form, board.pace, board.pitch) == (0.79, 30, {})
    won = [after(Trail(form=form), MATCH, 0, outcome="won").form for form in (0.79, 0.9)]
    assert won == [0.8, 0.9]
    assert after(Trail(), MATCH, *[0] * 3, outcome="lost").tries == 3


@pytest.mark.parametrize(
    ("pitch", "stage", "needed_below"),
    [({}, None, 0.78), ({"quick": 3, "rolls": 1}, None, 0.68), ({"quick": 0.85}, "adding", 0.68)],
)
def test_the_form_below_which_a_warm_up_comes(pitch, stage, needed_below):
    trail = Trail(at=FACTS.id, form=needed_below, pitch=pitch, stage=stage)
    assert not trail.warm_up and replace(trail, form=needed_below - 0.001).warm_up
    assert not replace(trail, at=PATH[0].id, form=0).warm_up


@pytest.mark.parametrize(
    ("form", "struggled", "more"),
    [(0.7, False, {"missing", "rolls"}), (0.699, False, set()), (0.7, True, set())],
)
def test_a_tired_child_warms_up_on_plain_facts(form, struggled, more):
    trail = Trail(at=ROLLS.id, form=form, struggled_at_rolls=struggled)
    kinds = {replace(trail, back=back).warm_up.kind for back in range(4, 30)}
    assert kinds == {"facts", "review", *more}


def test_warm_ups_take_turns_among_four_levels_and_stop_at_the_first():
    trail = Trail(at="adding-one-facts", form=0.7, back=99)
    assert [replace(trail, warm_ups=n).warm_up for n in range(5)] == [*PATH[:4], PATH[0]]


@pytest.mark.parametrize(("right", "back"), [(11, 12), (12, 8), (13, 7)])
def test_a_hard_warm_up_puts_the_next_further_back_and_an_easy_one_nearer(right, back):
    trail = Trail(at=FACTS.id, form=0.6, back=8, flying=2, tries=1)
    after(trail, trail.warm_up, right)
    assert (trail.back, trail.warm_ups, trail.flying, trail.pitch) == (back, 1, 0, {})
    assert (trail.at, trail.tries, trail.footing) == (FACTS.id, 1, 0.8)


@pytest.mark.parametrize(
    ("pitch", "right", "then"), [(0.8, 15, 0.8), (0.81, 15, 1.01), (0.8, 11, 0.73), (0.1, 0, 0)]
)
def test_a_warm_up_that_was_meant_to_be_easy_raises_no_pitch(pitch, right, then):
    trail = Trail(at=FACTS.id, form=0.6, pitch={"quick": pitch})
    assert after(trail, trail.warm_up, right).pitch == {"quick": then}


def test_a_warm_up_is_gentler_and_at_most_one_above_their_rolls():
    trails = [Trail(at=FACTS.id, form=0.6, pitch={"quick": 2, "rolls": r}) for r in (0.3, 1)]
    assert [trail.pitch_for(trail.warm_up) for trail in trails] == [1.3, 1.6]


@pytest.mark.parametrize(
    ("at", "level", "pitch", "form", "gentler"),
    [
        ("squares-small-facts", "squares-to5-facts", 2, 0.8, 1),  # powers
        ("squares-small-facts", "squares-to5-facts", 0.6, 0.8, 0.2),
        ("squares-small-facts", "squares-ones-facts", 2, 0.8, 1.6),
        ("brackets-nine-facts", FACTS.id, 1, 0.84, 1),  # at ease
        ("brackets-nine-facts", FACTS.id, 1, 0.839, 0.6),
        ("times-two-facts", "times-ten-facts", 1.5, 0.9, 1.5),  # no risk yet
        ("times-two-facts", "times-ten-facts", 1.6, 0.9, 1.2),
        ("adding-one-facts", SMALL.id, 0.85, 0.8, 0.85),  # outgrown
        ("adding-one-facts", SMALL.id, 0.84, 0.8, 0.44),
        (PATH[PLACE[ROLLS.id] - 5].id, ROLLS.id, 1, 0.8, 1),  # no long leap
        (PATH[PLACE[ROLLS.id] - 6].id, ROLLS.id, 1, 0.8, 0.6),
        ("squares-small-facts", "squares-to10-rolls", 2, 0.8, 1.6),
    ],
)
def test_how_much_gentler_a_new_unit_is(at, level, pitch, form, gentler):
    stage, pitches = LEVELS[at].stage, {"quick": pitch, "rolls": pitch}
    trail = Trail(at=at, stage=stage, rolled=stage, form=form, pitch=pitches)
    assert trail.pitch_for(LEVELS[level]) == gentler


@pytest.mark.parametrize(("right", "pitch"), [(9, 0.84), (8, 0.44)])
def test_nine_in_ten_on_a_gentler_new_unit_bring_the_old_pitch_back(right, pitch):
    trail = after(Trail(at="adding-one-facts", pitch={"quick": 0.84}), SMALL, right)
    assert (trail.pitch["quick"], trail.flying) == (pitch, right - 8)


@pytest.mark.parametrize(
    ("level", "pitch", "right", "then"),
    [(FACTS, 0.4, 9, 0.2), (FACTS, 0.41, 9, 0.01), (ROLLS, 1, 3, 0.8), (ROLLS, 1.1, 3, 0.7)],
)
def test_the_pitch_moves_twice_as_far_once_it_is_bold(level, pitch, right, then):
    trail = Trail(at=level.id, rolled="brackets", pitch={"quick": 1, level.family: pitch})
    assert after(trail, level, right).pitch[level.family] == then


def test_who_is_behind_and_has_the_dice_of_three_levels_of_rolls_before():
    behind = Trail(footing=0.769, pitch={"quick": 1}, stage="adding")
    others = replace(behind, footing=0.77), replace(behind, pitch={"quick": 1.01})
    assert [(t.is_behind, t.has_outgrown) for t in (behind, *others)] == [
        (True, False), (False, True), (False, True),
    ]  # fmt: skip
    assert (behind.dice_for(ROLLS).id, behind.dice_for(FACTS)) == ("brackets-nine-rolls", FACTS)
    assert Trail().board_for(board := first("rows", "times")) is board


@pytest.mark.parametrize(
    ("stage", "rolls", "form", "flying", "units"),
    [
        *[("times", 2, 0.9, 0, 0), ("times", 2, 0.9, 1, 1), ("times", 2, 0.9, 2, 2)],
        *[("times", 1.9, 0.9, 2, 1), ("adding", 0, 0.84, 0, 1), (None, 0, 0.9, 2, 2)],
    ],
)
def test_how_far_an_early_stage_is_leapt(stage, rolls, form, flying, units):
    trail = Trail(stage=stage, form=form, flying=flying, pitch={"quick": 2, "rolls": rolls})
    assert trail.leap == units


@pytest.mark.parametrize(
    ("at", "flying", "lands", "why"),
    [
        ("to5-review", 1, "bonds5-missing", "onward"),
        ("to5-review", 3, "two-rolls", "leap"),
        ("nine-rolls", 1, "to20-rolls", "leap"),
        ("nine-rolls", 3, "match", "leap"),
    ],
)
def test_a_leap_lands_on_a_unit_s_rolls_and_never_beyond_the_match(at, flying, lands, why):
    trail = Trail(at=f"adding-{at}", stage="adding", form=0.9, flying=flying, pitch={"quick": 1})
    journey = Journey(None, {f"level:adding-{at}"}, trail)
    assert journey.next == (LEVELS[f"adding-{lands}"], why)


def test_what_was_played_stays_open_and_a_finished_stage_opens_the_next():
    played = Journey(None, {f"level:{PATH[0].id}"}, Trail(furthest=5))
    assert [*map(played.status, PATH[:7])] == ["finished", *["open"] * 5, "locked"]
    assert played.status(TESTS["cubes"]) == "open"
    won = Journey(None, {"stage:adding"}, Trail())
    assert [*map(won.stage_status, ("adding", "taking_away", "times"))] == [
        "finished", "open", "locked",
    ]  # fmt: skip
    ended = Journey(None, {"stage:fractions"}, Trail())
    assert (ended.next, ended.best_height) == ((ENDLESS, "onward"), 0)
    assert {*map(ended.status, (ENDLESS, PATH[-1]))} == {"open"}


def test_a_struggling_child_still_has_their_warm_up_among_the_further_levels():
    last = IN_STAGE["squares"][-2]
    trail = Trail(at=last.id, stage="squares", form=0.6, pitch={"quick": 0, "rolls": 0})
    level, why = Journey("13+", (), trail).next
    assert (level.is_further, why) == (True, "warm_up")


@pytest.mark.parametrize(
    ("level", "outcome", "milestones"),
    [
        (FACTS, None, (f"level:{FACTS.id}",)),
        (MATCH, "won", ("level:brackets-match", "stage:brackets")),
        (MATCH, "lost", ()),
    ],
)
def test_the_milestones_of_a_level(level, outcome, milestones):
    result = at_level(go(level, 15, outcome=outcome).model_copy(update={"level": None}), level.id)
    assert (result.level, result.milestones) == (level.id, milestones)
