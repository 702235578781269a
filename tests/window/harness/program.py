"""A running program: its actions, keys, pointer and widgets."""

import contextlib
import functools
import re
import subprocess
import tempfile
import time

from gi.repository import GLib

from .tree import ATSPI
from .waiting import wait_for
from .widget import Widget

ACTION_PATHS = {'app': '/io/github/footline/Footline',
                'win': '/io/github/footline/Footline/window/1'}
COMPLAINT = re.compile('-WARNING|-CRITICAL|-ERROR|runtime error:|Sanitizer')
PAUSE = 0.1  # seconds
CHOOSER_TIMEOUT = 3
COUNTING_LEAKS = {'G_MESSAGES_DEBUG': 'Footline'}  # an environment
VARIANT_TYPES = {str: 's', int: 'i', bool: 'b', float: 'd'}


class Program(Widget):
    """Also the root of its widgets. Input methods return once the program has read the input."""

    def __init__(self, desktop, command, env):
        super().__init__(self)
        self.desktop = desktop
        self._log = tempfile.NamedTemporaryFile('a')
        self._may_end = False
        self.process = subprocess.Popen([str(word) for word in command], env=env, cwd=desktop.home,
                                        stdout=self._log, stderr=self._log)

    def wait_until_shown(self):
        wait_for(self._windows, 'a window')
        self.accessible_name = self._name_on(self.desktop.accessibility_bus)
        # GTK 4.8 complains if it is asked for its windows before the registry has answered it.
        wait_for(self._is_registered, 'the program to be registered')
        self.sync()

    @property
    def log(self):
        """All that the program has printed."""
        with open(self._log.name, errors='replace') as file:
            return file.read()

    def check(self):
        """Fails if the program has printed a warning, or has ended unasked."""
        log = self.log
        assert not COMPLAINT.search(log), f'the program complained:\n{log}'
        assert self._may_end or self.process.poll() is None, \
            f'the program ended with status {self.process.returncode}:\n{log}'

    def kill(self):
        """Ends the program as a crash would."""
        self._may_end = True
        self.process.kill()
        self.process.wait()

    @contextlib.contextmanager
    def ending(self, status=0):
        """Wraps the steps after which the program must exit, with `status`."""
        self._may_end = True
        yield
        wait_for(lambda: self.process.poll() is not None, 'the program to exit')
        self.check()
        assert self.process.returncode == status, f'exit status {self.process.returncode}'

    @property
    def n_leaked_nodes(self):
        """For an editor that had COUNTING_LEAKS and has ended: how many nodes it never freed."""
        return int(re.search(r'(\d+) nodes are left', self.log)[1])

    def close_and_count_leaks(self):
        with self.ending():
            self.close()
        return self.n_leaked_nodes

    # Windows

    @property
    def titles(self):
        """The main window's title, then those of its dialogs."""
        return [self.desktop.screen.title_of(window) for window in self._windows()]

    @property
    def size(self):
        geometry = self._windows()[0].get_geometry()
        return geometry.width, geometry.height

    def resize(self, width, height):
        self.desktop.screen.resize(self._windows()[0], width, height)
        self.settle()

    def close(self):
        """Does what the top window's close button does."""
        self.desktop.screen.ask_to_close(self._windows()[-1])

    def dialog(self):
        """Waits for a dialog, and returns it."""
        def top():
            windows = next(self._levels()) if len(self._windows()) > 1 else []
            return len(windows) > 1 and windows[-1]

        return wait_for(top, 'a dialog')

    def answer(self, label):
        """Presses a dialog's button, and waits for that dialog to close."""
        def holder():
            return next((window for window in next(self._levels())[1:] if window.has(label)), None)

        dialog = wait_for(holder, f'a dialog with {label!r}')
        window = wait_for(lambda: self._windows()[1:], 'the dialog to show')[-1]
        dialog.press(label)
        wait_for(lambda: window not in self._windows(), 'the dialog to close')

    def choose_file(self, path):
        """Gives a path to the file chooser that is opening."""
        wait_for(lambda: len(self._windows()) > 1, 'a file chooser')
        dialog, window = self.dialog(), self._windows()[-1]
        self.settle()
        self.key('ctrl+l')
        entry = wait_for(lambda: next((entry for entry in dialog.find_all(role='text')
                                       if entry.is_('focused')), None), 'the location entry')
        entry.text = str(path)

        # The chooser ignores Return until it has looked at the folder.
        # It is given time to close, since one Return too many would answer the next dialog.
        def accepted():
            self.settle()
            if window in self._windows()[-1:]:
                self.key('Return')
            deadline = time.monotonic() + CHOOSER_TIMEOUT
            while window in self._windows()[-1:] and time.monotonic() < deadline:
                time.sleep(PAUSE)
            return window not in self._windows()[-1:]

        wait_for(accepted, f'the file chooser to accept {path}')

    # Actions

    def action(self, name, target=None):
        """Waits until an action such as 'win.save' is enabled, and activates it."""
        wait_for(lambda: self.is_enabled(name), f'{name} to be enabled')
        self.try_action(name, target)

    def try_action(self, name, target=None):
        """Activates an action, which does nothing if it is disabled."""
        if target is not None and not isinstance(target, GLib.Variant):
            target = GLib.Variant(VARIANT_TYPES[type(target)], target)
        self._call_action(name, 'Activate', 'ava{sv}', [] if target is None else [target], {})

    @property
    def actions(self):
        """The names of the window's actions."""
        bus = self.desktop.session_bus
        names = bus.call(self._name_on(bus), ACTION_PATHS['win'], 'org.gtk.Actions.List')
        return sorted(f'win.{name}' for name in names)

    def takes_target(self, name):
        return bool(self._call_action(name, 'Describe')[1])

    def is_enabled(self, name):
        return self._call_action(name, 'Describe')[0]

    def state(self, name):
        return self._call_action(name, 'Describe')[2][0]

    # Keys and pointer

    def key(self, *keys):
        """Presses keys by their X names: 'ctrl+z', 'Return', 'Left'."""
        for chord in keys:
            self._input(self._chord(chord, True) + self._chord(chord, False)[::-1])

    def type(self, text):
        self._focus()
        self.desktop.run('xdotool', 'type', '--', text)
        self.sync()

    @contextlib.contextmanager
    def holding(self, key):
        self._input(self._chord(key, True))
        try:
            yield
        finally:
            self._input(self._chord(key, False)[::-1])

    def hover(self, x, y):
        self._input([(x, y)])

    def click(self, x, y, button=1, times=1):
        # After a popover has closed, GTK 4.8 can lose a press that comes with the first motion.
        self.hover(x, y)
        self._input([(x, y), *[(button, True), (button, False)] * times])

    def drag(self, *points, button=1, release=True):
        self._input([points[0], (button, True), *points[1:]])
        if release:
            self.release(button)

    def carry(self, start, end, release=True):
        """Drag and drop, whose two ends need time to answer each other on the way."""
        self.drag(start, release=False)
        for point in [(start[0] + step, start[1] + step) for step in (5, 15, 25)] \
                + [(end[0] + step, end[1]) for step in (3, 2, 1, 0)]:
            time.sleep(PAUSE)
            self.desktop.screen.send_input([point])
            for program in self.desktop.running:
                program.sync()
        time.sleep(PAUSE)
        if release:
            self.release()

    def release(self, button=1):
        self._input([(button, False)])

    def sync(self):
        """Waits until the program has read all input so far."""
        for window in self._windows()[:1]:
            self.desktop.screen.ping(window, lambda: window not in self._windows())

    # Pixels

    def settle(self, tries=10):
        """Waits until the screen stops changing, but not for ever: something may be animated."""
        before = None
        for _ in range(tries):
            for _ in range(3):
                self.sync()
            now = self.desktop.screen.grab().tobytes()
            if now == before:
                return
            before = now

    def screenshot(self, path):
        self.settle()
        self.desktop.screenshot(path)

    def _windows(self):
        self.check()
        return self.desktop.screen.windows_of(self.process.pid)

    def _chord(self, chord, is_pressed):
        return [(key, is_pressed) for key in self.desktop.screen.keys_of(chord)]

    def _focus(self):
        for window in self._windows()[-1:]:
            self.desktop.screen.focus(window)

    def _input(self, steps):
        self._focus()
        self.desktop.screen.send_input(steps)
        self.sync()

    def _is_registered(self):
        programs = self.desktop.accessibility_bus.call(
            ATSPI + 'Registry', self.path, ATSPI + 'Accessible.GetChildren')
        return any(name == self.accessible_name for name, _ in programs)

    @functools.cache
    def _name_on(self, bus):
        return wait_for(lambda: bus.names_of(self.process.pid), 'the program to join a bus')[0]

    def _call_action(self, name, method, signature='', *values):
        self.check()
        prefix, action = name.split('.', 1)
        bus = self.desktop.session_bus
        return bus.call(self._name_on(bus), ACTION_PATHS[prefix], f'org.gtk.Actions.{method}',
                        's' + signature, action, *values)
