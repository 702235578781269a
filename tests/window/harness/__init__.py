"""Drives Footline's programs in a real window. docs/contributing.md has examples."""

from .desktop import BUILD, SOURCE, Desktop, Skip, reference
from .picture import PALETTE, Picture
from .program import Program
from .waiting import wait_equal, wait_for
from .widget import Widget

__all__ = [
    'BUILD', 'PALETTE', 'SOURCE', 'Desktop', 'Picture', 'Program', 'Skip', 'Widget', 'reference',
    'wait_equal', 'wait_for',
]
