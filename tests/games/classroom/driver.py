"""Random play of a lesson, for tests/games/harness.py."""

from dataclasses import replace

from dicemath.games.classroom import moves
from dicemath.games.classroom.events import CLASS, Correction, Missed
from dicemath.games.classroom.together.events import Race
from dicemath.games.classroom.together.moves import AnswerFacts, Begin, CrossOff, PutAway
from dicemath.games.classroom.together.rules import deal_board
from dicemath.games.curriculum.groups import GROUPS
from dicemath.games.curriculum.questions import Given
from dicemath.games.kit.protocol import Onlooker
from dicemath.games.kit.seating import Register
from dicemath.maths.show import show_number, unraised

RACE = Race(decks={0: [("7*8", (7, 7))]}, spare=[("6*7", None), ("8*7", None)])


def settings(luck):
    return {
        "rounds": luck.randint(1, 3),
        "rolls": luck.choice(["any", "close", "exact"]),
        "difficulty": luck.choice(["any", "rising", "easy", "hard"]),
        "targets": luck.choice([(), (), (25, 30, 64)]),
        "round_seconds": luck.choice([None, 30, 90]),
        "code": luck.choice([None, "FOX-4821"]),
        **{name: luck.random() < 0.4 for name in ("real_dice", "show_target", "top_three")},
    }


def action(state, luck):
    seat = luck.choice(state.seats or [None])
    if state.open_activity and luck.random() < 0.8:
        return _contribution(state.open_activity, seat, luck)
    if state.phase == "closed" and not state.open_activity and luck.random() < 0.15:
        return Begin(task=luck.choice([RACE, deal_board("tables", "seed")])), None
    if state.phase == "open" and luck.random() < 0.75:
        text = _equation(state.current.roll_of(CLASS if seat is None else seat), luck)
        return (moves.CallOut(text=text), None) if seat is None else (moves.Answer(text=text), seat)
    choices = [
        Register(held=frozenset((f"d{s}", s) for s in state.seats if luck.random() < 0.8)),
        moves.TeamUp(seat=seat or 0, joins=luck.choice([None, *state.seats])),
        moves.TypeRoll(dice=luck.choices(range(7), k=3), target=luck.choice([(7, 2), (0, 0), 30])),
        moves.GiveTime(seat=seat or 0, seconds=luck.choice([0, 30])),
        moves.SetGroup(seat=seat or 0, group=luck.choice(GROUPS)),
        moves.SendHint(seats=(seat or 0,)),
        moves.Retype(),
        moves.AddTime(),
        moves.StopClock(),
        moves.CloseRound(),
        moves.Show(slide=luck.choice(["line", "ways"])),
        moves.Reveal(place=luck.choice([None, 0, 99])),
        moves.NextRound(),
        PutAway(),
    ]
    if seat is not None and luck.random() < 0.1:
        other = luck.choice(state.seats)
        asked = [moves.AskToJoin(joins=other), moves.ReplyToAsker(asker=other, yes=True)]
        return luck.choice([*asked, moves.LeaveTeam()]), seat
    if len(state.present) > 1:
        source, target = luck.sample(sorted(state.present), 2)
        moved = Correction(stints=state.stints.at(source), since=0, source=source, target=target)
        choices += [moves.Correct(correction=moved), moves.UndoCorrection(number=0)]
    if state.closed_rounds:
        choices.append(moves.Strike(number=1, struck=luck.random() < 0.5))
    return (moves.Finish() if luck.random() < 0.01 else luck.choice(choices)), None


def _contribution(activity, seat, luck):
    if activity.task.kind == "board":
        number, way = luck.choice([*activity.task.roll.makes.items()])
        text = f"{unraised(way)} = {number + luck.choice([0, 0, 1])}"
        return (moves.CallOut(text=text), None) if seat is None else (CrossOff(text=text), seat)
    place = max(0, activity.next_places.get(seat, 0) - luck.choice([0, 0, 1]))
    given = Given(place=place, number=luck.choice([56, 42, None]), ms=2000)
    return AnswerFacts(deck=seat or 0, answers=[given]), seat


def with_other_secrets(state, viewer):
    """Only the teacher knows others' extra time and wrong answers. No view has code or group."""
    state = replace(state, settings=state.settings.model_copy(update={"code": "OWL-1111"}))
    state = replace(state, groups=dict.fromkeys(state.seats, "stretch"))
    if viewer is Onlooker.HOST:
        return state
    extra = {seat: 77 for seat in state.seats if seat != viewer}
    state = replace(state, extra_seconds={**state.extra_seconds, **extra})
    if not state.round:
        return state
    attempts = {
        seat: tuple(a for a in sent if seat in (viewer, CLASS) or not isinstance(a, Missed))
        for seat, sent in state.round.attempts.items()
        if viewer in (seat, Onlooker.PUBLIC)
    }
    return replace(state, round=replace(state.round, attempts=attempts))


def _equation(roll, luck):
    if luck.random() < 0.4:
        way = luck.choice(roll.ways)
        return f"{unraised(way.typeset)} = {show_number(way.value)}"
    first, second, third = luck.sample(roll.dice, 3)
    made = first * second + third + luck.choice([0, 0, 1])
    return luck.choice([f"{first}*{second}+{third}={made}", f"{first}+{second}={made}", "?"])
