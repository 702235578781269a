#!/usr/bin/python3
"""Usage: tests/window/bench_frames.py [PHOTOGRAPH]

Paints in the sample at 1920 x 1080 with every overlay on, and prints the processor time that the
editor's main thread spends for each frame that redraws the visual pane.
"""

import math
import sys
import time
from pathlib import Path

from Xlib import display
from Xlib.ext import damage

from harness import Desktop, wait_for

N_STROKES, N_SAMPLES = 6, 200
SAMPLE_TIME = 1 / 200  # seconds, as a pen reports
START_UP = 2  # seconds, in which the editor makes its other pages
REST = 0.3  # seconds between strokes


def main_thread_milliseconds(program):
    pid = program.process.pid
    return int(Path(f'/proc/{pid}/task/{pid}/schedstat').read_text().split()[0]) / 1e6


class Frames:
    """Notes the main thread's time whenever the X server is given a new picture of `point`."""

    def __init__(self, editor, point):
        self.editor, self.point = editor, point
        self.times = []
        self.display = display.Display(editor.desktop.screen.name)
        self.display.damage_query_version()
        self.display.screen().root.damage_create(damage.DamageReportRawRectangles)
        self.display.sync()

    def watch(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(0.002)
            for _ in range(self.display.pending_events()):
                area = self.display.next_event().area
                if 0 <= self.point[0] - area.x < area.width \
                        and 0 <= self.point[1] - area.y < area.height:
                    self.times.append(main_thread_milliseconds(self.editor))


def time_strokes(editor):
    """What each frame costs, with all else that the thread did since the frame before."""
    visual = editor.pane('Visual')
    send = editor.desktop.screen.send_input
    # Above the strokes, so that the X server's own drawing of the pointer is not counted.
    frames = Frames(editor, visual.to_screen(80, 1))
    for stroke in range(N_STROKES):
        points = [visual.to_screen(10 + 0.7 * i, 70 + 10 * stroke + 40 * math.sin(i / 20))
                  for i in range(N_SAMPLES)]
        for step in [points[0], (1, True), *points[1:], (1, False)]:
            send([step])
            frames.watch(SAMPLE_TIME)
        frames.watch(REST)
    return [later - earlier for earlier, later in zip(frames.times, frames.times[1:])]


def main(photograph=None):
    with Desktop((1920, 1080)) as desktop:
        desktop.cli('new', 'game', '--sample')
        editor = desktop.editor('game')
        editor.action('app.even-pixels')  # on, as users have it
        time.sleep(START_UP)
        if photograph:
            editor.action('win.trace-file', str(Path(photograph).resolve()))
            wait_for(lambda: editor.is_enabled('win.fit-corners'), 'the photograph to be read')
            editor.action('win.tool', 'pencil')
        for name in editor.actions:
            is_overlay = name.startswith('win.show-') and not editor.takes_target(name)
            if is_overlay and not editor.state(name):
                editor.action(name)
        for layout in ('enlarged', 'side by side'):
            editor.action('win.enlarged')
            editor.settle()
            costs = sorted(time_strokes(editor))
            print(f'{sum(costs) / len(costs):.1f} ms a frame {layout}, over {len(costs)} frames; '
                  f'99th percentile {costs[len(costs) * 99 // 100]:.1f}, slowest {costs[-1]:.1f}')


if __name__ == '__main__':
    main(*sys.argv[1:])
