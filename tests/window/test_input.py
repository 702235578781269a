"""Keys go where the user thinks, on any layout; and Undo and the game keep the work in sight."""

import json
import re

from harness import PALETTE, Game, wait_equal, wait_for
from studio import BLACK, RED, YELLOW, block, expect_pixels, open_blank

US_ROWS = {10: '1234567890-=', 24: 'qwertyuiop[]', 38: "asdfghjkl;'", 52: 'zxcvbnm,./'}
KEYCODES = {'shift': 50, 'ctrl': 37, 'alt': 64} | {
    name: first + i for first, row in US_ROWS.items() for i, name in enumerate(row)}


def strike(program, *chords):
    """Presses keys by their place, which is named as on a US keyboard."""
    for chord in chords:
        program.key('+'.join(str(KEYCODES[name]) for name in chord.split('+')))


def use_layout(program, layouts):
    program.desktop.run('setxkbmap', '-layout', layouts)
    program.key('Shift_L')


def open_game(desktop, logic=None):
    desktop.cli('new', 'game')
    if logic:
        (desktop.home / 'game' / 'game.gal').write_text(logic)
        project = desktop.home / 'game' / 'project.footline'
        project.write_text(json.dumps({**json.loads(project.read_text()), 'logic': 'game.gal'}))
    return desktop.editor('game')


def expect(editor, action, state):
    wait_equal(lambda: editor.state(action), state)


def test_shortcuts_work_in_other_alphabets(desktop):
    editor = open_blank(desktop)
    editor.pane('Visual').click(5, 5)
    for number, layouts in enumerate(['ru,us', 'gr,us', 'ru', 'il', 'ara'], 1):
        use_layout(editor, layouts)
        for chord, tool in {'e': 'eraser', 'shift+u': 'ellipse', 'q': 'lasso', 'w': 'wand',
                            'shift+b': 'spray', 'b': 'pencil'}.items():
            strike(editor, chord)
            wait_equal(lambda: (layouts, editor.state('win.tool')), (layouts, tool))
        strike(editor, 'shift+n')
        editor.find(f'Object {number}')
        strike(editor, 'ctrl+z')
        wait_for(lambda: editor.is_enabled('win.redo'), f'Undo on {layouts}')
        strike(editor, 'shift+ctrl+z')
        wait_for(lambda: not editor.is_enabled('win.redo'), f'Redo on {layouts}')

    use_layout(editor, 'th')  # which has its minus on the 3
    strike(editor, 'ctrl+3')
    expect(editor, 'win.layer', 2)
    use_layout(editor, 'ru')
    strike(editor, 'shift+]')
    expect(editor, 'win.size', 2)
    editor.key('F2')
    strike(editor, 'ctrl+a', 'b', 'e')
    editor.key('Return')
    editor.find('иу')
    assert editor.state('win.tool') == 'pencil'


def test_shortcuts_go_by_the_letters_of_a_latin_layout(desktop):
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    for layouts, z in {'fr': 'w', 'fr,us': 'w', 'de,us': 'y', 'us,fr': 'z'}.items():
        use_layout(editor, layouts)
        visual.click(5, 5)
        wait_for(lambda: editor.is_enabled('win.undo'), 'a dot')
        strike(editor, f'ctrl+{z}')
        wait_for(lambda: not editor.is_enabled('win.undo'), f'Undo on {layouts}')

    use_layout(editor, 'fr')
    strike(editor, 'q', 'm')  # A, and a comma
    expect(editor, 'win.tool', 'points')
    strike(editor, 'b', '=', '=', '0')
    editor.settle()
    visual.click(10, 10)
    expect_pixels(editor, BLACK, {(10, 10)})
    strike(editor, 'ctrl+2')
    expect(editor, 'win.layer', 1)
    for key, page in {'3': 'sprites', '4': 'logic', '2': 'world', '1': 'room'}.items():
        strike(editor, f'alt+{key}')
        expect(editor, 'win.page', page)


def test_the_game_is_played_in_another_alphabet(desktop):
    desktop.cli('new', 'game', '--sample')
    desktop.cli('export', 'game', '--to', 'game', '--output', 'sample.game')
    player = desktop.player('sample.game')
    game = Game(player)
    player.type('look\n')
    description = wait_for(lambda: game.message, 'a description')
    for layouts in 'gr,us', 'ru':
        player.key('Return')
        wait_equal(lambda: game.message, '')
        use_layout(player, layouts)
        strike(player, *'look')
        player.key('Return')
        wait_equal(lambda: game.message, description)
    with player.ending():
        desktop.run('xdotool', 'key', f'{KEYCODES["ctrl"]}+{KEYCODES["q"]}')


def test_letters_are_the_tools_again_after_a_title_a_tool_or_an_ink(desktop):
    editor = open_game(desktop)
    game = Game(editor)
    for name, role in ('Visual', 'label'), ('Control', 'label'), ('Marquee', None), ('Water', None):
        editor.action('win.tool', 'line')
        game.picture.click(40, 100)
        wait_for(lambda: game.widget.is_('focused'), 'the game to have the keys')
        editor.find(name, role).click()
        editor.key('b')
        expect(editor, 'win.tool', 'pencil')


