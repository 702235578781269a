"""How large the pictures are, and how even their pixels."""

from harness import PALETTE, wait_equal, wait_for
from PIL import Image
from studio import YELLOW

DESKTOP = {'size': (2732, 1536)}  # a room's pixel is about 2.7 device pixels tall


def light(pixel):
    return (pixel[1] / 255) ** 2.2


def unevenness(desktop, picture, scale):
    """How much the heights of the yellow rows differ, in device pixels.

    A row of a chequerboard has black above and below it, so its light is its height.
    """
    screen = desktop.screen.grab().load()
    x = picture.to_screen(80, 0)[0] * scale + scale // 2
    column = [light(screen[x, y * scale + part])
              for y in range(picture.to_screen(0, 60)[1], picture.to_screen(0, 110)[1])
              for part in range(scale)]
    heights = [0]
    for before, here in zip(column, column[1:]):
        if before == 0 and here > 0:
            heights.append(0)
        heights[-1] += here
    heights = heights[1:-1]
    return max(heights) - min(heights) if len(heights) > 15 else None


def check_chequerboard(desktop, scale):
    board = Image.new('RGB', (160, 168))
    board.putdata([PALETTE[YELLOW * ((x + y) % 2)] for y in range(168) for x in range(160)])
    board.save(desktop.home / 'board.visual.png')
    desktop.cli('convert', 'board.visual.png', '--to', 'room', '-o', '.')
    editor = desktop.start('footline', 'board.room', env={'GDK_SCALE': str(scale)})
    editor.resize(*desktop.size)
    editor.action('win.show-bands')
    editor.settle()
    visual = editor.pane('Visual')
    wait_equal(lambda: unevenness(desktop, visual, scale), 1)
    editor.action('app.even-pixels')
    wait_for(lambda: (unevenness(desktop, visual, scale) or 1) < 0.05, 'rows of one height')


def test_a_chequerboard_is_even(desktop):
    check_chequerboard(desktop, 1)


def test_a_chequerboard_is_even_at_scale_2(desktop):
    check_chequerboard(desktop, 2)


def test_empty_problems_give_way_to_the_preview(desktop):
    def preview_width():
        editor.settle()
        return editor.find('Game', 'image').extents[2]

    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.resize(1280, 1024)
    editor.find('No problems in this room')
    beside_the_hint = preview_width()
    editor.pane('Visual').click(80, 10)
    wait_for(lambda: preview_width() > beside_the_hint + 50, 'a wider preview')
    editor.action('win.undo')
    wait_equal(preview_width, beside_the_hint)
