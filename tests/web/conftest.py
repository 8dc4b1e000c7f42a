from contextlib import ExitStack

import pytest

from tests.clients import Device
from tests.live import LiveServer


@pytest.fixture
def live(tmp_path):
    with LiveServer(tmp_path / "dicemath.db", named=False) as server:
        yield server


@pytest.fixture
def new_device(live):
    with ExitStack() as devices:
        yield lambda: devices.enter_context(Device(live.url))
