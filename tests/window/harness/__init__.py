"""Drives Footline's programs in a real window. docs/contributing.md has examples."""

from .desktop import BUILD, PROGRAMS, SOURCE, Desktop, Skip, read_tree, reference
from .game import Game
from .picture import PALETTE, Picture
from .program import COUNTING_LEAKS, Program
from .waiting import wait_equal, wait_for
from .widget import Widget

__all__ = [
    'BUILD', 'COUNTING_LEAKS', 'PALETTE', 'PROGRAMS', 'SOURCE', 'Desktop', 'Game', 'Picture',
    'Program', 'Skip', 'Widget', 'read_tree', 'reference', 'wait_equal', 'wait_for',
]
