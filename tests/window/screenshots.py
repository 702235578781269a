"""Makes every picture in docs/images. Run it through scripts/screenshots."""

import time

import tutorial
import tutorial_sketch
from harness import SOURCE, Desktop, Game
from PIL import Image

IMAGES = SOURCE / 'docs' / 'images'
QUIET_TIME = 2  # seconds for the byte meter, the checks and previews to catch up
IN_THE_WELL = (89, 128)


def use_gnome_font(desktop):
    with open(desktop.home / '.config' / 'gtk-4.0' / 'settings.ini', 'a') as settings:
        settings.write('gtk-font-name=Cantarell 11\n')


def save_top_window(editor, name):
    """Dialogs show the photograph, whose grain is dear, so they get fewer pixels and colours."""
    editor.hover(editor.desktop.size[0] // 4, editor.desktop.size[1] - 4)
    time.sleep(QUIET_TIME)
    editor.settle()
    image = editor.desktop.screen.grab()
    if len(editor.titles) > 1:
        _, _, width, height = editor.dialog().extents
        image = image.resize((width * 2 // 3, height * 2 // 3), Image.LANCZOS,
                             box=(0, 0, width, height)).quantize(256, Image.FASTOCTREE)
    image.save(IMAGES / f'{name}.png', optimize=True)


def picture_the_sample():
    with Desktop((1600, 900), dark=True) as desktop:
        use_gnome_font(desktop)
        desktop.cli('new', 'Thistlemere', '--sample')
        editor = desktop.editor('Thistlemere')
        editor.action('win.show-neighbours')
        Game(editor).picture.click(*IN_THE_WELL)
        editor.key('ctrl+g')
        tutorial.click(editor, 'Well, front wall', 'label')
        save_top_window(editor, 'editor')


def picture_the_tutorial():
    tutorial_sketch.photograph().save(tutorial.SKETCH, quality=70)
    with Desktop() as desktop:
        use_gnome_font(desktop)
        editor = desktop.editor()

        def show(name):
            save_top_window(editor, f'tutorial-{name}')

        tutorial.trace_sketch(editor, show)
        tutorial.add_wall_and_water(editor)
        tutorial.walk_about(editor, show)


if __name__ == '__main__':
    IMAGES.mkdir(exist_ok=True)
    picture_the_sample()
    picture_the_tutorial()
