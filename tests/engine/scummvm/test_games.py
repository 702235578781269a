#!/usr/bin/python3
"""From its title to its first playable screen, a game must look the same here and in ScummVM."""

import functools
import os
from pathlib import Path

from comparing import SOURCE, compare_screens, film_route, run, scummvm

GAMES = Path(os.environ.get('FOOTLINE_REFERENCE', SOURCE.parent / 'shared'), 'corpus', 'games')
# Keys, and the cycles after which each screen has settled. None of these has random motion.
ROUTES = {
    'buddhies': '40 Return 40',
    'demoquest': '40 Return 200',
    'dgadgm': '40 Return 40 Return 40 Return 40 Return 40 Return 40',
    'elfint': '40 Return 40',
    'gourdb': '40 Return -4 Return 40',
    'insepa': '200 Return 40',
    'lpirat': '40 Return 40 Return 40 Return 40 Return 40 Return 40 Return 40',
    'origin': '40' + ' Return 20' * 9,
    'phantom': '40 Return 40',
    'shwpln': '40' + ' Return 40' * 9,
    'vtgadv': '20 Return 200 Return 40 Return 40',
}


def compare(name):
    compare_screens(name, GAMES / name, film_route(GAMES / name, ROUTES[name]))


if __name__ == '__main__':
    run({name: functools.partial(compare, name) for name in ROUTES},
        skip=(not GAMES.is_dir() and 'FOOTLINE_REFERENCE names no folder of reference material'
              or not scummvm.available() and 'ScummVM is not installed'))
