"""The main job from end to end, with pointer and keys."""

import re

from PIL import Image

from harness import PALETTE, Game, reference, wait_equal, wait_for

RED, WHITE, BAND = 4, 15, 11
BOX = (60, 100, 99, 125)  # left, top, right, bottom; its base is in band 11, rows 120 to 131


def pixels_in(colours, left, top, right, bottom):
    return {colour for row in colours[top:bottom + 1] for colour in row[left:right + 1]}


def paint_box(editor):
    """One stroke for colour and depth, and another for the wall along the base."""
    editor.press('Add Object')
    editor.press('Footprint')  # off, as its wall is painted by hand
    editor.key('u', 'shift+f')
    editor.press('Red')
    editor.key('ctrl+2')
    editor.press(re.compile(f'^Band {BAND}:'))
    editor.action('win.write-visual')
    editor.action('win.write-priority')
    editor.pane('Visual').drag(BOX[:2], (80, 110), BOX[2:])
    editor.action('win.write-visual')
    editor.action('win.write-priority')
    editor.key('ctrl+3')
    editor.press('Wall')
    editor.pane('Control').drag((BOX[0], 120), (80, 122), BOX[2:])


def expect_pixel(editor, pattern):
    editor.pane('Visual').hover(80, 123)
    editor.find(re.compile(f'^x 80  y 123 .*{pattern}'))


def test_a_room_is_painted_walked_saved_exported_and_played(desktop):
    editor = desktop.editor()
    editor.find('New Project', 'label').click()
    paint_box(editor)
    expect_pixel(editor, f'Red · priority {BAND} · Wall')

    game = Game(editor)
    game.picture.click(80, 70)
    with editor.holding('Down'):
        editor.find(re.compile('stopped.*wall'))
    x, y = game.ego
    assert y == 119
    wait_equal(lambda: pixels_in(game.picture.colours(), 62, 102, 97, 123), {RED})
    assert pixels_in(game.picture.colours(), x, 94, x + 6, 98) != {WHITE}, 'its head shows'

    editor.key('ctrl+z')
    expect_pixel(editor, f'Red · priority {BAND} · Object')
    editor.key('ctrl+z')
    expect_pixel(editor, 'White · priority 1$')
    wait_for(lambda: pixels_in(game.picture.colours(), x, 105, x + 6, 118) - {WHITE, RED}, 'legs')
    editor.key('ctrl+shift+z', 'ctrl+shift+z')
    expect_pixel(editor, 'Wall')

    # The game is to begin behind the box, so that the player shows the same frame at once.
    editor.pane('Priority').drag((81, 154), (80, 130), (77, 106))
    editor.key('ctrl+s')
    editor.choose_file(desktop.home / 'box')
    wait_equal(lambda: editor.titles[0], 'box – Footline')
    with editor.ending():
        editor.close()

    editor = desktop.editor('box')
    expect_pixel(editor, f'Red · priority {BAND} · Wall')
    game = Game(editor)
    assert BOX[0] < game.ego[0] < BOX[2] and BOX[1] < game.ego[1] < 120
    editor.settle()
    frame = game.picture.colours()
    assert pixels_in(frame, 62, 102, 97, 123) == {RED} and len(pixels_in(frame, 60, 80, 99, 98)) > 2
    editor.key('ctrl+shift+e')
    editor.answer('Export')
    with editor.ending():
        editor.close()

    played = Game(desktop.player(next(desktop.home.glob('*.flgame'))))
    wait_for(lambda: played.picture.colours() == frame, 'the same frame in the player')


def test_ego_passes_behind_and_before_the_backyards_fire_pit(desktop):
    path = reference('backyard') / 'backyard.visual.png'
    art = Image.open(path).convert('RGB')
    pit = [(x, y) for x in range(113, 125) for y in range(141, 149)]
    editor = desktop.editor(path)
    editor.answer('Footline')
    game = Game(editor)

    def covered():
        colours = game.picture.colours()
        return sum(colours[y][x] != PALETTE.index(art.getpixel((x, y))) for x, y in pit)

    game.picture.click(119, 128)
    with editor.holding('Down'):
        editor.find(re.compile('stopped.*wall'))
    assert 147 <= game.ego[1] <= 151
    wait_equal(covered, 0)

    game.picture.click(119, 166)
    with editor.holding('Up'):
        wait_for(lambda: game.ego[1] < 166 and editor.has(re.compile('stopped.*wall')))
    assert game.ego[1] >= 156
    wait_for(lambda: covered() > 20, 'ego in front of the pit')
