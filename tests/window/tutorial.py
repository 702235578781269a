"""The steps of docs/tutorial.md, done as they are written there: with the pointer and keys."""

import re

from harness import SOURCE, Game, wait_for

SKETCH = SOURCE / 'docs' / 'images' / 'sketch.jpg'
CROWN, TRUNK, ROCK, POND = (38, 40), (38, 100), (88, 130), (130, 113)
COLOURS = {'Light cyan': (70, 8), 'Light green': (60, 150), 'Dark grey': (125, 65),
           'Light blue': POND, 'Green': CROWN, 'Brown': TRUNK, 'Light grey': ROCK,
           'White': (104, 19)}
WALL_ROW = 88


def click(editor, name, role='button'):
    editor.settle()
    wait_for(lambda: [widget for widget in editor.find_all(name, role) if widget.extents[2]],
             f'{name} to show')[0].click()
    editor.settle()


def toggle_enlarged(editor):
    editor.key('f')
    editor.settle()


def finish_object(editor, name):
    editor.key('F2')
    editor.settle()
    editor.type(name)
    editor.key('Return')


def trace_sketch(editor, show):
    """Steps 1 to 3. `show` is called with the name of each picture when the screen is like it."""
    click(editor, 'Trace an Image', 'label')
    editor.choose_file(SKETCH)
    click(editor, 'Fit Corners…')
    editor.dialog()
    editor.settle()
    editor.key('alt+s')  # Stretch to the Room’s Shape
    show('corners')
    editor.answer('Fit')
    click(editor, 'Convert to Picture')
    wait_for(lambda: editor.is_enabled('win.trace-to-polylines'), 'the conversion')

    toggle_enlarged(editor)
    visual = editor.pane('Visual')
    for ink, inside in COLOURS.items():
        click(editor, ink)
        visual.click(*inside)
    show('convert')

    click(editor, 'Scribble Select')
    visual.drag(CROWN, TRUNK)
    show('select')
    click(editor, 'Make Object')
    finish_object(editor, 'Tree')
    visual.drag(ROCK, (ROCK[0] + 6, ROCK[1] + 4))
    click(editor, 'Make Object')
    finish_object(editor, 'Rock')
    click(editor, 'Done')
    toggle_enlarged(editor)


def paint_from_nothing(editor):
    """The other way to step 4."""
    click(editor, 'New Project', 'label')
    visual = editor.pane('Visual')

    def draw(key, ink, start, end):
        editor.key(key)
        click(editor, ink)
        visual.drag(start, end)

    editor.key('g')
    click(editor, 'Light green')
    visual.click(80, 120)
    editor.key('u', 'shift+f')
    draw('u', 'Light cyan', (-2, -2), (161, 85))
    draw('shift+u', 'Light blue', (111, 101), (151, 125))
    editor.key('shift+n')
    draw('u', 'Brown', (35, 60), (41, 118))
    draw('shift+u', 'Green', (14, 16), (62, 72))
    finish_object(editor, 'Tree')
    editor.key('shift+n')
    draw('shift+u', 'Light grey', (76, 118), (102, 142))
    finish_object(editor, 'Rock')


def add_wall_and_water(editor):
    """Step 4."""
    click(editor, 'Background', 'label')
    click(editor, 'Control', 'label')
    control = editor.pane('Control')
    editor.key('l')
    click(editor, 'Wall')
    control.drag((-2, WALL_ROW), (161, WALL_ROW))

    editor.key('g')
    click(editor, 'Water')
    control.click(*POND)


def walk_about(editor, show):
    """Step 5."""
    game = Game(editor)
    for start, key, status in [((TRUNK[0], 135), 'Up', 'Ego stopped: wall'),
                               ((70, 100), 'Up', 'Ego stopped: wall'),
                               ((POND[0], 135), 'Up', 'Ego is in water')]:
        game.picture.click(*start)
        wait_for(lambda: not editor.has(re.compile(status)), 'ego to be put there')
        with editor.holding(key):
            editor.find(re.compile(status))
    game.picture.click(ROCK[0] - 8, 124)
    game.walk('Down', lambda x, y: y == 131)
    click(editor, 'Tree', 'label')
    editor.find('No problems in this room')
    show('depth')


def save_and_export(editor):
    """Step 6. Returns the game's file."""
    editor.key('ctrl+s')
    editor.choose_file(editor.desktop.home / 'Meadow')
    wait_for(lambda: editor.titles == ['Meadow – Footline'], 'the project to be saved')
    click(editor, 'Export')
    editor.answer('Export')
    return editor.desktop.home / 'meadow.flgame'
