#!/usr/bin/python3
"""Usage: tests/cli/bench_commands.py

Prints the CPU time of each footline-cli command, over all its threads: with the sample, and with
the sample's rooms repeated to 200.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / 'window'))
from harness import PROGRAMS  # noqa: E402
from large_project import N_ROOMS, grow  # noqa: E402

# The first export encodes each picture, and the second finds them in the cache.
COMMANDS = ('check game', 'convert game --to room -o rooms', 'convert game --to png -o images',
            'convert game --to pcjr -o pcjr', 'export game --to game -o first.flgame',
            'export game --to game -o second.flgame', 'export game --to agi -o agi',
            'convert game --to pic -o pictures', 'import agi -o imported',
            'export imported --to agi -o agi --force', 'new game --sample --force')


def make_rooms_differ(project):
    """Or the cache would have every copy's picture."""
    for number, path in enumerate(sorted(project.glob('rooms/*-copy-*.room'))):
        room = json.loads(path.read_text())
        line = {'ink': 'd..', 'points': f'{number % 100},{number // 100} 159,9'}
        room['drawing']['objects'][0]['shapes'].append(line)
        path.write_text(json.dumps(room))


def run(folder, command):
    """Returns milliseconds."""
    process = subprocess.Popen([PROGRAMS / 'footline-cli', *command.split()], cwd=folder,
                               env={**os.environ, 'XDG_CACHE_HOME': str(folder / 'cache')},
                               stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    errors = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1), errors
    return 1000 * (usage.ru_utime + usage.ru_stime)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, 'small'), Path(scratch, 'large')
        for folder in small, large:
            folder.mkdir()
            run(folder, 'new game --sample')
        grow(large / 'game', N_ROOMS)
        make_rooms_differ(large / 'game')
        print('  sample  200 rooms')
        for command in COMMANDS:
            print(f'{run(small, command):5.0f} ms {run(large, command):7.0f} ms  {command}',
                  flush=True)


if __name__ == '__main__':
    main()
