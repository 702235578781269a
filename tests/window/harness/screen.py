"""The X server's windows and pixels. There is no window manager, so windows lie at 0, 0."""

import contextlib

from PIL import ImageGrab
from Xlib import X, XK, display, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from .waiting import wait_for

MODIFIERS = {'alt': 'Alt_L', 'ctrl': 'Control_L', 'shift': 'Shift_L'}


class Screen:
    def __init__(self, name):
        self.name = name
        self._display = display.Display(name)
        # A window may close between any two requests.
        self._display.set_error_handler(lambda *_: None)
        self._root = self._display.screen().root
        self._root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._pings = 0

    def grab(self, box=None):
        return ImageGrab.grab(box, xdisplay=self.name)

    def pixel(self, x, y):
        """Its red, green and blue, without the cost of a grab."""
        return tuple(self._root.get_image(x, y, 1, 1, X.ZPixmap, 0xFFFFFF).data[2::-1])

    def windows_of(self, pid):
        """The visible windows of a process, bottom first, without popovers and tooltips."""
        return [window for window in self._shown(unmanaged=False)
                if pid in (self._property(window, '_NET_WM_PID') or [])]

    def has_popup(self):
        """Whether a popover, a tooltip or the icon of a drag and drop is showing."""
        with contextlib.suppress(error.XError):
            # GTK keeps a window of one pixel after a drag.
            return any(window.get_geometry().width > 1 for window in self._shown(unmanaged=True))
        return False

    def title_of(self, window):
        return (self._property(window, '_NET_WM_NAME') or b'').decode()

    def resize(self, window, width, height):
        window.configure(x=0, y=0, width=width, height=height)
        self._display.sync()

    def focus(self, window):
        if self._display.get_input_focus().focus != window:
            window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
            self._display.sync()

    def keys_of(self, chord):
        """The keys to hold for a chord such as 'ctrl+plus', with Shift if its symbol needs that."""
        *held, key = (MODIFIERS.get(name, name) for name in chord.split('+'))
        return [*held, *(['Shift_L'] if self._find_key(key)[1] == 1 else []), key]

    def send_input(self, steps):
        """A step is (x, y), or (button or key name, whether pressed)."""
        for what, how in steps:
            if not isinstance(how, bool):
                xtest.fake_input(self._display, X.MotionNotify, x=int(what), y=int(how))
            elif isinstance(what, int):
                xtest.fake_input(self._display, X.ButtonPress if how else X.ButtonRelease, what)
            else:
                code, _ = self._find_key(what)
                xtest.fake_input(self._display, X.KeyPress if how else X.KeyRelease, code)
        self._display.sync()

    def ask_to_close(self, window):
        self._send(window, 'WM_DELETE_WINDOW', 0)

    def ping(self, window, gone):
        """Waits until the window's program has read all earlier input, or until gone()."""
        self._pings += 1
        self._send(window, '_NET_WM_PING', self._pings)
        wait_for(lambda: self._ping_answered() or gone(), 'the program to read its input')

    def _find_key(self, name):
        """The code and shift level of an X name on the first layout, or of a code such as '38'."""
        if len(name) > 1 and name.isdigit():
            return int(name), 0
        keys = list(self._display.keysym_to_keycodes(XK.string_to_keysym(name)))
        assert keys, f'no key gives {name}'
        return keys[0]

    def _ping_answered(self):
        events = [self._display.next_event() for _ in range(self._display.pending_events())]
        return any(event.type == X.ClientMessage and event.data[1][1] == self._pings
                   for event in events)

    def _send(self, window, protocol, serial):
        atom = self._display.get_atom
        window.send_event(ClientMessage(window=window, client_type=atom('WM_PROTOCOLS'),
                                        data=(32, [atom(protocol), serial, window.id, 0, 0])))
        self._display.sync()

    def _shown(self, unmanaged):
        windows = []
        for window in self._root.query_tree().children:
            with contextlib.suppress(error.XError):
                state = window.get_attributes()
                if state.map_state == X.IsViewable and state.override_redirect == unmanaged:
                    windows.append(window)
        return windows

    def _property(self, window, name):
        with contextlib.suppress(error.XError):
            reply = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
            return reply and reply.value
        return None
