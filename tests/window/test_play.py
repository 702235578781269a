"""The live preview and the player."""

import json
import re
import subprocess
import time

from harness import PROGRAMS, Game, reference, wait_equal, wait_for

BLACK, RED, WHITE = 0, 4, 15
EGO_WIDTH = 8


def open_blank(desktop, logic=None):
    desktop.cli('new', 'game')
    if logic:
        (desktop.home / 'game' / 'game.gal').write_text(logic)
        project = desktop.home / 'game' / 'project.footline'
        project.write_text(json.dumps({**json.loads(project.read_text()), 'logic': 'game.gal'}))
    editor = desktop.editor('game')
    return editor, Game(editor)


def stays(measure):
    """Returns a value that must not change over several cycles."""
    value = measure()
    time.sleep(0.4)
    assert measure() == value
    return value


def processor_ticks(program):
    with open(f'/proc/{program.process.pid}/stat') as file:
        return sum(map(int, file.read().rpartition(')')[2].split()[11:13]))


def test_strokes_show_at_once_and_walls_stop_ego(desktop):
    editor, game = open_blank(desktop)
    editor.action('win.tool', 'line')

    editor.pane('Visual').drag((20, 40), (60, 40), release=False)
    game.picture.wait_colour(40, 40, BLACK)
    assert game.ego == (80, 160)
    editor.release()

    editor.pane('Control').drag((60, 130), (60, 167))
    with editor.holding('Left'):
        editor.find(re.compile('^Ego stopped: wall'))
    assert game.ego == (61, 160)

    editor.pane('Control').drag((62, 130), (62, 167))
    wait_equal(lambda: game.ego, (63, 160))
    editor.key('KP_9')
    wait_for(lambda: game.ego[0] > 63 and game.ego[1] < 160, 'a diagonal step')


