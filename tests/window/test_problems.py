"""The Problems panel."""

import re

from harness import Game, wait_equal, wait_for

GAP = re.compile('^Ego slips through a break of 2 pixels')
GATE = re.compile('by a gate, which may be shut.$')
WHITE = (255, 255, 255)


def wait_until_sound(editor):
    wait_for(lambda: not editor.has(re.compile(r'^\d+ found')), 'the findings to go')


def paint_leaky_pen(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.action('win.show-bands')
    editor.pane('Control').drag((40, 103), (40, 130), (110, 130), (110, 60), (40, 60), (40, 100),
                                release=False)
    gap = editor.find(GAP, 'label')
    editor.release()
    return editor, gap


def is_pink(rgb):
    return rgb[0] > 200 and rgb[1] < 120 < rgb[2]


def test_gap_is_marked_shown_and_cured(desktop):
    editor, gap = paint_leaky_pen(desktop)
    game = Game(editor)

    gap.click()
    for name in 'Visual', 'Priority', 'Control':
        wait_for(lambda: is_pink(editor.pane(name).rgb(40, 102)), f'a mark in {name}')
    editor.press('Show Me')
    wait_for(lambda: game.ego[0] > 45 and 60 < game.ego[1] < 130, 'ego to get into the pen')

    editor.press('Close Gap')
    wait_until_sound(editor)
    wait_for(lambda: max(editor.pane('Control').rgb(40, 102)) < 80, 'a wall in the gap')
    editor.key('ctrl+z')
    editor.find('1 found')


def test_cure_that_would_shut_off_a_trigger_is_not_offered(desktop):
    editor, gap = paint_leaky_pen(desktop)
    gap.click()
    editor.find('Close Gap')

    editor.key('bracketright', 'bracketright')
    editor.pane('Control').drag((70, 90), (74, 90))
    wait_for(lambda: not editor.has('Close Gap'), 'the offer to go')
    editor.settle()
    assert editor.has('Show Me') and not editor.has('Close Gap')


def test_route_through_a_gate_is_pointed_out(desktop):
    editor, _ = paint_leaky_pen(desktop)
    assert not editor.has(GATE)

    editor.key('bracketright')
    editor.pane('Control').drag((43, 62), (43, 128))
    editor.find(GATE)


def test_next_room_with_problems_passes_sound_ones(desktop):
    editor, _ = paint_leaky_pen(desktop)
    editor.press('Next Room with Problems')
    editor.find('No other room has an error or a warning')

    editor.action('win.add-room')
    editor.action('win.add-room')
    editor.action('win.step-room', -1)
    wait_equal(lambda: Game(editor).room, 2)
    editor.press('Next Room with Problems')
    wait_equal(lambda: Game(editor).room, 1)


def test_dismissal_is_saved(desktop):
    editor, gap = paint_leaky_pen(desktop)

    gap.click()
    editor.press('Dismiss')
    wait_until_sound(editor)
    editor.pane('Control').click(140, 20)
    editor.action('win.save')
    room = next(desktop.home.glob('game/rooms/*.room'))
    wait_for(lambda: 'wall-gap' in room.read_text(), 'the room to be saved')
    assert desktop.cli('check', 'game') == 'No problems found.\n'

    editor.action('win.show-dismissed')
    editor.settle()
    editor.find(GAP, 'label').click()
    editor.press('Restore')
    editor.find('1 found')


def test_overlays_tell_standing_from_reaching(desktop):
    editor, gap = paint_leaky_pen(desktop)
    visual = editor.pane('Visual')
    gap.click()
    editor.press('Close Gap')

    def tinted():
        return [visual.rgb(*place) != WHITE for place in ((20, 100), (75, 100), (75, 5))]

    editor.action('win.show-reach')
    wait_equal(tinted, [True, False, False])
    editor.action('win.show-standing')
    wait_equal(tinted, [True, True, False])
