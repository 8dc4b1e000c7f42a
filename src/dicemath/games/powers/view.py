"""Who sees what in Powers. While a point is open, nothing here works out a value for anyone."""

from dataclasses import dataclass
from fractions import Fraction

from dicemath.games.curriculum.stages import comes_before_brackets
from dicemath.games.kit.answers import STRIKES
from dicemath.games.kit.protocol import Viewer
from dicemath.games.powers import calling
from dicemath.games.powers import events as ev
from dicemath.games.powers.settings import Settings
from dicemath.games.powers.state import Phase, Point, State
from dicemath.games.rolls.target_rolls import Worked
from dicemath.maths.show import show_number
from dicemath.words import Message

UNFOUND_SHOWN = 5


@dataclass(frozen=True)
class CallView:
    seat: int
    text: str
    equation: str | None
    away: str | None  # once the point is over


@dataclass(frozen=True)
class Player:
    seat: int
    score: int
    in_point: bool
    passed: bool
    failed: bool
    may_call_from: int  # later than now during another's head start, or after an empty buzz
    may_be_skipped: bool


@dataclass(frozen=True)
class Failure:
    seat: int
    reason: str
    tried: Worked | None
    message: Message | None


@dataclass(frozen=True)
class Review:
    """A point that is over."""

    winner: int | None
    reason: str
    equation: Worked | None
    best: Worked | None
    best_away: str | None
    best_was_found: bool
    unfound: tuple[Worked, ...]
    failures: tuple[Failure, ...]
    went_out: tuple[int, ...]  # by their wrong results


@dataclass(frozen=True)
class View:
    phase: Phase
    settings: Settings  # without the round code until the game is over
    number: int
    players: tuple[Player, ...]
    roller: int | None
    target_dice: tuple[int, ...] | None
    target: int | None
    dice: tuple[int, ...] | None
    plain: bool  # the keypad has no brackets or fractions
    opened_at: int | None
    calls: tuple[CallView, ...]
    leader: int | None
    second_chance: bool
    deadline: int | None
    buzz: ev.Buzzed | None
    prover: int | None
    tries_left: int | None  # the viewer's own; on a shared screen, those of whoever has buzzed
    review: Review | None
    winner: int | None
    may_retype: bool


def view(state: State, viewer: Viewer) -> View:
    point, settings, phase = state.point, state.settings, state.phase
    rolled = point.target_dice is not None or (state.started and not settings.target_dice)
    target_shown = rolled and (
        settings.show_target or len(settings.target_dice) < 2 or point.ending
    )
    scores, skippable = state.scores, _skippable(state)
    trying = viewer if isinstance(viewer, int) else point.buzz.seat if point.buzz else None
    return View(
        phase=phase,
        settings=settings if phase == "finished" else settings.model_copy(update={"code": None}),
        number=len(state.past) + 1,
        players=tuple(_player(point, s, scores[s], s in skippable) for s in state.seats),
        roller=state.roller if phase in ("choosing", "target", "dice") else None,
        target_dice=point.target_dice,
        target=settings.target_of(point.target_dice or ()) if target_shown else None,
        dice=point.dice,
        plain=_is_before_brackets(settings),
        opened_at=point.opened_at,
        calls=tuple(
            _call(state, call, viewer)
            for call in (point.calls if point.ending else point.live_calls)
        ),
        leader=point.lead.seat if point.lead else None,
        second_chance=point.failed_calls > 0,
        deadline=point.deadline,
        buzz=point.buzz,
        prover=point.prover,
        tries_left=None if trying is None else STRIKES - point.strikes(trying),
        review=_review(point, point.ending) if point.ending else None,
        winner=state.winner,
        may_retype=state.may_retype,
    )


def _is_before_brackets(settings: Settings) -> bool:
    """Never judged by the roll, or the keys would be a hint. Real dice may need anything; and
    where a new way takes the lead, every way counts.
    """
    if settings.stage:
        return comes_before_brackets(settings.stage)
    is_open = settings.real_dice or settings.mode == "equal_or_better"
    return settings.comes_before_brackets and not is_open


def _skippable(state: State) -> set[int]:
    match state.phase:
        case "choosing" | "target" | "dice" if not state.settings.real_dice:
            return {state.roller}
        case "calling":
            return calling.waited_for(state)
        case "proving" if state.point.deadline is None and state.point.prover is not None:
            return {state.point.prover}
    return set()


def _player(point: Point, seat: int, score: int, may_be_skipped: bool) -> Player:
    return Player(
        seat=seat,
        score=score,
        in_point=seat in point.may_call_from and seat not in point.out,
        passed=seat in point.passed,
        failed=any(failure.seat == seat for failure in point.failures),
        may_call_from=max(point.may_call_from.get(seat, 0), point.waits_until.get(seat, 0)),
        may_be_skipped=may_be_skipped,
    )


def _call(state: State, call: ev.Called, viewer: Viewer) -> CallView:
    point = state.point
    open_to_viewer = point.ending or state.settings.mode == "equal_or_better" or viewer == call.seat
    return CallView(
        seat=call.seat,
        text=call.text,
        equation=call.way.typeset if call.way and open_to_viewer else None,
        away=show_number(point.distance(call.value)) if point.ending else None,
    )


def _review(point: Point, ending: ev.PointEnded) -> Review:
    ways = point.roll.ways if point.roll else ()
    found = [way for way in (ending.way, *(call.way for call in point.calls)) if way]
    keys = {way.key for way in found}
    best: Fraction | None = point.roll.best if point.roll else None
    return Review(
        winner=ending.winner,
        reason=ending.reason,
        equation=Worked.of(ending.way) if ending.way else None,
        best=Worked.of(ways[0]) if ways else None,
        best_away=None if best is None else show_number(best),
        best_was_found=any(point.distance(way.value) == best for way in found),
        unfound=tuple(Worked.of(way) for way in ways if way.key not in keys)[:UNFOUND_SHOWN],
        failures=tuple(_failure(point, failure) for failure in point.failures),
        went_out=tuple(sorted(point.out)),
    )


def _failure(point: Point, failure: ev.ProofFailed) -> Failure:
    return Failure(
        seat=failure.seat,
        reason=failure.reason,
        tried=Worked.of(failure.way) if failure.way else None,
        message=next((m.message for m in point.mistakes if m.seat == failure.seat), None),
    )
