"""A pencil sketch of a tree and a rock, photographed askew in uneven light."""

import math
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

SHEET_SIZE = (1920, 1008)
PHOTO_SIZE = (2000, 1500)
# Where the sheet's corners are in the photograph, clockwise from its top left one.
CORNERS = [(310, 330), (1760, 200), (1890, 1190), (140, 1290)]

TREE = [(36, 118), (37, 72), (24, 68), (17, 50), (25, 28), (42, 19), (58, 28), (66, 50), (59, 68),
        (47, 72), (48, 118), (36, 118)]
ROCK = [(102, 142), (104, 122), (112, 110), (124, 112), (131, 126), (132, 142), (102, 142)]
SKYLINE = [[(0, 86), (18, 84), (37, 85)],
           [(47, 85), (70, 82), (92, 56), (108, 70), (126, 46), (160, 80)]]


def draw_by_hand(draw, points, chance):
    """Each stretch is a stroke of its own, which wavers, fades, and may stop short."""
    for start, end in zip(points, points[1:]):
        steps = int(math.dist(start, end)) + 1
        phase, shade = chance.uniform(0, 6), chance.randint(95, 150)
        path = [((start[0] + (end[0] - start[0]) * i / steps) * 12 + 2 * math.sin(i / 3 + phase),
                 (start[1] + (end[1] - start[1]) * i / steps) * 6 + 2 * math.cos(i / 4 + phase))
                for i in range(steps + 1 - (chance.random() < 0.3))]
        for i, segment in enumerate(zip(path, path[1:])):
            draw.line(segment, fill=int(shade + 25 * math.sin(i / 2 + phase)), width=5)


def solve(rows):
    """Gaussian elimination, with the right-hand side as the last column."""
    for i in range(len(rows)):
        rows[i:] = sorted(rows[i:], key=lambda row: -abs(row[i]))
        rows[i] = [value / rows[i][i] for value in rows[i]]
        rows = [row if row is rows[i] else [a - row[i] * b for a, b in zip(row, rows[i])]
                for row in rows]
    return [row[-1] for row in rows]


def lay_on_table(sheet):
    width, height = SHEET_SIZE
    rows = []
    for (x, y), (u, v) in zip(CORNERS, [(0, 0), (width, 0), (width, height), (0, height)]):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y, u], [0, 0, 0, x, y, 1, -v * x, -v * y, v]]
    return sheet.transform(PHOTO_SIZE, Image.PERSPECTIVE, solve(rows), Image.BILINEAR, fillcolor=70)


def photograph(strokes=(TREE, ROCK, *SKYLINE)):
    """The paper on the right is darker than the lines on the left."""
    chance = random.Random(1)
    sheet = Image.new('L', SHEET_SIZE, 240)
    for points in strokes:
        draw_by_hand(ImageDraw.Draw(sheet), points, chance)

    light = Image.linear_gradient('L').rotate(-90).point(lambda level: 90 + level * 165 // 255)
    ImageDraw.Draw(light).ellipse((60, 170, 120, 300), fill=130)
    light = light.filter(ImageFilter.GaussianBlur(3)).resize(PHOTO_SIZE, Image.BILINEAR)
    grain = Image.frombytes('L', PHOTO_SIZE, chance.randbytes(PHOTO_SIZE[0] * PHOTO_SIZE[1]))
    grey = ImageChops.add(ImageChops.multiply(lay_on_table(sheet), light),
                          grain.point(lambda level: level // 12), offset=-10)
    return Image.merge('RGB', [grey.point(lambda level: int(level * tint))
                               for tint in (1, 0.96, 0.88)])
