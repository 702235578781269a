"""Drives Footline's programs in a real window. docs/contributing.md has examples."""

from .desktop import BUILD, PROGRAMS, SOURCE, Desktop, Skip, reference
from .game import Game
from .picture import PALETTE, Picture
from .program import Program
from .waiting import wait_equal, wait_for
from .widget import Widget

__all__ = [
    'BUILD', 'PALETTE', 'PROGRAMS', 'SOURCE', 'Desktop', 'Game', 'Picture', 'Program', 'Skip',
    'Widget', 'reference', 'wait_equal', 'wait_for',
]
