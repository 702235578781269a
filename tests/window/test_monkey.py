"""Random clicks, drags, keys and commands in the real window.

FOOTLINE_MONKEY_STEPS and FOOTLINE_MONKEY_SEED choose another run.
"""

import os
import random
import re
import string

from harness import COUNTING_LEAKS, SOURCE, read_tree, wait_equal, wait_for

N_STEPS = int(os.environ.get('FOOTLINE_MONKEY_STEPS', 1500))
SEED = int(os.environ.get('FOOTLINE_MONKEY_SEED', 1))
HEADER_HEIGHT = 48
# These would leave the project, and its history, or start another program.
LEAVING = re.compile(r'win\.(new.*|open(-agi|-sample)?|save|save-as|close|.*scummvm.*)$')
KEYS = [*string.ascii_lowercase, *string.digits, 'Left', 'Right', 'Up', 'Down', 'Return', 'Escape',
        'Delete', 'BackSpace', 'space', 'bracketleft', 'bracketright', 'equal', 'minus', 'F2']
TARGETS = {
    'win.page': ['room', 'room', 'room', 'world', 'sprites', 'logic', 'sounds'],
    'win.go-to-room': [1, 2, 3, 4, 5, 6, 7, 8, 9],
    'win.layer': [0, 1, 2],
    'win.size': [1, 2, 7, 32],
    'win.gap': [0, 3],
    'win.inside': ['anywhere', 'colour', 'object'],
    'win.pattern': ['solid', 'checks'],
    'win.flip-object': ['horizontally', 'vertically'],
    'win.rotate': [-15, 15, 90],
    'win.skew': [-1, 1],
    'win.continue-edge': [0, 1, 2, 3],
    'win.step-cel': [-1, 1],
    'win.step-loop': [-1, 1],
    'win.mirror-loop': [-1, 0, 1],
    'win.trace-file': [str(SOURCE / 'docs' / 'images' / 'editor.png')],
}


class Monkey:
    def __init__(self, editor):
        self.editor = editor
        self.screen = editor.desktop.screen
        self.window, = self.screen.windows_of(editor.process.pid)
        self.random = random.Random(SEED)
        self.commands = [name for name in editor.actions
                         if not LEAVING.match(name) and not editor.takes_target(name)]

    def step(self):
        habits = {self.drag: 8, self.click: 4, self.scroll: 1, self.key: 6, self.command: 4,
                  self.choose: 3, self.travel: 1}
        self.random.choices(list(habits), habits.values())[0]()
        self.screen.ping(self.window, self.editor.check)
        self.close_dialogs()

    def close_dialogs(self):
        """A monkey in a file chooser could write anywhere."""
        def closed():
            dialogs = self.screen.windows_of(self.editor.process.pid)[1:]
            for dialog in dialogs:
                self.screen.ask_to_close(dialog)
            return not dialogs

        wait_for(closed, 'the dialogs to close')
        self.screen.focus(self.window)

    def place(self):
        width, height = self.editor.desktop.size
        return self.random.randrange(width), self.random.randrange(HEADER_HEIGHT, height)

    def press(self, what, between=()):
        held = self.random.choice([[], [], [], ['Shift_L'], ['Alt_L']])
        self.screen.send_input([*((key, True) for key in held), (what, True), *between,
                                (what, False), *((key, False) for key in held)])

    def drag(self):
        path = [self.place()]
        for _ in range(self.random.randrange(1, 6)):
            x, y = (at + self.random.randint(-50, 50) for at in path[-1])
            path.append((max(x, 0), max(y, HEADER_HEIGHT)))
        # A key in mid-stroke is what finds half-finished gestures.
        key = self.random.choice(KEYS)
        meddling = [(key, True), (key, False)] if self.random.random() < 0.2 else []
        self.screen.send_input(path[:1])
        self.press(self.random.choice([1, 1, 1, 1, 2, 3]), [path[1], *meddling, *path[2:]])

    def click(self):
        self.screen.send_input([self.place()])
        self.press(1)

    def scroll(self):
        self.press(self.random.choice([4, 5]))

    def key(self):
        self.press(self.random.choice(KEYS))

    def command(self):
        self.editor.try_action(self.random.choice(self.commands))

    def choose(self):
        name = self.random.choice(['win.page', *TARGETS])
        self.editor.try_action(name, self.random.choice(TARGETS[name]))

    def travel(self):
        self.editor.try_action(self.random.choice(['win.undo', 'win.redo']))


def save(editor):
    editor.action('win.save')
    wait_equal(lambda: editor.titles[0], 'game – Footline')
    return read_tree(editor.desktop.home / 'game')


def test_everything_undoes_to_the_starting_bytes(desktop):
    desktop.cli('new', 'game', '--sample')
    start = read_tree(desktop.home / 'game')
    editor = desktop.editor('game', env=COUNTING_LEAKS)
    monkey = Monkey(editor)

    for _ in range(N_STEPS):
        monkey.step()
    editor.key('Escape', 'Escape')
    monkey.close_dialogs()
    assert save(editor) != start

    while editor.is_enabled('win.undo'):
        editor.action('win.undo')
    assert save(editor) == start
    assert editor.close_and_count_leaks() == 0