def test_click_places_ego_and_the_start_is_dragged(desktop):
    editor, game = open_blank(desktop)
    visual = editor.pane('Visual')

    game.picture.click(40, 100)
    wait_equal(lambda: game.ego, (40 - EGO_WIDTH // 2, 100))
    for name in 'Visual', 'Priority', 'Control':
        wait_for(lambda: editor.pane(name).rgb(0, 102) == (0xFF, 0x78, 0x00), 'the band’s mark')

    flag = 160 - round(10 / visual.zoom)
    visual.drag((81, flag), (100, 100), (121, flag - 40))
    wait_equal(lambda: game.ego, (120, 120))
    editor.key('Left')
    wait_for(lambda: game.ego[0] < 120, 'a step')
    editor.key('ctrl+shift+r')
    wait_equal(lambda: game.ego, (120, 120))
    editor.key('ctrl+z', 'ctrl+shift+r')
    wait_equal(lambda: game.ego, (80, 160))
    assert not editor.is_enabled('win.undo')


def test_escape_and_undo_end_a_drag_for_good(desktop):
    editor, game = open_blank(desktop)
    visual = editor.pane('Visual')
    flag = 160 - round(10 / visual.zoom)

    for key in 'Escape', 'ctrl+z':
        editor.drag(visual.to_screen(81, flag), visual.to_screen(121, flag - 40), release=False)
        wait_equal(lambda: game.ego, (120, 120))
        editor.key(key)
        editor.hover(*visual.to_screen(50, 50))
        editor.release()
        editor.key('ctrl+shift+r')
        wait_equal(lambda: game.ego, (80, 160))
        assert not editor.is_enabled('win.undo')


def test_the_editor_does_not_follow_ego_behind_a_dialog(desktop):
    editor = desktop.editor('--sample')
    game = Game(editor)
    editor.action('win.go-to-room', 2)
    wait_equal(lambda: game.room, 2)
    editor.action('win.project-settings')
    editor.dialog()
    editor.action('win.restart-game')
    wait_equal(lambda: game.room, 1)
    editor.settle()
    assert editor.has('2  Castle Gate')


def test_pause_step_layers_and_sleep(desktop):
    editor, game = open_blank(desktop)
    editor.pane('Visual').click(5, 5)

    editor.key('ctrl+p')
    with editor.holding('Up'):
        assert stays(lambda: game.ego) == (80, 160)
        editor.action('win.step-game')
        editor.action('win.step-game')
        assert stays(lambda: game.ego) == (80, 158)
    editor.key('ctrl+p')
    editor.action('win.game-speed', 6.0)
    game.walk('Up', lambda x, y: y < 40)

    editor.action('win.preview-mode', 'priority')
    game.picture.wait_colour(40, 80, 1)

    def is_asleep():
        before = processor_ticks(editor)
        time.sleep(1)
        return processor_ticks(editor) == before

    wait_for(is_asleep, 'the editor to use no processor time')


def test_typing_goes_to_the_game_alone(desktop):
    editor, game = open_blank(desktop, 'IF SAID "look" THEN PRINT "Bare walls.".')
    settings = ('win.tool', 'win.enlarged', 'win.filled')
    before = [editor.state(name) for name in settings]

    editor.key('ctrl+g')
    editor.type('FfuUe+0 [x')
    editor.key(*['BackSpace'] * 10)
    editor.type('look\n')
    wait_equal(lambda: game.message, 'Bare walls.')
    assert [editor.state(name) for name in settings] == before

    editor.key('Return', 'ctrl+g', 'e')
    wait_equal(lambda: editor.state('win.tool'), 'eraser')


def test_watching_and_starting_states(desktop):
    editor, game = open_blank(
        desktop, 'IF SAID "use" THEN ADD 2 TO coins.\nWHEN coins > 9 THEN SET rich, PRINT "Rich!".')
    editor.press('Variables and Inventory')
    coins = editor.find('coins', 'spin button')

    game.picture.click(40, 100)
    editor.type('use\n')
    wait_equal(lambda: coins.value, 2)
    editor.action('win.save-state')
    editor.dialog()
    editor.type('Two_coins')
    editor.key('Return')
    wait_equal(lambda: len(editor.titles), 1)

    coins.value = 10
    wait_equal(lambda: game.message, 'Rich!')
    wait_for(lambda: editor.find('rich', 'check box').is_('checked'), 'the flag')
    editor.action('win.restart-game')
    wait_equal(lambda: (coins.value, game.ego), (0, (80, 160)))
    editor.action('win.play-state', 0)
    wait_equal(lambda: (coins.value, game.ego), (2, (36, 100)))

    editor.action('win.save')
    wait_for(lambda: 'Two_coins' in (desktop.home / 'game' / 'project.footline').read_text(),
             'the state to be saved')


def test_a_watch_far_down_the_list_is_reached_by_scrolling(desktop):
    editor, _ = open_blank(
        desktop, ''.join(f'IF ENTERED THEN ASSIGN tally-{n} {n}.\n' for n in range(10, 60)))
    editor.action('win.watch-game')
    x, y, _, _ = editor.find('tally-10', 'label').extents
    first = editor.find('tally-10', 'spin button')
    editor.click(first.extents[0] + 10, first.extents[1] + 10)
    editor.click(x, y, button=5, times=60)
    wait_equal(lambda: editor.find('tally-59', 'spin button').value, 59)
    editor.key('ctrl+a', '7', 'Return')
    wait_equal(lambda: first.value, 7)


def test_inventory_is_changed_and_followed(desktop):
    editor = desktop.editor('--sample')
    editor.action('win.watch-game')
    carrot = editor.find('Carrot', 'check box')

    carrot.click()
    editor.key('ctrl+g')
    editor.type('take carrot\n')
    wait_for(lambda: 'already' in Game(editor).message, 'the game to know of the carrot')
    editor.key('Return')
    editor.type('drop carrot\n')
    wait_for(lambda: not carrot.is_('checked'), 'the carrot to go')


def test_recording_replays_and_the_editor_follows(desktop):
    desktop.cli('new', 'game', '--sample')
    editor = desktop.editor('game')
    game = Game(editor)

    editor.press('Record a Playtest Script')
    game.picture.click(10, 140)
    game.walk('Left', lambda x, y: x > 100)
    editor.find(re.compile('^Ego at'))  # which is said only of the room being edited
    editor.type('look\n')
    wait_for(lambda: game.message, 'a description')
    editor.press('Record a Playtest Script')
    editor.choose_file(desktop.home / 'walk.play')
    editor.find('Saved “walk.play”.')

    script = desktop.home / 'walk.play'
    assert 'type look\n' in script.read_text() and game.room != 1
    script.write_text(script.read_text() + 'state\n')
    state = json.loads(desktop.cli('play', 'game', '--script', script))
    assert (state['room'], state['x'], state['y']) == (game.room, *game.ego)


def test_imported_game_runs_its_own_logic(desktop):
    desktop.cli('new', 'game', '--sample')
    desktop.cli('export', 'game', '--to', 'agi', '--output', 'agi')
    editor = desktop.editor('agi')
    game = Game(editor)

    editor.action('win.go-to-room', 3)
    wait_for(lambda: game.room == 3 and game.ego, 'a stand-in')
    editor.press('Real Game')
    wait_equal(lambda: game.room, 1)

    editor.action('win.jump-to-room')
    editor.dialog()
    editor.key('4', 'Return')
    wait_equal(lambda: game.room, 4)
    editor.find(re.compile('^Ego at'))
    editor.action('win.tool', 'rectangle')
    editor.action('win.filled')
    editor.press('Red')
    editor.pane('Visual').drag((4, 4), (20, 14), release=False)
    game.picture.wait_colour(12, 9, RED)
    editor.release()

    editor.action('win.save-state')
    editor.answer('Save')
    editor.action('win.restart-game')
    wait_equal(lambda: game.room, 1)
    editor.action('win.play-state', 0)
    wait_equal(lambda: game.room, 4)


def test_endless_logic_stops_with_a_message(desktop):
    folder = desktop.home / 'loop'
    folder.mkdir()
    # Logic 0 is: if (!have.key()) return; then a jump to itself. Picture 1 is empty.
    code = bytes([0xFF, 0xFD, 0x0D, 0xFF, 1, 0, 0x00, 0xFE, 0xFD, 0xFF])
    logic = bytes([len(code), 0]) + code + bytes([0, 2, 0])
    first = bytes([0x12, 0x34, 0, len(logic), 0]) + logic
    files = {'VOL.0': first + bytes([0x12, 0x34, 0, 1, 0, 0xFF]), 'LOGDIR': bytes(3),
             'PICDIR': b'\xff\xff\xff' + bytes([0, 0, len(first)]), 'VIEWDIR': b'', 'SNDDIR': b''}
    for name, content in files.items():
        (folder / name).write_bytes(content)

    player = desktop.player(folder)
    player.key('a')
    reason = re.compile(r'^Logic 0, byte \d+: ')
    player.find(reason, 'label')
    player.key('Tab')
    wait_for(lambda: player.find('Restart', 'button').is_('focused'), 'the button to be reached')

    editor = desktop.editor(folder)
    editor.press('Real Game')
    editor.key('ctrl+g', 'a')
    editor.find(reason, 'label')
    editor.press('Real Game')
    wait_equal(lambda: Game(editor).room, 1)


def test_player_draws_rooms_line_by_line(desktop):
    desktop.cli('new', 'game', '--sample')
    desktop.cli('export', 'game', '--to', 'game', '--output', 'sample.game')
    player = desktop.player('sample.game', '--draw-rooms')
    picture = Game(player).picture

    def blank_share():
        return sum(row.count(WHITE) for row in picture.colours()) / (160 * 168)

    wait_for(lambda: blank_share() < 0.4, 'the room to be drawn')
    player.key('Pause')
    player.press('Main Menu')
    player.key('Down', 'Return')
    wait_for(lambda: blank_share() > 0.9, 'a blank sheet')
    player.key('Pause')
    wait_for(lambda: blank_share() < 0.4, 'the room to be drawn again')
    with player.ending():
        player.desktop.run('xdotool', 'key', 'ctrl+q')


def test_player_gives_keys_back_to_the_game_after_its_menu(desktop):
    desktop.cli('new', 'game', '--sample')
    desktop.cli('export', 'game', '--to', 'game', '--output', 'sample.game')
    player = desktop.player('sample.game')
    game = Game(player)

    for keys in (['Escape'], ['Down', 'Down', 'Down', 'Return']):
        player.key('F12')
        wait_for(lambda: not game.widget.is_('focused'), 'the menu to open')
        player.settle()
        player.key(*keys)
        wait_for(lambda: game.widget.is_('focused'), 'the game to have the focus')
        player.type('look\n')
        wait_for(lambda: game.message, 'a description')
        player.key('Return')
        wait_equal(lambda: game.message, '')


def test_player_saves_and_tells_unreadable_saves_from_empty_ones(desktop):
    desktop.cli('new', 'game', '--sample')
    desktop.cli('export', 'game', '--to', 'game', '--output', 'sample.game')
    player = desktop.player('sample.game')
    game = Game(player)

    player.key('F5', 'Return', 'h', 'i', 'Return')
    saved = wait_for(lambda: next(desktop.home.glob('.local/share/footline/saves/*/01.save'), None),
                     'the saved game')
    saved.with_name('02.save').mkdir()
    player.key('F7')
    wait_for(lambda: '1 hi\n  2 (damaged)\n  3 (empty)' in game.message, 'the list of saves')


def test_ego_walks_round_the_backyard_fire_pit(desktop):
    desktop.cli('convert', reference('backyard/backyard.visual.png'), '--rules', 'footline',
                '--to', 'room', '-o', '.')
    editor = desktop.editor('backyard.room')
    game = Game(editor)

    def walk_into_wall(start, key):
        """Returns whether the pit's rim is still there to see."""
        game.picture.click(118, start)
        wait_equal(lambda: game.ego, (114, start))
        with editor.holding(key):
            editor.find(re.compile('^Ego stopped: wall'))
        editor.settle()
        return [row[114:122] for row in game.picture.colours()[144:150]] == rim

    rim = [row[114:122] for row in game.picture.colours()[144:150]]
    assert walk_into_wall(140, 'Down') and game.ego[1] == 149
    assert not walk_into_wall(167, 'Up') and game.ego[1] >= 156


def test_logic_is_replaced_in_the_running_game(desktop):
    editor, game = open_blank(desktop, 'IF SAID "use" THEN ADD 2 TO coins.')
    game.picture.click(40, 100)
    editor.type('use\n')

    editor.action('win.show-logic', 0)
    source = wait_for(lambda: next((text for text in editor.find_all(role='text')
                                    if 'coins' in text.text), None), 'the logic')
    source.text = 'WHEN coins THEN PRINT "{coins} coins.", ADD 0 TO coins.'
    wait_equal(lambda: Game(editor).message, '2 coins.')
    assert Game(editor).ego == (36, 100)


def test_player_says_to_export_a_project(desktop):
    desktop.cli('new', 'game')
    for path in 'game', 'game/project.footline':
        result = subprocess.run([PROGRAMS / 'footline-player', path], cwd=desktop.home,
                                env=desktop.env, capture_output=True, text=True)
        assert result.returncode == 2 and 'Export it first' in result.stderr


def test_player_shows_why_a_double_clicked_game_does_not_open(desktop):
    (desktop.home / '<b>&%s.flgame').write_text('A shopping list')
    player = desktop.player('--show-errors', '<b>&%s.flgame')
    player.find(re.compile('<b>&%s.flgame: '), 'label')
    with player.ending(status=2):
        desktop.run('xdotool', 'key', 'Return')
