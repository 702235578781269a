#!/usr/bin/python3
"""Records ScummVM playing exported sounds, and compares that with the chip's own samples."""

import cmath
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from array import array
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCE = Path(os.environ['FOOTLINE_SOURCE'])
BUILD = Path(os.environ['FOOTLINE_BUILD'])
CORPUS = Path(os.environ['FOOTLINE_REFERENCE']) / 'corpus' / 'games'
sys.path.insert(0, str(SOURCE / 'tests' / 'support'))

import scummvm  # noqa: E402

RATE = 44100
TICK = RATE // 60
WINDOW = 8192
HEARD = 3 * RATE  # of each sound
OWN = {
    'long note': {'length': 12, 'voice-1': 'A4:12'},
    'scale': {'length': 16, 'voice-2': 'A2:2 C4:2v12 r:2 E5:2 G6:4v9 C7:4'},
    'chords': {'tempo': 97, 'length': 12, 'voice-1': 'E5:4 F5:8', 'voice-2': 'G4:4v11 A4:8v11',
               'voice-3': 'C3:4v13 D3:8v13'},
}


def cli(*arguments):
    subprocess.run([BUILD / 'src' / 'footline-cli', *arguments], check=True, capture_output=True)


def trim(samples):
    """From the first sample that is heard to the last."""
    loud = [i for i, sample in enumerate(samples) if abs(sample) > 60]
    return samples[loud[0]:loud[-1]] if loud else samples[:0]


def make_game(folder, sound, logic, music=False):
    cli('new', folder / 'p')
    path = folder / 'p' / 'project.footline'
    project = json.loads(path.read_text())
    project.update(sounds=[dict(sound, number=1, name='tune')], logic='game.gal')
    path.write_text(json.dumps(project))
    (folder / 'p' / 'game.gal').write_text(logic)
    if music:
        room = next((folder / 'p' / 'rooms').glob('*.room'))
        room.write_text(json.dumps(dict(json.loads(room.read_text()), music=1)))
    cli('export', folder / 'p', '--to', 'agi', '-o', folder / 'agi')
    cli('convert', folder / 'p', '--to', 'wav', '-o', folder / 'wav')
    return array('h', (folder / 'wav' / 'p' / '001-tune.wav').read_bytes()[44:])


def record(folder, length):
    """The left channel, for `length` samples from the first that is heard."""
    raw = folder / 'out.raw'
    (folder / 'scummvm.ini').write_text(scummvm.CONFIG.format(game=folder / 'agi'))
    env = {'HOME': folder, 'XDG_RUNTIME_DIR': folder, 'SDL_VIDEODRIVER': 'dummy',
           'SDL_AUDIODRIVER': 'disk', 'SDL_DISKAUDIOFILE': raw}
    command = [scummvm.PROGRAM, '-c', 'scummvm.ini', '-e', 'pcjr', f'--output-rate={RATE}', 'game']
    deadline = time.monotonic() + scummvm.TIMEOUT
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        try:
            while time.monotonic() < deadline:
                time.sleep(0.2)
                data = raw.read_bytes() if raw.exists() else b''
                start = (len(data) - len(data.lstrip(b'\0'))) // 4 * 4
                if len(data) - start >= 4 * length:
                    return array('h', data[start:start + 4 * length])[::2]
        finally:
            process.kill()
    raise AssertionError('ScummVM played nothing')


def fft(values):
    if len(values) == 1:
        return values
    even, odd = fft(values[::2]), fft(values[1::2])
    odd = [value * cmath.exp(-1j * math.pi * i / len(odd)) for i, value in enumerate(odd)]
    return [a + b for a, b in zip(even, odd)] + [a - b for a, b in zip(even, odd)]


def spectrum(samples):
    windowed = [sample * math.sin(math.pi * i / WINDOW) ** 2 for i, sample in enumerate(samples)]
    return [abs(value) for value in fft(windowed)[:WINDOW // 4]]


def levels(samples):
    """In decibels, for each three ticks."""
    return [10 * math.log10(1 + sum(x * x for x in samples[i:i + 3 * TICK]) / (3 * TICK))
            for i in range(0, len(samples) - 3 * TICK, 3 * TICK)]


def compare(name, sound):
    with tempfile.TemporaryDirectory() as folder:
        ours = make_game(Path(folder), sound, 'IF STARTED THEN PLAY-SOUND tune.')
        ours = trim(trim(ours[:10 * HEARD])[:HEARD])
        theirs = trim(record(Path(folder), HEARD))
    length_error = abs(len(ours) - len(theirs)) / TICK
    differences = [a - b for a, b in zip(levels(ours), levels(theirs)) if max(a, b) > 50]
    gain = statistics.median(differences)
    # The worst fifth is left out: it has the windows in which a rest begins or ends.
    level_error = statistics.quantiles((abs(each - gain) for each in differences), n=5)[-1]
    assert length_error <= 1 and level_error <= 1, (name, length_error, level_error)
    for start in range(0, min(len(ours), len(theirs)) - WINDOW, 2 * WINDOW):
        a, b = spectrum(ours[start:start + WINDOW]), spectrum(theirs[start:start + WINDOW])
        peak = b.index(max(b))
        assert max(a[max(peak - 1, 0):peak + 2]) >= 0.7 * max(a), (name, start, peak)
    print(f'# {name}: {length_error:.2f} ticks, {level_error:.2f} dB', flush=True)


def compare_all(sounds):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(compare, sounds, sounds.values()))


def test_own_tunes():
    compare_all(OWN)


def test_corpus_tunes():
    """One from each of ten games. ScummVM's noise is no chip's, so these have none."""
    sounds = {}
    for game in sorted(CORPUS.iterdir()):
        if len(sounds) == 10:
            break
        with tempfile.TemporaryDirectory() as folder:
            cli('import', game, '-o', f'{folder}/p')
            project = json.loads(Path(folder, 'p', 'project.footline').read_text())
        for sound in project['sounds']:
            is_tonal = 'voice-1' in sound and 'voice-4' not in sound
            if is_tonal and 60 <= sound.get('length', 64) < 9000:
                sounds[f'{game.name} {sound.get("number", 0)}'] = sound
                break
    assert len(sounds) == 10
    compare_all(sounds)


def test_music_repeats():
    with tempfile.TemporaryDirectory() as folder:
        make_game(Path(folder), {'length': 4, 'voice-1': 'A4:2'}, '', music=True)
        heard = [level > 40 for level in levels(record(Path(folder), HEARD))]
    assert sum(now and not before for before, now in zip(heard, heard[1:])) >= 2


def main():
    tests = [test_own_tunes, test_corpus_tunes, test_music_repeats]
    print(f'1..{len(tests)}')
    for number, test in enumerate(tests, 1):
        if not scummvm.available() or (test is test_corpus_tunes and not CORPUS.exists()):
            print(f'ok {number} {test.__name__} # SKIP it needs ScummVM, or the corpus')
        else:
            test()
            print(f'ok {number} {test.__name__}', flush=True)


if __name__ == '__main__':
    main()
