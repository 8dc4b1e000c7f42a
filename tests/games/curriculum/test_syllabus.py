"""`syllabus.txt` is what the journey asks of a child, for a person to read and agree with.

After a deliberate change, `python -m tests.games.curriculum.test_syllabus` writes it afresh.
Learners' milestones keep a level's id, `stage-unit-kind`, so none may leave it.
"""

from itertools import groupby, pairwise
from pathlib import Path

from dicemath.games.curriculum import endless, stages
from dicemath.games.curriculum.level_questions import questions_for
from dicemath.games.curriculum.levels import IN_STAGE, LEVELS
from dicemath.games.kit.links import runs_in

SYLLABUS = Path(__file__).with_name("syllabus.txt")
# Whose questions are shown, from the gentlest pitch to the highest.
EXAMPLES = """
    adding-count10-facts adding-bonds10-missing adding-to20-facts taking_away-to20-missing
    times-five-review adding-test brackets-seven-facts brackets-sevens-missing squares-sums-facts
    squares-to10-missing higher_powers-threes-missing higher_powers-zero-facts
    bases-unknown-missing fractions-half-facts
"""


def listed(numbers):
    numbers = sorted(set(numbers))
    gaps = {b - a for a, b in pairwise(numbers)}
    if len(numbers) > 3 and len(gaps) == 1 and gaps != {1}:
        return f"{numbers[0]}–{numbers[-1]} in {gaps.pop()}s"
    runs = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs_in(numbers)]
    return " ".join(runs if len(runs) < 10 else [runs[0], "…", runs[-1]])


def about_unit(unit, kinds):
    lefts, signs, rights = zip(*unit.sums, strict=True)
    then = "".join(f", then {signs} ({listed(numbers)})" for signs, numbers in unit.then)
    yield f"  {unit.key}, shown as {unit.emblem}: {' '.join(kinds)}"
    yield f"    {len(unit.sums)} sums: ({listed(lefts)}) {signs[0]} ({listed(rights)}){then}"
    if dice := unit.dice:
        use = "any" if dice.pick else "all"
        yield f"    {use} of {dice.count} dice ({listed(dice.faces)}) for {listed(dice.targets)}"


def about_stage(idea, levels):
    stage, dice = stages.STAGES[idea], levels[-1].unit.dice
    yield f"{idea}: {stage.topic} with {stage.ops}; a board of {stage.board}"
    for pitch in (pitch for pitch in (1, 1.5, 2, 3, 5) if pitch <= stages.top_pitch(idea)):
        rolls = stage.maths(dice, pitch).rolls
        faces, aim = listed(rolls.scoring_dice[0]), listed(rolls.target_dice[0])
        yield f"  at pitch {pitch}, {rolls.dice_count} dice ({faces}) for a {rolls.target} of {aim}"
    for unit, of_unit in groupby(levels, lambda level: level.unit):
        yield from about_unit(unit, [level.kind for level in of_unit])


def about_questions(level):
    yield f"{level.id}: {level.title}"
    for pitch in (0, 0.25, 0.6, 1, 1.5, 2, 3, 4.5):
        if level.family == "quick" and pitch <= stages.top_pitch(level.stage):
            asked = questions_for(level, pitch, "seed")
            helped = sum(each.picture for each in asked), sum(bool(each.choices) for each in asked)
            some = " | ".join(each.typeset("?") for each in asked[:4])
            yield f"  {pitch}: {some} … {helped[0]} pictured, {helped[1]} to tap"


def syllabus():
    lines = [line for stage in IN_STAGE.items() for line in about_stage(*stage)]
    lines += [line for id in EXAMPLES.split() for line in about_questions(LEVELS[id])]
    rolls = {height: endless.question_at(height, "seed") for height in (0, 1, 8, 20, 29, 30)}
    return lines + [f"endless, at {height}: {n} from {dice}" for height, (n, dice) in rolls.items()]


def test_the_journey_asks_what_its_syllabus_says():
    assert syllabus() == SYLLABUS.read_text("utf-8").splitlines()


def test_every_level_and_stage_has_a_title_and_every_unit_more_than_one_sum():
    assert all(level.title.id and len(level.unit.sums) > 1 for level in LEVELS.values())
    assert all(stage.title.id and stage.blurb.id for stage in stages.STAGES.values())


if __name__ == "__main__":
    SYLLABUS.write_text("".join(f"{line}\n" for line in syllabus()), "utf-8")
