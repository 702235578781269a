"""A program's tree of widgets, read in as few calls as will do: calls are what searches cost."""

from .bus import PROPERTIES

ATSPI = 'org.a11y.atspi.'
ROOT = '/org/a11y/atspi/accessible/root'
PATH, N_CHILDREN, NAME, ROLE = 0, 4, 6, 7  # fields of an item in the cache


def _each(array):
    return map(array.get_child_value, range(array.n_children()))


def _path_of(reference):
    return reference.get_child_value(1).get_string()


class Tree:
    """GTK's cache gives in one call the names and roles of the widgets that were asked for before.

    Its parents and indices are of no use, since it keeps hidden widgets and does not mark them.
    """

    def __init__(self, bus, owner):
        self._bus, self._owner = bus, owner
        self._labels, self._leaves = {}, set()
        reply = bus.call_packed(owner, '/org/a11y/atspi/cache', ATSPI + 'Cache.GetItems')
        for item in _each(reply.get_child_value(0)):
            field = item.get_child_value
            path = _path_of(field(PATH))
            self._labels[path] = field(NAME).get_string(), field(ROLE).get_uint32()
            if field(N_CHILDREN).get_int32() == 0 and path != ROOT:  # whose count is always 0
                self._leaves.add(path)

    def children_of(self, paths):
        """For each path, a list of its children, each as its path, name and role."""
        parents = [path for path in paths if path not in self._leaves]
        families = dict(zip(parents, self._ask(
            parents, ATSPI + 'Accessible.GetChildren',
            unpack=lambda reply: [_path_of(child) for child in _each(reply.get_child_value(0))])))

        new = [child for family in families.values() for child in family or []
               if child not in self._labels]
        names = self._ask(new, f'{PROPERTIES}.Get', 'ss', ATSPI + 'Accessible', 'Name')
        self._labels.update(zip(new, zip(names, self._ask(new, ATSPI + 'Accessible.GetRole'))))
        return [[(child, *self._labels[child]) for child in families.get(path) or []]
                for path in paths]

    def _ask(self, paths, *call, **options):
        return self._bus.call_all([(self._owner, path, *call) for path in paths], **options)
