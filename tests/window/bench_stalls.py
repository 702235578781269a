#!/usr/bin/python3
"""Usage: tests/window/bench_stalls.py [welcome|small|large...]

Goes through the editor's features at 1920 x 1080, from the welcome page, on the sample and on a
project of 200 rooms. Prints the processor time of each step’s longest turns of the main loop.
"""

import re
import statistics
import sys
import time

from harness import BUILD, Desktop
from large_project import make_projects
from tour import FIRST_STEPS, STEPS, make_files

METER = BUILD / 'tests' / 'window' / 'libstall-meter.so'
QUIET_SECONDS, MAX_SECONDS = 0.7, 8
FRAME = 16  # ms


def read_turns(editor):
    return [int(time) / 1000 for time in re.findall(r'^turn (\d+) us$', editor.log, re.MULTILINE)]


def wait_for_quiet(editor):
    end, before = time.monotonic() + MAX_SECONDS, None
    while (turns := read_turns(editor)) != before and time.monotonic() < end:
        before = turns
        time.sleep(QUIET_SECONDS)
    return turns


def time_steps(editor, steps):
    """Returns the longest turn of each step."""
    turns = wait_for_quiet(editor)
    print('starting, in order:', *(f'{turn:.0f}' for turn in turns if turn > FRAME / 2))
    n_seen, longest = len(turns), []
    for name, step in steps:
        step(editor)
        turns = wait_for_quiet(editor)[n_seen:]
        n_seen += len(turns)
        longest.append(max(turns, default=0))
        print(f'{name:32}', *(f'{turn:5.1f}' for turn in sorted(turns)[:-4:-1]), flush=True)
    editor.kill()
    return longest


def time_tour(name):
    with Desktop((1920, 1080)) as desktop:
        make_projects(desktop)
        make_files(desktop)
        editor = desktop.editor(*([] if name == 'welcome' else [name]),
                                env={'LD_PRELOAD': str(METER)})
        editor.project = str(desktop.home / name)
        if name == 'welcome':
            return time_steps(editor, FIRST_STEPS)
        editor.action('win.pause-game')
        return time_steps(editor, STEPS)


def main(*names):
    for name in names or ('welcome', 'small', 'large'):
        print(f'{name}: the longest turns, in ms')
        longest = time_tour(name)
        print(f'{max(longest):.1f} ms at worst and {statistics.median(longest):.1f} ms in the '
              f'median step; {sum(turn > FRAME for turn in longest)} of {len(longest)} steps '
              f'take more than {FRAME} ms')


if __name__ == '__main__':
    main(*sys.argv[1:])
