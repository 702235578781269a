#!/usr/bin/python3
"""Compares ScummVM with Footline's engine, both playing the same exported files."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(os.environ['FOOTLINE_SOURCE'])
BUILD = Path(os.environ['FOOTLINE_BUILD'])
sys.path.insert(0, str(SOURCE / 'tests' / 'support'))

import scummvm  # noqa: E402
from PIL import Image  # noqa: E402

SWIMMING_VIEW = ' view 1 '
ON_SAVING = re.compile('timestamps|fallback detector')  # ScummVM says so for any new game


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def cli(*arguments):
    return run(BUILD / 'src' / 'footline-cli', *arguments)


def export_sample(game_logic=None, first_room=None):
    cli('new', 'sample', '--sample')
    if game_logic:
        shutil.copy(game_logic, 'sample/game.gal')
    if first_room:
        project = Path('sample/project.footline')
        settings = json.loads(project.read_text())
        project.write_text(json.dumps({**settings, 'first-room': first_room}))
    cli('export', 'sample', '--to', 'agi', '-o', 'game')


def rig(script, *options):
    """Makes the folder “rigged”, and returns what Footline's engine logs of it."""
    return run(BUILD / 'tests' / 'gal' / 'rig', 'game', script, 'rigged', *options).splitlines()


def compare_logs(script):
    def compare():
        theirs = scummvm.trace('rigged', patience=scummvm.TIMEOUT + len(ours) / 10)
        for our_line, their_line in zip(ours, theirs):
            assert our_line == their_line, f'Footline: {our_line}\nScummVM:  {their_line}'
        assert len(ours) == len(theirs)

    ours = rig(script)
    scummvm.confirm(f'sample/{script.name}', '\n'.join(ours).encode(), compare)
    return ours


def needs_scummvm(test):
    test.is_skipped = not scummvm.available()
    return test


def draw(game, commands, kind='frame'):
    Path('look.play').write_text(f'{commands}\n{kind} look.png\n')
    cli('play', game, '--script', 'look.play')
    return Image.open('look.png').tobytes()


def test_the_winning_route_agrees_cycle_by_cycle():
    export_sample()
    log = compare_logs(SOURCE / 'tests' / 'sample' / 'win.play')
    assert len({line.split()[3] for line in log if line.startswith('@cycle')}) == 8
    assert any(SWIMMING_VIEW in line for line in log)
    assert any('You scored 35 of 35.' in line for line in log)


def test_the_rest_of_the_language_agrees():
    export_sample(SOURCE / 'tests' / 'gal' / 'tour.gal')
    log = '\n'.join(compare_logs(SOURCE / 'tests' / 'gal' / 'tour.play'))
    for text in ('255 0 255 0 8410 100% \\ %v1', 'Not that.', '"eat"', 'Played to', 'Edge 4 by 2.',
                 'Dropped.', 'not close enough', 'Taken.', ' view 2 ', ' view 3 ', 'is over'):
        assert text in log, text


def test_walking_over_and_under_the_bridge_agrees():
    export_sample(first_room=7)
    log = compare_logs(SOURCE / 'tests' / 'sample' / 'garden.play')
    assert any('room 9 x 52 y 68' in line for line in log), 'ego did not cross the bridge'
    assert 'room 9 x 59 y 50' in log[-1], 'ego did not pass under it'


def test_ego_on_the_bridge_agrees_pixel_for_pixel():
    export_sample(first_room=9)
    Path('bridge.play').write_text('ego 12 80\nwalk n 14\nwalk e 40\nwait 5\n')
    rig('bridge.play', '--hold')
    on_the_bridge = draw('rigged', 'wait 80')

    def compare():
        with scummvm.ScummVM('rigged') as game:
            game.wait_log('x 52 y 67')
            game.wait_frame(on_the_bridge)

    scummvm.confirm('sample/bridge', on_the_bridge, compare)


def test_ego_behind_scenery_agrees_pixel_for_pixel():
    export_sample()
    in_the_open, elsewhere = draw('game', 'ego 52 140'), draw('game', 'ego 20 165')
    Path('well.play').write_text('ego 84 128\nwait 5\n')
    rig('well.play', '--hold')
    in_the_well = draw('rigged', 'wait 5')

    def count_changes(frame):
        return sum(a != b for a, b in zip(frame, elsewhere))

    def compare():
        with scummvm.ScummVM('rigged') as game:
            game.wait_log('x 84 y 128')
            game.wait_frame(in_the_well)
            assert not game.complaints(), game.complaints()

    assert count_changes(in_the_well) < count_changes(in_the_open) - 20, 'the well hides nothing'
    scummvm.confirm('sample/well', in_the_well, compare)


