"""Whatever a class and its teacher do, in any order, the reports agree with a simple model."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from dicemath import DiceMathError
from dicemath.app.access import grants
from dicemath.app.classes import classes, guests
from dicemath.app.learners.progress import learner_progress
from dicemath.app.lessons import corrections, pairs
from dicemath.storage.database import Database
from tests.app.lessons.test_whose_work import arrives_at, come, command, listed_lesson, play_round
from tests.app.reports.test_class_report import check_summaries
from tests.app.school import TEACHER, class_lesson, class_report, connected, pair
from tests.games.classroom.lesson import EXACT
from tests.support import Wall, call, new_person, quiet_engine, refusal

DEVICES = [f"device{n}" for n in range(6)]
NAMES = st.sampled_from(["Sam", "Ann", "(deleted)"])
ANY = st.integers(0, 59)


@dataclass(eq=False)
class Desk:
    """A seat of one lesson: whose it is, and the device from which each right answer came."""

    players: list
    answers: list = field(default_factory=list)


def one_of(options, number):
    options = list(options)
    return options[number % len(options)] if options else None


class School(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.loop = TemporaryDirectory(), asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.engine = quiet_engine(Database(str(Path(self.folder.name, "school.db"))), Wall())
        self.saved, self.room = self.run(
            listed_lesson(self.engine, "Sam\nSam\nAnn\nBob", teams=True)
        )
        self.pupils = [pupil.id for pupil in self.saved.pupils]
        self.cards, self.earlier = set(), []
        for device in DEVICES:
            self.run(new_person(self.engine, device))
        self.take_register()

    def teardown(self):
        self.engine.database.close()
        self.loop.close()
        self.folder.cleanup()

    def take_register(self):
        seats = self.room.roster.seats
        assert sorted(seat.learner for seat in seats.values()) == sorted(self.pupils)
        self.desks = {number: Desk([seat.learner]) for number, seat in seats.items()}
        self.at = {}  # each device's seat, and who is using it
        self.removed, self.rounds = {}, 0

    def ask(self, device, use_case, **fields):
        return self.run(call(self.engine, device, use_case, **fields))

    def command(self, kind, **fields):
        self.run(command(self.engine, self.room, kind, **fields))

    def come(self, device, seat_taken, player=None, **fields):
        self.run(come(self.engine, self.room, device, **fields))
        player = player or self.room.roster.player_of(self.room.roster.member(device))
        desk = self.desks.setdefault(seat_taken, Desk([]))
        desk.players += [] if player in desk.players else [player]
        self.at[device] = seat_taken, player

    def outside(self):
        return [device for device in DEVICES if not self.room.roster.member(device)]

    def unclaimed(self):
        used = [*self.at.values(), *self.removed.values()]
        return [
            number
            for number, desk in self.desks.items()
            if len(desk.players) == 1
            and desk.players[0] in self.pupils
            and all(number != seat and desk.players[0] != who for seat, who in used)
        ]

    def forget(self, player, desks):
        for desk in desks:
            desk.players = [other for other in desk.players if other != player]
        self.at = {device: at for device, at in self.at.items() if at[1] != player}
        self.removed = {device: at for device, at in self.removed.items() if at[1] != player}

    @initialize(n=ANY, company=st.sampled_from([None, "device", "teammate"]), mend=st.booleans())
    def begin_with_some_work(self, n, company, mend):
        """Or most runs would end before there was any to lose."""
        self.take_a_listed_seat(n, with_card=False)
        self.come_as_a_guest("Sam")
        self.answer(0)
        if company == "device":
            self.use_a_second_device(0)
            self.answer(0)
        elif company == "teammate":
            self.join_a_team(n, "Sam", listed=True)
        if mend:
            self.mend_a_wrong_name(0)
            self.adopt_or_delete_a_guest(1, keep=True)

    @precondition(lambda self: self.outside() and self.at)
    @rule(n=ANY)
    def use_a_second_device(self, n):
        seat, _ = one_of(self.at.values(), n)
        self.come(self.outside()[0], seat, self.desks[seat].players[0], seat=seat)

    @precondition(lambda self: self.outside() and self.unclaimed())
    @rule(n=ANY, with_card=st.booleans())
    def take_a_listed_seat(self, n, with_card):
        device, seat = self.outside()[0], one_of(self.unclaimed(), n)
        [pupil] = self.desks[seat].players
        teamed = any(pupil in desk.players for at, desk in self.desks.items() if at != seat)
        if not with_card or teamed:
            return self.come(device, seat, pupil, seat=seat)
        cards = self.ask(TEACHER, grants.login_cards, class_id=self.saved.id)
        self.ask(device, grants.use_card, code=next(c.code for c in cards if c.learner == pupil))
        self.cards.add((device, pupil))
        return self.come(device, seat, pupil, learner=pupil)

    @precondition(lambda self: self.outside())
    @rule(name=NAMES)
    def come_as_a_guest(self, name):
        self.come(self.outside()[0], len(self.desks), name=name)

    @precondition(lambda self: self.outside() and self.at)
    @rule(n=ANY, name=NAMES, listed=st.booleans())
    def join_a_team(self, n, name, listed):
        device, (team, _) = self.outside()[0], one_of(self.at.values(), n)
        if listed and (own := one_of(self.unclaimed(), n)) is not None:
            self.come(device, team, self.desks[own].players[0], seat=team, own_seat=own)
        else:
            self.come(device, team, seat=team, name=name)

    @precondition(lambda self: self.at and self.rounds < self.room.state.settings.rounds - 1)
    @rule(n=ANY)
    def answer(self, n):
        senders = {seat: device for device, (seat, _) in self.at.items()}
        senders = dict(list(senders.items())[n % len(senders) :])
        self.run(play_round(self.engine, self.room, **dict.fromkeys(senders.values(), EXACT)))
        self.rounds += 1
        for seat, device in senders.items():
            self.desks[seat].answers.append(device)

    @precondition(lambda self: self.at)
    @rule(n=ANY, name=NAMES)
    def rename(self, n, name):
        self.command("Rename", seat=one_of(self.at.values(), n)[0], name=name)

    @precondition(lambda self: self.at and self.unclaimed())
    @rule(n=ANY)
    def mend_a_wrong_name(self, n):
        device, (seat, _) = one_of(self.at.items(), n)
        source, target = self.desks[seat], one_of(self.unclaimed(), n)
        if len(source.players) == 1 and not self.desks[target].answers:
            self.command("HandToPerson", seat=target, person=device)
            self.desks[target].answers = [sender for sender in source.answers if sender == device]
            source.answers = [sender for sender in source.answers if sender != device]
            self.at[device] = target, self.desks[target].players[0]

    @precondition(lambda self: self.at and self.rounds)
    @rule(n=ANY)
    def remove_or_let_back_in(self, n):
        device = one_of([*self.at, *self.removed], n)
        if device in self.at:
            self.command("Remove", person=device)
            self.removed[device] = self.at.pop(device)
        else:
            self.command("Readmit", person=device)
            self.at[device] = self.removed.pop(device)

    @precondition(lambda self: len(self.pupils) > 1)
    @rule(n=ANY)
    def delete_a_pupil(self, n):
        here = [who for _, who in self.at.values() if who in self.pupils]
        self.pupils.remove(pupil := one_of([*here, *self.pupils], n))
        self.ask(TEACHER, classes.delete_pupil, class_id=self.saved.id, learner=pupil)
        self.forget(pupil, [*self.earlier, *self.desks.values()])

    @precondition(lambda self: self.at)
    @rule(n=ANY, keep=st.booleans())
    def adopt_or_delete_a_guest(self, n, keep):
        seat, _ = one_of(self.at.values(), n)
        desk, where = self.desks[seat], {"room_id": self.room.header.id, "seat": seat}
        if (guest := desk.players[0]) in self.pupils:
            return
        if keep:
            desk.players[0] = self.ask(TEACHER, guests.adopt_guest, **where).id
            self.pupils.append(desk.players[0])
            for devices in (self.at, self.removed):
                theirs = [device for device, (_, who) in devices.items() if who == guest]
                devices.update(dict.fromkeys(theirs, (seat, desk.players[0])))
        else:
            self.ask(TEACHER, corrections.forget_seat, **where)
            self.forget(guest, [desk])

    @rule(n=ANY)
    def type_a_child_s_code_on_the_teacher_s_laptop(self, n):
        key = self.ask(one_of(DEVICES, n), grants.new_key, kind="recovery")
        self.ask(TEACHER, grants.recover, code=key.code)

    @precondition(lambda self: self.at)
    @rule()
    def play_in_pairs(self):
        async def sit_down():
            async with connected(self.engine, self.room, *self.at):
                await pair(self.engine, self.room, "powers")
            for device, (seat, _) in self.at.items():
                [table] = (table for table in self.room.state.pairing.tables if seat in table.seats)
                assert len(await arrives_at(self.engine, device, table.room)) == 1

        self.run(sit_down())
        self.ask(TEACHER, pairs.stop_pairs, room_id=self.room.header.id)

    @precondition(lambda self: self.rounds)
    @rule()
    def start_a_new_lesson(self):
        self.earlier += self.desks.values()
        self.engine.wall.now += classes.LESSON_LASTS
        self.room = self.run(class_lesson(self.engine, self.saved))
        self.command("AllowTeams", teams=True)
        self.take_register()

    @invariant()
    def each_answer_is_its_own_pupil_s(self):
        report, expected = self.run(class_report(self.engine, self.saved)), Counter()
        for desk in (*self.earlier, *self.desks.values()):
            for place, player in enumerate(desk.players):
                if place == 0 or player in self.pupils:  # a guest in a team has no row
                    expected[player] += len(desk.answers)
        reported = {row.player: row.right for row in report.pupils}
        assert len(reported) == len(report.pupils)
        assert +Counter(reported) == +expected

    @invariant()
    def the_stored_summaries_are_those_of_the_log(self):
        self.run(check_summaries(self.engine, self.saved))

    @invariant()
    def no_device_reads_without_a_grant(self):
        for device in DEVICES:
            seat = [self.at[device][0]] if device in self.at else []
            assert self.room.roster.seats_of(device) == seat
        device = DEVICES[self.room.progress % len(DEVICES)]
        assert self.run(refusal(class_report(self.engine, self.saved, device))).code == "not_found"
        for pupil in self.pupils:
            read = None
            with suppress(DiceMathError):
                read = self.ask(device, learner_progress, learner_id=pupil)
            assert (read is not None) == ((device, pupil) in self.cards)


TestSchool = School.TestCase
TestSchool.settings = settings(
    max_examples=20,
    stateful_step_count=20,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
