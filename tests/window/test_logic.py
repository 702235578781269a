"""The Logic page: rules, mistakes, completion, words and items, with the preview beside them."""

import json
import re

from harness import Game, wait_equal, wait_for


def open_logic(desktop, *options):
    desktop.cli('new', 'game', *options)
    editor = desktop.editor('game')
    editor.key('alt+4')
    return editor, editor.find('Room’s logic')


def say(editor, sentence, answer):
    """Types a sentence into the preview, and closes its answer."""
    game = Game(editor)
    game.picture.click(80, 150)
    editor.type(sentence)
    editor.key('Return')
    wait_equal(lambda: game.message, answer)
    editor.key('Return')


def saved(editor, pattern):
    editor.action('win.save')
    wait_equal(lambda: editor.titles[0], 'game – Footline')
    return next((editor.desktop.home / 'game').glob(pattern)).read_text()


def test_a_rule_fires_for_an_actor_in_a_linked_room(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.key('alt+2')
    editor.action('win.add-room')
    editor.find(re.compile('^Add Actor'), 'button').activate()
    name = editor.find('Name', 'text')
    name.click()
    editor.key('ctrl+a')
    editor.type('Old Goat')
    editor.key('Return', 'alt+4')

    editor.find('Room’s logic')
    editor.type('WHEN PREVIOUS-ROOM = first-room AND old-goat HERE AND X-OF EGO < 9 '
                'THEN PRINT "Meh!".')
    editor.find('Running in the preview.')
    editor.action('win.go-to-room', 1)
    game = Game(editor)
    wait_equal(lambda: game.room, 1)
    game.picture.click(150, 120)
    assert game.message == ''
    with editor.holding('Right'):
        wait_equal(lambda: game.message, 'Meh!')
    assert game.room == 2


def test_a_mistake_is_marked_and_saved_while_the_last_good_logic_runs(desktop):
    editor, logic = open_logic(desktop)
    good = 'IF SAID "sing" THEN ADD 1 TO songs, PRINT "Song {songs}".'
    editor.type(good)
    say(editor, 'sing', 'Song 1')

    logic.click()
    editor.key('Return')
    editor.type('PIRNT "<b>&".')
    editor.find('“PIRNT” is no action. Did you mean PRINT?', 'label')
    editor.find('Line 2, column 1')
    assert saved(editor, 'rooms/*.gal') == good + '\nPIRNT "<b>&".'
    say(editor, 'sing', 'Song 2')

    editor.press('Whole Game')
    editor.find('The logic of “First Room” has errors.', 'label').click()
    wait_for(lambda: logic.is_('focused'), 'the room’s logic to be shown')
    editor.key('ctrl+slash')
    wait_equal(lambda: logic.text, good + '\n# PIRNT "<b>&".')
    editor.find('Running in the preview.')
    editor.key('ctrl+z')
    wait_equal(lambda: logic.text, good + '\nPIRNT "<b>&".')


def test_completion_finding_and_changing_rooms(desktop):
    editor, logic = open_logic(desktop, '--sample')
    first = logic.text
    editor.key('ctrl+f')
    editor.type('LILIES')
    editor.settle()
    editor.key('Return', 'Escape')
    editor.type('ducks')
    wait_equal(lambda: logic.text, first.replace('lilies', 'ducks'))

    editor.key('ctrl+End')
    editor.type('IF 0 THEN GO TO troll-')
    editor.find('troll-bridge')
    editor.key('Return')
    wait_for(lambda: logic.text.endswith('GO TO troll-bridge'), 'the name to be completed')

    editor.action('win.go-to-room', 8)
    wait_for(lambda: 'crystals' in logic.text, 'the grotto’s logic')
    editor.key('ctrl+z')
    wait_for(lambda: 'village green' in logic.text, 'undo to show what it undid')


def add_entry(editor, button, text):
    editor.press(button)
    editor.settle()
    editor.type(text)


def choose_start(editor, room):
    """For the first item in sight."""
    editor.find(re.compile('^Starts in'), 'button').click()
    editor.find('Find a Room')
    editor.type(room)
    editor.key('Return')


def test_words_and_items_reach_the_game(desktop):
    editor, logic = open_logic(desktop)
    editor.press('Items')
    add_entry(editor, 'Add Item', 'Brass Key')
    choose_start(editor, 'First')
    editor.press('Words')
    add_entry(editor, 'Add Words', 'key, opener, 2nd')
    editor.find(re.compile('^The game cannot read “2nd”'))
    say(editor, 'take the opener', 'Taken.')

    editor.press('This Room')
    editor.type('IF HAS brass-key THEN SET rich.')
    editor.press('Items')
    editor.find('Item’s name').click()
    editor.key('ctrl+a')
    editor.type('Iron Key')
    editor.key('Return')
    assert saved(editor, 'rooms/*.gal') == 'IF HAS iron-key THEN SET rich.'
    editor.key('ctrl+a')
    editor.type('Here')
    editor.find(re.compile('would not read “Here” as a name$'), 'label')
    editor.key('Tab')
    wait_equal(lambda: editor.find('Item’s name').text, 'Iron Key')
    assert saved(editor, 'rooms/*.gal') == 'IF HAS iron-key THEN SET rich.'
    editor.press('Remove Item')
    editor.press('This Room')
    editor.find(re.compile('^Expected an item'), 'label')


def grow(folder, n_rooms, n_items):
    """Adds rooms with much logic, so that the whole is slow to compile, and items."""
    main = folder / 'project.footline'
    project = json.loads(main.read_text())
    model = json.loads((folder / project['rooms'][0]).read_text())
    for number in range(2, n_rooms + 1):
        stem = f'{number:03}-cave-{number}'
        room = model | {'number': number, 'name': f'Cave {number}', 'on-map': False,
                        'logic': f'{stem}.gal'}
        project['rooms'].append(f'rooms/{stem}.room')
        (folder / 'rooms' / f'{stem}.room').write_text(json.dumps(room))
        (folder / 'rooms' / f'{stem}.gal').write_text(
            'IF SAID "dig" AND holes < 9 THEN ADD 1 TO holes, PRINT "Hole {holes}.".\n' * 180)
    project['items'] = [{'name': f'Gem {i}', 'room': 2} for i in range(n_items)]
    main.write_text(json.dumps(project))


def test_ego_keeps_its_items_when_another_is_removed(desktop):
    desktop.cli('new', 'game')
    grow(desktop.home / 'game', 2, 3)
    editor = desktop.editor('game')
    editor.key('alt+4')
    editor.find('Room’s logic')
    editor.type('IF SAID "dig" THEN TAKE gem-1, PRINT "Found.".\n'
                'IF SAID "count" AND HAS gem-1 AND NOT HAS gem-2 THEN PRINT "Only that.".')
    editor.find('Running in the preview.')
    say(editor, 'dig', 'Found.')
    editor.press('Items')
    editor.find('Remove Item', 'button').click()
    wait_equal(lambda: editor.find('Item’s name').text, 'Gem 1')
    say(editor, 'count', 'Only that.')
    editor.action('win.undo')
    wait_equal(lambda: editor.find('Item’s name').text, 'Gem 0')
    say(editor, 'count', 'Only that.')


def test_an_item_is_added_to_the_end_of_a_long_list(desktop):
    desktop.cli('new', 'game')
    grow(desktop.home / 'game', 2, 100)
    editor = desktop.editor('game')
    editor.key('alt+4')
    editor.press('Items')
    editor.press('Add Item')
    wait_for(lambda: any(name.is_('focused') for name in editor.find_all('Item’s name')), 'a row')
    editor.type('Rope\t ')
    editor.press('Carried by Ego')
    items = json.loads(saved(editor, 'project.footline'))['items']
    del items[100]['id']
    assert items[99:] == [{'name': 'Gem 99', 'room': 2}, {'name': 'Rope', 'room': 255}]


def test_a_large_world_catches_up_with_its_edits(desktop):
    desktop.cli('new', 'game')
    grow(desktop.home / 'game', 200, 8)
    editor = desktop.editor('game')
    editor.action('win.add-room')
    wait_equal(lambda: Game(editor).room, 201)

    editor.key('alt+4')
    editor.find('Room’s logic')
    editor.type('IF SAID "sing" THEN TAKE gem-8, PRINT "La!".')
    editor.find(re.compile('^Expected an item'), 'label')
    editor.press('Items')
    add_entry(editor, 'Add Item', 'Gem 8')
    choose_start(editor, 'First')
    editor.press('This Room')
    editor.find('Running in the preview.')
    say(editor, 'sing', 'La!')
    items = json.loads(saved(editor, 'project.footline'))['items']
    assert [item['room'] for item in items[:2]] == [1, 2]


def test_the_window_closes_cleanly_after_every_tab(desktop):
    editor, _ = open_logic(desktop, '--sample')
    editor.key('ctrl+f')
    for tab in ('Whole Game', 'Words', 'Items'):
        editor.press(tab)
    editor.find('Item’s name').click()
    with editor.ending():
        editor.close()
