"""A private X server, session bus and home folder, in which programs are started."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from .bus import Bus
from .program import Program
from .screen import Screen
from .waiting import wait_for

SOURCE = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get('FOOTLINE_BUILD', SOURCE / 'build')).resolve()
PROGRAMS = Path(os.environ.get('FOOTLINE_PROGRAMS', BUILD / 'src'))

GTK_SETTINGS = '[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n'
# A frame would shift every widget from where it says that it is.
GTK_STYLE = 'window.solid-csd { padding: 0; border: none; box-shadow: none; }\n'
# With no window manager, a window that asks to be maximised no longer notes its size.
# Even pixels are blended at their edges, and tests read exact colours.
EDITOR_SETTINGS = ('[io/github/footline/Footline]\nwindow-width={}\nwindow-height={}\n'
                   'even-pixels=false\n')
# What would tie a program to the desktop of whoever runs the tests.
FOREIGN = ('AT_SPI', 'DBUS_', 'GDK_BACKEND', 'GDK_DEBUG', 'GDK_SCALE', 'GTK_', 'G_DEBUG',
           'LANGUAGE', 'NO_AT_BRIDGE', 'WAYLAND_', 'XAUTHORITY', 'XDG_CACHE', 'XDG_CONFIG',
           'XDG_CURRENT', 'XDG_DATA_HOME', 'XDG_STATE')
# GTK, fontconfig and Mesa free little on exit. COUNTING_LEAKS finds the editor's own leaks.
IGNORING_TOOLKIT_LEAKS = {'ASAN_OPTIONS': 'detect_leaks=0'}
# Offers accessibility alone, so that no portal or keyring is started.
BUS_CONFIG = '''<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <servicedir>{folder}</servicedir>
  <policy context="default">
    <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
</busconfig>'''
ACCESSIBILITY_SERVICE = '/usr/share/dbus-1/services/org.a11y.Bus.service'


class Skip(Exception):
    """Raised by a test that cannot run here."""


def reference(name):
    """The path of `name` in the reference material. Skips the test where that is absent."""
    folder = Path(os.environ.get('FOOTLINE_REFERENCE', SOURCE.parent / 'shared'))
    if not folder.is_dir():
        raise Skip('FOOTLINE_REFERENCE names no folder of reference material')
    return folder.resolve() / name


def read_tree(folder):
    return {path: path.read_bytes() for path in folder.rglob('*') if path.is_file()}


def xvfb(folder, size):
    return ['Xvfb', '-screen', '0', f'{size[0]}x{size[1]}x24']


class Desktop:
    """Use it in a `with` statement. `server` gives the X server's command line, as xvfb() does.

    `home` is an empty folder for the test's files, and the programs' working directory.
    """

    def __init__(self, size=(1366, 768), dark=False, server=xvfb):
        self.size = size
        self.folder = Path(tempfile.mkdtemp(prefix='footline-'))
        self.home = self.folder / 'home'
        self._server = server
        self._services = []
        self._programs = []
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(FOREIGN)}
        self.env.update(
            HOME=str(self.home), XDG_RUNTIME_DIR=str(self.folder), LC_ALL='C.UTF-8',
            GDK_BACKEND='x11', GDK_DEBUG='gl-disable', GSK_RENDERER='cairo', GIO_USE_VFS='local',
            GSETTINGS_BACKEND='keyfile', ADW_DISABLE_PORTAL='1', SDL_AUDIODRIVER='dummy',
            ADW_DEBUG_COLOR_SCHEME='prefer-dark' if dark else 'prefer-light')

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self._stop()
            raise
        return self

    def __exit__(self, failure, *_):
        try:
            for program in self._programs if failure is None else []:
                program.check()
        finally:
            self._stop()

    @property
    def running(self):
        return [program for program in self._programs if program.process.poll() is None]

    def editor(self, *arguments, **options):
        """Starts the editor, and waits until its window fills the screen."""
        editor = self.start('footline', *arguments, **options)
        editor.resize(*self.size)
        return editor

    def player(self, *arguments, **options):
        return self.start('footline-player', *arguments, **options)

    def start(self, name, *arguments, env=None):
        """Starts a built program, with `env` added to its environment. None unsets a variable."""
        env = {**self.env, **IGNORING_TOOLKIT_LEAKS, **(env or {})}
        program = Program(self, [PROGRAMS / name, *arguments],
                          {key: value for key, value in env.items() if value is not None})
        self._programs.append(program)
        program.wait_until_shown()
        return program

    def drop(self, path, x, y, until, offer='copy'):
        """Drags a file from another program to a place on the screen, and waits for until()."""
        source = self.start(Path(__file__).with_name('drag_source.py'), path, offer)
        source.carry((10, 10), (x, y))
        wait_for(until, f'the drop of {path} to have its effect')
        source.kill()

    def cli(self, *arguments):
        """Runs footline-cli, which must succeed, and returns what it printed."""
        return self.run(PROGRAMS / 'footline-cli', *arguments)

    def run(self, *command):
        result = subprocess.run([str(word) for word in command], env=self.env, cwd=self.home,
                                capture_output=True, text=True)
        assert result.returncode == 0, f'{command} failed: {result.stdout}{result.stderr}'
        return result.stdout

    def screenshot(self, path):
        self.screen.grab().save(path)

    def _start(self):
        config = self.home / '.config' / 'gtk-4.0'
        config.mkdir(parents=True)
        (config / 'settings.ini').write_text(GTK_SETTINGS)
        (config / 'gtk.css').write_text(GTK_STYLE)
        settings = self.home / '.config' / 'glib-2.0' / 'settings'
        settings.mkdir(parents=True)
        (settings / 'keyfile').write_text(EDITOR_SETTINGS.format(*self.size))
        (self.folder / 'bus.conf').write_text(BUS_CONFIG.format(folder=self.folder))
        shutil.copy(ACCESSIBILITY_SERVICE, self.folder)

        number = self._serve(*self._server(self.folder, self.size),
                             '-noreset', '-nolisten', 'tcp', '-displayfd', '1')
        self.env['DISPLAY'] = f':{number}'
        self.screen = Screen(self.env['DISPLAY'])
        address = self._serve('dbus-daemon', '--print-address', '--nofork',
                              f'--config-file={self.folder}/bus.conf')
        self.env['DBUS_SESSION_BUS_ADDRESS'] = address
        self.session_bus = Bus(address)
        self.accessibility_bus = Bus(
            self.session_bus.call('org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus.GetAddress'))

    def _serve(self, *command):
        """Starts a server, and returns the line that it prints once it is ready."""
        log = self.folder / 'servers.log'
        with open(log, 'a') as errors:
            process = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True,
                                       stderr=errors, start_new_session=True)
        self._services.append(process)
        line = process.stdout.readline().strip()
        assert line, f'{command[0]} did not start: {log.read_text()}'
        return line

    def _stop(self):
        for program in self._programs:
            program.kill()
        for process in reversed(self._services):
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)
