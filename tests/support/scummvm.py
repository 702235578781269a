"""Runs an AGI game's folder in ScummVM, as a second opinion on exports and on the engine.

    lines = scummvm.trace(folder)           # what log() wrote, up to the game's quit(1)

    with scummvm.ScummVM(folder) as game:   # on an X server of its own
        game.wait_log('ready')
        game.key('Right')
        game.wait_frame(expected)

Pixels are bytes of EGA colour numbers, row by row.
"""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

PROGRAM = shutil.which('scummvm', path=f'{os.environ.get("PATH", "")}:/usr/games')
TIMEOUT = float(os.environ.get('FOOTLINE_TIMEOUT', 60))  # seconds
SCREEN_SIZE = (320, 200)
ROOM_HEIGHT = 168
CONFIRMED = Path(__file__).with_name('confirmed.txt')

CONFIG = '''[scummvm]
gfx_mode=surfacesdl
scaler=normal
scale_factor=1
aspect_ratio=false
filtering=false
fullscreen=false
music_driver=null
autosave_period=0
enable_unsupported_game_warning=false

[game]
engineid=agi
gameid=agi-fanmade
path={game}
render_mode=ega
mousesupport=false
originalsaveload=true
'''
# With no window manager, ScummVM's window is centred on this screen.
DISPLAY_SIZE = (640, 480)
WINDOW_BOX = (160, 140, 480, 340)
HARMLESS = re.compile('speech|blacklist|TTS|text to|joystick|ALSA', re.IGNORECASE)


def available():
    return PROGRAM is not None


def confirm(name, result, compare):
    """Checks Footline's `result`, as bytes, against its hash in confirmed.txt.

    Where ScummVM is installed, compare() must first show that it gives the same result.
    """
    if available():
        compare()
    line = f'{hashlib.sha256(result).hexdigest()}  {name}'
    assert line in CONFIRMED.read_text().splitlines(), (
        f'ScummVM agrees with a new result. If the change is meant, {CONFIRMED} needs:\n{line}'
        if available() else f'{name} is not what ScummVM confirmed; install that to see how')


def _palette():
    image = Image.new('P', (1, 1))
    levels = [[0xAA * (colour >> bit & 1) + 0x55 * (colour >> 3) for bit in (2, 1, 0)]
              for colour in range(16)]
    levels[6][1] = 0x55  # brown
    image.putpalette([level for colour in levels for level in colour])
    return image


def room_of(screen, top=8):
    """The 160 x 168 room that begins `top` rows down a 320 x 200 screen."""
    return screen[top * SCREEN_SIZE[0]:(top + ROOM_HEIGHT) * SCREEN_SIZE[0]:2]


class ScummVM:
    """Use it in a `with` statement. Without `display` there are no pixels and no keys.

    Saved games last beyond it in the folder `saves`, and it starts by loading `slot`, if given.
    """

    def __init__(self, game, display=True, saves=None, slot=None):
        self._options = [f'--savepath={Path(saves).resolve()}'] if saves else []
        self._options += [f'--save-slot={slot}'] if slot is not None else []
        self._game = Path(game).resolve()
        self._wants_display = display
        self._processes = []

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix='footline-scummvm-'))
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            # ScummVM may be past listening; the X server has a socket to remove.
            process.kill() if process.args[0] != 'Xvfb' else process.terminate()
            process.wait()
        shutil.rmtree(self._folder)

    def _start(self):
        folder = self._folder
        self._env = {'PATH': os.environ['PATH'], 'HOME': folder, 'XDG_RUNTIME_DIR': folder,
                     'SDL_VIDEODRIVER': 'dummy', 'SDL_AUDIODRIVER': 'dummy'}
        if self._wants_display:
            self._env.update(SDL_VIDEODRIVER='x11', DISPLAY=self._start_display())
        (folder / 'dumps').mkdir()  # without it, ScummVM aborts on exit once log() has been used
        (folder / 'scummvm.ini').write_text(CONFIG.format(game=self._game))
        with open(folder / 'output', 'wb') as output:
            self._scummvm = subprocess.Popen(
                ['stdbuf', '-oL', PROGRAM, '-c', 'scummvm.ini', '--debugflags=Scripts', '-d', '1',
                 '--random-seed=1', *self._options, 'game'],
                cwd=folder, env=self._env, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        self._processes.append(self._scummvm)

    def _start_display(self):
        server = subprocess.Popen(
            ['Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0',
             '{}x{}x24'.format(*DISPLAY_SIZE)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._processes.append(server)
        with server.stdout:
            return f':{int(server.stdout.readline())}'

    def output(self):
        return (self._folder / 'output').read_text('cp437').splitlines()

    def log(self, prefix='@'):
        """What the game's log() has written. Only a prefix tells that from ScummVM's own lines."""
        return [line for line in self.output() if line.startswith(prefix)]

    def complaints(self):
        """ScummVM's errors and warnings about the game."""
        return [line for line in self.output()
                if re.search('ERROR|WARNING', line) and not HARMLESS.search(line)]

    def wait_for(self, condition, what, patience=TIMEOUT):
        """Returns condition()'s first true result. A fatal error does not end ScummVM itself."""
        deadline = time.monotonic() + patience
        while not (result := condition()):
            if time.monotonic() > deadline or any('ERROR' in line for line in self.complaints()):
                raise AssertionError(f'gave up waiting for {what} in ScummVM: {self.complaints()}')
            time.sleep(0.05)
        return result

    def wait_log(self, text):
        self.wait_for(lambda: any(text in line for line in self.output()), repr(text))

    def wait_quit(self, patience=TIMEOUT):
        self.wait_for(lambda: self._scummvm.poll() is not None, 'the game to quit', patience)

    def screen(self):
        """All 320 x 200 pixels. ScummVM's colours are a little off, so the nearest are taken."""
        image = ImageGrab.grab(WINDOW_BOX, xdisplay=self._env['DISPLAY'])
        return image.quantize(palette=_palette(), dither=Image.Dither.NONE).tobytes()

    def frame(self, top=8):
        return room_of(self.screen(), top)

    def wait_frame(self, expected, top=8):
        self.wait_for(lambda: self.frame(top) == bytes(expected), 'the expected frame')

    def key(self, *names):
        """Presses keys by their X names, such as Return, Right and F1."""
        subprocess.run(['xdotool', 'key', '--delay', '60', *names], env=self._env, check=True)

    def type(self, sentence):
        subprocess.run(['xdotool', 'type', '--delay', '60', '--', sentence], env=self._env,
                       check=True)
        self.key('Return')


def trace(game, prefix='@', patience=TIMEOUT):
    """Plays a game until it quits, and returns its log. Fails if ScummVM complains of it."""
    with ScummVM(game, display=False) as scummvm:
        scummvm.wait_quit(patience)
        assert not scummvm.complaints(), scummvm.complaints()
        return scummvm.log(prefix)


def save_png(pixels, path):
    """Writes a screen or a room to a file, to be looked at."""
    size = SCREEN_SIZE if len(pixels) == SCREEN_SIZE[0] * SCREEN_SIZE[1] else (160, ROOM_HEIGHT)
    image = Image.frombytes('P', size, bytes(pixels))
    image.putpalette(_palette().getpalette())
    image.save(path)
