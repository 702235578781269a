#!/usr/bin/python3
"""Usage: tests/window/bench_frames.py [PHOTOGRAPH]

Paints in the sample at 1920 x 1080 with every overlay on, one pointer sample a frame, and prints
the processor time that the editor's main thread spends on each.
"""

import math
import statistics
import sys
import time
from pathlib import Path

from harness import Desktop

N_STROKES, N_SAMPLES = 6, 50
PAUSE = 0.04  # seconds: long enough that no two samples share a frame


def main_thread_milliseconds(program):
    pid = program.process.pid
    return int(Path(f'/proc/{pid}/task/{pid}/schedstat').read_text().split()[0]) / 1e6


def time_strokes(editor):
    """The cost of each press, move and release, with all that follows from it."""
    visual = editor.pane('Visual')
    costs = []
    for stroke in range(N_STROKES):
        points = [visual.to_screen(10 + 3 * i, 60 + 10 * stroke + int(40 * math.sin(i / 5)))
                  for i in range(N_SAMPLES)]
        editor.hover(*points[0])
        for step in [('mousedown', 1), *(('mousemove', *at) for at in points[1:]), ('mouseup', 1)]:
            before = main_thread_milliseconds(editor)
            editor.desktop.run('xdotool', *step)
            time.sleep(PAUSE)
            editor.sync()
            costs.append(main_thread_milliseconds(editor) - before)
    return costs


def main(photograph=None):
    with Desktop((1920, 1080)) as desktop:
        desktop.cli('new', 'game', '--sample')
        editor = desktop.editor('game')
        if photograph:
            editor.action('win.trace-file', str(Path(photograph).resolve()))
        for name in editor.actions:
            is_overlay = name.startswith('win.show-') and not editor.takes_target(name)
            if is_overlay and not editor.state(name):
                editor.action(name)
        for layout in ('enlarged', 'side by side'):
            editor.action('win.enlarged')
            editor.settle()
            costs = time_strokes(editor)
            print(f'{statistics.mean(costs):.1f} ms a frame {layout}; slowest {max(costs):.1f} ms')


if __name__ == '__main__':
    main(*sys.argv[1:])
