"""Tool groups, options in a narrow window, and typing text."""

from harness import wait_equal, wait_for
from studio import RED, open_blank, pixels_of


def test_a_group_lists_its_tools_on_a_second_click(desktop):
    editor = open_blank(desktop)
    editor.find('Line').click()
    wait_equal(lambda: editor.state('win.tool'), 'line')
    editor.find('Line').click()
    editor.press('Curve')
    wait_equal(lambda: editor.state('win.tool'), 'curve')
    editor.find('Curve')


def test_typed_letters_are_text_and_then_tools_again(desktop):
    editor = open_blank(desktop)
    editor.press('Red')
    editor.press('Text')
    editor.pane('Visual').click(20, 20)
    wait_for(lambda: editor.find('Text to Draw').is_('sensitive'), 'the entry to open')
    editor.type('l l')
    editor.key('Return')
    wait_equal(lambda: len(pixels_of(editor, RED)), 14)
    editor.key('e')
    wait_equal(lambda: editor.state('win.tool'), 'eraser')
    editor.key('ctrl+z')
    wait_equal(lambda: pixels_of(editor, RED), set())


def test_options_that_do_not_fit_are_in_a_popover(desktop):
    editor = open_blank(desktop)
    editor.resize(960, 540)
    editor.settle()
    editor.find('More Options').click()
    editor.press('Stabiliser')
    wait_for(lambda: editor.state('win.stabiliser'), 'the stabiliser to be on')


def test_text_and_perspective_are_saved(desktop):
    editor = open_blank(desktop)
    editor.press('Red')
    editor.action('win.perspective', 2)
    editor.key('y')
    editor.pane('Visual').click(20, 20)
    wait_for(lambda: editor.find('Text to Draw').is_('sensitive'), 'the entry to open')
    editor.type('Inn')
    editor.key('Return')
    letters = wait_for(lambda: pixels_of(editor, RED), 'the text to be saved')
    with editor.ending():
        editor.close()

    editor = desktop.editor('blank.room')
    assert editor.state('win.perspective') == 2
    editor.pane('Visual').click(*min(letters))
    wait_equal(lambda: editor.find('Text to Draw').text, 'Inn')


def test_text_is_typed_on_a_cel(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.press('Sprites')
    editor.settle()
    editor.key('y')
    editor.click(650, 300)
    wait_for(lambda: any(entry.is_('sensitive') for entry in editor.find_all('Text to Draw')),
             'the entry to open')
    editor.type('A')
    editor.key('Return')
    wait_for(lambda: editor.is_enabled('win.undo'), 'an undo step')
