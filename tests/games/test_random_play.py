from importlib import import_module

import pytest

from dicemath.app.core.registry import GAMES
from tests.games.harness import play_at_random, prose_in, stored


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("name", GAMES)
def test_a_game_ends_keeps_its_secrets_stores_no_sentence_and_replays_from_its_log(name, seed):
    game = GAMES[name].rules
    settings, log, state = play_at_random(game, import_module(f"tests.games.{name}.driver"), seed)

    assert [sentence for event in log for sentence in prose_in(event)] == []
    settings = game.settings.model_validate_json(settings.model_dump_json())
    events = [game.read_event(*stored(event)) for event in log]
    assert game.replay(game.start(settings), events) == state
