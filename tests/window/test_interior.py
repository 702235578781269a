"""A furnished room in perspective, from nothing, with no priority chosen."""

import json

from furnishing import drag_in, names, save, search
from harness import Game

MAX_GESTURES = 40


class Counter:
    """Counts as one gesture each click, drag, shortcut and typed word."""

    def __init__(self):
        self.count = 0

    def __call__(self, gesture, *arguments, weight=1, **options):
        self.count += weight
        gesture(*arguments, **options)


def draw_walls_and_floor(editor, do):
    visual = editor.pane('Visual')
    do(editor.key, 'u')
    if not editor.state('win.filled'):
        do(editor.key, 'shift+f')
    do(editor.press, 'Cyan')
    do(visual.drag, (0, 0), (159, 167))
    do(editor.press, 'Light cyan')
    do(visual.drag, (30, 0), (129, 69))
    do(editor.key, 'shift+d')
    do(editor.press, 'Light red')
    for corner in (30, 70), (129, 70), (159, 130), (159, 167), (0, 167), (0, 130):
        do(visual.click, *corner)
    do(editor.key, 'Return')
    do(editor.action, 'win.tool', 'floor')
    do(visual.click, 80, 140)


def test_a_room_with_a_table_an_arch_and_a_fence(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    do = Counter()
    draw_walls_and_floor(editor, do)
    for name, x, y in ('Stone Arch', 80, 131), ('Table', 128, 152), ('Receding Fence', 30, 158):
        do(search, editor, name.lower(), weight=2)
        do(drag_in, editor, name, x, y)
    assert do.count <= MAX_GESTURES

    room, = save(editor)
    assert {'Stone Arch', 'Table', 'Receding Fence'} <= set(names(room))
    assert not any(item.get('depth') == 'fixed' for item in room['drawing']['objects'])
    editor.find('No problems in this room')
    assert json.loads(desktop.cli('check', 'game', '--json'))['findings'] == []

    game = Game(editor)
    game.picture.click(80, 150)
    game.walk('Up', until=lambda x, y: y < 110)
