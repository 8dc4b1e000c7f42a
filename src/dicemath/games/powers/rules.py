"""The course of a point of Powers: which move is judged how, and what follows from it."""

from collections.abc import Sequence
from functools import partial

from dicemath.games.curriculum import stages
from dicemath.games.kit.challenge import unstacked
from dicemath.games.kit.protocol import SECOND, Action, Due, Event, after, played_out
from dicemath.games.kit.seating import Join, Leave, Start, decide_seating
from dicemath.games.powers import calling, moves, proving
from dicemath.games.powers import events as ev
from dicemath.games.powers.settings import SEATS, Settings
from dicemath.games.powers.state import State, apply
from dicemath.games.rolls import tiles
from dicemath.games.rolls.fresh_rolls import Questions, fresh_throw, questions_of
from dicemath.games.rolls.target_rolls import Throw, solved
from dicemath.maths.dice import check_faces, numbered
from dicemath.words import DiceMathError, msg

_NOT_NOW = {
    "lobby": msg("The game hasn't started yet."),
    "choosing": msg("Wait for the dice."),
    "dealing": msg("The dice are on their way."),
    "target": msg("Wait for the dice."),
    "dice": msg("Wait for the dice."),
    "calling": msg("Calls are still open."),
    "proving": msg("Calling is over for now."),
    "scored": msg("This point is over."),
    "finished": msg("The game is over."),
}


def decide(state: State, action: Action) -> list[Event]:
    return played_out(state, _judge(state, action), apply, partial(_follows, at=action.at))


def due(state: State) -> Due | None:
    point = state.point
    if state.phase == "dealing":
        real = (point.target_dice or (), point.dice) if point.dice else None
        played = questions_of(past.roll for past in state.past)
        settings = state.settings
        if point.large is not None:
            settings = settings.model_copy(update={"large": point.large})
        return Due(0, partial(_deal, settings, len(state.past), played, real))
    deadline = point.buzz.until if point.buzz else point.deadline
    return None if deadline is None else Due(deadline, moves.TimeUp())


def _deal(
    settings: Settings, number: int, played: Questions, real: Throw | None, seed: str
) -> moves.Deal:
    # Equal or Better must know when no way is left; otherwise only the review lists any.
    limit = 100 if settings.mode == "equal_or_better" else 20
    seed, sent = unstacked(seed)
    if dice := sent.get(f"dice {number}"):
        real = sent.get(f"target {number}", ()), dice
    if settings.stage:
        throw: Throw | None = stages.pitched(
            settings.stage, settings, stages.MATCH_PITCH, f"{seed}/{number}", played
        )
    else:
        throw = real or fresh_throw(settings, seed, number, played)
    try:
        return moves.Deal(roll=solved(settings, throw, limit) if throw else None)
    except DiceMathError:
        return moves.Deal(roll=None)


def _judge(state: State, action: Action) -> Sequence[Event]:
    move, at = action.move, action.at
    match state.phase, move:
        case _, Join() | Leave() | Start():
            return [decide_seating(move, at, state.seats, SEATS, state.started)]
        case "choosing", moves.ChooseLarge(large=large):
            _require_roller(state, action.seat)
            return [ev.LargeChosen(large=large)]
        case "choosing", moves.Skip(seat=seat):
            _require_roller(state, seat)
            return [ev.LargeChosen(large=state.settings.large)]
        case "dealing", moves.Deal(roll=roll):
            if roll is None:
                return [ev.PointEnded(winner=None, way=None, reason="no_equation")]
            return [ev.Dealt(roll=roll)]
        case "target" | "dice", moves.RollDice(faces=faces):
            return [_roll(state, action.seat, faces)]
        case "target" | "dice", moves.Skip(seat=seat) if not state.settings.real_dice:
            return [_roll(state, seat, ())]
        case _, moves.Retype():
            if not state.may_retype:
                raise DiceMathError("not_now", msg("There is no typed roll to correct."))
            return [ev.RollWithdrawn()]
        case "calling", (
            moves.Call()
            | moves.Pass()
            | moves.Buzz()
            | moves.Unbuzz()
            | moves.Skip()
            | moves.TimeUp()
        ):
            return calling.judge_move(state, action)
        case "proving", moves.Prove() | moves.GiveUp() | moves.Skip() | moves.TimeUp():
            return proving.judge_move(state, action)
        case "scored", moves.NextPoint():
            return [ev.PointBegun()]
    raise DiceMathError("not_now", _NOT_NOW[state.phase])


def _roll(state: State, seat: int | None, faces: tuple[int, ...]) -> Event:
    settings, for_target = state.settings, state.phase == "target"
    # Any seat may type real dice in, since a person must roll them for a bot.
    if settings.real_dice and for_target:
        require_target(settings, faces)
    elif settings.real_dice:
        require_dice(settings, faces)
    else:
        _require_roller(state, seat)
        faces = state.point.dealt.target_dice if for_target else state.point.dealt.dice
    return ev.TargetRolled(faces=faces) if for_target else ev.DiceRolled(faces=faces)


def _require_roller(state: State, seat: int | None) -> None:
    if seat != state.roller:
        raise DiceMathError("not_your_turn", msg("It's somebody else's turn to roll."))


def require_dice(settings: Settings, faces: tuple[int, ...]) -> None:
    if settings.tiles:
        tiles.refuse_impossible(faces)
    else:
        # The boxed game's scoring dice have no 1, but most people have only ordinary dice.
        check_faces(faces, [(*die, *numbered(6)) for die in settings.scoring_dice])


def require_target(settings: Settings, faces: tuple[int, ...]) -> None:
    if settings.target != "range":
        # Lively rolls leave the 1 off the blue die, but a real one has it.
        blue, *red = settings.target_dice
        check_faces(faces, ((1, *blue), *red), (msg("Blue die"), msg("Red die")))
    elif len(faces) != 1 or faces[0] not in settings.target_dice[0]:
        least, most = settings.lowest_target, settings.highest_target
        message = msg("The target is a number from {least} to {most}.", least=least, most=most)
        raise DiceMathError("bad_dice", message)


def _follows(state: State, at: int) -> Event | None:
    """What must happen next without anybody acting."""
    point, settings = state.point, state.settings
    match state.phase:
        # Choosing the tiles has taken the place of rolling.
        case "target" if point.large is not None:
            return ev.TargetRolled(faces=point.dealt.target_dice)
        case "dice" if point.large is not None:
            return ev.DiceRolled(faces=point.dealt.dice)
        case "dealing" if point.roll:
            longest = max(map(settings.head_start, state.seats))
            starts = {s: at + (longest - settings.head_start(s)) * SECOND for s in state.seats}
            return ev.CallingOpened(
                at=at,
                may_call_from=starts,
                deadline=after(max(starts.values()), settings.roll_seconds),
            )
        case "calling" if calling.is_over(state):
            return calling.close(state, at)
        case "proving" if point.failures and point.failures[-1].seat == point.prover:
            return proving.ask_next(state, at)
        case "scored":
            for seat, score in state.scores.items():
                if score >= settings.points_to_win:
                    return ev.GameWon(seat=seat)
    return None
