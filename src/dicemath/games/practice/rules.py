"""The course of a go at practice: answers, hints and marks."""

from collections.abc import Sequence

from dicemath.games.kit.answers import judge_answer, mistake
from dicemath.games.kit.protocol import Action, Due, Event, after, played_out
from dicemath.games.kit.seating import Join, Leave, Start, decide_seating
from dicemath.games.kit.tries import refuse_repeat
from dicemath.games.practice import events as ev
from dicemath.games.practice import moves
from dicemath.games.practice.settings import SEATS
from dicemath.games.practice.state import State, apply
from dicemath.games.rolls.target_rolls import Way
from dicemath.maths.calls import parse_call
from dicemath.maths.show import raised, show_number
from dicemath.words import DiceMathError, msg

_HELP_COSTS = 0.25  # of a puzzle's credit, for each hint or wrong result

_NOT_NOW = {
    "lobby": msg("Practice hasn't started yet."),
    "ready": msg("Wait for the dice."),
    "solving": msg("Finish this one first."),
    "marked": msg("This one is over."),
    "finished": msg("This practice is over."),
}


def decide(state: State, action: Action) -> list[Event]:
    return played_out(state, _judge(state, action), apply, _follows)


def due(state: State) -> Due | None:
    deadline = state.turn.deadline if state.phase == "solving" else None
    return None if deadline is None else Due(deadline, moves.TimeUp())


def _judge(state: State, action: Action) -> Sequence[Event]:
    move = action.move
    match state.phase, move:
        case _, Join() | Leave() | Start():
            return [decide_seating(move, action.at, state.seats, SEATS, state.started)]
        case "finished", _:
            pass
        case _, moves.Stop():
            return [ev.Stopped()]
        case "ready" | "marked", moves.Next():
            return [] if state.wants_puzzle else [ev.Stopped()]
        case _, moves.Deal(puzzle=puzzle) if state.wants_puzzle:
            return [
                ev.Dealt(puzzle=puzzle, deadline=after(action.at, state.settings.puzzle_seconds))
            ]
        case "solving", moves.Answer(text=text):
            return [_answer(state, text)]
        case "solving", moves.Correct(correction=correction):
            return [ev.Corrected(correction=correction)]
        case "solving", moves.AskHint():
            if not state.settings.purpose.gives_hints:
                raise DiceMathError("not_now", msg("There are no hints this time."))
            sought = state.turn.sought
            if not (sought and state.turn.hints_left(sought)):
                raise DiceMathError("not_now", msg("That was the last hint."))
            return [ev.Hinted(way=sought)]
        case "solving", moves.GiveUp():
            return [_mark(state, "gave_up")]
        case "solving", moves.TimeUp():
            return [_mark(state, "time")]
    raise DiceMathError("not_now", _NOT_NOW[state.phase])


def _answer(state: State, text: str) -> Event:
    turn, roll = state.turn, state.turn.puzzle.roll
    topic = state.settings.maths
    if state.settings.mode == "drill":
        text = f"{topic.sign.join(map(str, roll.dice))} = {parse_call(text).text}"
    try:
        equation = judge_answer(text, roll.dice, topic.rolls.rules)
    except DiceMathError as refusal:
        wrong = mistake(state.seats[0], text, refusal)
        refuse_repeat(wrong, turn.mistakes)
        return wrong
    way = Way.of(equation)
    _check_is_progress(state, way)
    # The last two hints give working away, as a correction does; copying it shows no skill.
    given_away = way.key in turn.hinted and turn.hints_left(way.key) < 2
    copied = given_away or any(shown.way.key == way.key for shown in turn.corrections)
    return ev.Found(way=way, effort=None if copied else ev.Effort.of(equation))


def _check_is_progress(state: State, way: Way) -> None:
    turn = state.turn
    for earlier in turn.found:
        if earlier.key == way.key:
            message = msg(
                "That's the same way as {equation}. Find a new one!",
                equation=raised(earlier.typeset),
            )
            raise DiceMathError("same_way", message)
    is_hunt = state.settings.purpose.is_hunt
    if turn.best_found if is_hunt else state.settings.mode == "ways":
        if turn.distance(way) > turn.puzzle.roll.best:
            wanted = show_number(turn.best_found[0].value) if is_hunt else turn.puzzle.roll.target
            raise DiceMathError("not_closer", msg("Right, but we want {target}.", target=wanted))
    elif turn.found and turn.distance(way) >= turn.distance(lead := turn.found[-1]):
        message = msg("Right, but it isn't closer than {value}.", value=show_number(lead.value))
        raise DiceMathError("not_closer", message)


def _follows(state: State) -> ev.Marked | ev.Stopped | None:
    if state.phase == "marked" and state.settings.purpose.is_hunt:
        return ev.Stopped()
    if state.phase != "solving":
        return None
    if len(state.turn.best_found) >= state.ways_wanted:
        return _mark(state, "solved")
    allowed = 1 if state.settings.mode == "drill" else state.settings.purpose.wrong_results
    return _mark(state, "wrong") if len(state.turn.corrections) >= allowed else None


def _mark(state: State, ending: ev.Ending) -> ev.Marked:
    turn, puzzle, mode = state.turn, state.turn.puzzle, state.settings.mode
    helps = (len(turn.hinted) + len(turn.corrections)) / state.ways_wanted
    found = len(turn.best_found) / state.ways_wanted
    credit = found * max(1 - _HELP_COSTS * helps, 0)
    earned = found * (1 - _HELP_COSTS * (helps - puzzle.clues))
    efforts = turn.efforts
    if mode == "drill" and not efforts:  # a fact that had to be shown is not known yet
        sign = state.settings.maths.sign
        step = sign.join(map(str, puzzle.roll.dice)) if sign == "^" else sign
        efforts = (ev.Effort(steps=(step,), suspects=(0,)),)
    stars = 3 if earned == 1 else 2 if earned >= 0.5 else 1 if turn.found else 0
    return ev.Marked(
        ending=ending,
        mode=mode,
        target=puzzle.roll.target,
        dice=puzzle.roll.dice,
        difficulty=puzzle.difficulty,
        again=puzzle.again,
        credit=credit,
        stars=turn.hunt_stars if state.settings.purpose.is_hunt else stars,
        efforts=efforts,
        topic=state.settings.topic,
        stage=state.settings.purpose.stage,
    )
