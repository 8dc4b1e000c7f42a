"""The state of a go at practice, and how events change it."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from dicemath.games.kit.protocol import Event, Mistake, OpenRoll, Standing
from dicemath.games.kit.seating import Joined, Left, Started, reseated
from dicemath.games.practice import events as ev
from dicemath.games.practice.purposes import Endless
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.target_rolls import Way

Phase = Literal["lobby", "ready", "solving", "marked", "finished"]
Tile = Literal["found", "helped", "hiding"]


@dataclass(frozen=True)
class Turn:
    """One puzzle, and what the learner has done with it."""

    puzzle: ev.Puzzle
    deadline: int | None
    found: tuple[Way, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    corrections: tuple[ev.Correction, ...] = ()
    efforts: tuple[ev.Effort, ...] = ()
    hinted: tuple[str, ...] = ()  # for each hint shown, the way that it leads to
    latest: Literal["found", "corrected", "hinted"] | None = None
    mark: ev.Marked | None = None

    def distance(self, way: Way) -> Fraction:
        return abs(way.value - self.puzzle.roll.target)

    @property
    def best_found(self) -> tuple[Way, ...]:
        return tuple(way for way in self.found if self.distance(way) == self.puzzle.roll.best)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """One for each best way, in the order found. They tell nothing of the ways themselves."""
        found: list[Tile] = ["helped" if w.key in self.hinted else "found" for w in self.best_found]
        hiding: list[Tile] = ["hiding"]
        return tuple(found + hiding * (len(self.puzzle.roll.ways) - len(found)))

    @property
    def hunt_stars(self) -> int:
        """One for the best, one for a second way, and one for every way without a hint."""
        return 3 if set(self.tiles) == {"found"} else min(len(self.best_found), 2)

    @property
    def sought(self) -> str | None:
        """The way that hints now lead to."""
        found = {way.key for way in self.found}
        return next((key for key in self.puzzle.hints if key not in found), None)

    def hints_left(self, key: str | None) -> int:
        return len(self.puzzle.hints[key]) - self.hinted.count(key) if key else 0


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple[int, ...] = ()
    started: bool = False
    turns: tuple[Turn, ...] = ()
    stopped: bool = False

    @property
    def phase(self) -> Phase:
        if self.stopped:
            return "finished"
        if not self.turns:
            return "ready" if self.started else "lobby"
        return "marked" if self.turn.mark else "solving"

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def wants_puzzle(self) -> bool:
        has_more = len(self.turns) < self.settings.length and self.lives != 0
        return self.phase in ("ready", "marked") and has_more

    @property
    def lives(self) -> int | None:
        """That are left, in a go that has them."""
        lives = self.settings.purpose.lives
        return lives and lives - sum(t.mark.ending != "solved" for t in self.turns if t.mark)

    @property
    def height(self) -> int | None:
        """In the endless run."""
        if not isinstance(purpose := self.settings.purpose, Endless):
            return None
        return purpose.start + sum(t.mark.ending == "solved" for t in self.turns if t.mark)

    @property
    def stars(self) -> int:
        """A hunt's are won way by way, since it may be left open for good."""
        if self.settings.purpose.is_hunt:
            return sum(turn.hunt_stars for turn in self.turns)
        return sum(turn.mark.stars for turn in self.turns if turn.mark)

    @property
    def ways_wanted(self) -> int:
        return len(self.turn.puzzle.roll.ways) if self.settings.mode == "ways" else 1


def moment(state: State) -> str:
    """The puzzle."""
    return str(len(state.turns))


def standing(state: State) -> Standing:
    is_open = state.phase == "solving" and state.settings.mode != "drill"
    rolls = [state.turn.puzzle.roll] if is_open else []
    return Standing(
        status="finished" if state.stopped else "playing" if state.started else "waiting",
        scores=dict.fromkeys(state.seats, state.stars),
        open_rolls=tuple(OpenRoll(dice=r.dice, target=r.target, best=r.best) for r in rolls),
    )


def apply(state: State, event: Event) -> State:
    match event:
        case Joined() | Left():
            return replace(state, seats=reseated(state.seats, event))
        case Started():
            return replace(state, started=True)
        case ev.Dealt():
            return replace(state, turns=(*state.turns, _begun(event)))
        case ev.Stopped():
            return replace(state, stopped=True)
    return replace(state, turns=(*state.turns[:-1], _record(state.turn, event)))


def _begun(dealt: ev.Dealt) -> Turn:
    clues = (*dealt.puzzle.hints,)[:1] * dealt.puzzle.clues
    return Turn(dealt.puzzle, dealt.deadline, hinted=clues, latest="hinted" if clues else None)


def _record(turn: Turn, event: Event) -> Turn:
    match event:
        case ev.Found(way=way, effort=effort):
            efforts = (*turn.efforts, effort) if effort else turn.efforts
            return replace(turn, found=(*turn.found, way), efforts=efforts, latest="found")
        case ev.Corrected(correction=correction):
            return replace(
                turn,
                corrections=(*turn.corrections, correction),
                efforts=(*turn.efforts, correction.effort),
                latest="corrected",
            )
        case Mistake():
            return replace(turn, mistakes=(*turn.mistakes, event))
        case ev.Hinted(way=key):
            return replace(turn, hinted=(*turn.hinted, key), latest="hinted")
        case ev.Marked():
            return replace(turn, mark=event, deadline=None)
    raise TypeError(event)
