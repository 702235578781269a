"""The Problems panel."""

import re

from harness import Game, wait_equal, wait_for

GAP = re.compile('^Ego slips through a break of 2 pixels')
GATE = re.compile('by a gate, which may be shut.$')
WHEEL_DOWN = 5
WHITE = (255, 255, 255)


def wait_until_clean(editor):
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


def test_gap_is_marked_shown_and_fixed(desktop):
    editor, gap = paint_leaky_pen(desktop)
    game = Game(editor)

    gap.click()
    for name in 'Visual', 'Priority', 'Control':
        wait_for(lambda: is_pink(editor.pane(name).rgb(40, 102)), f'a mark in {name}')
    editor.press('Show Me')
    wait_for(lambda: game.ego[0] > 45 and 60 < game.ego[1] < 130, 'ego to get into the pen')

    editor.press('Close Gap')
    wait_until_clean(editor)
    wait_for(lambda: max(editor.pane('Control').rgb(40, 102)) < 80, 'a wall in the gap')
    editor.key('ctrl+z')
    editor.find('1 found')


def test_fix_that_would_shut_off_a_trigger_is_not_offered(desktop):
    editor, gap = paint_leaky_pen(desktop)
    gap.click()
    editor.find('Close Gap')

    editor.key('bracketright', 'bracketright')
    editor.pane('Control').drag((70, 90), (74, 90))
    wait_for(lambda: not editor.has('Close Gap'), 'the offer to go')
    editor.settle()
    assert editor.has('Show Me') and not editor.has('Close Gap')


def test_problems_are_within_reach_of_an_enlarged_pane(desktop):
    editor, gap = paint_leaky_pen(desktop)
    gap.click()
    editor.action('win.enlarged')
    editor.press('1 problem')
    wait_for(lambda: not editor.has('Background'), 'the objects to make way')
    editor.press('Close Gap')
    editor.find('No problems')

    editor.key('F2')
    wait_for(lambda: not editor.has('No problems in this room'), 'the objects to come back')


def test_long_list_keeps_its_selection_and_can_be_read_to_the_end(desktop):
    editor, gap = paint_leaky_pen(desktop)
    gap.click()
    # Posts that have the priority of band 14, and no wall.
    priority = editor.pane('Priority')
    left, _, width, _ = editor.find('Band Ruler').extents
    editor.click(left + width // 2, priority.to_screen(0, 160)[1])
    for x in range(10, 150, 10):
        priority.drag((x, 140), (x, 160))

    def listed():
        labels = editor.find_all(re.compile('^Ego (slips|pops)'), 'label')
        return [label.name.split()[1] for label in labels]

    def scroll_and_list():
        editor.click(*over_list, button=WHEEL_DOWN)
        return listed()

    editor.find('15 found')
    wait_for(lambda: listed()[:2] == ['slips', 'pops'], 'the first rows')
    over_list = gap.extents[:2]
    editor.press('Close Gap')
    wait_equal(scroll_and_list, 14 * ['pops'])


def test_route_through_a_gate_is_pointed_out(desktop):
    editor, _ = paint_leaky_pen(desktop)
    assert not editor.has(GATE)

    editor.key('bracketright')
    editor.pane('Control').drag((43, 62), (43, 128))
    editor.find(GATE)


def test_next_room_with_problems_passes_clean_ones(desktop):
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
    wait_until_clean(editor)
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
