from urllib.parse import parse_qsl, urlsplit

import pytest

from dicemath.app.core.app import App
from dicemath.app.core.registry import GAMES
from dicemath.app.play.links import game_link_screen
from dicemath.app.play.sharing import link_to_rules
from dicemath.games.forms.models import read
from tests.support import call

pytestmark = pytest.mark.anyio

BIGGEST_BOARD = [[9999 - 7 * (9 * small + cell) for cell in range(9)] for small in range(9)]


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("powers", {}),
        ("powers", {**GAMES["powers"].rules.presets["24"].settings, "code": "FOX-4821"}),
        ("powers", {"call_seconds": None, "real_dice": True}),
        ("rows", {"own_board": BIGGEST_BOARD, "game_seconds": "20 min"}),
        ("classroom", {"targets": [25, 49], "friendly_names": True}),
    ],
)
async def test_a_link_carries_its_rules_and_their_name(engine, monkeypatch, game, settings):
    title, root = "Пʼятниця & ?=#", "https://school.example/maths"
    monkeypatch.setattr(App, "address_for", lambda app, caller: root)
    link = await call(engine, "ada", link_to_rules, name=game, settings=settings, title=title)
    assert link.url.startswith(f"{root}/play/{game}?") and link.qr.startswith("data:image/svg")
    query = dict(parse_qsl(urlsplit(link.url).query, keep_blank_values=True))
    [linked] = (await call(engine, "ben", game_link_screen, games=game, rules=query)).data
    expected = read(GAMES[game].rules.settings, settings).model_dump(mode="json")
    assert linked.settings == expected | ({"name": title} if "name" in expected else {})
    assert query["name"] == title


@pytest.mark.parametrize(
    ("game", "name", "given", "spelt"),
    [("powers", "head_starts", [0, 5], "0.5"), ("rows", "hints", [True, False], "1.0")],
)
async def test_what_is_one_player_s_is_left_out_of_a_link(engine, game, name, given, spelt):
    link = await call(engine, "ada", link_to_rules, name=game, settings={name: given})
    assert name not in link.url
    [older] = (await call(engine, "ben", game_link_screen, games=game, rules={name: spelt})).data
    assert older.left_out and not any(older.settings[name])
