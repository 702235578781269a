"""From a photograph to a room: the underlay, conversion, and images that are imported or linked."""

import re

import sketch
from harness import PALETTE, Game, wait_equal, wait_for
from PIL import Image
from studio import (BLACK, BLUE, BROWN, GREEN, GREY, LIGHT_CYAN, LIGHT_GREEN, RED, WHITE, YELLOW,
                    block, click_corners, expect_pixels, open_blank, pixels_of, saved_layers)

EXIF_ORIENTATION, QUARTER_TURN = 0x112, 6


def trace(editor, name):
    editor.action('win.open-underlay')
    editor.choose_file(editor.desktop.home / name)
    wait_for(lambda: editor.is_enabled('win.fit-corners'), 'the photograph to be read')
    editor.settle()


def fit_corners(editor, photo_size, corners):
    editor.press('Fit Corners…')
    click_corners(editor, photo_size, corners)
    editor.key('alt+s')  # Stretch to the Room’s Shape
    editor.answer('Fit')


def convert(editor):
    editor.press('Convert to Picture')
    wait_for(lambda: editor.is_enabled('win.trace-to-paint'), 'the conversion')
    editor.settle()


def make_object(editor, inside):
    editor.key('w')
    editor.pane('Visual').click(*inside)
    editor.key('shift+g')
    editor.press('Make Object')


def colours_round(game, x, y):
    rows = game.picture.colours()
    return {rows[row][column] for column, row in block(x - 2, y - 4, x + 2, y + 4)}


def walk_round(editor, left, right, base, chest, colour):
    """`chest` is a pixel of the object that ego covers from in front of it, but not from behind."""
    game, band_top = Game(editor), base // 12 * 12
    game.picture.click(chest[0], base + 12)
    game.walk('Up', lambda x, y: y == base + 1 and editor.has(re.compile('Ego stopped: wall')))
    wait_for(lambda: colours_round(game, *chest) != {colour}, 'ego to be seen in front')

    game.walk('Right', lambda x, y: x > right + 4)
    game.walk('Up', lambda x, y: y < band_top)
    game.walk('Left', lambda x, y: x < right)
    game.picture.click(chest[0], band_top - 4)
    game.walk('Down', lambda x, y: y == band_top - 1)
    wait_equal(lambda: colours_round(game, *chest), {colour})
    assert game.ego[1] == band_top - 1

    game.walk('Left', lambda x, y: x < left - 12)
    game.walk('Down', lambda x, y: y > base)


def test_a_skewed_sketch_becomes_a_room_to_walk_through(desktop):
    sketch.photograph().save(desktop.home / 'sketch.jpg')
    editor = open_blank(desktop)
    trace(editor, 'sketch.jpg')
    fit_corners(editor, sketch.PHOTO_SIZE, sketch.CORNERS)
    convert(editor)

    areas = {'Light cyan': (80, 20), 'Light green': (80, 130), 'Brown': (42, 50),
             'Light grey': (117, 128)}
    for ink, inside in areas.items():
        editor.press(ink)
        editor.pane('Visual').click(*inside)
    make_object(editor, areas['Brown'])
    make_object(editor, areas['Light grey'])

    layers = saved_layers(editor)
    assert [layers['visual'][at] for at in areas.values()] == [LIGHT_CYAN, LIGHT_GREEN, BROWN, GREY]
    assert [layers['priority'][at] for at in areas.values()] == [1, 1, 10, 12]
    assert not pixels_of(editor, WHITE) and len(pixels_of(editor, BLACK)) < 800
    walls = pixels_of(editor, BLACK, 'control')
    walk_round(editor, 35, 49, max(y for x, y in walls if x < 80), (42, 100), BROWN)
    walk_round(editor, 101, 133, max(y for x, y in walls if x > 80), (117, 124), GREY)


def save_quarters(path, **options):
    """Red and green above, blue and yellow below, as it is stored."""
    image = Image.new('RGB', (2, 2))
    image.putdata([PALETTE[colour] for colour in (RED, GREEN, BLUE, YELLOW)])
    image.resize((840, 1600), Image.NEAREST).save(path, **options)


def expect_seen(editor, colours):
    """Waits until the visual pane shows these colours at these pixels, the pointer being away."""
    visual = editor.pane('Visual')
    editor.hover(1, 1)
    for at, colour in colours.items():
        visual.wait_colour(*at, colour)


