import pytest

from dicemath.games.curriculum import endless, level_questions, stages
from dicemath.games.curriculum.level_questions import questions_for
from dicemath.games.curriculum.levels import IN_STAGE, LEVELS, PATH
from dicemath.games.curriculum.questions import Question
from dicemath.maths.codes import Luck
from dicemath.maths.equation import equation_in
from dicemath.solver import solve

QUICK = [level for level in LEVELS.values() if level.family == "quick"]


def test_there_are_many_levels_and_every_stage_has_each_sort():
    assert len({level.id for level in PATH}) == len(PATH) >= 150
    for levels in IN_STAGE.values():
        assert {"facts", "missing", "review", "rolls", "rows"} <= {each.kind for each in levels}
        assert (levels[0].kind, levels[-1].kind) == ("facts", "match")


@pytest.mark.parametrize("pitch", [0, 1, 2.5, stages.TOP_PITCH])
def test_every_quick_question_has_one_whole_answer_and_needs_no_later_sign(pitch):
    for level in QUICK[int(pitch) % 2 :: 2]:
        questions = questions_for(level, min(pitch, stages.top_pitch(level.stage)), "seed")
        assert len(questions) == level.length
        for asked in questions:
            assert 0 < asked.answer <= 9999
            if asked.op != "count":
                assert {step.op for step in asked.steps} <= set(stages.STAGES[level.stage].ops)
                written = asked.typeset(asked.answer).partition(" = ")[0]
                assert equation_in(written).value == asked.result
            # (? − 5)² = 9 would have two answers.
            assert asked.blank == "result" or asked.op != "-" or "^" not in dict(asked.then)
            assert (asked.op, asked.left, asked.blank) != ("^", 1, "right")
            assert not asked.choices or asked.answer in asked.choices


def test_the_pitch_goes_from_a_unit_s_easiest_sums_to_bigger_ones_than_it_has():
    def sevens(pitch):
        asked = questions_for(LEVELS["brackets-seven-facts"], pitch, "seed")
        return [each.left for each in asked if (each.op, each.right) == ("*", 7)]

    assert len(sevens(0)) < len(sevens(1))
    assert max(sevens(1)) <= 12 < min(sevens(2))


def test_beyond_bigger_numbers_questions_gain_a_step_and_then_another():
    level = LEVELS["brackets-seven-facts"]
    for pitch, further in ((2, 0), (3, 1), (4, 2)):
        assert {len(each.then) for each in questions_for(level, pitch, "seed")} == {further}


def test_every_sum_of_a_longer_unit_can_go_on():
    for unit in dict.fromkeys(level.unit for level in PATH if level.unit.then):
        for sum_ in unit.sums:
            assert len(level_questions._asked(unit, sum_, 0, Luck("seed")).then) == len(unit.then)


def test_a_longer_question_is_no_fact_of_the_record_and_has_its_brackets():
    asked = Question(left=3, op="-", right=8, then=(("*", 4), ("+", 50)))
    assert (asked.typeset(asked.answer), asked.fact) == ("(3 − 8) × 4 + 50 = 30", None)


def test_it_starts_from_counting_and_has_bonds_with_pictures_to_5_then_10_then_20():
    assert {(q.op, len(q.choices)) for q in questions_for(PATH[0], 1, "seed")} == {("count", 3)}
    bonds = [level for level in IN_STAGE["adding"] if level.kind == "missing"]
    first = [questions_for(level, 1, "seed")[0] for level in bonds if not level.unit.plain]
    assert [(asked.result, asked.picture) for asked in first] == [(5, True), (10, True), (20, True)]


def test_the_endless_run_rises_and_can_always_be_hit():
    def hardness(height):
        found = solve(*endless.question_at(height, "seed")[::-1])
        assert found.distance == 0
        return found.difficulty

    assert hardness(0) < hardness(12) < hardness(28)
