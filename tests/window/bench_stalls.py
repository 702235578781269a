#!/usr/bin/python3
"""Usage: tests/window/bench_stalls.py [PROJECT...]

Goes through the editor's features at 1920 x 1080, on the sample and on a project of 200 rooms or
else on those given. Prints the processor time of the longest turns of the main loop in each step.
"""

import re
import sys
import time

from harness import BUILD, Desktop
from large_project import make_projects

METER = BUILD / 'tests' / 'window' / 'libstall-meter.so'
QUIET_SECONDS, MOST_SECONDS = 0.7, 8


def keys(*names):
    return lambda editor: editor.key(*names)


def action(*arguments):
    return lambda editor: editor.action(*arguments)


def click(x, y, **options):
    return lambda editor: editor.click(x, y, **options)


def paint(editor):
    editor.drag(*((200 + 10 * i, 300 + i % 2 * 40) for i in range(20)))


def hover(editor):
    for i in range(5):
        editor.hover(100 + 80 * i, 300)


STEPS = [
    ('paint a stroke', paint),
    ('undo', keys('ctrl+z')),
    ('redo', keys('ctrl+y')),
    ('fill', lambda editor: (editor.key('g'), editor.click(300, 250))),
    ('select all', keys('ctrl+a')),
    ('flip the selection', keys('shift+h')),
    ('select none', action('win.select-none')),
    ('add an object', action('win.add-object')),
    ('enlarge a pane', action('win.enlarged')),
    ('change the layer', keys('ctrl+2')),
    ('zoom in', action('win.zoom-in')),
    ('show the panes side by side', action('win.enlarged')),
    ('show the reach', action('win.show-reach')),
    ('watch variables', action('win.watch-game')),
    ('stop watching', action('win.watch-game')),
    ('restart the game', keys('ctrl+shift+r')),
    ('list the rooms', keys('ctrl+l')),
    ('close the list', keys('Escape')),
    ('list them again', keys('ctrl+l')),
    ('search the list', keys('1')),
    ('close it again', keys('Escape')),
    ('go to the next room', keys('ctrl+Next')),
    ('fill there', click(300, 250)),
    ('undo that', keys('ctrl+z')),
    ('add an object there', action('win.add-object')),
    ('delete it', action('win.delete-object')),
    ('go to the room after', keys('ctrl+Next')),
    ('add a room', keys('ctrl+shift+n')),
    ('delete a room', action('win.delete-room')),
    ('save', keys('ctrl+s')),
    ('show the map', keys('alt+2')),
    ('point at rooms', hover),
    ('go to a room on it', keys('ctrl+Next')),
    ('show the sprites', keys('alt+3')),
    ('go to the next cel', action('win.step-cel', 1)),
    ('add a sprite', action('win.duplicate-sprite')),
    ('show the logic', keys('alt+4')),
    ('type logic', lambda editor: (editor.click(700, 900), editor.type('\nIF SAID "hop" THEN '))),
    ('go to another room’s logic', keys('ctrl+Next')),
    ('show the words', click(338, 69)),
    ('type a word', lambda editor: (editor.click(800, 218), editor.type(', peer'))),
    ('remove words', click(1174, 258)),
    ('scroll the words', click(600, 600, button=5, times=10)),
    ('add words', click(1140, 122)),
    ('show the items', click(470, 69)),
    ('rename an item', lambda editor: (editor.click(800, 218), editor.key('s', 'Return'))),
    ('list an item’s rooms', click(1040, 258)),
    ('choose one', keys('1', '7', 'Return')),
    ('list another’s rooms', click(1040, 178)),
    ('choose none', keys('Escape')),
    ('remove an item', click(1174, 298)),
    ('bring it back', keys('ctrl+z')),
    ('scroll the items', click(600, 600, button=5, times=10)),
    ('add an item', click(1140, 122)),
    ('show the words again', click(338, 69)),
    ('show the items again', click(470, 69)),
    ('show the map again', keys('alt+2')),
    ('go back to painting', keys('alt+1')),
    ('open the settings', action('win.project-settings')),
    ('close the settings', keys('Escape')),
    ('open Export', action('win.export')),
    ('close Export', keys('Escape')),
    ('open a menu', keys('alt+v')),
    ('close it', keys('Escape')),
    ('save again', keys('ctrl+s')),
    ('open the project again', lambda editor: editor.action('win.open-path', editor.path)),
]


def read_turns(editor):
    return [int(time) / 1000 for time in re.findall(r'^turn (\d+) us$', editor.log, re.MULTILINE)]


def wait_for_quiet(editor):
    end, before = time.monotonic() + MOST_SECONDS, None
    while (turns := read_turns(editor)) != before and time.monotonic() < end:
        before = turns
        time.sleep(QUIET_SECONDS)
    return turns


def time_steps(desktop, project):
    editor = desktop.editor(project, env={'LD_PRELOAD': str(METER)})
    editor.path = str(desktop.home / project)
    editor.action('win.pause-game')
    n_seen = len(wait_for_quiet(editor))
    print(f'{project}: the longest turns, in ms')
    for name, step in STEPS:
        step(editor)
        turns = wait_for_quiet(editor)[n_seen:]
        n_seen += len(turns)
        print(f'{name:32}', *(f'{turn:5.1f}' for turn in sorted(turns)[:-4:-1]), flush=True)
    editor.kill()


def main(*projects):
    with Desktop((1920, 1080)) as desktop:
        make_projects(desktop)
        for project in projects or ('small', 'large'):
            time_steps(desktop, project)


if __name__ == '__main__':
    main(*sys.argv[1:])
