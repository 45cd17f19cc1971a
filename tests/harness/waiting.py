"""Tests wait for events, and never for a fixed time."""

import time


def wait_until(condition):
    """Polls until the condition gives a true value, and returns that."""
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return result