def test_the_underlay_is_upright_placed_stored_and_never_exported(desktop):
    exif = Image.Exif()
    exif[EXIF_ORIENTATION] = QUARTER_TURN
    save_quarters(desktop.home / 'photo.tif', exif=exif)
    editor = open_blank(desktop)
    desktop.cli('export', 'blank.room', '--to', 'game', '-o', 'before')
    trace(editor, 'photo.tif')
    editor.key('b')
    editor.find('Opacity', 'slider').value = 100
    expect_seen(editor, {(20, 20): BLUE, (140, 20): RED, (140, 140): GREEN})

    visual = editor.pane('Visual')
    visual.drag((10, 20), (30, 20))
    expect_seen(editor, {(20, 20): BLACK})
    editor.press('Over the Art')
    expect_seen(editor, {(20, 20): BLUE})
    editor.key('shift+t')
    expect_seen(editor, {(20, 20): BLACK, (140, 20): WHITE})
    editor.key('ctrl+z', 'ctrl+z', 'ctrl+z', 't')

    visual.drag((80, 29), (120, 60), (80, 139))
    expect_seen(editor, {(20, 20): GREEN, (140, 140): BLUE})
    visual.drag((108, 84), (94, 84))
    expect_seen(editor, {(30, 60): WHITE, (50, 60): GREEN})
    visual.drag((40, 120), (10, 120))
    expect_seen(editor, {(30, 60): GREEN, (100, 60): WHITE})

    assert len(pixels_of(editor, WHITE)) == 160 * 168
    desktop.cli('export', 'blank.room', '--to', 'game', '-o', 'after')
    assert (desktop.home / 'after').read_bytes() == (desktop.home / 'before').read_bytes()
    editor.kill()
    (desktop.home / 'photo.tif').unlink()
    expect_seen(desktop.editor('blank.room'), {(30, 60): GREEN, (100, 60): WHITE})


def test_opening_the_same_photograph_again_keeps_it_in_sight(desktop):
    save_quarters(desktop.home / 'photo.png')
    editor = open_blank(desktop)
    for _ in range(2):
        trace(editor, 'photo.png')
        wait_for(lambda: not editor.has('Reading the image…'), 'the reading to end')
    editor.find('Opacity', 'slider').value = 100
    expect_seen(editor, {(70, 20): RED})


def test_a_dropped_photograph_is_converted_to_colour(desktop):
    save_quarters(desktop.home / 'photo.jpg')
    editor = open_blank(desktop)
    desktop.drop(desktop.home / 'photo.jpg', *editor.pane('Visual').to_screen(80, 80),
                 until=lambda: len(editor.titles) > 1)
    editor.answer('In This Room')
    fit_corners(editor, (840, 1600), [])
    convert(editor)
    expect_pixels(editor, GREEN, block(80, 0, 159, 83))
    editor.key('ctrl+z')
    expect_pixels(editor, GREEN, set())


def test_scribbles_are_stored_and_the_bar_is_put_away(desktop):
    save_quarters(desktop.home / 'photo.jpg')
    editor = open_blank(desktop)
    trace(editor, 'photo.jpg')
    convert(editor)
    visual = editor.pane('Visual')
    editor.press('Brown')
    visual.drag((20, 20), (30, 30))
    visual.wait_colour(60, 60, BROWN)
    editor.press('Done')
    wait_for(lambda: not editor.has('Done'), 'the bar to go')
    assert saved_layers(editor)['visual'][60, 60] == BROWN
    editor.kill()

    editor = desktop.editor('blank.room')
    wait_for(lambda: editor.is_enabled('win.edit-underlay'), 'the photograph to be read')
    editor.action('win.edit-underlay')
    editor.settle()
    editor.key('c')
    editor.pane('Visual').click(25, 25, button=3)
    wait_equal(lambda: saved_layers(editor)['visual'][60, 60], RED)


def test_the_trace_tool_clings_to_an_edge(desktop):
    save_quarters(desktop.home / 'photo.png')
    editor = open_blank(desktop)
    trace(editor, 'photo.png')
    editor.key('d')
    editor.press('Cling to Edges')
    editor.pane('Visual').drag((20, 80), (35, 88), (50, 80))
    wait_for(lambda: pixels_of(editor, BLACK), 'the line')
    assert {y for x, y in pixels_of(editor, BLACK)} <= {83, 84}


def test_a_file_that_is_no_image_is_named(desktop):
    (desktop.home / 'notes.jpg').write_text('Buy pencils')
    editor = open_blank(desktop)
    editor.action('win.trace-file', str(desktop.home / 'notes.jpg'))
    editor.dialog().find(re.compile(r'notes\.jpg: This is not an image'))
    editor.answer('Close')
    assert not editor.is_enabled('win.undo')


def import_layer(editor, name, *keys):
    editor.action('win.import-layer')
    editor.choose_file(editor.desktop.home / name)
    editor.dialog().find('Import')
    editor.settle()
    editor.key(*keys, 'Return')
    wait_for(lambda: not editor.has('Import into Which Layer?'), 'Enter to answer the dialog')


