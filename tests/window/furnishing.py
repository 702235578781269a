"""Steps that the tests of the scenery library share."""

import json

from harness import wait_for


def search(editor, words):
    editor.key('ctrl+shift+l')
    editor.find('Search the Library')
    editor.type(words)


def drag_in(editor, name, x, y):
    """Drags the first tile with this name, until the middle of its lowest row is at that pixel."""
    editor.settle()
    left, top, width, _ = editor.find(name, 'cell').extents
    editor.carry((left + width // 3, top + 12), editor.pane('Visual').to_screen(x, y))


def save(editor):
    """Returns the rooms of the project `game`, as they are then on disk."""
    editor.key('ctrl+s')
    wait_for(lambda: editor.titles == ['game – Footline'], 'the save')
    return [json.loads(path.read_text())
            for path in sorted((editor.desktop.home / 'game').glob('rooms/*.room'))]


def names(room):
    return [item['name'] for item in room['drawing']['objects']]
