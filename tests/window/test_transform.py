"""Transforming objects, selections and whole rooms."""

from harness import PALETTE, wait_equal, wait_for
from harness.picture import Picture
from PIL import Image
from studio import BLUE, GREEN, RED, WHITE, YELLOW, block
from test_toolbox import paste_from_another_program


def open_project(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    for guide in ('win.show-bands', 'win.show-ego'):
        editor.action(guide)
    return editor


def pixels_of(editor, colour):
    rows = editor.pane('Visual').colours()
    return {(x, y) for y, row in enumerate(rows) for x, seen in enumerate(row) if seen == colour}


def add_block(editor, colour, corner, opposite):
    editor.action('win.add-object')
    editor.press(colour)
    editor.key('u')
    if not editor.state('win.filled'):
        editor.action('win.filled')
    editor.pane('Visual').drag(corner, opposite)
    editor.key('v')


def open_with_block(desktop):
    editor = open_project(desktop)
    add_block(editor, 'Red', (40, 60), (59, 99))
    return editor


def expect_box(editor, colour, box):
    """Marks hide some pixels, so this compares the extent of those that show."""
    editor.pane('Visual').hover(130, 5)

    def extent():
        xs, ys = zip(*pixels_of(editor, colour) or [(0, 0)])
        return min(xs), min(ys), max(xs), max(ys)
    wait_equal(extent, box)


def test_handles_and_keys_scale_rotate_and_skew(desktop):
    editor = open_with_block(desktop)
    visual = editor.pane('Visual')
    visual.drag((60, 101), (80, 141))
    expect_box(editor, RED, (40, 60, 79, 139))
    editor.key('ctrl+z')
    with editor.holding('ctrl'):
        visual.drag((50, 58), (70, 58))
    visual.wait_colour(74, 63, RED)
    assert (visual.colour(44, 96), visual.colour(44, 63)) == (RED, WHITE)
    editor.key('ctrl+z')
    with editor.holding('shift'):
        visual.drag((50, 48), (66, 48))
    visual.wait_colour(38, 80, RED)
    assert visual.colour(41, 62) != RED

    editor.key('ctrl+z', 'shift+alt+Up')
    expect_box(editor, RED, (39, 56, 60, 99))
    editor.key('r', 's', 'alt+s', 'alt+r', 'shift+alt+Down')
    expect_box(editor, RED, (40, 60, 59, 99))


def test_an_object_shrinks_with_distance(desktop):
    editor = open_with_block(desktop)
    editor.action('win.scale-with-distance')
    editor.pane('Visual').drag((50, 90), (50, 40))
    expect_box(editor, RED, (45, 30, 54, 49))


def test_several_objects_are_grouped_copied_and_deleted(desktop):
    editor = open_with_block(desktop)
    visual = editor.pane('Visual')
    add_block(editor, 'Green', (100, 110), (109, 129))
    with editor.holding('shift'):
        visual.click(50, 80)
    visual.drag((50, 80), (40, 80))
    expect_box(editor, GREEN, (90, 110, 99, 129))

    visual.click(95, 120, button=3)
    editor.press('Flip Horizontally')
    expect_box(editor, GREEN, (30, 110, 39, 129))
    editor.key('ctrl+u', 'ctrl+c')
    editor.action('win.add-room')
    wait_equal(lambda: pixels_of(editor, GREEN), set())
    editor.key('ctrl+v')
    expect_box(editor, RED, (80, 60, 99, 99))
    visual.click(5, 5)
    visual.click(35, 120)
    editor.key('Delete')
    wait_equal(lambda: pixels_of(editor, RED), set())
    assert not pixels_of(editor, GREEN)


def test_the_room_changes_while_transformed_pixels_float(desktop):
    editor = open_with_block(desktop)
    editor.key('ctrl+a', 'r')
    editor.action('win.add-room')
    wait_equal(lambda: pixels_of(editor, RED), set())
    assert not editor.is_enabled('win.delete-object')


def test_the_list_selects_several_objects(desktop):
    editor = open_with_block(desktop)
    add_block(editor, 'Green', (100, 110), (109, 129))
    assert not editor.is_enabled('win.group-objects')
    with editor.holding('ctrl'):
        editor.find('Object 1', 'label').click()
    wait_for(lambda: editor.is_enabled('win.group-objects'), 'two objects to be selected')
    editor.find('Object 2', 'label').click(button=3)
    editor.press('Delete')
    wait_for(lambda: not editor.has('Hide Object 1') and not editor.has('Hide Object 2'),
             'both to go')


def test_a_room_is_mirrored_and_remapped(desktop):
    editor = open_with_block(desktop)
    editor.action('win.mirror-room')
    expect_box(editor, RED, (100, 60, 119, 99))
    editor.action('win.remap-room')
    dialog = editor.dialog()
    dialog.press('Red to Red')
    dialog.press('Yellow')
    dialog.find('Red to Yellow')
    editor.answer('Remap')
    expect_box(editor, YELLOW, (100, 60, 119, 99))
    editor.key('ctrl+z')
    expect_box(editor, RED, (100, 60, 119, 99))


def test_every_cel_is_remapped(desktop):
    def n_pixels(colour):
        return list(desktop.screen.grab().convert('RGB').getdata()).count(PALETTE[colour])

    editor = open_project(desktop)
    editor.action('win.page', 'sprites')
    editor.settle()
    with_red = n_pixels(RED)
    editor.action('win.remap-sprite')
    dialog = editor.dialog()
    dialog.press('Red to Red')
    dialog.press('Green')
    editor.answer('Remap')
    # The ink bar, and the other sprites in the list, keep their red.
    wait_for(lambda: n_pixels(RED) < with_red / 4, 'the red to go from the cels')
    editor.action('win.step-loop', 1)
    editor.action('win.step-cel', 1)
    editor.settle()
    assert n_pixels(RED) < with_red / 4 < n_pixels(GREEN)


def test_a_neighbour_is_picked_from_and_continued(desktop):
    editor = open_with_block(desktop)
    add_block(editor, 'Green', (150, 100), (159, 129))
    editor.press('Blue')
    editor.action('win.add-room')
    editor.action('win.continue-edge', 3)
    expect_box(editor, GREEN, (0, 100, 9, 129))

    editor.key('n', 'i')
    scene = Picture.fitted(editor.find('Visual', 'image'), (160 + 2 * 24, 168 + 2 * 32))
    scene.wait_colour(18, 32 + 110, GREEN)
    scene.click(18, 32 + 110)
    editor.key('n', 'u')
    editor.pane('Visual').drag((60, 100), (69, 129))
    expect_box(editor, GREEN, (0, 100, 69, 129))


def test_pasted_art_keeps_its_proportions(desktop):
    editor = open_project(desktop)
    for size, box in (((21, 20), (69, 64, 89, 103)), ((101, 100), (54, 34, 104, 133))):
        Image.new('RGB', size, PALETTE[BLUE]).save(desktop.home / 'art.png')
        paste_from_another_program(editor, (desktop.home / 'art.png').read_bytes(), 'image/png')
        expect_box(editor, BLUE, box)
    assert block(60, 40, 70, 50) <= pixels_of(editor, BLUE)
