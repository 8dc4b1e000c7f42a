import pytest

from dicemath import DiceMathError
from dicemath.rooms.limits import ACTIONS, Meter


def test_a_wall_clock_that_is_set_back_locks_nobody_out(wall):
    meter = Meter(ACTIONS, wall)
    meter.spend("ana")
    wall.now -= 3600_000
    for _ in range(ACTIONS.burst):
        meter.spend("ana")
    with pytest.raises(DiceMathError, match="Slow down"):
        meter.spend("ana")
