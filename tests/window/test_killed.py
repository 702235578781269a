"""The editor is killed while it saves and exports. Set FOOTLINE_KILLS for a longer run."""

import os
import random
import shutil
import time

from harness import wait_for

N_KILLS = int(os.environ.get('FOOTLINE_KILLS', 6))
SAVE_TIME = 0.04  # seconds, roughly


def count_objects(desktop):
    """Opens the saved project, which must be whole."""
    desktop.cli('convert', 'work', '--to', 'room', '-o', 'read', '--force')
    return sum(room.read_text().count('"id"') for room in desktop.home.glob('read/work/*.room'))


def time_export(desktop):
    start = time.monotonic()
    desktop.cli('export', 'work', '--to', 'game', '-o', 'timed')
    return time.monotonic() - start


def start_export(editor):
    for game in editor.desktop.home.glob('*.flgame'):
        game.unlink()
    # With its pictures cached, the export would be over before any kill.
    shutil.rmtree(editor.desktop.home / '.cache' / 'footline', ignore_errors=True)
    editor.action('win.export')
    editor.dialog().find('Export', 'button').click()


def test_saved_project_always_opens_whole(desktop):
    desktop.cli('new', 'work', '--sample')
    (desktop.home / 'script').write_text('expect score 0\n')
    export_time = time_export(desktop)
    chance = random.Random(0)
    n_objects, n_saves, n_exports = count_objects(desktop), 0, 0

    for turn in range(N_KILLS):
        shutil.rmtree(desktop.home / '.local', ignore_errors=True)
        editor = desktop.start('footline', desktop.home / 'work')
        editor.action('win.add-object')
        wait_for(lambda: editor.is_enabled('win.undo'), 'the edit')
        if turn % 2:
            start_export(editor)
            time.sleep(chance.uniform(0, 1.2 * export_time))
        editor.action('win.save')
        time.sleep(chance.uniform(0, SAVE_TIME))
        editor.kill()

        n_added = count_objects(desktop) - n_objects - n_saves
        assert n_added in (0, 1)
        n_saves += n_added
        for game in desktop.home.glob('*.flgame') if turn % 2 else []:
            desktop.cli('play', game, '--script', 'script')
            n_exports += 1
    print(f'# {N_KILLS} kills; {n_saves} saves and {n_exports} exports had finished')
