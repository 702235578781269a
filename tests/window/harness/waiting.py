"""Polling, so that no test depends on how fast the machine is."""

import os
import time

TIMEOUT = float(os.environ.get('FOOTLINE_TIMEOUT', 60))  # seconds
LONGEST_PAUSE = 0.5


def wait_for(condition, what=None):
    """Returns condition()'s first true result. `what` is text, or a function that gives it."""
    deadline = time.monotonic() + TIMEOUT
    pause = 0.02
    while not (result := condition()):
        if time.monotonic() > deadline:
            text = what() if callable(what) else what
            raise AssertionError(f'gave up waiting for {text or "a condition"}')
        time.sleep(pause)
        pause = min(pause * 1.5, LONGEST_PAUSE)
    return result


def wait_equal(measure, expected):
    """Waits until measure() gives `expected`."""
    wait_for(lambda: measure() == expected,
             lambda: f'{expected!r:.300}; it is {measure()!r:.300}')
