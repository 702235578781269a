"""Beginning, opening, saving and closing work, and the list of rooms."""

import json
import os
import re
import shutil
import signal

from PIL import Image

from harness import COUNTING_LEAKS, PALETTE, SOURCE, Game, read_tree, wait_equal, wait_for
from large_project import grow

BLACK, LIGHT_MAGENTA, WHITE = 0, 13, 15


def wait_title(editor, title):
    wait_equal(lambda: editor.titles[0], f'{title} – Footline')


def scribble(editor):
    editor.pane('Visual').drag((20, 30), (60, 30))
    editor.hover(0, 0)  # or the cross-hair would lie on the stroke


def room_names(project):
    rooms = json.loads((project / 'project.footline').read_text())['rooms']
    return [json.loads((project / room).read_text())['name'] for room in rooms]


def test_new_work_is_saved_on_closing_and_offered_as_recent(desktop):
    editor = desktop.editor()
    assert not editor.is_enabled('win.save')
    editor.find('New Project', 'label').click()
    wait_title(editor, 'Untitled')
    scribble(editor)
    wait_title(editor, '• Untitled')

    editor.close()
    editor.answer('Cancel')
    editor.close()
    editor.answer('Save')
    with editor.ending():
        editor.choose_file(desktop.home / 'my_<b>&%s')

    main = json.loads((desktop.home / 'my_<b>&%s' / 'project.footline').read_text())
    assert main['title'] == 'my_<b>&%s'

    editor = desktop.editor()
    editor.find('my_<b>&%s', 'label').click()
    wait_title(editor, 'my_<b>&%s')
    editor.pane('Visual').wait_colour(40, 30, BLACK)
    with editor.ending():
        editor.close()


def test_the_welcome_page_takes_only_its_own_keys(desktop):
    editor = desktop.editor()
    editor.key('ctrl+shift+e', 'ctrl+shift+n')
    editor.settle()
    assert editor.titles == ['Footline']
    editor.key('ctrl+n')
    wait_title(editor, 'Untitled')
    editor.key('ctrl+shift+n')
    editor.find('2  Room 2')


def test_discarding_leaves_the_files_alone(desktop):
    desktop.cli('new', 'game')
    before = read_tree(desktop.home / 'game')
    editor = desktop.editor('game')
    scribble(editor)
    editor.key('ctrl+n')
    editor.answer('Discard')
    wait_title(editor, 'Untitled')
    editor.pane('Visual').wait_colour(40, 30, WHITE)
    assert read_tree(desktop.home / 'game') == before


