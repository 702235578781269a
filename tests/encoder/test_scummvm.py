#!/usr/bin/python3
"""Encodes pictures from their pixels, and has ScummVM draw both planes of each."""

import os
import random
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

import scummvm

CLI = Path(os.environ['FOOTLINE_BUILD'], 'src', 'footline-cli')
CORPUS = Path(os.environ['FOOTLINE_REFERENCE'], 'corpus')
SKIPPED = 77  # the exit status that Meson reports as a skip
PLANES = ('visual', 'priority')
CORPUS_STRIDE = int(os.environ.get('FOOTLINE_CORPUS_STRIDE', 80))

SLIDE_SHOW = bytes.fromhex(
    '6f 01 16 00'                 # configure.screen(1, 22, 0)
    '01 32  18 32  19 32  1b 32'  # v50++; then load, draw and discard that picture
    '1a'                          # show.pic()
    'ff fd 0d ff 03 00 fe f7 ff'  # wait for a key
    '1d'                          # show.pri.screen(), which waits for another
    '00')


def convert(paths, kind, folder):
    subprocess.run([CLI, 'convert', *paths, '--rules', 'agi', '--to', kind, '-o', folder],
                   check=True)


def write_game(folder, pictures):
    """A game that shows the pictures in turn."""
    volume = bytearray()

    def store(resource):
        entry = len(volume).to_bytes(3, 'big')
        volume.extend(b'\x12\x34\x00' + struct.pack('<H', len(resource)) + resource)
        return entry

    files = {
        'LOGDIR': store(struct.pack('<H', len(SLIDE_SHOW)) + SLIDE_SHOW + b'\x00\x02\x00'),
        'PICDIR': b'\xff\xff\xff' + b''.join(map(store, pictures)),
        'VIEWDIR': b'', 'SNDDIR': b'', 'OBJECT': b'Avi', 'WORDS.TOK': bytes(53), 'VOL.0': volume,
    }
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)


def scribble(seed):
    """Random lines, fills and stamps, among them those that interpreters draw differently."""
    rolls = random.Random(seed)
    return bytes(rolls.randrange(0xF0, 0xFB) if rolls.random() < 0.15 else rolls.randrange(176)
                 for _ in range(600))


class TestScummVM(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def check(self, images):
        """`images` are visual planes, each with its priority plane beside it."""
        names = [image.name.split('.')[0] for image in images]
        convert(images, 'pic', self.folder / 'encoded')
        write_game(self.folder / 'game',
                   [(self.folder / 'encoded' / f'{name}.pic').read_bytes() for name in names])

        with scummvm.ScummVM(self.folder / 'game') as game:
            for name, image in zip(names, images):
                for plane in PLANES:
                    with Image.open(image.with_name(f'{name}.{plane}.png')) as expected:
                        pixels = expected.tobytes()
                    game.wait_for(lambda: game.frame() == pixels, f'the {plane} plane of {name}')
                    game.key('Return')

    def test_scribbles(self):
        for seed in range(6):
            (self.folder / f'{seed}.pic').write_bytes(scribble(seed))
        convert(sorted(self.folder.glob('*.pic')), 'agi-png', self.folder / 'drawn')
        self.check(sorted(self.folder.glob('drawn/*.visual.png')))

    def test_other_peoples_pictures(self):
        if not CORPUS.is_dir():
            self.skipTest('there is no reference material')
        images = [image for part in ('pictures', 'disputed')
                  for image in sorted(CORPUS.glob(f'{part}/*.visual.png'))]
        self.check(images[::-CORPUS_STRIDE])


if __name__ == '__main__':
    unittest.main() if scummvm.available() else sys.exit(SKIPPED)
