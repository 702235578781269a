"""What is half typed or half drawn is part of the work that an action takes."""

import json

from harness import wait_equal, wait_for

RED = 4


def open_page(desktop, key):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.key(key)
    return editor


def begin_name(editor, name):
    editor.find('Name', 'text').click()
    editor.key('ctrl+a')
    editor.type(name)


def test_a_name_is_exported(desktop):
    editor = open_page(desktop, 'alt+2')
    begin_name(editor, 'Windy Moor')
    editor.key('ctrl+shift+e')
    editor.answer('Export')
    assert b'Windy Moor' in (desktop.home / 'game.flgame').read_bytes()


def test_a_name_stays_with_its_room(desktop):
    editor = open_page(desktop, 'alt+2')
    for name, action, target in (('Moor', 'win.add-room', None), ('Hill', 'win.step-room', 1),
                                 ('Fen', 'win.duplicate-room', None)):
        begin_name(editor, name)
        editor.action(action, target)
    editor.action('win.save')
    wait_equal(lambda: editor.titles, ['game – Footline'])
    rooms = sorted(desktop.home.glob('game/rooms/*.room'))
    assert [json.loads(path.read_text())['name'] for path in rooms] == ['Fen', 'Hill', 'Fen 2']


def test_an_open_polygon_on_a_sprite_is_finished_by_saving(desktop):
    editor = open_page(desktop, 'alt+3')
    editor.press('Add Sprite')
    editor.find('View 4')
    cel = editor.pane('Cel', (16, 31))
    editor.press('Red')
    editor.key('shift+d')
    for point in (2, 2), (12, 2), (12, 12):
        cel.click(*point)
    editor.key('ctrl+s')
    wait_for(lambda: editor.titles == ['game – Footline'], 'the save')
    editor.key('Escape')
    editor.settle()
    assert cel.colour(7, 2) == RED
