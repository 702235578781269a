"""GTK's default renderer, which users get. The other tests draw with cairo, which is cheaper."""

from pathlib import Path

from harness import Game, wait_for
from studio import RED, WHITE

DEFAULT_RENDERER = {'GSK_RENDERER': None, 'GDK_DEBUG': None, 'LIBGL_ALWAYS_SOFTWARE': '1',
                    'LP_NUM_THREADS': '2'}


def test_a_room_is_painted_and_walked(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game', env=DEFAULT_RENDERER)
    visual, game = editor.pane('Visual'), Game(editor)
    editor.press('Red')
    editor.action('win.show-bands')
    editor.action('win.size', 7)
    visual.drag((20, 30), (60, 30), (60, 50))
    for picture in visual, game.picture:
        picture.wait_colour(40, 30, RED)
        picture.wait_colour(40, 40, WHITE)

    game.picture.click(80, 100)
    _, top = wait_for(lambda: game.ego)
    game.walk('Down', lambda x, y: y > top)
    for page in 'world', 'sprites', 'logic', 'room':
        editor.action('win.page', page)
        editor.settle()
    editor.action('win.undo')
    visual.wait_colour(40, 30, WHITE)

    # GTK falls back on cairo in silence. llvmpipe's threads work only if it did not.
    assert any(int((thread / 'schedstat').read_text().split()[2]) > 10
               for thread in Path(f'/proc/{editor.process.pid}/task').iterdir()
               if (thread / 'comm').read_text().startswith('llvmpipe'))
