"""Both routes of docs/tutorial.md end in a game with depth, walls and water."""

import tutorial
from harness import Game, wait_equal, wait_for
from studio import GREY


def no_picture(name):
    pass


def finish_and_play(editor):
    tutorial.add_wall_and_water(editor)
    tutorial.walk_about(editor, no_picture)
    game = Game(editor.desktop.player(tutorial.save_and_export(editor)))
    wait_for(lambda: game.ego)
    game.walk('Up', lambda x, y: y == 143)
    game.walk('Left', lambda x, y: x < 60)
    game.walk('Up', lambda x, y: y < 125)
    game.walk('Right', lambda x, y: x > 80)
    wait_equal(lambda: game.picture.colour(*tutorial.ROCK), GREY)


def test_from_the_sketch(desktop):
    editor = desktop.editor()
    tutorial.trace_sketch(editor, no_picture)
    finish_and_play(editor)


def test_from_nothing(desktop):
    editor = desktop.editor()
    tutorial.paint_from_nothing(editor)
    finish_and_play(editor)
