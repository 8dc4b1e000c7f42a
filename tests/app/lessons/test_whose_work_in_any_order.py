"""Children hold devices and muddle them. Once the teacher has mended things with the controls on
the screen, every report, export and record equals what each child really did.

The model knows who held each device, and what they sent. It never asks the product whose work
something is: it only looks at a device to see whether it is in the lesson.
"""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from dicemath import DiceMathError
from dicemath.app.learners.progress import learner_progress
from dicemath.app.lessons import corrections, pairs
from dicemath.app.lessons.stints import under_name
from dicemath.app.play import joining
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.rooms.watching import Watcher
from dicemath.storage import results
from dicemath.storage.database import Database
from tests.app.classroom import (
    TEACHER,
    class_lesson,
    connected,
    give_card,
    lesson_report,
    open_round,
    pair,
)
from tests.app.lessons.test_corrections import resign
from tests.app.lessons.test_whose_work import come, command, listed_lesson
from tests.app.reports.test_class_report import check_summaries
from tests.games.classroom.lesson import EXACT, FAR, SECOND_BEST
from tests.support import Wall, act, call, empty_database, new_person, quiet_engine

LISTED, VISITOR = ["Ann", "Bob", "Cal", "Dee"], "Eve"
CHILDREN = [*LISTED, VISITOR]
DEVICES = [f"device{n}" for n in range(5)]
STARS = {EXACT: 3, SECOND_BEST: 2, FAR: 1}
ANY = st.integers(0, 59)


@dataclass(eq=False)
class Visit:
    """One device's stay under one name, which the teacher's screen calls a stint."""

    device: str
    child: dict = field(default_factory=dict)  # who really held it, by period
    team: int | None = None  # with whom it is sitting now


@dataclass
class Round:
    period: int
    at_start: set
    at_end: set = field(default_factory=set)
    team: dict = field(default_factory=dict)  # by visit
    sent: list = field(default_factory=list)  # each visit with its equation


@dataclass
class Lesson:
    room: object
    visits: list = field(default_factory=list)
    rounds: list = field(default_factory=list)
    games: list = field(default_factory=list)  # the period, the visit, and how it ended
    period: int = 0

    def work(self, child, round):
        """Stars, right and wrong answers; or None if they were away."""
        theirs = {visit for visit in self.visits if visit.child.get(round.period) == child}
        teams = {round.team[visit] for visit in theirs & round.team.keys()}
        sent = [text for by, text in round.sent if by in theirs or round.team.get(by, -1) in teams]
        if not sent and not (theirs & round.at_start and theirs & round.at_end):
            return None
        right = {*sent} & STARS.keys()
        stars = max(map(STARS.get, right), default=0)
        return stars, len(right), sum(text not in STARS for text in sent)


def one_of(options, number):
    options = list(options)
    return options[number % len(options)]


