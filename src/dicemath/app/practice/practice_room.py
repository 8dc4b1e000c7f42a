"""Practice in a room. The rules may not call the coach, so the room plays the coach's moves."""

from datetime import date

from dicemath.app.access.fair_play import refuse_during_round
from dicemath.app.core.hooks import HOOKS, Hooks, SameGo
from dicemath.app.practice.next_puzzle import puzzle_at
from dicemath.coach.tutor.puzzles import correct
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.kit.protocol import Mistake
from dicemath.games.kit.seating import Start
from dicemath.games.practice import PRACTICE, moves
from dicemath.games.practice.again import require_same_rolls, same_rolls
from dicemath.games.practice.events import Puzzle
from dicemath.games.practice.purposes import Daily
from dicemath.games.practice.settings import Settings
from dicemath.ids import PersonId
from dicemath.rooms import commands, lifecycle
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat, add_seat
from dicemath.storage import daily, learners
from dicemath.storage.learners import Learner
from dicemath.words import DiceMathError, msg


async def begin(engine: RoomEngine, person: PersonId, learner: Learner, settings: Settings) -> Room:
    """A new go, with its first puzzle. It ends any other, so that they never pile up."""
    first = await puzzle_at(engine, learner.id, settings, 0)
    for room_id in await engine.database.read(
        learners.unfinished_practice, learner.id, PRACTICE.name
    ):
        await (await engine.room(room_id)).change(_stop)
    return await open_go(engine, person, learner, settings, first)


async def open_go(
    engine: RoomEngine,
    person: PersonId,
    learner: Learner | None,
    settings: Settings,
    first: Puzzle | None = None,
    **header: str,
) -> Room:
    """With its first puzzle dealt. `learner` is None for a guest."""
    id, name = (learner.id, learner.name) if learner else (None, str(msg("Guest")))
    puzzle = first or await puzzle_at(engine, id, settings, 0)
    row = {"learner": id, "locked": True, **header}
    draft = lifecycle.new_draft(engine, person, PRACTICE, settings, row)
    add_seat(draft, NewSeat(name, (person,), learner=id))
    draft.play(Start())
    draft.play(moves.Deal(puzzle=puzzle))
    return await lifecycle.create(engine, draft)


async def open_daily(
    engine: RoomEngine, person: PersonId, learner: Learner | None, day: date, level: TopicName
) -> Room:
    """Or go back to it: there is one go at each, which waits for as long as it is left."""
    which = (learner.id if learner else person, day, level)
    if not (begun := await engine.database.read(daily.room_of, *which)):
        settings = Settings(mode="ways", topic=level, purpose=Daily(day=day))
        try:
            return await open_go(engine, person, learner, settings, daily=daily.key(*which))
        except DiceMathError:  # perhaps another tab was quicker
            if not (begun := await engine.database.read(daily.room_of, *which)):
                raise
    return await engine.room(begun)


async def act(engine: RoomEngine, room: Room, person: PersonId, act: commands.Act) -> None:
    """`lifecycle.act` for practice: the learner's move and the coach's reply are one commit."""
    request = act.request(PRACTICE)
    if isinstance(request, commands.Command):
        if not isinstance(request, commands.Pause | commands.Resume):
            raise DiceMathError("not_now", msg("Practice is just for one."))
    else:
        await refuse_during_round(engine, person)
    puzzle, number = None, 0
    if isinstance(request, moves.Next):
        await room.catch_up()
        if room.state.wants_puzzle and room.roster.seats_of(person):
            number = len(room.state.turns)
            slips = sum(turn.mark.stars < 3 for turn in room.state.turns if turn.mark)
            go, learner = room.state.settings, room.header.learner
            puzzle = await puzzle_at(engine, learner, go, number, slips)

    def edit(draft: Draft) -> None:
        commands.carry_out(draft, person, request, act.seat, act.moment)
        match draft.events:
            case [Mistake(code="wrong_result", text=text)]:
                draft.play(moves.Correct(correction=correct(text)))
            case [] if puzzle and number == len(draft.state.turns):
                draft.play(moves.Deal(puzzle=puzzle))

    await room.change(edit, f"{person}:{act.id}")


def _stop(draft: Draft) -> None:
    if draft.state.phase != "finished":
        draft.play(moves.Stop())


async def _begin_again(
    engine: RoomEngine,
    person: PersonId,
    learner: Learner | None,
    settings: Settings,
    header: dict[str, str],
) -> Room:
    if isinstance(settings.purpose, Daily):
        room = await open_daily(engine, person, learner, settings.purpose.day, settings.topic)
        await room.change(lambda draft: draft.set(to_beat=header["to_beat"]))
        return room
    await engine.background.run(require_same_rolls, settings)
    return await open_go(engine, person, learner, settings, None, **header)


HOOKS[PRACTICE.name] = Hooks(act=act, same_go=SameGo(same_rolls, _begin_again))
