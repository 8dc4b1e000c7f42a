"""Every step of every answer is evidence for its fact."""

import pytest

from dicemath.coach.games.practice import OF_PRACTICE
from dicemath.coach.games.trials import fact_trial, trial_of
from dicemath.coach.record.progress import progress
from dicemath.coach.record.record import STORED, Played, Record
from dicemath.coach.record.results import Result, Trial, WrongAnswer
from dicemath.games.curriculum.facts import FACTS, TABLES, of_tables
from dicemath.games.practice import moves
from tests.coach.simulated import Go


def record_of(*trials, result=None):
    result = result or Result(kind="game", finished=True, trials=trials)
    return Record().add_all([Played("room", "game", 0, result)])


def tried(record):
    """Whether each fact that was itself tried was right."""
    return {name: m.right == m.tries for name, m in record.recall.memories.items() if m.tries}


def stored_wrong(equation):
    """As a release that had no name for its slip stored it."""
    return Trial(target=None, dice=(), wrong=(WrongAnswer(equation=equation),))


def test_each_step_of_a_right_equation_counts_once():
    trial = trial_of(56, (3, 4, 8), ["(3 + 4) × 8", "8 × (3 + 4)", "3 × 8 + 4 × 8"], [])
    assert tried(record_of(trial)) == dict.fromkeys(["3+4", "7*8", "8*7", "3*8", "4*8"], True)


@pytest.mark.parametrize(
    ("equation", "blamed"),
    [
        ("(3 + 4) × 8 = 54", {"7*8": False}),  # the slip's own step
        ("(1 + 6) × 8 = 57", {"7*8": False}),  # the likelier
        ("2 + 3 × 4 = 20", {}),  # the order
        ("13 × 14 = 180", {}),
        ("6 ÷ (2 − 2) = 1", {}),
    ],
)
def test_a_wrong_result_blames_the_step_at_fault(equation, blamed):
    assert tried(record_of(stored_wrong(equation), stored_wrong(equation))) == blamed


def test_a_first_slip_counts_as_any_wrong_answer_since_it_may_be_a_coincidence():
    def after(stated):
        go = Go().deal(49, (2, 3, 4))
        go.answer(f"2 + 3 * 4 = {stated}")
        go.play(moves.GiveUp())
        record = record_of(result=OF_PRACTICE.results(go.state)[0])
        [week] = record.tallies.spells.values()
        return record.recall, record.skills.estimates, week.answers, progress(record, 0).slips

    assert after(20) == after(99)


def test_working_that_was_copied_from_a_hint_is_no_evidence():
    go = Go().deal(49, (2, 3, 4))
    for _ in range(4):
        go.play(moves.AskHint())
    go.answer("(3+4)^2 = 49")
    assert tried(record_of(result=OF_PRACTICE.results(go.state)[0])) == {}


def test_a_drill_of_an_older_release_counts_even_where_it_was_skipped():
    go = Go(mode="drill").deal(49, (7, 2))
    go.answer("49")
    go.deal(64, (4, 3)).play(moves.GiveUp())
    assert tried(record_of(result=OF_PRACTICE.results(go.state)[0])) == {"7^2": True, "4^3": False}


def test_stored_work_names_her_weak_tables_and_her_slips():
    def answered(fact):
        if {7, 8} & {*fact.parts}:
            return stored_wrong(f"{fact.question} = {fact.answer + fact.left}")
        return trial_of(fact.answer, fact.parts, [fact.question], [])

    shown = progress(record_of(*map(answered, of_tables(TABLES))), 0)
    assert shown.needs == (7, 8)
    assert str(max(shown.slips, key=lambda slip: slip[1])[0]) == "gave a neighbouring fact"


def test_a_record_of_every_fact_is_small_and_is_stored_exactly():
    trials = [fact_trial(fact, fact.answer, 10 / 3) for fact in FACTS.values()]
    record = record_of(*trials, *trials)
    assert record.recall.seconds(FACTS["7*8"]) == 3.3
    assert len(stored := STORED.dump_json(record)) < 30_000
    assert STORED.validate_json(stored) == record
