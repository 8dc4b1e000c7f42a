from importlib import import_module
from itertools import accumulate, groupby
from typing import get_type_hints

import pytest

from dicemath.app.core.registry import GAMES
from dicemath.coach.record.results import Result
from dicemath.games.kit.protocol import Action, Onlooker
from dicemath.games.kit.seating import Join, Leave, Start
from dicemath.words import DiceMathError, Message
from tests.games.harness import play_at_random, prose_in, stored
from tests.games.shapes import misfits

SEATS = {"powers": (2, 8), "rows": (2, 2), "clear": (1, 8), "stones": (2, 4)}
SEATS |= dict.fromkeys(("practice", "facts"), (1, 1))


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("name", GAMES)
def test_a_game_ends_keeps_its_secrets_stores_no_sentence_and_replays_from_its_log(name, seed):
    game = GAMES[name].rules
    settings, log, state = play_at_random(game, import_module(f"tests.games.{name}.driver"), seed)

    assert [sentence for event in log for sentence in prose_in(event)] == []
    settings = game.settings.model_validate_json(settings.model_dump_json())
    events = [game.read_event(*stored(event)) for event in log]
    assert game.replay(game.start(settings), events) == state


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", GAMES)
def test_every_state_view_review_and_result_is_what_its_type_says(name, seed):
    game, rules = GAMES[name], GAMES[name].rules
    settings, log, last = play_at_random(rules, import_module(f"tests.games.{name}.driver"), seed)
    states = list(accumulate(log, rules.apply, initial=rules.start(settings)))
    for state in states[:12] + states[12 :: len(states) // 10 + 1]:
        assert not [*misfits(rules.moment(state), str)]
        for view in (rules.view(state, viewer) for viewer in (0, *Onlooker)):
            assert not [*misfits(view, type(view))]
    assert not [*misfits(last, type(last))]
    if game.review:
        assert not [*misfits(game.review(last), get_type_hints(game.review)["return"])]
    assert not [*misfits(game.recorder.results(last), dict[int, Result])]
    assert not [*misfits(rules.title_with(settings), Message)]
    statuses = [status for status, _ in groupby(rules.standing(state).status for state in states)]
    assert statuses == ["waiting", "playing", "finished"]


@pytest.mark.parametrize("name", SEATS)
def test_seats_are_taken_and_left_until_the_start_and_no_later(name):
    rules = GAMES[name].rules
    state = rules.start(rules.settings())

    def refused(move):
        nonlocal state
        try:
            state = rules.replay(state, rules.decide(state, Action(move, 0)))
        except DiceMathError as refusal:
            return refusal.code

    least, most = SEATS[name]
    assert not any(refused(Join(seat=seat)) for seat in range(most))
    assert refused(Join(seat=most)) == "full"
    assert not any(refused(Leave(seat=seat)) for seat in range(least - 1, most))
    assert refused(Start()) == "too_few"
    assert not refused(Join(seat=least - 1)) and not refused(Start())
    assert rules.standing(state).scores == dict.fromkeys(range(least), 0)
    assert {refused(move) for move in (Join(seat=most), Leave(seat=0), Start())} == {"started"}
