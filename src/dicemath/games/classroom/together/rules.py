"""Judging a race or a shared board."""

from collections.abc import Iterable, Sequence

from dicemath.games.classroom import moves as lesson_moves
from dicemath.games.classroom.events import CLASS
from dicemath.games.classroom.together import events as ev
from dicemath.games.classroom.together import moves
from dicemath.games.classroom.together.activity import (
    AHEAD,
    Activity,
    Lesson,
    deadline_of,
    finds_in,
    own_work,
    stints_by_seat,
)
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.kit.answers import mistake
from dicemath.games.kit.protocol import SECOND, Action, Due, Event, moved_on, not_your_seat
from dicemath.games.kit.tries import refuse_repeat
from dicemath.games.rolls.board_rolls import (
    BOARD_LEVELS,
    BoardSettings,
    board_key,
    board_throw,
    judge_cross,
)
from dicemath.words import DiceMathError, msg

COUNTDOWN = 4 * SECOND
GRACE = 1500  # for an answer that was given in time, and is still on its way
_THROWS = 6


def deal_board(topic: TopicName, seed: str) -> ev.SharedBoard:
    """The most fruitful of a few rolls, so that there is enough for a whole class to find."""
    settings = BoardSettings(**BOARD_LEVELS[topic].settings)
    rolls = (board_key(settings, board_throw(settings, seed, n)) for n in range(_THROWS))
    return ev.SharedBoard(settings=settings, roll=max(rolls, key=lambda roll: len(roll.makes)))


