"""Which level comes next, after goes that went well or badly."""

from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest

from dicemath.coach.record import trail
from dicemath.coach.record.journey import Journey, at_level
from dicemath.coach.record.results import Result, Trial
from dicemath.games.curriculum import stages
from dicemath.games.curriculum.levels import IN_STAGE, PLACE, TESTS, leading_to


class Walker:
    def __init__(self, age=None):
        self.age, self.trail, self.milestones = age, trail.Trail(), set()

    @property
    def journey(self):
        return Journey(self.age, self.milestones, self.trail)

    def go(self, share):
        level, why = self.journey.next
        right = round(share * level.length)
        trials = (Trial(target=None, dice=(), right=("",), stars=3),) * right
        outcome = "won" if level.family == "game" and share > 0.5 else None
        result = Result(
            kind="practice", finished=True, score=3 * right, trials=trials, outcome=outcome
        )
        self.trail.add(result := at_level(result, level.id))
        self.milestones.update(result.milestones)
        return level, why


def test_one_who_never_slips_leaps_but_plays_every_match():
    walker, played = Walker(), []
    while not walker.journey.has_ended:
        played.append(walker.go(1)[0])
        assert walker.journey.status(walker.journey.next[0]) == "open"
    assert [level.stage for level in played if level.kind == "match"] == list(TESTS)
    assert sum(level.stage == "adding" for level in played) < 10


def test_a_bad_go_brings_earlier_levels_and_then_the_same_one_again():
    walker = Walker("9-10")
    hard, _ = walker.go(0.6)
    earlier, why = walker.go(1)
    assert why == "warm_up" and PLACE[earlier.id] < PLACE[hard.id]
    assert walker.journey.next == (hard, "again")
    assert walker.trail.pitch_for(hard) < trail.FIRST_PITCH


def test_a_strong_child_is_stretched_in_a_few_goes_and_then_plays_every_level():
    walker = Walker("11-12")
    for _ in range(12):
        walker.go(1)
    assert walker.trail.pitch["quick"] == stages.TOP_PITCH
    assert walker.trail.pitch["rolls"] > stages.STRETCHED
    walker.go(0.87)
    places = [PLACE[walker.go(share)[0].id] for share in (1, 0.87, 0.87) * 8]
    assert {later - place for place, later in pairwise(places)} <= {0, 1}


def test_rolls_that_are_failed_even_with_clues_bring_quick_questions():
    walker = Walker("9-10")
    while walker.journey.next[0].kind != "rolls":
        walker.go(0.87)
    walker.go(0.6)
    level, why = walker.journey.next
    assert (level.family, why) == ("quick", "warm_up")


def test_a_level_that_stays_too_hard_is_gone_round_and_stays_open():
    walker = Walker("9-10")
    hard = walker.journey.next[0]
    for _ in range(30):
        level, why = walker.journey.next
        if why == "onward" and level is not hard:
            break
        walker.go(0.6 if level is hard else 1)
    assert (PLACE[level.id], walker.journey.status(hard)) == (PLACE[hard.id] + 1, "open")


@pytest.mark.parametrize(("pitch", "goes_round"), [(0, True), (1, False)])
def test_one_who_struggles_goes_round_the_further_levels_and_never_meets_them(pitch, goes_round):
    walker = Walker("13+")
    own = [level for level in IN_STAGE["squares"][:-1] if not level.is_further]
    walker.milestones = {f"level:{level.id}" for level in own}
    walker.trail.pitch = {"quick": pitch, "rolls": pitch}
    level = walker.journey.next[0]
    assert (level.kind == "match", level.is_further) == (goes_round, not goes_round)
    assert not any(each.is_further for each in leading_to(IN_STAGE["cubes"][0]))


@pytest.mark.parametrize(("warm_below", "misses"), [(trail._WARM_BELOW, False), (0, True)])
def test_the_simulation_can_tell_a_journey_with_no_warm_ups(monkeypatch, warm_below, misses):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "benchmarks")
    monkeypatch.setattr(trail, "_WARM_BELOW", warm_below)
    run = import_module("journey").run_of(6, "weak").play(80)
    assert ("too hard" in run.misses()) == misses
