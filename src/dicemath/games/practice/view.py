"""What the learner sees. The answer key and the hints not yet asked for stay behind."""

from dataclasses import dataclass
from typing import Self

from dicemath.games.kit.protocol import Viewer
from dicemath.games.practice import events as ev
from dicemath.games.practice.settings import Settings
from dicemath.games.practice.state import Phase, State, Tile, Turn
from dicemath.games.rolls.target_rolls import TargetKind, Worked
from dicemath.maths.rules import Use
from dicemath.maths.show import show_number
from dicemath.words import Message

UNFOUND_SHOWN = 4  # but all of them, to one who was looking for every way


@dataclass(frozen=True)
class CorrectionView:
    tried: Worked
    stated: str
    advice: Message | None
    working: tuple[str, ...]

    @classmethod
    def of(cls, shown: ev.Correction) -> Self:
        return cls(Worked.of(shown.way), shown.stated, shown.advice, shown.working)


@dataclass(frozen=True)
class MarkView:
    ending: ev.Ending
    stars: int
    best_away: str
    unfound: tuple[Worked, ...]


@dataclass(frozen=True)
class PuzzleView:
    kind: TargetKind
    ops: str
    use: Use
    whole: bool
    plain: bool  # its keypad has no brackets or fractions
    target_dice: tuple[int, ...]
    target: int | None  # in the drill, not until it is answered
    dice: tuple[int, ...]
    again: bool
    deadline: int | None
    found: tuple[Worked, ...]
    away: str | None  # of the latest found
    ways_wanted: int
    hints: tuple[Message, ...]
    hints_left: int | None  # None in a go that gives none
    correction: CorrectionView | None
    latest: str | None
    mark: MarkView | None


@dataclass(frozen=True)
class HuntView:
    tiles: tuple[Tile, ...]
    stars: int
    best: tuple[Worked, ...]  # the best ways that have been found


@dataclass(frozen=True)
class View:
    phase: Phase
    settings: Settings
    title: Message
    subtitle: Message | None
    number: int
    length: int
    stars: tuple[int, ...]  # for each puzzle that is over
    answers: tuple[Worked, ...]  # a best one for each of those, their own if they found it
    puzzle: PuzzleView | None
    hunt: HuntView | None
    lives: int | None
    height: int | None


def view(state: State, viewer: Viewer) -> View:
    over = [(turn, turn.mark) for turn in state.turns if turn.mark]
    is_hunt = bool(state.settings.purpose.is_hunt and state.turns)
    return View(
        phase=state.phase,
        settings=state.settings,
        title=state.settings.title,
        subtitle=state.settings.purpose.subtitle,
        number=len(state.turns),
        length=state.settings.length,
        stars=tuple(mark.stars for _, mark in over),
        answers=tuple(Worked.of((turn.best_found or turn.puzzle.roll.ways)[0]) for turn, _ in over),
        puzzle=_puzzle(state) if is_hunt or (state.turns and not state.stopped) else None,
        hunt=_hunt(state.turn) if is_hunt else None,
        lives=state.lives,
        height=state.height,
    )


def _hunt(turn: Turn) -> HuntView:
    return HuntView(turn.tiles, turn.hunt_stars, tuple(map(Worked.of, turn.best_found)))


def _puzzle(state: State) -> PuzzleView:
    turn, roll = state.turn, state.turn.puzzle.roll
    rolls = state.settings.maths.rolls
    return PuzzleView(
        kind=rolls.target,
        ops=rolls.ops,
        use=rolls.use,
        whole=rolls.whole,
        plain=state.settings.comes_before_brackets and roll.has_plain_way,
        target_dice=roll.target_dice,
        target=roll.target if turn.mark or state.settings.mode != "drill" else None,
        dice=roll.dice,
        again=turn.puzzle.again,
        deadline=turn.deadline,
        found=tuple(map(Worked.of, turn.found)),
        away=show_number(turn.distance(turn.found[-1])) if turn.found else None,
        ways_wanted=state.ways_wanted,
        hints=_hints(turn),
        hints_left=turn.hints_left(turn.sought) if state.settings.purpose.gives_hints else None,
        correction=CorrectionView.of(turn.corrections[-1]) if turn.latest == "corrected" else None,
        latest=turn.latest,
        mark=_mark(turn, turn.mark) if turn.mark else None,
    )


def _hints(turn: Turn) -> tuple[Message, ...]:
    """Those asked for; or all, once the puzzle is over, to show how it could have been done."""
    if not turn.sought:
        return ()
    hints = turn.puzzle.hints[turn.sought]
    # Only the last clue is shown: the first step and the last would together be the answer.
    return (
        hints
        if turn.mark
        else hints[max(turn.puzzle.clues - 1, 0) : turn.hinted.count(turn.sought)]
    )


def _mark(turn: Turn, mark: ev.Marked) -> MarkView:
    roll, found = turn.puzzle.roll, {way.key for way in turn.found}
    unfound = tuple(Worked.of(way) for way in roll.ways if way.key not in found)
    most = None if mark.mode == "ways" else UNFOUND_SHOWN
    return MarkView(mark.ending, mark.stars, show_number(roll.best), unfound[:most])
