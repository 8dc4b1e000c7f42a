"""The course of a lesson: which move is judged how."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import cycle
from typing import Any

from dicemath.games.classroom import corrections, dealing, moves, register, scoring
from dicemath.games.classroom import events as ev
from dicemath.games.classroom.rounds import Round
from dicemath.games.classroom.settings import SEATS, Settings
from dicemath.games.classroom.state import State
from dicemath.games.classroom.stints import pupil_gone
from dicemath.games.classroom.together import rules as together
from dicemath.games.classroom.together.events import TogetherPutAway
from dicemath.games.classroom.together.moves import AnswerFacts, Begin, PlayTogether, PutAway
from dicemath.games.kit.answers import judge_answer, mistake
from dicemath.games.kit.protocol import SECOND, Action, Due, Event, Mistake, after
from dicemath.games.kit.seating import Forget, Join, Leave, Register, Start, decide_seating
from dicemath.games.kit.tries import refuse_repeat
from dicemath.games.rolls.fresh_rolls import questions_of
from dicemath.games.rolls.target_rolls import BIGGEST_TARGET, Roll, Way
from dicemath.maths.codes import Luck
from dicemath.maths.equation import equation_in
from dicemath.maths.referee import judge, read
from dicemath.maths.rules import Rules
from dicemath.maths.show import raised
from dicemath.words import DiceMathError, msg

Signature = dict[str, Any]  # the fields of an attempt that say whose it is

_NOT_NOW = {
    "lobby": msg("The lesson hasn't started yet."),
    "typing": msg("Wait for the dice."),
    "dealing": msg("The dice are on their way."),
    "open": msg("This round is still open."),
    "closed": msg("This round is over."),
    "finished": msg("The lesson is over."),
}


_MOVING_ON = (Start, moves.NextRound, moves.Pair, moves.Finish, PutAway)


def decide(state: State, action: Action) -> Sequence[Event]:
    move, activity = action.move, state.activity
    if isinstance(move, AnswerFacts):
        return together.answered(state.activities, state, action, move)
    if activity and not activity.ending:
        if (events := together.decide(activity, state, action)) is not None:
            return events
        if isinstance(move, moves.Finish):
            ending = [together.end(activity, state), TogetherPutAway()]
            return ending if state.finished else [*ending, ev.Finished()]
        if isinstance(move, (*_MOVING_ON, PlayTogether, Begin)):
            raise DiceMathError("not_now", _NOT_NOW["open"])
    elif activity and isinstance(move, _MOVING_ON):
        return [TogetherPutAway(), *_decide(state, action)]
    return _decide(state, action)


def _decide(state: State, action: Action) -> Sequence[Event]:
    move, at = action.move, action.at
    if state.pairing and isinstance(move, Start | moves.NextRound | PlayTogether):
        raise DiceMathError("not_now", msg("Stop the tables first."))
    match state.phase, move:
        case "open", moves.Answer(text=text) if action.seat is not None:
            return [_answer(state, action.seat, text, at, _signature(state, action))]
        case _, Join():
            return [decide_seating(move, at, state.seats, SEATS, started=False)]
        case _, Leave() if state.sittings or state.activities or state.stints.corrections:
            # A table or a correction knows its number, so nobody else may be given it.
            raise DiceMathError("started", msg("This game has already started."))
        case _, Forget(seat=seat):
            return [ev.Forgotten(seat=seat)]
        case _, moves.Correct(correction=correction):
            return corrections.correct(state, correction)
        case _, moves.UndoCorrection(number=number):
            return corrections.undo(state, number)
        case _, moves.Strike():
            return corrections.strike(state, move)
        case _, Leave() | Start():
            return [decide_seating(move, at, state.seats, SEATS, state.started)]
        case _, Register():
            return register.call(state.stints, move)
        case _, moves.TeamUp(seat=seat, joins=joins):
            return register.team_up(state.stints, seat, joins)
        case _, moves.LeaveTeam() if action.seat is not None:
            return register.team_up(state.stints, action.seat, None)
        case _, moves.AskToJoin(joins=joins) if action.seat is not None:
            return register.ask(state.stints, action.seat, joins)
        case _, moves.ReplyToAsker() if action.seat is not None:
            return register.reply(state.stints, action.seat, move)
        case _, moves.GiveTime(seat=seat, seconds=seconds):
            if seat not in state.seats:
                raise pupil_gone()
            return [ev.TimeGiven(seat=seat, seconds=seconds)]
        case _, moves.SetGroup(seat=seat, group=group):
            is_news = state.groups.get(seat, "core") != group
            return [ev.Grouped(seat=seat, group=group)] if is_news else []
        case "lobby" | "closed" | "finished", moves.Pair(pairing=pairing, walk=walk):
            return [ev.Paired(pairing=pairing, walk=walk or state.walk)]
        case "lobby" | "closed" | "finished", PlayTogether(kind=kind):
            if kind == "race" and not state.present:
                raise DiceMathError("too_few", msg("The race and pairs need pupils with devices."))
            return []
        case "lobby" | "closed" | "finished", Begin(task=task):
            return [together.begin(state, task, at)]
        case _, PutAway():
            return []
        case "typing", moves.TypeRoll():
            return [_typed(state.settings, move)]
        case _, moves.Retype():
            if not state.may_retype:
                raise DiceMathError("not_now", msg("There is no typed roll to correct."))
            return [ev.RollWithdrawn()]
        case "dealing", moves.Deal(roll=roll):
            return [_opened(state, roll, move, at) if roll else ev.RollFailed()]
        case "open", moves.SendHint(seats=seats):
            return _hinted(state, seats)
        case "open", moves.CallOut(text=text):
            equation = judge(text, state.current.opening.roll.dice, state.settings.rules).equation
            return [_new_way(state, ev.CLASS, text, Way.of(equation), at, {})]
        case "open", moves.AddTime(seconds=seconds):
            return [ev.ClockSet(deadline=max(state.current.deadline or 0, at) + seconds * SECOND)]
        case "open", moves.StopClock():
            return [ev.ClockSet(deadline=None)]
        case "open", moves.CloseRound() | moves.TimeUp():
            return [scoring.close(state)]
        case "closed", moves.Show(slide=slide):
            return [ev.Shown(slide=slide)]
        case "closed", moves.Reveal(place=place):
            places = range(len(scoring.ways_missed(state.current)))
            return [ev.Revealed(places=tuple(p for p in places if place in (None, p)))]
        case "closed", moves.NextRound():
            more = len(state.closed_rounds) < state.settings.rounds
            return [ev.RoundBegun() if more else ev.Finished()]
        case "open", moves.Finish() if state.current.attempts:
            return [scoring.close(state), ev.Finished()]
        case phase, moves.Finish() if phase != "finished":
            return [ev.Finished()]
    raise DiceMathError("not_now", _NOT_NOW[state.phase])


def due(state: State) -> Due | None:
    if activity := state.open_activity:
        return together.due(activity, state)
    if state.phase == "dealing":
        played = questions_of(round.opening.roll for round in state.past)
        asked = state.settings, len(state.past), played, state.typed
        return Due(0, partial(dealing.deal, *asked, state.in_groups and bool(state.present)))
    # With no devices, the answers are called out once the time is up, so the round stays open.
    if state.phase != "open" or state.current.deadline is None or not state.present:
        return None
    extra = (seconds for seat, seconds in state.extra_seconds.items() if seat in state.present)
    return Due(state.current.deadline + max(extra, default=0) * SECOND, moves.TimeUp())


def _opened(state: State, roll: Roll, deal: moves.Deal, at: int) -> ev.RoundOpened:
    """Each group's hands go round it in a new order, so that no two pupils keep sharing one.

    A team plays the dice of the pupil whom the others joined.
    """
    held: dict[int, ev.Holding] = {}
    for group, pool in deal.hands.pools.items() if deal.hands else ():
        seats = (seat for seat in state.seats if state.groups.get(seat, "core") == group)
        order = Luck(str(at), "held", len(state.past)).shuffled(seats)
        held |= zip(order, cycle(ev.holding(place, group) for place in pool))
    for first, *others in state.stints.seats_in_teams.values() if held else ():
        held |= dict.fromkeys(others, held[first])
    return ev.RoundOpened(
        roll=roll,
        distances=deal.distances,
        at=at,
        deadline=after(at, state.settings.round_seconds),
        hands=deal.hands,
        held=held,
    )


def _hinted(state: State, seats: Sequence[int]) -> list[ev.HintSent]:
    round = state.current
    teams = {mate for seat in seats for mate in round.team_of(seat)}
    able = [s for s in sorted({*seats, *teams} & state.present) if scoring.can_use_a_hint(round, s)]
    if not able:
        raise DiceMathError("not_now", msg("There are no more hints to send in this round."))
    return [ev.HintSent(seat=seat) for seat in able]


def _typed(settings: Settings, move: moves.TypeRoll) -> ev.RollTyped:
    if isinstance(move.target, int):
        return ev.RollTyped(target_dice=(), target=move.target, dice=move.dice)
    if len(settings.target_dice) < 2:
        raise DiceMathError(
            "bad_input", msg("This lesson has no target dice. Type the target itself.")
        )
    if settings.target == "power" and move.target == (0, 0):
        raise DiceMathError("bad_input", msg("0⁰ has no value."))
    if (target := settings.target_of(move.target)) > BIGGEST_TARGET:
        raise DiceMathError("bad_input", msg("That target is over a billion."))
    return ev.RollTyped(target_dice=move.target, target=target, dice=move.dice)


def _signature(state: State, action: Action) -> Signature:
    assert action.seat is not None
    round, stint = state.current, state.stints.of(action.sender, action.seat)
    holding = round.holding(action.seat)
    if stint is None:  # the lesson was begun by an older release
        return {"holding": holding, "by": action.sender, "shared": True}
    return {"holding": holding, "stint": stint, "shared": round.parts[stint].team is not None}


def _answer(state: State, seat: int, text: str, at: int, signature: Signature) -> Event:
    deadline = state.deadline_of(seat)
    if deadline is not None and at >= deadline:
        raise DiceMathError("too_late", msg("Time's up for this round."))
    dice = state.current.roll_of(seat).dice
    try:
        way = _judged(text, tuple(sorted(dice)), state.settings.rules)
    except DiceMathError as refusal:
        return _missed(state.current, mistake(seat, text, refusal), at, signature)
    return _new_way(state, seat, text, way, at, signature)


@lru_cache(maxsize=4096)  # classmates give the same right answers
def _judged(text: str, dice: tuple[int, ...], rules: Rules) -> Way:
    return Way.of(judge_answer(text, dice, rules))


def _missed(round: Round, wrong: Mistake, at: int, signature: Signature) -> ev.Missed:
    refuse_repeat(wrong, (a for a in round.attempts.get(wrong.seat, ()) if isinstance(a, Mistake)))
    dice, way = round.roll_of(wrong.seat).dice, None
    if wrong.code == "wrong_result":
        way = equation_in(wrong.text, dice).way
    return ev.Missed(**vars(wrong), **signature, typeset=as_read(wrong.text, dice), at=at, way=way)


def as_read(text: str, dice: Sequence[int]) -> str:
    try:
        return read(text, dice)
    except DiceMathError:  # a negation, which has no tree
        return text


def _new_way(
    state: State, seat: int, text: str, way: Way, at: int, signature: Signature
) -> ev.Answered:
    for earlier in state.current.ways_of(seat):
        if earlier.key == way.key:
            same = raised(earlier.typeset)
            raise DiceMathError(
                "same_way", msg("Right, but that's the same way as {equation}.", equation=same)
            )
    return ev.Answered(seat=seat, text=text, way=way, at=at, **signature)
