"""The editor is killed while it saves and exports. Set FOOTLINE_KILLS for a longer run."""

import os
import random
import shutil
import time

from harness import SOURCE, wait_for

N_KILLS = int(os.environ.get('FOOTLINE_KILLS', 6))
FIXTURES = SOURCE / 'tests' / 'formats' / 'fixtures'


def count_objects(desktop):
    """Opens the saved project, which must be whole."""
    desktop.cli('convert', 'work', '--to', 'room', '-o', 'read', '--force')
    return (desktop.home / 'read' / 'work' / '001-yard.room').read_text().count('"id"')


def start_export(editor):
    (editor.desktop.home / 'yard.flgame').unlink(missing_ok=True)
    editor.action('win.export')
    editor.dialog().find('_Export Export').click()


def test_saved_project_always_opens_whole(desktop):
    shutil.copytree(FIXTURES / 'project', desktop.home / 'work')
    (desktop.home / 'script').write_text('expect room 1\n')
    chance = random.Random(0)
    n_saves = n_exports = 0

    for turn in range(N_KILLS):
        before = count_objects(desktop)
        shutil.rmtree(desktop.home / '.local', ignore_errors=True)
        editor = desktop.start('footline', desktop.home / 'work')
        editor.action('win.add-object')
        wait_for(lambda: editor.is_enabled('win.undo'), 'the edit')
        if turn % 2:
            start_export(editor)
        editor.action('win.save')
        time.sleep(chance.uniform(0, 0.03))
        editor.kill()

        assert count_objects(desktop) - before in (0, 1)
        n_saves += count_objects(desktop) - before
        if turn % 2 and (desktop.home / 'yard.flgame').exists():
            desktop.cli('play', 'yard.flgame', '--script', 'script')
            n_exports += 1
    print(f'# {N_KILLS} kills; {n_saves} saves and {n_exports} exports had finished')
