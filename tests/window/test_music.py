"""A room's music in the preview and the player, heard through SDL's driver that writes a file."""

import json
import time

from harness import Game, wait_equal, wait_for

TUNE = {'number': 1, 'name': 'Air', 'length': 8, 'voice-1': 'A4:4 E5:4'}


def listening(desktop):
    return {'SDL_AUDIODRIVER': 'disk', 'SDL_DISKAUDIOFILE': str(desktop.home / 'audio.raw')}


def is_heard(desktop):
    """Whether the last tenth of a second has any sound."""
    recording = desktop.home / 'audio.raw'
    return recording.exists() and any(recording.read_bytes()[-8820:])


def test_music_is_heard_in_play_and_not_while_painting(desktop):
    desktop.cli('new', 'game')
    project = desktop.home / 'game' / 'project.footline'
    project.write_text(json.dumps({**json.loads(project.read_text()), 'sounds': [TUNE]}))
    editor = desktop.editor('game', env=listening(desktop))
    editor.key('alt+2')
    editor.find('None', 'label').click()
    editor.key('End', 'Return')
    editor.action('win.save')
    wait_equal(lambda: editor.titles[0], 'game – Footline')
    editor.key('alt+1')
    time.sleep(0.3)
    assert not (desktop.home / 'audio.raw').exists()

    Game(editor).picture.click(80, 120)
    wait_for(lambda: is_heard(desktop), 'the music')
    editor.pane('Visual').drag((20, 20), (40, 40))
    wait_for(lambda: not is_heard(desktop), 'quiet')


def test_player_is_heard_until_it_is_muted_or_paused(desktop):
    desktop.cli('new', 'game', '--sample')
    desktop.cli('export', 'game', '--to', 'game', '--output', 'sample.game')
    player = desktop.player('sample.game', env=listening(desktop))
    game = Game(player)

    def mute():
        player.key('F12')
        wait_for(lambda: not game.widget.is_('focused'), 'the menu to open')
        player.settle()
        player.key(*5 * ['Down'], 'Return')
        wait_for(lambda: game.widget.is_('focused'), 'the game to have the focus')

    for switch in (mute, lambda: player.key('Pause'), lambda: player.key('F2')):
        wait_for(lambda: is_heard(desktop), 'the music')
        switch()
        wait_for(lambda: not is_heard(desktop), 'quiet')
        switch()
    wait_for(lambda: is_heard(desktop), 'the music')


def test_player_needs_no_audio_device(desktop):
    desktop.cli('new', 'game', '--sample')
    desktop.cli('export', 'game', '--to', 'game', '--output', 'sample.game')
    player = desktop.player('sample.game', env={'SDL_AUDIODRIVER': 'absent'})
    player.type('look\n')
    wait_for(lambda: Game(player).message, 'a description')
