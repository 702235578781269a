"""The three panes, the ruler and the status line."""

import re

from harness import SOURCE, wait_equal, wait_for

BLACK, WHITE = 0, 15


def open_blank(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.action('win.show-bands')
    return editor


def pointed_pixel(editor):
    """The pixel that the status line names."""
    text = editor.find(re.compile(r'^x \d+  y \d+'), 'label').name
    return tuple(int(number) for number in re.findall(r'\d+', text)[:2])


def test_no_sample_is_lost_and_a_stroke_is_one_step(desktop):
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    corners = [(10 + 4 * i, 20 if i % 2 else 50) for i in range(30)]

    visual.drag(*corners)
    editor.hover(0, 0)
    wait_for(lambda: all(visual.colours()[y][x] == BLACK for x, y in corners), 'every corner')
    editor.key('ctrl+z')
    visual.wait_colour(*corners[0], WHITE)
    assert not editor.is_enabled('win.undo')
    editor.key('ctrl+shift+z')
    visual.wait_colour(*corners[-1], BLACK)


def test_panes_share_zoom_and_pan(desktop):
    editor = desktop.editor(SOURCE / 'data' / 'sample')
    visual, control = editor.pane('Visual'), editor.pane('Control')

    visual.click(100, 60, button=4, times=3)
    wait_equal(lambda: pointed_pixel(editor), (100, 60))
    control.hover(100, 60)
    wait_equal(lambda: pointed_pixel(editor), (100, 60))
    control.hover(120, 60)
    wait_for(lambda: 100 < pointed_pixel(editor)[0] < 110, 'a shorter step, once zoomed')

    control.drag((100, 60), (60, 100), button=2)
    visual.hover(60, 100)
    wait_equal(lambda: pointed_pixel(editor), (100, 60))
    editor.key('0')
    visual.hover(20, 30)
    wait_equal(lambda: pointed_pixel(editor), (20, 30))
    assert not editor.is_enabled('win.undo')


def test_ruler_picks_the_priority_of_a_band(desktop):
    editor = open_blank(desktop)
    priority = editor.pane('Priority')
    left, _, width, _ = editor.find('Band Ruler').extents

    editor.click(left + width // 2, priority.to_screen(0, 100)[1])
    priority.click(40, 20)
    editor.find(re.compile(r'^x 40  y 20 · band 2 .* priority 9'))


def test_enlarged_layer_is_painted_with_keys_alone(desktop):
    editor = open_blank(desktop)
    small = editor.pane('Visual').zoom

    editor.key('f')
    wait_for(lambda: editor.pane('Visual').zoom > 1.5 * small, 'a larger pane')
    editor.pane('Visual').hover(80, 84)
    editor.key('ctrl+Right', 'ctrl+Return', 'ctrl+Down', 'ctrl+Down', 'ctrl+Return')
    editor.find(re.compile(r'^x 81  y 86 .* colour 0'))
    assert editor.pane('Control').zoom > 0


def test_the_ghost_parts_colours_that_are_equally_light(desktop):
    editor = open_blank(desktop)
    visual, control = editor.pane('Visual'), editor.pane('Control')
    editor.key('u', 'shift+f')
    for ink, corners in [('Light green', [(20, 20), (140, 140)]),
                         ('Light grey', [(60, 60), (100, 100)])]:
        editor.press(ink)
        visual.drag(*corners)
    editor.hover(0, 0)
    wait_for(lambda: sum(control.rgb(60, 80)) < sum(control.rgb(58, 80)) - 50, 'an outline')


def test_the_small_panes_grow_with_their_column(desktop):
    editor = open_blank(desktop)
    editor.key('f')
    wait_for(lambda: editor.find('Control', 'image').extents[2] < 250, 'the enlarged layout')
    _, _, width, height = editor.find('Control', 'image').extents
    assert height >= width * 168 // 320
