"""The X server's windows and pixels. There is no window manager, so windows lie at 0, 0."""

import contextlib

from PIL import ImageGrab
from Xlib import X, XK, display, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from .waiting import wait_for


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

    def windows_of(self, pid):
        """The visible windows of a process, bottom first, without popovers and tooltips."""
        windows = []
        for window in self._root.query_tree().children:
            with contextlib.suppress(error.XError):
                state = window.get_attributes()
                if state.map_state == X.IsViewable and not state.override_redirect:
                    owner = self._property(window, '_NET_WM_PID')
                    if owner and owner[0] == pid:
                        windows.append(window)
        return windows

    def title_of(self, window):
        with contextlib.suppress(error.XError):
            return (self._property(window, '_NET_WM_NAME') or b'').decode()
        return ''

    def resize(self, window, width, height):
        window.configure(x=0, y=0, width=width, height=height)
        self._display.sync()

    def focus(self, window):
        if self._display.get_input_focus().focus != window:
            window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
            self._display.sync()

    def send_input(self, steps):
        """Far quicker than xdotool. A step is (x, y), or (button or key name, whether pressed)."""
        for what, how in steps:
            if not isinstance(how, bool):
                xtest.fake_input(self._display, X.MotionNotify, x=what, y=how)
            elif isinstance(what, int):
                xtest.fake_input(self._display, X.ButtonPress if how else X.ButtonRelease, what)
            else:
                code = self._display.keysym_to_keycode(XK.string_to_keysym(what))
                xtest.fake_input(self._display, X.KeyPress if how else X.KeyRelease, code)
        self._display.sync()

    def ask_to_close(self, window):
        self._send(window, 'WM_DELETE_WINDOW', 0)

    def ping(self, window, gone):
        """Waits until the window's program has read all earlier input, or until gone()."""
        self._pings += 1
        self._send(window, '_NET_WM_PING', self._pings)
        wait_for(lambda: self._ping_answered() or gone(), 'the program to read its input')

    def _ping_answered(self):
        events = [self._display.next_event() for _ in range(self._display.pending_events())]
        return any(event.type == X.ClientMessage and event.data[1][1] == self._pings
                   for event in events)

    def _send(self, window, protocol, serial):
        atom = self._display.get_atom
        window.send_event(ClientMessage(window=window, client_type=atom('WM_PROTOCOLS'),
                                        data=(32, [atom(protocol), serial, window.id, 0, 0])))
        self._display.sync()

    def _property(self, window, name):
        reply = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
        return reply and reply.value
