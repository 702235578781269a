#!/usr/bin/python3
"""Usage: tests/window/bench_start.py

Times the editor from its start to its first frame at 1920 x 1080, with the sample and with a
project of 200 rooms. Then prints the memory that browsing the large one takes, and the processor
time that the editor uses when left alone.
"""

import re
import statistics
import subprocess
import time
from pathlib import Path

from harness import PALETTE, PROGRAMS, Desktop
from large_project import make_projects

N_STARTS = 7
IDLE_SECONDS = 5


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
    for key in ('ctrl+l', 'Escape', 'ctrl+Next', 'ctrl+shift+n', 'ctrl+s', 'alt+2', 'alt+1'):
        editor.key(key)
        editor.settle()


def main():
    with Desktop((1920, 1080)) as desktop:
        make_projects(desktop)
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
