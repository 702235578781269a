"""What the comparisons of the engine with ScummVM share."""

import contextlib
import functools
import os
import subprocess
import sys
import tempfile
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get('FOOTLINE_BUILD', SOURCE / 'build'))
sys.path.insert(0, str(SOURCE / 'tests' / 'support'))

import scummvm  # noqa: E402

WIDTH, HEIGHT = scummvm.SCREEN_SIZE
CELL = 8
AT_ONCE = 4  # ScummVM runs in real time, and mostly sleeps
N_TRIES = 3


def probe(*arguments):
    program = BUILD / 'tests' / 'engine' / 'agi-probe'
    return subprocess.run([program, *arguments], stdout=subprocess.PIPE, check=True).stdout


@contextlib.contextmanager
def built(source, *v3_prefix):
    """Gives the folder of a game that is written as tests/support/fl-test-game.h describes."""
    with tempfile.TemporaryDirectory(prefix='footline-') as folder:
        Path(folder, 'source').write_text(source)
        probe('build', Path(folder, 'source'), folder, *v3_prefix)
        yield folder


def film(game, *steps):
    """The engine's screen after each cycle."""
    data = probe('film', game, *steps)
    return [data[at:at + WIDTH * HEIGHT] for at in range(0, len(data), WIDTH * HEIGHT)]


@functools.cache
def glyphs():
    data = probe('font')
    return {tuple(data[at + y] >> x & 1 for y in range(CELL) for x in range(CELL))
            for at in range(0, len(data), CELL)}


@functools.cache
def is_same_text(ours, theirs):
    """Whether our cell holds a character, and theirs some shape in the same two colours."""
    colours = set(ours)
    return len(colours) == 2 and colours == set(theirs) and any(
        tuple(int(pixel == ink) for pixel in ours) in glyphs() for ink in colours)


def differences(ours, theirs):
    """Yields the column and row of each cell in which the screens differ, glyph shapes aside."""
    for top in range(0, WIDTH * HEIGHT, WIDTH * CELL):
        if ours[top:top + WIDTH * CELL] != theirs[top:top + WIDTH * CELL]:
            for left in range(top, top + WIDTH, CELL):
                a, b = (b''.join(screen[at:at + CELL]
                                 for at in range(left, left + WIDTH * CELL, WIDTH))
                        for screen in (ours, theirs))
                if a != b and not is_same_text(a, b):
                    yield left % WIDTH // CELL, top // WIDTH // CELL


def wait_screen(game, screens, name):
    """Waits until ScummVM shows one of `screens`. If it never does, saves both to be looked at."""
    def matches():
        theirs = game.screen()
        return any(next(differences(ours, theirs), None) is None for ours in screens)

    try:
        game.wait_for(matches, name)
    except AssertionError as error:
        theirs = game.screen()
        ours = min(screens, key=lambda screen: len(list(differences(screen, theirs))))
        scummvm.save_png(ours, BUILD / f'failed-{name}-footline.png')
        scummvm.save_png(theirs, BUILD / f'failed-{name}-scummvm.png')
        raise AssertionError(f'{error}; cells {list(differences(ours, theirs))[:12]} differ, '
                             f'as {BUILD}/failed-{name}-*.png show') from None


def film_route(folder, route):
    """Follows a route of keys, by their X names, and numbers of cycles.

    Returns the keys, and for each run of cycles the screens of its second half. A negative number
    is a window in the interpreter's own words, which is only waited for.
    """
    steps = [int(step) if step.lstrip('-').isdigit() else step for step in route.split()]
    screens = film(folder, *(f'+{abs(step)}' if isinstance(step, int) else step
                             for step in steps))
    filmed = []
    for step in steps:
        if isinstance(step, str):
            filmed.append(step)
            continue
        if step > 0:
            filmed.append(set(screens[step // 2:step]))
        del screens[:abs(step)]
    return filmed


def compare_screens(name, folder, filmed):
    """Given film_route()'s keys, ScummVM must reach a screen from each of its sets."""
    def follow():
        with scummvm.ScummVM(folder) as game:
            for number, step in enumerate(filmed):
                if isinstance(step, str):
                    game.key(step)
                else:
                    wait_screen(game, step, f'{name}-{number}')

    # ScummVM runs by the clock, so on a busy machine a key can come before the game wants it.
    for _ in range(N_TRIES - 1):
        with contextlib.suppress(AssertionError):
            return follow()
    follow()


def run(tests, skip=None):
    """Runs the functions in a dictionary, or those named on the command line, and prints TAP."""
    if skip:
        print(f'1..0 # SKIP {skip}')
        return
    names = sys.argv[1:] or list(tests)
    print(f'1..{len(names)}')
    with ThreadPoolExecutor(AT_ONCE) as pool:
        futures = [pool.submit(tests[name]) for name in names]
        for number, (name, future) in enumerate(zip(names, futures), 1):
            if future.exception():
                traceback.print_exception(future.exception())
            print(f'{"not ok" if future.exception() else "ok"} {number} {name}', flush=True)
    sys.exit(any(future.exception() for future in futures))