class School(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.loop = TemporaryDirectory(), asyncio.new_event_loop()
        self.run, self.numbers = self.loop.run_until_complete, count(100)
        (file := Path(self.folder.name, "school.db")).write_bytes(empty_database())
        self.engine = quiet_engine(Database(str(file)), Wall())
        self.saved, room = self.run(listed_lesson(self.engine, "\n".join(LISTED)))
        self.learners = {pupil.name: pupil.id for pupil in self.saved.pupils}
        for device in DEVICES:
            self.run(new_person(self.engine, device))
        self.user, self.lessons = {}, []  # the last child to have held each device
        self.begin(room)

    def teardown(self):
        try:
            self.the_teacher_mends_everything()
        finally:
            self.engine.database.close()
            self.loop.close()
            self.folder.cleanup()

    def begin(self, room):
        self.lessons.append(Lesson(room))
        self.lesson, self.room, self.round, self.tables = self.lessons[-1], room, None, []
        self.visit, self.removed = {}, set()  # by device
        self.command("Configure", settings={"real_dice": True, "rounds": 30})

    def ask(self, device, use_case, **fields):
        return self.run(call(self.engine, device, use_case, **fields))

    def command(self, kind, **fields):
        self.run(command(self.engine, self.room, kind, **fields))
        self.look()

    def seat_of(self, device):
        return next(iter(self.room.roster.seats_of(device)), None)

    def look(self):
        """At which devices are in the lesson."""
        for device in DEVICES:
            if self.seat_of(device) is None:
                self.visit.pop(device, None)
            elif device not in self.visit:
                self.visit[device] = visit = Visit(device)
                self.lesson.visits.append(visit)
                visit.child[self.lesson.period] = self.user[device]

    def new_period(self):
        self.lesson.period += 1
        for device, visit in self.visit.items():
            visit.child[self.lesson.period] = self.user[device]
        return self.lesson.period

    def has_company(self, visit):
        team = (each for each in self.visit.values() if each.team == visit.team)
        return visit.team is not None and len({self.seat_of(each.device) for each in team}) > 1

    @property
    def at_rest(self):
        return not self.round and not self.tables

    # The children.

    @initialize(taps=st.lists(ANY, min_size=3, max_size=3), teams=st.booleans())
    def come_in(self, taps, teams):
        """Or most runs would end before there was anything to muddle."""
        for child, tap in enumerate(taps):
            self.a_child_taps_a_name(child, child, tap)
        if teams:
            self.two_make_a_team(0, 1, ask=False)
        self.a_round_opens([0, 1, 2])

    @rule(child=ANY, device=ANY, tap=ANY)
    def a_child_taps_a_name(self, child, device, tap):
        """Their own or another's, on a spare device or on one that a classmate was using. Or they
        type one, or use their card.
        """
        child, device = one_of(CHILDREN, child), one_of(sorted({*DEVICES} - self.removed), device)
        offered = self.ask(device, joining.invitation, code=self.room.header.code)
        held = self.seat_of(device)
        if tap % 6 == 0 or not (free := [s.seat for s in offered.seats if s.seat != held]):
            arrival = {"name": f"typed{next(self.numbers)}", "leaving": held}
        elif tap % 6 == 1 and child in LISTED and not self.removed:
            if offered.seated_as and offered.seated_as.name == child:
                return
            arrival = {"learner": self.run(give_card(self.engine, self.saved, child, device))}
        else:
            arrival = {"seat": one_of(free, tap // 6)}
        self.user[device] = child
        self.visit.pop(device, None)
        self.run(come(self.engine, self.room, device, **arrival))
        self.look()
        if self.seat_of(device) is None:
            self.the_teacher_is_asked(device, arrival["seat"])

    @precondition(lambda self: self.visit and self.at_rest)
    @rule(child=ANY, device=ANY, answers=st.lists(ANY, max_size=4))
    def a_tablet_changes_hands_unannounced(self, child, device, answers):
        self.user[one_of(self.visit, device)] = one_of(CHILDREN, child)
        self.a_round_opens(answers)

    @precondition(lambda self: self.round and self.visit)
    @rule(answers=st.lists(ANY, min_size=1, max_size=4))
    def children_answer(self, answers):
        for n in answers:
            device = one_of(self.visit, n)
            text = one_of([*STARS, f"2*3+4={next(self.numbers)}"], n // 5)
            try:
                self.run(act(self.engine, self.room, device, "Answer", text=text))
            except DiceMathError as refused:
                assert refused.code == ("same_way" if text in STARS else "wrong_result")
                if text in STARS:
                    continue
            self.round.sent.append((self.visit[device], text))

    @precondition(lambda self: len(self.visit) > 1 and not self.tables)
    @rule(one=ANY, other=ANY, ask=st.booleans())
    def two_make_a_team(self, one, other, ask):
        seats = Counter(map(self.seat_of, self.visit))
        if len(alone := [d for d in self.visit if seats[self.seat_of(d)] == 1]) < 2:
            return
        one = alone.pop(one % len(alone))
        other = one_of(alone, other)
        self.command("AllowTeams", teams=True)
        if ask:
            self.run(act(self.engine, self.room, one, "AskToJoin", joins=self.seat_of(other)))
            reply = {"asker": self.seat_of(one), "yes": True}
            self.run(act(self.engine, self.room, other, "ReplyToAsker", **reply))
        else:
            self.command("TeamUp", seat=self.seat_of(one), joins=self.seat_of(other))
        joiner, joined = self.visit[one], self.visit[other]
        joiner.team = joined.team = team = joined.team or next(self.numbers)
        # Nobody has two teams in one round.
        teams = self.round.team if self.round else {}
        if joiner not in teams and teams.setdefault(joined, team) == team:
            teams[joiner] = team

    @precondition(lambda self: any(visit.team for visit in self.visit.values()))
    @rule(n=ANY)
    def one_leaves_their_team(self, n):
        leaver = one_of([visit for visit in self.visit.values() if visit.team], n)
        self.run(act(self.engine, self.room, leaver.device, "LeaveTeam"))
        for device, visit in self.visit.items():
            if self.seat_of(device) == self.seat_of(leaver.device):
                visit.team = None

    # The lesson.

    @precondition(lambda self: self.at_rest and self.visit)
    @rule(answers=st.lists(ANY, max_size=4))
    def a_round_opens(self, answers):
        async def deal():
            async with connected(self.engine, self.room, TEACHER):
                await open_round(self.engine, self.room)

        self.run(deal())
        self.round = Round(self.new_period(), {*self.visit.values()})
        self.round.team = {v: v.team for v in self.visit.values() if self.has_company(v)}
        self.children_answer(answers)

    @precondition(lambda self: self.round)
    @rule()
    def the_round_closes(self):
        self.command("CloseRound")
        self.round.at_end = {*self.visit.values()}
        self.lesson.rounds.append(self.round)
        self.round = None

    @precondition(lambda self: self.visit and not self.tables)
    @rule(odd=st.sampled_from(["bot", "team"]))
    def the_class_goes_to_tables(self, odd):
        async def sit_down():
            async with connected(self.engine, self.room, *self.visit):
                await pair(self.engine, self.room, "rows", odd=odd)
            return [await self.engine.room(table.room) for table in self.room.state.pairing.tables]

        if self.round:
            self.the_round_closes()
        self.new_period()
        # Of two devices under one name, the child is at the one that they took last.
        latest = sorted(self.visit.values(), key=self.lesson.visits.index)
        playing = {self.seat_of(visit.device): visit for visit in latest}.values()
        for table in self.run(sit_down()):
            sides = {v: seats[0] for v in playing if (seats := table.roster.seats_of(v.device))}
            self.tables.append((table, sides))
        assert sum(len(sides) for _, sides in self.tables) == len(playing)

    @precondition(lambda self: self.tables)
    @rule()
    def the_games_end(self):
        for table, sides in self.tables:
            here = [visit for visit in sides if visit in self.visit.values()]
            assert all(table.roster.seats_of(visit.device) == [sides[visit]] for visit in here)
            if here:
                self.run(resign(self.engine, table, here[0].device))
                for visit, side in sides.items():
                    how = "lost" if side == sides[here[0]] else "won"
                    self.lesson.games.append((table.header.id, self.lesson.period, visit, how))
        self.ask(TEACHER, pairs.stop_pairs, room_id=self.room.header.id)
        self.tables = []

    @precondition(lambda self: self.at_rest and self.lesson.rounds and len(self.lessons) < 3)
    @rule(at_once=st.booleans())
    def a_new_lesson_begins(self, at_once):
        async def begin():
            async with connected(self.engine, self.room, *self.visit):
                return await class_lesson(self.engine, self.saved)

        self.engine.wall.now += 1000 if at_once else LESSON_LASTS
        self.begin(self.run(begin()))
        self.a_child_taps_a_name(0, 0, 2)

    # The teacher.

    def the_teacher_is_asked(self, device, seat):
        """Another device asks for a name. Who was on the first?"""
        first = [visit for each, visit in self.visit.items() if self.seat_of(each) == seat]
        if not first or any(self.user[visit.device] != self.user[device] for visit in first):
            self.mend(self.lesson)
            if self.seat_of(device) is None:
                self.command("Decline", person=device)
            return
        last = max(first, key=self.lesson.visits.index)
        had = self.round and self.has_company(last) and self.round.team.get(last) == last.team
        self.command("HandToPerson", seat=seat, person=device)
        self.visit[device].team = last.team
        if had:
            self.round.team[self.visit[device]] = last.team

    @precondition(lambda self: len(self.visit) > 1 or self.removed)
    @rule(n=ANY)
    def the_teacher_takes_out_or_lets_back_in(self, n):
        device = one_of([*self.removed] or self.visit, n)
        self.command("Readmit" if self.removed else "Remove", person=device)
        self.removed ^= {device}

    @precondition(lambda self: self.lesson.rounds)
    @rule(n=ANY, other=ANY, since=st.integers(0, 3))
    def the_teacher_blunders_and_undoes_it(self, n, other, since):
        room = one_of(self.lessons, n).room
        before, at = self.run(lesson_report(self.engine, room)), {"room_id": room.header.id}
        seat = one_of(self.names_in(room), n).seat
        found = self.ask(TEACHER, under_name, seat=seat, **at)
        if not found.stints:
            return
        wrong = {"stints": [each.stint for each in found.stints], "since": since}
        wrong["other_seat"] = one_of(self.names_in(room), other).seat
        with suppress(DiceMathError):  # there may be nothing of theirs from then on
            moved = self.ask(TEACHER, corrections.correct, seat=seat, **wrong, **at)
            *_, latest = self.ask(TEACHER, under_name, seat=moved.seat, **at).corrections
            self.ask(TEACHER, corrections.undo_correction, number=latest.number, **at)
        assert self.run(lesson_report(self.engine, room)) == before

    @rule()
    def the_teacher_mends_this_lesson(self):
        self.mend(self.lesson)

    @precondition(lambda self: self.at_rest and len(self.names_in(self.room)) > 3)
    @rule(n=ANY)
    def the_teacher_deletes_a_child_from_the_lesson(self, n):
        self.mend(self.lesson)
        gone = one_of(self.names_in(self.room), n)
        self.ask(TEACHER, corrections.forget_seat, room_id=self.room.header.id, seat=gone.seat)
        for visit in self.lesson.visits:
            visit.child = {at: child for at, child in visit.child.items() if child != gone.name}
        self.removed = {device for device in self.removed if self.room.roster.member(device)}
        self.look()

    def names_in(self, room):
        return Watcher(room, TEACHER, private=True).fresh().room.seats

    def mend(self, lesson):
        """They go down the list of names, and ask the class who was on each device."""
        at = {"room_id": lesson.room.header.id}
        while muddle := next(self.muddles(lesson), None):
            seat, stint, since, child = muddle
            known = [name.seat for name in self.names_in(lesson.room) if name.name == child]
            who = {"other_seat": known[0]} if known else {"learner": self.learners.get(child)}
            which = {"seat": seat, "stints": [stint], "since": since}
            self.ask(TEACHER, corrections.correct, name=child, **which, **who, **at)
            self.look()

    def muddles(self, lesson):
        for name in self.names_in(lesson.room):
            at = {"room_id": lesson.room.header.id, "seat": name.seat}
            for stint in self.ask(TEACHER, under_name, **at).stints:
                held = lesson.visits[stint.stint].child
                truth = [(each.period, held[each.period]) for each in stint.periods]
                for since, child in truth or [(0, held[max(held)])]:
                    if child != name.name:
                        yield name.seat, stint.stint, since, child

    @rule()
    def the_teacher_mends_everything(self):
        totals, games = {child: Counter() for child in CHILDREN}, set()
        for lesson in self.lessons:
            self.mend(lesson)
            truth = {child: [lesson.work(child, r) for r in lesson.rounds] for child in CHILDREN}
            assert self.reported(lesson) == {child: w for child, w in truth.items() if any(w)}
            for child, works in truth.items():
                for stars, right, wrong in filter(None, works):
                    totals[child].update(rounds=1, stars=stars, right=right, wrong=wrong)
            games |= {(id, v.child.get(period), how) for id, period, v, how in lesson.games}
        self.check_class(totals)
        self.check_games(games)
        for device, visit in self.visit.items():
            name = self.room.roster.seats[self.seat_of(device)].name
            assert name == visit.child[max(visit.child)]

    def reported(self, lesson):
        def figures(work):
            right = sum(each.right for each in work.tries)
            return work.stars, right, len(work.tries) - right

        pupils = self.run(lesson_report(self.engine, lesson.room)).pupils
        assert len({pupil.name for pupil in pupils}) == len(pupils)
        return {pupil.name: [work and figures(work) for work in pupil.rounds] for pupil in pupils}

    def check_class(self, totals):
        """Its report, its export, and each pupil's own record."""
        reported = {child: Counter() for child in CHILDREN}
        for name, *figures in self.run(check_summaries(self.engine, self.saved)):
            rounds, stars, _, right, wrong = map(int, figures)
            reported[name].update(rounds=rounds, stars=stars, right=right, wrong=wrong)
        assert reported == totals
        for child, learner in self.learners.items():
            progress = self.ask(TEACHER, learner_progress, learner_id=learner)
            assert progress.stars == totals[child]["stars"]

    def check_games(self, games):
        """A child who is at both sides, on two devices, has no one result."""
        sides = Counter((id, child) for id, child, _ in games)
        recorded = {
            (row.room, child, json.loads(row.data).get("outcome"))
            for row in self.run(self.engine.database.read(results.where))
            for child, learner in self.learners.items()
            if row.learner == learner and row.game == "rows"
        }
        games = {game for game in games if game[1] in LISTED and sides[game[:2]] == 1}
        assert {game for game in recorded if game[2] and sides[game[:2]] < 2} == games


TestSchool = School.TestCase
TestSchool.settings = settings(
    max_examples=25,
    stateful_step_count=20,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],  # shrinking would take many minutes
)