def best_for(pupils: int, races: Iterable[tuple[int, int]]) -> int | None:
    """Of earlier scores, each with how many raced. An absence must not put it out of reach; nor
    may a race of two quick pupils, so a score is scaled down, and never up.
    """
    return max((score * min(pupils, of) // of for score, of in races if of), default=0) or None


def begin(lesson: Lesson, task: ev.Race | ev.SharedBoard, at: int) -> ev.TogetherBegan:
    return ev.TogetherBegan(
        task=task,
        starts=at + COUNTDOWN,
        deadline=at + COUNTDOWN + task.seconds * SECOND,
        pupils=len(lesson.present),
        teams=tuple(lesson.stints.seats_in_teams.values()),
    )


def decide(activity: Activity, lesson: Lesson, action: Action) -> list[Event] | None:
    """While it is open. None for a move that is the lesson's own to judge."""
    task, seat = activity.task, action.seat
    match action.move, task:
        case moves.CrossOff(text=text), ev.SharedBoard() as board if seat is not None:
            return [_crossed(activity, board, lesson, _stint(activity, lesson, action), seat, text)]
        case lesson_moves.CallOut(text=text), ev.SharedBoard() as board:
            return _called_out(activity, board, lesson, text)
        # A race is always three minutes, or its best would mean nothing.
        case lesson_moves.AddTime(seconds=seconds), ev.SharedBoard():
            later = max(activity.deadline or 0, action.at) + seconds * SECOND
            return [ev.TogetherClockSet(deadline=later)]
        case lesson_moves.StopClock(), ev.SharedBoard():
            return [ev.TogetherClockSet(deadline=None)]
        case lesson_moves.CloseRound() | lesson_moves.TimeUp(), _:
            return [end(activity, lesson)]
    return None


def answered(
    activities: Sequence[Activity], lesson: Lesson, action: Action, move: moves.AnswerFacts
) -> Sequence[Event]:
    """A device that was offline may bring the questions that it had in hand at any time."""
    place = (move.race or len(activities)) - 1
    if place not in range(len(activities)) or (race := activities[place].task).kind != "race":
        raise moved_on()
    activity = activities[place]
    stint, seat = _racer(activity, lesson, action, move.deck)
    answers, unanswered = [], activity.next_places.get(move.deck, 0)
    for given in move.answers:
        if given.place >= unanswered:
            unanswered = given.place + 1
            right = given.number == race.question(move.deck, given.place).answer
            answers.append(
                ev.FactAnswered(seat=seat, stint=stint, deck=move.deck, given=given, right=right)
            )
    if not answers or not _is_late(activity, lesson, action):
        return answers
    if not (in_hand := answers[: AHEAD - activity.late.get(move.deck, 0)]):
        raise DiceMathError("too_late", msg("Time's up for this round."))
    pupils = len({seat, *stints_by_seat(activity, lesson.stints)})
    return [ev.AnsweredLate(activity=place, answers=tuple(in_hand), pupils=pupils)]


def end(activity: Activity, lesson: Lesson) -> ev.TogetherEnded:
    pupils = len(stints_by_seat(activity, lesson.stints))
    return ev.TogetherEnded(score=activity.score, pupils=pupils)


def due(activity: Activity, lesson: Lesson) -> Due | None:
    """With no devices a board stays open, for what the class calls out once the time is up."""
    if activity.deadline is None or (activity.task.kind == "board" and not lesson.present):
        return None
    extra = (seconds for seat, seconds in lesson.extra_seconds.items() if seat in lesson.present)
    return Due(activity.deadline + max(extra, default=0) * SECOND + GRACE, lesson_moves.TimeUp())


def _stint(activity: Activity, lesson: Lesson, action: Action) -> int:
    """The sender's, if their clock is running."""
    assert action.seat is not None
    if _is_late(activity, lesson, action):
        raise DiceMathError("too_late", msg("Time's up for this round."))
    if (stint := lesson.stints.of(action.sender, action.seat)) is None:
        raise not_your_seat()
    return stint


def _is_late(activity: Activity, lesson: Lesson, action: Action) -> bool:
    deadline = deadline_of(activity, lesson, action.seat)
    return bool(activity.ending) or (deadline is not None and action.at >= deadline + GRACE)


def _racer(activity: Activity, lesson: Lesson, action: Action, deck: int) -> tuple[int, int]:
    """The sender's stint that was dealt this deck, and whose it is. The name may have been mended
    since, or the device passed on.
    """
    stints = lesson.stints
    for number, stint in reversed(list(enumerate(stints.every))):
        seat = stints.owner(number, activity.period) if stint.device == action.sender else None
        if seat is not None and deck in (seat, stint.seat):
            return number, seat
    raise moved_on()


def _crossed(
    activity: Activity, board: ev.SharedBoard, lesson: Lesson, stint: int, seat: int, text: str
) -> Event:
    """A number that a classmate has found still counts as their own find: nobody is too late."""
    work = own_work(activity, lesson.stints, seat)
    missed = [each for each in work if isinstance(each, ev.CrossMissed)]
    try:
        number, equation = judge_cross(board.settings, board.roll.dice, text, missed)
    except DiceMathError as refusal:
        wrong = mistake(seat, text, refusal)
        refuse_repeat(wrong, missed)
        return ev.CrossMissed(**dict(wrong), stint=stint)
    if number in finds_in(work):
        raise _crossed_already(number)
    first = number not in activity.crossed
    return ev.NumberCrossed(
        seat=seat, stint=stint, number=number, typeset=equation.typeset, first=first
    )


def _called_out(
    activity: Activity, board: ev.SharedBoard, lesson: Lesson, text: str
) -> list[Event]:
    """With devices a cleared board stays open, so that the quick cut nobody short."""
    number, equation = judge_cross(board.settings, board.roll.dice, text)
    if number in activity.crossed:
        raise _crossed_already(number)
    find = ev.NumberCrossed(
        seat=CLASS, stint=None, number=number, typeset=equation.typeset, first=True
    )
    if lesson.present or activity.score + 1 < len(board.roll.makes):
        return [find]
    return [find, end(activity, lesson).model_copy(update={"score": activity.score + 1})]


def _crossed_already(number: int) -> DiceMathError:
    return DiceMathError("crossed", msg("{number} is crossed off already.", number=number))
