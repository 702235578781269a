#!/usr/bin/python3
"""Encodes pictures from their pixels, and has ScummVM draw both planes of each."""

import io
import os
import random
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

import scummvm

CLI = Path(os.environ['FOOTLINE_BUILD'], 'src', 'footline-cli')
CORPUS = Path(os.environ['FOOTLINE_REFERENCE'], 'corpus')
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


def draw(sources, folder):
    convert(sources, 'agi-png', folder)
    return sorted(folder.glob('*.visual.png'))


def read_planes(images):
    """The pixels of each visual plane and of the priority plane beside it, by their file names."""
    paths = [image.with_name(image.name.replace('.visual.', f'.{plane}.'))
             for image in images for plane in PLANES]
    return {path.name: Image.open(io.BytesIO(path.read_bytes())).tobytes() for path in paths}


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

    def encode(self, images):
        """`images` are visual planes, each with its priority plane beside it."""
        convert(images, 'pic', self.folder / 'encoded')
        return [self.folder / 'encoded' / f'{image.name.split(".")[0]}.pic' for image in images]

    def compare(self, pictures, planes):
        write_game(self.folder / 'game', [picture.read_bytes() for picture in pictures])
        with scummvm.ScummVM(self.folder / 'game') as game:
            for name, pixels in planes.items():
                game.wait_for(lambda: game.frame() == pixels, name)
                game.key('Return')

    def confirm(self, name, sources):
        """Footline and ScummVM must both draw the encoded pictures as the sources look."""
        images = draw(sources, self.folder / 'drawn')
        planes, pictures = read_planes(images), self.encode(images)
        self.assertTrue(read_planes(draw(pictures, self.folder / 'redrawn')) == planes)
        scummvm.confirm(f'pictures/{name}', b''.join(planes.values()),
                        lambda: self.compare(pictures, planes))

    def test_scribbles(self):
        for seed in range(6):
            (self.folder / f'{seed}.pic').write_bytes(scribble(seed))
        self.confirm('scribbles', list(self.folder.glob('*.pic')))

    def test_the_rooms_of_the_sample(self):
        subprocess.run([CLI, 'new', self.folder / 'sample', '--sample'], check=True)
        rooms = list(self.folder.glob('sample/**/*.room'))
        self.assertEqual(len(rooms), 9)
        self.confirm('sample', rooms)

    @unittest.skipUnless(scummvm.available(), 'ScummVM is not installed')
    def test_other_peoples_pictures(self):
        if not CORPUS.is_dir():
            self.skipTest('there is no reference material')
        images = [image for part in ('pictures', 'disputed')
                  for image in sorted(CORPUS.glob(f'{part}/*.visual.png'))]
        images = images[::-CORPUS_STRIDE]
        self.compare(self.encode(images), read_planes(images))


if __name__ == '__main__':
    unittest.main()
