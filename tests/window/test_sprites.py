"""The Sprites page."""

import json
import re

from PIL import Image

from harness import Game, wait_equal, wait_for

RED, MAGENTA, LIGHT_RED, WHITE = 4, 5, 12, 15
GOAT_SIZE = (14, 21)
HERO_SIZE = (8, 31)
NEW_SIZE = (16, 31)


def open_page(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.key('alt+3')
    editor.find('Loop 0, cel 0')
    return editor


def open_new_sprite(desktop):
    editor = open_page(desktop)
    editor.press('Add Sprite')
    editor.find('View 4')
    return editor, editor.pane('Cel', NEW_SIZE)


def paint(editor, cel, ink, *points):
    editor.press(ink)
    cel.drag(*points)
    cel.hover(-2, -2)


def grab(editor, name):
    x, y, width, height = editor.find(name, 'image').extents
    return editor.desktop.screen.grab().crop((x, y, x + width, y + height))


def export(editor, action, name):
    path = editor.desktop.home / name
    editor.action(action)
    editor.choose_file(path)
    wait_for(path.exists, name)
    return path


def test_paint_on_the_hero_shows_in_its_mirror_and_in_the_game(desktop):
    editor = open_page(desktop)
    cel = editor.pane('Cel', HERO_SIZE)
    paint(editor, cel, 'Magenta', (0, 12), (0, 16))
    cel.wait_colour(0, 14, MAGENTA)
    editor.key('greater')
    cel.wait_colour(7, 14, MAGENTA)

    editor.key('greater')
    paint(editor, cel, 'Magenta', (0, 12), (0, 16))
    editor.key('alt+1')
    game = Game(editor)
    wait_for(lambda: any(MAGENTA in row for row in game.picture.colours()), 'the paint on ego')


def test_undo_goes_to_the_cel_that_it_changes(desktop):
    editor, cel = open_new_sprite(desktop)
    paint(editor, cel, 'Red', (2, 5), (9, 5))
    editor.key('ctrl+j')
    editor.find('Loop 0, cel 1')
    paint(editor, cel, 'Green', (2, 5), (9, 5))
    editor.key('comma')
    cel.wait_colour(5, 5, RED)
    editor.key('ctrl+z')
    editor.find('Loop 0, cel 1')
    cel.wait_colour(5, 5, RED)
    editor.key('ctrl+z', 'ctrl+z')
    cel.wait_colour(5, 5, None)
    editor.key('ctrl+z')
    wait_equal(lambda: editor.is_enabled('win.undo'), False)
    assert not editor.has('View 4')


def test_undo_takes_back_only_an_open_polygon(desktop):
    editor, cel = open_new_sprite(desktop)
    paint(editor, cel, 'Red', (2, 25), (9, 25))
    editor.key('shift+d')
    for point in (2, 2), (12, 2), (12, 12):
        cel.click(*point)
    cel.wait_colour(7, 2, RED)
    editor.key('ctrl+z')
    cel.wait_colour(7, 2, None)
    assert cel.colour(5, 25) == RED


def test_onion_skin_and_animation(desktop):
    editor, cel = open_new_sprite(desktop)
    paint(editor, cel, 'Blue', (2, 5), (9, 5))
    editor.key('shift+n')
    cel.wait_colour(5, 5, None)
    bare = cel.rgb(5, 5)
    editor.key('F3')
    wait_for(lambda: cel.rgb(5, 5) != bare, 'the onion skin')
    assert cel.colour(5, 5) is None

    still = grab(editor, 'Animation Preview')
    editor.key('p')
    wait_for(lambda: grab(editor, 'Animation Preview') != still, 'the other cel')
    editor.key('p')
    wait_for(lambda: grab(editor, 'Animation Preview') == still, 'the current cel')


def test_loops_mirror_and_cels_resize(desktop):
    editor, cel = open_new_sprite(desktop)
    paint(editor, cel, 'Red', (5, 28), (5, 30))
    editor.action('win.add-loop')
    editor.action('win.mirror-loop', 0)
    cel.wait_colour(10, 29, RED)

    editor.press('Cel Size')
    editor.find(re.compile('Width'), 'spin button').value = 8
    editor.find(re.compile('Height'), 'spin button').value = 6
    editor.press('Resize')
    editor.pane('Cel', (8, 6)).wait_colour(6, 4, RED)
    x, y, _, _ = editor.find('Loops and Cels', 'image').extents
    editor.click(x + 30, y + 50)
    editor.pane('Cel', (8, 6)).wait_colour(1, 4, RED)


def test_a_sixteenth_colour_is_refused(desktop):
    editor, cel = open_new_sprite(desktop)
    for colour in range(16):
        cel.click(colour, 2 * (colour % 2) + 3)
        editor.key('bracketright')
    editor.find(re.compile('15 colours at most'))
    cel.hover(-2, -2)
    cel.wait_colour(15, 5, None)
    assert cel.colour(14, 3) == 14


def test_each_rename_replaces_the_whole_name(desktop):
    editor, _ = open_new_sprite(desktop)
    for name in ('Imp', 'Elf', 'Orc', 'Ent'):
        editor.key('F2')
        editor.settle()
        editor.type(name)
        editor.key('Return')
        editor.find(name, 'label')


def test_rename_choose_for_ego_and_delete(desktop):
    editor, _ = open_new_sprite(desktop)
    editor.key('F2')
    editor.type('<b>Imp&%s/..')
    editor.key('Return')
    editor.find('<b>Imp&%s/..')
    editor.action('win.ego-walks')
    editor.find('View 4 · Ego walking')
    editor.action('win.delete-sprite')
    editor.find(re.compile('Ego walks with this sprite'))

    editor.find('View 0').click()
    editor.action('win.delete-sprite')
    wait_for(lambda: not editor.has('View 0'), 'the sprite to go')


def test_sheets_and_views_go_out_and_in(desktop):
    editor = open_page(desktop)
    view = export(editor, 'win.export-view', 'hero.agv')
    sheet = export(editor, 'win.export-sheet', 'sheet.png')
    assert Image.open(sheet).size == (6 * 8, 4 * 31)

    editor.action('win.import-sprite')
    editor.choose_file(sheet)
    editor.dialog().find('It makes 4 loops, one from each row.')
    editor.key('Return')
    editor.find('View 4')
    assert export(editor, 'win.export-view', 'again.agv').read_bytes() == view.read_bytes()

    editor.find(re.compile('^View 3')).click()
    editor.action('win.import-sprite')
    editor.choose_file(view)
    editor.answer('Replace')
    assert export(editor, 'win.export-view', 'third.agv').read_bytes() == view.read_bytes()


def test_a_sheet_cannot_be_added_until_its_cels_fit(desktop):
    editor = open_page(desktop)
    sheet = export(editor, 'win.export-sheet', 'sheet.png')
    editor.action('win.import-sprite')
    editor.choose_file(sheet)
    dialog = editor.dialog()
    dialog.find('It makes 4 loops, one from each row.')
    editor.key('alt+w', 'ctrl+a', '7')
    dialog.find(re.compile('does not divide into cels of 7 × 31'))
    assert not dialog.find('Add', 'button').is_('sensitive')
    editor.key('ctrl+a', '1', '6')
    editor.answer('Add')
    editor.find('16 × 31')


def test_dropped_sheets_and_views_are_imported(desktop):
    sheet = Image.new('RGB', (4 * 13 - 1, 2 * 21 - 1), '#FF00FF')
    for x, y in ((13 * column, 21 * row) for column in range(4) for row in range(2)):
        sheet.paste('#C81E28', (x + 3, y + 1, x + 9, y + 20))
        sheet.paste('#0000AA', (x, y + 8, x + 12, y + 10))
    sheet.save(desktop.home / 'walker.gif')
    editor = open_page(desktop)
    view = export(editor, 'win.export-view', 'hero.agv')

    desktop.drop(desktop.home / 'walker.gif', 700, 300, lambda: len(editor.titles) > 1)
    dialog = editor.dialog()
    dialog.find('It makes 2 loops, one from each row.')
    dialog.find(re.compile('#C81E28 was read as colour 4'))
    editor.answer('Add')
    editor.find('12 × 20')
    editor.key('period', 'period', 'period')
    editor.find('Loop 0, cel 3')

    desktop.drop(view, 700, 300, lambda: len(editor.titles) > 1)
    editor.answer('Replace')
    editor.find('8 × 31')


def test_a_view_that_no_game_could_hold_is_refused(desktop):
    editor = open_page(desktop)
    view = export(editor, 'win.export-view', 'hero.agv')
    view.write_bytes(view.read_bytes() + bytes(65536))
    editor.action('win.import-sprite')
    editor.choose_file(view)
    editor.dialog().find(re.compile('hero.agv.*the limit is 65535'))


def test_a_long_list_reaches_egos_sprite(desktop):
    desktop.cli('new', 'game')
    game = desktop.home / 'game'
    project_file = next(game.glob('*.footline'))
    project = json.loads(project_file.read_text())
    sprite = json.loads((game / project['sprites'][0]).read_text())
    for number in range(4, 70):
        project['sprites'].append(f'sprites/{number}.sprite')
        (game / project['sprites'][-1]).write_text(
            json.dumps({**sprite, 'number': number, 'name': f'Extra {number}'}))
    project_file.write_text(json.dumps({**project, 'ego-sprite': 69}))
    editor = desktop.editor('game')
    editor.key('alt+3')
    row = editor.find('View 69 · Ego walking')
    while row.role != 'list item':
        row = row.parent
    wait_for(lambda: row.is_('selected'), 'the row to be selected')


def test_a_file_that_is_no_view_is_named(desktop):
    editor = open_page(desktop)
    (desktop.home / 'junk.agv').write_bytes(b'\1\1\7')
    editor.action('win.import-sprite')
    editor.choose_file(desktop.home / 'junk.agv')
    editor.dialog().find(re.compile('junk.agv.*not a view'))
    assert not editor.is_enabled('win.undo')


def test_a_damaged_view_is_left_alone(desktop):
    desktop.cli('new', 'game')
    (desktop.home / 'game/sprites/003-hero-ducking.sprite').write_text(
        '{"format": "footline-sprite", "version": 1, "number": 3,'
        ' "name": "Odd", "view": ["010107"]}')
    editor = desktop.editor('game')
    editor.key('alt+3')
    editor.find('Odd').click()
    editor.find('Damaged Sprite')
    assert not editor.is_enabled('win.add-loop')


def test_an_imported_view_opens_and_serves_as_ego(desktop):
    desktop.cli('new', 'game', '--sample')
    desktop.cli('export', 'game', '--to', 'agi', '-o', 'agi')
    editor = desktop.editor('agi')
    editor.key('alt+3')
    editor.find('Sprite List')
    editor.find_all('View 4')[-1].click()
    editor.pane('Cel', GOAT_SIZE).wait_colour(13, 7, LIGHT_RED)
    editor.action('win.ego-walks')
    wait_equal(lambda: editor.state('win.ego-walks'), True)
    editor.key('alt+1')
    game = Game(editor)
    game.picture.click(20, 140)
    wait_for(lambda: game.picture.colour(game.ego[0] + 7, game.ego[1] - 9) == WHITE, 'the goat')
