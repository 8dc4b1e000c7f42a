import pytest

from tests.browser.devices import Devices, chromium
from tests.live import LiveServer
from tests.needs import find_chromium, missing


# For a module at a time, since Playwright keeps an event loop going that async tests would trip on.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        missing("Chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path / "dicemath.db") as live:
        yield live


@pytest.fixture
def device(browser, server):
    """`device(PHONE)` is a page on a device of its own. A script error on any fails the test."""
    with Devices(browser, server) as devices:
        yield devices.new
