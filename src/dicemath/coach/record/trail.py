"""How a learner's goes at the journey's levels have gone lately: what the next go is pitched by."""

from dataclasses import dataclass, field

from dicemath.coach.record.results import Result
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.levels import (
    IN_STAGE,
    LEVELS,
    PATH,
    PLACE,
    Family,
    Level,
    leading_to,
)
from dicemath.games.curriculum.stages import (
    FAR_STRETCHED,
    GENTLE,
    STRETCHED,
    TOP_PITCH,
    UNAIDED,
    top_pitch,
)

AIM = 0.8
"""The share of answers, right first time, that the pitch steers towards."""

FIRST_PITCH, _TEST_PITCH = 0.5, 0.7
_PITCHED: tuple[Family, ...] = ("quick", "rolls")
_PLAIN = ("facts", "review")
_GENTLER = 0.4  # less pitch, for a warm-up or something new
_SURE_OF_ANY_UNIT = 2.5  # the pitch from which a new unit is no gentler
_SURE_OF_SMALL_SUMS = 0.85  # the pitch from which the stages that never stretch are easy
_BEHIND_BELOW, _INTO_FOOTING = 0.77, 0.15  # their footing; and the latest go's weight in it
_BACK_WHEN_BEHIND = 3  # levels of rolls
_MOSTLY_UNAIDED = 0.7  # the pitch at which most of a go's rolls have no clues
_ROLLS_AHEAD = 0.6  # of the pitch of quick questions, at most: a roll needs its facts
_WARM_UPS_AHEAD = 1  # of the pitch of rolls, at most
_WHEN_FLYING, _MOST_WHEN_FLYING = 0.3, 0.9  # more pitch, for each further go in a row
_LONGEST_STRIDE = 0.7  # in pitch, from one stretched go to the next
_BOLD_GAIN = 2  # stretching has a long way to go
_FLOORED_BELOW, _SHAKEN_BELOW, _WARM_BELOW, _FLYING_FROM = 0.68, 0.7, 0.78, 0.9  # of their form
_AT_EASE_FROM = 0.84  # the form at which a new unit need be no gentler
_AFTER_A_SETBACK = 0.69  # their form at most, which brings a quick warm-up
_WHEN_FLOORED = 0.67  # the same, even for one who is stretched
_A_BAD_GO = 0.6  # its share right, at most
_ENDED_EARLY = 0.5  # the share that a go counts as, at least: most of it was never asked
_LATEST_GO = 0.3  # its weight in their form
_NEAREST_BACK = 4  # levels
_FURTHEST_FOR_A_MATCH, _BACK_FOR_A_LOSS = 25, 8  # levels of rolls
_MOST_TRIES, _TRIES_AT_A_BOARD = 7, 2  # after which they go round a level
_LONGEST_LEAP = 3  # units
_NO_LUCK = 4  # goes in a row with hardly a slip: fewer come by chance to one who is at their edge
_A_LONG_LEAP = 5  # levels
_FIRST_PACE, _PACES = 30, (8, 45)
_AFTER_A_WIN, _AFTER_A_LOSS = 0.85, 1.4


def first_time(level: Level, result: Result) -> int:
    """How many were right. Of a level's own rolls, only those with no slip and no hint count."""
    if level.family == "rolls":
        return sum(trial.stars == 3 for trial in result.trials)
    return sum(bool(trial.right) for trial in result.trials)


def is_passed(level: Level, result: Result) -> bool:
    if level.kind == "endless" or not result.finished:
        return False
    if level.kind == "match":
        return result.outcome == "won"
    # A board can be lost by the luck of the dice, so making its numbers is enough.
    score = result.score if level.family == "rolls" else first_time(level, result)
    return score >= level.needs or result.outcome == "won"


def _next_rung(family: Family, pitch: float) -> float:
    """A go with clues or small numbers says little of how they would do far beyond it."""
    if family == "rolls" and pitch < _MOSTLY_UNAIDED:
        return _MOSTLY_UNAIDED if pitch < UNAIDED else STRETCHED
    return FAR_STRETCHED if pitch <= STRETCHED else pitch + _LONGEST_STRIDE


