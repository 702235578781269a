"""Animated GIFs of a room's drawing and of a walk."""

import re

from harness import COUNTING_LEAKS, Game
from PIL import Image


def test_a_walk_and_a_drawing_are_saved(desktop):
    desktop.cli('new', 'game', '--sample')
    editor = desktop.editor('game', env=COUNTING_LEAKS)
    game = Game(editor)
    walk = desktop.home / 'walk.gif'

    editor.press('Record a Playtest Script')
    game.picture.click(10, 140)
    game.walk('Right', lambda x, y: x > 25)
    editor.press('Record a Playtest Script')
    editor.choose_file(walk)
    editor.find('Saved “walk.gif”.')

    editor.key('ctrl+shift+e')
    editor.dialog().find('Format', 'combo box').click()
    editor.settle()
    editor.key('End', 'Return')
    editor.answer('Export')
    editor.find(re.compile(r'^Exported .*\.gif'))

    drawing, = set(desktop.home.glob('*.gif')) - {walk}
    for path, size in (walk, (640, 400)), (drawing, (960, 504)):
        with Image.open(path) as image:
            assert image.size == size and image.n_frames > 5
    assert editor.close_and_count_leaks() == 0