def test_rooms_are_added_renamed_duplicated_picked_and_deleted(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    assert not editor.is_enabled('win.delete-room')
    editor.key('ctrl+shift+n')
    editor.find('2  Room 2')
    scribble(editor)
    editor.action('win.rename-room')
    editor.dialog()
    editor.type('<i>Moat&')
    editor.answer('Rename')
    editor.key('ctrl+l')
    editor.press('Duplicate')
    editor.find('3  <i>Moat& 2')
    editor.pane('Visual').wait_colour(40, 30, BLACK)

    editor.key('ctrl+l')
    editor.type('first')
    editor.key('Return')
    editor.pane('Visual').wait_colour(40, 30, WHITE)
    wait_equal(lambda: Game(editor).room, 1)
    editor.key('alt+4')
    editor.settle()
    editor.click(600, 300)
    editor.key('ctrl+Next')
    editor.action('win.delete-room')
    editor.key('ctrl+s')
    wait_title(editor, 'game')
    assert room_names(desktop.home / 'game') == ['First Room', '<i>Moat& 2']

    editor.key('ctrl+z')
    editor.find('2  <i>Moat&')


def test_damaged_and_newer_files_are_explained_and_untouched(desktop):
    desktop.cli('new', 'game')
    main = desktop.home / 'game' / 'project.footline'
    good = main.read_text()
    editor = desktop.editor('--sample')
    scribble(editor)
    title = editor.titles[0]

    for text, cause in ((good[:90], r'project\.footline'),
                        (re.sub(r'("version" ?: )\d+', r'\g<1>99', good), 'later|newer')):
        main.write_text(text)
        editor.action('win.open-path', str(main))
        editor.dialog().find(re.compile(cause))
        editor.answer('Close')
        assert main.read_text() == text and editor.titles == [title]


def test_an_ambiguous_png_asks_and_a_grown_room_becomes_a_project(desktop):
    Image.new('RGB', (160, 168), PALETTE[2]).save(desktop.home / 'pond.visual.png')
    Image.new('RGB', (160, 168), PALETTE[3]).save(desktop.home / 'pond.priority.png')
    editor = desktop.editor('pond.visual.png')
    editor.answer('AGI')
    editor.pane('Visual').hover(50, 50)
    editor.find(re.compile('^x 50  y 50 .*Water'))

    editor.key('ctrl+s')
    editor.choose_file(desktop.home / 'pond.room')
    wait_title(editor, 'pond.room')
    editor.key('ctrl+shift+n', 'ctrl+s')
    editor.answer('Save As…')
    editor.choose_file(desktop.home / 'pond')
    wait_title(editor, 'pond')
    assert room_names(desktop.home / 'pond') == ['pond', 'Room 2']


def test_a_room_of_a_project_opens_in_that_project(desktop):
    desktop.cli('new', 'game', '--sample')
    editor = desktop.editor('game/rooms/004-barnyard.room')
    wait_title(editor, 'game')
    editor.find('4  Barnyard')


def test_a_dropped_project_opens(desktop):
    shutil.copytree(SOURCE / 'data' / 'sample', desktop.home / 'dropped')
    editor = desktop.editor()
    desktop.drop(desktop.home / 'dropped', 700, 60, lambda: 'dropped' in editor.titles[0])


def test_a_failed_save_says_so_and_keeps_the_work(desktop):
    (desktop.home / 'plain').write_text('not a folder')
    editor = desktop.editor('--sample')
    scribble(editor)
    editor.key('ctrl+s')
    editor.choose_file(desktop.home / 'game')
    wait_title(editor, 'game')
    shutil.rmtree(desktop.home / 'game')
    (desktop.home / 'plain').rename(desktop.home / 'game')

    editor.key('ctrl+z')
    editor.close()
    editor.answer('Save')
    editor.answer('Replace')
    editor.dialog().find('Could Not Save')
    editor.answer('Close')
    wait_title(editor, '• game')


def test_settings_change_the_project(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.key('ctrl+comma')
    editor.dialog().find('Ego’s Step', 'spin button').value = 3
    editor.type('Moat Quest')
    editor.close()
    editor.action('win.save')
    wait_title(editor, 'game')
    saved = json.loads((desktop.home / 'game' / 'project.footline').read_text())
    assert (saved['title'], saved['step-size']) == ('Moat Quest', 3)


def test_the_window_remembers_its_size_and_dividers(desktop):
    def plan_left():
        editor.key('alt+2')
        editor.settle()
        return editor.find('Room Plan', 'image').extents[0]

    editor = desktop.editor('--sample')
    editor.resize(1350, 700)
    left = plan_left()
    editor.drag((left - 1, 300), (left + 30, 300), (left + 79, 300))
    dragged = plan_left()
    assert dragged > left + 60
    for action in ('app.about', 'app.shortcuts'):
        editor.action(action)
        editor.dialog()
        editor.close()
        wait_for(lambda: len(editor.titles) == 1)
    with editor.ending():
        editor.key('ctrl+q')
    editor = desktop.start('footline', '--sample')
    assert (editor.size, plan_left()) == ((1350, 700), dragged)


def test_the_shortcuts_are_listed_and_searched(desktop):
    editor = desktop.editor('--sample')
    desktop.screen.focus(desktop.screen.windows_of(editor.process.pid)[0])
    desktop.screen.send_input(2 * [('F1', True), ('F1', False)])
    dialog = editor.dialog()
    dialog.find('Pencil', 'label')
    dialog.find('Logic', 'label')
    editor.type('f7')
    wait_for(lambda: not dialog.has('Pencil'), 'the other rows to go')
    dialog.find('F7', 'label')
    editor.type('7')
    dialog.find('No Shortcut Matches')
    editor.key('Escape')
    wait_for(lambda: len(editor.titles) == 1, 'the window to close')


def test_a_name_goes_to_the_room_that_it_was_asked_for(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.action('win.add-room')
    editor.action('win.rename-room')
    editor.dialog()
    editor.action('win.step-room', -1)
    editor.type('Moat')
    editor.answer('Rename')
    editor.key('ctrl+l')
    editor.find('2  Moat')


def test_the_list_of_rooms_is_sharp_on_a_scaled_desktop(desktop):
    def shows_the_line():
        left_half = desktop.screen.grab((0, 0, desktop.size[0] // 2, desktop.size[1]))
        return PALETTE[LIGHT_MAGENTA] in set(left_half.getdata())

    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.press('Light magenta')
    scribble(editor)
    editor.action('win.save')
    wait_title(editor, 'game')
    editor.kill()
    editor = desktop.start('footline', 'game', env={'GDK_SCALE': '2'})
    editor.action('win.page', 'logic')
    wait_for(lambda: not shows_the_line(), 'the panes to go')
    editor.action('win.pick-room')
    wait_for(shows_the_line, 'a line of one pixel to keep its colour')


def test_a_photograph_is_offered_for_tracing(desktop):
    Image.new('RGB', (900, 600), (200, 120, 60)).save(desktop.home / 'photo.jpg')
    editor = desktop.editor()
    editor.find('Trace an Image', 'label').click()
    editor.choose_file(desktop.home / 'photo.jpg')
    wait_title(editor, '• Untitled')

    def shows_photograph():
        red, _, blue = editor.pane('Visual').rgb(60, 66)
        return red - blue > 30

    wait_for(shows_photograph)
    editor.key('ctrl+shift+n')
    wait_for(lambda: not shows_photograph())
    editor.action('win.open-path', str(desktop.home / 'photo.jpg'))
    editor.answer('In This Room')
    wait_for(shows_photograph)


def test_a_photograph_whose_name_is_not_utf_8_is_traced(desktop):
    path = desktop.home / os.fsdecode(b'caf\xe9.jpg')
    Image.new('RGB', (900, 600), (200, 120, 60)).save(path)
    editor = desktop.editor(path)
    editor.answer('In a New Project')
    wait_title(editor, '• Untitled')


def test_recent_work_may_have_a_name_of_one_letter(desktop):
    desktop.cli('new', 'i')
    desktop.cli('new', 'g')
    for name in 'ig':
        editor = desktop.editor(name)
        with editor.ending():
            editor.close()
    editor = desktop.editor()
    editor.find('i', 'label').click()
    wait_title(editor, 'i')


def test_a_file_that_fails_meanwhile_does_not_spoil_the_one_that_waits(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('--sample')
    scribble(editor)
    editor.action('win.open-path', str(desktop.home / 'game'))
    editor.find('Save Changes?')
    editor.action('win.open-path', str(desktop.home / 'missing'))
    editor.answer('Close')
    editor.answer('Discard')
    wait_title(editor, 'game')


def test_settings_follow_a_project_that_is_opened_behind_them(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('--sample')
    editor.key('ctrl+comma')
    step = editor.dialog().find('Ego’s Step', 'spin button')
    editor.action('win.open-path', str(desktop.home / 'game'))
    wait_title(editor, 'game')
    main = desktop.home / 'game' / 'project.footline'
    before = json.loads(main.read_text())
    step.value = 5
    editor.action('win.save')
    wait_equal(lambda: json.loads(main.read_text()), before | {'step-size': 5})


def test_the_window_may_be_asked_to_close_twice(desktop):
    editor = desktop.editor('--sample', env=COUNTING_LEAKS)
    with editor.ending():
        editor.process.send_signal(signal.SIGSTOP)
        editor.close()
        editor.close()
        editor.process.send_signal(signal.SIGCONT)
    assert editor.n_leaked_nodes == 0


def test_the_list_of_rooms_opens_at_the_current_one(desktop):
    desktop.cli('new', 'game', '--sample')
    grow(desktop.home / 'game', 60)
    editor = desktop.editor('game')
    editor.action('win.go-to-room', 60)
    editor.key('ctrl+l')
    editor.settle()
    mark, search = editor.find('Current room'), editor.find('Find a Room')
    wait_for(lambda: 0 < mark.extents[1] - search.extents[1] < 520, 'its mark to be in sight')
