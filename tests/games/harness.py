"""Random play, for any game. A game's `driver.py` gives it three functions:

- `settings(luck)`: random fields for the game's settings;
- `action(state, luck)`: a (move, seat) that somebody might send, often a sensible one;
- `with_other_secrets(state, viewer)`: the state with all that `viewer` may not know changed.
"""

import pickle
import re
from random import Random

from pydantic_core import to_json

from dicemath.games.forms.models import read
from dicemath.games.kit.protocol import Action, Mistake, Move, Onlooker
from dicemath.games.kit.seating import Join, Start
from dicemath.words.errors import DiceMathError

MOST_ACTIONS = 20_000


def playable_settings(game, driver, luck):
    while True:
        try:
            settings = read(game.settings, driver.settings(luck))
            game.vet(settings)
        except DiceMathError:
            continue
        return settings


def play_at_random(game, driver, seed):
    """Play to the end, checking each step. Gives the settings, the events and the last state."""
    luck = Random(seed)
    settings = playable_settings(game, driver, luck)
    seats = range(luck.randint(game.seats[0], min(game.seats[-1], 8)))
    opening = [*(Join(seat=seat) for seat in seats), Start()]
    state, log, now = game.start(settings), [], 0
    for _ in range(MOST_ACTIONS):
        if game.standing(state).status == "finished":
            assert game.due(state) is None
            return settings, log, state
        now += luck.choice((0, 100, 1000, 4000, 12_000))
        due = game.due(state)
        if opening:
            move, seat = opening.pop(0), None
        elif due and due.at <= now:
            move, seat = _carried_out(due, luck), None
        else:
            move, seat = driver.action(state, luck)
        try:
            events = game.decide(state, Action(move, now, seat, True, f"d{seat}"))
        except DiceMathError as refusal:
            assert move.by != "room", f"the room's own {move!r} was refused: {refusal}"
            continue
        assert not any(isinstance(event, Mistake) for event in events[1:])
        before, state = state, game.replay(state, events)
        log += events
        _check_views(game, driver, before, state, events, seats)
    raise AssertionError("the game never ended")


def stored(event):
    return type(event).__name__, event.version, event.model_dump_json()


def prose_in(event):
    """Every stored string with two words running, but for what a player typed."""
    strings = re.findall(r'"(?:[^"\\]|\\.)*"', event.model_dump_json(exclude={"text"}))
    return [string for string in strings if re.search(r"[A-Za-z]{2}[,.:]? [A-Za-z]{2}", string)]


def _carried_out(due, luck):
    if isinstance(due.move, Move):
        return due.move
    return pickle.loads(pickle.dumps(due.move))(str(luck.random()))


def _check_views(game, driver, before, state, events, seats):
    concerned = {event.concerns_only() for event in events}
    assert None in concerned or game.standing(state) == game.standing(before)
    for viewer in (*seats, *Onlooker):
        view = game.view(state, viewer)
        assert view == game.view(driver.with_other_secrets(state, viewer), viewer)
        if isinstance(viewer, int) and not concerned & {None, viewer}:
            assert view == game.view(before, viewer)
    to_json(view, fallback=str)
