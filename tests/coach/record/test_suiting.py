import pytest

from dicemath.app.core.registry import GAMES
from dicemath.coach.record.journey import stage_milestone
from dicemath.coach.record.suiting import ENOUGH_STEPS, suited_topic
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum.ages import age_in, usual_topic
from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.forms.models import read


def after(steps=ENOUGH_STEPS, **rightness):
    skills = Skills()
    for topic, right in rightness.items():
        for _ in range(steps):
            skills.estimates[TOPICS[topic].sign].add(right)
    return skills


def test_the_year_group_or_else_the_age_gives_the_usual_maths():
    assert [usual_topic(age=age) for age in ("5-6", "9-10", "13+")] == ["sums", "tables", "powers"]
    years = [usual_topic(year=year, age="13+") for year in (0, 2, 3, 5, 6)]
    assert years == ["sums", "sums", "tables", "tables", "powers"]
    assert [age_in(year) for year in (0, 2, 4, 6, 9)] == ["5-6", "7-8", "9-10", "11-12", "13+"]


@pytest.mark.parametrize(
    ("usual", "skills", "stages", "suited"),
    [
        ("sums", after(sums=1), ["adding", "taking_away"], "sums"),
        ("sums", after(), ["times"], "tables"),
        ("tables", after(tables=1), ["times", "brackets"], "tables"),
        ("tables", after(), ["squares"], "powers"),
        ("sums", after(), ["sharing"], "tables"),
        ("sums", after(), ["fractions"], "powers"),
        ("sums", after(powers=1), [], "powers"),
        ("sums", after(3, powers=1), [], "sums"),
        ("powers", after(3, powers=0), [], "powers"),
        ("powers", after(powers=0), [], "tables"),
        ("powers", after(powers=0, tables=0, sums=0), [], "sums"),
    ],
)
def test_then_the_record_moves_it(usual, skills, stages, suited):
    assert suited_topic(usual, skills, list(map(stage_milestone, stages))) == suited


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.preset_for])
def test_a_game_s_preset_for_a_topic_has_no_later_operation(game):
    for topic, name in game.preset_for.items():
        settings = read(game.rules.settings, game.rules.presets[name].settings)
        assert set(getattr(settings, "ops", "")) <= set(TOPICS[topic].rolls.ops)
