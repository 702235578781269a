"""The objects panel, and depth from the base."""

import json
import re

from harness import Game, wait_for


def open_with_post(desktop):
    """A new project with one object: an upright line from row 60 down to row 100."""
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.press('Add Object')
    editor.pane('Visual').drag((40, 60), (40, 100))
    return editor


def expect(editor, x, y, pattern, pane='Visual'):
    """Waits until the status line says this of a pixel."""
    editor.pane(pane).hover(x, y)
    editor.find(re.compile(rf'^x {x}  y {y} .*{pattern}'))


def test_depth_and_footprint_follow_the_ground(desktop):
    editor = open_with_post(desktop)
    expect(editor, 40, 96, 'Wall')
    expect(editor, 40, 95, 'priority 9 · Object 1$')

    editor.press('Edit Ground')
    editor.pane('Control').drag((40, 100), (40, 114))
    expect(editor, 40, 70, 'priority 10')
    expect(editor, 40, 110, 'Wall')
    editor.key('alt+Down')
    expect(editor, 40, 115, 'Wall')
    editor.press('Guess Again')
    expect(editor, 40, 70, 'priority 9')

    editor.key('period', 'alt+Up', 'Escape', 'shift+a')
    editor.pane('Visual').drag((40, 92), (40, 82))
    expect(editor, 40, 89, 'Wall')


def test_a_click_on_its_label_switches_the_footprint(desktop):
    editor = open_with_post(desktop)
    editor.find('Footprint', 'label').click()
    expect(editor, 40, 96, 'priority 9 · Object 1$')


def test_each_rename_replaces_the_whole_name(desktop):
    editor = open_with_post(desktop)
    for name in ('Pole', 'Mast', 'Stake', 'Beam'):
        editor.key('F2')
        editor.settle()
        editor.type(name)
        editor.key('Return')
        editor.find(f'Hide {name}')


def test_a_rename_is_given_up_when_the_room_changes(desktop):
    editor = open_with_post(desktop)
    editor.key('F2')
    editor.settle()
    editor.action('win.add-room')
    editor.type('Pole')
    editor.key('Return')
    editor.settle()
    assert editor.has('Hide Background')


def test_rename_duplicate_hide_merge_and_delete(desktop):
    editor = open_with_post(desktop)
    editor.key('F2')
    editor.type('<b>Post&%s')
    editor.key('Return')
    expect(editor, 40, 70, '<b>Post&%s$')

    editor.key('ctrl+j')
    expect(editor, 44, 70, '<b>Post&%s Copy$')
    editor.press('Hide <b>Post&%s Copy')
    expect(editor, 44, 70, 'White · priority 1$')
    editor.key('ctrl+z', 'ctrl+e')
    expect(editor, 44, 70, '<b>Post&%s$')
    editor.key('shift+Delete')
    expect(editor, 40, 70, 'White · priority 1$')


def test_only_leaving_out_changes_the_game(desktop):
    editor = open_with_post(desktop)
    game = Game(editor)
    game.picture.wait_colour(40, 70, 0)
    editor.action('win.leave-out-object')
    editor.find('Left out', 'label')
    game.picture.wait_colour(40, 70, 15)
    expect(editor, 40, 70, 'Object 1$')
    editor.key('ctrl+shift+e')
    editor.find(re.compile('1 object is left out of the game: Object 1'))
    editor.answer('Cancel')

    editor.press('Hide Object 1')
    editor.action('win.leave-out-object')
    game.picture.wait_colour(40, 70, 0)
    expect(editor, 40, 70, 'White')


def test_locked_object_takes_no_paint(desktop):
    editor = open_with_post(desktop)
    editor.press('Lock Object 1')
    editor.pane('Visual').click(90, 70)
    editor.find(re.compile('locked'))
    expect(editor, 90, 70, 'White')
    assert not editor.is_enabled('win.delete-object')


def test_reorder_and_flip(desktop):
    editor = open_with_post(desktop)
    editor.key('shift+n')
    editor.pane('Visual').drag((30, 70), (50, 70), (50, 80))
    expect(editor, 40, 70, 'Object 1$')
    editor.action('win.sort-by-depth')
    editor.key('ctrl+bracketright')
    expect(editor, 40, 70, 'Object 2$')
    editor.key('ctrl+bracketleft')
    expect(editor, 40, 70, 'Object 1$')
    editor.key('shift+h')
    expect(editor, 30, 80, 'Object 2$')


def test_a_row_is_dragged_to_another_place(desktop):
    def middle(name):
        x, y, width, height = editor.find(name, 'label').extents
        return x + width // 2, y + height // 2

    editor = open_with_post(desktop)
    editor.action('win.sort-by-depth')
    editor.key('shift+n')
    editor.pane('Visual').drag((30, 70), (50, 70))
    expect(editor, 40, 70, 'Object 2$')
    editor.carry(middle('Object 2'), middle('Object 1'))
    expect(editor, 40, 70, 'Object 1$')


def test_a_long_list_shows_its_rows_wherever_it_is_scrolled_or_put(desktop):
    def expect_rows(*numbers):
        for number in numbers:
            editor.find(f'Stone {number}', 'label')

    desktop.cli('new', 'game')
    path = next(desktop.home.glob('game/rooms/*.room'))
    room = json.loads(path.read_text())
    room['drawing']['objects'] += [{'id': n, 'name': f'Stone {n}'} for n in range(1, 301)]
    path.write_text(json.dumps(room))
    editor = desktop.editor('game')
    expect_rows(1, 2, 3)
    assert not editor.has('Stone 290')  # GTK keeps the first row, for the focus

    editor.settle()
    editor.find('Stone 2', 'label').click()
    editor.key('Home')
    expect_rows(300, 299, 298)
    editor.action('win.enlarged')
    expect_rows(300, 299, 298)
    editor.settle()
    editor.find('Stone 299', 'label').click()
    editor.key('End')
    expect_rows(1, 2, 3)
    editor.press('Hide Stone 2')
    editor.find('Show Stone 2')


def test_object_is_copied_to_another_room(desktop):
    editor = open_with_post(desktop)
    editor.key('ctrl+shift+c', 'ctrl+shift+n')
    expect(editor, 40, 98, 'White')
    editor.key('ctrl+shift+v')
    expect(editor, 40, 98, 'priority 9 · Wall · Object 1$')


def test_see_through_ego_stands_at_the_pointer(desktop):
    editor = open_with_post(desktop)
    visual = editor.pane('Visual')
    editor.key('h')
    visual.hover(120, 90)
    wait_for(lambda: visual.colour(118, 78) is None, 'ego')
    editor.key('h')
    visual.wait_colour(118, 78, 15)
