#!/usr/bin/python3
"""Usage: drag_source.py FILE [OFFER]

Stands in for a file manager: a small window from which FILE can be dragged. OFFER is "move" to
allow nothing else, "pixels" for the content of a PNG and no name, or "empty" for an empty list.
"""

import sys
from pathlib import Path

import gi

gi.require_version('Gtk', '4.0')
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

if __name__ == '__main__':
    path, offer = Path(sys.argv[1]).absolute(), ''.join(sys.argv[2:])
    mime_type, data = 'text/uri-list', f'{path.as_uri()}\r\n'.encode()
    if offer == 'pixels':
        mime_type, data = 'image/png', path.read_bytes()
    elif offer == 'empty':
        data = b'\r\n'
    source = Gtk.DragSource(
        actions=Gdk.DragAction.MOVE if offer == 'move' else Gdk.DragAction.COPY,
        content=Gdk.ContentProvider.new_for_bytes(mime_type, GLib.Bytes(data)))
    source.connect('drag-end', lambda source, drag, is_moved: is_moved and path.unlink())
    window = Gtk.Window(decorated=False, default_width=60, default_height=60)
    window.add_controller(source)
    window.present()
    GLib.MainLoop().run()
