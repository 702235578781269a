"""The scenery library: finding and placing pieces, starter rooms, and a project's own pieces."""

import re

from furnishing import drag_in, names, save, search
from harness import COUNTING_LEAKS, wait_for

RED, BROWN, LIGHT_CYAN, LIGHT_MAGENTA, WHITE = 4, 6, 11, 13, 15


def open_new(desktop, **options):
    desktop.cli('new', 'game')
    return desktop.editor('game', **options)


def expect(editor, x, y, pattern):
    editor.pane('Visual').hover(x, y)
    editor.find(re.compile(rf'^x {x}  y {y} .*{pattern}'))


def test_a_dragged_piece_has_its_depth_and_wall(desktop):
    editor = open_new(desktop, env=COUNTING_LEAKS)
    search(editor, 'cask')
    wait_for(lambda: not editor.has('Oak'), 'the search to narrow')
    drag_in(editor, 'Barrel', 60, 125)
    expect(editor, 60, 110, 'priority 11')
    expect(editor, 60, 124, 'Wall')
    editor.key('ctrl+z')
    editor.pane('Visual').wait_colour(60, 115, WHITE)
    assert editor.close_and_count_leaks() == 0


def test_a_piece_is_placed_and_moved_by_keyboard(desktop):
    editor = open_new(desktop)
    search(editor, 'table')
    editor.key('Return')
    editor.key('alt+Down', 'alt+Down')
    expect(editor, 80, 142, 'Wall')
    search(editor, 'xyzzy')
    editor.find('Nothing here has those words.')
    editor.key('Return', 'Escape')
    assert names(save(editor)[0]) == ['Background', 'Table']


def test_a_starter_fills_a_blank_room_and_otherwise_is_a_new_one(desktop):
    editor = open_new(desktop)
    editor.action('win.starter-rooms')
    editor.type('beach')
    editor.key('Return')
    editor.pane('Visual').wait_colour(140, 10, LIGHT_CYAN)
    editor.action('win.starter-rooms')
    editor.type('throne')
    editor.key('Return')
    editor.pane('Visual').wait_colour(95, 164, RED)
    first, second = save(editor)
    assert 'Rowing Boat' in names(first)
    assert second['name'] == 'Throne Room'


def test_linked_copies_follow_in_one_step_until_unlinked(desktop):
    def dab(x, y):
        editor.key('b')
        editor.press('Light magenta')
        visual.click(x, y)
        editor.hover(0, 0)
        visual.wait_colour(x, y, LIGHT_MAGENTA)

    editor = open_new(desktop)
    visual = editor.pane('Visual')
    search(editor, 'wardrobe')
    editor.key('Return')
    editor.action('win.add-to-library')
    editor.action('win.add-room')
    search(editor, 'wardrobe')
    drag_in(editor, 'Wardrobe', 40, 140)
    visual.wait_colour(43, 115, BROWN)
    dab(43, 115)

    editor.action('win.go-to-room', 1)
    visual.wait_colour(83, 115, LIGHT_MAGENTA)
    editor.key('ctrl+z')
    visual.wait_colour(83, 115, BROWN)
    editor.action('win.go-to-room', 2)
    visual.wait_colour(43, 115, BROWN)

    editor.key('v')
    visual.click(43, 115)
    editor.hover(0, 0)
    editor.action('win.unlink-object')
    dab(43, 115)
    editor.action('win.go-to-room', 1)
    visual.wait_colour(83, 115, BROWN)


def test_tiles_are_reached_by_keyboard_beside_an_enlarged_pane(desktop):
    editor = open_new(desktop)
    editor.action('win.enlarged')
    search(editor, 'fence')
    wait_for(lambda: not editor.has('Oak'), 'the search to narrow')
    editor.key('Tab', 'Right', 'Return')
    assert names(save(editor)[0]) == ['Background', 'Receding Fence']
