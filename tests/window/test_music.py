"""A room's music in the preview and the player, heard through SDL's driver that writes a file."""

import json
import math
import operator
import time
from array import array

from harness import Game, reference, wait_equal, wait_for

RATE = 44100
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


def from_first_sound(data):
    data = data[:len(data) // 2 * 2]
    return array('h', data[(len(data) - len(data.lstrip(b'\0'))) // 2 * 2:])


def likeness(a, b):
    """1 for samples that differ only in their volume."""
    return sum(map(operator.mul, a, b)) / (math.hypot(*a) * math.hypot(*b))


def assert_player_gives_the_wav(desktop, name, sound):
    """The WAV is what the ScummVM tests compare, so this ties the player to those."""
    game, recording = desktop.home / name, desktop.home / 'audio.raw'
    desktop.cli('new', game)
    project = json.loads((game / 'project.footline').read_text())
    project.update(sounds=[dict(sound, number=1, name='tune')], logic='game.gal')
    (game / 'project.footline').write_text(json.dumps(project))
    (game / 'game.gal').write_text('IF STARTED THEN PLAY-SOUND tune.')
    desktop.cli('export', game, '--to', 'game', '--output', f'{name}.game')
    desktop.cli('convert', game, '--to', 'wav', '--output', 'wav')
    wav = from_first_sound((desktop.home / 'wav' / name / '001-tune.wav').read_bytes()[44:])[:RATE]

    recording.write_bytes(b'')
    player = desktop.player(f'{name}.game', env=listening(desktop))
    wait_for(lambda: len(from_first_sound(recording.read_bytes())) > len(wav), 'the whole sound')
    player.kill()
    heard = from_first_sound(recording.read_bytes())
    # The player fades in, which can swallow the first few samples.
    best = max(likeness(wav[lost:], heard[:len(wav) - lost]) for lost in range(16))
    assert best > 0.99, (name, best)


def test_the_player_gives_the_chips_samples(desktop):
    assert_player_gives_the_wav(desktop, 'air', TUNE | {'voice-3': 'C3:2v12 r:2 G3:4'})


def test_the_player_gives_the_chips_samples_for_real_tunes(desktop):
    n_played = 0
    for game in sorted(reference('corpus/games').iterdir()):
        desktop.cli('import', game, '--output', f'imported/{game.name}')
        path = desktop.home / 'imported' / game.name / 'project.footline'
        for sound in json.loads(path.read_text())['sounds']:
            if 'voice-1' in sound and 60 <= sound.get('length', 64) < 9000:
                assert_player_gives_the_wav(desktop, game.name, sound)
                n_played += 1
                break
        if n_played == 10:
            return
    raise AssertionError('too few tunes')
