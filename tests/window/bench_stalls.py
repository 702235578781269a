#!/usr/bin/python3
"""Usage: tests/window/bench_stalls.py [welcome|small|large...]

Goes through the editor's features at 1920 x 1080, from the welcome page, on the sample and on a
project of 200 rooms. Prints the processor time of each step’s longest turns of the main loop,
and marks those over budget: painting, dragging, typing and playing have one budget, and opening a
page, a dialog or a room has another, which other single commands share.
"""

import re
import statistics
import sys
import time

from harness import BUILD, Desktop
from large_project import make_projects
from tour import FIRST_STEPS, STEPS, Continuous, make_files

METER = BUILD / 'tests' / 'window' / 'libstall-meter.so'
QUIET_SECONDS, MAX_SECONDS = 0.7, 8
FRAME = 16  # ms
OPENING = {'welcome': 250, 'small': 100, 'large': 250}  # ms; the first opens the large project too


def read_turns(editor):
    return [int(time) / 1000 for time in re.findall(r'^turn (\d+) us$', editor.log, re.MULTILINE)]


def wait_for_quiet(editor):
    end, before = time.monotonic() + MAX_SECONDS, None
    while (turns := read_turns(editor)) != before and time.monotonic() < end:
        before = turns
        time.sleep(QUIET_SECONDS)
    return turns


def time_steps(editor, steps, opening):
    """Returns the longest turn of each step, by budget."""
    turns = wait_for_quiet(editor)
    print('starting, in order:', *(f'{turn:.0f}' for turn in turns if turn > FRAME / 2))
    n_seen, longest = len(turns), {FRAME: [], opening: []}
    for name, step in steps:
        step(editor)
        turns = wait_for_quiet(editor)[n_seen:]
        n_seen += len(turns)
        budget = FRAME if isinstance(step, Continuous) else opening
        longest[budget].append(max(turns, default=0))
        print(f'{name:32}', *(f'{turn:5.1f}' for turn in sorted(turns)[:-4:-1]),
              f'OVER {budget}' if longest[budget][-1] > budget else '', flush=True)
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
            return time_steps(editor, FIRST_STEPS, OPENING[name])
        editor.action('win.pause-game')
        return time_steps(editor, STEPS, OPENING[name])


def main(*names):
    for name in names or ('welcome', 'small', 'large'):
        print(f'{name}: the longest turns, in ms')
        for budget, longest in time_tour(name).items():
            print(f'budget of {budget} ms: {max(longest):.1f} ms at worst and '
                  f'{statistics.median(longest):.1f} ms in the median step; '
                  f'{sum(turn > budget for turn in longest)} of {len(longest)} steps are over')


if __name__ == '__main__':
    main(*sys.argv[1:])
