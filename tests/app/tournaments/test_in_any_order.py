"""Whatever a teacher does to a tournament, in any order, it agrees with what was really played."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from dicemath import DiceMathError
from dicemath.app.access.forgetting import forget_learner
from dicemath.app.core.app import App
from dicemath.app.tournaments import entries, rounds
from dicemath.storage import tournaments
from dicemath.storage.database import Database
from dicemath.storage.ratings import ratings_of
from dicemath.tournaments import changes, pairing, standings
from tests.app.tournaments.test_tournaments import Cup
from tests.support import Wall, empty_database, quiet_engine
from tests.tournaments.test_knockout import played

ANY = st.integers(0, 59)
FORMATS = st.sampled_from(["knockout"] * 4 + ["swiss", "all_play_all"])
REAL = ("first", "second", "draw")


class Teacher(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.loop = TemporaryDirectory(), asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        (file := Path(self.folder.name, "school.db")).write_bytes(empty_database())
        self.engine = quiet_engine(Database(str(file), threads=False), Wall())
        # What happened in the room. By round and players, each game's winner, or None for a draw.
        self.games = defaultdict(list)
        self.champions = set()

    def teardown(self):
        self.engine.database.close()
        self.loop.close()
        self.folder.cleanup()

    def ask(self, use_case, **fields):
        try:
            return self.run(self.cup.ask(use_case, **fields))
        finally:
            self.look()

    def look(self):
        self.now = self.run(self.engine.database.read(tournaments.with_id, self.cup.id))

    def type(self, match, outcome, agrees=True, walkover=False):
        asked = {"round": match.round, "table": match.table, "outcome": outcome}
        before = self.now
        if upset := self.ask(rounds.type_result, **asked, walkover=walkover):
            assert self.now == before
            if not agrees:
                return
            self.ask(rounds.type_result, **asked, walkover=walkover, agreed=upset.revision)
            self.champions -= set(upset.champions)
            for game in upset.games:
                del self.games[game.round, frozenset(game.players)]
        games = self.games[match.round, frozenset(match.players)]
        if match.outcome in REAL and not match.walkover and not walkover:
            games.pop()  # it was typed wrongly; but a draw before a walkover was played
        if outcome in REAL and not walkover:
            games.append({"first": match.first, "second": match.second}.get(outcome))

    @initialize(format=FORMATS, size=st.integers(3, 10))
    def start(self, format, size):
        names = ["Ana", "Ben", "Cai", "Dev", "Eva", "Flo", "Gus", "Hal", "Ida", "Jon"][:size]
        self.cup = self.run(Cup.start(self.engine, format, names))
        self.ask(rounds.pair_round, round=0)

    @rule(seed=ANY, times=st.integers(1, 3))
    def play_on(self, seed, times):
        luck = Random(seed)
        for _ in range(times):
            for match in self.now.holding_up:
                self.type(match, luck.choice(["first", "second"]))
            if not pairing.is_complete(self.now) and not self.now.finished_at:
                with suppress(DiceMathError):
                    self.ask(rounds.pair_round, round=self.now.round)

    @rule(
        which=ANY,
        outcome=st.sampled_from(["first", "second", *REAL, "not_played", None]),
        agrees=st.sampled_from([True, True, False]),
    )
    def type_or_correct(self, which, outcome, agrees):
        if games := [match for match in self.now.matches if match.second is not None]:
            with suppress(DiceMathError):
                self.type(games[which % len(games)], outcome, agrees)

    @rule(again=st.booleans(), walkover=st.booleans())
    def draw(self, again, walkover):
        for match in self.now.undecided[:1]:
            self.type(match, "draw")
            if again:
                self.ask(rounds.replay_match, round=match.round, table=match.table)
        for match in self.now.undecided[:walkover]:
            self.type(match, "first", walkover=True)

    @rule(who=ANY, mark=st.sampled_from(["here", "away", "withdrawn"]))
    def take_register(self, who, mark):
        self.ask(entries.take_register, attendance={who % len(self.now.entrants): mark})

    @rule()
    def everyone_comes_back(self):
        self.ask(entries.take_register, attendance={e.number: "here" for e in self.now.entrants})

    @rule(deleted=st.booleans())
    def the_leader_goes(self, deleted):
        for place in standings.table(self.now)[:1]:
            if deleted and (pupil := self.now.entrants[place.entrant].learner):
                self.run(forget_learner(App(self.engine), pupil))
                self.look()
            else:
                self.ask(entries.take_register, attendance={place.entrant: "withdrawn"})

    @rule()
    def somebody_comes_late(self):
        with suppress(DiceMathError):
            self.ask(entries.add_entrants, names=["Late"])

    @rule()
    def undo_the_round(self):
        last, bracket = self.now.round, self.now.bracket
        with suppress(DiceMathError):
            self.ask(rounds.unpair_round, round=last)
            if bracket and last == bracket.cup.round:
                self.champions = set()  # a final that nobody played may be undone

    @rule()
    def finish(self):
        if pairing.is_complete(self.now):
            self.ask(rounds.finish_tournament)

    @invariant()
    def a_champion_stays_until_the_teacher_agrees_otherwise(self):
        now = set(standings.winners(self.now))
        assert self.champions <= now
        self.champions = now

    @invariant()
    def tallies_and_ratings_count_the_games_that_were_played(self):
        expected = Counter(
            (player, "won" if winner == player else "drawn" if winner is None else "lost")
            for (_, players), winners in self.games.items()
            for winner in winners
            for player in players
        )
        kinds, table = ("won", "drawn", "lost"), standings.table(self.now)
        assert +Counter({(p.entrant, k): getattr(p, k) for p in table for k in kinds}) == expected
        pupils = {e.learner: e.number for e in self.now.entrants if e.learner}
        rated = self.run(self.engine.database.read(ratings_of, pupils))
        games = {n: sum(expected[n, kind] for kind in kinds) for n in pupils.values()}
        assert {pupils[who]: each.games for (who, _), each in rated.items()} == +Counter(games)

    @invariant()
    def nobody_waits_at_two_tables_or_for_one_who_has_gone(self):
        waiting = [player for match in self.now.undecided for player in match.players]
        assert len(waiting) == len(set(waiting)) and set(waiting) <= set(self.now.active)
        assert not (self.now.finished_at and waiting)

    @invariant()
    def a_champion_has_won_a_place_in_every_round(self):
        for champion in standings.winners(self.now) if self.now.bracket else ():
            cup = [match for match in self.now.matches if not match.plate]
            won = [m.round for m in cup if m.winner == champion or m.players == (champion,)]
            assert won == list(range(1, self.now.bracket.cup.round + 1))

    @invariant()
    def nobody_is_placed_below_one_whom_they_put_out(self):
        place = {each.entrant: each.place for each in standings.table(self.now)}
        for match in self.now.matches if self.now.bracket else ():
            if match.loser is not None and not match.plate:
                assert place[match.winner] < place[match.loser]

    @invariant()
    def a_knockout_can_be_played_to_its_end(self):
        if self.now.bracket:
            everyone = dict.fromkeys(self.now.active, "here")
            ended = played(changes.with_register(replace(self.now, finished_at=None), everyone))
            assert pairing.is_complete(ended)
            assert set(standings.winners(ended)) >= set(standings.winners(self.now))


TestTeacher = Teacher.TestCase
TestTeacher.settings = settings(
    max_examples=30,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
