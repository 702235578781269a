"""A pen tablet and a touchscreen, as real input devices."""

import random

from harness import PALETTE, wait_equal, wait_for
from PIL import ImageChops
from studio import BLACK, RED, block, expect_pixels, open_blank, pixels_of
from tablet import BARREL, TIP, Pen, Touchscreen, xorg

DESKTOP = {'size': (2560, 1440), 'server': xorg}


def test_every_sample_is_used(desktop):
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    teeth = [(x, 40 + 6 * (x % 2)) for x in range(5, 155)]
    Pen(editor).stroke(*(visual.to_screen(*at) for at in teeth))
    assert pixels_of(editor, BLACK) >= set(teeth)
    editor.key('ctrl+z')
    expect_pixels(editor, BLACK, set())


def test_each_quick_tap_is_a_stroke_of_its_own(desktop):
    editor = open_blank(desktop)
    visual, pen = editor.pane('Visual'), Pen(editor)
    dots = [(x, 50) for x in range(20, 60, 2)]
    with pen.near(visual.to_screen(*dots[0])):
        for dot in dots:
            pen.touch(visual.to_screen(*dot))
    expect_pixels(editor, BLACK, set(dots))
    editor.key('ctrl+z')
    expect_pixels(editor, BLACK, set(dots[:-1]))


def test_pressure_sets_the_size_unless_it_is_off(desktop):
    def height(x, rows):
        return sum((x, y) in ink for y in rows)

    editor = open_blank(desktop)
    visual, pen = editor.pane('Visual'), Pen(editor)
    editor.action('win.size', 20)
    pen.stroke(*(visual.to_screen(x, 40) + (x / 150,) for x in range(10, 151)))
    editor.find('Brush Options').click()
    editor.press('Pen Pressure')
    pen.stroke(*(visual.to_screen(x, 100) + (0.1,) for x in range(10, 151)))

    ink = pixels_of(editor, BLACK)
    assert height(12, range(70)) <= 2 and 9 <= height(75, range(70)) <= 11
    assert height(149, range(70)) == height(20, range(70, 168)) == 20


def test_the_eraser_end_erases_and_the_barrel_picks(desktop):
    editor = open_blank(desktop)
    visual, pen, eraser = editor.pane('Visual'), Pen(editor), Pen(editor, 'eraser')
    editor.press('Red')
    pen.stroke(visual.to_screen(20, 30), visual.to_screen(60, 30))
    eraser.stroke(visual.to_screen(40, 20) + (1,), visual.to_screen(40, 40) + (1,))
    line = block(20, 30, 38, 30) | block(42, 30, 60, 30)
    expect_pixels(editor, RED, line)

    editor.press('Yellow')
    pen.stroke(visual.to_screen(25, 30) + (0,), button=BARREL)
    pen.stroke(visual.to_screen(100, 100))
    expect_pixels(editor, RED, line | {(100, 100)})
    assert editor.state('win.tool') == 'pencil'


def test_hovering_shows_the_outline_of_the_end_that_is_down(desktop):
    def marked_rows(pen):
        """Counts the rows of the marks to the right of the cross-hair."""
        with pen.near(visual.to_screen(80, 60)):
            pass
        editor.settle()
        _, top, _, bottom = ImageChops.difference(desktop.screen.grab(box), before).getbbox()
        return round((bottom - top - 2) / visual.zoom)

    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    editor.action('win.size', 20)
    editor.action('win.square')
    box = (*visual.to_screen(81, 30), *visual.to_screen(100, 90))
    editor.settle()
    before = desktop.screen.grab(box)
    assert marked_rows(Pen(editor)) == 20
    assert marked_rows(Pen(editor, 'eraser')) == 6
    assert not editor.is_enabled('win.undo')


def test_the_stabiliser_smooths_a_shaky_line_when_asked(desktop):
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    assert not editor.find('Stabiliser').is_('pressed')
    editor.press('Stabiliser')
    wait_for(lambda: editor.find('Stabiliser').is_('pressed'), 'the button to show that it is on')
    shaky = [(x, 60 + (2 if x % 2 else -2)) for x in range(21, 140)]
    Pen(editor).stroke(*(visual.to_screen(*at) for at in [(20, 60), *shaky, (140, 60)]))
    assert {y for _, y in pixels_of(editor, BLACK)} <= {59, 60, 61}


