"""Editing an existing AGI game, and writing it back."""

import json
import re
import shutil
import sys

from harness import SOURCE, Game, Skip, wait_for

sys.path.append(str(SOURCE / 'tests' / 'support'))
import scummvm  # noqa: E402

FIXTURES = SOURCE / 'tests' / 'formats' / 'fixtures'
RED, GREEN = 4, 10
WALL_X = 40
EGO_WIDTH = 3


def open_game(desktop):
    shutil.copytree(FIXTURES / 'agi', desktop.home / 'game')
    return desktop.editor(desktop.home / 'game')


def paint_wall(editor):
    editor.action('win.tool', 'line')
    for layer, pane, ink in (0, 'Visual', 'Red'), (2, 'Control', 'Wall'):
        editor.action('win.layer', layer)
        editor.press(ink)
        editor.pane(pane).drag((WALL_X, 120), (WALL_X, 165))


def test_wall_stops_ego_and_is_written_back(desktop):
    editor = open_game(desktop)
    editor.action('win.real-game')
    game = Game(editor)
    wait_for(lambda: game.ego == (20, 150), 'the game to put ego in the yard')
    paint_wall(editor)
    editor.action('win.focus-game')
    game.walk('Right', lambda x, y: editor.has(re.compile('Ego stopped: wall')))
    assert game.ego == (WALL_X - EGO_WIDTH, 150)

    editor.press('Write Back')
    editor.answer('Write Back')
    editor.find(re.compile('^Written back. Changed: Picture 1\\. .*footline-backup-001'))
    editor.close()
    editor.dialog().find(re.compile('you have written back stay in the game'))
    editor.answer('Cancel')
    if not scummvm.available():
        raise Skip('ScummVM is not installed')
    with scummvm.ScummVM(desktop.home / 'game') as other:
        other.wait_for(lambda: other.frame()[140 * 160 + WALL_X] == RED, 'the red line')
        other.key('Right')
        # Ego's red coat is two rows above its feet.
        coat = 148 * 160 + WALL_X - EGO_WIDTH
        other.wait_for(lambda: list(other.frame()[coat:coat + 5]) == [RED] * 4 + [GREEN],
                       'ego to reach the wall')


def test_change_by_another_tool_is_told(desktop):
    editor = open_game(desktop)
    editor.pane('Visual').wait_colour(80, 20, 11)
    words = desktop.home / 'game' / 'WORDS.TOK'
    words.write_bytes(bytes(53))
    editor.find(re.compile('Another tool has changed the game, and its work is taken in'))
    paint_wall(editor)
    editor.key('ctrl+shift+b')
    editor.dialog().press('Write Back')
    wait_for((desktop.home / 'game' / 'footline-edits.ini').exists, 'the write-back')
    assert words.read_bytes() == bytes(53)


def test_conflict_with_another_tool_is_asked_about(desktop):
    editor = open_game(desktop)
    paint_wall(editor)
    editor.pane('Visual').hover(100, 20)
    editor.pane('Visual').wait_colour(WALL_X, 135, RED)
    desktop.cli('import', 'game', '-o', 'other')
    room = next((desktop.home / 'other' / 'rooms').glob('001-*.room'))
    document = json.loads(room.read_text())
    document['drawing']['objects'][0]['shapes'].append(
        {'kind': 'rectangle', 'ink': '1..', 'fill': '1..', 'points': '30,130 50,150'})
    room.write_text(json.dumps(document))
    desktop.cli('export', 'other', '--to', 'agi', '-o', 'game', '--force')

    editor.dialog().find(re.compile('also edited here: Picture 1'))
    editor.answer('Take Theirs')
    editor.pane('Visual').hover(100, 20)
    editor.pane('Visual').wait_colour(WALL_X, 135, 1)
    editor.action('win.undo')
    editor.pane('Visual').wait_colour(WALL_X, 135, RED)
    editor.action('win.write-back')
    editor.dialog().press('Write Back')
    editor.find(re.compile('^Replace the Other Tool'))
    editor.answer('Write Mine')
    editor.find(re.compile('now in the backup: Picture 1'))


def test_write_back_names_a_door_as_lost(desktop):
    shutil.make_archive(desktop.home / 'game', 'zip', FIXTURES, 'agi')
    desktop.cli('import', 'game.zip', '-o', 'work')
    room = next((desktop.home / 'work' / 'rooms').glob('001-*.room'))
    door = {'name': 'Gate', 'area': '10,100,8,8', 'target': 1, 'arrival': '80,150'}
    room.write_text(json.dumps({**json.loads(room.read_text()), 'doors': [door]}))
    editor = desktop.editor(desktop.home / 'work')
    editor.action('win.write-back')
    editor.dialog().find(re.compile('the doors made here are lost'))


def test_single_pictures_go_in_and_out(desktop):
    desktop.cli('new', 'work', '--rules', 'agi')
    editor = desktop.editor(desktop.home / 'work')
    assert not editor.is_enabled('win.write-back')
    editor.action('win.import-picture')
    editor.choose_file(FIXTURES / 'yard.pic')
    editor.pane('Visual').wait_colour(80, 20, 11)
    editor.action('win.export-picture')
    editor.answer('Export')
    assert (desktop.home / 'first-room.pic').read_bytes() == (FIXTURES / 'yard.pic').read_bytes()


def test_only_an_added_room_can_be_deleted(desktop):
    def write_back():
        editor.action('win.write-back')
        editor.answer('Write Back')
        desktop.cli('convert', 'game', '--to', 'pic', '-o', 'pictures', '--force')
        n_pictures = len(list(desktop.home.glob('pictures/**/*.pic')))
        shutil.rmtree(desktop.home / 'pictures')
        return n_pictures

    editor = open_game(desktop)
    editor.action('win.add-room')
    assert write_back() == 3
    editor.action('win.step-room', 1)
    editor.action('win.delete-room')
    editor.find(re.compile('^“Picture 1” cannot be deleted'))
    editor.action('win.step-room', -1)
    editor.action('win.delete-room')
    assert write_back() == 2


def test_a_moved_game_must_be_found(desktop):
    editor = open_game(desktop)
    paint_wall(editor)
    moved = (desktop.home / 'game').rename(desktop.home / 'moved')
    editor.action('win.write-back')
    dialog = editor.dialog()
    dialog.find(re.compile('^There is no AGI game'))
    assert not dialog.find('Write Back', 'button').is_('sensitive')
    dialog.press('Choose…')
    wait_for(lambda: len(editor.titles) == 3, 'the chooser')
    editor.choose_file(moved)
    editor.answer('Write Back')
    assert (moved / 'footline-backup-001').is_dir() and not (desktop.home / 'game').exists()
