#!/usr/bin/python3
"""Usage: tests/window/bench_start.py

Times the editor from its start to its first frame at 1920 x 1080, with the sample and with the
sample's rooms repeated to 200. Then prints what the large project costs the main thread to browse,
the memory that it takes, and the processor time that the editor uses when left alone.
"""

import json
import re
import statistics
import subprocess
import time
from pathlib import Path

from bench_frames import main_thread_milliseconds
from harness import PALETTE, PROGRAMS, Desktop

N_ROOMS, N_COLUMNS, N_STARTS = 200, 16, 7
IDLE_SECONDS = 5


def grow(folder, n_rooms=N_ROOMS):
    """Adds copies of the project's rooms. Each is read and drawn on its own."""
    main = folder / 'project.footline'
    project = json.loads(main.read_text())
    models = [json.loads((folder / name).read_text()) for name in project['rooms']]
    for number in range(len(models) + 1, n_rooms + 1):
        model = models[number % len(models)]
        room = {key: model[key] for key in ('format', 'version', 'rules', 'drawing')}
        room |= {'number': number, 'name': f'Copy {number}', 'on-map': True,
                 'cell': f'{number % N_COLUMNS},{number // N_COLUMNS + 2}'}
        project['rooms'].append(f'rooms/{number:03}-copy-{number}.room')
        (folder / project['rooms'][-1]).write_text(json.dumps(room))
    main.write_text(json.dumps(project | {'map-columns': N_COLUMNS, 'map-rows': N_COLUMNS - 1}))


def all_threads_milliseconds(pid):
    user, system = Path(f'/proc/{pid}/stat').read_text().rpartition(')')[2].split()[11:13]
    return 10 * (int(user) + int(system))


def time_start(desktop, path):
    """Milliseconds until the sample's sky is on the screen: by the clock, and of processor time."""
    def shows_sky():
        return PALETTE[11] in desktop.screen.grab((0, 200, 600, 201)).getdata()

    while shows_sky():
        time.sleep(0.01)
    began = time.monotonic()
    with subprocess.Popen([PROGRAMS / 'footline', path], env=desktop.env, cwd=desktop.home) as run:
        while not shows_sky():
            assert run.poll() is None
            time.sleep(0.02)
        costs = 1000 * (time.monotonic() - began), all_threads_milliseconds(run.pid)
        run.kill()
    return costs


def browse(editor):
    for what, key in (('list the rooms', 'ctrl+l'), ('close the list', 'Escape'),
                      ('go to the next room', 'ctrl+Next'), ('add a room', 'ctrl+shift+n'),
                      ('save', 'ctrl+s'), ('show the map', 'alt+2'),
                      ('go to a room on it', 'ctrl+Prior'), ('go back to painting', 'alt+1')):
        before = main_thread_milliseconds(editor)
        editor.key(key)
        editor.settle()
        print(f'{main_thread_milliseconds(editor) - before:.0f} ms over all frames to {what}')


def main():
    with Desktop((1920, 1080)) as desktop:
        for name in ('small', 'large'):
            desktop.cli('new', name, '--sample')
        grow(desktop.home / 'large')
        for name in ('small', 'large'):
            clock, processor = zip(*(time_start(desktop, name) for _ in range(N_STARTS)))
            print(f'{statistics.median(clock):.0f} ms to the first frame of the {name} project; '
                  f'{statistics.median(processor):.0f} ms of processor time')

        editor = desktop.editor('large')
        editor.action('win.pause-game')
        time.sleep(IDLE_SECONDS)
        browse(editor)
        time.sleep(2 * IDLE_SECONDS)
        before = all_threads_milliseconds(editor.process.pid)
        time.sleep(IDLE_SECONDS)
        print(f'{all_threads_milliseconds(editor.process.pid) - before} ms of processor time '
              f'in {IDLE_SECONDS} idle seconds')
        status = Path(f'/proc/{editor.process.pid}/status').read_text()
        print(int(re.search(r'VmHWM:\s*(\d+)', status)[1]) // 1024, 'MB at most')


if __name__ == '__main__':
    main()
