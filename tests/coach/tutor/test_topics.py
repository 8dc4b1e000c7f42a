import re

import pytest

from dicemath.coach.tutor.puzzles import Coach
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.kit.protocol import Action
from dicemath.games.kit.seating import Join, Start
from dicemath.games.practice import PRACTICE, moves
from dicemath.games.practice.settings import Settings
from dicemath.words import DiceMathError
from tests.coach.simulated import skills_after


def play(state, move):
    return PRACTICE.replay(state, PRACTICE.decide(state, Action(move, 0, 0)))


def dealt(settings, skills=None, seed="seed"):
    state = play(play(PRACTICE.start(settings), Join(seat=0)), Start())
    return play(state, moves.Deal(puzzle=Coach(skills or Skills(), settings, seed).next_puzzle()))


@pytest.mark.parametrize("mode", ["closest", "ways", "drill"])
@pytest.mark.parametrize(("topic", "foreign"), [("sums", r"[×÷^]|power"), ("tables", r"\^|power")])
def test_a_puzzle_and_its_hints_keep_to_the_topic(topic, foreign, mode):
    state = dealt(Settings(mode=mode, topic=topic))
    puzzle = state.turn.puzzle
    said = [str(hint) for hints in puzzle.hints.values() for hint in hints]
    assert said
    assert not re.search(foreign, " ".join([*said, *(way.typeset for way in puzzle.roll.ways)]))
    assert TOPICS[topic].rolls.target_of(puzzle.roll.target_dice) == puzzle.roll.target
    for way in puzzle.roll.ways[: state.ways_wanted]:
        text = str(way.value) if mode == "drill" else f"{way.typeset} = {way.value}"
        state = play(state, moves.Answer(text=text))
    assert (state.turn.mark.stars, state.turn.mark.topic) == (3, topic)


def test_a_missed_puzzle_comes_back_only_in_its_own_topic():
    tables = Settings(mode="drill", topic="tables")
    skills = skills_after([play(dealt(tables), moves.GiveUp()).turn.mark])
    skills.played["drill"] += 5
    assert Coach(skills, tables, "a").next_puzzle().again
    assert not Coach(skills, Settings(mode="drill"), "a").next_puzzle().again


@pytest.mark.parametrize(("topic", "target"), [("sums", 2), ("sums", 20), ("tables", 121)])
def test_rolls_can_be_aimed_within_a_topic(topic, target):
    assert dealt(Settings(topic=topic, target=target)).turn.puzzle.roll.target == target
    with pytest.raises(DiceMathError, match="aimed"):
        PRACTICE.vet(Settings(topic=topic, target=1000))
