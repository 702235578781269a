#!/usr/bin/python3
"""Usage: tests/window/bench_problems.py

Works in a room with 260 findings at 1920 x 1080, and prints the processor time of the longest turn
of the main loop that each step causes.
"""

import re

from PIL import Image, ImageDraw

from bench_stalls import METER, read_turns, wait_for_quiet
from harness import Desktop

BAND_HEIGHT = 12
WHEEL_DOWN = 5


def make_room(desktop):
    """Rows of posts that each stand in their own band, with no walls."""
    desktop.cli('new', 'game')
    desktop.cli('convert', next(desktop.home.glob('game/rooms/*.room')), '--to', 'png', '-o', '.')
    path = next(desktop.home.glob('*.priority.png'))
    with Image.open(path) as image:
        for band in range(5, 15):
            top = (band - 1) * BAND_HEIGHT
            for x in range(4, 156, 6):
                ImageDraw.Draw(image).rectangle((x, top - 8, x + 2, top + 1), fill=band)
        image.save(path)
    desktop.cli('convert', str(path).replace('priority', 'visual'), '--to', 'room', '-o', '.')
    return next(desktop.home.glob('*.room'))


def list_steps(editor):
    control = editor.pane('Control')
    x, y = editor.find(re.compile('^Ego pops'), 'label').extents[:2]
    return [
        ('leave the room', lambda: editor.action('win.add-room')),
        ('come back', lambda: editor.action('win.step-room', -1)),
        ('paint 26 of them away', lambda: control.drag((0, 48), (159, 48))),
        ('undo', lambda: editor.key('ctrl+z')),
        ('select one', lambda: editor.click(x, y)),
        ('cure it', lambda: editor.action('win.fix-problem')),
        ('enlarge a pane', lambda: editor.action('win.enlarged')),
        ('show the panes side by side', lambda: editor.action('win.enlarged')),
        ('scroll to the end', lambda: [editor.click(x, y, button=WHEEL_DOWN) for _ in range(40)]),
        ('narrow the window', lambda: editor.resize(1800, 1080)),
        ('leave the room again', lambda: editor.action('win.step-room', 1)),
    ]


def main():
    with Desktop((1920, 1080)) as desktop:
        editor = desktop.editor(make_room(desktop), env={'LD_PRELOAD': str(METER)})
        editor.find(re.compile('^260 found'))
        steps = list_steps(editor)
        wait_for_quiet(editor)
        for name, step in steps:
            n_seen = len(read_turns(editor))
            step()
            print(f'{name:32} {max(wait_for_quiet(editor)[n_seen:], default=0):5.1f} ms')
        editor.kill()


if __name__ == '__main__':
    main()