def test_an_image_of_another_size_replaces_one_layer_alone(desktop):
    save_quarters(desktop.home / 'art.png')
    editor = open_blank(desktop)
    editor.pane('Control').drag((20, 100), (60, 100))
    editor.pane('Priority').drag((20, 50), (60, 50))
    before = saved_layers(editor)
    import_layer(editor, 'art.png', 'alt+v')
    expect_pixels(editor, YELLOW, block(80, 84, 159, 167))

    import_layer(editor, 'art.png', 'alt+o')
    editor.dialog().find(re.compile(r'art\.png: pixel \(0, 0\)'))
    editor.answer('Close')
    after = saved_layers(editor)
    assert after['priority'] == before['priority'] and after['control'] == before['control']


def test_a_linked_image_is_reloaded_and_paint_on_it_stays(desktop):
    def save_with_square(x):
        image = Image.new('RGB', (160, 168), PALETTE[WHITE])
        image.paste(PALETTE[RED], (x, 10, x + 10, 20))
        image.save(desktop.home / 'art.png')

    save_with_square(10)
    editor = open_blank(desktop)
    import_layer(editor, 'art.png', 'alt+r')
    expect_pixels(editor, RED, block(10, 10, 19, 19))
    editor.pane('Visual').click(100, 100)
    save_with_square(30)
    expect_pixels(editor, RED, block(30, 10, 39, 19))
    expect_pixels(editor, BLACK, {(100, 100)})

    (desktop.home / 'art.png').write_bytes((desktop.home / 'art.png').read_bytes()[:80])
    editor.find(re.compile('was not reloaded'))
    editor.kill()
    save_with_square(50)
    expect_pixels(desktop.editor('blank.room'), RED, block(50, 10, 59, 19))


def test_a_link_is_followed_through_symbolic_links(desktop):
    def save(name, colour):
        Image.new('RGB', (160, 168), colour).save(desktop.home / 'art' / name)

    def point_at(name):
        (desktop.home / 'art/latest.bmp').unlink(missing_ok=True)
        (desktop.home / 'art/latest.bmp').symlink_to(name)

    (desktop.home / 'art').mkdir()
    save('one.bmp', '#00FF55')
    save('two.bmp', PALETTE[BLUE])
    point_at('one.bmp')
    (desktop.home / 'link.bmp').symlink_to('art/latest.bmp')
    editor = open_blank(desktop)
    import_layer(editor, 'link.bmp', 'alt+r')
    editor.find(re.compile('#00FF55 was read as colour 10'))
    visual = editor.pane('Visual')
    visual.wait_colour(50, 50, LIGHT_GREEN)
    save('one.bmp', PALETTE[RED])
    visual.wait_colour(50, 50, RED)
    point_at('two.bmp')
    visual.wait_colour(50, 50, BLUE)
    save('two.bmp', PALETTE[GREEN])
    visual.wait_colour(50, 50, GREEN)


def test_drops_of_pixels_of_nothing_and_of_a_move(desktop):
    art = desktop.home / 'art.png'
    Image.new('RGB', (320, 168), PALETTE[RED]).save(art)
    editor = open_blank(desktop)
    visual = editor.pane('Visual')
    place = visual.to_screen(80, 80)
    desktop.drop(art, *place, lambda: editor.has('The drop held no file or image.'), 'empty')
    desktop.drop(art, *place, lambda: visual.colour(50, 50) == RED, 'pixels')
    desktop.drop(art, *place, lambda: len(editor.titles) > 1, 'move')
    assert art.exists()


def test_pixels_dropped_on_the_welcome_page_begin_a_project(desktop):
    Image.new('RGB', (160, 168), PALETTE[RED]).save(desktop.home / 'art.png')
    editor = desktop.editor()
    desktop.drop(desktop.home / 'art.png', 700, 300, lambda: editor.is_enabled('win.save'),
                 'pixels')
    editor.pane('Visual').wait_colour(50, 50, RED)


def test_somebody_elses_link_is_read_only_once_allowed(desktop):
    Image.new('RGB', (160, 168), PALETTE[WHITE]).save(desktop.home / 'art.png')
    Image.new('RGB', (160, 168), PALETTE[RED]).save(desktop.home / 'private.png')
    editor = open_blank(desktop)
    import_layer(editor, 'art.png', 'alt+r')
    wait_for(lambda: editor.is_enabled('win.unlink-images'), 'the link')
    saved_layers(editor)
    assert not editor.is_enabled('win.allow-links')
    editor.kill()
    room = desktop.home / 'blank.room'
    room.write_text(room.read_text().replace('art.png', 'private.png'))

    editor = desktop.editor('blank.room')
    editor.press('Allow…')
    editor.dialog().find(re.compile(r'/private\.png'))
    editor.answer('Cancel')
    editor.settle()
    assert not editor.is_enabled('win.undo')
    editor.action('win.allow-links')
    editor.answer('Allow')
    expect_pixels(editor, RED, block(0, 0, 159, 167))
    assert not editor.is_enabled('win.allow-links')
