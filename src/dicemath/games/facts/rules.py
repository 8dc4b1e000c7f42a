"""The course of a run: judging answers, asking a missed question again, and the end."""

from collections.abc import Iterator

from dicemath.games.curriculum.questions import Given
from dicemath.games.facts import events as ev
from dicemath.games.facts import moves
from dicemath.games.facts.settings import SEATS
from dicemath.games.facts.state import State, apply
from dicemath.games.kit.protocol import SECOND, Action, Event
from dicemath.games.kit.seating import Join, Leave, Start, decide_seating
from dicemath.words import DiceMathError, msg

AGAIN_AFTER = 3  # other questions


def decide(state: State, action: Action) -> list[Event]:
    match move := action.move:
        case Join() | Leave() | Start():
            return [decide_seating(move, action.at, state.seats, SEATS, state.started)]
        case moves.Deal(questions=questions) if not state.questions:
            return [ev.RunDealt(questions=questions)]
        case moves.AskNext(question=question):
            return [ev.SlippedIn(question=question, behind=1)] if state.has_room else []
        case moves.Stop():
            return [] if state.stopped else [ev.RunStopped()]
        # Even once it has stopped: a device that was offline still has answers to bring.
        case moves.Reply(answers=answers) if state.questions:
            events: list[Event] = []
            for given in answers:
                for event in _replied(state, given):
                    events.append(event)
                    state = apply(state, event)
            return [*events, ev.RunStopped()] if state.is_complete and not state.stopped else events
    raise DiceMathError("not_now", msg("Practice hasn't started yet."))


def _replied(state: State, given: Given) -> Iterator[Event]:
    if given.place not in state.queue or not state.to_come:
        return
    purpose, question = state.settings.purpose, state.questions[given.place]
    if purpose.seconds and given.ms > purpose.seconds * SECOND:
        given = Given(place=given.place, number=None, ms=purpose.seconds * SECOND)
    right = given.number == question.answer
    yield ev.Replied(given=given, right=right)
    missed_before = any(each == question and not reply.right for each, reply in state.answered)
    if purpose.asks_again and not (right or missed_before):
        yield ev.SlippedIn(question=question, behind=AGAIN_AFTER)
