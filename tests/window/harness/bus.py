"""A D-Bus connection that can have many calls under way at once."""

from gi.repository import Gio, GLib

from .waiting import TIMEOUT

TIMEOUT = int(TIMEOUT * 1000)
PROPERTIES = 'org.freedesktop.DBus.Properties'


class Bus:
    def __init__(self, address):
        flags = Gio.DBusConnectionFlags
        self._connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)

    def call(self, name, path, method, signature='', *values):
        """`method` includes its interface. A reply of one value is returned bare."""
        return _unpack(self.call_packed(name, path, method, signature, *values))

    def call_packed(self, *call):
        """Returns the reply as a GLib.Variant, since unpacking all of a large one is slow."""
        return self._connection.call_sync(*_request(*call))

    def call_all(self, calls, unpack=None):
        """Sends every call before reading a reply. A call that fails gives None."""
        replies = {}

        def finish(connection, result, index):
            try:
                replies[index] = (unpack or _unpack)(connection.call_finish(result))
            except GLib.Error:
                replies[index] = None

        for index, call in enumerate(calls):
            self._connection.call(*_request(*call), finish, index)
        while len(replies) < len(calls):
            GLib.MainContext.default().iteration(True)
        return [replies[index] for index in range(len(calls))]

    def names_of(self, pid):
        """The unique names of the connections that a process has, oldest first.

        SDL opens a later one of its own, which never answers.
        """
        daemon = ('org.freedesktop.DBus', '/')
        names = [name for name in self.call(*daemon, 'org.freedesktop.DBus.ListNames')
                 if name.startswith(':')]
        names.sort(key=lambda name: int(name.partition('.')[2]))
        pids = self.call_all([(*daemon, 'org.freedesktop.DBus.GetConnectionUnixProcessID',
                               's', name) for name in names])
        return [name for name, owner in zip(names, pids) if owner == pid]


def _request(name, path, method, signature='', *values):
    interface, member = method.rsplit('.', 1)
    arguments = GLib.Variant(f'({signature})', values) if signature else None
    return name, path, interface, member, arguments, None, Gio.DBusCallFlags.NONE, TIMEOUT, None


def _unpack(reply):
    values = reply.unpack()
    return values[0] if len(values) == 1 else values
