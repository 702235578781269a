"""A room on screen, addressed by its own pixels."""

from .waiting import wait_equal

ROOM_SIZE = (160, 168)
# The rule for fitting, as in src/canvas/fl-camera.c.
MARGIN = 3
MIN_EVEN_SHARE = 0.85
PALETTE = [
    (0x00, 0x00, 0x00), (0x00, 0x00, 0xAA), (0x00, 0xAA, 0x00), (0x00, 0xAA, 0xAA),
    (0xAA, 0x00, 0x00), (0xAA, 0x00, 0xAA), (0xAA, 0x55, 0x00), (0xAA, 0xAA, 0xAA),
    (0x55, 0x55, 0x55), (0x55, 0x55, 0xFF), (0x55, 0xFF, 0x55), (0x55, 0xFF, 0xFF),
    (0xFF, 0x55, 0x55), (0xFF, 0x55, 0xFF), (0xFF, 0xFF, 0x55), (0xFF, 0xFF, 0xFF),
]
COLOURS = {rgb: index for index, rgb in enumerate(PALETTE)}


class Picture:
    """Pixels twice as wide as tall, whose top left corner is at `origin` on the screen."""

    def __init__(self, program, origin, zoom, size=ROOM_SIZE):
        self.program = program
        self.origin = origin
        self.zoom = zoom
        self.size = size

    @classmethod
    def fitted(cls, widget, size=ROOM_SIZE):
        """The picture in a widget that is zoomed to fit."""
        x, y, width, height = widget.extents
        zoom = min(width / (2 * (size[0] + 2 * MARGIN)), height / (size[1] + 2 * MARGIN))
        if int(zoom) >= zoom * MIN_EVEN_SHARE:
            zoom = max(int(zoom), 1)
        origin = (x + (width - 2 * size[0] * zoom) // 2, y + (height - size[1] * zoom) // 2)
        return cls(widget.program, origin, zoom, size)

    def to_screen(self, x, y):
        return (int(self.origin[0] + (x + 0.5) * 2 * self.zoom),
                int(self.origin[1] + (y + 0.5) * self.zoom))

    def hover(self, x, y):
        self.program.hover(*self.to_screen(x, y))

    def click(self, x, y, **options):
        self.program.click(*self.to_screen(x, y), **options)

    def drag(self, *points, **options):
        self.program.drag(*(self.to_screen(*point) for point in points), **options)

    def rgb(self, x, y):
        self.program.check()
        return self.program.desktop.screen.pixel(*self.to_screen(x, y))

    def colour(self, x, y):
        """The EGA colour of a pixel, or None if something else is drawn there."""
        return COLOURS.get(self.rgb(x, y))

    def wait_colour(self, x, y, colour):
        wait_equal(lambda: self.colour(x, y), colour)

    def colours(self):
        """Every pixel's colour(), as a list of rows."""
        self.program.check()
        pixels = self.program.desktop.screen.grab().load()
        return [[COLOURS.get(pixels[self.to_screen(x, y)]) for x in range(self.size[0])]
                for y in range(self.size[1])]