@needs_scummvm
def test_keys_save_restore_and_restart():
    export_sample()
    start = draw('game', 'wait 1')
    with scummvm.ScummVM('game') as game:
        def answer(key, *replies):
            for name in (key, *replies):
                game.key(name)
                time.sleep(0.5)

        game.wait_frame(start)
        game.wait_for(lambda: any(game.screen()[23 * 8 * 320:]), 'the text below the room')
        answer('F8')
        ducking = draw('game', 'key f8\nwait 30')
        game.wait_frame(ducking)
        answer('F5', 'Return', 'a', 'Return', 'Return')
        answer('F9', 'Return')
        game.wait_frame(start)
        answer('F7', 'Return', 'Return')
        game.wait_frame(ducking)
        assert all(ON_SAVING.search(line) for line in game.complaints()), game.complaints()


@needs_scummvm
def test_the_status_line_is_white_from_its_first_cell():
    export_sample()
    with scummvm.ScummVM('game') as game:
        game.wait_frame(draw('game', 'wait 1'))
        game.wait_for(lambda: any(game.screen()[23 * 8 * 320:]), 'the text below the room')
        assert game.screen()[:8] == bytes([15] * 8)


@needs_scummvm
def test_a_percent_sign_before_a_letter_shows_as_typed():
    def show(text):
        Path('text.gal').write_text(f'DISPLAY "{text}".')
        for folder in ('sample', 'game'):
            shutil.rmtree(folder, ignore_errors=True)
        export_sample('text.gal')
        with scummvm.ScummVM('game') as game:
            game.wait_frame(draw('game', 'wait 1'))
            row = slice(23 * 8 * 320, 24 * 8 * 320)
            game.wait_for(lambda: any(game.screen()[row]), 'the text')
            pixels = game.screen()[row]
            return [[pixels[y * 320 + x * 8:][:8] for y in range(8)] for x in range(5)]

    five, sign, letter, stop, blank = show('5%d!')
    assert show('d%5!') == [letter, sign, five, stop, blank]


SAVED_RULES = '''
IF SAID "open" THEN SET ajar, ASSIGN coins 7, TAKE harp, START fuse 200 SECONDS, DUCK.
IF SAID "slay" THEN SET dragon.
WHEN ajar THEN ADD 1 TO creaks.
IF SAID "report" AND HAS harp AND fuse RUNNING THEN
  IF ajar AND NOT dragon AND coins = 7 AND creaks = 1 THEN ERASE EGO.
'''


@needs_scummvm
def test_a_save_suits_a_later_export_or_is_refused():
    def export(logic, folder):
        Path('sample/game.gal').write_text(logic)
        cli('export', 'sample', '--to', 'agi', '-o', folder)

    def answer(game, *keys):
        for key in keys:
            game.key(key)
            time.sleep(0.5)

    cli('new', 'sample', '--sample')
    os.mkdir('saves')
    export(SAVED_RULES, 'first')
    start, ducking = draw('first', 'wait 1'), draw('first', 'type open\nwait 30')
    reported = draw('first', 'type open\nwait 2\ntype report\nwait 2')
    assert len({start, ducking, reported}) == 3
    with scummvm.ScummVM('first', saves='saves') as game:
        game.wait_frame(start)
        game.type('open')
        game.wait_frame(ducking)
        answer(game, 'F5', 'Return', 'a', 'Return', 'Return')
        saved = game.wait_for(lambda: next(Path('saves').glob('game.0*'), None), 'the saved game')
    slot = int(saved.suffix[1:])

    export('IF SAID "sing" THEN SET sang, ADD 1 TO verses. WHEN sang THEN SHAKE.' + SAVED_RULES,
           'second')
    for options, keys in (({}, ('F7', 'Return', 'Return')), ({'slot': slot}, ())):
        with scummvm.ScummVM('second', saves='saves', **options) as game:
            if keys:
                game.wait_frame(start)
                answer(game, *keys)
            game.wait_frame(ducking)
            game.type('report')
            game.wait_frame(reported)
            assert all(ON_SAVING.search(line) for line in game.complaints()), game.complaints()

    export(SAVED_RULES.replace('coins', 'gold'), 'third')
    with scummvm.ScummVM('third', saves='saves', slot=slot) as game:
        game.wait_for(lambda: game.frame().count(15) > start.count(15) + 2000, 'the refusal')
        answer(game, 'Return')
        game.wait_frame(start)


def main(names):
    tests = names or [name for name in globals() if name.startswith('test_')]
    print(f'1..{len(tests)}')
    for number, name in enumerate(tests, 1):
        if getattr(globals()[name], 'is_skipped', False):
            print(f'ok {number} {name} # SKIP ScummVM is not installed')
            continue
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.environ['XDG_CACHE_HOME'] = folder
            globals()[name]()
        print(f'ok {number} {name}', flush=True)


if __name__ == '__main__':
    main(sys.argv[1:])
