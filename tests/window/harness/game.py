"""A running game, in the editor's preview or in the player."""

import math
import re

from .picture import ROOM_SIZE, Picture
from .waiting import wait_for

SCREEN_SIZE = (320, 200)
ROOM_TOP = 8  # below the status line
MIN_EVEN_SHARE = 0.85


class Game:
    """The widget named “Game”, which must show the whole screen."""

    def __init__(self, program):
        self.program = program
        self.widget = wait_for(lambda: next((widget for widget in program.find_all('Game', 'image')
                                             if widget.extents[2]), None), 'the game')

    @property
    def picture(self):
        """The room on the screen. A click on it puts the middle of ego's foot-line there."""
        x, y, width, height = self.widget.extents
        fit = min(width / SCREEN_SIZE[0], height / SCREEN_SIZE[1])
        zoom = math.floor(fit) if math.floor(fit) >= fit * MIN_EVEN_SHARE else fit
        origin = (x + (width - SCREEN_SIZE[0] * zoom) // 2,
                  y + (height - SCREEN_SIZE[1] * zoom) // 2 + ROOM_TOP * zoom)
        return Picture(self.program, origin, zoom, ROOM_SIZE)

    @property
    def room(self):
        return self._numbers()[0]

    @property
    def ego(self):
        """Its x and y."""
        return self._numbers()[1:]

    @property
    def message(self):
        return self.widget.description.partition('. ')[2]

    def walk(self, key, until):
        """Holds a key down until a function of ego's x and y is true."""
        with self.program.holding(key):
            wait_for(lambda: self.ego and until(*self.ego), f'ego to arrive by {key}')

    def _numbers(self):
        return tuple(map(int, re.findall(r'\d+', self.widget.description.partition('. ')[0])))