@dataclass
class Trail:
    at: str | None = None  # the level that they last set out to pass
    tries: int = 0  # failed goes at it
    furthest: int = 0  # the place of the furthest level played
    gone_round: int = -1  # the place of the last one that was too hard for now
    form: float = AIM  # their share right, with the latest goes counting most
    flying: int = 0  # goes in a row with hardly a slip
    back: int = _NEAREST_BACK  # how many levels behind them their warm-ups lie
    warm_ups: int = 0
    struggled_at_rolls: bool = False  # in their latest go
    footing: float = AIM  # like their form, but slower, and without the warm-ups that restore that
    pitch: dict[Family, float] = field(default_factory=dict)
    rolled: Idea | None = None  # the stage whose rolls they last set out to pass
    unaided: int = 0  # the place of the last level of rolls that they passed with few clues
    pace: int = _FIRST_PACE  # the seconds that a match's bot takes over a roll
    # From before there were levels: the stars of each stage's puzzles, and the stage last played.
    stage_stars: dict[Idea, int] = field(default_factory=dict)
    stage: Idea | None = None

    def pitch_for(self, level: Level) -> float:
        """A test is not made to suit."""
        if level.kind == "test":
            return _TEST_PITCH
        pitch = self.pitch.get(level.family, FIRST_PITCH)
        if level.family == "rolls":
            pitch = min(pitch, self.pitch.get("quick", FIRST_PITCH) + _ROLLS_AHEAD)
        if self._is_new_idea(level):
            pitch = min(pitch - _GENTLER, max(pitch / 2, STRETCHED - _GENTLER))
        elif level is self.warm_up:
            pitch = min(pitch - _GENTLER, self.pitch.get("rolls", FIRST_PITCH) + _WARM_UPS_AHEAD)
        elif pitch < _SURE_OF_ANY_UNIT and self._is_new(level, pitch):
            is_of_powers = level.family == "quick" and level.unit.sums[0][1] == "^"
            pitch = min(pitch - _GENTLER, pitch / 2 if is_of_powers else pitch)
        return min(max(round(pitch, 2), 0), top_pitch(level.stage))

    def _is_new_idea(self, level: Level) -> bool:
        """A stage's first rolls, or its first quick questions."""
        met = self.rolled if level.family == "rolls" else LEVELS.get(self.at or "", level).stage
        return met != level.stage

    def _is_new(self, level: Level, pitch: float) -> bool:
        """Rolls after a long leap, or a unit's first quick questions."""
        at = LEVELS.get(self.at or "", level)
        if level.family == "rolls":
            return PLACE.get(level.id, 0) - PLACE.get(at.id, 0) > _A_LONG_LEAP
        # One who flies through 45 + 56 may never have met 15².
        is_a_risk = pitch > (STRETCHED if top_pitch(level.stage) == TOP_PITCH else FAR_STRETCHED)
        is_at_ease = self.flying or self.form >= _AT_EASE_FROM or self.has_outgrown
        return at.unit is not level.unit and (is_a_risk or not is_at_ease)

    @property
    def warm_up(self) -> Level | None:
        """An earlier level, until their form is good again. After a bad go it is plain facts."""
        needed_below = _FLOORED_BELOW if self.is_stretched or self.has_outgrown else _WARM_BELOW
        if not self.at or self.form >= needed_below or not PLACE[self.at]:
            return None
        before = leading_to(LEVELS[self.at])
        place = max(len(before) - self.back, 0) + self.warm_ups % _NEAREST_BACK
        earlier = reversed(before[: place + 1])
        is_tired = self.form < _SHAKEN_BELOW or self.struggled_at_rolls
        kinds = _PLAIN if is_tired else (*_PLAIN, "missing", "rolls")
        return next(level for level in earlier if level.kind in kinds)

    def rolls_for(self, match: Level) -> Level:
        """Whose rolls a match is played with. It has no hints, so after a loss they are earlier."""
        earlier = [level for level in leading_to(match) if level.kind == "rolls"]
        sure = [level for level in earlier if PLACE[level.id] <= self.unaided]
        losses = self.tries if self.at == match.id else 0
        # It is a race, so even one who is sure of them all has rolls that are a little easier.
        place = min(max(len(sure) - 1, len(earlier) - _FURTHEST_FOR_A_MATCH), len(earlier) - 2)
        return earlier[: max(place - _BACK_FOR_A_LOSS * losses, 1)][-1]

    def dice_for(self, level: Level) -> Level:
        """Whose dice a go at rolls has. Clues are no help to one who lacks the facts."""
        if level.kind != "rolls" or not self.is_behind:
            return level
        rolls = [each for each in IN_STAGE[level.stage] if each.kind == "rolls"]
        return rolls[max(rolls.index(level) - _BACK_WHEN_BEHIND, 0)]

    def board_for(self, level: Level) -> Level:
        """Whose board it is played on. It has no clues, so one who needs them all goes back."""
        earlier = [each for each in leading_to(level) if each.stage != level.stage]
        needs_clues = self.pitch.get("rolls", 1) < GENTLE
        return earlier[-1] if earlier and (self.is_behind or needs_clues) else level

    @property
    def is_stretched(self) -> bool:
        """Whether they are so far beyond the units' own questions that most warm-ups bore them."""
        is_sure = self.pitch.get("quick", 0) >= _SURE_OF_ANY_UNIT
        return is_sure and self.pitch.get("rolls", 0) >= UNAIDED

    @property
    def has_outgrown(self) -> bool:
        """Whether they are sure of the sums of a stage that never stretches."""
        is_small = self.stage is not None and top_pitch(self.stage) == STRETCHED
        return is_small and self.pitch.get("quick", 0) >= _SURE_OF_SMALL_SUMS and not self.is_behind

    @property
    def is_behind(self) -> bool:
        """Whether new levels keep proving hard, though they are not being stretched."""
        return self.footing < _BEHIND_BELOW and self.pitch.get("quick", 0) <= STRETCHED

    @property
    def is_struggling(self) -> bool:
        """Whether they need the gentlest questions there are, and clues for every roll."""
        return self.pitch.get("quick", 1) < GENTLE and self.pitch.get("rolls", 1) < UNAIDED

    @property
    def leap(self) -> int:
        """How many units to jump. What can still be stretched is not too easy, and is played."""
        top = top_pitch(self.stage) if self.stage else STRETCHED
        in_a_row = _NO_LUCK if top == TOP_PITCH else 1
        can_stretch = {of for of in _PITCHED if top > max(STRETCHED, self.pitch.get(of, 0))}
        if self.has_outgrown and self.form >= _AT_EASE_FROM:
            return min(max(self.flying, 1), _LONGEST_LEAP)
        if "quick" in can_stretch or self.form < _FLYING_FROM or self.flying < in_a_row:
            return 0
        return min(self.flying, 1 if can_stretch else _LONGEST_LEAP)

    def add(self, result: Result) -> None:
        level = LEVELS.get(result.level or "")
        if not level:
            if stage := result.stage:
                stars = result.score if result.kind == "practice" else 0
                self.stage_stars[stage] = self.stage_stars.get(stage, 0) + stars
                self.stage = stage
        elif result.finished and level.kind != "endless":
            self._add_go(level, result, is_passed(level, result))

    def _add_go(self, level: Level, result: Result, passed: bool) -> None:
        if level.kind == "test":
            if passed:
                self.at, self.tries, self.stage = None, 0, level.stage
            return
        is_warm_up, share = level is self.warm_up, first_time(level, result) / level.length
        is_hard_to_repeat = level.family != "quick" or share <= _A_BAD_GO
        self.furthest = max(self.furthest, PLACE[level.id])
        if level.family != "game":
            self._weigh(level, share, is_warm_up)
        elif level.kind == "match":
            pace = self.pace * (_AFTER_A_WIN if passed else _AFTER_A_LOSS)
            self.pace = round(min(max(pace, _PACES[0]), _PACES[1]))
        if is_hard_to_repeat and not passed and not is_warm_up:
            was_floored = level.family != "game" and share < _ENDED_EARLY
            self.form = min(self.form, _WHEN_FLOORED if was_floored else _AFTER_A_SETBACK)
        elif level.kind == "match":
            self.form = max(self.form, AIM)
        if is_warm_up:
            return
        self.tries = 0 if passed else self.tries + 1 if level.id == self.at else 1
        self.at, self.stage = level.id, level.stage
        most = _TRIES_AT_A_BOARD if level.family == "game" else _MOST_TRIES
        if self.tries >= most and level.kind != "match":
            self.tries, self.gone_round = 0, PLACE[level.id]

    def _weigh(self, level: Level, share: float, is_warm_up: bool) -> None:
        pitch, dice = self.pitch_for(level), self.dice_for(level)
        if level.family == "quick":
            share = max(share, _ENDED_EARLY)
        self.form = round(self.form + _LATEST_GO * (share - self.form), 3)
        self.struggled_at_rolls = level.family == "rolls" and share <= _A_BAD_GO
        self.flying = self.flying + 1 if share >= _FLYING_FROM and not is_warm_up else 0
        if is_warm_up:
            self.warm_ups += 1
            further = 4 if share < AIM else -1 if share > AIM else 0
            self.back = min(max(self.back + further, _NEAREST_BACK), len(PATH))
            was_meant_to_be_easy = pitch <= UNAIDED and share > AIM
            if level.family in self.pitch and not was_meant_to_be_easy:
                pitched = self.pitch[level.family] + share - AIM
                self.pitch[level.family] = round(min(max(pitched, 0), top_pitch(level.stage)), 2)
        else:
            self.footing = round(self.footing + _INTO_FOOTING * (share - self.footing), 3)
            is_bold = pitch > (UNAIDED if level.family == "quick" else STRETCHED)
            rise = (share - AIM) * (_BOLD_GAIN if is_bold else 1)
            pitched = pitch + rise + min(_WHEN_FLYING * max(self.flying - 1, 0), _MOST_WHEN_FLYING)
            if share >= _FLYING_FROM:  # so that a run of new units, each gentler, holds nobody back
                pitched = max(pitched, min(self.pitch.get(level.family, 0), pitch + _GENTLER * 2))
            most = _next_rung(level.family, pitch)
            self.pitch[level.family] = round(min(max(pitched, 0), most, top_pitch(level.stage)), 2)
            if level.family == "rolls":
                self.rolled = level.stage
                if pitch >= _MOSTLY_UNAIDED and share >= AIM:
                    self.unaided = PLACE[dice.id]
