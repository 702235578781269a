"""The Floor tool, dragging doors on the Room page, and layers over the art."""

import json
import re

from harness import wait_for

GARDEN = 9
RED, LIGHT_GREEN = 4, 10


def expect(editor, x, y, pattern):
    editor.pane('Visual').hover(x, y)
    editor.find(re.compile(rf'^x {x}  y {y} .*{pattern}'))


def open_garden(desktop):
    desktop.cli('new', 'game', '--sample')
    editor = desktop.editor('game')
    editor.action('win.go-to-room', GARDEN)
    editor.pane('Visual').wait_colour(116, 15, RED)
    return editor


def test_a_click_walls_the_floor_and_marks_water(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    visual = editor.pane('Visual')
    editor.press('Red')
    editor.key('u')
    if not editor.state('win.filled'):
        editor.action('win.filled')
    visual.drag((20, 90), (140, 160))
    editor.action('win.tool', 'floor')
    visual.click(60, 120)
    expect(editor, 60, 89, 'Wall')
    editor.action('win.floor-kind', 'water')
    visual.click(60, 120)
    expect(editor, 100, 140, 'Water')
    editor.key('ctrl+z')
    expect(editor, 60, 161, 'Wall')


def test_a_region_and_the_horizon_are_dragged_in_a_pane(desktop):
    editor = open_garden(desktop)
    editor.action('win.tool', 'entities')
    editor.pane('Visual').drag((80, 66), (80, 96))
    editor.pane('Priority').drag((120, 44), (120, 34))
    editor.key('ctrl+s')

    def is_saved():
        room = json.loads(next((desktop.home / 'game').glob('rooms/009*.room')).read_text())
        return room['horizon'] == 34 and room['regions'][0]['area'] == '8,92,96,9'

    wait_for(is_saved, 'the moves to be saved')


def test_the_art_shows_in_every_pane_under_the_layers(desktop):
    editor = open_garden(desktop)
    editor.action('win.full-colour')
    editor.pane('Control').wait_colour(116, 15, RED)
    editor.pane('Priority').wait_colour(90, 114, LIGHT_GREEN)
    pond = editor.pane('Visual').rgb(14, 153)
    editor.action('win.tint-control')
    wait_for(lambda: editor.pane('Visual').rgb(14, 153) != pond, 'the water to be tinted')
