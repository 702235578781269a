"""The toolbox, and the habits that artists bring from other pixel editors."""

import io
import subprocess

from harness import PALETTE, wait_equal, wait_for
from PIL import Image
from studio import (BLACK, BLUE, GREEN, RED, WHITE, YELLOW, block, expect_pixels, open_blank,
                    pixels_of, saved_layers)

KEYS = {'shift+b': 'spray', 'p': 'depth-brush', 'e': 'eraser', 'g': 'bucket', 'i': 'picker',
        'l': 'line', 'u': 'rectangle', 'shift+u': 'ellipse', 'shift+d': 'polygon', 'd': 'trace',
        'm': 'marquee', 'q': 'lasso', 'w': 'wand', 'v': 'move', 'a': 'points', 'z': 'zoom',
        'b': 'pencil'}
WATER = 3


def open_with_block(desktop):
    editor = open_blank(desktop)
    editor.press('Red')
    editor.key('u', 'shift+f')
    editor.pane('Visual').drag((20, 20), (29, 39))
    return editor


def test_keys_choose_tools_but_can_be_typed(desktop):
    editor = open_blank(desktop)
    for key, tool in KEYS.items():
        editor.key(key)
        wait_equal(lambda: editor.state('win.tool'), tool)
    editor.key('F2')
    editor.type('wedge')
    editor.key('Return')
    editor.find('wedge')
    assert editor.state('win.tool') == 'pencil'


def test_two_inks_swapping_picking_and_joining(desktop):
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    editor.press('Red')
    editor.find('Blue').click(button=3)
    visual.click(10, 10)
    with editor.holding('shift'):
        visual.click(30, 10)
    visual.click(10, 20, button=3)
    editor.key('x')
    visual.click(12, 20)
    editor.key('bracketright')
    visual.click(14, 20)
    with editor.holding('alt'):
        visual.click(20, 10)
    visual.click(16, 20)

    expect_pixels(editor, RED, block(10, 10, 30, 10) | {(16, 20)})
    expect_pixels(editor, BLUE, {(10, 20), (12, 20)})
    expect_pixels(editor, GREEN, {(14, 20)})


def test_named_inks_write_three_layers_in_one_stroke(desktop):
    editor = open_blank(desktop)
    editor.press('Blue')
    editor.key('ctrl+2')
    editor.press('Band 11: rows 120–131')
    editor.key('ctrl+3')
    editor.press('Water')
    for layer in ('Visual', 'Priority', 'Control'):
        editor.press(f'Write {layer}')
    editor.pane('Visual').drag((20, 50), (40, 50))
    for layer, value in (('visual', BLUE), ('priority', 11), ('control', WATER)):
        expect_pixels(editor, value, block(20, 50, 40, 50), layer)

    editor.key('ctrl+z')
    editor.press('Write Visual')
    editor.press('Write Control')
    editor.pane('Visual').click(20, 50)
    assert [layer[20, 50] for layer in saved_layers(editor).values()] == [WHITE, 11, WHITE]


def test_return_ends_a_polyline_and_escape_drops_it(desktop):
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    editor.key('l')
    for row, key in ((20, 'Return'), (80, 'Escape')):
        for corner in ((20, row), (50, row), (50, row + 30)):
            visual.click(*corner)
        visual.hover(90, 90)
        editor.key(key)
    expect_pixels(editor, BLACK, block(20, 20, 50, 20) | block(50, 20, 50, 50))


def test_points_stay_editable_and_a_colour_is_replaced(desktop):
    editor = open_with_block(desktop)
    visual = editor.pane('Visual')
    editor.key('a')
    visual.drag((29, 39), (35, 45), (39, 49))
    editor.key('alt+Right', 'b')
    visual.click(100, 100)
    editor.press('Yellow')
    editor.key('shift+r')
    visual.click(25, 25)
    expect_pixels(editor, YELLOW, block(20, 20, 40, 49) | {(100, 100)})


def test_pixels_are_moved_cut_and_pasted(desktop):
    editor = open_with_block(desktop)
    visual = editor.pane('Visual')
    editor.key('m')
    visual.drag((20, 20), (29, 29))
    visual.drag((25, 25), (65, 25))
    editor.key('alt+Down', 'ctrl+x')
    expect_pixels(editor, RED, block(20, 30, 29, 39))
    editor.key('ctrl+v')
    expect_pixels(editor, RED, block(20, 30, 29, 39) | block(60, 21, 69, 30))
    editor.key('ctrl+d')
    assert not editor.is_enabled('win.cut-pixels')


def read_clipboard(desktop, kind='image/png'):
    return subprocess.run(['xclip', '-o', '-selection', 'clipboard', '-t', kind],
                          env=desktop.env, capture_output=True).stdout


def paste_from_another_program(editor, content, kind):
    """That program ends with the desktop."""
    subprocess.run(['xclip', '-selection', 'clipboard', '-t', kind], input=content,
                   env=editor.desktop.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for(lambda: read_clipboard(editor.desktop, kind) == content, 'the clipboard to change')
    editor.settle()
    editor.key('ctrl+v')


def test_the_clipboard_is_shared_with_other_programs(desktop):
    editor = open_with_block(desktop)
    editor.key('w')
    editor.pane('Visual').click(25, 25)
    editor.key('ctrl+c')
    copied = Image.open(io.BytesIO(wait_for(lambda: read_clipboard(desktop), 'a PNG')))
    assert copied.size == (20, 20) and copied.convert('RGB').getcolors() == [(400, PALETTE[RED])]

    stamp = Image.new('RGBA', (6, 4), (20, 160, 30, 255))
    stamp.putpixel((0, 0), (20, 160, 30, 0))
    stamp.save(desktop.home / 'stamp.png')
    paste_from_another_program(editor, (desktop.home / 'stamp.png').read_bytes(), 'image/png')
    expect_pixels(editor, GREEN, block(77, 80, 82, 87) - {(77, 80), (77, 81)})

    paste_from_another_program(editor, b'Some words', 'UTF8_STRING')
    editor.find('The clipboard holds no image.')

    photo = desktop.home / 'photo.png'
    Image.new('RGB', (900, 600), PALETTE[BLUE]).save(photo)
    paste_from_another_program(editor, f'{photo.as_uri()}\r\n'.encode(), 'text/uri-list')
    wait_for(lambda: editor.is_enabled('win.fit-corners'), 'a photograph to become the underlay')
    assert not pixels_of(editor, BLUE)


def test_tool_and_options_are_remembered(desktop):
    editor = open_blank(desktop)
    editor.key('braceright', 'braceright', 'e', 'braceleft')
    editor.find('Brush Options').click()
    editor.press('Square Brush')
    with editor.ending():
        editor.close()

    editor = desktop.editor('blank.room')
    assert editor.state('win.tool') == 'eraser' and editor.state('win.square')
    assert editor.state('win.size') == 5
    editor.key('b')
    wait_equal(lambda: editor.find('Brush Size', 'slider').value, 3)
