"""Runs of quick questions: the page that offers them, beginning one, and the coach's part in it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Nothing, Opened, Screen
from dicemath.app.core.hooks import HOOKS, Hooks, SameGo
from dicemath.app.core.household import present_learner
from dicemath.app.core.needs import ANYONE
from dicemath.app.learners.fact_grid import is_placed
from dicemath.app.learners.record import record_of
from dicemath.app.learners.suiting import topic_for
from dicemath.coach.tutor import runs
from dicemath.games.curriculum.questions import Question
from dicemath.games.curriculum.tables import Tables
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.facts import QUICK_FACTS, moves
from dicemath.games.facts.again import require_same_questions, same_questions
from dicemath.games.facts.purposes import AnyPurpose, OwnChoice, Placement, YearFour
from dicemath.games.facts.settings import Settings
from dicemath.games.kit.seating import Start
from dicemath.ids import PersonId
from dicemath.maths.codes import Luck
from dicemath.rooms import commands, lifecycle
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat, add_seat
from dicemath.storage import learners
from dicemath.storage.learners import Learner
from dicemath.words import DiceMathError, msg

# A run's answers are dated by its beginning, so an older one is not carried on.
CARRIED_ON_FOR = 3600_000


class NewRun(AtLearner):
    topic: TopicName = "tables"
    tables: Tables = ()


@dataclass(frozen=True)
class FactsScreen:
    topic: TopicName  # that suits whoever is playing


@screen("facts", "/facts", needs=ANYONE)
async def facts_screen(app: App, caller: Caller, request: Nothing) -> Screen[FactsScreen]:
    learner = await present_learner(app, caller)
    topic = await topic_for(app, learner) if learner else "tables"
    return Screen(QUICK_FACTS.title, FactsScreen("sums" if topic == "sums" else "tables"))


@api("POST", "/api/learners/{learner_id}/facts", needs=(BE_LEARNER, NO_OPEN_ROUND))
async def begin_run(app: App, caller: Caller, request: NewRun, learner: Learner) -> Opened:
    """Until a topic has had its placement, that comes first, unless tables are chosen."""
    topic, tables = request.topic, request.tables if request.topic == "tables" else ()
    recall, now = (await record_of(app.engine, learner.id)).recall, app.wall()
    if tables or await is_placed(app, learner, topic):
        dealt = runs.practice(recall, runs.facts_of(topic, tables), now, fresh_luck())
        return await _begin(app, caller, learner, OwnChoice(topic=topic, tables=tables), dealt)
    dealt = runs.placement(recall, topic, now)
    return await _begin(app, caller, learner, Placement(topic=topic), dealt)


@api("POST", "/api/learners/{learner_id}/year-four", needs=(BE_LEARNER, NO_OPEN_ROUND))
async def begin_year_four(app: App, caller: Caller, request: AtLearner, learner: Learner) -> Opened:
    recall = (await record_of(app.engine, learner.id)).recall
    dealt = runs.year_four_check(recall, app.wall(), fresh_luck())
    return await _begin(app, caller, learner, YearFour(extra_seconds=learner.extra_seconds), dealt)


async def open_run(
    engine: RoomEngine,
    person: PersonId,
    learner: Learner | None,
    purpose: AnyPurpose,
    questions: Sequence[Question],
    **header: str,
) -> Room:
    """`learner` is None for a guest."""
    id, name = (learner.id, learner.name) if learner else (None, str(msg("Guest")))
    row = {"learner": id, "locked": True, **header}
    draft = lifecycle.new_draft(engine, person, QUICK_FACTS, Settings(purpose=purpose), row)
    add_seat(draft, NewSeat(name, (person,), learner=id))
    draft.play(Start())
    draft.play(moves.Deal(questions=tuple(questions)))
    return await lifecycle.create(engine, draft)


def fresh_luck() -> Luck:
    return Luck(secrets.token_hex(16))


async def act(engine: RoomEngine, room: Room, person: PersonId, act: commands.Act) -> None:
    """Answers count even in the middle of a class's round: they were given before it."""
    if isinstance(act.request(QUICK_FACTS), commands.Command):
        raise DiceMathError("not_now", msg("Practice is just for one."))
    await lifecycle.act(engine, room, person, act)
    state, learner = room.state, room.header.learner
    purpose = state.settings.purpose
    if not (learner and isinstance(purpose, Placement) and state.has_room):
        return
    recall = (await record_of(engine, learner)).recall
    shown = [*(reply.given.place for reply in state.replies), state.queue[0]]
    asked = [state.questions[place].fact for place in shown]
    question = runs.next_to_place(recall, purpose.topic, asked, engine.wall(), fresh_luck())

    def ask_next(draft: Draft) -> None:
        if draft.state == state:
            draft.play(moves.AskNext(question=question))

    await room.change(ask_next)


async def _begin(
    app: App, caller: Caller, learner: Learner, purpose: AnyPurpose, dealt: Sequence[Question]
) -> Opened:
    """The same run that was left just now is carried on. Any other ends, so none pile up."""
    person = await require_may_open(app, caller, invited=learner.id in caller.cards)
    for id in await app.database.read(learners.unfinished_practice, learner.id, QUICK_FACTS.name):
        left = await app.engine.room(id)
        is_fresh = app.wall() - left.header.created_at < CARRIED_ON_FOR
        if is_fresh and left.state.settings.purpose == purpose:
            return Opened(id)
        await left.change(lambda draft: draft.play(moves.Stop()))
    return Opened((await open_run(app.engine, person, learner, purpose, dealt)).header.id)


async def _begin_again(
    engine: RoomEngine,
    person: PersonId,
    learner: Learner | None,
    settings: Settings,
    header: dict[str, str],
) -> Room:
    same = require_same_questions(settings)
    return await open_run(engine, person, learner, same, same.questions, **header)


HOOKS[QUICK_FACTS.name] = Hooks(act=act, same_go=SameGo(same_questions, _begin_again))
