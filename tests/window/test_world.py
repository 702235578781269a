"""The map, and the doors, regions, horizon and actors of a room, none of which needs logic."""

import json
import re

from harness import Game, wait_equal, wait_for

ACCENT = (0x35, 0x84, 0xE4)
FRAME, GAP = 3, 10  # round the current room's tile, and between tiles


def new_world(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.key('alt+2')
    return editor


def find_slots(editor):
    """A function from steps right and down from the current room's tile to a place on screen."""
    x, y, width, height = editor.find('World Map', 'image').extents
    editor.settle()
    pixels = editor.desktop.screen.grab().load()
    frame = [(i, j) for i in range(x, x + width) for j in range(y, y + height)
             if pixels[i, j] == ACCENT]
    (left, right), (top, bottom) = ((min(part), max(part)) for part in zip(*frame))
    pitch = [side + 1 - 2 * FRAME + GAP for side in (right - left, bottom - top)]
    return lambda dx, dy: ((left + right) // 2 + dx * pitch[0], (top + bottom) // 2 + dy * pitch[1])


def unpack(value):
    """Points and rectangles are stored as text."""
    is_packed = isinstance(value, str) and re.fullmatch(r'\d+([, ]+\d+)+', value)
    return [int(part) for part in re.findall(r'\d+', value)] if is_packed else value


def saved(editor, name='project.footline'):
    editor.action('win.save')
    wait_equal(lambda: editor.titles[0], 'game – Footline')
    return json.loads(next((editor.desktop.home / 'game').glob(name)).read_text(),
                      object_hook=lambda node: {key: unpack(value) for key, value in node.items()})


def pick_room(editor, chooser, text):
    editor.find(chooser, 'button').click()
    editor.type(text)
    editor.key('Return')


def walk_out(editor, start, key, room):
    editor.key('alt+1')
    game = Game(editor)
    game.picture.click(*start)
    with editor.holding(key):
        wait_equal(lambda: game.room, room)
    return game


def test_rooms_are_added_dragged_and_linked_on_the_map(desktop):
    editor = new_world(desktop)
    slot = find_slots(editor)
    editor.click(*slot(2, 1))
    editor.find('2  Room 2')
    editor.drag(slot(2, 1), slot(4, 1), slot(7, 0))
    assert saved(editor, 'rooms/002*.room')['cell'] == [7, 0]

    editor.press('Wraps round')
    editor.find('By the map: First Room')
    game = walk_out(editor, (152, 120), 'Right', 1)
    assert game.ego[0] < 80 and game.ego[1] == 120

    editor.key('alt+2')
    editor.drag(slot(0, 0), slot(3, 0), slot(7, 0))
    assert saved(editor, 'rooms/001*.room')['cell'] == [7, 0]
    assert 'cell' not in saved(editor, 'rooms/002*.room')
    editor.drag(slot(7, 0), slot(3, 3), slot(3, 7))
    assert 'on-map' not in saved(editor, 'rooms/001*.room')


def test_the_keyboard_does_the_same_and_the_map_cannot_drop_a_room(desktop):
    editor = new_world(desktop)
    editor.click(*find_slots(editor)(0, 0))
    editor.key('Right', 'Return', 'shift+Down', 'shift+Right')
    assert saved(editor, 'rooms/002*.room')['cell'] == [2, 1]
    editor.find('Columns', 'spin button').value = 1
    assert saved(editor)['map-columns'] == 3

    pick_room(editor, 'Left Edge', 'first')
    walk_out(editor, (6, 120), 'Left', 1)


def test_a_neighbours_strip_shows_beside_the_room(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    visual = editor.pane('Visual')
    editor.press('Red')
    visual.drag((159, 40), (159, 90))
    editor.key('ctrl+shift+n')

    def redness(y):
        red, green, _ = visual.rgb(-1.2, y)
        return red - green

    wait_for(lambda: redness(66) > 40)
    assert redness(120) == 0
    editor.action('win.show-neighbours')
    wait_equal(lambda: redness(66), 0)


def test_a_drawn_door_leads_to_its_arrival_point(desktop):
    editor = new_world(desktop)
    editor.action('win.add-room')
    editor.action('win.add-room')
    editor.action('win.go-to-room', 1)
    editor.press('Draw Door')
    plan = editor.pane('Room Plan')
    plan.drag((100, 100), (105, 110), (110, 120))
    plan.drag((110, 120), (115, 125), (119, 129))
    pick_room(editor, 'Leads To', 'room 2')
    editor.settle()
    editor.pane('Arrival Point').click(40, 90)

    door, = saved(editor, 'rooms/001*.room')['doors']
    assert door['target'] == saved(editor, 'rooms/002*.room')['id']
    assert (door['area'], door['arrival'][1]) == ([100, 100, 20, 30], 90), door
    assert 34 <= door['arrival'][0] < 40
    assert walk_out(editor, (90, 115), 'Right', 2).ego[1] == 90

    editor.key('alt+2')
    editor.press('Draw Door')
    editor.key('Return')
    back, = saved(editor, 'rooms/002*.room')['doors']
    assert (back['target'], back['arrival'][1]) == (1, 132) and 100 < back['arrival'][0] < 110


def test_labels_in_one_place_are_both_shown(desktop):
    def n_pixels(colour):
        return list(desktop.screen.grab(plan).getdata()).count(colour)

    desktop.cli('new', 'game')
    path = next(desktop.home.glob('game/rooms/*.room'))
    area = '60,60,4,4'
    path.write_text(json.dumps(json.loads(path.read_text()) | {
        'doors': [{'name': 'Door', 'area': area, 'target': 1}],
        'regions': [{'name': 'First Room too', 'area': area}]}))
    editor = desktop.editor('game')
    editor.key('alt+2')
    editor.pane('Room Plan')
    x, y, width, height = editor.find('Room Plan', 'image').extents
    plan = x, y, x + width, y + height
    wait_for(lambda: min(n_pixels((0xFF, 0x9F, 0x2E)), n_pixels((0xC9, 0x8B, 0xF5))) > 400)


def test_the_horizon_is_dragged_down_and_stops_ego(desktop):
    editor = new_world(desktop)
    editor.pane('Room Plan').drag((3, 1), (3, 30), (3, 82))
    assert saved(editor, 'rooms/001*.room')['horizon'] == 80

    editor.key('alt+1')
    game = Game(editor)
    game.picture.click(80, 90)
    with editor.holding('Up'):
        editor.find(re.compile('stopped.*horizon'))
    assert game.ego[1] == 81


def test_a_region_is_made_by_keys_and_logic_follows_its_name(desktop):
    editor = desktop.editor('--sample')
    editor.key('alt+2')
    editor.press('Draw Region')
    editor.key('Return', 'Right', 'ctrl+Up', 'shift+Down')
    editor.find('Region: In well').click()
    name = editor.find('Name', 'text')
    name.click()
    editor.key('ctrl+a')
    editor.type('Deep <b> shaft\n')
    editor.key('ctrl+s')
    editor.choose_file(desktop.home / 'game')

    regions = saved(editor, 'rooms/001*.room')['regions']
    assert (regions[-1]['name'], regions[-1]['area']) == ('Region', [75, 99, 12, 11])
    logic = ''.join(path.read_text().lower() for path in desktop.home.glob('game/**/*.gal'))
    assert 'deep-b-shaft' in logic and 'in-well' not in logic


def test_an_actor_dragged_into_the_sky_stays_there(desktop):
    desktop.cli('new', 'game', '--rules', 'agi')
    room = next(desktop.home.glob('game/rooms/*.room'))
    room.write_text(json.dumps({**json.loads(room.read_text()), 'horizon': 90}))
    editor = desktop.editor('game')
    editor.key('alt+2')
    plan = editor.pane('Room Plan')
    button = editor.find(re.compile('^Add Actor'), 'button')
    editor.carry([part + 10 for part in button.extents[:2]], plan.to_screen(100, 40))
    editor.find('Ignores the horizon')
    editor.carry([part + 10 for part in button.extents[:2]], plan.to_screen(30, 130))
    assert 'ignores-horizon' not in saved(editor)['actors'][1]
    plan.drag((30, 130), (30, 100), (30, 50))
    for actor in saved(editor)['actors']:
        assert actor['ignores-horizon'] and actor['position'][1] < 90


def test_actors_are_dragged_in_and_given_a_behaviour_up_to_the_limit(desktop):
    desktop.cli('new', 'game')
    main = desktop.home / 'game' / 'project.footline'
    main.write_text(json.dumps({**json.loads(main.read_text()), 'actor-limit': 4}))
    editor = desktop.editor('game')
    editor.key('alt+2')
    plan = editor.pane('Room Plan')
    button = editor.find(re.compile('^Add Actor'), 'button')
    editor.carry([part + 10 for part in button.extents[:2]], plan.to_screen(30, 100))
    editor.find('Stand', 'label').click()
    editor.key('End', 'Return')
    plan.drag((60, 100), (90, 100), (130, 100))

    actor, = saved(editor)['actors']
    assert actor['behaviour'] == 'go' and actor['target'][0] - actor['position'][0] == 100
    editor.key('alt+1')
    editor.action('win.restart-game')
    game = Game(editor)
    wait_for(lambda: any(row[130] != 15 for row in game.picture.colours()[90:110]), 'the actor')

    editor.key('alt+2')
    for _ in range(3):
        button.activate()
    editor.find('This project allows 4 actors in a room, ego included')
    editor.key('Delete')
    assert len(saved(editor)['actors']) == 2


def test_a_name_that_is_still_being_typed_is_saved(desktop):
    editor = new_world(desktop)
    editor.find('Name', 'text').click()
    editor.key('ctrl+a')
    editor.type('Moor')
    editor.key('ctrl+s')
    wait_for(lambda: list((desktop.home / 'game' / 'rooms').glob('*moor.room')), 'the new name')


def test_arrows_go_from_room_to_room_as_soon_as_the_map_shows(desktop):
    editor = desktop.editor('--sample')
    for key, title in (('Right', '3  Cottage Garden'), ('Down', '6  Troll Bridge')):
        editor.key('alt+2', key)
        wait_equal(lambda: editor.find('World Map', 'image').description, title)
        editor.key('alt+1')


def test_the_shelf_keeps_in_step_with_the_sprites(desktop):
    def shelved():
        return {button.name for button in editor.find_all(re.compile('^Add Actor'), 'button')}

    editor = desktop.editor('--sample')
    editor.key('alt+2')
    wait_equal(lambda: len(shelved()), 20)
    before = shelved()
    editor.action('win.duplicate-sprite')
    editor.key('alt+2')
    wait_equal(lambda: len(shelved()), 21)
    editor.action('win.undo')
    wait_equal(shelved, before)
