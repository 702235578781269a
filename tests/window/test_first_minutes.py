"""What a new user does first. It needs no source file, so it also suits installed programs."""

from harness import Game, wait_equal, wait_for


def test_the_sample_is_opened_walked_exported_and_played(desktop):
    editor = desktop.editor()
    editor.press('Explore the Sample')
    game = Game(editor)
    start = wait_for(lambda: game.ego)
    game.walk('Down', lambda x, y: y > start[1])

    editor.key('ctrl+shift+e')
    editor.answer('Export')
    exported, = desktop.home.glob('**/*.flgame')
    with editor.ending():
        editor.close()

    game = Game(desktop.player(exported))
    wait_equal(lambda: game.ego, start)
    game.walk('Down', lambda x, y: y > start[1])


def test_the_command_line_exports_and_plays_the_sample(desktop):
    (desktop.home / 'walk').write_text('walk s 3\nexpect room 1\nstate\n')
    desktop.cli('new', 'quest', '--sample')
    desktop.cli('export', 'quest', '--to', 'agi', '-o', 'quest-agi')
    assert '"room"' in desktop.cli('play', 'quest-agi', '--script', 'walk')
