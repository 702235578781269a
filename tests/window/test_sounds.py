"""The Sounds page, heard through SDL's driver that writes to a file."""

import array
import itertools
import json

from harness import wait_equal, wait_for
from harness.program import COUNTING_LEAKS

RATE = 44100
SLICE = RATE // 20
NAMES_WIDTH, STEP_WIDTH = 92, 16


def heard(path):
    """The MIDI numbers of the steady tones in a recording, without repeats."""
    data = path.read_bytes() if path.exists() else b''
    samples = array.array('h', data[:len(data) // 2 * 2])
    pitches = []
    for start in range(0, len(samples) - SLICE, SLICE):
        loud = [(i, s > 0) for i, s in enumerate(samples[start:start + SLICE]) if abs(s) > 200]
        rises = [b[0] for a, b in itertools.pairwise(loud) if b[1] and not a[1]]
        gaps = [b - a for a, b in itertools.pairwise(rises)]
        if len(gaps) > 8 and max(gaps) - min(gaps) <= 2:
            frequency = RATE * len(gaps) / sum(gaps)
            pitches.append(min(range(128), key=lambda n: abs(440 * 2**((n - 69) / 12) - frequency)))
    return [pitch for pitch, _ in itertools.groupby(pitches)]


def saved_sounds(desktop, editor):
    editor.action('win.save')
    wait_for(lambda: not editor.titles[0].startswith('•'), 'the save')
    return json.loads((desktop.home / 'game' / 'project.footline').read_text()).get('sounds', [])


def test_a_tune_is_composed_and_heard(desktop):
    recording = desktop.home / 'audio.raw'
    desktop.cli('new', 'game')
    editor = desktop.editor('game', env={'SDL_AUDIODRIVER': 'disk',
                                         'SDL_DISKAUDIOFILE': str(recording), **COUNTING_LEAKS})
    editor.key('alt+5')
    editor.press('Write a Tune')
    grid = editor.find('Note Grid')
    wait_equal(lambda: grid.description, 'Bar 1, step 1, G4: empty')
    editor.key('Return', 'Right', 'Right', 'Up', 'Return', 'Right', 'Right', 'Up', 'Return')
    wait_equal(lambda: grid.description, 'Bar 1, step 5, C5: a note')
    # The same three notes follow, an octave higher. Those were never sounded one by one.
    editor.key('Home', *6 * ['shift+Right'], 'ctrl+c', 'Right', 'ctrl+v', *6 * ['shift+Left'],
               'ctrl+shift+Up', 'space')
    wait_for(lambda: heard(recording)[-6:] == [67, 69, 72, 79, 81, 84],
             lambda: f'the tune; heard {heard(recording)}')
    editor.key('space')
    editor.find('Play')
    assert [sound['name'] for sound in saved_sounds(desktop, editor)] == ['Tune']
    assert editor.close_and_count_leaks() == 0


def test_notes_and_the_loop_are_dragged(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.press('Sounds')
    editor.press('Write a Tune')
    grid = editor.find('Note Grid')
    editor.settle()
    left, top, _, _ = grid.extents

    def at(step, y=200):
        return left + NAMES_WIDTH + STEP_WIDTH * step + 5, top + y

    editor.drag(at(0), at(2), at(5))
    editor.drag(at(1), at(5), at(9))
    editor.click(*at(20))
    editor.click(*at(20))
    editor.drag(at(4, 10), at(8, 10), at(11, 10))
    sound, = saved_sounds(desktop, editor)
    assert (sound['loop-start'], sound['loop-end']) == (4, 12)
    for step, state in ((7, 'empty'), (8, 'a note'), (13, 'a note'), (14, 'empty'), (20, 'empty')):
        with editor.holding('shift'):
            editor.click(*at(step))
        wait_for(lambda: grid.description.endswith(state), f'{state} at step {step}')


def test_effects_are_made_varied_and_undone(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.press('Sounds')
    editor.press('Splash')
    editor.press('Fanfare')
    made = saved_sounds(desktop, editor)
    assert [sound['name'] for sound in made] == ['Splash', 'Fanfare']
    editor.press('Vary')
    varied = saved_sounds(desktop, editor)
    assert varied[0] == made[0] and varied[1] != made[1]
    editor.key('ctrl+z')
    assert saved_sounds(desktop, editor) == made


def test_a_sound_goes_out_as_midi_and_comes_back(desktop):
    def menu(item):
        editor.press('More Sound Commands')
        editor.press(item)

    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.press('Sounds')
    editor.press('Fanfare')
    menu('Export as MIDI…')
    editor.choose_file(desktop.home / 'call.mid')
    wait_for((desktop.home / 'call.mid').exists, 'the export')
    menu('Import MIDI or AGI Sound…')
    editor.choose_file(desktop.home / 'call.mid')
    editor.find('Nothing is left out.')
    editor.answer('Import')
    made, imported = saved_sounds(desktop, editor)
    assert imported['name'] == 'call'
    for voice in ('voice-1', 'voice-2', 'voice-3'):
        assert imported[voice] and made[voice]

    (desktop.home / 'cut.mid').write_bytes((desktop.home / 'call.mid').read_bytes()[:10])
    menu('Import MIDI or AGI Sound…')
    editor.choose_file(desktop.home / 'cut.mid')
    editor.find('Could Not Import the Sound')
