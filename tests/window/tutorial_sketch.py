"""The sketch that docs/tutorial.md begins with, in the room's pixels."""

import math

import sketch
from PIL import Image

SIZE = (1200, 900)
CORNERS = [(x * SIZE[0] / sketch.PHOTO_SIZE[0], y * SIZE[1] / sketch.PHOTO_SIZE[1])
           for x, y in sketch.CORNERS]


def blob(x, y, width, height, lobes, swell):
    """A closed outline, in one stretch for each few pixels."""
    points = []
    for step in range(lobes * 4 + 1):
        angle = step * math.tau / (lobes * 4)
        reach = 1 + swell * abs(math.sin(angle * lobes / 2))
        points.append((x + width * reach * math.sin(angle), y + height * reach * math.cos(angle)))
    return points


CROWN = blob(38, 44, 22, 26, 9, 0.16)
TRUNK = [(34, 73), (35, 90), (35, 108), (31, 118), (45, 118), (41, 108), (41, 90), (42, 73)]
ROCK = [(76, 142), (77, 128), (83, 117), (92, 114), (99, 122), (102, 142), (76, 142)]
POND = blob(131, 113, 19, 11, 5, 0.12)
CLOUD = blob(104, 19, 13, 6, 7, 0.3)
HORIZON = [[(0, 87), (16, 85), (35, 86)], [(41, 86), (70, 84), (110, 86), (160, 83)]]
MOUNTAINS = [(68, 84), (80, 68), (92, 50), (106, 68), (127, 38), (144, 62), (160, 70)]


def photograph():
    strokes = [CROWN, TRUNK, ROCK, POND, CLOUD, MOUNTAINS, *HORIZON]
    return sketch.photograph(strokes).resize(SIZE, Image.LANCZOS)
