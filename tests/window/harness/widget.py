"""Widgets, as the accessibility bus shows them to a screen reader."""

import re
import time

from gi.repository import GLib

from .bus import PROPERTIES
from .picture import ROOM_SIZE, Picture
from .tree import ATSPI, ROOT, Tree
from .waiting import wait_for

WINDOW_COORDINATES = 1
BUTTON_DELAY = 0.26  # seconds for which GTK shows an activated button as pressed, before it acts
STATES = {'checked': 4, 'editable': 7, 'focused': 12, 'pressed': 20, 'selected': 23,
          'sensitive': 24}
# By number, since the names differ between releases of GTK.
ROLES = {7: 'check box', 8: 'menu item', 11: 'combo box', 27: 'image', 29: 'label', 31: 'list',
         32: 'list item', 35: 'menu item', 37: 'tab', 43: 'button', 44: 'check box',
         45: 'menu item', 51: 'slider', 52: 'spin button', 56: 'cell', 61: 'text', 62: 'button',
         79: 'text', 98: 'list', 130: 'check box'}
PRESSABLE = ('button', 'check box', 'menu item', 'tab')


def _undouble(name):
    """GTK 4.8 calls a button with a mnemonic '_Save Save', and later releases 'Save'."""
    first, second = name[:len(name) // 2], name[len(name) // 2 + 1:]
    return second if '_' in first and first.replace('_', '', 1) == second else name


class Widget:
    """`name` and `role` are as they were when the widget was found; the rest is read afresh."""

    def __init__(self, program, path=ROOT, parent=None, name='', role='application'):
        self.program = program
        self.path = path
        self.parent = parent
        self.name = name
        self.role = role

    def __repr__(self):
        return f'<{self.role} {self.name!r}>'

    def find_all(self, name=None, role=None):
        """The descendants that match now. `name` is the whole name, or a compiled pattern."""
        return [widget for level in self._levels() for widget in level
                if widget._matches(name, role)]

    def find(self, name=None, role=None):
        """Waits for a descendant, and returns the one nearest to the top of the tree."""
        return wait_for(lambda: self._first(name, role), f'{role or "a widget"} named {name!r}')

    def has(self, name=None, role=None):
        return self._first(name, role) is not None

    def press(self, name):
        """Activates the button, check box or tab that has, or holds a label with, this name."""
        def pressable():
            for widget in reversed(self.find_all(name)):
                while widget and widget.role not in PRESSABLE:
                    widget = widget.parent
                if widget and widget.is_('sensitive') and widget.extents[2] > 0:
                    return widget
            return None

        wait_for(pressable, f'something to press named {name!r}').activate()

    def pane(self, name, size=ROOM_SIZE):
        """The picture in the pane with this name, which must be zoomed to fit."""
        def laid_out():
            return next((pane for pane in self.find_all(name, 'image') if pane.extents[2]), None)

        return Picture.fitted(wait_for(laid_out, f'a pane named {name!r}'), size)

    def activate(self):
        """Does the widget's first action, or clicks it if it has none."""
        if ATSPI + 'Action' in self._call('Accessible.GetInterfaces') \
                and self._get('Action', 'NActions') > 0:
            self._call('Action.DoAction', 'i', 0)
            time.sleep(BUTTON_DELAY)
            self.program.sync()
        else:
            self.click()

    def click(self, **options):
        wait_for(lambda: self.extents[2], f'{self} to be laid out')
        x, y, width, height = self.extents
        self.program.click(x + width // 2, y + height // 2, **options)

    def is_(self, state):
        return bool(self._call('Accessible.GetState')[0] >> STATES[state] & 1)

    @property
    def description(self):
        return self._get('Accessible', 'Description')

    @property
    def extents(self):
        """x, y, width and height on the screen."""
        return self._call('Component.GetExtents', 'u', WINDOW_COORDINATES)

    @property
    def text(self):
        return self._call('Text.GetText', 'ii', 0, self._get('Text', 'CharacterCount'))

    @text.setter
    def text(self, text):
        self._call('EditableText.SetTextContents', 's', text)

    @property
    def value(self):
        return self._get('Value', 'CurrentValue')

    @value.setter
    def value(self, value):
        self.program.desktop.accessibility_bus.call(
            *self._address(), f'{PROPERTIES}.Set', 'ssv', ATSPI + 'Value', 'CurrentValue',
            GLib.Variant('d', value))

    def outline(self):
        """The named descendants, one a line: for writing a test."""
        return '\n'.join(f'{widget!r} {widget.extents}' for widget in self.find_all()
                         if widget.name and not widget.name.startswith(('Gtk', 'Adw')))

    def _first(self, name, role):
        return next((widget for level in self._levels() for widget in level
                     if widget._matches(name, role)), None)

    def _matches(self, name, role):
        if role not in (None, self.role):
            return False
        if isinstance(name, re.Pattern):
            return name.search(self.name)
        return name in (None, self.name)

    def _levels(self):
        """The descendants as they are now, a generation at a time."""
        self.program.check()
        tree = Tree(self.program.desktop.accessibility_bus, self.program.accessible_name)
        level = [self]
        while level:
            families = tree.children_of([widget.path for widget in level])
            level = [Widget(self.program, path, parent, _undouble(name or ''),
                            ROLES.get(role, 'widget'))
                     for parent, family in zip(level, families) for path, name, role in family]
            yield level

    def _address(self):
        return self.program.accessible_name, self.path

    def _call(self, method, *arguments):
        return self.program.desktop.accessibility_bus.call(
            *self._address(), ATSPI + method, *arguments)

    def _get(self, interface, name):
        return self.program.desktop.accessibility_bus.call(
            *self._address(), f'{PROPERTIES}.Get', 'ss', ATSPI + interface, name)
