"""A virtual pen tablet and touchscreen: XInput devices, fed through Xorg's inputtest driver."""

import contextlib
import socket
import struct

ENDS = {'stylus': 'STYLUS', 'eraser': 'ERASER'}
TIP, BARREL = 1, 2
HELLO, SYNC, MOTION, PROXIMITY, BUTTON, KEY, TOUCH = range(7)
TOUCH_BEGIN, TOUCH_UPDATE, TOUCH_END = 18, 19, 20  # XInput's numbers
AXIS_RANGE, PRESSURE_RANGE = 65536, 1000
X_Y_AND_PRESSURE = b'\x13'

DEVICE = '''Section "InputDevice"
  Identifier "test {end}"
  Driver "inputtest"
  Option "SocketPath" "{folder}/{end}.sock"
  Option "DeviceType" "PointerAbsoluteProximity"
  Option "PointerHasPressure" "true"
EndSection
'''
TOUCHSCREEN = '''Section "InputDevice"
  Identifier "test touchscreen"
  Driver "inputtest"
  Option "SocketPath" "{folder}/touchscreen.sock"
  Option "DeviceType" "Touch"
EndSection
'''
CONFIG = '''Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 65536
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 1-1000
  VertRefresh 1-1000
  Modeline "{w}x{h}" 200 {w} 4000 4040 4080 {h} 2000 2005 2010
  Option "PreferredMode" "{w}x{h}"
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Modes "{w}x{h}"
    Virtual {w} {h}
  EndSubSection
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "test stylus"
  InputDevice "test eraser"
  InputDevice "test touchscreen"
EndSection
'''


def xorg(folder, size):
    """A `server` for Desktop that has the tablet."""
    devices = ''.join(DEVICE.format(end=end, folder=folder) for end in ENDS)
    devices += TOUCHSCREEN.format(folder=folder)
    (folder / 'xorg.conf').write_text(CONFIG.format(w=size[0], h=size[1]) + devices)
    return ['Xorg', '-config', folder / 'xorg.conf', '-logfile', folder / 'xorg.log',
            '-novtswitch', '-sharevts']


class Device:
    def __init__(self, program, name):
        self.program = program
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.connect(str(program.desktop.folder / f'{name}.sock'))
        self._send(HELLO, struct.pack('HH', 1, 1))
        self._socket.recv(12)

    def _axes(self, x, y, pressure=0.5):
        width, height = self.program.desktop.size
        return struct.pack('I8s4x128d', 0, X_Y_AND_PRESSURE, (x + 0.5) * AXIS_RANGE / width,
                           (y + 0.5) * AXIS_RANGE / height, 0, 0, pressure * PRESSURE_RANGE,
                           *[0] * 123)

    def _send(self, kind, body):
        self._socket.sendall(struct.pack('II', 8 + len(body), kind) + body)

    def _sync(self):
        self._send(SYNC, b'')
        self._socket.recv(8)
        self.program.sync()


class Touchscreen(Device):
    """Points are on the screen."""

    def __init__(self, program):
        super().__init__(program, 'touchscreen')

    def send(self, kind, finger, point):
        self._send(TOUCH, struct.pack('II', finger, kind) + self._axes(*point))

    def swipe(self, *paths):
        """Moves a finger along each path, all at once. The paths are equally long."""
        for finger, path in enumerate(paths, 1):
            self.send(TOUCH_BEGIN, finger, path[0])
        for points in list(zip(*paths))[1:]:
            for finger, point in enumerate(points, 1):
                self.send(TOUCH_UPDATE, finger, point)
        for finger, path in enumerate(paths, 1):
            self.send(TOUCH_END, finger, path[-1])
        self._sync()

    @contextlib.contextmanager
    def resting(self, *points):
        """Drags a finger through the points, and lifts it afterwards."""
        self.send(TOUCH_BEGIN, 1, points[0])
        for point in points[1:]:
            self.send(TOUCH_UPDATE, 1, point)
        self._sync()
        yield
        self.send(TOUCH_END, 1, points[-1])
        self._sync()


class Pen(Device):
    """One end of the pen. Points are on the screen, as (x, y) or (x, y, pressure from 0 to 1)."""

    def __init__(self, program, end='stylus', is_wacom=True):
        super().__init__(program, end)
        if not is_wacom:
            return
        # GTK learns what a device is as the Wacom driver would tell it, and only from a change.
        name, serial = f'test {end}', list(ENDS).index(end) + 1
        program.desktop.run('xinput', 'set-prop', name, '--type=atom', 'Wacom Tool Type', ENDS[end])
        program.desktop.run('xinput', 'set-prop', name, '--type=int', '--format=32',
                            'Wacom Serial IDs', 0, 0, 0, serial, serial)
        program.sync()

    @contextlib.contextmanager
    def near(self, point):
        """Hovers. Everything within is sent at once, as fast as the server takes it."""
        self._send(PROXIMITY, struct.pack('I4x', 1) + self._axes(*point[:2], 0))
        self.move(point[:2] + (0,))
        yield
        self._sync()

    def move(self, point):
        self._send(MOTION, struct.pack('I4x', 1) + self._axes(*point))

    def button(self, number, is_down, point):
        self._send(BUTTON, struct.pack('iiI4x', 1, number, is_down) + self._axes(*point))

    def touch(self, *points, button=TIP):
        self.move(points[0][:2] + (0,))
        self.button(button, True, points[0])
        for point in points[1:]:
            self.move(point)
        self.button(button, False, points[-1][:2] + (0,))

    def stroke(self, *points, **options):
        with self.near(points[0]):
            self.touch(*points, **options)
