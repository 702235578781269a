"""What the tests of tools, pens and tracing share."""

from harness import PALETTE, wait_equal, wait_for
from PIL import Image

BLACK, BLUE, GREEN, CYAN, RED, BROWN, GREY, LIGHT_GREEN, LIGHT_CYAN, YELLOW, WHITE = \
    0, 1, 2, 3, 4, 6, 7, 10, 11, 14, 15
PHOTO_MARGIN = 20  # round the photograph in the dialog for corners


def open_blank(desktop, **options):
    """Opens blank.room, with no band lines to tint its pixels."""
    Image.new('RGB', (160, 168), PALETTE[WHITE]).save(desktop.home / 'blank.visual.png')
    desktop.cli('convert', 'blank.visual.png', '--to', 'room', '-o', '.')
    editor = desktop.editor('blank.room', **options)
    editor.action('win.show-bands')
    return editor


def saved_layers(editor):
    """Saves, and gives the room's layers by name, each as a dictionary from (x, y) to value."""
    def is_saved():
        editor.settle()
        if not editor.titles[0].startswith('•'):
            return True
        editor.action('win.save')
        return False

    wait_for(is_saved, 'the room to be saved')
    editor.desktop.cli('convert', 'blank.room', '--to', 'png', '-o', 'out', '--force')
    layers = {}
    for name in ('visual', 'priority', 'control'):
        with Image.open(editor.desktop.home / 'out' / f'blank.{name}.png') as image:
            layers[name] = {(i % 160, i // 160): value for i, value in enumerate(image.getdata())}
    return layers


def pixels_of(editor, value, layer='visual'):
    return {at for at, found in saved_layers(editor)[layer].items() if found == value}


def block(left, top, right, bottom):
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}


def expect_pixels(editor, value, expected, layer='visual'):
    """Waits until exactly these pixels have the value."""
    wait_equal(lambda: sorted(pixels_of(editor, value, layer) ^ expected), [])


def click_corners(editor, photo_size, corners):
    """Clicks these places of the photograph in the Fit Corners dialog."""
    dialog = editor.dialog()
    editor.settle()
    left, top, width, height = dialog.find('Corners of the Room').extents
    scale = min((width - 2 * PHOTO_MARGIN) / photo_size[0],
                (height - 2 * PHOTO_MARGIN) / photo_size[1])
    for x, y in corners:
        editor.click(round(left + width / 2 + (x - photo_size[0] / 2) * scale),
                     round(top + height / 2 + (y - photo_size[1] / 2) * scale))