def check_aim(editor, density):
    """At each zoom, the very points of the screen that the pen touched must turn red."""
    chance, pen = random.Random(1), Pen(editor)
    x, y, width, height = (density * value for value in editor.find('Visual', 'image').extents)
    editor.find('Red').activate()
    editor.action('win.zoom-out')
    for _ in range(8):
        points = [(x + width // 2 + chance.randint(-60, 60), y + height // 2 - chance.randrange(60))
                  for _ in range(12)]
        editor.settle()
        for point in points:
            pen.stroke(point)
        with pen.near((1, 1)):
            pass
        wait_equal(lambda: set(map(editor.desktop.screen.grab().getpixel, points)), {PALETTE[RED]})
        while editor.is_enabled('win.undo'):
            editor.action('win.undo')
        editor.action('win.zoom-in')


def test_the_pixel_under_the_pen_is_painted_at_any_zoom(desktop):
    check_aim(open_blank(desktop), 1)


def test_the_pixel_under_the_pen_is_painted_on_a_scaled_desktop(desktop):
    check_aim(open_blank(desktop, env={'GDK_SCALE': '2'}), 2)


def test_a_pen_on_another_driver_has_pressure_and_a_barrel_button(desktop):
    def height(x, rows):
        return sum((x, y) in ink for y in rows)

    editor = open_blank(desktop)
    visual, pen = editor.pane('Visual'), Pen(editor, is_wacom=False)
    editor.action('win.size', 20)
    editor.press('Red')
    pen.stroke(*(visual.to_screen(x, 40) + (x / 150,) for x in range(10, 151)))
    editor.press('Yellow')
    pen.stroke(visual.to_screen(140, 40) + (0,), button=BARREL)
    visual.drag((10, 100), (150, 100))

    ink = pixels_of(editor, RED)
    assert height(12, range(70)) <= 2 and 9 <= height(75, range(70)) <= 11
    assert height(149, range(70)) == height(20, range(70, 168)) == 20


def row(pane, y, first, last):
    step = 1 if first < last else -1
    return [pane.to_screen(x, y) for x in range(first, last + step, step)]


def test_one_finger_paints(desktop):
    editor = open_blank(desktop)
    visual, screen = editor.pane('Visual'), Touchscreen(editor)
    screen.swipe(row(visual, 30, 20, 60))
    screen.swipe([visual.to_screen(100, 100)])
    expect_pixels(editor, BLACK, block(20, 30, 60, 30) | {(100, 100)})
    editor.key('ctrl+z')
    expect_pixels(editor, BLACK, block(20, 30, 60, 30))


def test_two_fingers_zoom_and_pan_and_paint_nothing(desktop):
    def red_box():
        editor.settle()
        x, y, width, height = editor.find('Visual', 'image').extents
        shown = desktop.screen.grab((x, y, x + width, y + height)).convert('RGB')
        red = [divmod(i, width) for i, rgb in enumerate(shown.getdata()) if rgb == PALETTE[RED]]
        return red[0][1], red[-1][1]

    editor = open_blank(desktop)
    visual, screen = editor.pane('Visual'), Touchscreen(editor)
    editor.press('Red')
    editor.key('u', 'shift+f')
    visual.drag((76, 90), (83, 95))
    editor.key('g')
    left, right = red_box()

    screen.swipe(row(visual, 84, 70, 58), row(visual, 84, 90, 102))
    zoomed_left, zoomed_right = red_box()
    assert zoomed_right - zoomed_left > 1.5 * (right - left)
    x, y = visual.to_screen(60, 60)
    screen.swipe(*([(x + step, y + gap) for step in range(0, 61, 3)] for gap in (0, 150)))
    assert abs(red_box()[0] - zoomed_left - 60) <= 2
    expect_pixels(editor, RED, block(76, 90, 83, 95))


def check_palm(editor, pen):
    visual, screen = editor.pane('Visual'), Touchscreen(editor)
    x, y, width, height = editor.find('Red').extents

    # The hand lands before the pen is near, while the pen is down, and while it hovers.
    with screen.resting(*row(visual, 120, 100, 120)):
        pen.stroke(visual.to_screen(20, 30), visual.to_screen(60, 30))
    with pen.near(visual.to_screen(20, 50)):
        pen.button(TIP, True, visual.to_screen(20, 50))
    # GDK 4.8 logs a critical of its own if a touch ends while a button is down.
    with screen.resting(*row(visual, 140, 100, 120)), pen.near(visual.to_screen(20, 50)):
        pen.button(TIP, False, visual.to_screen(20, 50))
    for path in row(visual, 150, 100, 120), [(x + width // 2, y + height // 2)]:
        with pen.near(visual.to_screen(80, 80)):
            pen.move(visual.to_screen(81, 81) + (0,))
        screen.swipe(path)
    pen.stroke(visual.to_screen(5, 5))
    expect_pixels(editor, BLACK, block(20, 30, 60, 30) | {(20, 50), (5, 5)})


def test_a_palm_beside_a_pen_does_nothing(desktop):
    editor = open_blank(desktop)
    check_palm(editor, Pen(editor))


def test_a_palm_beside_a_pen_on_another_driver_does_nothing(desktop):
    editor = open_blank(desktop)
    check_palm(editor, Pen(editor, is_wacom=False))
