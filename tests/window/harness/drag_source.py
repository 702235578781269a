#!/usr/bin/python3
"""Usage: drag_source.py FILE

Stands in for a file manager: a small window from which FILE can be dragged.
"""

import sys

import gi

gi.require_version('Gtk', '4.0')
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

if __name__ == '__main__':
    uris = GLib.Bytes(f'{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n'.encode())
    window = Gtk.Window(decorated=False, default_width=60, default_height=60)
    window.add_controller(Gtk.DragSource(
        actions=Gdk.DragAction.COPY,
        content=Gdk.ContentProvider.new_for_bytes('text/uri-list', uris)))
    window.present()
    GLib.MainLoop().run()
