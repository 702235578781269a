#!/usr/bin/python3
"""footline-cli trace, and its scores on the reference material where that is present."""

import importlib.util
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageDraw

CLI = Path(os.environ['FOOTLINE_BUILD'], 'src', 'footline-cli').resolve()
REFERENCE = Path(os.environ.get('FOOTLINE_REFERENCE', ''), 'tracing')
BLACK, GREEN, RED, WHITE = (0, 0, 0), (0, 170, 0), (170, 0, 0), (255, 255, 255)


class Command(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        square = Image.new('RGB', (400, 400), GREEN)
        square.paste(RED, (0, 0, 400, 50))
        square.save(self.folder / 'square.png')

    def run_trace(self, *words):
        return subprocess.run([CLI, 'trace', *words, '-o', 'out.png'], cwd=self.folder,
                              capture_output=True, text=True, check=False)

    def trace(self, *words):
        result = self.run_trace(*words, '--force')
        self.assertEqual(result.returncode, 0, result.stderr)
        with Image.open(self.folder / 'out.png') as image:
            self.assertEqual((image.size, image.mode), ((160, 168), 'P'))
            return image.convert('RGB').load()

    def test_fits(self):
        for fit, expected in (((), [GREEN, GREEN]), (('--fit', 'whole'), [WHITE, RED]),
                              (('--fit', 'stretch'), [RED, RED])):
            pixels = self.trace('square.png', '--mode', 'colour', *fit)
            self.assertEqual([pixels[2, 2], pixels[80, 2]], expected)

    def test_hints_colour_a_drawing(self):
        drawing = Image.new('RGB', (960, 504), WHITE)
        ImageDraw.Draw(drawing).line((483, 0, 483, 504), BLACK, 3)
        drawing.save(self.folder / 'drawing.png')
        hints = Image.new('RGBA', (160, 168))
        hints.putpixel((20, 20), RED)
        hints.putpixel((140, 20), GREEN)
        hints.save(self.folder / 'hints.png')
        for more, expected in (((), [WHITE, BLACK, WHITE]),
                               (('--hints', 'hints.png'), [RED, BLACK, GREEN])):
            pixels = self.trace('drawing.png', '--mode', 'lines', *more)
            self.assertEqual([pixels[x, 150] for x in (79, 80, 81)], expected)

    def test_bad_input_is_named(self):
        (self.folder / 'notes.png').write_text('Buy pencils')
        for words, message in (('square.png', '--mode'), ('notes.png --mode lines', 'notes.png: '),
                               ('square.png --mode lines --fit crop', '--fit'),
                               ('square.png --mode lines --hints square.png', 'square.png: .*160')):
            result = self.run_trace(*words.split())
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, message)
            self.assertFalse((self.folder / 'out.png').exists())

    def test_nothing_is_replaced_unasked(self):
        (self.folder / 'out.png').write_text('Mine')
        self.assertEqual(self.run_trace('square.png', '--mode', 'lines').returncode, 2)
        self.assertEqual((self.folder / 'out.png').read_text(), 'Mine')


@unittest.skipUnless(REFERENCE.is_dir(), 'FOOTLINE_REFERENCE names no reference material')
@unittest.skipUnless(importlib.util.find_spec('scipy'), 'The scorers need SciPy')
class Scores(unittest.TestCase):
    def score(self, mode, *arguments):
        """The last line of a scorer's report."""
        return subprocess.check_output(
            [sys.executable, f'score-{mode}.py', *arguments,
             CLI, 'trace', '{in}', '--mode', mode, '-o', '{out}'],
            cwd=REFERENCE, text=True).splitlines()[-1]

    def test_lines(self):
        mean, worst = re.match(r'mean (\S+) worst (\S+)', self.score('lines', 'drawings')).groups()
        self.assertGreaterEqual(float(mean), 82)
        self.assertGreaterEqual(float(worst), 65)

    def test_colour(self):
        summary = self.score('colour', 'auto', 'photographs')
        self.assertGreaterEqual(float(summary.split()[-1]), 76)


if __name__ == '__main__':
    unittest.main()
