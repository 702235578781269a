#!/usr/bin/python3
"""Usage: tests/window/bench_play.py

Prints the processor time that footline-player and footline-cli play take, with the sample and with
a project of ten times as many rooms. Then the same for a game that never sleeps, because its logic
counts the seconds.
"""

import resource
import statistics
import subprocess
import time

from bench_frames import Frames, main_thread_milliseconds
from bench_start import all_threads_milliseconds
from harness import PALETTE, PROGRAMS, Desktop, Game
from large_project import grow

N_LARGE_ROOMS, N_RUNS, N_CYCLES = 80, 5, 100_000
SECONDS = 4
SKY = PALETTE[11]


def time_script(desktop, path, script):
    (desktop.home / 'timed.play').write_text(script)
    times = []
    for _ in range(N_RUNS):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        desktop.cli('play', path, '--script', 'timed.play')
        times.append(1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before))
    return statistics.median(times)


def time_start(desktop, path):
    def shows_sky():
        return SKY in desktop.screen.grab((0, 100, 900, 101)).getdata()

    while shows_sky():
        time.sleep(0.01)
    with subprocess.Popen([PROGRAMS / 'footline-player', path], env=desktop.env,
                          cwd=desktop.home) as player:
        while not shows_sky():
            assert player.poll() is None
            time.sleep(0.02)
        cost = all_threads_milliseconds(player.pid)
        player.kill()
    return cost


def time_playing(desktop, path):
    """Returns the main thread's time for a frame while ego walks, and for a second if it stands."""
    player = desktop.player(path)
    player.key('Return')
    frames = Frames(player, Game(player).picture.to_screen(80, 1))
    for key in ('Left', 'Right') * SECONDS:
        with player.holding(key):
            frames.watch(0.5)
    walking = (frames.times[-1] - frames.times[0]) / (len(frames.times) - 1)
    time.sleep(1)
    before = main_thread_milliseconds(player)
    time.sleep(SECONDS)
    standing = (main_thread_milliseconds(player) - before) / SECONDS
    player.kill()
    return walking, standing


def time_game(desktop, name):
    game = f'{name}.flgame'
    desktop.cli('export', name, '--to', 'game', '--output', game)
    start = statistics.median(time_start(desktop, game) for _ in range(N_RUNS))
    walking, standing = time_playing(desktop, game)
    print(f'{game} in the player: {start:.0f} ms to the first frame, {walking:.1f} ms a frame, '
          f'{standing:.1f} ms a second while ego stands')
    for path in (name, game):
        print(f'{path} by a script: {time_script(desktop, path, "state"):.0f} ms to start, '
              f'{time_script(desktop, path, f"wait {N_CYCLES}"):.0f} ms with {N_CYCLES} cycles')


def main():
    with Desktop((1366, 768)) as desktop:
        names = ('sample', 'large', 'timed')
        for name in names:
            desktop.cli('new', name, '--sample')
        grow(desktop.home / 'large', N_LARGE_ROOMS)
        with open(desktop.home / 'timed' / 'game.gal', 'a') as logic:
            logic.write('IF EVERY 30 SECONDS THEN ADD 1 TO chimes.\n')
        for name in names:
            time_game(desktop, name)


if __name__ == '__main__':
    main()
