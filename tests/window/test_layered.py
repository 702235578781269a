"""OpenRaster files in the window: opened as a room, and linked."""

import io
import zipfile

from harness import PALETTE
from PIL import Image
from studio import BLUE, RED, block, expect_pixels, open_blank
from test_tracing import import_layer


def save_art(desktop, x):
    with zipfile.ZipFile(desktop.home / 'art.ora', 'w', zipfile.ZIP_DEFLATED) as archive:
        archive.writestr('mimetype', 'image/openraster', zipfile.ZIP_STORED)
        archive.writestr('stack.xml', '<image w="160" h="168"><stack>'
                         f'<layer name="Lantern" src="é.png" x="{x}" y="10"/>'
                         '<layer name="Sky" src="sky.png"/></stack></image>')
        for name, size, colour in ('é.png', (10, 10), RED), ('sky.png', (160, 168), BLUE):
            png = io.BytesIO()
            Image.new('RGB', size, PALETTE[colour]).save(png, 'PNG')
            archive.writestr(name, png.getvalue())


def test_layers_open_as_objects(desktop):
    save_art(desktop, 10)
    editor = desktop.editor('art.ora')
    editor.find('Lantern')
    editor.pane('Visual').wait_colour(15, 15, RED)
    editor.pane('Visual').wait_colour(25, 15, BLUE)


def test_a_linked_file_is_reloaded(desktop):
    save_art(desktop, 10)
    editor = open_blank(desktop)
    import_layer(editor, 'art.ora', 'alt+r')
    expect_pixels(editor, RED, block(10, 10, 19, 19))
    save_art(desktop, 30)
    expect_pixels(editor, RED, block(30, 10, 39, 19))