def test_arrows_walk_ego_after_a_menu_or_a_control(desktop):
    editor = open_game(desktop)
    game = Game(editor)

    def walk_left():
        start = game.ego[0]
        game.walk('Left', lambda x, y: x < start)
        game.walk('Right', lambda x, y: x >= start)

    for name in 'View', 'Main Menu':
        editor.find(name).click()
        editor.settle()
        editor.key('Escape')
        walk_left()
    editor.key('ctrl+l')
    editor.settle()
    editor.key('Escape')
    walk_left()
    editor.key('shift+n')
    editor.pane('Visual').drag((20, 20), (30, 40))
    editor.find('Depth', 'combo box').click()
    editor.settle()
    editor.key('Home', 'Down', 'Down', 'Return')  # Fixed depth, which has a spin button
    editor.settle()
    editor.find('Footprint', 'check box').click()
    walk_left()
    for tool, role in ('pencil', 'spin button'), ('bucket', 'slider'):
        editor.action('win.tool', tool)
        editor.settle()
        x, y, width, height = next(control.extents for control in editor.find_all(role=role)
                                   if control.extents[2])
        editor.click(x + width - 8, y + height // 2)
        walk_left()


def test_a_button_that_is_reached_with_the_keys_keeps_the_focus(desktop):
    editor = open_game(desktop)
    editor.pane('Visual').click(5, 5)
    editor.key('shift+Tab')
    editor.settle()
    assert editor.find('Enlarge Visual').is_('focused')


def test_selection_keys_are_not_taken_by_the_toolkit(desktop):
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    editor.key('m')
    visual.drag((0, 0), (159, 99))
    editor.key('ctrl+shift+i', 'g')
    visual.click(20, 130)
    assert len(editor.titles) == 1
    expect_pixels(editor, BLACK, block(0, 100, 159, 167))

    editor.key('ctrl+s')
    editor.find(re.compile('^Saved'))
    editor.key('Escape')
    wait_for(lambda: not editor.is_enabled('win.select-none'), 'the selection to go')

    editor.find('Background', 'label').click()
    editor.key('ctrl+a')
    wait_for(lambda: editor.is_enabled('win.select-none'), 'all to be selected')
    editor.key('b')
    with editor.holding('space'):
        visual.drag((20, 20), (40, 40))
    expect_pixels(editor, BLACK, block(0, 100, 159, 167))


def test_options_for_one_job_end_with_their_tool(desktop):
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    editor.press('Red')
    visual.click(10, 10)
    visual.click(50, 50)
    editor.press('Yellow')
    editor.key('shift+r', 'b', 'g')
    visual.click(10, 10)
    expect_pixels(editor, RED, {(50, 50)})
    expect_pixels(editor, YELLOW, {(10, 10)})

    for key in 'g', 'w':
        editor.key('shift+r')
        expect(editor, 'win.everywhere', True)
        editor.key(key)
        expect(editor, 'win.everywhere', False)
    editor.key('g')
    editor.action('win.inside', 'colour')
    editor.key('b')
    expect(editor, 'win.inside', 'anywhere')


def test_the_editor_follows_the_game_only_during_play(desktop):
    editor = open_game(desktop, 'IF ENTERED THEN START splash 3 SECONDS.\n'
                                'IF splash DONE AND NOT gone THEN SET gone, GO TO 2 AT 80 150.')
    game = Game(editor)
    editor.key('ctrl+p')
    editor.action('win.add-room')
    editor.action('win.go-to-room', 1)
    editor.action('win.restart-game')
    wait_equal(lambda: game.room, 1)
    visual = editor.pane('Visual')
    visual.click(20, 20)
    editor.key('ctrl+p')
    wait_equal(lambda: game.room, 2)
    visual.click(40, 40)
    visual.hover(100, 100)
    visual.wait_colour(40, 40, BLACK)
    assert visual.colour(20, 20) == BLACK

    editor.key('Left')
    editor.find(re.compile('^2  '))


def test_undo_shows_what_it_changed(desktop):
    editor = open_game(desktop)
    editor.action('win.add-room')
    editor.pane('Visual').click(3, 3)
    editor.action('win.go-to-room', 1)
    editor.key('alt+3')
    editor.find('Loop 0, cel 0')
    editor.action('win.add-cel')
    editor.key('alt+4')
    editor.action('win.show-logic', 0)
    editor.find('Game’s logic').text = 'IF SAID "look" THEN PRINT "Walls.".'
    editor.action('win.show-logic', 1)
    editor.key('alt+1')

    editor.key('ctrl+z')
    expect(editor, 'win.page', 'logic')
    editor.find('Runs after each room’s logic')
    editor.key('ctrl+z')
    expect(editor, 'win.page', 'sprites')
    editor.key('ctrl+z')
    expect(editor, 'win.page', 'room')
    editor.find(re.compile('^2  '))

    editor.key('ctrl+shift+z')
    editor.key('ctrl+shift+z')
    expect(editor, 'win.page', 'sprites')


def test_undo_pans_to_what_it_changed(desktop):
    def shows_red():
        x, y, width, height = editor.find('Visual', 'image').extents
        return PALETTE[RED] in desktop.screen.grab((x, y, x + width, y + height)).getdata()

    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    editor.press('Red')
    visual.click(3, 3)
    editor.key('e')
    visual.click(3, 3)
    visual.hover(120, 120)
    editor.key(*['plus'] * 5)
    editor.hover(0, 0)
    editor.settle()
    assert not shows_red()
    editor.key('ctrl+z')
    wait_for(shows_red, 'the dot to be in sight')
